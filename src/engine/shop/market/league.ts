// The standings that decide the year, and why it was lost.
import { sum, withLatest } from "../../numbers.js";
import { tableOf } from "../../records.js";
import { dayOfYear, hasArrived, isJudged, seasonOf, yearOf } from "../calendar.js";
import { home, homeMarket, ownStore, PLAYER, type Shop, type ShopDraft, type Store } from "../state.js";
import { isOpen } from "../store/store.js";
import { GAP_CAUSES, type GapCause, SEASONS } from "../vocabulary.js";
import { NO_TALLY, TALLY, type Tally } from "../week/state.js";

/** A rival's outlets, or the player's own and the branches that are open. */
export function outletsOf(shop: Shop, store: Store): number {
  if (store !== home(shop)) return store.outlets?.length ?? 0;
  const { markets, sites } = shop.shopState;
  return (
    sites.held.length + markets.filter((market, index) => index > 0 && isOpen(shop, ownStore(market))).length
  );
}

/** What its outlets add to a shop's takings, as a part of its counter's. */
export function outletPart(shop: Shop, store: Store): number {
  return (outletsOf(shop, store) * shop.content.shopRules.backing.outletCounts) / 100;
}

/** The day of the year from which the standings count: the first that is judged, or until then the season's first. */
export function countedFrom(shop: Shop): number {
  const { days, judgedDays } = yearOf(shop);
  return isJudged(shop)
    ? Math.max(1, days - judgedDays + 1)
    : shop.content.shopRules.year.seasons[seasonOf(shop)];
}

export function countTakings(shop: Shop, store: Store, day: Omit<Tally, "outlets">): void {
  const today: Tally = { ...day, outlets: Math.round(day.counter * outletPart(shop, store)) };
  const { tally } = store;
  store.tally = tableOf(TALLY, (part) => tally[part] + today[part]);
  store.revenue = withLatest(
    store.revenue,
    today.counter + today.orders + today.outlets,
    yearOf(shop).judgedDays,
  );
}

export function restartTallies(shop: Shop): void {
  if (dayOfYear(shop) === countedFrom(shop))
    for (const store of homeMarket(shop).stores) store.tally = NO_TALLY;
}

/** Highest first. A tie goes against the player. */
function ranked<Row extends { revenue: number }>(rows: Row[]): Row[] {
  return rows.reverse().sort((a, b) => b.revenue - a.revenue);
}

/** Takings in the home district over as many of the last days as the year is judged by. */
export function league(shop: Shop): { owner: string; revenue: number }[] {
  return ranked(
    homeMarket(shop).stores.map(({ owner, revenue }) => ({ owner, revenue: sum(revenue, (day) => day) })),
  );
}

export interface TableRow {
  owner: string;
  /** Won: the sum of the three parts that follow. */
  revenue: number;
  counter: number;
  orders: number;
  outlets: number;
}

/** The standings since `countedFrom`. Unless `isJudged`, they are only a guide to form. */
export function yearTable(shop: Shop): { from: number; isJudged: boolean; rows: TableRow[] } {
  const { day, report } = shop.shopState;
  const from = countedFrom(shop);
  const closed = dayOfYear(shop) - from + Number(report?.day === day);
  const rows = homeMarket(shop).stores.map(
    ({ owner, revenue: daily, tally: { counter, orders, outlets } }) => {
      // A save from before tallies has daily takings for days that its tally lacks.
      const revenue = Math.max(
        counter + orders + outlets,
        sum(daily.slice(Math.max(0, daily.length - closed)), (won) => won),
      );
      return { owner, revenue, counter: revenue - orders - outlets, orders, outlets };
    },
  );
  return { from, isJudged: isJudged(shop), rows: ranked(rows) };
}

/** The day of the year on which leading this season wins a place on the wall. The judged days are for the year instead. */
export function seasonJudgedOn(shop: Shop): number | undefined {
  const next = SEASONS[SEASONS.indexOf(seasonOf(shop)) + 1];
  const last = next && shop.content.shopRules.year.seasons[next] - 1;
  return last && last < yearOf(shop).days && !isJudged(shop) ? last : undefined;
}

/** As `seasonJudgedOn`, once the player has met the traditions that the place is for. */
export function seasonPrizeOn(shop: Shop): number | undefined {
  return hasArrived(shop, "traditions") ? seasonJudgedOn(shop) : undefined;
}

/** For the close of a day. */
export function judgeSeason(shop: ShopDraft): void {
  if (dayOfYear(shop) !== seasonJudgedOn(shop)) return;
  const [first, second] = yearTable(shop).rows;
  if (!first) return;
  if (first.owner === PLAYER) shop.shopState.seasonsLed++;
  const lead = first.revenue - (second?.revenue ?? 0);
  shop.log.push({ type: "seasonEnded", season: seasonOf(shop), leader: first.owner, lead });
}

export interface Gap {
  rival: string;
  /** Won by which the best rival leads. Below 0 where the player does. */
  won: number;
  /** They sum to it, the largest first. One below 0 is in the player's favour. */
  causes: { cause: GapCause; won: number }[];
}

export function gapToRival(shop: Shop): Gap | undefined {
  const { rows } = yearTable(shop);
  const [own, other] = [true, false].map((isOwn) => rows.find(({ owner }) => (owner === PLAYER) === isOwn));
  const theirs = homeMarket(shop).stores.find(({ owner }) => owner === other?.owner)?.tally;
  if (!own || !other || !theirs) return undefined;
  const ours = home(shop).tally;
  const theirPrice = theirs.sold === 0 ? 0 : theirs.counter / theirs.sold;
  const ourPrice = ours.sold === 0 ? theirPrice : ours.counter / ours.sold;
  const lostTo = (reason: "kitchen" | "stock" | "shut"): number =>
    Math.round((ours[reason] - theirs[reason]) * ourPrice);
  const named = {
    outlets: other.outlets - own.outlets,
    orders: other.orders - own.orders,
    kitchen: lostTo("kitchen"),
    stock: lostTo("stock"),
    shut: lostTo("shut"),
    price: Math.round((theirPrice - ourPrice) * theirs.sold),
  };
  const won = other.revenue - own.revenue;
  // What is left is how many more wanted to buy from the rival.
  const parts = { ...named, customers: won - sum(Object.values(named), (part) => part) };
  const causes = GAP_CAUSES.map((cause) => ({ cause, won: parts[cause] })).filter((part) => part.won !== 0);
  return { rival: other.owner, won, causes: causes.sort((a, b) => b.won - a.won) };
}
