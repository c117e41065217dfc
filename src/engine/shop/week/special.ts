// The special of the week, and the Lab's sauces.

import { entry } from "../../entries.js";
import { type Refusal, refuse } from "../../game.js";
import { best, sum } from "../../numbers.js";
import { pickWeighted } from "../../random.js";
import { dayOfWeek, daysToSunday, hasArrived } from "../calendar.js";
import { home, homeMarket, rivalsIn, type Shop, type ShopDraft, type Store } from "../state.js";
import { cravingsDrawn, palateOf, prestigeOf, traitsOf } from "../store/menu.js";
import { modifier } from "../store/modifiers.js";
import { known, knows, onMenu } from "../store/products.js";
import { fairPrice, menuPrice, qualityOf } from "../store/store.js";
import { appetiteIn, traitBits } from "./board.js";

/** A recipe that has never been dealt is taken to have waited this many days. */
const LONGEST_WAIT = 1000;

/** For a Monday morning: the recipes off the menu whose makings the market has. Those that have waited longest are likeliest. */
export function dealSpecials(shop: ShopDraft): void {
  const { content, shopState } = shop;
  const { day, recipes, streams } = shopState;
  const waited = (recipe: string): number => day - (shopState.dealt[recipe] ?? day - LONGEST_WAIT);
  const hand: string[] = [];
  for (let place = 0; place < content.weekRules.special.dealt + modifier(home(shop), "specials"); place++) {
    const drawn = pickWeighted(streams.finds, recipes, ({ recipe }) =>
      hand.includes(recipe) ? 0 : waited(recipe) * waited(recipe),
    );
    if (drawn) hand.push(drawn.recipe);
  }
  shopState.dealt = Object.fromEntries(
    recipes.map(({ recipe }) => [recipe, hand.includes(recipe) ? day : day - waited(recipe)]),
  );
}

/** What can be the special: the menu, this week's deal, and whatever has been learnt since. */
export function possibleSpecials(shop: Shop): { recipe: string; mastery: number }[] {
  const { day, dealt, recipes } = shop.shopState;
  const monday = day - dayOfWeek(day);
  return [...recipes.filter(({ recipe }) => (dealt[recipe] ?? monday) === monday), ...home(shop).products];
}

export function specialRefusal(shop: Shop, recipe: string | undefined): Refusal | undefined {
  const { day, week } = shop.shopState;
  if (!hasArrived(shop, "special")) return refuse("not-yet");
  if ((week.specialChanged ?? day) !== day) return refuse("special-fixed");
  if (recipe === undefined || possibleSpecials(shop).some((each) => each.recipe === recipe)) return undefined;
  return refuse(knows(shop, recipe) ? "not-in-market" : "no-such-recipe");
}

export function feature(shop: Shop, store: Store, recipe: string, mastery: number): void {
  const fair = fairPrice(shop, recipe, qualityOf(shop, store, mastery)) * prestigeOf(shop, store, recipe);
  const price = menuPrice(shop, (fair * shop.content.weekRules.special.markup) / 100);
  store.special = { recipe, mastery, price, awareness: 0 };
}

export function setSpecial(shop: ShopDraft, recipe: string | undefined): void {
  const store = home(shop);
  if (recipe === store.special?.recipe) return;
  const found = known(shop).find((each) => each.recipe === recipe);
  if (found) feature(shop, store, found.recipe, found.mastery);
  else delete store.special;
  shop.shopState.week.specialChanged = shop.shopState.day;
}

export function bottleSauce({ shopState, log }: ShopDraft, trait: string): void {
  if (shopState.sauces.includes(trait)) return;
  shopState.sauces = [...shopState.sauces, trait];
  log.push({ type: "sauceBottled", trait });
}

export function sauceRefusal(shop: Shop, trait: string, recipe: string): Refusal | undefined {
  const { content, shopState } = shop;
  if (!shopState.sauces.includes(trait)) return refuse("no-such-sauce");
  if (!knows(shop, recipe)) return refuse("no-such-recipe");
  const has = entry(content.recipes, recipe).traits.includes(trait) || shopState.sauced[recipe] === trait;
  return has ? refuse("has-trait") : undefined;
}

/** A recipe takes one sauce: a second replaces the first. */
export function applySauce({ shopState }: ShopDraft, trait: string, recipe: string): void {
  shopState.sauces = shopState.sauces.filter((each) => each !== trait);
  shopState.sauced = { ...shopState.sauced, [recipe]: trait };
}

/** For each recipe, the cravings that it meets in the average customer over the rest of the week, by `cravingsDrawn`. */
export function specialAppeals(
  shop: Shop,
  recipes: readonly { recipe: string }[] = possibleSpecials(shop),
  store: Store = home(shop),
): { recipe: string; appeal: number }[] {
  const crowds = daysToSunday(shop).flatMap((day) => appetiteIn(shop, homeMarket(shop), day).crowds);
  const everyone = sum(crowds, ({ heads }) => heads) || 1;
  const palate = palateOf(shop, store);
  return recipes.map(({ recipe }) => {
    const traits = traitBits(shop.content)(traitsOf(shop, recipe, store.owner));
    return {
      recipe,
      appeal: sum(crowds, ({ heads, craves }) => heads * cravingsDrawn(palate, traits & craves)) / everyone,
    };
  });
}

/** Rivals read the board too, but choose only from what they already sell. */
export function chooseRivalSpecials(shop: ShopDraft): void {
  for (const store of hasArrived(shop, "special") ? rivalsIn(homeMarket(shop)) : []) {
    const top = best(specialAppeals(shop, store.products, store), ({ appeal }) => appeal);
    const product = top && onMenu(store, top.recipe);
    if (product) feature(shop, store, product.recipe, product.mastery);
  }
}
