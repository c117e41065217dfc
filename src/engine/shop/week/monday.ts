// What a morning brings to the week: a new one on Monday, and each part of it as it arrives.

import { pick } from "../../random.js";
import { dayOfWeek, dayOfYear } from "../calendar.js";
import { home, homeMarket, type ShopDraft } from "../state.js";
import { traitsOf } from "../store/menu.js";
import { known, learn, undiscovered } from "../store/products.js";
import { WEEK_PARTS } from "../vocabulary.js";
import { boardDay, chickenPriceOn, dealBoard, nextChickenPrice } from "./board.js";
import { prepareContest } from "./contests.js";
import { dealDice, releaseDice } from "./dice.js";
import { dealOpenings } from "./openings.js";
import { dealOrders } from "./orders.js";
import { chooseRivalSpecials, dealSpecials, possibleSpecials } from "./special.js";
import { NO_BOOKS } from "./state.js";
import { dealTraditions } from "./traditions.js";

/** A choice of special needs recipes that differ, so each gift has traits that the shop lacks. */
function giveRecipes(shop: ShopDraft): void {
  const { content, shopState } = shop;
  for (let gift = 0; gift < content.weekRules.special.gifts; gift++) {
    const covered = known(shop).flatMap(({ recipe }) => traitsOf(shop, recipe));
    const different = undiscovered(shop).filter(
      ({ traits }) => !traits.some((trait) => covered.includes(trait)),
    );
    const recipe = pick(shopState.streams.finds, different.length > 0 ? different : undiscovered(shop));
    if (recipe) learn(shop, recipe.id, content.shopRules.start.mastery);
  }
}

function openWeek(shop: ShopDraft): void {
  const { shopState, log } = shop;
  if (shopState.day > 1) shopState.lastWeek = shopState.week.books;
  shopState.week = {
    ...dealBoard(shop),
    orders: [],
    dice: dealDice(shop),
    openings: dealOpenings(shop),
    taken: [],
    tricksUsed: 0,
    books: NO_BOOKS,
  };
  dealSpecials(shop);
  shopState.week.orders = dealOrders(shop);
  log.push({ type: "weekOpened", first: shopState.day });
  for (const store of homeMarket(shop).stores) {
    if (store.special) store.lastSpecial = store.special.recipe;
    else delete store.lastSpecial;
  }
  const store = home(shop);
  if (!possibleSpecials(shop).some(({ recipe }) => recipe === store.special?.recipe)) delete store.special;
  chooseRivalSpecials(shop);
  prepareContest(shop);
  dealTraditions(shop);
}

/** Never last year's. */
function beginTrend({ content, shopState, log }: ShopDraft): void {
  const open = content.trends.filter(({ id }) => id !== shopState.trend);
  const trend = pick(shopState.streams.prices, open)?.id;
  if (trend === undefined) return;
  shopState.trend = trend;
  log.push({ type: "trendBegan", trend });
}

export function weekMorning(shop: ShopDraft): void {
  const { content, shopState, log } = shop;
  const { day } = shopState;
  for (const part of WEEK_PARTS.filter((each) => content.weekRules.arrives[each] === day)) {
    log.push({ type: "partArrived", part });
    if (part === "special") giveRecipes(shop);
  }
  if (dayOfYear(shop) === content.weekRules.arrives.trend) beginTrend(shop);
  if (dayOfWeek(day) === 0) openWeek(shop);
  shopState.marketPrice = boardDay(shop)
    ? chickenPriceOn(shop, day)
    : nextChickenPrice(shop, shopState.marketPrice);
  releaseDice(shop);
}
