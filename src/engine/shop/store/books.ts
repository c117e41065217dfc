// Closing a store's books on a day's trade.

import { mean, sum } from "../../numbers.js";
import { regularsOf } from "../market/customers.js";
import { countTakings, outletPart } from "../market/league.js";
import { feesOn } from "../market/outlook.js";
import { soldAt, type Till } from "../market/trade.js";
import { perk } from "../owner/perks.js";
import type { Costs } from "../report.js";
import { type Market, purseOf, type Shop, type ShopDraft, type Store } from "../state.js";
import { type Deliveries, deliverOrders } from "../week/orders.js";
import { modifier } from "./modifiers.js";
import { takeStock } from "./stock.js";
import { changeAwareness, fixedCosts, wearOut } from "./store.js";

/** How fast `Store.averageDemand` follows the last day. */
const DEMAND_WEIGHT = 0.2;

export interface Books {
  till: Till;
  sold: number;
  /** With orders. */
  revenue: number;
  deliveries: Deliveries;
  /** Won that the counter's chickens had cost. */
  chickens: number;
  purchases: number;
  costs: Costs;
  other: number;
  profit: number;
}

/** Won a day: what the store's advertising is worth. */
export function adsOf(shop: Shop, store: Store): number {
  return Math.max(0, modifier(store, "ads")) * (1 + perk(shop, store, "advertising") / 100);
}

/** What the store spends above the average of the others. */
export function adLead(shop: Shop, market: Market, store: Store): number {
  const others = market.stores.filter((other) => other !== store);
  return adsOf(shop, store) - mean(others, (other) => adsOf(shop, other));
}

function spreadWord(shop: ShopDraft, market: Market, { store, dishes, sales, share }: Till): void {
  const rules = shop.content.shopRules.awareness;
  const lead = adLead(shop, market, store);
  const perSale = rules.perSale * (1 + outletPart(shop, store));
  for (const dish of dishes) {
    const kept = (dish.product.awareness * (100 - rules.fade)) / 100;
    dish.product.awareness = kept + (sales.get(dish) ?? 0) * perSale - rules.dailyLoss;
  }
  // A special that is not on the menu has no name of its own to make.
  const guest = dishes.find(({ product }) => product === store.special);
  const borrowed = guest ? (sales.get(guest) ?? 0) * perSale : 0;
  if (guest) guest.product.awareness = 0;
  const advertised = lead > 0 ? Math.max(rules.withoutLead, lead / rules.wonPerPoint) : rules.withoutLead;
  changeAwareness(
    store,
    borrowed + advertised + share * rules.perShare + regularsOf(market, store).length * rules.perRegular,
  );
  for (const product of store.products) product.awareness = Math.round(product.awareness);
}

/** Takes the chickens for today's boxes, and returns the won paid for their extras. */
function packBoxes({ store, batches }: Till): number {
  for (const { order, boxes, extras } of batches) {
    order.packed += boxes;
    order.goods += takeStock(store, boxes) + boxes * extras;
  }
  return sum(batches, ({ boxes, extras }) => boxes * extras);
}

export function closeBooks(shop: ShopDraft, market: Market, till: Till): Books {
  const { store, sales, turnedAway } = till;
  const sold = soldAt(till);
  const counter =
    sum([...sales], ([dish, amount]) => amount * dish.product.price) + sold * modifier(store, "sides");
  const boxExtras = packBoxes(till);
  const deliveries = deliverOrders(shop, store);
  const revenue = counter + deliveries.revenue;
  const extras = sum([...sales], ([dish, amount]) => amount * dish.recipe.extras);
  const fixed = fixedCosts(shop, market, store);
  const fees = feesOn(store, counter) + deliveries.fines;
  const income = modifier(store, "income");
  // Chickens, work and events were paid for when they happened.
  purseOf(shop, store).cash +=
    revenue + income - extras - boxExtras - fees - fixed.rent - fixed.upkeep - fixed.wages;

  const { work, waste, meals = 0, purchases = 0 } = store.ledger;
  const chickens = takeStock(store, sold);
  const costs: Costs = {
    ingredients: chickens + extras + deliveries.goods,
    ...fixed,
    wages: fixed.wages + meals,
    work,
    fees,
    waste,
  };
  const other = store.ledger.other + income;
  store.ledger = { work: 0, waste: 0, other: 0 };
  countTakings(shop, store, { counter, orders: deliveries.revenue, sold, ...turnedAway });
  if (till.open) {
    const wanted = sold + turnedAway.stock + turnedAway.kitchen;
    store.averageDemand = Math.round(store.averageDemand + (wanted - store.averageDemand) * DEMAND_WEIGHT);
    wearOut(shop, store, sold + sum(till.batches, ({ boxes }) => boxes));
  }
  spreadWord(shop, market, till);
  return {
    till,
    sold,
    revenue,
    deliveries,
    chickens,
    purchases,
    costs,
    other,
    profit: revenue + other - sum(Object.values(costs), (cost) => cost),
  };
}

/** Brings what has been paid or lost since the books were closed into the same day. */
export function bookLateCash(books: Books): void {
  const { ledger } = books.till.store;
  books.other += ledger.other;
  books.profit += ledger.other;
  ledger.other = 0;
}
