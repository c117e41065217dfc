// The morning and the night of a day.

import { sum, withLatest } from "../numbers.js";
import { tableOf } from "../records.js";
import { dayOfWeek, weekdayOf } from "./calendar.js";
import { undeterred } from "./market/customers.js";
import { keepStore } from "./market/keeper.js";
import { notice } from "./market/keeper-moves.js";
import { judgeSeason, restartTallies } from "./market/league.js";
import { fillVacancies, goesBankrupt, settleRivals } from "./market/rivals.js";
import { trade } from "./market/trade.js";
import { changeMood, fatigueTonight, isAtLeast, tirednessAt } from "./owner/owner.js";
import { withDay } from "./post-mortem.js";
import { premisesEvening, premisesMorning } from "./premises/day.js";
import { type Report, SCORES, type ShopEvent } from "./report.js";
import {
  home,
  homeMarket,
  type Market,
  PLAYER,
  SERIES,
  type Series,
  type Shop,
  type ShopDraft,
} from "./state.js";
import { type Books, bookLateCash, closeBooks } from "./store/books.js";

import { scoreContest } from "./week/contests.js";
import { weekMorning } from "./week/monday.js";
import { awardOrders, setAsideOrderHours } from "./week/orders.js";
import { stockUp } from "./week/plan.js";
import { explainDay, factorsOf, weekSummary } from "./week/summary.js";

const percent = (share: number): number => Math.round(share * 1000) / 10;

export function forgetYesterday({ shopState }: ShopDraft, market: Market): void {
  for (const store of market.stores) {
    store.modifiers = store.modifiers.filter(({ until }) => until >= shopState.day);
    store.creditUsed = false;
  }
}

/** The morning of every store that a keeper runs. */
export function keepStores(shop: ShopDraft, market: Market): void {
  fillVacancies(shop, market);
  for (const store of market.stores) keepStore(shop, market, store);
}

export function openDay(shop: ShopDraft): void {
  const { content, shopState } = shop;
  shopState.day += 1;
  shopState.hours = content.shopRules.day.hours;
  shopState.done = [];
  shopState.openingPrices = Object.fromEntries(
    home(shop).products.map(({ recipe, price }) => [recipe, price]),
  );
  for (const market of shopState.markets) forgetYesterday(shop, market);
  restartTallies(shop);
  weekMorning(shop);
  premisesMorning(shop);
  stockUp(shop);
  setAsideOrderHours(shop);
  for (const market of shopState.markets) keepStores(shop, market);
}

/** Rivals see the price that the day was traded at, not each change of mind. */
function noticePrices(shop: ShopDraft): void {
  const change = sum(
    home(shop).products,
    ({ recipe, price }) => price - (shop.shopState.openingPrices[recipe] ?? price),
  );
  if (change !== 0) notice(shop, homeMarket(shop), home(shop), change < 0 ? "priceCut" : "priceRise");
}

function writeReport({ shopState }: Shop, [homeBooks = [], ...branchBooks]: Books[][]): Report {
  const { till, sold, revenue, costs, other, profit, deliveries, purchases } = homeBooks[0] as Books;
  const branches = branchBooks.map(([books], index) => ({
    district: shopState.markets[index + 1]?.district ?? "",
    sold: books?.sold ?? 0,
    profit: books?.profit ?? 0,
  }));
  const shareFrom = tableOf(SCORES, (score) => percent(till.shareFrom[score]));
  const before = shopState.report?.shareFrom ?? shareFrom;
  return {
    day: shopState.day,
    weather: shopState.week.days[dayOfWeek(shopState.day)]?.weather ?? "",
    sold,
    products: till.dishes.map((dish) => {
      const amount = till.sales.get(dish) ?? 0;
      return { recipe: dish.recipe.id, sold: amount, revenue: amount * dish.product.price };
    }),
    footfall: till.footfall,
    turnedAway: till.turnedAway,
    revenue,
    orderRevenue: deliveries.revenue,
    boxes: sum(till.batches, ({ boxes }) => boxes),
    purchases,
    crowds: till.crowds,
    costs,
    other,
    branches,
    profit: profit + sum(branches, (branch) => branch.profit),
    shares: Object.fromEntries(homeBooks.map((books) => [books.till.store.owner, percent(books.till.share)])),
    shareFrom,
    shareMoved: tableOf(SCORES, (score) => Math.round((shareFrom[score] - before[score]) * 10) / 10 + 0),
    regulars: till.regulars,
  };
}

function sleepOnIt(shop: ShopDraft, { profit }: Report): void {
  const { content, shopState } = shop;
  const { rested, tired, profit: pleased, loss, fade } = content.shopRules.mood;
  shopState.fatigue = fatigueTonight(shop);
  shopState.hours = 0;
  const body = isAtLeast(tirednessAt(shop, shopState.fatigue), "warning") ? tired : rested;
  const books = profit === 0 ? 0 : profit > 0 ? pleased : loss;
  changeMood(shop, body + books + Math.trunc(((50 - shopState.mood) * fade) / 100));
}

/** Trades, pays and sleeps. Returns whether the player has gone bankrupt. */
export function closeDay(shop: ShopDraft): boolean {
  const { content, shopState } = shop;
  noticePrices(shop);
  premisesEvening(shop);
  if (dayOfWeek(shopState.day) === 0) awardOrders(shop);
  const clean = undeterred(shop, home(shop));
  const books = shopState.markets.map((market) =>
    trade(shop, market).map((till) => closeBooks(shop, market, till)),
  );
  const [homeBooks = []] = books;
  // The judging is told after the day's report, but its prize is part of it.
  const judging: ShopEvent[] = [];
  scoreContest({ ...shop, log: judging }, homeBooks);
  for (const own of homeBooks.slice(0, 1)) bookLateCash(own);
  const report = writeReport(shop, books);
  for (const own of homeBooks.slice(0, 1)) explainDay(shop, report, factorsOf(shop, own, report, clean));
  const today: Record<Series, number> = {
    ...report,
    cash: shopState.cash,
    share: report.shares[PLAYER] ?? 0,
  };
  shopState.history = tableOf(SERIES, (series) =>
    withLatest(shopState.history[series], today[series], content.shopRules.year.days),
  );
  shopState.report = report;
  shopState.lately = withDay(shopState, report);
  shop.log.push({ type: "dayClosed", report });

  for (const event of judging) shop.log.push(event);
  if (weekdayOf(shopState.day) === "sun") shop.log.push({ type: "weekClosed", summary: weekSummary(shop) });
  judgeSeason(shop);
  sleepOnIt(shop, report);
  for (const market of shopState.markets) settleRivals(shop, market);
  return goesBankrupt(shop, shopState);
}
