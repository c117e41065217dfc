// Fills the week's plan with the work that suits each day, around the special and the orders as they stand.
import { entry } from "../../entries.js";
import { sum } from "../../numbers.js";
import type { Errand } from "../actions.js";
import { dayOfWeek, isJudged } from "../calendar.js";
import type { Work } from "../content.js";
import { expectedSales, outlook } from "../market/outlook.js";
import { chanceOf, fatigueFrom, tirednessAt } from "../owner/owner.js";
import { workRefusal } from "../owner/work.js";
import { home, homeMarket, type Shop, type ShopDraft } from "../state.js";
import { kitchenOf } from "../store/store.js";
import { type Modifiable, WEEKDAYS } from "../vocabulary.js";
import { forecastWeek, type WeekForecast } from "./forecast.js";
import { agenda, isPlannable, openResearch } from "./plan.js";

/** The part of its buyers that a point of quality is taken to bring. */
const BUYERS_PER_QUALITY = 0.007;
/** The most pieces of work that are weighed against each other. Every set of them is tried. */
const SHORTLIST = 8;

/** What is chosen afresh: all of the day's work, or only the kitchen's, around the rest of the plan. */
type Scope = "all" | "kitchen";

/** A piece of work, or several together, and what it does for the day on average. */
interface Shift {
  errands: Errand[];
  hours: number;
  fatigue: number;
  /** Won, apart from the day's trade. */
  worth: number;
  kitchen: number;
  /** Percent more buyers. */
  buyers: number;
}

/** Won: profit, with something for advertising and, in the judged days, for revenue. */
export function weekWorth(shop: Shop, { days, profit, revenue }: WeekForecast): number {
  const { adWorth, revenueWorth } = shop.content.weekRules.suggestion;
  return (
    profit + (sum(days, ({ ads }) => ads) * adWorth + (isJudged(shop) ? revenue * revenueWorth : 0)) / 100
  );
}

function shiftOf(shop: Shop, work: Work, errand: Errand, worth = 0): Shift {
  const passes = work.check ? chanceOf(shop, work.check) / 100 : 1;
  const gives = (what: Modifiable): number => {
    const total = (effects: Work["success"] = []): number =>
      sum(effects, ({ modifier = [] }) => sum(modifier, (timed) => (timed.what === what ? timed.by : 0)));
    return total(work.success) * passes + total(work.failure) * (1 - passes);
  };
  return {
    errands: [errand],
    hours: work.hours,
    fatigue: fatigueFrom(shop, work.hours * work.fatigue),
    worth: worth + (gives("ads") * shop.content.weekRules.suggestion.adWorth) / 100 - work.cost,
    kitchen: gives("kitchen"),
    buyers: gives("reach") + gives("quality") * BUYERS_PER_QUALITY * 100,
  };
}

/** The two most useful lines of research that are open. */
export function researchLines(shop: Shop): Errand[] {
  return openResearch(shop)
    .filter((errand, index, all) => all.findIndex(({ work }) => work === errand.work) === index)
    .slice(0, 2);
}

function isDaily(work: Work, scope: Scope): boolean {
  return (
    (scope === "all" || work.kind === "cook") &&
    isPlannable(work) &&
    !work.does &&
    !work.cooldown &&
    (work.success?.some(({ modifier }) => modifier?.some(({ days }) => days === 1)) ?? false)
  );
}

/** Work whose effects last for the day, and two lines of research, which take turns. */
function shiftsFor(shop: Shop, scope: Scope): Shift[] {
  const { content, shopState } = shop;
  const { researchWorth, reserve } = content.weekRules.suggestion;
  const daily = content.work
    .filter((work) => isDaily(work, scope) && !workRefusal(shop, work))
    .flatMap((work) =>
      Array.from({ length: Math.min(2, work.timesADay) }, () =>
        shiftOf(shop, work, { type: "work", work: work.id }),
      ),
    );
  const lines = (scope === "all" && shopState.cash > reserve / 2 ? researchLines(shop) : []).filter(
    ({ work }) => !workRefusal(shop, entry(content.work, work)),
  );
  if (dayOfWeek(shopState.day) % 2 === 1) lines.reverse();
  const research = lines.map((errand, index) =>
    shiftOf(shop, entry(content.work, errand.work), errand, researchWorth * (1 - index / 5)),
  );
  return [...daily, ...research].slice(0, SHORTLIST);
}

