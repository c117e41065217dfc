// "Repeat yesterday", and the warnings that stop "run the week".
import { findEntry } from "../entries.js";
import { holds } from "../terms.js";
import type { Errand } from "./actions.js";
import { unmanaged } from "./branches.js";
import { SHOP_CONDITIONS } from "./conditions.js";
import { fatigueTonight, isOut, tirednessAt } from "./owner.js";
import { type Draft, home, type Shop } from "./state.js";
import { oldestAge, stockOf } from "./stock.js";
import { daysUntilReady } from "./store.js";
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

/** Hiring, launching and opening a branch are decisions, and are never repeated. */
function isRoutine({ content }: Shop, errand: Errand): boolean {
  const work = findEntry(content.work, errand.work);
  return work !== undefined && work.does !== "hire" && work.does !== "launch" && work.does !== "branch";
}

/** A day that was worked by hand becomes the plan. A day of no work leaves the plan as it was. */
export function adoptPlan(shop: Draft): void {
  const routine = shop.state.done.filter((errand) => isRoutine(shop, errand));
  if (routine.length > 0) shop.state.plan = routine;
}

function isDue(shop: Shop, errand: Errand): boolean {
  const work = findEntry(shop.content.work, errand.work);
  if (work?.does === "order" && stockOf(home(shop)) >= home(shop).custom * STOCKED_DAYS) return false;
  if (work && daysUntilReady(shop, home(shop), work) > 0) return false;
  return holds(SHOP_CONDITIONS, shop, work?.repeatWhen);
}

export function followPlan(shop: Draft): void {
  const byHand = shop.state.done.map(({ work }) => work);
  for (const errand of shop.state.plan) {
    if (byHand.includes(errand.work) || !isDue(shop, errand)) continue;
    if (errandRefusal(shop, errand)) shop.log.push({ type: "skipped", errand });
    else runErrand(shop, errand);
  }
}

/** Most urgent first. */
export function warnings(shop: Shop): Warning[] {
  const { content, state } = shop;
  const rules = content.shopRules;
  const store = home(shop);
  const willOrder = state.plan.some(({ work }) => findEntry(content.work, work)?.does === "order");
  const tiredness = tirednessAt(shop, state.fatigue);
  const raised: Record<Warning, boolean> = {
    fainted: isOut(shop),
    lastDays: state.brokeDays >= rules.money.bankruptAfter - LAST_DAYS,
    broke: state.brokeDays > 0,
    stock: stockOf(store) < store.custom && !willOrder,
    weak: tiredness === "weak",
    danger: tiredness === "danger",
    // Tiredness that tonight's sleep will clear is just a day's work.
    fatigue:
      tiredness === "warning" &&
      (state.done.length === 0 || tirednessAt(shop, fatigueTonight(shop)) !== "fresh"),
    oldStock: oldestAge(shop, store) >= rules.stock.dangerAfter - LAST_DAYS,
    hygiene: store.hygiene < rules.hygiene.warnBelow,
    fryer: store.fryer < rules.fryer.warnBelow,
    unmanaged: unmanaged(shop).length > 0,
  };
  return WARNINGS.filter((warning) => raised[warning]);
}
