// What each effect of an event, a piece of work or an outing is worth, in won.

import { recruitsOf } from "../../engine/campaign/outings/worlds.js";
import { takingsShare } from "../../engine/campaign/story/memory.js";
import { conditionHolds } from "../../engine/campaign/terms.js";
import type { CampaignEffects, Story } from "../../engine/campaign/types.js";
import { entry } from "../../engine/entries.js";
import { sum } from "../../engine/numbers.js";
import { entriesOf } from "../../engine/records.js";
import { daysLeft } from "../../engine/shop/calendar.js";
import { FULL_PROGRESS, researchRefusal } from "../../engine/shop/owner/research.js";
import { home, type PartTimer, type Product } from "../../engine/shop/state.js";
import { FULL_MASTERY, known, knows, onMenu, putOnMenu } from "../../engine/shop/store/products.js";
import { stockOf } from "../../engine/shop/store/stock.js";
import type { Line, Stat } from "../../engine/shop/vocabulary.js";
import { applyEffects, type Terms } from "../../engine/terms.js";
import type { Appraiser } from "./appraise.js";

/** Won for one of each, where the outlook cannot tell. */
export const RULES_OF_THUMB = {
  hour: 25_000,
  fatigue: -1500,
  happiness: 1500,
  stat: 100_000,
  regular: 40_000,
  recipe: 500_000,
  technique: 1_500_000,
  manager: 3_000_000,
  /** A day of a part-timer's growth. */
  growth: 15_000,
  upkeep: 2500,
  favour: 200_000,
  /** A step of a counter, which is most often a friendship. */
  counter: 60_000,
  /** A run that the story ends early is more than any event pays. */
  end: 1e12,
  /** A recruit, for a day on the shift. */
  recruit: 25_000,
};
/** Won a day, guessed: what a level of each line, or a recipe in a new category, brings. */
const RESEARCH_GUESSES = { recipe: 12_000, advertising: 9000, service: 6000 };
/** Recipes beyond this many are not worth looking for. */
const ENOUGH_RECIPES = 6;

/** Won a day that finishing a piece of research on this line brings. */
export function researchGain({ campaign }: Appraiser, line: Line): number {
  const { content, shopState } = campaign;
  if (researchRefusal(campaign, line)) return 0;
  if (line === "management")
    return (
      (home(campaign).averageDemand * shopState.marketPrice * content.shopRules.research.gain.management) /
      100
    );
  return line === "recipe" && known(campaign).length >= ENOUGH_RECIPES ? 0 : RESEARCH_GUESSES[line];
}

/** The menu with this on it. A bot expects to master what it sells, at least as far as its best dish. */
export function menuWith(
  { campaign, usual }: Appraiser,
  products: readonly Product[],
  recipe: string,
): Product[] {
  const store = { ...usual.store, products: [...products] };
  putOnMenu(campaign, store, recipe, Math.max(...usual.store.products.map(({ mastery }) => mastery)));
  return store.products;
}

export function launchWorth(appraiser: Appraiser, recipe: string, days: number): number {
  const gain = appraiser.noted(`launch ${recipe}`, (usual) =>
    usual.gainWith({ products: menuWith(appraiser, usual.store.products, recipe) }),
  );
  return appraiser.worth(gain, days);
}

export function hireWorth(appraiser: Appraiser, days: number): number {
  const { staff: rules } = appraiser.campaign.content.shopRules;
  const relief = (rules.relief.min + rules.relief.max) / 2;
  const wage = rules.baseWage + relief * rules.wagePerRelief;
  const average: PartTimer = { name: { family: "", given: "" }, relief, wage };
  const gain = appraiser.noted("hire", (usual) => usual.gainWith({ staff: [...usual.store.staff, average] }));
  return appraiser.worth(gain, days);
}

/** Only the cook's hand shows in the outlook, where it is a third of quality. */
function statWorth(appraiser: Appraiser, stat: Stat): number {
  const { campaign, aim } = appraiser;
  if (campaign.shopState.stats[stat] >= campaign.content.shopRules.stats.max) return 0;
  if (!aim.farsighted) return RULES_OF_THUMB.stat;
  const left = daysLeft(campaign);
  if (stat === "cook") return appraiser.quality(left) / 3;
  // The weaker the owner, the more of the day a point of stamina frees.
  const need = stat === "stamina" ? 60 / campaign.shopState.stats.stamina : 1;
  return (RULES_OF_THUMB.stat * need * left) / (campaign.content.shopRules.year.days / 2);
}

function total<Key extends string>(
  amounts: Partial<Record<Key, number>>,
  worthOf: (key: Key) => number,
): number {
  return sum(entriesOf(amounts), ([key, amount]) => amount * worthOf(key));
}

function recipeWorth(appraiser: Appraiser, recipe: string): number {
  if (knows(appraiser.campaign, recipe)) return 0;
  return Math.max(RULES_OF_THUMB.recipe, launchWorth(appraiser, recipe, appraiser.ahead));
}

export function recruitWorth({ campaign, ahead }: Appraiser): number {
  const needed = recruitsOf(campaign).length < campaign.content.outingRules.recruits.shifts;
  return needed ? RULES_OF_THUMB.recruit * ahead : 0;
}

