import { findEntry } from "../entries.js";
import { type Refusal, refuse } from "../game.js";
import type { Span } from "../numbers.js";
import { pick, randomInt } from "../random.js";
import { each } from "../records.js";
import type { District } from "./content.js";
import { drawName } from "./customers.js";
import { onMenu, putOnMenu, withdrawRefusal } from "./products.js";
import { openMarket, usualCustom } from "./rivals.js";
import { type Draft, home, type Market, ownStore, PLAYER, type Shop } from "./state.js";
import { changeAwareness, newStore } from "./store.js";
import { STATS } from "./words.js";

export interface ManagerOffer {
  /** Each stat is drawn from this. */
  stats: Span;
  /** Won a month. */
  wage: number;
  strategy?: string | undefined;
}

export function branches({ state }: Shop): Market[] {
  return state.markets.slice(1);
}

export function branchIn(shop: Shop, district: string): Market | undefined {
  return branches(shop).find((market) => market.district === district);
}

export function unmanaged(shop: Shop): Market[] {
  return branches(shop).filter((market) => !ownStore(market).keeper);
}

export function freeDistricts({ content, state }: Shop): District[] {
  return content.districts.filter(({ id }) => !state.markets.some(({ district }) => district === id));
}

export function branchRefusal(shop: Shop, district: string | undefined): Refusal | undefined {
  return freeDistricts(shop).some(({ id }) => id === district) ? undefined : refuse("no-such-district");
}

/** It sells what the first shop sells, and stays shut until an event brings a manager. */
export function openBranch(shop: Draft, district: string): void {
  const store = newStore(PLAYER, [], usualCustom(shop, district));
  for (const { recipe, mastery } of home(shop).products) putOnMenu(shop, store, recipe, mastery);
  changeAwareness(store, shop.content.shopRules.rivals.newcomerAwareness);
  shop.state.markets.push(openMarket(shop, district, store));
  shop.log.push({ type: "branchOpened", district });
}

export function hireManager(shop: Draft, { stats, wage, strategy }: ManagerOffer): void {
  const [market] = unmanaged(shop);
  const stream = shop.state.streams.people;
  const style = strategy ?? pick(stream, shop.content.strategies)?.id;
  if (!market || style === undefined) return;
  const store = ownStore(market);
  store.keeper = {
    strategy: style,
    stats: each(STATS, () => randomInt(stream, stats.min, stats.max)),
    grudges: [],
  };
  store.manager = { name: drawName(shop, []), wage };
  shop.log.push({ type: "managerHired", district: market.district, name: store.manager.name });
}

export function branchMenuRefusal(
  shop: Shop,
  district: string,
  recipe: string,
  sell: boolean,
): Refusal | undefined {
  const market = branchIn(shop, district);
  if (!market) return refuse("no-such-branch");
  if (!sell) return withdrawRefusal(ownStore(market), recipe);
  if (onMenu(ownStore(market), recipe)) return refuse("already-on-menu");
  return onMenu(home(shop), recipe) ? undefined : refuse("not-on-menu");
}

export function setBranchMenu(shop: Draft, district: string, recipe: string, sell: boolean): void {
  const store = ownStore(branchIn(shop, district) as Market);
  if (sell) putOnMenu(shop, store, recipe, onMenu(home(shop), recipe)?.mastery ?? 0);
  else store.products = store.products.filter((product) => product.recipe !== recipe);
}

/** Won that closing gives back: half the deposit. */
export function refundFor({ content }: Shop, district: string): number {
  return Math.floor((findEntry(content.districts, district)?.deposit ?? 0) / 2);
}

export function closeBranch(shop: Draft, district: string): void {
  shop.state.cash += refundFor(shop, district);
  shop.state.markets = shop.state.markets.filter((market) => market.district !== district);
}
