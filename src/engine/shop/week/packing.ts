// What the orders that a shop has taken ask of its kitchen.
import { entry } from "../../entries.js";
import { best, sum } from "../../numbers.js";
import { home, homeMarket, PLAYER, type Shop, type Store } from "../state.js";
import type { Dish } from "../store/menu.js";
import { factor, modifier } from "../store/modifiers.js";
import { traitBits } from "./board.js";
import type { Order } from "./state.js";

/** Boxes to be packed today for one order. */
export interface Batch {
  order: Order;
  boxes: number;
  /** Kitchen time a box, and won a box beyond the chicken. */
  time: number;
  extras: number;
}

export function ordersOf(shop: Shop, store: Store): Order[] {
  // A branch has the player's name on it, and a rival's may be in use in another district.
  if (!homeMarket(shop).stores.includes(store)) return [];
  return shop.shopState.week.orders.filter(({ takenBy }) => takenBy === store.owner);
}

/** Half are packed the day before they are due, and the rest on the day. */
export function boxesWanted({ day, boxes, packed }: Order, today: number): number {
  if (today === day) return boxes - packed;
  return today === day - 1 ? Math.floor(boxes / 2) - packed : 0;
}

export function boxesToday(shop: Shop, store: Store): number {
  return sum(ordersOf(shop, store), (order) => boxesWanted(order, shop.shopState.day));
}

/** The special for an order that names a trait, or else the quickest dish. A rival bids with a dish in mind, so any of its own will do. */
export function dishFor(shop: Shop, owner: string, dishes: readonly Dish[], order: Order): Dish | undefined {
  const { content } = shop;
  const { trait, quality = 0 } = entry(content.orders, order.kind);
  const isAnyDish = modifier(home(shop), "menuOrders") > 0;
  const wanted = trait === undefined ? 0 : traitBits(content)([trait]);
  const fitting = dishes.filter(
    (dish) =>
      owner !== PLAYER ||
      ((wanted === 0 || ((dish.isSpecial || isAnyDish) && (dish.traits & wanted) !== 0)) &&
        dish.quality >= quality),
  );
  return best(fitting, ({ recipe }) => -recipe.time);
}

/** The kitchen that one box takes. */
export function boxTime({ content }: Shop, store: Store, { recipe }: Dish): number {
  return ((recipe.time * content.weekRules.orders.time) / 100) * factor(store, "packing");
}

/** What this much kitchen and stock can pack, ahead of the counter. Those due today come first. */
export function batchesFor(
  shop: Shop,
  store: Store,
  dishes: readonly Dish[],
  kitchen: number,
  stock: number,
): Batch[] {
  const { day } = shop.shopState;
  const open = ordersOf(shop, store).filter((order) => boxesWanted(order, day) > 0);
  let [kitchenLeft, stockLeft] = [kitchen, stock];
  return open
    .sort((a, b) => a.day - b.day)
    .flatMap((order): Batch[] => {
      const dish = dishFor(shop, store.owner, dishes, order);
      if (!dish) return [];
      const time = boxTime(shop, store, dish);
      const room = time === 0 ? stockLeft : Math.floor(kitchenLeft / time);
      const boxes = Math.max(0, Math.min(boxesWanted(order, day), Math.floor(stockLeft), room));
      kitchenLeft -= boxes * time;
      stockLeft -= boxes;
      return [{ order, boxes, time, extras: dish.recipe.extras }];
    });
}