function thrownOut({ campaign }: Appraiser, percent: number): number {
  return (-stockOf(home(campaign)) * campaign.shopState.marketPrice * percent) / 100;
}

function upkeep(part: "hygiene" | "fryer"): (appraiser: Appraiser, by: number) => number {
  return ({ campaign }, by) => Math.min(by, 100 - home(campaign)[part]) * RULES_OF_THUMB.upkeep;
}

/** What a bot cannot use or cannot foresee. */
const nothing = (): number => 0;

const WORTH: Terms<Appraiser, CampaignEffects, number> = {
  cullDangerous: nothing,
  staff: nothing,
  flag: nothing,
  unflag: nothing,
  open: nothing,
  wisps: nothing,
  vial: nothing,
  sauce: () => RULES_OF_THUMB.recipe,
  technique: () => RULES_OF_THUMB.technique,
  set: nothing,
  add: (_appraiser, amounts) => total(amounts, () => RULES_OF_THUMB.counter),
  end: () => -RULES_OF_THUMB.end,
  recruit: recruitWorth,
  takings: ({ campaign }, percent) => takingsShare(campaign, percent),
  if: (appraiser, branch) =>
    appraiser.effects(conditionHolds(appraiser.campaign, branch.when) ? branch.then : branch.else),
  oneOf: (appraiser, lots) =>
    sum(lots, ({ weight, effects }) => weight * appraiser.effects(effects)) /
    sum(lots, ({ weight }) => weight),
  keepsake(appraiser, id) {
    const { modifiers, daily } = entry(appraiser.campaign.content.keepsakes, id);
    const timed = entriesOf(modifiers).map(([what, by]) => ({ what, by, days: appraiser.ahead }));
    return (timed.length > 0 ? appraiser.modifiers(timed) : 0) + appraiser.effects(daily) * appraiser.ahead;
  },
  cash: (_appraiser, won) => won,
  stock: ({ campaign }, amount) => amount * campaign.shopState.marketPrice,
  cullOld: thrownOut,
  hours: (_appraiser, hours) => hours * RULES_OF_THUMB.hour,
  fatigue: ({ campaign }, by) => Math.max(by, -campaign.shopState.fatigue) * RULES_OF_THUMB.fatigue,
  happiness: ({ campaign }, by) => Math.min(by, 100 - campaign.shopState.mood) * RULES_OF_THUMB.happiness,
  regulars: (_appraiser, count) => count * RULES_OF_THUMB.regular,
  hygiene: upkeep("hygiene"),
  fryer: upkeep("fryer"),
  exp: (appraiser, amounts) =>
    total(amounts, (stat) => statWorth(appraiser, stat)) /
    appraiser.campaign.content.shopRules.stats.expToGain,
  stat: (appraiser, amounts) => total(amounts, (stat) => statWorth(appraiser, stat)),
  research: (appraiser, amounts) =>
    (total(amounts, (line) => researchGain(appraiser, line)) * appraiser.ahead) / FULL_PROGRESS,
  recipe: recipeWorth,
  randomRecipe: () => RULES_OF_THUMB.recipe,
  copyRecipe: () => RULES_OF_THUMB.recipe,
  learn(appraiser, { recipe, mastery }) {
    const product = onMenu(home(appraiser.campaign), recipe);
    if (!product) return recipeWorth(appraiser, recipe);
    return Math.min(mastery, FULL_MASTERY - product.mastery) * appraiser.mastery(recipe, appraiser.ahead);
  },
  mastery: (appraiser, by) => by * appraiser.mastery(home(appraiser.campaign).products[0]?.recipe ?? ""),
  growth: (_appraiser, days) => days * RULES_OF_THUMB.growth,
  fitting(appraiser, id) {
    const timed = entry(appraiser.campaign.content.fittings, id)
      .powers.flatMap(({ modifiers }) => entriesOf(modifiers))
      .map(([what, by]) => ({ what, by, days: daysLeft(appraiser.campaign) }));
    return timed.length > 0 ? appraiser.modifiers(timed) : 0;
  },
  manager: () => RULES_OF_THUMB.manager,
  favour: () => RULES_OF_THUMB.favour,
  capture: recruitWorth,
  wild(appraiser, amount) {
    const { content, shopState } = appraiser.campaign;
    const better = content.outingRules.night.quality - (home(appraiser.campaign).stock[0]?.quality ?? 0);
    const days = amount / Math.max(1, home(appraiser.campaign).averageDemand);
    return amount * shopState.marketPrice + (appraiser.quality(1) * days * better) / 3;
  },
  awareness: (appraiser, points) => appraiser.awareness(points),
  modifier: (appraiser, timed) => appraiser.modifiers(timed),
  // A rival's loss is shared with the other rival.
  rival: (appraiser, effects) => -appraiser.effects(effects.map(({ cash: _cash, ...felt }) => felt)) / 2,
};

export function effectsWorth(appraiser: Appraiser, effects: Story["effects"] | undefined): number {
  return sum(effects ?? [], (effect) => sum(applyEffects(WORTH, appraiser, [effect]), (worth) => worth));
}
