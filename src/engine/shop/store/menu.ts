// What a customer does once inside a shop.
import { entry } from "../../entries.js";
import { clamp } from "../../numbers.js";
import { seasonOf } from "../calendar.js";
import type { Recipe } from "../content.js";
import { home, type Market, type Product, type Shop, type Store } from "../state.js";
import { CATEGORIES, type Category, type Tastes } from "../vocabulary.js";
import { factor } from "./modifiers.js";
import { fairPrice, qualityIn } from "./store.js";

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

/** Written out, because bots ask for thousands of forecasts a year and a loop over keys is slow. */
function byTaste(amountOf: (taste: Category) => number): Tastes {
  return {
    fried: amountOf("fried"),
    sauced: amountOf("sauced"),
    roasted: amountOf("roasted"),
    foreign: amountOf("foreign"),
  };
}

function weighed(amounts: Tastes, by: Tastes): number {
  return (
    amounts.fried * by.fried +
    amounts.sauced * by.sauced +
    amounts.roasted * by.roasted +
    amounts.foreign * by.foreign
  );
}

/** The share of customers who like each category best, as the season and events have moved it. */
export function tastesIn(shop: Shop, market: Market): Tastes {
  const local = entry(shop.content.districts, market.district).tastes;
  const season = shop.content.shopRules.customers.seasons[seasonOf(shop)];
  const store = home(shop);
  const liking = byTaste((taste) => local[taste] * season[taste] * factor(store, taste));
  const total = liking.fried + liking.sauced + liking.roasted + liking.foreign;
  return byTaste((taste) => (total === 0 ? 1 / CATEGORIES.length : liking[taste] / total));
}

/** Certain up to the fair price, never at twice that, and a straight line between. */
export function buyChance(price: number, fair: number): number {
  return price <= fair ? 1 : clamp(2 - price / fair, 0, 1);
}

interface Offer {
  pull: number;
  buys: number;
}

/** A visitor is drawn to good value, and then decides on the price. */
function offerAt(price: number, worth: number, draw: number): Offer {
  const buys = buyChance(price, worth);
  const value = price * 2 <= worth ? 2 : worth / price;
  return { buys, pull: buys * value * value * draw };
}

export function dishesOf(shop: Shop, store: Store, tastes: Tastes): Dish[] {
  const { price: rules, customers } = shop.content.shopRules;
  const qualityAt = qualityIn(shop, store);
  const offers = store.products.map((product) => {
    const quality = qualityAt(product.mastery);
    const fair = fairPrice(shop, product.recipe, quality);
    return {
      product,
      recipe: entry(shop.content.recipes, product.recipe),
      quality,
      fair,
      toFans: offerAt(product.price, (fair * (100 + rules.fanPremium)) / 100, customers.fanPull),
      toOthers: offerAt(product.price, fair, 1),
    };
  });
  const pulls = byTaste((taste) => {
    let total = 0;
    for (const { recipe, toFans, toOthers } of offers)
      total += (recipe.category === taste ? toFans : toOthers).pull;
    return total;
  });
  let sales = 0;
  const dishes = offers.map(({ product, recipe, quality, fair, toFans, toOthers }): Dish => {
    const chanceOf = (taste: Category, all: number): number => {
      const { pull, buys } = recipe.category === taste ? toFans : toOthers;
      return all === 0 ? 0 : (pull / all) * buys;
    };
    const chance: Tastes = {
      fried: chanceOf("fried", pulls.fried),
      sauced: chanceOf("sauced", pulls.sauced),
      roasted: chanceOf("roasted", pulls.roasted),
      foreign: chanceOf("foreign", pulls.foreign),
    };
    const bought = weighed(chance, tastes);
    sales += bought;
    return { product, recipe, quality, fair, chance, bought, weight: 0 };
  });
  for (const dish of dishes) dish.weight = sales === 0 ? 1 / dishes.length : dish.bought / sales;
  return dishes;
}

/** The fair price as the player is told it, to the nearest ₩100. */
export function quotedFairPrice({ fair }: Pick<Dish, "fair">): number {
  return Math.round(fair / 100) * 100;
}
