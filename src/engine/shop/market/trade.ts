// One day's trade in one market, customer by customer.
import { callDice } from "../../dice.js";
import { sum } from "../../numbers.js";
import { pickWeighted, random } from "../../random.js";
import type { Report, TurnedAway } from "../report.js";
import type { Customer, Market, ShopDraft } from "../state.js";
import { type Dish, tastesIn } from "../store/menu.js";
import { stockOf } from "../store/stock.js";
import { isOpen, kitchenOf } from "../store/store.js";
import { CATEGORIES, type Category } from "../vocabulary.js";
import { draftCustomers, getsHungry, numericVisitors, satisfactionOf } from "./customers.js";
import { type Standing, standings } from "./share.js";

export interface Till extends Standing {
  open: boolean;
  /** The D100 that decided how many of the numeric customers came. */
  footfall: number;
  stockLeft: number;
  kitchenLeft: number;
  sales: Map<Dish, number>;
  turnedAway: TurnedAway;
  regulars: Report["regulars"];
}

type Visit = "bought" | keyof TurnedAway;

export function soldAt({ sales }: Till): number {
  return sum([...sales.values()], (sold) => sold);
}

function choose({ shopState }: ShopDraft, till: Till, taste: Category): Dish | undefined {
  let left = random(shopState.streams.customers);
  for (const dish of till.dishes) {
    const chance = dish.chance[taste];
    left -= chance;
    // The chances may sum to a hair under 1 where they should be certain.
    if (chance > 0 && left < 1e-9) return dish;
  }
  return undefined;
}

function serve(shop: ShopDraft, till: Till, taste: Category): Visit {
  if (!till.open) return "shut";
  const dish = choose(shop, till, taste);
  if (!dish) return "price";
  if (till.stockLeft < 1) return "stock";
  if (till.kitchenLeft < dish.recipe.time) return "kitchen";
  till.stockLeft -= 1;
  till.kitchenLeft -= dish.recipe.time;
  till.sales.set(dish, (till.sales.get(dish) ?? 0) + 1);
  return "bought";
}

function visit(shop: ShopDraft, till: Till, taste: Category): Visit {
  const result = serve(shop, till, taste);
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

function serveIndividual(shop: ShopDraft, tills: Till[], customer: Customer): void {
  const stream = shop.shopState.streams.customers;
  const usual = tills.find(({ store }) => store.owner === customer.regularOf);
  const loyal = usual && callDice(stream) <= shop.content.shopRules.customers.loyalty;
  const till = loyal ? usual : pickWeighted(stream, tills, ({ share }) => share);
  if (!till) return;
  const result = visit(shop, till, customer.likes);
  remember(shop, tills, till, customer, result);
  const second = result === "bought" || result === "price" ? undefined : elsewhere(shop, tills, till);
  if (second) remember(shop, tills, second, customer, visit(shop, second, customer.likes));
}

/** Decides who buys what. It moves no stock and no money. */
export function trade(shop: ShopDraft, market: Market): Till[] {
  const stream = shop.shopState.streams.customers;
  const tills = standings(shop, market).map(
    ({ store, dishes, scores, share, shareFrom }): Till => ({
      store,
      dishes,
      scores,
      share,
      shareFrom,
      open: isOpen(shop, store),
      footfall: callDice(stream),
      stockLeft: stockOf(store),
      kitchenLeft: kitchenOf(shop, store),
      sales: new Map(),
      turnedAway: { price: 0, stock: 0, kitchen: 0, shut: 0 },
      regulars: { came: [], won: [], lost: [] },
    }),
  );
  draftCustomers(market);
  for (const customer of market.customers)
    if (getsHungry(shop, customer)) serveIndividual(shop, tills, customer);

  const tastes = tastesIn(shop, market);
  const likings = CATEGORIES.map((taste) => ({ taste, share: tastes[taste] }));
  const unserved: { tried: Till; taste: Category }[] = [];
  for (const till of tills) {
    const visitors = Math.floor(numericVisitors(shop, market, till.store, till.share, till.footfall));
    for (let visitor = 0; visitor < visitors; visitor++) {
      const taste = pickWeighted(stream, likings, ({ share }) => share)?.taste ?? CATEGORIES[0];
      const result = visit(shop, till, taste);
      if (result !== "bought" && result !== "price") unserved.push({ tried: till, taste });
    }
  }
  for (const { tried, taste } of unserved) {
    const second = elsewhere(shop, tills, tried);
    if (second) visit(shop, second, taste);
  }
  return tills;
}
