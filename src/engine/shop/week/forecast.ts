// The rest of the week as it would go on average, from what the board shows. It draws on nothing hidden.

import { draftOf } from "../../draft.js";
import { entry } from "../../entries.js";
import type { Refusal } from "../../game.js";
import { clamp, sum } from "../../numbers.js";
import type { Errand } from "../actions.js";
import { daysLeft, daysToSunday } from "../calendar.js";
import { outletPart } from "../market/league.js";
import { expectedSales, outlook } from "../market/outlook.js";
import { chanceOf, fatigueTonight, tirednessAt } from "../owner/owner.js";
import { quote } from "../owner/work.js";
import { refreshPowers } from "../premises/powers.js";
import { home, homeMarket, type Shop, type ShopDraft, shopStateSchema } from "../state.js";
import { addModifier, modifier } from "../store/modifiers.js";
import { buyStock, stockOf, takeStock, unitPrice } from "../store/stock.js";
import { isOpen, startCooldown, wearOut } from "../store/store.js";
import type { Tiredness } from "../vocabulary.js";
import { chickenPriceOn } from "./board.js";
import { dieOn, judgeRoll } from "./dice.js";
import { deliveryCheck, fineFor, orderHours, ordersDue, setAsideOrderHours, tipFor } from "./orders.js";
import { batchesFor, dishFor } from "./packing.js";
import { type AgendaItem, agenda, stockUp, whySkipped } from "./plan.js";
import type { Order } from "./state.js";

export interface PlannedWork extends AgendaItem {
  /** Percent, if it has a check; and the die that is placed on it. */
  chance?: number | undefined;
  die?: number | undefined;
  skipped?: Refusal;
}

export interface DayForecast {
  day: number;
  work: PlannedWork[];
  /** The owner's hours that deliveries take, and those left to sleep. */
  orderHours: number;
  spareHours: number;
  /** Those who would buy, and how many of them are of each of `content.crowds`. */
  buyers: number;
  crowds: number[];
  /** What the kitchen has left for the counter once today's `boxes` are packed. */
  servings: number;
  boxes: number;
  sold: number;
  /** What would turn people away, if anything. */
  limit: "kitchen" | "stock" | "shut" | undefined;
  /** The die that is placed on the crowd. */
  die: number | undefined;
  /** Won, with orders and after work. Branches are left out. */
  revenue: number;
  profit: number;
  /** Won as the standings count them: the revenue, and the outlets' part. */
  takings: number;
  /** Won that the day's advertising is worth. */
  ads: number;
  /** The next morning's. */
  fatigue: number;
  tiredness: Tiredness;
}

export interface OrderForecast {
  /** Its place on the board. */
  order: number;
  packed: number;
  /** Why it would be missed: no dish on sale fits it, or the kitchen or the stock falls short. */
  problem: "dish" | "kitchen" | "stock" | undefined;
  /** Won, after goods and the tip or the fine. */
  profit: number;
}

export interface WeekForecast {
  /** From today to Sunday. */
  days: DayForecast[];
  /** The player's, that are still to be delivered. */
  orders: OrderForecast[];
  revenue: number;
  profit: number;
  takings: number;
}

/** The part of the buyers that must be lost before a limit is named. */
const NOTICEABLE = 0.08;

/** A copy of the first shop and its market, to try things on. */
export function scratchShop({ content, shopState }: Shop): ShopDraft {
  const markets = [homeMarket({ content, shopState })];
  return { content, shopState: draftOf(shopStateSchema, { ...shopState, markets }), log: [] };
}

/** Applies the part of an errand's effects that the day's trade and the owner feel, each by its chance. */
function expectErrand(shop: ShopDraft, errand: Errand): Pick<PlannedWork, "chance" | "die"> {
  const { content, shopState } = shop;
  const store = home(shop);
  const work = entry(content.work, errand.work);
  const { hours, fatigue, chance, cost } = quote(shop, work, errand);
  const die = dieOn(shop, { on: "work", day: shopState.day, work: work.id });
  const roll = die && chance !== undefined ? judgeRoll(shop, die.roll, chance) : undefined;
  const passes = roll ? Number(roll.success) : (chance ?? 100) / 100;
  const outcomes = [
    { effects: work.success, part: passes },
    { effects: work.failure, part: 1 - passes },
    { effects: roll?.extreme && work[roll.extreme], part: 1 },
  ];
  for (const { effects = [], part } of outcomes) {
    for (const { modifier: timed = [], hygiene = 0, fryer = 0, fatigue: tiring = 0 } of effects) {
      for (const { what, by, days } of timed) addModifier(shop, store, { what, by: by * part, days });
      store.hygiene = clamp(store.hygiene + hygiene * part, 0, 100);
      store.fryer = clamp(store.fryer + fryer * part, 0, 100);
      shopState.fatigue = Math.max(0, shopState.fatigue + tiring * part);
    }
  }
  const { grade, amount = 0 } = errand;
  if (grade !== undefined)
    buyStock(
      shop,
      store,
      grade,
      amount,
      unitPrice(shop, store, grade, -content.shopRules.stock.haggle * passes),
    );
  else shopState.cash -= cost;
  store.ledger.work += work.cost;
  shopState.hours -= hours;
  shopState.fatigue += fatigue;
  shopState.done.push(errand);
  startCooldown(shop, store, work);
  if (die) die.spent = true;
  return { chance, die: die?.roll };
}

