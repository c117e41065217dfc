import { clamp, sum } from "../numbers.js";
import { INDIVIDUALS_BUY_EVERY, numericVisitors } from "./customers.js";
import { modifier } from "./modifiers.js";
import { type Standing, standings } from "./share.js";
import type { Market, Shop, Store } from "./state.js";
import { nextUp } from "./stock.js";
import { fixedCosts, kitchenOf } from "./store.js";

const AVERAGE_ROLL = 50.5;

/** What an average day would bring as things stand, with stock enough. It draws on nothing hidden. */
export interface Outlook extends Standing {
  /** Visitors who would buy. */
  buyers: number;
  /** Servings of today's mix that the kitchen can make. */
  servings: number;
  sold: number;
  revenue: number;
  /** Before what is spent on work. */
  profit: number;
}

export function outlook(shop: Shop, market: Market, store: Store): Outlook {
  const standing = standings(shop, market).find((each) => each.store === store) as Standing;
  const { dishes, share } = standing;
  const loyalty = shop.content.shopRules.customers.loyalty / 100;
  const individuals = sum(market.customers, ({ regularOf }) => {
    if (regularOf === null) return share;
    return (regularOf === store.owner ? loyalty : 0) + (1 - loyalty) * share;
  });
  const visitors =
    numericVisitors(shop, market, store, share, AVERAGE_ROLL) + individuals / INDIVIDUALS_BUY_EVERY;
  const buyers = visitors * sum(dishes, ({ bought }) => bought);
  const servings = kitchenOf(shop, store) / sum(dishes, ({ weight, recipe }) => weight * recipe.time);
  const sold = cappedOnAverage(buyers, servings);
  const revenue = sold * sum(dishes, ({ weight, product }) => weight * product.price);
  const goods =
    sold * (nextUp(shop, store).cost + sum(dishes, ({ weight, recipe }) => weight * recipe.extras));
  const fixed = sum(Object.values(fixedCosts(shop, market, store)), (cost) => cost);
  const profit = revenue - feesOn(store, revenue) - goods - fixed + modifier(store, "income");
  return { ...standing, buyers, servings, sold, revenue, profit };
}

export function feesOn(store: Store, revenue: number): number {
  return Math.round((revenue * clamp(modifier(store, "cut"), 0, 100)) / 100);
}

/** A day brings from half to one and a half times the average, so a cap bites before the average meets it. */
function cappedOnAverage(average: number, cap: number): number {
  if (cap >= average * 1.5) return average;
  if (cap <= average * 0.5) return cap;
  const over = average * 1.5 - cap;
  return average - (over * over) / (2 * average);
}
