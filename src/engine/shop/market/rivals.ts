// Rivals arrive, go bankrupt and are replaced. keeper.ts runs their days.
import { entry } from "../../entries.js";
import { pick, randomInt } from "../../random.js";
import {
  homeMarket,
  type Market,
  type Purse,
  rivalsIn,
  type Shop,
  type ShopDraft,
  type Store,
} from "../state.js";
import { putOnMenu } from "../store/products.js";
import { changeAwareness, newStore } from "../store/store.js";
import { draftCustomers, populate, regularsOf } from "./customers.js";

export type Vacancy = Market["vacancies"][number];

/** A fair part of a district's usual day, for a store that has no past to stock by. */
export function usualDemand({ content }: Shop, district: string): number {
  const { customers, rivals } = content.shopRules;
  return Math.round(
    entry(content.districts, district).people / customers.buysEvery / (rivals.perDistrict + 1),
  );
}

/** Its strategy is new to the market, and not the one that failed here. A name in use elsewhere is a last resort. */
function addRival(shop: ShopDraft, market: Market, awareness: number, failed?: string): Store | undefined {
  const { content, shopState } = shop;
  const { start, rivals: rules } = content.shopRules;
  const taken = [failed, ...rivalsIn(market).map(({ keeper }) => keeper?.strategy)];
  const inBusiness = [...shopState.markets, market].flatMap(({ stores }) => stores.map(({ owner }) => owner));
  const different = content.rivals.filter(({ strategy }) => !taken.includes(strategy));
  const unknown = different.filter(({ id }) => !inBusiness.includes(id));
  const rival = pick(shopState.streams.rivals, unknown.length > 0 ? unknown : different);
  if (!rival) return undefined;
  const store = newStore(rival.id, [], usualDemand(shop, market.district));
  store.keeper = {
    strategy: rival.strategy,
    stats: { ...entry(content.strategies, rival.strategy).stats },
    grudges: [],
    plans: [],
  };
  store.purse = { cash: rules.cash, brokeDays: 0 };
  putOnMenu(shop, store, start.recipe, start.mastery);
  changeAwareness(store, awareness);
  market.stores.push(store);
  return store;
}

export function openMarket(shop: ShopDraft, district: string, own: Store): Market {
  const { perDistrict, awareness } = shop.content.shopRules.rivals;
  const market: Market = { district, stores: [own], customers: populate(shop, district), vacancies: [] };
  for (let rival = 0; rival < perDistrict; rival++) addRival(shop, market, awareness);
  return market;
}

/** Counts another day that ended with no cash, and says whether that was the last one allowed. */
export function goesBankrupt({ content }: Shop, purse: Purse): boolean {
  purse.brokeDays = purse.cash <= 0 ? purse.brokeDays + 1 : 0;
  return purse.brokeDays >= content.shopRules.money.bankruptAfter;
}

export function removeRival(
  shop: ShopDraft,
  market: Market,
  store: Store,
  forSale?: Vacancy["forSale"],
): void {
  const { min, max } = shop.content.shopRules.rivals.replacedAfter;
  draftCustomers(market);
  for (const customer of regularsOf(market, store)) customer.regularOf = null;
  market.stores = market.stores.filter((other) => other !== store);
  const due = shop.shopState.day + randomInt(shop.shopState.streams.rivals, min, max);
  market.vacancies.push({ strategy: store.keeper?.strategy ?? "", due, ...(forSale && { forSale }) });
  for (const order of market === homeMarket(shop) ? shop.shopState.week.orders : [])
    if (order.bidder === store.owner) delete order.bidder;
}

export function settleRivals(shop: ShopDraft, market: Market): void {
  for (const store of rivalsIn(market)) {
    const { purse } = store;
    if (!purse) continue;
    // Its owner takes the rest home, or one good spring would make it immortal.
    purse.cash = Math.min(purse.cash, shop.content.shopRules.rivals.reserve);
    if (!goesBankrupt(shop, purse)) continue;
    const recipes = store.products.map(({ recipe }) => recipe);
    const until = shop.shopState.day + shop.content.weekRules.rivalry.forSaleDays;
    removeRival(shop, market, store, { rival: store.owner, recipes, until });
    shop.log.push({ type: "rivalBankrupt", district: market.district, rival: store.owner });
  }
}

export function fillVacancies(shop: ShopDraft, market: Market): void {
  market.vacancies = market.vacancies.filter(({ strategy, due }) => {
    const store =
      due <= shop.shopState.day &&
      addRival(shop, market, shop.content.shopRules.rivals.newcomerAwareness, strategy);
    if (store) shop.log.push({ type: "rivalArrived", district: market.district, rival: store.owner });
    return !store;
  });
}
