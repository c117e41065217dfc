// The week's plan and its standing rules: what they ask of a day, and carrying it out.
import { entry, findEntry } from "../../entries.js";
import { type Refusal, refuse } from "../../game.js";
import { sum } from "../../numbers.js";
import { holds } from "../../terms.js";
import type { Errand } from "../actions.js";
import { dayOfWeek } from "../calendar.js";
import { SHOP_CONDITIONS } from "../conditions.js";
import type { Work } from "../content.js";
import { demandToday } from "../market/customers.js";
import { fatigueFrom, isAtLeast, tirednessAt } from "../owner/owner.js";
import { followPlan, isRoutine } from "../owner/plan.js";
import { researchRefusal } from "../owner/research.js";
import { errandRefusal, runErrand, withOwnDetails } from "../owner/work.js";
import { home, homeMarket, type Shop, type ShopDraft } from "../state.js";
import { known, knows, onSale } from "../store/products.js";
import { restock } from "../store/stock.js";
import { daysUntilReady } from "../store/store.js";
import { WEEKDAYS, type Weekday } from "../vocabulary.js";
import { appetiteIn } from "./board.js";
import { boxesToday } from "./packing.js";

/** The longest that work can run and still be a contract that a rule renews. */
const CONTRACT_DAYS = 14;

export function isPlannable(work: Work): boolean {
  return isRoutine(work) && !work.purchase && work.kind !== "rest";
}

export function isContract(work: Work): boolean {
  return (
    work.does === undefined && !work.purchase && work.cooldown !== undefined && work.cooldown <= CONTRACT_DAYS
  );
}

/** Cleaning, repairs and sorting the stock: what the `clean` rule does when each is due. */
export function isChore({ repeatWhen, success = [] }: Work): boolean {
  return (
    repeatWhen !== undefined &&
    success.some(({ hygiene = 0, fryer = 0, cullOld }) => hygiene > 0 || fryer > 0 || cullOld !== undefined)
  );
}

export function planDayRefusal(shop: Shop, errands: readonly Errand[]): Refusal | undefined {
  const { work: all, grades, shopRules } = shop.content;
  let hours = 0;
  for (const errand of errands) {
    const work = findEntry(all, errand.work);
    if (!work) return refuse("no-such-work");
    if (!isPlannable(work)) return refuse("not-plannable");
    if (errands.filter((other) => other.work === work.id).length > work.timesADay)
      return refuse("too-often", { times: work.timesADay });
    const { grade = "", amount = 0, stat, recipe } = withOwnDetails(shop, errand);
    if (work.does === "order" && !findEntry(grades, grade)) return refuse("no-such-grade");
    if (work.does === "order" && amount < 1) return refuse("bad-amount");
    if (work.does === "study" && !stat) return refuse("no-such-stat");
    if (recipe !== undefined && !knows(shop, recipe)) return refuse("no-such-recipe");
    hours += work.hours;
  }
  return hours > shopRules.day.hours ? refuse("day-full", { hours: shopRules.day.hours }) : undefined;
}

/** Changing the kitchen's work by hand ends the rule that would change it back. */
export function planDay(shop: Shop, weekday: Weekday, errands: readonly Errand[]): void {
  const { content, shopState } = shop;
  const cooking = (day: readonly Errand[] = []): string =>
    day
      .flatMap(({ work }) => (entry(content.work, work).kind === "cook" ? work : []))
      .sort()
      .join();
  if (cooking(errands) !== cooking(shopState.weekPlan?.[WEEKDAYS.indexOf(weekday)]))
    shopState.standingRules.kitchen = false;
  shopState.weekPlan = WEEKDAYS.map((each, index) =>
    each === weekday
      ? errands.map((errand) => withOwnDetails(shop, errand))
      : (shopState.weekPlan?.[index] ?? []),
  );
}

/** The research that is open, the most useful first. */
export function openResearch(shop: Shop): Errand[] {
  const { content } = shop;
  const works = content.work.filter(({ does }) => does === "research");
  const errands = (work: Work, recipes: (string | undefined)[]): Errand[] =>
    recipes
      .filter((recipe) => !researchRefusal(shop, work.line ?? "recipe", recipe))
      .map((recipe) => ({ type: "work", work: work.id, ...(recipe !== undefined && { recipe }) }));
  const cooking = works.filter(({ line = "recipe" }) => line === "recipe");
  const search = cooking.flatMap((work) => errands(work, [undefined]));
  const practice = cooking.flatMap((work) =>
    errands(
      work,
      onSale(home(shop)).map(({ recipe }) => recipe),
    ),
  );
  const perks = works.filter((work) => !cooking.includes(work)).flatMap((work) => errands(work, [undefined]));
  const wantsRecipes = known(shop).length < content.weekRules.suggestion.recipes;
  return wantsRecipes ? [...search, ...practice, ...perks] : [...practice, ...perks, ...search];
}

