// What to sell, what to stop selling, and whom to keep on.
import { findEntry } from "../../../engine/entries.js";
import { best, mean } from "../../../engine/numbers.js";
import type { ShopAction } from "../../../engine/shop/actions.js";
import { FULL_PROGRESS } from "../../../engine/shop/owner/research.js";
import { home, ownStore } from "../../../engine/shop/state.js";
import { branches } from "../../../engine/shop/store/branches.js";
import { undiscovered } from "../../../engine/shop/store/products.js";
import type { Appraiser } from "../appraise.js";
import { CUSHION, daysAhead, middlingProgress, WAYS, type Ways } from "../errands.js";
import { hireWorth, launchWorth } from "../worth.js";

/** Days over which a change must pay: tastes turn with the season. */
const SEASON = 75;
/** Won that a change must earn, so that none is made and unmade on a week's noise. */
const WORTH_THE_FUSS = 800_000;
/** The part of the takings that one more choice of special is taken to add. */
const A_CHOICE = 0.03;
/** Unknown recipes that stand for the rest. */
const SAMPLE = 4;

export function spell(appraiser: Appraiser): number {
  return Math.min(SEASON, daysAhead(appraiser));
}

/** An ordinary day has no special, so it cannot show that a dish on the menu is one more choice of it every week. */
function choiceOfSpecial(appraiser: Appraiser): number {
  const { revenue } = appraiser.campaign.shopState.lately;
  const gain = revenue * A_CHOICE;
  return appraiser.worth({ profit: gain / 2, lead: gain, sold: 0 }, spell(appraiser));
}

export const launch: Ways = (appraiser, work) =>
  WAYS.launch(appraiser, work).map(({ errand }) => ({
    errand,
    worth:
      launchWorth(appraiser, errand.recipe ?? "", spell(appraiser)) +
      choiceOfSpecial(appraiser) -
      WORTH_THE_FUSS / 2,
  }));

export const hire: Ways = (appraiser, work) =>
  WAYS.hire(appraiser, work).map(({ errand }) => ({
    errand,
    worth: hireWorth(appraiser, spell(appraiser)) - WORTH_THE_FUSS * 2,
  }));

/** Looking for a recipe is worth what an unknown one would add to this menu. */
export const research: Ways = (appraiser, work) => {
  const [search, ...practice] = WAYS.research(appraiser, work);
  if (!search || work.line !== "recipe") return search ? [search] : [];
  const { campaign } = appraiser;
  const unknown = undiscovered(campaign);
  const sample = unknown.filter((_, index) => index % Math.ceil(unknown.length / SAMPLE) === 0);
  const find = mean(sample, ({ id }) => Math.max(0, launchWorth(appraiser, id, spell(appraiser))));
  return [{ ...search, worth: (find * middlingProgress(campaign, work)) / FULL_PROGRESS }, ...practice];
};

/** A product that takes more of the kitchen than it brings. Its awareness is lost with it. */
export function withdrawal(appraiser: Appraiser): ShopAction | undefined {
  const { usual } = appraiser;
  const { products } = usual.store;
  if (products.length < 2) return undefined;
  const tries = products.map(({ recipe, awareness }) => {
    const rest = products
      .filter((other) => other.recipe !== recipe)
      .map((other) => ({ ...other, awareness: other.awareness + awareness / (products.length - 1) }));
    const worth =
      appraiser.worth(usual.gainWith({ products: rest }), spell(appraiser)) - appraiser.awareness(awareness);
    return { recipe, worth };
  });
  const top = best(tries, ({ worth }) => worth);
  return top && top.worth > WORTH_THE_FUSS + choiceOfSpecial(appraiser)
    ? { type: "withdraw", recipe: top.recipe }
    : undefined;
}

/** Only when money is short: an ordinary day understates what a part-timer does on a busy one, and learns. */
export function dismissal(appraiser: Appraiser): ShopAction | undefined {
  if (appraiser.campaign.shopState.cash > CUSHION * 2) return undefined;
  const { usual } = appraiser;
  const { staff } = usual.store;
  const dearest = best(staff, ({ wage }) => wage);
  if (!dearest) return undefined;
  const gain = usual.gainWith({ staff: staff.filter((other) => other !== dearest) });
  const worth = appraiser.worth(gain, Math.min(SEASON, appraiser.ahead));
  return worth > WORTH_THE_FUSS * 2 ? { type: "dismiss", staff: staff.indexOf(dearest) } : undefined;
}

/** A manager stops at a few products, so the owner adds whatever category the branch lacks. */
export function branchMenu({ campaign }: Appraiser): ShopAction | undefined {
  const categoryOf = (recipe: string): string | undefined =>
    findEntry(campaign.content.recipes, recipe)?.category;
  for (const market of branches(campaign)) {
    const sold = ownStore(market).products.map(({ recipe }) => categoryOf(recipe));
    const missing = home(campaign).products.find(({ recipe }) => !sold.includes(categoryOf(recipe)));
    if (missing) return { type: "branchMenu", district: market.district, recipe: missing.recipe, sell: true };
  }
  return undefined;
}
