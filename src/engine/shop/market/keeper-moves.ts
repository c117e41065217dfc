// The things that a rival or a manager can do.
import { rollCheck, statChance } from "../../dice.js";
import { entry } from "../../entries.js";
import { pick, randomInt } from "../../random.js";
import type { Strategy, Work } from "../content.js";
import { applyToStore } from "../effects.js";
import {
  home,
  type Keeper,
  type Market,
  PLAYER,
  purseOf,
  type Shop,
  type ShopDraft,
  type Store,
} from "../state.js";
import { onMenu, putOnMenu } from "../store/products.js";
import {
  daysUntilReady,
  fairPrice,
  menuPrice,
  payForWork,
  qualityOf,
  startCooldown,
} from "../store/store.js";
import type { Category, Move } from "../vocabulary.js";

/** A store with someone to run it. */
export interface Kept {
  market: Market;
  store: Store;
  keeper: Keeper;
  strategy: Strategy;
}

/** Every keeper in the market but the mover's own will answer, 3 to 10 days from now. */
export function notice(
  { content, shopState }: ShopDraft,
  market: Market,
  mover: Store,
  move: Move,
  category?: Category,
): void {
  const { min, max } = content.shopRules.rivals.delay;
  for (const { keeper, owner } of market.stores) {
    if (!keeper || owner === mover.owner || !entry(content.strategies, keeper.strategy).answers[move])
      continue;
    if (keeper.grudges.some((grudge) => grudge.move === move)) continue;
    const due = shopState.day + randomInt(shopState.streams.rivals, min, max);
    keeper.grudges.push({ move, by: mover.owner, on: shopState.day, due, ...(category && { category }) });
  }
}

/** The player's own work, at the same cost and on the same dice. False if it cannot be done. */
export function doWork(shop: ShopDraft, { store, keeper }: Kept, id: string): boolean {
  const work = entry(shop.content.work, id);
  if (work.cost > Math.max(0, purseOf(shop, store).cash) || daysUntilReady(shop, store, work) > 0)
    return false;
  payForWork(shop, store, work);
  carryOut(shop, store, keeper, work);
  return true;
}

/** All of the work but paying for it. */
export function carryOut(shop: ShopDraft, store: Store, keeper: Keeper, work: Work): void {
  startCooldown(shop, store, work);
  const { stat, chance = 100 } = work.check ?? {};
  const odds = stat ? statChance(shop.content.dice, chance, keeper.stats[stat]) : chance;
  const { success } = rollCheck(shop.shopState.streams.rivals, odds);
  applyToStore(shop, store, success ? work.success : work.failure);
  // It learns as fast as the player, with its EXP kept as a fraction of the stat.
  const { max, expOnSuccess, expToGain } = shop.content.shopRules.stats;
  if (stat && success) keeper.stats[stat] = Math.min(max, keeper.stats[stat] + expOnSuccess / expToGain);
}

/** Prices at a percent of what is fair. Today's cooking is left out, so that they do not jitter. */
export function setPrices(shop: Shop, store: Store, markup: number): void {
  const usual = { ...store, modifiers: [] };
  for (const product of store.products) {
    const fair = fairPrice(shop, product.recipe, qualityOf(shop, usual, product.mastery));
    product.price = menuPrice(shop, (fair * markup) / 100);
  }
}

/** A rival finds any open recipe; a manager takes one from the first shop's menu. Returns its id. */
export function launchSomething(
  shop: ShopDraft,
  { market, store, strategy }: Kept,
  category?: Category,
): string | undefined {
  const { content, shopState, log } = shop;
  const isBranch = store.owner === PLAYER;
  const choices = content.recipes.filter(
    ({ id, secret }) => !onMenu(store, id) && (isBranch ? onMenu(home(shop), id) : !secret),
  );
  const alike = choices.filter((recipe) => recipe.category === category);
  const recipe =
    store.products.length < strategy.menuSize &&
    pick(shopState.streams.rivals, alike.length > 0 ? alike : choices);
  if (!recipe) return undefined;
  putOnMenu(shop, store, recipe.id, content.shopRules.research.foundMastery);
  if (!isBranch)
    log.push({ type: "rivalLaunched", district: market.district, rival: store.owner, recipe: recipe.id });
  return recipe.id;
}
