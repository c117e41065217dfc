import { best, sum } from "../../engine/numbers.js";
import type { Errand } from "../../engine/shop/actions.js";
import type { Work } from "../../engine/shop/content.js";
import { errandsOf } from "../../engine/shop/legal.js";
import { isAtLeast, tirednessAt } from "../../engine/shop/owner.js";
import { onMenu, putOnMenu } from "../../engine/shop/products.js";
import { FULL_PROGRESS, progressOn } from "../../engine/shop/research.js";
import { home } from "../../engine/shop/state.js";
import { stockOf } from "../../engine/shop/stock.js";
import { quote, workRefusal } from "../../engine/shop/work.js";
import { type Appraiser, daysLeft } from "./appraise.js";

/** Won kept back from anything that pays only later. */
const CUSHION = 2_000_000;
/** Days ahead that a greedy player looks when an errand pays for ever. */
const HORIZON = 90;
const MIDDLING_ROLL = 55;
/** Won a day, guessed: what a level of each line, or a recipe in a new category, brings. */
const GUESSES = { recipe: 12_000, advertising: 9000, service: 6000 };

function researchWorth(
  appraiser: Appraiser,
  { line = "recipe" }: Work,
  { recipe }: Errand,
  days: number,
): number {
  const { campaign } = appraiser;
  const store = home(campaign);
  const progress = progressOn(campaign, line, recipe, MIDDLING_ROLL);
  if (recipe !== undefined)
    return onMenu(store, recipe) ? (progress * appraiser.mastery(recipe) * days) / daysLeft(campaign) : 0;
  const saving =
    (store.custom * campaign.state.marketPrice * campaign.content.shopRules.research.gain.management) / 100;
  const wantsRecipe = store.products.length + campaign.state.recipes.length < 4;
  const daily = line === "management" ? saving : line === "recipe" && !wantsRecipe ? 0 : GUESSES[line];
  return (progress / FULL_PROGRESS) * daily * days;
}

function launchWorth(appraiser: Appraiser, recipe: string, days: number): number {
  const { campaign } = appraiser;
  const store = { ...home(campaign), products: [...home(campaign).products] };
  // It expects to master what it sells, at least as far as its best dish.
  putOnMenu(campaign, store, recipe, Math.max(...store.products.map(({ mastery }) => mastery)));
  return appraiser.gainWith({ products: store.products }) * days;
}

function hireWorth(appraiser: Appraiser, days: number): number {
  const { staff: rules } = appraiser.campaign.content.shopRules;
  const relief = (rules.relief.min + rules.relief.max) / 2;
  const usual = {
    name: { family: "", given: "" },
    relief,
    wage: rules.baseWage + relief * rules.wagePerRelief,
  };
  return appraiser.gainWith({ staff: [...home(appraiser.campaign).staff, usual] }) * days;
}

function worthOf(appraiser: Appraiser, work: Work, errand: Errand, chance: number): number {
  const { campaign } = appraiser;
  const { state, content } = campaign;
  const store = home(campaign);
  const days = state.cash > CUSHION ? Math.min(HORIZON, daysLeft(campaign)) : 0;
  switch (work.does) {
    case "order": {
      const short = stockOf(store) < store.custom && errand.grade === content.shopRules.start.grade;
      return short ? Math.min(errand.amount ?? 0, store.custom) * state.marketPrice : 0;
    }
    case "research":
      return researchWorth(appraiser, work, errand, days);
    case "launch":
      return launchWorth(appraiser, errand.recipe ?? "", days);
    // Asked once the day's other work has shown what the kitchen lacks.
    case "hire":
      return state.done.length >= 2 ? hireWorth(appraiser, days) : 0;
    case "study":
      return errand.stat === "cook" ? appraiser.effects([{ exp: { cook: work.exp?.success ?? 0 } }]) : 0;
    // Only the home district decides the year.
    case "branch":
      return 0;
    default: {
      const expected =
        (appraiser.effects(work.success) * chance + appraiser.effects(work.failure) * (100 - chance)) / 100;
      const worn = sum(["hygiene", "fryer"] as const, (part) =>
        work.success?.some((effect) => effect[part])
          ? Math.max(0, content.shopRules[part].soundAbove - store[part])
          : 0,
      );
      return expected + worn * 20_000;
    }
  }
}

/** The errand that earns most for its hours, of those that leave the owner fit tomorrow. */
export function bestErrand(appraiser: Appraiser): Errand | undefined {
  const { campaign } = appraiser;
  const { content, state } = campaign;
  const candidates = content.work
    .filter((work) => work.kind !== "rest" && !workRefusal(campaign, work))
    .flatMap((work) =>
      errandsOf(campaign, work).flatMap((errand) => {
        const { hours, fatigue, chance = 100, refusal } = quote(campaign, work, errand);
        const tonight = state.fatigue + fatigue - (state.hours - hours) * content.shopRules.day.sleep;
        if (refusal || (fatigue > 0 && isAtLeast(tirednessAt(campaign, tonight), "warning"))) return [];
        return [{ errand, hourly: (worthOf(appraiser, work, errand, chance) - work.cost) / hours }];
      }),
    );
  const top = best(candidates, ({ hourly }) => hourly);
  return top && top.hourly > 5000 ? top.errand : undefined;
}
