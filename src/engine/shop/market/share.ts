import type { Scores } from "../report.js";
import type { Market, Shop, Store } from "../state.js";
import { type Dish, type Menu, menuOf } from "../store/menu.js";
import { awarenessOf } from "../store/store.js";
import type { Category } from "../vocabulary.js";
import { appetiteIn } from "../week/board.js";

/** Where a store stands in its market today. */
export interface Standing {
  store: Store;
  dishes: Dish[];
  menu: Menu;
  /** 100 is the market's average. */
  scores: Scores;
  /** 0 to 1. */
  share: number;
  /** The part of the share that each score earns. */
  shareFrom: Scores;
}

/** Sums over the dishes that sell, each weighted by its sales: a decoy at ₩1,000,000 moves no average. */
interface Peers {
  dishes: number;
  weight: number;
  price: number;
  quality: number;
}

const noPeers = (): Peers => ({ dishes: 0, weight: 0, price: 0, quality: 0 });

function join(peers: Peers, { weight, product, quality }: Dish): void {
  peers.dishes += 1;
  peers.weight += weight;
  peers.price += weight * product.price;
  peers.quality += weight * quality;
}

function against(own: number, usual: number): number {
  return usual === 0 ? 100 : (own / usual) * 100;
}

export function priceScore(price: number, usual: number, most: number): number {
  if (usual === 0) return 100;
  return price === 0 ? most : Math.min(most, (usual / price) * 100);
}

/** `menus` has each store's, in the market's order. */
export function standingsWith(shop: Shop, { stores }: Market, menus: readonly Menu[]): Standing[] {
  const { maxScore } = shop.content.shopRules.price;
  const all = noPeers();
  const alike: Record<Category, Peers> = {
    fried: noPeers(),
    sauced: noPeers(),
    roasted: noPeers(),
    foreign: noPeers(),
  };
  for (const { dishes } of menus) {
    for (const dish of dishes) {
      if (dish.weight === 0) continue;
      join(all, dish);
      join(alike[dish.recipe.category], dish);
    }
  }
  let known = 0;
  for (const store of stores) known += awarenessOf(store);

  let total = 0;
  const scored = stores.map((store, index): Scores => {
    let price = 0;
    let quality = 0;
    for (const dish of menus[index]?.dishes ?? []) {
      if (dish.weight === 0) continue;
      const own = alike[dish.recipe.category];
      const peers = own.dishes > 1 ? own : all;
      price += dish.weight * priceScore(dish.product.price, peers.price / peers.weight, maxScore);
      quality += dish.weight * against(dish.quality, peers.quality / peers.weight);
    }
    const awareness = against(awarenessOf(store), known / stores.length);
    total += price + quality + awareness;
    return { price, quality, awareness };
  });
  const placed: Standing[] = [];
  scored.forEach((scores, index) => {
    const [store, menu] = [stores[index], menus[index]];
    const shareFrom = {
      price: scores.price / total,
      quality: scores.quality / total,
      awareness: scores.awareness / total,
    };
    const share = shareFrom.price + shareFrom.quality + shareFrom.awareness;
    if (store && menu) placed.push({ store, dishes: menu.dishes, menu, scores, share, shareFrom });
  });
  return placed;
}

export function standings(shop: Shop, market: Market): Standing[] {
  const appetite = appetiteIn(shop, market);
  return standingsWith(
    shop,
    market,
    market.stores.map((store) => menuOf(shop, store, appetite)),
  );
}

/** One store's standing, out of its market's. */
export function standingOf(all: readonly Standing[], store: Store): Standing {
  const standing = all.find((each) => each.store === store);
  if (!standing) throw new Error(`${store.owner} does not trade in this market`);
  return standing;
}
