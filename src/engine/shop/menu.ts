// What a customer does once inside a shop.
import { entry } from "../entries.js";
import { clamp, sum } from "../numbers.js";
import { seasonOf } from "./calendar.js";
import type { Recipe } from "./content.js";
import { factor } from "./modifiers.js";
import { home, type Market, type Product, type Shop, type Store } from "./state.js";
import { fairPrice, qualityOf } from "./store.js";
import { CATEGORIES, type Category, each, type Tastes } from "./words.js";

/** A product as customers see it today. */
export interface Dish {
  product: Product;
  recipe: Recipe;
  quality: number;
  fair: number;
  /** For a visitor with each taste, the chance of leaving with this. */
  chance: Tastes;
  /** The same for any visitor. */
  bought: number;
  /** Its part of the shop's sales; the parts sum to 1 even where nothing sells. */
  weight: number;
}

/** The share of customers who like each category best, as the season and events have moved it. */
export function tastesIn(shop: Shop, market: Market): Tastes {
  const local = entry(shop.content.districts, market.district).tastes;
  const season = shop.content.shopRules.customers.seasons[seasonOf(shop)];
  const liking = each(
    CATEGORIES,
    (category) => local[category] * season[category] * factor(home(shop), category),
  );
  const total = sum(CATEGORIES, (category) => liking[category]);
  return each(CATEGORIES, (category) => (total === 0 ? 1 / CATEGORIES.length : liking[category] / total));
}

/** Certain up to the fair price, never at twice that, and a straight line between. */
export function buyChance(price: number, fair: number): number {
  return price <= fair ? 1 : clamp(2 - price / fair, 0, 1);
}

export function dishesOf(shop: Shop, store: Store, tastes: Tastes): Dish[] {
  const { price: rules, customers } = shop.content.shopRules;
  const dishes = store.products.map((product): Dish => {
    const quality = qualityOf(shop, store, product.mastery);
    const recipe = entry(shop.content.recipes, product.recipe);
    return {
      product,
      recipe,
      quality,
      fair: fairPrice(shop, recipe.id, quality),
      chance: each(CATEGORIES, () => 0),
      bought: 0,
      weight: 0,
    };
  });
  for (const taste of CATEGORIES) {
    const offers = dishes.map((dish) => offerTo(taste, dish, rules.fanPremium, customers.fanPull));
    const pull = sum(offers, (offer) => offer.pull);
    for (const { dish, pull: own, buys } of offers) {
      dish.chance[taste] = pull === 0 ? 0 : (own / pull) * buys;
      dish.bought += dish.chance[taste] * tastes[taste];
    }
  }
  const bought = sum(dishes, (dish) => dish.bought);
  for (const dish of dishes) dish.weight = bought === 0 ? 1 / dishes.length : dish.bought / bought;
  return dishes;
}

/** A visitor is drawn to their own category and to good value, and then decides on the price. */
function offerTo(
  taste: Category,
  dish: Dish,
  fanPremium: number,
  fanPull: number,
): { dish: Dish; pull: number; buys: number } {
  const isFan = dish.recipe.category === taste;
  const worth = isFan ? (dish.fair * (100 + fanPremium)) / 100 : dish.fair;
  const buys = buyChance(dish.product.price, worth);
  const value = dish.product.price * 2 <= worth ? 2 : worth / dish.product.price;
  return { dish, buys, pull: buys * value * value * (isFan ? fanPull : 1) };
}
