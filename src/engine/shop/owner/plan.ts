// "Repeat yesterday", and the warnings that stop "run the week".

import { entry, findEntry } from "../../entries.js";
import { holds } from "../../terms.js";
import type { Errand } from "../actions.js";
import { dayOfWeek } from "../calendar.js";
import { SHOP_CONDITIONS } from "../conditions.js";
import type { Work } from "../content.js";
import { home, type Shop, type ShopDraft } from "../state.js";
import { unmanaged } from "../store/branches.js";
import { oldestAge, stockOf } from "../store/stock.js";
import { daysUntilReady } from "../store/store.js";
import { boxesToday } from "../week/packing.js";
import { fatigueTonight, isOut, tirednessAt } from "./owner.js";
import { errandRefusal, runErrand } from "./work.js";

/** A repeated order is skipped while the stock would last this many usual days. */
const STOCKED_DAYS = 2;
/** The last days of the countdown, each of which stops a week. */
const LAST_DAYS = 5;

export const WARNINGS = [
  "fainted",
  "lastDays",
  "broke",
  "stock",
  "weak",
  "danger",
  "fatigue",
  "oldStock",
  "hygiene",
  "fryer",
  "unmanaged",
] as const;
export type Warning = (typeof WARNINGS)[number];

/** Hiring, launching, opening a branch and moves against a rival are decisions, and are never repeated. */
export function isRoutine({ does }: Work): boolean {
  return does === undefined || does === "order" || does === "research" || does === "study";
}

/** A day that was worked by hand becomes the plan. A day of no work leaves the plan as it was. */
export function adoptPlan(shop: ShopDraft): void {
  const routine = shop.shopState.done.filter((errand) => isRoutine(entry(shop.content.work, errand.work)));
  if (routine.length > 0) shop.shopState.plan = routine;
}

function isDue(shop: Shop, errand: Errand): boolean {
  const work = findEntry(shop.content.work, errand.work);
  if (work?.does === "order" && stockOf(home(shop)) >= home(shop).averageDemand * STOCKED_DAYS) return false;
  if (work && daysUntilReady(shop, home(shop), work) > 0) return false;
  return holds(SHOP_CONDITIONS, shop, work?.repeatWhen);
}

export function followPlan(shop: ShopDraft): void {
  const byHand = shop.shopState.done.map(({ work }) => work);
  for (const errand of shop.shopState.plan) {
    if (byHand.includes(errand.work) || !isDue(shop, errand)) continue;
    const why = errandRefusal(shop, errand);
    if (why) shop.log.push({ type: "skipped", errand, why });
    else runErrand(shop, errand);
  }
}

/** Most urgent first. */
export function warnings(shop: Shop): Warning[] {
  const { content, shopState } = shop;
  const rules = content.shopRules;
  const store = home(shop);
  const planned = shopState.weekPlan?.[dayOfWeek(shopState.day)] ?? shopState.plan;
  const willOrder = planned.some(({ work }) => findEntry(content.work, work)?.does === "order");
  const tiredness = tirednessAt(shop, shopState.fatigue);
  const raised: Record<Warning, boolean> = {
    fainted: isOut(shop),
    lastDays: shopState.brokeDays >= rules.money.bankruptAfter - LAST_DAYS,
    broke: shopState.brokeDays > 0,
    stock: stockOf(store) < store.averageDemand + boxesToday(shop, store) && !willOrder,
    weak: tiredness === "weak",
    danger: tiredness === "danger",
    // Tiredness that tonight's sleep will clear is just a day's work.
    fatigue:
      tiredness === "warning" &&
      (shopState.done.length === 0 || tirednessAt(shop, fatigueTonight(shop)) !== "fresh"),
    oldStock: oldestAge(shop, store) >= rules.stock.dangerAfter - LAST_DAYS,
    hygiene: store.hygiene < rules.hygiene.warnBelow,
    fryer: store.fryer < rules.fryer.warnBelow,
    unmanaged: unmanaged(shop).length > 0,
  };
  return WARNINGS.filter((warning) => raised[warning]);
}