function expectDelivery(shop: Shop, order: Order, place: number): number {
  if (order.packed < order.boxes) return order.packed * order.price - fineFor(shop, order);
  const chance = chanceOf(shop, deliveryCheck(shop, order));
  const die = dieOn(shop, { on: "order", order: place });
  const tip = die
    ? tipFor(shop, order, judgeRoll(shop, die.roll, chance))
    : (tipFor(shop, order, { success: true }) * chance) / 100;
  return order.boxes * order.price + tip;
}

/** `outlets` is the shop's `outletPart`, which its copy cannot tell without its branches. */
function expectDay(shop: ShopDraft, orders: OrderForecast[], outlets: number): DayForecast {
  const { shopState } = shop;
  const store = home(shop);
  const work = agenda(shop).map((item): PlannedWork => {
    const skipped = whySkipped(shop, item.errand);
    return skipped ? { ...item, skipped } : { ...item, ...expectErrand(shop, item.errand) };
  });
  const open = isOpen(shop, store);
  const view = outlook(shop, homeMarket(shop), store);
  const { buyers, servings, serving, die, menu, dishes } = view;
  const kitchen = servings * serving.time + sum(view.batches, ({ boxes, time }) => boxes * time);
  const batches = open ? batchesFor(shop, store, dishes, kitchen + 1e-6, stockOf(store)) : [];
  const boxes = sum(batches, (batch) => batch.boxes);
  for (const { order, boxes: packed, extras } of batches) {
    order.packed += packed;
    order.goods += takeStock(store, packed) + packed * extras;
  }
  const stock = stockOf(store);
  const sold = open ? expectedSales(buyers, Math.min(servings, stock), die !== undefined) : 0;
  let revenue = sold * serving.price;
  let profit = view.profit - (view.sold - sold) * serving.margin - store.ledger.work;
  for (const order of ordersDue(shop, store)) {
    const place = shopState.week.orders.indexOf(order);
    const paid = expectDelivery(shop, order, place);
    const lacks = !dishFor(shop, store.owner, dishes, order) ? "dish" : stock < 1 ? "stock" : "kitchen";
    orders.push({
      order: place,
      packed: order.packed,
      problem: order.packed < order.boxes ? lacks : undefined,
      profit: Math.round(paid - order.goods),
    });
    revenue += paid;
    profit += paid - order.goods;
  }
  shopState.cash += profit + store.ledger.work + takeStock(store, Math.round(sold));
  store.ledger.work = 0;
  wearOut(shop, store, sold + boxes);
  const fatigue = Math.round(fatigueTonight(shop));
  const capped = stock < servings ? "stock" : "kitchen";
  return {
    day: shopState.day,
    work,
    orderHours: orderHours(shop, shopState.day),
    spareHours: shopState.hours,
    buyers,
    crowds: menu.draws.map((draw) => (buyers * draw) / (menu.traffic || 1)),
    servings,
    boxes,
    sold,
    limit: !open ? "shut" : buyers - sold > buyers * NOTICEABLE ? capped : undefined,
    die,
    revenue: Math.round(revenue),
    profit: Math.round(profit),
    takings: Math.round(revenue + sold * serving.price * outlets),
    ads: modifier(store, "ads"),
    fatigue,
    tiredness: tirednessAt(shop, fatigue),
  };
}

/** Rivals are taken to go on as they are today. */
function expectMorning(shop: ShopDraft, fatigue: number): void {
  const { content, shopState } = shop;
  const store = home(shop);
  const day = ++shopState.day;
  shopState.hours = content.shopRules.day.hours;
  shopState.fatigue = fatigue;
  shopState.done = [];
  shopState.marketPrice = chickenPriceOn(shop, day);
  store.modifiers = store.modifiers.filter(({ until, from }) => until >= day || from !== undefined);
  store.creditUsed = false;
  refreshPowers(shop);
  stockUp(shop);
  setAsideOrderHours(shop);
}

/** To Sunday, or to the year's end. `eachMorning` may change the day's plan on the copy that is being played. */
export function forecastWeek(from: Shop, eachMorning?: (scratch: ShopDraft) => void): WeekForecast {
  const shop = scratchShop(from);
  const days: DayForecast[] = [];
  const orders: OrderForecast[] = [];
  const outlets = outletPart(from, home(from));
  for (const _ of daysToSunday(from).slice(0, daysLeft(from))) {
    const yesterday = days.at(-1);
    if (yesterday) expectMorning(shop, yesterday.fatigue);
    eachMorning?.(shop);
    days.push(expectDay(shop, orders, outlets));
  }
  return {
    days,
    orders,
    revenue: sum(days, ({ revenue }) => revenue),
    profit: sum(days, ({ profit }) => profit),
    takings: sum(days, ({ takings }) => takings),
  };
}
