import { mean, sum } from "../numbers.js";
import { type Dish, dishesOf, tastesIn } from "./menu.js";
import { SCORES, type Scores } from "./report.js";
import type { Market, Shop, Store } from "./state.js";
import { awarenessOf } from "./store.js";
import { each } from "./words.js";

/** Where a store stands in its market today. */
export interface Standing {
  store: Store;
  dishes: Dish[];
  /** 100 is the market's average. */
  scores: Scores;
  /** 0 to 1. */
  share: number;
  /** The part of the share that each score earns. */
  shareFrom: Scores;
}

/** Weighted by sales, so that a decoy at ₩1,000,000 that nobody orders moves no average. */
function average(dishes: Dish[], amountOf: (dish: Dish) => number): number {
  return sum(dishes, (dish) => dish.weight * amountOf(dish)) / sum(dishes, (dish) => dish.weight);
}

function against(own: number, usual: number): number {
  return usual === 0 ? 100 : (own / usual) * 100;
}

export function priceScore(price: number, usual: number, most: number): number {
  if (usual === 0) return 100;
  return price === 0 ? most : Math.min(most, (usual / price) * 100);
}

export function standings(shop: Shop, market: Market): Standing[] {
  const tastes = tastesIn(shop, market);
  const menus = market.stores.map((store) => ({ store, dishes: dishesOf(shop, store, tastes) }));
  const selling = menus.flatMap(({ dishes }) => dishes).filter(({ weight }) => weight > 0);
  const usualAwareness = mean(market.stores, awarenessOf);

  const scored = menus.map(({ store, dishes }) => {
    const scores: Scores = { price: 0, quality: 0, awareness: against(awarenessOf(store), usualAwareness) };
    for (const dish of dishes.filter(({ weight }) => weight > 0)) {
      const alike = selling.filter(({ recipe }) => recipe.category === dish.recipe.category);
      const peers = alike.length > 1 ? alike : selling;
      const usualPrice = average(peers, ({ product }) => product.price);
      scores.price +=
        dish.weight * priceScore(dish.product.price, usualPrice, shop.content.shopRules.price.maxScore);
      scores.quality +=
        dish.weight *
        against(
          dish.quality,
          average(peers, ({ quality }) => quality),
        );
    }
    return { store, dishes, scores };
  });
  const total = sum(scored, ({ scores }) => sum(SCORES, (score) => scores[score]));
  return scored.map((standing) => {
    const shareFrom = each(SCORES, (score) => standing.scores[score] / total);
    return { ...standing, shareFrom, share: sum(SCORES, (score) => shareFrom[score]) };
  });
}
