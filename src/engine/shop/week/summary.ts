// What moved a week's profit, in won, set against an ordinary week with no orders.

import { best, sum } from "../../numbers.js";
import { tableOf } from "../../records.js";
import { dayOfWeek } from "../calendar.js";
import { numericVisitors } from "../market/customers.js";
import { gapToRival } from "../market/league.js";
import { AVERAGE_ROLL } from "../market/outlook.js";
import type { Report, WeekSummary } from "../report.js";
import { homeMarket, PLAYER, type Shop, type ShopDraft } from "../state.js";
import type { Books } from "../store/books.js";
import { FACTORS, type Factor, WEEKDAYS } from "../vocabulary.js";
import { appetiteIn } from "./board.js";
import type { WeekBooks } from "./state.js";

const MOVERS = 3;

/** For after the day's trade. `clean` is what `undeterred` gave before it. */
export function factorsOf(shop: Shop, books: Books, report: Report, clean: number): Record<Factor, number> {
  const { till, sold, costs, deliveries, chickens } = books;
  const { store, dishes, menu, share, footfall, turnedAway } = till;
  const market = homeMarket(shop);
  const usualCost = shop.content.shopRules.stock.price;
  const margin = sum(
    dishes,
    ({ bought, product, recipe }) => bought * (product.price - recipe.extras - usualCost),
  );
  const perSale = margin / (sum(dishes, ({ bought }) => bought) || 1);
  const sound = { ...store, hygiene: 100, fryer: 100 };
  const heads = sum(appetiteIn(shop, market).crowds, (turnout) => turnout.heads);
  // Each cause is measured with those before it already counted, so that they add up.
  let won =
    numericVisitors(shop, market, sound, share, AVERAGE_ROLL) *
    margin *
    (heads === 0 ? 0 : (menu.traffic - menu.specialTraffic) / heads);
  const times = (by: number): number => {
    const before = won;
    won *= by;
    return won - before;
  };
  const crowds = times(heads);
  const special = times(
    menu.specialTraffic === 0 ? 1 : menu.traffic / (menu.traffic - menu.specialTraffic || 1),
  );
  const dirt = times(clean);
  const rolled = times((50 + footfall) / (50 + AVERAGE_ROLL));
  // A shut door is one cause, whatever kind of day it would have been.
  const open = Number(till.open);
  const ordinary = won - crowds - special - dirt - rolled;
  const factors: Record<Factor, number> = {
    crowds: crowds * open,
    special: special * open,
    dirt: dirt * open,
    luck: till.isFootfallFromDie ? 0 : rolled * open,
    dice: till.isFootfallFromDie ? rolled : 0,
    kitchen: -turnedAway.kitchen * perSale,
    stock: -turnedAway.stock * perSale,
    shut: till.open ? 0 : -ordinary,
    orders: deliveries.revenue - deliveries.goods,
    missed: -deliveries.fines,
    chicken: sold * usualCost - chickens,
    work: -costs.work - (costs.fees - deliveries.fines),
    waste: -costs.waste,
    events: report.other,
    branches: sum(report.branches, ({ profit }) => profit),
  };
  return tableOf(FACTORS, (factor) => Math.round(factors[factor]) + 0);
}

/** Adds the day's factors to the week's, and notes the cause of a loss in its report. */
export function explainDay(
  { shopState: { week } }: ShopDraft,
  report: Report,
  today: Record<Factor, number>,
): void {
  const worst = best(FACTORS, (factor) => -today[factor]);
  if (report.profit < 0 && worst && today[worst] < 0) report.worst = { factor: worst, won: today[worst] };
  const { profit, revenue, factors } = week.books;
  week.books = {
    profit: profit + report.profit,
    revenue: revenue + report.revenue,
    factors: tableOf(FACTORS, (factor) => factors[factor] + today[factor]),
  };
}

/** The week so far. */
export function weekSummary(shop: Shop): WeekSummary {
  const { day, week, lastWeek } = shop.shopState;
  const gap = gapToRival(shop);
  const takings = (owner: string): number =>
    sum(
      homeMarket(shop)
        .stores.find((store) => store.owner === owner)
        ?.revenue.slice(-WEEKDAYS.length) ?? [],
      (won) => won,
    );
  const { profit, revenue, factors } = week.books;
  // What no factor explains is what an ordinary day has come to: the shop's name, prices, fittings and costs.
  const usual = (books: WeekBooks): number => books.profit - sum(FACTORS, (factor) => books.factors[factor]);
  const movers = [
    ...FACTORS.map((factor) => ({ factor, won: factors[factor] - (lastWeek?.factors[factor] ?? 0) })),
    { factor: "usual" as const, won: lastWeek ? usual(week.books) - usual(lastWeek) : 0 },
  ]
    .filter(({ won }) => won !== 0)
    .sort((a, b) => Math.abs(b.won) - Math.abs(a.won));
  return {
    first: day - dayOfWeek(day),
    profit,
    revenue,
    before: lastWeek?.profit ?? null,
    movers: movers.slice(0, MOVERS),
    bets: { special: factors.special, orders: factors.orders + factors.missed, dice: factors.dice },
    ...(gap && { race: { gap, gained: takings(PLAYER) - takings(gap.rival) } }),
  };
}
