import { type Entry, findEntry } from "../entries.js";
import { forkStream, openStream, randomInt } from "../random.js";
import { tableOf } from "../records.js";
import type { Errand } from "./actions.js";
import { draftCustomers, drawDesire } from "./market/customers.js";
import { removeRival } from "./market/rivals.js";
import { withOwnDetails } from "./owner/work.js";
import { PLAYER, rivalsIn, type ShopDraft, STREAMS } from "./state.js";
import { putOnMenu } from "./store/products.js";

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
  const isOffered = ({ work }: Errand): boolean => findEntry(content.work, work) !== undefined;
  const isPossible = ({ recipe }: Errand): boolean => recipe === undefined || stillKnown({ recipe });
  shopState.plan = shopState.plan
    .filter(isOffered)
    .map((errand) => withOwnDetails(shop, errand))
    .filter(isPossible);
  // Work on a recipe that is gone still counts towards today's limit.
  shopState.done = shopState.done
    .filter(isOffered)
    .map((errand) => (isPossible(errand) ? errand : { type: "work", work: errand.work }));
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
  shopState.markets.forEach(draftCustomers);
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
