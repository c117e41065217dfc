import { entry } from "../../entries.js";
import { clamp, sum } from "../../numbers.js";
import type { ShopContent, Work } from "../content.js";
import { costFactor, keeperStat, knackOf } from "../owner/perks.js";
import type { Costs } from "../report.js";
import type { WearRules } from "../rules.js";
import { home, type Market, type Product, purseOf, type Shop, type Store } from "../state.js";
import { NO_TALLY } from "../week/state.js";
import { factor, modifier } from "./modifiers.js";
import { nextUp } from "./stock.js";

export function newStore(owner: string, products: Product[], averageDemand: number): Store {
  return {
    owner,
    products,
    stock: [],
    staff: [],
    hygiene: 100,
    fryer: 100,
    modifiers: [],
    ledger: { work: 0, waste: 0, other: 0 },
    creditUsed: false,
    readyOn: {},
    revenue: [],
    tally: NO_TALLY,
    averageDemand,
  };
}

/** Part-timers alone cannot run a shop: it takes the owner, or a manager. */
export function isOpen(shop: Shop, store: Store): boolean {
  if (modifier(store, "closed") > 0) return false;
  // The day of the faint was already under way. It is the next one that is lost.
  return store === home(shop) ? shop.shopState.day !== shop.shopState.outUntil : store.keeper !== undefined;
}

function wearLoss({ soundAbove, qualityLoss }: WearRules, condition: number): number {
  return Math.max(0, soundAbove - condition) * qualityLoss;
}

/** What a mastery comes to in this kitchen today. */
export function qualityIn(shop: Shop, store: Store): (mastery: number) => number {
  const { hygiene, fryer } = shop.content.shopRules;
  const cook = keeperStat(shop, store, "cook");
  const chicken = nextUp(shop, store).quality;
  const care = modifier(store, "quality");
  const wear = wearLoss(hygiene, store.hygiene) + wearLoss(fryer, store.fryer);
  return (mastery) => clamp((cook + mastery + chicken) / 3 + care - wear, 0, 100);
}

export function qualityOf(shop: Shop, store: Store, mastery: number): number {
  return qualityIn(shop, store)(mastery);
}

export function fairPrice({ content }: Shop, recipe: string, quality: number): number {
  const { fairAtZero, fairPerQuality } = content.shopRules.price;
  return (entry(content.recipes, recipe).price * (fairAtZero + fairPerQuality * quality)) / 100;
}

/** The nearest price that a menu can show. */
export function menuPrice({ content }: Shop, price: number): number {
  const { step, max } = content.shopRules.price;
  return clamp(Math.round(price / step) * step, 0, max);
}

/** What the kitchen can fry today, in plain fried chickens. */
export function kitchenOf(shop: Shop, store: Store): number {
  const { kitchen, fryer } = shop.content.shopRules;
  const hands = kitchen.base + store.staff.length * kitchen.perStaff + modifier(store, "kitchen");
  const menu = (store.products.length - 1) * kitchen.perExtraProduct;
  const working =
    kitchen.worstFryer + (100 - kitchen.worstFryer) * Math.min(1, store.fryer / fryer.soundAbove);
  return Math.max(
    0,
    Math.floor(((hands - menu) * working * knackOf(shop, store, "tech", kitchen.perTech)) / 100),
  );
}

export function awarenessOf(store: Store): number {
  let total = 0;
  for (const { awareness } of store.products) total += awareness;
  return total;
}

/** Spread evenly over the menu. */
export function changeAwareness(store: Store, by: number): void {
  for (const product of store.products) {
    product.awareness = Math.max(0, product.awareness + by / store.products.length);
  }
}

/** Won a month, before modifiers. */
export function rentIn({ districts, shopRules }: ShopContent, district: string): number {
  return shopRules.money.rent * (entry(districts, district).rent / 100);
}

/** Won a day. Rent and wages are quoted by the month and paid by the day. */
export function fixedCosts(
  shop: Shop,
  market: Market,
  store: Store,
): Pick<Costs, "rent" | "upkeep" | "wages"> {
  const { dice, shopRules } = shop.content;
  const { upkeep, upkeepPerManagement, month } = shopRules.money;
  const thrift = 1 - ((keeperStat(shop, store, "management") - dice.averageStat) * upkeepPerManagement) / 100;

  return {
    rent: Math.round((rentIn(shop.content, market.district) * factor(store, "rent")) / month),
    upkeep: Math.round((upkeep * thrift * costFactor(shop, store)) / month),
    wages: Math.round((sum(store.staff, ({ wage }) => wage) + (store.manager?.wage ?? 0)) / month),
  };
}

export function wearOut({ content }: Shop, store: Store, sold: number): void {
  for (const part of ["hygiene", "fryer"] as const) {
    const { daily, perSale } = content.shopRules[part];
    store[part] = Math.max(0, store[part] - Math.round((daily + sold * perSale) * factor(store, "wear")));
  }
}

export function daysUntilReady({ shopState }: Shop, store: Store, work: Work): number {
  return Math.max(0, (store.readyOn[work.id] ?? 0) - shopState.day);
}

export function payForWork(shop: Shop, store: Store, work: Work): void {
  purseOf(shop, store).cash -= work.cost;
  if (work.purchase) store.ledger.purchases = (store.ledger.purchases ?? 0) + work.cost;
  else store.ledger.work += work.cost;
}

export function startCooldown(shop: Shop, store: Store, work: Work): void {
  if (work.cooldown) store.readyOn = { ...store.readyOn, [work.id]: shop.shopState.day + work.cooldown };
}
