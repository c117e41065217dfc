import { clamp, sum } from "../../numbers.js";
import type { Market, Shop, Store } from "../state.js";
import { home } from "../state.js";
import { modifier } from "../store/modifiers.js";
import { nextUp } from "../store/stock.js";
import { fixedCosts, kitchenOf } from "../store/store.js";
import { afterglow, dieOn } from "../week/dice.js";
import { type Batch, batchesFor, boxesToday } from "../week/packing.js";
import { INDIVIDUALS_BUY_EVERY, numericVisitors } from "./customers.js";
import { type Standing, standingOf, standings } from "./share.js";

export const AVERAGE_ROLL = 50.5;

/** What an average day would bring as things stand, with stock enough. It draws on nothing hidden. */
export interface Outlook extends Standing {
  /** Visitors who would buy. */
  buyers: number;
  /** Servings of today's mix that the kitchen can make, once orders are packed. */
  servings: number;
  /** Boxes to be packed for orders, and those that there will be no kitchen or dish for. */
  batches: Batch[];
  boxesShort: number;
  /** The die that stands in for the crowd's roll. */
  die: number | undefined;
  /** Of an average serving: kitchen time, its price, and won left after goods and fees. */
  serving: { time: number; price: number; margin: number };
  sold: number;
  revenue: number;
  /** At the counter, before what is spent on work. */
  profit: number;
}

export function outlook(shop: Shop, market: Market, store: Store): Outlook {
  return outlookFrom(shop, market, standingOf(standings(shop, market), store));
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
  { store, dishes, menu, scores, share, shareFrom }: Standing,
  { own, all }: Following = followingOf(market, store),
): Outlook {
  const loyalty = shop.content.shopRules.customers.loyalty / 100;
  const individuals = own * loyalty + (market.customers.length - all * loyalty) * share;
  const die = store === home(shop) ? dieOn(shop, { on: "crowd", day: shop.shopState.day })?.roll : undefined;
  const visitors =
    numericVisitors(shop, market, store, share, crowdRoll(shop, store, die)) * menu.traffic +
    individuals / INDIVIDUALS_BUY_EVERY;
  const usual = { bought: 0, time: 0, price: 0, extras: 0 };
  for (const { bought, weight, recipe, product } of dishes) {
    usual.bought += bought;
    usual.time += weight * recipe.time;
    usual.price += weight * product.price;
    usual.extras += weight * recipe.extras;
  }
  usual.price += modifier(store, "sides");
  const buyers = visitors * usual.bought;
  const kitchen = kitchenOf(shop, store);
  const batches = batchesFor(shop, store, dishes, kitchen, Number.POSITIVE_INFINITY);
  const boxesShort = boxesToday(shop, store) - sum(batches, ({ boxes }) => boxes);
  const servings = (kitchen - sum(batches, ({ boxes, time }) => boxes * time)) / usual.time;
  const sold = expectedSales(buyers, servings, die !== undefined);
  const revenue = sold * usual.price;
  const each = nextUp(shop, store).cost + usual.extras;
  const goods = sold * each;
  const serving = {
    time: usual.time,
    price: usual.price,
    margin: usual.price - feesOn(store, usual.price) - each,
  };
  const { rent, upkeep, wages } = fixedCosts(shop, market, store);
  const profit =
    revenue - feesOn(store, revenue) - goods - (rent + upkeep + wages) + modifier(store, "income");
  return {
    store,
    dishes,
    menu,
    scores,
    share,
    shareFrom,
    buyers,
    servings,
    batches,
    boxesShort,
    die,
    serving,
    sold,
    revenue,
    profit,
  };
}

/** The crowd's roll, raised to the least that the shop is sure of. With no roll, it is the average. */
export function crowdRoll(shop: Shop, store: Store, roll: number | undefined): number {
  const lingering = store === home(shop) ? afterglow(shop) : 0;
  const least = clamp(Math.max(modifier(store, "leastCrowd"), lingering), 0, 100);
  return roll === undefined ? AVERAGE_ROLL + (least * (least - 1)) / 200 : Math.max(least, roll);
}

export function feesOn(store: Store, revenue: number): number {
  return Math.round((revenue * clamp(modifier(store, "cut"), 0, 100)) / 100);
}

/** A day brings from half to one and a half times the average, so a cap bites before the average meets it. */
export function expectedSales(average: number, cap: number, isRollKnown: boolean): number {
  if (isRollKnown) return Math.min(average, cap);
  if (cap >= average * 1.5) return average;
  if (cap <= average * 0.5) return cap;
  const over = average * 1.5 - cap;
  return average - (over * over) / (2 * average);
}
