// Orders, from Monday's offer to their delivery. packing.ts fills them.
import type { Roll } from "../../dice.js";
import { entry } from "../../entries.js";
import { type Refusal, refuse } from "../../game.js";
import { best } from "../../numbers.js";
import { pick, pickWeighted, random, randomInt } from "../../random.js";
import { applyEffects, holds } from "../../terms.js";
import { dayOfWeek, daysLeft, daysToSunday, hasArrived, weekdayOf } from "../calendar.js";
import { SHOP_CONDITIONS } from "../conditions.js";
import type { Check } from "../content.js";
import { SHOP_EFFECTS } from "../effects.js";
import { hasTruce } from "../market/keeper-moves.js";
import { attempt, changeFatigue, fatigueFrom, isOut } from "../owner/owner.js";
import { knackOf } from "../owner/perks.js";
import { home, homeMarket, PLAYER, rivalsIn, type Shop, type ShopDraft, type Store } from "../state.js";
import { traitsOf } from "../store/menu.js";
import { factor, modifier } from "../store/modifiers.js";
import { changeAwareness, kitchenOf } from "../store/store.js";
import { WEEKDAYS } from "../vocabulary.js";
import { boardDay } from "./board.js";
import type { OrderKind } from "./content.js";
import { ordersOf } from "./packing.js";
import { possibleSpecials } from "./special.js";
import type { Order } from "./state.js";

/** An order for an occasion that is on the board is this many times likelier. */
const TOPICAL = 8;
const PRICE_STEP = 500;

const toStep = (amount: number, step: number): number => Math.max(1, Math.round(amount / step)) * step;

function dueDays(shop: Shop, { weekdays, occasion }: OrderKind): number[] {
  return daysToSunday(shop)
    .slice(1, daysLeft(shop))
    .filter((day) =>
      occasion === undefined
        ? weekdays.includes(weekdayOf(day))
        : boardDay(shop, day)?.occasions.includes(occasion),
    );
}

/** For a Monday morning, once its board is dealt. */
export function dealOrders(shop: ShopDraft): Order[] {
  const { content, shopState } = shop;
  const rules = content.weekRules.orders;
  const stream = shopState.streams.prices;
  if (!hasArrived(shop, "orders")) return [];
  const cookable = new Set(possibleSpecials(shop).flatMap(({ recipe }) => traitsOf(shop, recipe)));
  const rested = shopState.day - rules.restWeeks * WEEKDAYS.length;
  const open = content.orders.filter(
    (kind) =>
      (shopState.offered[kind.id] ?? rested) <= rested &&
      dueDays(shop, kind).length > 0 &&
      holds(SHOP_CONDITIONS, shop, kind.when),
  );
  const varied = (amount: number): number =>
    (amount * (100 + randomInt(stream, -rules.spread, rules.spread))) / 100;
  // Word gets round of a large kitchen, so that orders always have to compete for it.
  const usualDay = Math.max(home(shop).averageDemand, (kitchenOf(shop, home(shop)) * rules.kitchen) / 100);
  const pay = factor(home(shop), "orderPay") * knackOf(shop, home(shop), "management", rules.perManagement);
  const orders: Order[] = [];
  for (let place = 0; place < rules.offered + modifier(home(shop), "orders"); place++) {
    const kind = pickWeighted(stream, open, ({ id, weight, trait, occasion }) =>
      // No two ask for the same trait, so that one special seldom serves them all.
      orders.some(
        (order) =>
          order.kind === id || (trait !== undefined && entry(content.orders, order.kind).trait === trait),
      )
        ? 0
        : weight *
          (trait === undefined || cookable.has(trait) ? rules.cookable : 1) *
          (occasion === undefined ? 1 : TOPICAL),
    );
    if (!kind) break;
    orders.push({
      kind: kind.id,
      day: pick(stream, dueDays(shop, kind)) ?? shopState.day,
      boxes: toStep(varied((usualDay * kind.size) / 100), rules.step),
      price: toStep(varied(kind.price) * pay, PRICE_STEP),
      packed: 0,
      goods: 0,
    });
    shopState.offered = { ...shopState.offered, [kind.id]: shopState.day };
  }
  const bidder = pick(
    stream,
    rivalsIn(homeMarket(shop)).filter((store) => !hasTruce(shop, store)),
  );
  const richest = best(orders, ({ boxes, price }) => boxes * price);
  if (random(stream) * 100 < rules.bidChance && hasArrived(shop, "rivalry") && bidder && richest)
    richest.bidder = bidder.owner;
  return orders.sort((a, b) => a.day - b.day);
}

