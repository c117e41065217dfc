import { entry } from "../entries.js";
import { openStreams } from "../random.js";
import { each } from "../records.js";
import type { ShopContent } from "./content.js";
import { openDay } from "./day.js";
import { LATELY } from "./post-mortem.js";
import { openMarket, usualCustom } from "./rivals.js";
import { type Draft, PLAYER, SERIES, type ShopState, STREAMS } from "./state.js";
import { addStock } from "./stock.js";
import { newStore } from "./store.js";
import { LINES, PERKS, STATS } from "./words.js";

/** The morning of day 1. */
export function openShop(
  content: ShopContent,
  seed: string,
  character: string,
  log: Draft["log"],
): ShopState {
  const { start, stock } = content.shopRules;
  const state: ShopState = {
    day: 0,
    hours: 0,
    cash: start.cash,
    brokeDays: 0,
    character,
    stats: { ...entry(content.characters, character).stats },
    exp: each(STATS, () => 0),
    fatigue: 0,
    mood: 50,
    outUntil: 0,
    markets: [],
    recipes: [],
    levels: each(PERKS, () => 0),
    progress: each(LINES, () => 0),
    marketPrice: stock.price,
    applicants: [],
    done: [],
    plan: [],
    openingPrices: {},
    history: each(SERIES, () => []),
    lately: each(LATELY, () => 0),
    streams: openStreams(seed, STREAMS),
  };
  const shop: Draft = { content, state, log };
  const { recipe, mastery, awareness, district } = start;
  const store = newStore(
    PLAYER,
    [{ recipe, mastery, awareness, price: entry(content.recipes, recipe).price }],
    usualCustom(shop, district),
  );
  // Rivals price their menus by the market price, which looks for the first shop.
  state.markets = [{ district, stores: [store], customers: [], vacancies: [] }];
  state.markets = [openMarket(shop, district, store)];
  openDay(shop);
  addStock(shop, store, start.grade, start.stock, stock.price);
  return state;
}
