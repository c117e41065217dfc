import { findEntry } from "../../entries.js";
import { type Refusal, refuse } from "../../game.js";
import type { District } from "../content.js";
import { openMarket, usualDemand } from "../market/rivals.js";
import { home, type Market, ownStore, PLAYER, type Shop, type ShopDraft } from "../state.js";
import { onMenu, putOnMenu, withdrawRefusal } from "./products.js";
import { changeAwareness, newStore } from "./store.js";

export function branches({ shopState }: Shop): Market[] {
  return shopState.markets.slice(1);
}

export function branchIn(shop: Shop, district: string): Market | undefined {
  return branches(shop).find((market) => market.district === district);
}

export function unmanaged(shop: Shop): Market[] {
  return branches(shop).filter((market) => !ownStore(market).keeper);
}

export function freeDistricts({ content, shopState }: Shop): District[] {
  return content.districts.filter(({ id }) => !shopState.markets.some(({ district }) => district === id));
}

export function branchRefusal(shop: Shop, district: string | undefined): Refusal | undefined {
  return freeDistricts(shop).some(({ id }) => id === district) ? undefined : refuse("no-such-district");
}

/** It sells what the first shop sells, and stays shut until an event brings a manager. */
export function openBranch(shop: ShopDraft, district: string): void {
  const store = newStore(PLAYER, [], usualDemand(shop, district));
  for (const { recipe, mastery } of home(shop).products) putOnMenu(shop, store, recipe, mastery);
  changeAwareness(store, shop.content.shopRules.rivals.newcomerAwareness);
  shop.shopState.markets.push(openMarket(shop, district, store));
  shop.log.push({ type: "branchOpened", district });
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

export function setBranchMenu(shop: ShopDraft, district: string, recipe: string, sell: boolean): void {
  const store = ownStore(branchIn(shop, district) as Market);
  if (sell) putOnMenu(shop, store, recipe, onMenu(home(shop), recipe)?.mastery ?? 0);
  else store.products = store.products.filter((product) => product.recipe !== recipe);
}

/** Won that closing gives back: half the deposit. */
export function refundFor({ content }: Shop, district: string): number {
  return Math.floor((findEntry(content.districts, district)?.deposit ?? 0) / 2);
}

export function closeBranch(shop: ShopDraft, district: string): void {
  shop.shopState.cash += refundFor(shop, district);
  shop.shopState.markets = shop.shopState.markets.filter((market) => market.district !== district);
}
