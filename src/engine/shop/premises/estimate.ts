// What a purchase or a change of post would bring on an average day of a week like this one. It draws on nothing hidden.

import { entry } from "../../entries.js";
import { memoUnder } from "../../memo.js";
import { best, sum } from "../../numbers.js";
import { entriesOf } from "../../records.js";
import { dayOfWeek, daysLeft } from "../calendar.js";
import { followingOf, outlookFrom } from "../market/outlook.js";
import { standingOf, standingsWith } from "../market/share.js";
import { home, homeMarket, rivalsIn, type Shop, type ShopDraft } from "../state.js";
import { menuOf } from "../store/menu.js";
import { addModifier, modifier } from "../store/modifiers.js";
import { onSale } from "../store/products.js";
import { WEEKDAYS } from "../vocabulary.js";
import { appetiteIn } from "../week/board.js";
import { scratchShop } from "../week/forecast.js";
import type { Power } from "./content.js";
import { extensionPrice, netPrice } from "./fittings.js";
import { eachPower, refreshPowers } from "./powers.js";
import { applyPremisesAction, type Buying, premisesRefusal, waysToBuy } from "./reduce.js";

/** Won a day. */
export interface Gain {
  profit: number;
  revenue: number;
}

const sizeOf = (amount: unknown): number =>
  typeof amount === "number"
    ? amount
    : sum(Object.values(amount ?? {}), (part) => (typeof part === "number" ? part : 0));

/** Won for effects that come at each closing, by the rules of thumb in content. */
export function worthOfDaily({ premisesRules }: Shop["content"], daily: readonly object[]): number {
  const worths: Partial<Record<string, number>> = premisesRules.estimate.daily;
  return sum(daily.flatMap(Object.entries), ([term, amount]) => sizeOf(amount) * (worths[term] ?? 0));
}

const dailyWorth = memoUnder((content: Shop["content"], { daily }: Power) => worthOfDaily(content, daily));

/** Won a day for what the outlook cannot see, by the rules of thumb in content. */
function unseenWorth(shop: Shop): number {
  const { content, shopState } = shop;
  const { modifiers } = content.premisesRules.estimate;
  const store = home(shop);
  let won = (modifier(store, "ads") * content.weekRules.suggestion.adWorth) / 100;
  won +=
    (sum(entriesOf(modifiers), ([what, percent]) => modifier(store, what) * percent) *
      shopState.lately.revenue) /
    100;
  eachPower(shop, homeMarket(shop), (power, times) => {
    if (power.daily.length > 0) won += times * dailyWorth(content, power);
  });
  return won;
}

/** Returns a function that gives the gain from any change. `kitchen` is what the owner's own work is taken to add. */
export function estimator(
  shop: Shop,
  kitchen: number = shop.content.premisesRules.estimate.kitchen,
): (change: (scratch: ShopDraft) => void) => Gain {
  const monday = shop.shopState.day - dayOfWeek(shop.shopState.day);
  const market = homeMarket(shop);
  const following = followingOf(market, home(shop));
  const days = WEEKDAYS.map((_, index) => {
    const appetite = appetiteIn(shop, market, monday + index);
    return {
      day: monday + index,
      appetite,
      menus: rivalsIn(market).map((store) => menuOf(shop, store, appetite)),
    };
  });
  const fairNow = menuOf(shop, home(shop), appetiteIn(shop, market)).dishes.map(({ fair }) => fair);

  function averageDay(change: (scratch: ShopDraft) => void): Gain {
    const scratch = scratchShop(shop);
    const { shopState } = scratch;
    const [own, store] = [homeMarket(scratch), home(scratch)];
    change(scratch);
    // A usual day has its preparation done, and no dice or orders of this week's.
    store.modifiers = store.modifiers.filter(
      ({ until, from }) => from !== undefined || until > shopState.day,
    );
    addModifier(scratch, store, { what: "kitchen", by: kitchen, days: 1 });
    const { week } = shopState;
    const bare = { ...week, dice: [], orders: [] };
    const prices = onSale(store).map(({ price }) => price);
    const total = { profit: 0, revenue: 0 };
    for (const { day, appetite, menus } of days) {
      Object.assign(shopState, { day, week });
      refreshPowers(scratch);
      total.profit += unseenWorth(scratch);
      shopState.week = bare;
      // Prices follow what is fair.
      for (const [index, { product, fair }] of menuOf(scratch, store, {
        ...appetite,
        crowds: [],
      }).dishes.entries())
        product.price = ((prices[index] ?? fair) * fair) / (fairNow[index] ?? fair);
      const all = standingsWith(scratch, own, [menuOf(scratch, store, appetite), ...menus]);
      const { profit, revenue } = outlookFrom(scratch, own, standingOf(all, store), following);
      total.profit += profit;
      total.revenue += revenue;
    }
    return { profit: total.profit / days.length, revenue: total.revenue / days.length };
  }
  const now = averageDay(() => undefined);
  return (change) => {
    const then = averageDay(change);
    return { profit: Math.round(then.profit - now.profit), revenue: Math.round(then.revenue - now.revenue) };
  };
}

export interface Quote extends Gain {
  action: Buying;
  /** Won, after what is sold to make way. */
  price: number;
}

export function priceOf(shop: Shop, action: Buying): number {
  const { extensions, fittings } = shop.content;
  return action.type === "extend"
    ? extensionPrice(shop, entry(extensions, action.extension))
    : netPrice(shop, entry(fittings, action.fitting), action.replace);
}

/** Every way to buy each offer, and each extension, whether or not the cash is there. */
export function quotes(shop: Shop): Quote[] {
  const actions: Buying[] = [
    ...shop.shopState.premises.offers.flatMap((id) => waysToBuy(shop, id)),
    ...shop.content.extensions.map(({ id }): Buying => ({ type: "extend", extension: id })),
  ];
  const possible = actions.filter(
    (action) => (premisesRefusal(shop, action)?.code ?? "no-cash") === "no-cash",
  );
  if (possible.length === 0) return [];
  const gainOf = estimator(shop);
  return possible.map((action) => ({
    action,
    price: priceOf(shop, action),
    ...gainOf((scratch) => applyPremisesAction(scratch, action)),
  }));
}

/** The one that pays for itself soonest, if any that can be afforded does so in time. */
export function suggestFitting(shop: Shop, all: readonly Quote[] = quotes(shop)): Quote | undefined {
  const { reserve, payback } = shop.content.weekRules.suggestion;
  const days = Math.min(payback * WEEKDAYS.length, daysLeft(shop));
  const paying = all.filter(
    ({ price, profit }) => price <= shop.shopState.cash - reserve && profit * days > Math.max(0, price),
  );
  return best(paying, ({ price, profit }) => profit / Math.max(1, price));
}
