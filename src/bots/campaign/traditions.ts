// Putting dice into a tradition. A lasting rule outweighs any one week, so these steps come before the other dice.

import { best } from "../../engine/numbers.js";
import type { ShopAction } from "../../engine/shop/actions.js";
import { estimator } from "../../engine/shop/premises/estimate.js";
import type { Shop } from "../../engine/shop/state.js";
import type { Making } from "../../engine/shop/week/state.js";
import { emptySlots, slotFor, wallPlaces } from "../../engine/shop/week/traditions.js";
import type { Appraiser } from "./appraise.js";

/** The part of its worth that a tradition keeps for each slot that this week's dice leave empty. */
const A_SLOT = 0.7;

/** The dice that would go into it, one to a slot. */
function diceFor(shop: Shop, making: Making): number[] {
  const bySlot = new Map<number, number>();
  shop.shopState.week.dice.forEach(({ roll, spent }, die) => {
    if (!spent) bySlot.set(slotFor(shop, making, roll), die);
  });
  bySlot.delete(-1);
  return [...bySlot.values()];
}

const slotsLeft = (shop: Shop, making: Making): number => emptySlots(making) - diceFor(shop, making).length;
const isFull = (shop: Shop): boolean => shop.shopState.traditions.held.length >= wallPlaces(shop);

function building(shop: Shop, making: Making | undefined, replace?: string): ShopAction[] {
  if (!making) return [];
  const tradition = making.id;
  const dice = diceFor(shop, making);
  return dice.map((die) => ({ type: "buildTradition", die, tradition, ...(replace && { replace }) }));
}

/** Whichever is nearest done, while the wall has a place. */
export function buildNearest({ campaign }: Appraiser): ShopAction[] {
  const open = isFull(campaign) ? [] : campaign.shopState.traditions.open;
  return building(
    campaign,
    best(open, (making) => -slotsLeft(campaign, making)),
  );
}

/** The one that brings most for the slots that it lacks. On a full wall it must beat the weakest there. */
export function buildBest({ campaign, aim }: Appraiser): ShopAction[] {
  const { held, open } = campaign.shopState.traditions;
  if (open.every((making) => diceFor(campaign, making).length === 0)) return [];
  const gainOf = estimator(campaign);
  const worthWith = (ids: readonly string[]): number => {
    const { profit, revenue } = gainOf(({ shopState }) => {
      shopState.traditions = { ...shopState.traditions, held: [...ids] };
    });
    // What the estimate guesses at is counted as profit, and is takings too.
    return profit + Math.max(revenue, profit) * aim.judged;
  };
  const without = (id: string | undefined): string[] => held.filter((each) => each !== id);
  const weakest = isFull(campaign) ? best(held, (id) => worthWith(without(id))) : undefined;
  const worths = open.map((making) => ({ making, worth: worthWith([...without(weakest), making.id]) }));
  const top = best(
    worths.filter(({ worth }) => weakest === undefined || worth > 0),
    ({ making, worth }) => Math.max(1, worth) * A_SLOT ** slotsLeft(campaign, making),
  );
  return building(campaign, top?.making, weakest);
}
