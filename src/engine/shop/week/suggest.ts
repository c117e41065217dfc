// The one suggestion that the screen offers on a Monday. It is sound and unambitious: it takes the obvious
// special and one order, and leaves the dice and the rivals alone.

import { entry } from "../../entries.js";
import { best } from "../../numbers.js";
import type { Errand } from "../actions.js";
import { daysLeft, daysToSunday } from "../calendar.js";
import { errandsOf } from "../owner/errands.js";
import { errandRefusal, workRefusal } from "../owner/work.js";
import { giveFitting } from "../premises/fittings.js";
import { refreshPowers } from "../premises/powers.js";
import { home, PLAYER, type Shop, type ShopDraft } from "../state.js";
import { prestigeOf } from "../store/menu.js";
import { addModifier } from "../store/modifiers.js";
import { launch, onSale } from "../store/products.js";
import { fairPrice, menuPrice, qualityOf } from "../store/store.js";
import { WEEKDAYS } from "../vocabulary.js";
import { filledPlan, weekWorth } from "./fill.js";
import { scratchShop, type WeekForecast } from "./forecast.js";
import { takeOrder, takeOrderRefusal } from "./orders.js";
import { isContract } from "./plan.js";
import { setSpecial, specialAppeals, specialRefusal } from "./special.js";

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

/** Prices everything on sale at a percent of what is fair. */
export function markUp(shop: Shop, markup: number): void {
  const store = home(shop);
  for (const product of onSale(store))
    product.price = menuPrice(
      shop,
      (fairPrice(shop, product.recipe, qualityOf(shop, store, product.mastery)) *
        prestigeOf(shop, store, product.recipe) *
        markup) /
        100,
    );
}

function suggestOrder(shop: ShopDraft): void {
  const { orders } = shop.shopState.week;
  if (orders.some(({ takenBy }) => takenBy === PLAYER)) return;
  const open = orders.map((_, index) => index).filter((index) => !takeOrderRefusal(shop, index, true));
  // The first is no order at all.
  const chosen =
    open.length === 0
      ? -1
      : best([-1, ...open], (index) => worthAfter(shop, (scratch) => takeOrder(scratch, index, true)));
  takeOrder(shop, chosen ?? -1, true);
}

/** Keeps each contract that would pay for itself in a week like this one. */
function suggestContracts(shop: ShopDraft): void {
  const { content, shopState } = shop;
  const rules = shopState.standingRules;
  const spare = Math.max(0, shopState.cash - content.weekRules.suggestion.reserve);
  const lapse = (scratch: Shop): void => {
    const store = home(scratch);
    store.readyOn = {};
    store.modifiers = store.modifiers.filter(
      ({ until, from }) => from !== undefined || until - shopState.day >= WEEKDAYS.length,
    );
  };
  const worthWith = (renew: readonly string[]): number =>
    worthAfter(shop, (scratch) => {
      lapse(scratch);
      scratch.shopState.standingRules.renew = renew;
    });
  const lapsed = scratchShop(shop);
  lapse(lapsed);
  lapsed.shopState.done = [];
  lapsed.shopState.hours = content.shopRules.day.hours;
  let top: { renew: string[]; worth: number } = { renew: [], worth: worthWith([]) };
  for (const work of content.work) {
    if (
      !isContract(work) ||
      (work.cooldown ?? 0) > WEEKDAYS.length ||
      work.cost > spare ||
      workRefusal(lapsed, work)
    )
      continue;
    const renew = [...top.renew, work.id];
    const worth = worthWith(renew);
    if (worth > top.worth) top = { renew, worth };
  }
  rules.renew = top.renew;
}

export function suggestWeek(shop: ShopDraft, workOnly: boolean): void {
  const { content, shopState } = shop;
  if (!shopState.weekPlan)
    Object.assign(shopState.standingRules, { stock: true, clean: true, research: true });
  if (!workOnly) {
    const special = best(specialAppeals(shop), ({ appeal }) => appeal)?.recipe;
    if (shopState.week.specialChanged === undefined && !specialRefusal(shop, special))
      setSpecial(shop, special);
    suggestOrder(shop);
    const markup = best(content.weekRules.suggestion.markups, (each) =>
      worthAfter(shop, (scratch) => markUp(scratch, each)),
    );
    if (markup !== undefined) markUp(shop, markup);
    suggestContracts(shop);
  }
  shopState.weekPlan = filledPlan(shop).plan;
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
