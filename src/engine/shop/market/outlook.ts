import { clamp } from "../../numbers.js";
import type { Market, Shop, Store } from "../state.js";
import { modifier } from "../store/modifiers.js";
import { nextUp } from "../store/stock.js";
import { fixedCosts, kitchenOf } from "../store/store.js";
import { INDIVIDUALS_BUY_EVERY, numericVisitors } from "./customers.js";
import { type Standing, standings } from "./share.js";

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
  return outlookFrom(shop, market, standings(shop, market)[market.stores.indexOf(store)] as Standing);
}

/** How many of the individual customers are this store's regulars, and how many are anybody's. */
export interface Following {
  own: number;
  all: number;
}

export function followingOf({ customers }: Market, { owner }: Store): Following {
  const following = { own: 0, all: 0 };
  for (const { regularOf } of customers) {
    if (regularOf !== null) following.all++;
    if (regularOf === owner) following.own++;
  }
  return following;
}

export function outlookFrom(
  shop: Shop,
  market: Market,
  { store, dishes, scores, share, shareFrom }: Standing,
  { own, all }: Following = followingOf(market, store),
): Outlook {
  const loyalty = shop.content.shopRules.customers.loyalty / 100;
  const individuals = own * loyalty + (market.customers.length - all * loyalty) * share;
  const visitors =
    numericVisitors(shop, market, store, share, AVERAGE_ROLL) + individuals / INDIVIDUALS_BUY_EVERY;
  const usual = { bought: 0, time: 0, price: 0, extras: 0 };
  for (const { bought, weight, recipe, product } of dishes) {
    usual.bought += bought;
    usual.time += weight * recipe.time;
    usual.price += weight * product.price;
    usual.extras += weight * recipe.extras;
  }
  const buyers = visitors * usual.bought;
  const servings = kitchenOf(shop, store) / usual.time;
  const sold = cappedOnAverage(buyers, servings);
  const revenue = sold * usual.price;
  const goods = sold * (nextUp(shop, store).cost + usual.extras);
  const { rent, upkeep, wages } = fixedCosts(shop, market, store);
  const profit =
    revenue - feesOn(store, revenue) - goods - (rent + upkeep + wages) + modifier(store, "income");
  return { store, dishes, scores, share, shareFrom, buyers, servings, sold, revenue, profit };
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
