import { entry } from "../../entries.js";
import { type Refusal, refuse } from "../../game.js";
import { sum } from "../../numbers.js";
import { costFactor } from "../owner/perks.js";
import { home, type Lot, PLAYER, purseOf, type Shop, type ShopDraft, type Store } from "../state.js";
import { factor, modifier } from "./modifiers.js";

export function stockOf(store: Store): number {
  return sum(store.stock, ({ amount }) => amount);
}

/** Days; 0 with no stock. */
export function oldestAge({ shopState }: Shop, store: Store): number {
  return Math.max(0, ...store.stock.map(({ since }) => shopState.day - since));
}

function freshness({ content, shopState }: Shop, store: Store, lot: Lot): number {
  const { qualityLoss } = content.shopRules.stock;
  const freshDays = content.shopRules.stock.freshDays + modifier(store, "fresh");
  return Math.max(0, lot.quality - Math.max(0, shopState.day - lot.since - freshDays) * qualityLoss);
}

/** The average over the lots that a usual day would use, so that one good chicken on top fools nobody. */
export function nextUp(shop: Shop, store: Store): { quality: number; cost: number } {
  let wanted = Math.max(1, Math.round(store.averageDemand));
  let taken = 0;
  let quality = 0;
  let cost = 0;
  for (const lot of store.stock) {
    const amount = Math.min(wanted, lot.amount);
    wanted -= amount;
    taken += amount;
    quality += amount * freshness(shop, store, lot);
    cost += amount * lot.cost;
  }
  if (taken > 0) return { quality: quality / taken, cost: cost / taken };
  const { grade } = shop.content.shopRules.start;
  return { quality: entry(shop.content.grades, grade).quality, cost: unitPrice(shop, store, grade) };
}

/** Takes from the oldest lots, and returns what those chickens had cost. */
export function takeStock(store: Store, amount: number): number {
  let [left, cost] = [amount, 0];
  for (const lot of store.stock) {
    const taken = Math.min(left, lot.amount);
    lot.amount -= taken;
    left -= taken;
    cost += taken * lot.cost;
  }
  store.stock = store.stock.filter((lot) => lot.amount > 0);
  return cost;
}

/** The chickens that it can hold. */
export function storeRoom({ content }: Shop, store: Store): number {
  return content.shopRules.stock.room + modifier(store, "storeRoom");
}

export function roomIn(shop: Shop, store: Store): number {
  return Math.max(0, storeRoom(shop, store) - stockOf(store));
}

export function addStock(shop: ShopDraft, store: Store, grade: string, amount: number, cost: number): void {
  const { quality } = entry(shop.content.grades, grade);
  const fitting = Math.min(amount, roomIn(shop, store));
  if (fitting > 0) store.stock.push({ amount: fitting, quality, cost, since: shop.shopState.day });
}

/** Throws out `percent` of each lot of at least this age. What is kept counts as new from today. */
export function cullStock(shop: ShopDraft, store: Store, age: number, percent: number): void {
  let amount = 0;
  for (const lot of store.stock.filter(({ since }) => shop.shopState.day - since >= age)) {
    const thrown = Math.ceil((lot.amount * percent) / 100);
    amount += thrown;
    store.ledger.waste += thrown * lot.cost;
    lot.amount -= thrown;
    lot.since = shop.shopState.day;
  }
  store.stock = store.stock.filter((lot) => lot.amount > 0);
  if (amount > 0 && store.owner === PLAYER) shop.log.push({ type: "stockThrown", amount });
}

export function marketPrice(shop: Shop): number {
  return Math.round(shop.shopState.marketPrice * factor(home(shop), "ingredientPrice"));
}

/** Won a chicken. `adjust` is a percent: a haggle is below 0, a standing order's fee above. */
export function unitPrice(shop: Shop, store: Store, grade: string, adjust = 0): number {
  const graded = (marketPrice(shop) * entry(shop.content.grades, grade).price) / 100;
  return Math.round((graded * costFactor(shop, store) * (100 + adjust)) / 100);
}

/** The most that can be bought at this price: what cash covers, or the day's one small order on credit. */
export function mostAffordable(shop: Shop, store: Store, price: number): number {
  const paidFor =
    price === 0 ? Number.POSITIVE_INFINITY : Math.floor(Math.max(0, purseOf(shop, store).cash) / price);
  const onCredit = store.creditUsed ? 0 : shop.content.shopRules.stock.credit;
  return Math.min(roomIn(shop, store), Math.max(paidFor, onCredit));
}

export function orderRefusal(shop: Shop, store: Store, amount: number, price: number): Refusal | undefined {
  if (amount < 1) return refuse("bad-amount");
  if (amount > roomIn(shop, store)) return refuse("no-room", { room: roomIn(shop, store) });
  return amount > mostAffordable(shop, store, price)
    ? refuse("no-cash", { neededWon: amount * price })
    : undefined;
}

export function buyStock(shop: ShopDraft, store: Store, grade: string, amount: number, price: number): void {
  const purse = purseOf(shop, store);
  if (amount * price > purse.cash) store.creditUsed = true;
  purse.cash -= amount * price;
  addStock(shop, store, grade, amount, price);
}

/** Buys as much of the shortfall as can be paid for. */
export function restock(shop: ShopDraft, store: Store, grade: string, upTo: number, fee: number): void {
  const price = unitPrice(shop, store, grade, fee);
  const amount = Math.min(upTo - stockOf(store), mostAffordable(shop, store, price));
  if (amount > 0) buyStock(shop, store, grade, amount, price);
}
