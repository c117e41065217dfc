import { entry } from "../entries.js";
import { inRange, type Range, sum } from "../numbers.js";
import { entriesOf } from "../records.js";
import { inRanges, type Terms } from "../terms.js";
import { dayOfYear, seasonOf, weekdayOf } from "./calendar.js";
import type { Cast } from "./cast.js";
import { regularsOf, sameName } from "./market/customers.js";
import { gapToRival, league } from "./market/league.js";
import { happinessOf } from "./owner/owner.js";
import { friendsOf } from "./premises/familiars.js";
import { fitted, styleOf } from "./premises/places.js";
import { home, homeMarket, type PartTimer, PLAYER, rivalsIn, type Shop } from "./state.js";
import { branches, unmanaged } from "./store/branches.js";
import { knows, onMenu, undiscovered } from "./store/products.js";
import { oldestAge, stockOf } from "./store/stock.js";
import type { Category, GapCause, Modifiable, Perk, Season, Stat, Weekday } from "./vocabulary.js";
import { boardDay, occasionsOn } from "./week/board.js";
import type { Occasion } from "./week/content.js";

/** The numbers that a condition can put a range on. */
export const MEASURES = {
  day: ({ shopState }) => shopState.day,
  dayOfYear,
  cash: ({ shopState }) => shopState.cash,
  brokeDays: ({ shopState }) => shopState.brokeDays,
  fatigue: ({ shopState }) => shopState.fatigue,
  happiness: ({ shopState }) => happinessOf(shopState.mood),
  stock: (shop) => stockOf(home(shop)),
  stockAge: (shop) => oldestAge(shop, home(shop)),
  hygiene: (shop) => home(shop).hygiene,
  fryer: (shop) => home(shop).fryer,
  staff: (shop) => home(shop).staff.length,
  regulars: (shop) => regularsOf(homeMarket(shop), home(shop)).length,
  products: (shop) => home(shop).products.length,
  undiscovered: (shop) => undiscovered(shop).length,
  sold: ({ shopState }) => shopState.report?.sold ?? 0,
  share: ({ shopState }) => shopState.report?.shares[PLAYER] ?? 0,
  rank: (shop) => league(shop).findIndex(({ owner }) => owner === PLAYER) + 1,
  rivals: (shop) => rivalsIn(homeMarket(shop)).length,
  branches: (shop) => branches(shop).length,
  unmanaged: (shop) => unmanaged(shop).length,
  yearProfit: (shop) => sum(shop.shopState.history.profit.slice(-dayOfYear(shop)), (won) => won),
  contestsWon: ({ shopState }) => shopState.contestResults.filter(({ winner }) => winner === PLAYER).length,
  fittings: ({ shopState }) => shopState.premises.fittings.length,
  friends: (shop) => friendsOf(shop).length,
} satisfies Record<string, (shop: Shop) => number>;

export type Measure = keyof typeof MEASURES;

export interface ShopConditions extends Record<Measure, Range> {
  /** Today's, on the board. */
  weather: string[];
  occasion: Occasion["kind"][];
  district: string[];
  fitting: string[];
  style: string[];
  /** The event's part-timer has one of these, or if it has none yet, someone on the staff does. */
  staffTrait: string[];
  season: Season[];
  weekday: Weekday[];
  character: string[];
  stat: Partial<Record<Stat, Range>>;
  research: Partial<Record<Perk, Range>>;
  sells: string[];
  sellsCategory: Category[];
  knows: string[];
  /** A timed modifier of this kind is running. */
  running: Modifiable[];
  /** The event is about a rival's recipe that the player lacks. */
  canCopy: boolean;
  /** The run is the one-season game. */
  short: boolean;
  /** The best rival is ahead, and this is the largest cause. */
  behindBy: GapCause[];
}

export function withTrait(shop: Shop, traits: readonly string[]): PartTimer[] {
  return home(shop).staff.filter(({ life }) => life?.traits.some((id) => traits.includes(id)));
}

export type ShopWithCast = Shop & { cast?: Cast };

function allInRange<Key extends string>(
  values: Record<Key, number>,
  ranges: Partial<Record<Key, Range>>,
): boolean {
  return entriesOf(ranges).every(([key, range]) => inRange(values[key], range));
}

/** A list holds if any one of its items does. */
export const SHOP_CONDITIONS: Terms<ShopWithCast, ShopConditions, boolean> = {
  ...inRanges(MEASURES),
  weather: (shop, ids) => ids.includes(boardDay(shop)?.weather ?? ""),
  occasion: (shop, kinds) => occasionsOn(shop).some(({ kind }) => kinds.includes(kind)),
  district: (shop, ids) => ids.includes(homeMarket(shop).district),
  fitting: ({ shopState }, ids) => ids.some((id) => shopState.premises.fittings.includes(id)),
  style: (shop, ids) => ids.includes(styleOf(shop.content, fitted(shop)) ?? ""),
  staffTrait: (shop, ids) =>
    withTrait(shop, ids).some(({ name }) => sameName(name, shop.cast?.staff ?? name)),
  season: (shop, seasons) => seasons.includes(seasonOf(shop)),
  weekday: ({ shopState }, weekdays) => weekdays.includes(weekdayOf(shopState.day)),
  character: ({ shopState }, ids) => ids.includes(shopState.character),
  stat: ({ shopState }, ranges) => allInRange(shopState.stats, ranges),
  research: ({ shopState }, ranges) => allInRange(shopState.levels, ranges),
  sells: (shop, ids) => ids.some((id) => onMenu(home(shop), id)),
  sellsCategory: (shop, categories) =>
    home(shop).products.some(({ recipe }) =>
      categories.includes(entry(shop.content.recipes, recipe).category),
    ),
  knows: (shop, ids) => ids.some((id) => knows(shop, id)),
  running: (shop, kinds) =>
    home(shop).modifiers.some(({ what, from }) => from === undefined && kinds.includes(what)),
  short: ({ shopState }, wanted) => shopState.short === wanted,
  behindBy(shop, causes) {
    const gap = gapToRival(shop);
    return gap !== undefined && gap.won > 0 && causes.some((cause) => cause === gap.causes[0]?.cause);
  },
  canCopy: (shop, wanted) => (shop.cast?.recipe !== undefined && !knows(shop, shop.cast.recipe)) === wanted,
};
