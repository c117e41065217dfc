// One day's trade in one market, customer by customer.

import { callDice } from "../../dice.js";
import { sum } from "../../numbers.js";
import { pickWeighted, random, type Stream } from "../../random.js";
import type { Report, TurnedAway } from "../report.js";
import type { Customer, Market, ShopDraft } from "../state.js";
import { home } from "../state.js";
import { chancesFor, type Dish } from "../store/menu.js";
import { stockOf } from "../store/stock.js";
import { isOpen, kitchenOf } from "../store/store.js";
import { CATEGORIES, type Category } from "../vocabulary.js";
import { appetiteIn, type Turnout } from "../week/board.js";
import { spendDie } from "../week/dice.js";
import { type Batch, batchesFor } from "../week/packing.js";
import { draftCustomers, getsHungry, numericVisitors, satisfactionOf } from "./customers.js";
import { crowdRoll } from "./outlook.js";
import { type Standing, standings } from "./share.js";

export interface Till extends Standing {
  open: boolean;
  /** The D100 that decided how many of the numeric customers came. */
  footfall: number;
  isFootfallFromDie: boolean;
  /** Packed for orders before the door opened. */
  batches: Batch[];
  /** Servings sold, by the id of the crowd. */
  crowds: Record<string, number>;
  /** Each kind of visitor's chances, worked out when the first one comes. */
  chances: Map<Visitor, number[]>;
  stockLeft: number;
  kitchenLeft: number;
  sales: Map<Dish, number>;
  turnedAway: TurnedAway;
  regulars: Report["regulars"];
}

interface Visitor {
  turnout: Turnout;
  taste: Category;
}

type Visit = "bought" | keyof TurnedAway;

export function soldAt({ sales }: Till): number {
  return sum([...sales.values()], (sold) => sold);
}

function choose(shop: ShopDraft, till: Till, visitor: Visitor): Dish | undefined {
  const chances =
    till.chances.get(visitor) ?? chancesFor(shop, till.store, till.dishes, visitor.turnout, visitor.taste);
  till.chances.set(visitor, chances);
  let left = random(shop.shopState.streams.customers);
  return till.dishes.find((_, index) => {
    const chance = chances[index] ?? 0;
    left -= chance;
    // The chances may sum to a hair under 1 where they should be certain.
    return chance > 0 && left < 1e-9;
  });
}

function serve(shop: ShopDraft, till: Till, visitor: Visitor): Visit {
  if (!till.open) return "shut";
  const dish = choose(shop, till, visitor);
  if (!dish) return "price";
  if (till.stockLeft < 1) return "stock";
  if (till.kitchenLeft < dish.recipe.time) return "kitchen";
  till.stockLeft -= 1;
  till.kitchenLeft -= dish.recipe.time;
  till.sales.set(dish, (till.sales.get(dish) ?? 0) + 1);
  const { id } = visitor.turnout.crowd;
  till.crowds[id] = (till.crowds[id] ?? 0) + 1;
  return "bought";
}

function visit(shop: ShopDraft, till: Till, visitor: Visitor): Visit {
  const result = serve(shop, till, visitor);
  if (result !== "bought") till.turnedAway[result]++;
  return result;
}

/** Whoever could not be served tries one shop that still can. Whoever disliked the price goes home. */
function elsewhere({ shopState }: ShopDraft, tills: Till[], tried: Till): Till | undefined {
  const able = tills.filter(
    (till) => till !== tried && till.open && till.stockLeft >= 1 && till.kitchenLeft >= 1,
  );
  return pickWeighted(shopState.streams.customers, able, ({ share }) => share);
}

function remember(shop: ShopDraft, tills: Till[], till: Till, customer: Customer, result: Visit): void {
  const { regularChance, letDown } = shop.content.shopRules.customers;
  const roll = callDice(shop.shopState.streams.customers);
  const usual = tills.find(({ store }) => store.owner === customer.regularOf);
  if (result === "bought") customer.desire = 0;
  if (till === usual && result === "bought") till.regulars.came.push(customer.name);
  else if (till === usual && roll <= letDown) {
    till.regulars.lost.push(customer.name);
    customer.regularOf = null;
  } else if (
    till !== usual &&
    result === "bought" &&
    roll <= (satisfactionOf(shop, till.store) * regularChance) / 100
  ) {
    usual?.regulars.lost.push(customer.name);
    till.regulars.won.push(customer.name);
    customer.regularOf = till.store.owner;
  }
}

