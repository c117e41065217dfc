// Reading the board: the special and the orders that together make the best week.
import { entry } from "../../../engine/entries.js";
import { best } from "../../../engine/numbers.js";
import type { ShopAction } from "../../../engine/shop/actions.js";
import { isJudged } from "../../../engine/shop/calendar.js";
import { home, type ShopDraft } from "../../../engine/shop/state.js";
import { traitsOf } from "../../../engine/shop/store/menu.js";
import { modifier } from "../../../engine/shop/store/modifiers.js";
import { takeOrder, takeOrderRefusal } from "../../../engine/shop/week/orders.js";
import {
  sauceRefusal,
  setSpecial,
  specialAppeals,
  specialRefusal,
} from "../../../engine/shop/week/special.js";
import { weekAfter } from "../../../engine/shop/week/suggest.js";
import type { Appraiser } from "../appraise.js";

/** How many of the most craved recipes are tried, beside those that an order needs. */
const SHORTLIST = 2;

/** Won that the week would be worth after this change. */
export function weekWorthTo({ campaign, aim }: Appraiser, change: (scratch: ShopDraft) => void): number {
  const { profit, revenue } = weekAfter(campaign, change);
  return profit + revenue * (isJudged(campaign) ? aim.judged : aim.early);
}

function specialsToTry({ campaign }: Appraiser): (string | undefined)[] {
  const { content, shopState } = campaign;
  // A quick dish serves more of those that it draws.
  const merit = ({ recipe, appeal }: { recipe: string; appeal: number }): number =>
    (1 + appeal) / Math.sqrt(entry(content.recipes, recipe).time);
  const open = specialAppeals(campaign).filter(({ recipe }) => !specialRefusal(campaign, recipe));
  const craved = open.toSorted((a, b) => b.appeal - a.appeal).slice(0, SHORTLIST - 1);
  const ranked = open.toSorted((a, b) => merit(b) - merit(a));
  const needed = shopState.week.orders.flatMap(({ kind }) => {
    const { trait = "" } = entry(content.orders, kind);
    return ranked.find(({ recipe }) => traitsOf(campaign, recipe).includes(trait)) ?? [];
  });
  const recipes = [
    ...new Set([...craved, ...ranked.slice(0, SHORTLIST), ...needed].map(({ recipe }) => recipe)),
  ];
  return recipes.length > 0 ? recipes : [undefined];
}

/** Each sauce goes on the quickest recipe that has none, since those make the best specials. */
export function addSauce({ campaign }: Appraiser): ShopAction[] {
  const { content, shopState } = campaign;
  const [trait] = shopState.sauces;
  if (trait === undefined) return [];
  const open = specialAppeals(campaign).filter(
    ({ recipe }) => !(recipe in shopState.sauced) && !sauceRefusal(campaign, trait, recipe),
  );
  const top = best(
    open,
    ({ recipe }) => entry(content.recipes, recipe).price / entry(content.recipes, recipe).time,
  );
  return top ? [{ type: "applySauce", trait, recipe: top.recipe }] : [];
}

export function readBoard(appraiser: Appraiser): ShopAction[] {
  const { campaign } = appraiser;
  const { content, shopState } = campaign;
  const open = shopState.week.orders
    .map((order, place) => ({ ...order, place }))
    .filter(({ place }) => !takeOrderRefusal(campaign, place, true))
    .sort((a, b) => b.price - a.price);
  const store = home(campaign);
  const onMenu = modifier(store, "menuOrders") > 0 ? store.products.map(({ recipe }) => recipe) : [];
  const weeks = specialsToTry(appraiser).map((recipe) => {
    const worthWith = (places: number[]): number =>
      weekWorthTo(appraiser, (scratch) => {
        if (recipe !== undefined) setSpecial(scratch, recipe);
        for (const place of places) takeOrder(scratch, place, true);
      });
    const traits = [recipe ?? [], onMenu].flat().flatMap((each) => traitsOf(campaign, each));
    let top = { recipe, places: [] as number[], worth: worthWith([]) };
    for (const { kind, place } of open) {
      const { trait } = entry(content.orders, kind);
      if (trait !== undefined && !traits.includes(trait)) continue;
      const places = [...top.places, place];
      const worth = worthWith(places);
      if (worth > top.worth) top = { recipe, places, worth };
    }
    return top;
  });
  const { recipe, places = [] } = best(weeks, ({ worth }) => worth) ?? {};
  return [
    ...(recipe === undefined ? [] : [{ type: "setSpecial", recipe } as const]),
    ...places.map((order): ShopAction => ({ type: "takeOrder", order, take: true })),
  ];
}
