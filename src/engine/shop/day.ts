// The morning and the night of a day.

import { sum, withLatest } from "../numbers.js";
import { each } from "../records.js";
import { type Books, closeBooks } from "./books.js";
import { keepStore } from "./keeper.js";
import { notice } from "./keeper-moves.js";
import { changeMood, fatigueTonight, isAtLeast, tirednessAt } from "./owner.js";
import { withDay } from "./post-mortem.js";
import { type Report, SCORES } from "./report.js";
import { fillVacancies, goesBankrupt, settleRivals } from "./rivals.js";
import {
  type Draft,
  home,
  homeMarket,
  type Market,
  PLAYER,
  SERIES,
  type Series,
  type Shop,
} from "./state.js";
import { moveMarketPrice, restock } from "./stock.js";
import { trade } from "./trade.js";

const percent = (share: number): number => Math.round(share * 1000) / 10;

export function forgetYesterday({ state }: Draft, market: Market): void {
  for (const store of market.stores) {
    store.modifiers = store.modifiers.filter(({ until }) => until >= state.day);
    store.creditUsed = false;
  }
}

/** The morning of every store that a keeper runs. */
export function keepStores(shop: Draft, market: Market): void {
  fillVacancies(shop, market);
  for (const store of market.stores) keepStore(shop, market, store);
}

export function openDay(shop: Draft): void {
  const { content, state } = shop;
  state.day += 1;
  state.hours = content.shopRules.day.hours;
  state.done = [];
  state.openingPrices = Object.fromEntries(home(shop).products.map(({ recipe, price }) => [recipe, price]));
  moveMarketPrice(shop);
  for (const market of state.markets) forgetYesterday(shop, market);
  const order = state.standingOrder;
  if (order) restock(shop, home(shop), order.grade, order.upTo, content.shopRules.stock.standingFee);
  for (const market of state.markets) keepStores(shop, market);
}

/** Rivals see the price that the day was traded at, not each change of mind. */
function noticePrices(shop: Draft): void {
  const change = sum(
    home(shop).products,
    ({ recipe, price }) => price - (shop.state.openingPrices[recipe] ?? price),
  );
  if (change !== 0) notice(shop, homeMarket(shop), home(shop), change < 0 ? "priceCut" : "priceRise");
}

function writeReport({ state }: Shop, [homeBooks = [], ...branchBooks]: Books[][]): Report {
  const { till, sold, revenue, costs, other, profit } = homeBooks[0] as Books;
  const branches = branchBooks.map(([books], index) => ({
    district: state.markets[index + 1]?.district ?? "",
    sold: books?.sold ?? 0,
    profit: books?.profit ?? 0,
  }));
  const shareFrom = each(SCORES, (score) => percent(till.shareFrom[score]));
  const before = state.report?.shareFrom ?? shareFrom;
  return {
    day: state.day,
    sold,
    products: till.dishes.map((dish) => {
      const amount = till.sales.get(dish) ?? 0;
      return { recipe: dish.recipe.id, sold: amount, revenue: amount * dish.product.price };
    }),
    footfall: till.footfall,
    turnedAway: till.turnedAway,
    revenue,
    costs,
    other,
    branches,
    profit: profit + sum(branches, (branch) => branch.profit),
    shares: Object.fromEntries(homeBooks.map((books) => [books.till.store.owner, percent(books.till.share)])),
    shareFrom,
    shareMoved: each(SCORES, (score) => Math.round((shareFrom[score] - before[score]) * 10) / 10 + 0),
    regulars: till.regulars,
  };
}

function sleepOnIt(shop: Draft, { profit }: Report): void {
  const { content, state } = shop;
  const { rested, tired, profit: pleased, loss, fade } = content.shopRules.mood;
  state.fatigue = fatigueTonight(shop);
  state.hours = 0;
  const body = isAtLeast(tirednessAt(shop, state.fatigue), "warning") ? tired : rested;
  const books = profit === 0 ? 0 : profit > 0 ? pleased : loss;
  changeMood(shop, body + books + Math.trunc(((50 - state.mood) * fade) / 100));
}

/** Trades, pays and sleeps. Returns whether the player has gone bankrupt. */
export function closeDay(shop: Draft): boolean {
  const { content, state } = shop;
  noticePrices(shop);
  const books = state.markets.map((market) =>
    trade(shop, market).map((till) => closeBooks(shop, market, till)),
  );
  const report = writeReport(shop, books);
  const today: Record<Series, number> = { ...report, cash: state.cash, share: report.shares[PLAYER] ?? 0 };
  state.history = each(SERIES, (series) =>
    withLatest(state.history[series], today[series], content.shopRules.year.days),
  );
  state.report = report;
  state.lately = withDay(state, report);
  shop.log.push({ type: "dayClosed", report });
  sleepOnIt(shop, report);
  for (const market of state.markets) settleRivals(shop, market);
  return goesBankrupt(shop, state);
}
