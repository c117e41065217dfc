// The things that a rival or a manager can do.

import { rollCheck, statChance } from "../../dice.js";
import { entry } from "../../entries.js";
import { pick, randomInt } from "../../random.js";
import type { Strategy, Work } from "../content.js";
import { applyToStore } from "../effects.js";
import {
  home,
  homeMarket,
  type Keeper,
  type Market,
  PLAYER,
  purseOf,
  type RivalPlan,
  type Shop,
  type ShopDraft,
  type Store,
} from "../state.js";
import { prestigeOf } from "../store/menu.js";
import { onMenu, onSale, putOnMenu } from "../store/products.js";
import {
  daysUntilReady,
  fairPrice,
  menuPrice,
  payForWork,
  qualityOf,
  startCooldown,
} from "../store/store.js";
import type { Answer, Category, Move } from "../vocabulary.js";
import { runningContest } from "../week/board.js";

/** A store with someone to run it. */
export interface Kept {
  market: Market;
  store: Store;
  keeper: Keeper;
  strategy: Strategy;
}

export function hasTruce({ shopState }: Shop, { keeper }: Store): boolean {
  return (keeper?.truceUntil ?? 0) >= shopState.day;
}

/** An attack is answered as a price cut is, by a strategy that says nothing of attacks. */
export function answerTo({ answers }: Strategy, move: Move): Answer | undefined {
  return answers[move] ?? (move === "attack" ? answers.priceCut : undefined);
}

/** What a move was, beyond its kind. Only `target` notices one that has a target. */
interface Details {
  category?: Category;
  work?: string;
  target?: string | undefined;
}

/** Every keeper in the market but the mover's own will answer, 3 to 10 days from now. */
export function notice(
  shop: ShopDraft,
  market: Market,
  mover: Store,
  move: Move,
  { target, ...details }: Details = {},
): void {
  const { content, shopState } = shop;
  const { min, max } = content.shopRules.rivals.delay;
  for (const store of market.stores) {
    const { keeper, owner } = store;
    if (!keeper || owner === mover.owner || (target ?? owner) !== owner) continue;
    if (!answerTo(entry(content.strategies, keeper.strategy), move)) continue;
    if (mover.owner === PLAYER && hasTruce(shop, store)) continue;
    if (keeper.grudges.some((grudge) => grudge.move === move)) continue;
    const due = shopState.day + randomInt(shopState.streams.rivals, min, max);
    keeper.grudges.push({ move, by: mover.owner, on: shopState.day, due, ...details });
  }
}

/** The player's own work, at the same cost and on the same dice. False if it cannot be done. */
export function doWork(shop: ShopDraft, { market, store, keeper }: Kept, id: string): boolean {
  const work = entry(shop.content.work, id);
  if (work.cost > Math.max(0, purseOf(shop, store).cash) || daysUntilReady(shop, store, work) > 0)
    return false;
  if (market === homeMarket(shop) && runningContest(shop)?.bans.includes(id)) return false;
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
  const usual = { ...store, modifiers: store.modifiers.filter(({ from }) => from !== undefined) };
  for (const product of onSale(store)) {
    const { recipe, mastery } = product;
    const fair = fairPrice(shop, recipe, qualityOf(shop, usual, mastery)) * prestigeOf(shop, usual, recipe);
    product.price = menuPrice(shop, (fair * markup) / 100);
  }
}

/** A rival finds any open recipe; a manager takes one from the first shop's menu. */
export function recipeToLaunch(
  shop: ShopDraft,
  { store, strategy }: Kept,
  category?: Category,
): string | undefined {
  const choices = shop.content.recipes.filter(
    ({ id, secret }) => !onMenu(store, id) && (store.owner === PLAYER ? onMenu(home(shop), id) : !secret),
  );
  const alike = choices.filter((recipe) => recipe.category === category);
  if (store.products.length >= strategy.menuSize) return undefined;
  return pick(shop.shopState.streams.rivals, alike.length > 0 ? alike : choices)?.id;
}

/** False if it is on the menu already. */
export function launchAt(shop: ShopDraft, { market, store }: Kept, recipe: string): boolean {
  if (onMenu(store, recipe)) return false;
  putOnMenu(shop, store, recipe, shop.content.shopRules.research.foundMastery);
  if (store.owner !== PLAYER)
    shop.log.push({ type: "rivalLaunched", district: market.district, rival: store.owner, recipe });
  return true;
}

export function announce(
  { log, shopState }: ShopDraft,
  { market, store, keeper }: Omit<Kept, "strategy">,
  plan: RivalPlan,
): void {
  keeper.plans.push(plan);
  log.push({
    type: "rivalPlanned",
    district: market.district,
    rival: store.owner,
    day: shopState.day,
    plan: { ...plan },
  });
}