export interface AgendaItem {
  errand: Errand;
  /** The standing rule that put it there, if the plan did not. */
  rule?: "clean" | "renew" | "research";
}

/** What the standing rules add to today. */
export function ruledWork(shop: Shop): AgendaItem[] {
  const { clean, renew } = shop.shopState.standingRules;
  return shop.content.work
    .filter(
      (work) =>
        (renew.includes(work.id) || (clean && isChore(work))) &&
        daysUntilReady(shop, home(shop), work) === 0 &&
        holds(SHOP_CONDITIONS, shop, work.repeatWhen),
    )
    .map(({ id }) => ({ errand: { type: "work", work: id }, rule: renew.includes(id) ? "renew" : "clean" }));
}

/** What is left of today, in order: the kitchen's work, the standing rules', and the rest of the plan. */
export function agenda(shop: Shop): AgendaItem[] {
  const { content, shopState } = shop;
  const planned = shopState.weekPlan?.[dayOfWeek(shopState.day)] ?? [];
  const workOf = ({ errand }: AgendaItem): Work => entry(content.work, errand.work);
  const items = planned.map((errand): AgendaItem => {
    const { does, line = "recipe" } = entry(content.work, errand.work);
    const isFinished = does === "research" && researchRefusal(shop, line, errand.recipe);
    const next =
      isFinished &&
      shopState.standingRules.research &&
      openResearch(shop).find(
        ({ work }) => work === errand.work || !planned.some((other) => other.work === work),
      );
    return next ? { errand: next, rule: "research" } : { errand };
  });
  const ruled = ruledWork(shop).filter(({ errand }) => !planned.some(({ work }) => work === errand.work));
  const all = [
    ...items.filter((item) => workOf(item).kind === "cook"),
    ...ruled,
    ...items.filter((item) => workOf(item).kind !== "cook"),
  ];
  // Work that was done by hand takes the place of the same work in the plan.
  const done = shopState.done.map(({ work }) => work);
  return all.filter(
    ({ errand }) => !done.includes(errand.work) || done.splice(done.indexOf(errand.work), 1).length === 0,
  );
}

/** What is left of the plan for today, or the routine where there is no plan. */
export function todaysWork(shop: Shop): readonly Errand[] {
  return shop.shopState.weekPlan ? agenda(shop).map(({ errand }) => errand) : shop.shopState.plan;
}

/** A plan is not followed into a faint, nor into a morning of dangerous fatigue. */
export function wouldExhaust(shop: Shop, hours: number, fatigue: number): boolean {
  const { content, shopState } = shop;
  const after = shopState.fatigue + fatigue;
  const tonight = after - (shopState.hours - hours) * content.shopRules.day.sleep;
  return (
    fatigue > 0 && (tirednessAt(shop, after) === "fainted" || isAtLeast(tirednessAt(shop, tonight), "danger"))
  );
}

export function whySkipped(shop: Shop, errand: Errand): Refusal | undefined {
  const { hours, fatigue } = entry(shop.content.work, errand.work);
  return (
    errandRefusal(shop, errand) ??
    (wouldExhaust(shop, hours, fatigueFrom(shop, hours * fatigue)) ? refuse("too-tired") : undefined)
  );
}

/** The rest of today's work: by the week's plan if there is one, or else by the routine. */
export function workToPlan(shop: ShopDraft): void {
  if (!shop.shopState.weekPlan) followPlan(shop);
  for (const { errand } of agenda(shop)) {
    const why = whySkipped(shop, errand);
    if (why) shop.log.push({ type: "skipped", errand, why });
    else runErrand(shop, errand);
  }
}

/** The morning's delivery. The `stock` rule raises the standing order's level to what the board says today needs. */
export function stockUp(shop: ShopDraft): void {
  const { content, shopState } = shop;
  const { standingOrder, standingRules } = shopState;
  const { start, stock } = content.shopRules;
  const store = home(shop);
  const needed = (): number => {
    const busy = sum(appetiteIn(shop, homeMarket(shop)).crowds, ({ heads }) => heads) * demandToday(shop);
    return (
      Math.ceil(store.averageDemand * Math.max(1, busy) * content.weekRules.plan.stockDays) +
      boxesToday(shop, store)
    );
  };
  const upTo = Math.max(standingOrder?.upTo ?? 0, standingRules.stock ? needed() : 0);
  if (upTo > 0) restock(shop, store, standingOrder?.grade ?? start.grade, upTo, stock.standingFee);
}
