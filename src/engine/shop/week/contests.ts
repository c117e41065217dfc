import { sum } from "../../numbers.js";
import { pick } from "../../random.js";
import { applyEffects } from "../../terms.js";
import { dayOfWeek, dayOfYear, seasonOf } from "../calendar.js";
import { SHOP_EFFECTS } from "../effects.js";
import { outletPart } from "../market/league.js";
import { home, homeMarket, PLAYER, rivalsIn, type Shop, type ShopDraft, type Store } from "../state.js";
import type { Books } from "../store/books.js";
import { traitsOf } from "../store/menu.js";
import { type ContestMeasure, SEASONS, WEEKDAYS } from "../vocabulary.js";
import { runningContest, usualCravings } from "./board.js";
import type { Contest } from "./content.js";
import { feature } from "./special.js";

/** Servings of a dish that make it count towards `variety`. */
const A_FEW = 5;
/** Won that make a point of `revenue`. */
const WON_A_POINT = 10_000;

const servings = ({ till }: Books, counts: (dish: Books["till"]["dishes"][number]) => boolean): number =>
  sum([...till.sales], ([dish, sold]) => (counts(dish) ? sold : 0));

/** Points for one day. */
const MEASURES: Record<ContestMeasure, (books: Books, contest: Contest, shop: Shop) => number> = {
  sold(books, { crowd, trait }, shop) {
    if (crowd !== undefined) return books.till.crowds[crowd] ?? 0;
    return servings(
      books,
      ({ recipe }) =>
        trait === undefined || traitsOf(shop, recipe.id, books.till.store.owner).includes(trait),
    );
  },
  revenue: ({ revenue }) => revenue / WON_A_POINT,
  boxes: ({ till }) => sum(till.batches, ({ boxes }) => boxes),
  bargains: (books) => servings(books, ({ product, fair }) => product.price <= fair * 0.9),
  quality: ({ till }) => (till.open ? Math.max(...till.dishes.map(({ quality }) => quality)) : 0),
  upkeep: ({ till: { store } }) => (store.hygiene + store.fryer) / 2,
  served: ({ sold, till }) =>
    (100 * sold) / Math.max(1, sold + sum(Object.values(till.turnedAway), (lost) => lost)),
  variety: ({ till }) => [...till.sales.values()].filter((sold) => sold >= A_FEW).length,
  regulars: ({ till: { regulars } }) => regulars.came.length + regulars.won.length * 3,
};

/** Measures of volume, to which outlets and branches add as they do to the year's takings. */
const BY_VOLUME: readonly ContestMeasure[] = ["sold", "revenue", "bargains"];

/** The Monday of this season's last whole week. */
function contestMonday(shop: Shop): number {
  const { seasons, days } = shop.content.shopRules.year;
  const next = SEASONS[SEASONS.indexOf(seasonOf(shop)) + 1];
  const dayAfter = shop.shopState.day - dayOfYear(shop) + (next ? seasons[next] : days + 1);
  return dayAfter - dayOfWeek(dayAfter) - WEEKDAYS.length;
}

/** The traits that a dish wants in order to score. */
export function contestTraits(shop: Shop, { trait, crowd }: Contest): string[] {
  const judges = shop.content.crowds.find(({ id }) => id === crowd);
  return [...(trait === undefined ? [] : [trait]), ...(judges ? usualCravings(shop, judges) : [])];
}

/** For a Monday morning: announces the season's contest, or has the rivals enter a dish in it. */
export function prepareContest(shop: ShopDraft): void {
  const { content, shopState, log } = shop;
  const first = contestMonday(shop);
  if (!shopState.contest && first - shopState.day === content.weekRules.contests.notice * WEEKDAYS.length) {
    const recent = shopState.contestResults.slice(-SEASONS.length).map(({ id }) => id);
    const open = content.contests.filter(
      ({ id, seasons }) => !recent.includes(id) && (seasons?.includes(seasonOf(shop)) ?? true),
    );
    const drawn = pick(shopState.streams.prices, open);
    if (drawn) shopState.contest = { id: drawn.id, first, scores: {} };
    if (drawn) log.push({ type: "contestAnnounced", contest: drawn.id, first });
  }
  const contest = runningContest(shop);
  if (!contest) return;
  const wanted = contestTraits(shop, contest);
  const entries = content.recipes.filter(
    ({ secret, traits }) => !secret && traits.some((trait) => wanted.includes(trait)),
  );
  for (const store of rivalsIn(homeMarket(shop))) {
    const recipe = pick(shopState.streams.rivals, entries);
    if (recipe) feature(shop, store, recipe.id, content.shopRules.start.mastery);
  }
}

/** Highest first. A tie goes against the player. */
export function contestTable(shop: Shop): { owner: string; score: number }[] {
  const scores = shop.shopState.contest?.scores ?? {};
  return homeMarket(shop)
    .stores.map(({ owner }) => ({ owner, score: Math.round(scores[owner] ?? 0) }))
    .reverse()
    .sort((a, b) => b.score - a.score);
}

/** Scores a day of the home district's trade, and on Sunday names the winner. */
export function scoreContest(shop: ShopDraft, allBooks: readonly Books[]): void {
  const { shopState, log } = shop;
  const contest = runningContest(shop);
  const scores = shopState.contest?.scores;
  if (!contest || !scores) return;
  for (const books of allBooks) {
    const { store } = books.till;
    const spread = BY_VOLUME.includes(contest.measure) ? 1 + outletPart(shop, store) : 1;
    scores[store.owner] =
      (scores[store.owner] ?? 0) + MEASURES[contest.measure](books, contest, shop) * spread;
  }
  if (dayOfWeek(shopState.day) < WEEKDAYS.length - 1) return;
  const table = contestTable(shop);
  const winner = table[0]?.owner ?? PLAYER;
  log.push({
    type: "contestEnded",
    contest: contest.id,
    winner,
    scores: Object.fromEntries(table.map(({ owner, score }) => [owner, score])),
  });
  shopState.contestResults = [
    ...shopState.contestResults,
    {
      id: contest.id,
      day: shopState.day,
      winner,
      place: table.findIndex(({ owner }) => owner === PLAYER) + 1,
    },
  ];
  delete shopState.contest;

  if (winner === PLAYER) applyEffects(SHOP_EFFECTS, { ...shop, store: home(shop), cast: {} }, contest.prize);
}

/** The contests that a shop has won this year. */
export function plaquesOf(shop: Shop, { owner }: Store): number {
  const newYear = shop.shopState.day - dayOfYear(shop);
  return shop.shopState.contestResults.filter(({ winner, day }) => winner === owner && day > newYear).length;
}
