// Buying and selling fittings, and building extensions.
import { entry, findEntry } from "../../entries.js";
import { type Refusal, refuse } from "../../game.js";
import { sum } from "../../numbers.js";
import { home, type Shop, type ShopDraft } from "../state.js";
import type { Extension, Fitting } from "./content.js";
import { clash, fitted, fittedIn, placesIn } from "./places.js";

const PRICE_STEP = 100_000;

export function resaleOf({ content }: Shop, { price }: Fitting): number {
  return Math.floor((price * content.premisesRules.dealer.resale) / 100);
}

/** What lasts is no part of the day's profit. A sale is a payment below 0. */
export function payForPurchase(shop: ShopDraft, won: number): void {
  const { ledger } = home(shop);
  shop.shopState.cash -= won;
  ledger.purchases = (ledger.purchases ?? 0) + won;
}

export function cashRefusal({ shopState }: Shop, won: number): Refusal | undefined {
  return won > Math.max(0, shopState.cash) ? refuse("no-cash", { neededWon: won }) : undefined;
}

/** What would be sold to make way for it: all that it clashes with, and the one chosen. */
export function displacedBy(shop: Shop, fitting: Fitting, replace?: string): Fitting[] {
  return fitted(shop).filter((other) => other.id === replace || clash(other, fitting));
}

export function fitsAfter(shop: Shop, fitting: Fitting, leaving: readonly Fitting[]): boolean {
  const staying = fittedIn(shop, fitting.room).filter((other) => !leaving.includes(other));
  return fitting.lease || staying.length < placesIn(shop, fitting.room);
}

/** Won, after what the displaced fetch. */
export function netPrice(shop: Shop, fitting: Fitting, replace?: string): number {
  return fitting.price - sum(displacedBy(shop, fitting, replace), (other) => resaleOf(shop, other));
}

export function sellRefusal(shop: Shop, id: string): Refusal | undefined {
  const fitting = fitted(shop).find((each) => each.id === id);
  if (!fitting) return refuse("not-fitted");
  return fitting.lease ? refuse("leased") : undefined;
}

export function buyRefusal(shop: Shop, id: string, replace?: string): Refusal | undefined {
  if (!shop.shopState.premises.offers.includes(id)) return refuse("not-on-offer");
  const fitting = entry(shop.content.fittings, id);
  const unsellable = replace === undefined ? undefined : sellRefusal(shop, replace);
  if (unsellable) return unsellable;
  if (!fitsAfter(shop, fitting, displacedBy(shop, fitting, replace))) return refuse("no-place");
  return cashRefusal(shop, netPrice(shop, fitting, replace));
}

export function sellFitting(shop: ShopDraft, id: string): void {
  const { premises } = shop.shopState;
  premises.fittings = premises.fittings.filter((each) => each !== id);
  payForPurchase(shop, -resaleOf(shop, entry(shop.content.fittings, id)));
  shop.log.push({ type: "fittingSold", fitting: id });
}

function install({ shopState: { premises }, log }: ShopDraft, id: string): void {
  premises.fittings = [...premises.fittings, id];
  premises.offers = premises.offers.filter((each) => each !== id);
  if (premises.held === id) delete premises.held;
  log.push({ type: "fitted", fitting: id });
}

export function buyFitting(shop: ShopDraft, id: string, replace?: string): void {
  const fitting = entry(shop.content.fittings, id);
  for (const other of displacedBy(shop, fitting, replace)) sellFitting(shop, other.id);
  payForPurchase(shop, fitting.price);
  install(shop, id);
}

/** A gift that has no place, clashes or is fitted already is sold at once. A lease is never held twice. */
export function giveFitting(shop: ShopDraft, id: string): void {
  const fitting = entry(shop.content.fittings, id);
  const isNew = !shop.shopState.premises.fittings.includes(id);
  if (isNew && fitsAfter(shop, fitting, []) && displacedBy(shop, fitting).length === 0) install(shop, id);
  else if (!fitting.lease) {
    payForPurchase(shop, -resaleOf(shop, fitting));
    shop.log.push({ type: "fittingSold", fitting: id });
  }
}

export function extensionPrice({ shopState }: Shop, { id, price, dearer }: Extension): number {
  let won = price;
  for (let built = shopState.premises.extensions[id] ?? 0; built > 0; built--)
    won = (won * (100 + dearer)) / 100;
  return Math.round(won / PRICE_STEP) * PRICE_STEP;
}

export function extendRefusal(shop: Shop, id: string): Refusal | undefined {
  const extension = findEntry(shop.content.extensions, id);
  return extension ? cashRefusal(shop, extensionPrice(shop, extension)) : refuse("no-such-extension");
}

export function extend(shop: ShopDraft, id: string): void {
  const { premises } = shop.shopState;
  payForPurchase(shop, extensionPrice(shop, entry(shop.content.extensions, id)));
  premises.extensions = { ...premises.extensions, [id]: (premises.extensions[id] ?? 0) + 1 };
  shop.log.push({ type: "extended", extension: id });
}
