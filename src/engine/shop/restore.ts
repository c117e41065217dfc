import { type Entry, findEntry } from "../entries.js";
import { isRecord } from "../json.js";
import { forkStream, isStream, openStream, randomInt } from "../random.js";
import { each } from "../records.js";
import { drawDesire } from "./customers.js";
import { ownCustomers } from "./draft.js";
import { putOnMenu } from "./products.js";
import { removeRival } from "./rivals.js";
import { type Draft, PLAYER, rivalsIn, type ShopState, STREAMS } from "./state.js";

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
export function fitToContent(shop: Draft): void {
  const { content, state } = shop;
  const { start } = content.shopRules;
  const or = (list: readonly Entry[], id: string, other = list[0]?.id ?? id): string =>
    findEntry(list, id) ? id : other;
  const stillKnown = ({ recipe }: { recipe: string }): boolean =>
    findEntry(content.recipes, recipe) !== undefined;

  state.character = or(content.characters, state.character);
  state.markets = state.markets.filter(
    ({ district }, index) => index === 0 || findEntry(content.districts, district),
  );
  state.recipes = state.recipes.filter(stillKnown);
  if (state.standingOrder)
    state.standingOrder.grade = or(content.grades, state.standingOrder.grade, start.grade);
  for (const list of ["plan", "done"] as const) {
    state[list] = state[list].filter(
      ({ work, recipe }) => findEntry(content.work, work) && (recipe === undefined || stillKnown({ recipe })),
    );
  }
  for (const market of state.markets) {
    market.district = or(content.districts, market.district, start.district);
    for (const store of rivalsIn(market))
      if (!findEntry(content.rivals, store.owner)) removeRival(shop, market, store);
    for (const store of market.stores) {
      if (store.keeper) store.keeper.strategy = or(content.strategies, store.keeper.strategy);
      store.products = store.products.filter(stillKnown);
      if (store.products.length > 0) continue;
      putOnMenu(shop, store, start.recipe, start.mastery);
      if (store.owner === PLAYER)
        state.recipes = state.recipes.filter(({ recipe }) => recipe !== start.recipe);
    }
  }
}

/** Deals again what the player cannot see: the dice to come, desires, and rivals' cash and plans. */
export function reshuffleShop({ content, state }: Draft, seed: string): void {
  const { delay, reserve, replacedAfter } = content.shopRules.rivals;
  const dealer = openStream(seed, "shop");
  state.streams = each(STREAMS, () => forkStream(dealer));
  state.markets.forEach(ownCustomers);
  const stream = state.streams.rivals;
  for (const { customers, stores, vacancies } of state.markets) {
    for (const customer of customers) customer.desire = drawDesire(stream);
    for (const vacancy of vacancies) vacancy.due = state.day + randomInt(stream, 1, replacedAfter.max);
    for (const { purse, keeper } of stores) {
      if (purse) purse.cash = purse.brokeDays > 0 ? 0 : randomInt(stream, 1, reserve);
      for (const grudge of keeper?.grudges ?? []) {
        grudge.due = Math.max(state.day + 1, grudge.on + randomInt(stream, delay.min, delay.max));
      }
    }
  }
}
