// What the screen suggests on a Monday: a plain week's work, and one purchase. The special, the orders, the prices,
// advertising, the dice and the rivals are the player's.

import { entry } from "../../entries.js";
import { best } from "../../numbers.js";
import type { Errand } from "../actions.js";
import { daysLeft, daysToSunday } from "../calendar.js";
import { errandsOf } from "../owner/errands.js";
import { errandRefusal } from "../owner/work.js";
import { giveFitting } from "../premises/fittings.js";
import { refreshPowers } from "../premises/powers.js";
import { home, type Shop, type ShopDraft } from "../state.js";
import { addModifier } from "../store/modifiers.js";
import { launch } from "../store/products.js";
import { WEEKDAYS } from "../vocabulary.js";
import { releaseDice } from "./dice.js";
import { filledPlan, researchLines, weekWorth } from "./fill.js";
import { scratchShop, type WeekForecast } from "./forecast.js";

/** From Monday. */
const RESEARCH_DAYS = 4;

/** Won that the week would be worth after this change, with its work planned to suit. */
export function worthAfter(shop: Shop, change: (scratch: ShopDraft) => void): number {
  return weekWorth(shop, weekAfter(shop, change));
}

/** The week's forecast after this change, with its work planned to suit. */
export function weekAfter(shop: Shop, change: (scratch: ShopDraft) => void): WeekForecast {
  const scratch = scratchShop(shop);
  change(scratch);
  return filledPlan(scratch).forecast;
}

/** Turns the `kitchen` rule on. A shop with no plan yet gets the other rules too, and research on the quiet days. */
export function suggestWeek(shop: ShopDraft): void {
  const { shopState } = shop;
  if (!shopState.weekPlan) {
    Object.assign(shopState.standingRules, { stock: true, clean: true, research: true });
    const lines = researchLines(shop);
    shopState.weekPlan = WEEKDAYS.map((_, day) =>
      day < RESEARCH_DAYS ? lines.filter((_line, index) => index === day % lines.length) : [],
    );
  }
  shopState.standingRules.kitchen = true;
}

/** Follows the `kitchen` rule, for the days that are left. */
export function refitKitchen(shop: ShopDraft): void {
  const { shopState } = shop;
  if (!shopState.standingRules.kitchen || !shopState.weekPlan) return;
  shopState.weekPlan = filledPlan(shop, "kitchen").plan;
  releaseDice(shop);
}

export interface Purchase {
  errand: Errand;
  /** Won that it would add to a week like this one. */
  weekly: number;
}

/** A part-timer, a launch or a lease: whichever pays for itself soonest, if any does in time. */
export function suggestPurchase(shop: Shop): Purchase | undefined {
  const { content, shopState } = shop;
  const { reserve, payback } = content.weekRules.suggestion;
  const { relief: span, baseWage, wagePerRelief } = content.shopRules.staff;
  const relief = (span.min + span.max) / 2;
  const buy = (scratch: ShopDraft, { work: id, recipe }: Errand): void => {
    const { does, success = [] } = entry(content.work, id);
    if (does === "hire")
      home(scratch).staff.push({
        name: { family: "", given: "" },
        relief,
        wage: baseWage + relief * wagePerRelief,
      });
    if (does === "launch" && recipe !== undefined) launch(scratch, recipe);
    for (const timed of success.flatMap(({ modifier = [] }) => modifier))
      addModifier(scratch, home(scratch), timed);
    for (const { fitting } of success) if (fitting !== undefined) giveFitting(scratch, fitting);
    refreshPowers(scratch);
  };
  const sold = home(shop).products.map(({ recipe }) => entry(content.recipes, recipe).category);
  const isNewKind = ({ recipe }: Errand): boolean =>
    recipe === undefined || !sold.includes(entry(content.recipes, recipe).category);
  const errands = content.work
    .filter(
      ({ does, purchase, cost }) =>
        (does === "hire" || does === "launch" || (purchase && !does)) && cost <= shopState.cash - reserve,
    )
    .flatMap((work) => errandsOf(shop, work))
    .filter((errand) => isNewKind(errand) && !errandRefusal(shop, errand));
  if (errands.length === 0) return undefined;
  const now = worthAfter(shop, () => undefined);
  const weeks = Math.min(payback, daysLeft(shop) / WEEKDAYS.length);
  const toWeek = WEEKDAYS.length / daysToSunday(shop).length;
  const costOf = ({ errand }: Purchase): number => entry(content.work, errand.work).cost + reserve / 2;
  const paying = errands
    .map((errand) => ({
      errand,
      weekly: Math.round((worthAfter(shop, (scratch) => buy(scratch, errand)) - now) * toWeek),
    }))
    .filter((purchase) => purchase.weekly * weeks > costOf(purchase));
  return best(paying, (purchase) => purchase.weekly / costOf(purchase));
}