/** Orders are taken on Monday, and can be given back until it closes. */
export function takeOrderRefusal({ shopState }: Shop, index: number, take: boolean): Refusal | undefined {
  const order = shopState.week.orders[index];
  if (!order) return refuse("no-such-order");
  if (dayOfWeek(shopState.day) !== 0) return refuse("orders-closed");
  return take && order.bidder !== undefined ? refuse("order-bid-for") : undefined;
}

export function takeOrder({ shopState }: ShopDraft, index: number, take: boolean): void {
  const order = shopState.week.orders[index];
  if (order && take) order.takenBy = PLAYER;
  else delete order?.takenBy;
}

/** Each order that is left goes to its bidder, or to the rival with the fewest whose kitchen could pack it. */
export function awardOrders(shop: ShopDraft): void {
  const rivals = rivalsIn(homeMarket(shop));
  for (const order of shop.shopState.week.orders) {
    if (order.takenBy !== undefined) continue;
    const able = rivals.filter(
      (store) => kitchenOf(shop, store) * 2 >= (order.boxes * shop.content.weekRules.orders.time) / 100,
    );
    const rival =
      rivals.find(({ owner }) => owner === order.bidder) ??
      best(able, (store) => -ordersOf(shop, store).length);
    if (!rival) continue;
    order.takenBy = rival.owner;
    shop.log.push({ type: "orderLost", order: { ...order }, to: rival.owner });
  }
}

export function ordersDue(shop: Shop, store: Store, day: number = shop.shopState.day): Order[] {
  return ordersOf(shop, store).filter((order) => order.day === day);
}

/** The owner's hours that deliveries take on a day of this week. */
export function orderHours(shop: Shop, day: number): number {
  return ordersDue(shop, home(shop), day).reduce(
    (hours, { kind }) => hours + entry(shop.content.orders, kind).hours,
    0,
  );
}

/** Deliveries come off the top of the day. */
export function setAsideOrderHours(shop: ShopDraft): void {
  const { content, shopState } = shop;
  const hours = isOut(shop) ? 0 : Math.min(shopState.hours, orderHours(shop, shopState.day));
  shopState.hours -= hours;
  if (hours > 0) changeFatigue(shop, fatigueFrom(shop, hours * content.weekRules.orders.fatigue));
}

/** Customers expect more of a shop as its first year goes by. */
export function deliveryCheck({ content }: Shop, { kind, day }: Order): Check {
  const { chance, harder } = content.weekRules.orders;
  const expected = Math.floor(harder * Math.min(1, day / content.shopRules.year.days));
  return { stat: entry(content.orders, kind).stat, chance: chance - expected };
}

/** Won: a tip for a pass, twice that for a critical, and as much off for a fumble. */
export function tipFor(
  shop: Shop,
  { boxes, price }: Order,
  { success, extreme }: Pick<Roll, "success" | "extreme">,
): number {
  const times = extreme === "critical" ? 2 : extreme === "fumble" ? -1 : Number(success);
  const tip = shop.content.weekRules.orders.tip * (success ? factor(home(shop), "tips") : 1);
  return Math.round((boxes * price * tip * times) / 100);
}

/** Won that an order costs if it is not filled. The boxes that were packed are still paid for. */
export function fineFor({ content }: Shop, { boxes, price }: Order): number {
  return Math.round((boxes * price * content.weekRules.orders.fine) / 100);
}

export interface Deliveries {
  revenue: number;
  goods: number;
  fines: number;
}

export function deliverOrders(shop: ShopDraft, store: Store): Deliveries {
  const { content, shopState, log } = shop;
  const total: Deliveries = { revenue: 0, goods: 0, fines: 0 };
  for (const order of ordersDue(shop, store)) {
    const delivered = order.packed >= order.boxes;
    const isOwn = store.owner === PLAYER;
    const use = { on: "order", order: shopState.week.orders.indexOf(order) } as const;
    const roll = delivered && isOwn ? attempt(shop, deliveryCheck(shop, order), use) : undefined;
    const revenue = order.packed * order.price + (roll ? tipFor(shop, order, roll) : 0);
    const fine = delivered ? 0 : fineFor(shop, order);
    total.revenue += revenue;
    total.goods += order.goods;
    total.fines += fine;
    changeAwareness(store, order.boxes * content.weekRules.orders.awareness * (delivered ? 1 : -1));
    if (isOwn)
      log.push({
        type: "orderEnded",
        order: { ...order },
        delivered,
        paid: revenue - fine,
        ...(roll && { roll }),
      });
    if (roll?.success)
      applyEffects(SHOP_EFFECTS, { ...shop, store, cast: {} }, entry(content.orders, order.kind).reward);
  }
  return total;
}
