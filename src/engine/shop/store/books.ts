// Closing a store's books on a day's trade.
import { mean, sum, withLatest } from "../../numbers.js";
import { regularsOf } from "../market/customers.js";
import { feesOn } from "../market/outlook.js";
import { soldAt, type Till } from "../market/trade.js";
import { perk } from "../owner/perks.js";
import type { Costs } from "../report.js";
import { type Market, purseOf, type Shop, type ShopDraft, type Store } from "../state.js";
import { modifier } from "./modifiers.js";
import { takeStock } from "./stock.js";
import { changeAwareness, fixedCosts, wearOut } from "./store.js";

/** How fast `Store.custom` follows the last day. */
const CUSTOM_WEIGHT = 0.2;

export interface Books {
  till: Till;
  sold: number;
  revenue: number;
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
  for (const dish of dishes) {
    const kept = (dish.product.awareness * (100 - rules.fade)) / 100;
    dish.product.awareness = kept + (sales.get(dish) ?? 0) * rules.perSale - rules.dailyLoss;
  }
  const advertised = lead > 0 ? Math.max(rules.withoutLead, lead / rules.wonPerPoint) : rules.withoutLead;
  changeAwareness(
    store,
    advertised + share * rules.perShare + regularsOf(market, store).length * rules.perRegular,
  );
  for (const product of store.products) product.awareness = Math.round(product.awareness);
}

export function closeBooks(shop: ShopDraft, market: Market, till: Till): Books {
  const { store, sales, turnedAway } = till;
  const sold = soldAt(till);
  const revenue = sum([...sales], ([dish, amount]) => amount * dish.product.price);
  const extras = sum([...sales], ([dish, amount]) => amount * dish.recipe.extras);
  const fixed = fixedCosts(shop, market, store);
  const fees = feesOn(store, revenue);
  const income = modifier(store, "income");
  // Chickens, work and events were paid for when they happened.
  purseOf(shop, store).cash += revenue + income - extras - fees - fixed.rent - fixed.upkeep - fixed.wages;

  const { work, waste, meals = 0 } = store.ledger;
  const costs: Costs = {
    ingredients: takeStock(store, sold) + extras,
    ...fixed,
    wages: fixed.wages + meals,
    work,
    fees,
    waste,
  };
  const other = store.ledger.other + income;
  store.ledger = { work: 0, waste: 0, other: 0 };
  store.revenue = withLatest(store.revenue, revenue, shop.content.shopRules.year.judgedDays);
  if (till.open) {
    const wanted = sold + turnedAway.stock + turnedAway.kitchen;
    store.custom = Math.round(store.custom + (wanted - store.custom) * CUSTOM_WEIGHT);
    wearOut(shop, store, sold);
  }
  spreadWord(shop, market, till);
  return {
    till,
    sold,
    revenue,
    costs,
    other,
    profit: revenue + other - sum(Object.values(costs), (cost) => cost),
  };
}
