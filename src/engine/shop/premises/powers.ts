// Turns fittings, extensions, people, sites, traditions, openings and the district into the day's modifiers.
import { entry, findEntry } from "../../entries.js";
import { holds } from "../../terms.js";
import { SHOP_CONDITIONS } from "../conditions.js";
import { regularsOf } from "../market/customers.js";
import { homeMarket, type Market, ownStore, PLAYER, type Shop } from "../state.js";
import { MODIFIABLE, type Modifiable } from "../vocabulary.js";
import type { Power } from "./content.js";
import { friendsOf } from "./familiars.js";
import { levelOf } from "./people.js";
import { fitted } from "./places.js";
import type { Life } from "./state.js";
import type { Count } from "./vocabulary.js";

/** The `from` of the modifiers that powers give. */
const FROM_POWERS = "premises";

/** What has a power: a fitting of some style, or a person. */
export interface Bearer {
  /** The id of the fitting. */
  id?: string;
  style?: string | undefined;
  life?: Life | undefined;
}

const COUNTERS: Record<Count, (shop: Shop, market: Market, bearer: Bearer) => number> = {
  kin: (shop, _market, { id, style }) =>
    fitted(shop).filter((other) => other.style === style && other.id !== id).length,
  staff: (_shop, market) => ownStore(market).staff.length,
  recruits: ({ shopState }) => shopState.premises.recruits,
  regulars: ({ content }, market) =>
    Math.floor(regularsOf(market, ownStore(market)).length / content.premisesRules.regularsEach),
  friends: (shop) => friendsOf(shop).length,
  products: (_shop, market) => ownStore(market).products.length,
  dice: ({ shopState }) => shopState.week.dice.filter(({ spent, use }) => !spent && !use).length,
  orders: ({ shopState }) => shopState.week.orders.filter(({ takenBy }) => takenBy === PLAYER).length,
  wins: ({ shopState }) => shopState.contestResults.filter(({ winner }) => winner === PLAYER).length,
  level: (shop, _market, { life }) => levelOf(shop, life),
};

/** How many times a power applies today. A manager, who has no post, is at all of them. */
export function timesOf(shop: Shop, market: Market, power: Power, bearer: Bearer): number {
  const { when, at, per, perPost, most = Number.POSITIVE_INFINITY } = power;
  if (at !== undefined && (bearer.life?.post ?? at) !== at) return 0;
  if (when && !holds(SHOP_CONDITIONS, shop, when)) return 0;
  if (perPost !== undefined)
    return Math.min(most, ownStore(market).staff.filter(({ life }) => life?.post === perPost).length);
  return per ? Math.min(most, COUNTERS[per](shop, market, bearer)) : 1;
}

/** Calls `apply` for each power that is at work today in the player's shop in this market. */
export function eachPower(shop: Shop, market: Market, apply: (power: Power, times: number) => void): void {
  const { content, shopState } = shop;
  const store = ownStore(market);
  const visit = (powers: readonly Power[] = [], bearer: Bearer = {}, copies = 1): void => {
    for (const power of powers) {
      const times = timesOf(shop, market, power, bearer) * copies;
      if (times > 0) apply(power, times);
    }
  };
  for (const { life } of store.manager ? [store.manager] : store.staff) {
    if (!life) continue;
    for (const trait of life.traits) visit(entry(content.staffTraits, trait).powers, { life });
    if (life.post !== undefined) visit(entry(content.staffPosts, life.post).powers, { life });
  }
  if (market !== homeMarket(shop)) return;
  visit(entry(content.districts, market.district).powers);
  for (const id of shopState.sites.held) visit(entry(content.sites, id).powers);
  for (const id of shopState.traditions.held) visit(entry(content.traditions, id).powers);
  for (const id of shopState.week.taken) visit(entry(content.openings, id).powers);
  for (const fitting of fitted(shop)) visit(fitting.powers, fitting);
  for (const { id, powers } of content.extensions) visit(powers, {}, shopState.premises.extensions[id] ?? 0);
  for (const { friendship = "" } of friendsOf(shop))
    visit(findEntry(content.friendships, friendship)?.powers);
}

function addTo(
  totals: Record<string, number>,
  amounts: Partial<Record<string, number>>,
  times: number,
): void {
  for (const key in amounts) totals[key] = (totals[key] ?? 0) + (amounts[key] ?? 0) * times;
}

/** Works them all out again. Like other standing modifiers they run to tomorrow, so that they hold in the morning. */
export function refreshPowers(shop: Shop): void {
  for (const market of shop.shopState.markets) {
    const store = ownStore(market);
    const totals: Partial<Record<Modifiable, number>> = {};
    const appeal = { crowds: {}, traits: {} };
    eachPower(shop, market, ({ modifiers, crowds, traits }, times) => {
      addTo(totals, modifiers, times);
      addTo(appeal.crowds, crowds, times);
      addTo(appeal.traits, traits, times);
    });
    store.modifiers = store.modifiers.filter(({ from }) => from !== FROM_POWERS);
    for (const what of MODIFIABLE) {
      const by = totals[what];
      if (by) store.modifiers.push({ what, by, until: shop.shopState.day + 1, from: FROM_POWERS });
    }
    store.appeal = appeal;
  }
}
