import { type Entry, findEntry } from "../entries.js";
import { isRecord } from "../json.js";
import { forkStream, isStream, openStream, randomInt } from "../random.js";
import { tableOf } from "../records.js";
import { ownCustomers } from "./draft.js";
import { drawDesire } from "./market/customers.js";
import { removeRival } from "./market/rivals.js";
import { PLAYER, rivalsIn, type ShopDraft, type ShopState, STREAMS } from "./state.js";
import { putOnMenu } from "./store/products.js";

export function isShopState(value: unknown): value is ShopState {
  if (!isRecord(value) || !isRecord(value.streams) || !Array.isArray(value.markets)) return false;
  const { streams, markets, day, cash } = value;
  return (
    markets.length > 0 &&
    Number.isInteger(day) &&
    Number.isInteger(cash) &&
    STREAMS.every((name) => isStream(streams[name]))
  );
}

/** Lets go of whatever has been removed from the content since the save, so that play can go on. */
export function fitToContent(shop: ShopDraft): void {
  const { content, shopState } = shop;
  const { start } = content.shopRules;
  const or = (list: readonly Entry[], id: string, other = list[0]?.id ?? id): string =>
    findEntry(list, id) ? id : other;
  const stillKnown = ({ recipe }: { recipe: string }): boolean =>
    findEntry(content.recipes, recipe) !== undefined;

  shopState.character = or(content.characters, shopState.character);
  shopState.markets = shopState.markets.filter(
    ({ district }, index) => index === 0 || findEntry(content.districts, district),
  );
  shopState.recipes = shopState.recipes.filter(stillKnown);
  if (shopState.standingOrder)
    shopState.standingOrder.grade = or(content.grades, shopState.standingOrder.grade, start.grade);
  for (const list of ["plan", "done"] as const) {
    shopState[list] = shopState[list].filter(
      ({ work, recipe }) => findEntry(content.work, work) && (recipe === undefined || stillKnown({ recipe })),
    );
  }
  for (const market of shopState.markets) {
    market.district = or(content.districts, market.district, start.district);
    for (const store of rivalsIn(market))
      if (!findEntry(content.rivals, store.owner)) removeRival(shop, market, store);
    for (const store of market.stores) {
      if (store.keeper) store.keeper.strategy = or(content.strategies, store.keeper.strategy);
      store.products = store.products.filter(stillKnown);
      if (store.products.length > 0) continue;
      putOnMenu(shop, store, start.recipe, start.mastery);
      if (store.owner === PLAYER)
        shopState.recipes = shopState.recipes.filter(({ recipe }) => recipe !== start.recipe);
    }
  }
}

/** Deals again what the player cannot see: the dice to come, desires, and rivals' cash and plans. */
export function reshuffleShop({ content, shopState }: ShopDraft, seed: string): void {
  const { delay, reserve, replacedAfter } = content.shopRules.rivals;
  const dealer = openStream(seed, "shop");
  shopState.streams = tableOf(STREAMS, () => forkStream(dealer));
  shopState.markets.forEach(ownCustomers);
  const stream = shopState.streams.rivals;
  for (const { customers, stores, vacancies } of shopState.markets) {
    for (const customer of customers) customer.desire = drawDesire(stream);
    for (const vacancy of vacancies) vacancy.due = shopState.day + randomInt(stream, 1, replacedAfter.max);
    for (const { purse, keeper } of stores) {
      if (purse) purse.cash = purse.brokeDays > 0 ? 0 : randomInt(stream, 1, reserve);
      for (const grudge of keeper?.grudges ?? []) {
        grudge.due = Math.max(shopState.day + 1, grudge.on + randomInt(stream, delay.min, delay.max));
      }
    }
  }
}
