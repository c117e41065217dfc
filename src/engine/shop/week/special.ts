// The special of the week, and the Lab's sauces.
import { entry } from "../../entries.js";
import { type Refusal, refuse } from "../../game.js";
import { hasArrived } from "../calendar.js";
import { home, type Shop, type ShopDraft, type Store } from "../state.js";
import { known, knows } from "../store/products.js";
import { fairPrice, menuPrice, qualityOf } from "../store/store.js";

export function specialRefusal(shop: Shop, recipe: string | undefined): Refusal | undefined {
  const { day, week } = shop.shopState;
  if (!hasArrived(shop, "special")) return refuse("not-yet");
  if ((week.specialChanged ?? day) !== day) return refuse("special-fixed");
  return recipe === undefined || knows(shop, recipe) ? undefined : refuse("no-such-recipe");
}

export function feature(shop: Shop, store: Store, recipe: string, mastery: number): void {
  const fair = fairPrice(shop, recipe, qualityOf(shop, store, mastery));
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
