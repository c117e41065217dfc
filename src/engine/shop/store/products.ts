import { type Refusal, refuse } from "../../game.js";
import { clamp } from "../../numbers.js";
import { pick } from "../../random.js";
import type { Recipe } from "../content.js";
import { home, ownStore, type Product, type Shop, type ShopDraft, type Store } from "../state.js";
import { fairPrice, menuPrice, qualityOf } from "./store.js";

export const FULL_MASTERY = 100;

export function onMenu(store: Store, recipe: string): Product | undefined {
  return store.products.find((product) => product.recipe === recipe);
}

/** The menu, and the special if it is not on it. */
export function onSale(store: Store): Product[] {
  const { products, special } = store;
  return special && !onMenu(store, special.recipe) ? [...products, special] : products;
}

/** On the menu or in the recipe book. */
export function known(shop: Shop): { recipe: string; mastery: number }[] {
  return [...home(shop).products, ...shop.shopState.recipes];
}

export function knows(shop: Shop, recipe: string): boolean {
  return known(shop).some((each) => each.recipe === recipe);
}

export function undiscovered(shop: Shop): Recipe[] {
  return shop.content.recipes.filter(({ id, secret }) => !secret && !knows(shop, id));
}

export function learn(shop: ShopDraft, recipe: string, mastery: number): void {
  if (knows(shop, recipe)) return;
  shop.shopState.recipes.push({ recipe, mastery });
  shop.log.push({ type: "recipeLearned", recipe });
}

export function discover(shop: ShopDraft): void {
  const found = pick(shop.shopState.streams.finds, undiscovered(shop));
  if (found) learn(shop, found.id, shop.content.shopRules.research.foundMastery);
}

export function changeMastery(shop: ShopDraft, recipe: string, by: number): void {
  const entry = known(shop).find((each) => each.recipe === recipe);
  if (!entry) return;
  if (entry.mastery < FULL_MASTERY && entry.mastery + by >= FULL_MASTERY)
    shop.log.push({ type: "mastered", recipe });
  entry.mastery = clamp(entry.mastery + by, 0, FULL_MASTERY);
  const { special } = home(shop);
  if (special?.recipe === recipe) special.mastery = entry.mastery;
}

/** It starts unknown, at its fair price. */
export function putOnMenu(shop: Shop, store: Store, recipe: string, mastery: number): void {
  const price = menuPrice(shop, fairPrice(shop, recipe, qualityOf(shop, store, mastery)));
  store.products.push({ recipe, mastery, price, awareness: 0 });
}

export function launchRefusal(shop: Shop, recipe: string | undefined): Refusal | undefined {
  const most = shop.content.shopRules.kitchen.menuSize;
  if (!shop.shopState.recipes.some((each) => each.recipe === recipe)) return refuse("no-such-recipe");
  return home(shop).products.length >= most ? refuse("menu-full", { most }) : undefined;
}

export function launch(shop: ShopDraft, recipe: string): void {
  const { recipes } = shop.shopState;
  for (const { mastery } of recipes.splice(
    recipes.findIndex((each) => each.recipe === recipe),
    1,
  )) {
    putOnMenu(shop, home(shop), recipe, mastery);
  }
}

export function withdrawRefusal(store: Store, recipe: string): Refusal | undefined {
  if (!onMenu(store, recipe)) return refuse("not-on-menu");
  return store.products.length === 1 ? refuse("last-product") : undefined;
}

/** Back to a recipe, its awareness lost, and off every branch's menu too. */
export function withdraw(shop: ShopDraft, recipe: string): void {
  shop.shopState.recipes.push({ recipe, mastery: onMenu(home(shop), recipe)?.mastery ?? 0 });
  for (const store of shop.shopState.markets.map(ownStore)) {
    store.products = store.products.filter((product) => product.recipe !== recipe);
    const [staple] = home(shop).products;
    if (store.products.length === 0 && staple) putOnMenu(shop, store, staple.recipe, staple.mastery);
  }
}

export function priceRefusal(shop: Shop, recipe: string, price: number): Refusal | undefined {
  const { step, max } = shop.content.shopRules.price;
  if (!onSale(home(shop)).some((product) => product.recipe === recipe)) return refuse("not-on-menu");
  return price === menuPrice(shop, price) ? undefined : refuse("bad-price", { stepWon: step, maxWon: max });
}