/** For the hours that the plan and the standing rules leave. */
function bestWork(shop: Shop, scope: Scope): Errand[] {
  const { content, shopState } = shop;
  const store = home(shop);
  const { buyers, serving, batches, die } = outlook(shop, homeMarket(shop), store);
  const today = shopState.day;
  const boxTime = sum(
    batches,
    ({ order, time }) => time * (order.day === today ? order.boxes - order.packed : order.boxes / 2),
  );
  const spare = kitchenOf(shop, store) - boxTime;
  const each =
    serving.margin + (isJudged(shop) ? (serving.price * content.weekRules.suggestion.revenueWorth) / 100 : 0);
  const ruled = agenda(shop).map(({ errand }) => entry(content.work, errand.work));
  const scoreOf = ({ hours, fatigue, worth, kitchen, buyers: more }: Shift): number => {
    const tonight = shopState.fatigue + fatigue - (shopState.hours - hours) * content.shopRules.day.sleep;
    const isTooMuch =
      hours > shopState.hours ||
      tirednessAt(shop, tonight) !== "fresh" ||
      tirednessAt(shop, shopState.fatigue + fatigue) === "fainted";
    if (isTooMuch) return Number.NEGATIVE_INFINITY;
    const servings = (spare + kitchen) / serving.time;
    // A box that is not packed may cost the whole order.
    return (
      worth +
      (servings < 0 ? servings * 3 : expectedSales(buyers * (1 + more / 100), servings, die !== undefined)) *
        each
    );
  };
  const none: Shift = {
    errands: [],
    hours: sum(ruled, ({ hours }) => hours),
    fatigue: sum(ruled, ({ hours, fatigue }) => fatigueFrom(shop, hours * fatigue)),
    worth: 0,
    kitchen: 0,
    buyers: 0,
  };
  const sets = [none];
  let top = { shift: none, score: scoreOf(none) };
  for (const shift of shiftsFor(shop, scope)) {
    for (const set of sets.filter(({ hours }) => hours + shift.hours <= shopState.hours)) {
      const joined: Shift = {
        errands: set.errands.concat(shift.errands),
        hours: set.hours + shift.hours,
        fatigue: set.fatigue + shift.fatigue,
        worth: set.worth + shift.worth,
        kitchen: set.kitchen + shift.kitchen,
        buyers: set.buyers + shift.buyers,
      };
      const score = scoreOf(joined);
      if (score > top.score) top = { shift: joined, score };
      sets.push(joined);
    }
  }
  return top.shift.errands;
}

/** A plan for the rest of the week, and its forecast. Days that are past keep their work. */
export function filledPlan(shop: Shop, scope: Scope = "all"): { plan: Errand[][]; forecast: WeekForecast } {
  const plan = WEEKDAYS.map((_, index) => shop.shopState.weekPlan?.[index] ?? []);
  const forecast = forecastWeek(shop, (scratch: ShopDraft) => {
    const { day, done } = scratch.shopState;
    // What was done by hand this morning counts against the plan, so the plan has to include it.
    const byHand = done.filter(({ work }) => isPlannable(entry(shop.content.work, work)));
    const kept = (scope === "all" ? [] : (plan[dayOfWeek(day)] ?? [])).filter(
      ({ work }) => !isDaily(entry(shop.content.work, work), scope),
    );
    plan[dayOfWeek(day)] = kept;
    scratch.shopState.weekPlan = plan;
    const chosen = bestWork(scratch, scope);
    const repeated = byHand.filter(({ work }) => chosen.some((errand) => errand.work === work));
    plan[dayOfWeek(day)] = [...repeated, ...chosen, ...kept].filter(
      ({ work }, index, all) =>
        all.slice(0, index).filter((other) => other.work === work).length <
        entry(shop.content.work, work).timesADay,
    );
  });
  return { plan, forecast };
}
