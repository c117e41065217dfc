import { entry } from "../entries.js";
import { openStreams } from "../random.js";
import { tableOf } from "../records.js";
import type { ShopContent } from "./content.js";
import { openDay } from "./day.js";
import { openMarket, usualDemand } from "./market/rivals.js";
import { LATELY } from "./post-mortem.js";
import { premisesSchema } from "./premises/state.js";
import { PLAYER, SERIES, type ShopDraft, type ShopState, STREAMS, shopStateSchema } from "./state.js";
import { addStock } from "./store/stock.js";
import { newStore } from "./store/store.js";
import { LINES, PERKS, STATS } from "./vocabulary.js";

/** The schema fills in whatever starts empty. */
const unopenedSchema = shopStateSchema.extend({
  markets: shopStateSchema.shape.markets.element.array().default([]),
});

/** The morning of day 1. */
export function openShop(
  content: ShopContent,
  seed: string,
  character: string,
  log: ShopDraft["log"],
  short = false,
  district: string = content.shopRules.start.district,
): ShopState {
  const { start, stock } = content.shopRules;
  const shopState = unopenedSchema.parse({
    day: 0,
    hours: 0,
    cash: start.cash,
    brokeDays: 0,
    character,
    stats: { ...entry(content.characters, character).stats },
    exp: tableOf(STATS, () => 0),
    fatigue: 0,
    mood: 50,
    outUntil: 0,
    recipes: [],
    levels: tableOf(PERKS, () => 0),
    progress: tableOf(LINES, () => 0),
    marketPrice: stock.price,
    applicants: [],
    premises: premisesSchema.parse({}),
    done: [],
    plan: [],
    openingPrices: {},
    history: tableOf(SERIES, () => []),
    lately: tableOf(LATELY, () => 0),
    streams: openStreams(seed, STREAMS),
    short,
  });
  const shop: ShopDraft = { content, shopState, log };
  const { recipe, mastery, awareness } = start;
  const store = newStore(
    PLAYER,
    [{ recipe, mastery, awareness, price: entry(content.recipes, recipe).price }],
    usualDemand(shop, district),
  );
  // Rivals price their menus by the market price, which looks for the first shop.
  shopState.markets = [{ district, stores: [store], customers: [], vacancies: [] }];
  shopState.markets = [openMarket(shop, district, store)];
  openDay(shop);
  addStock(shop, store, start.grade, start.stock, stock.price);
  return shopState;
}