function serveIndividual(shop: ShopDraft, tills: Till[], customer: Customer, visitor: Visitor): void {
  const stream = shop.shopState.streams.customers;
  const usual = tills.find(({ store }) => store.owner === customer.regularOf);
  const loyal = usual && callDice(stream) <= shop.content.shopRules.customers.loyalty;
  const till = loyal ? usual : pickWeighted(stream, tills, ({ share }) => share);
  if (!till) return;
  const result = visit(shop, till, visitor);
  remember(shop, tills, till, customer, result);
  const second = result === "bought" || result === "price" ? undefined : elsewhere(shop, tills, till);
  if (second) remember(shop, tills, second, customer, visit(shop, second, visitor));
}

function openTill(shop: ShopDraft, { store, dishes, menu, scores, share, shareFrom }: Standing): Till {
  const { day, streams } = shop.shopState;
  const open = isOpen(shop, store);
  const [stock, kitchen] = [stockOf(store), kitchenOf(shop, store)];
  const batches = open ? batchesFor(shop, store, dishes, kitchen, stock) : [];
  const rolled = callDice(streams.customers);
  const die = open && store === home(shop) ? spendDie(shop, { on: "crowd", day }) : undefined;
  return {
    store,
    dishes,
    menu,
    scores,
    share,
    shareFrom,
    open,
    footfall: crowdRoll(shop, store, die ?? rolled),
    isFootfallFromDie: die !== undefined,
    batches,
    crowds: {},
    chances: new Map(),
    stockLeft: stock - sum(batches, ({ boxes }) => boxes),
    kitchenLeft: kitchen - sum(batches, ({ boxes, time }) => boxes * time),
    sales: new Map(),
    turnedAway: { price: 0, stock: 0, kitchen: 0, shut: 0 },
    regulars: { came: [], won: [], lost: [] },
  };
}

/** The index drawn by these weights, which sum to `total`. */
function drawIndex(stream: Stream, weights: readonly number[], total: number): number {
  let left = random(stream) * total;
  let index = 0;
  for (; index < weights.length - 1; index++) {
    left -= weights[index] ?? 0;
    if (left < 0) break;
  }
  return index;
}

/** Decides who buys what. It moves no stock and no money. */
export function trade(shop: ShopDraft, market: Market): Till[] {
  const stream = shop.shopState.streams.customers;
  const tills = standings(shop, market).map((standing) => openTill(shop, standing));
  const { tastes, crowds } = appetiteIn(shop, market);
  const visitors = crowds.map((turnout) => CATEGORIES.map((taste): Visitor => ({ turnout, taste })));
  const heads = crowds.map((turnout) => turnout.heads);
  const allHeads = sum(heads, (count) => count);
  draftCustomers(market);
  for (const customer of market.customers) {
    const visitor =
      getsHungry(shop, customer) &&
      visitors[drawIndex(stream, heads, allHeads)]?.[CATEGORIES.indexOf(customer.likes)];
    if (visitor) serveIndividual(shop, tills, customer, visitor);
  }

  const likings = CATEGORIES.map((taste) => tastes[taste]);
  const unserved: { tried: Till; visitor: Visitor }[] = [];
  for (const till of tills) {
    const { draws, traffic } = till.menu;
    const count = Math.floor(numericVisitors(shop, market, till.store, till.share, till.footfall) * traffic);
    for (let nth = 0; nth < count; nth++) {
      const visitor = visitors[drawIndex(stream, draws, traffic)]?.[drawIndex(stream, likings, 1)];
      const result = visitor && visit(shop, till, visitor);
      if (visitor && result !== "bought" && result !== "price") unserved.push({ tried: till, visitor });
    }
  }
  for (const { tried, visitor } of unserved) {
    const second = elsewhere(shop, tills, tried);
    if (second) visit(shop, second, visitor);
  }
  return tills;
}
