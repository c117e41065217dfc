// Lasting rules that are built from dice over several weeks, and the wall that limits how many a shop can keep.
import { type Refusal, refuse } from "../../game.js";
import { inRange } from "../../numbers.js";
import { shuffled } from "../../random.js";
import { hasArrived } from "../calendar.js";
import { PLAYER, type Shop, type ShopDraft } from "../state.js";
import { WEEKDAYS } from "../vocabulary.js";
import { dieRefusal, giveUpDie, widened } from "./dice.js";
import type { Making } from "./state.js";

const D100 = 100;

/** How many the shop can keep: one more for each contest won and each season led. */
export function wallPlaces({ content, shopState }: Shop): number {
  const { places, mostPlaces } = content.weekRules.traditions;
  const contests = shopState.contestResults.filter(({ winner }) => winner === PLAYER).length;
  return Math.min(mostPlaces, places + contests + shopState.seasonsLed);
}

/** For a Monday morning. They come off a shuffled deck, so that none returns before the rest have been seen. */
export function dealTraditions(shop: ShopDraft): void {
  const { content, shopState, log } = shop;
  const { offered, slots, width, weeks } = content.weekRules.traditions;
  const { held, coming, nextDeal } = shopState.traditions;
  if (!hasArrived(shop, "traditions") || shopState.day < nextDeal) return;
  const stream = shopState.streams.finds;
  const all = shuffled(stream, content.traditions).map(({ id }) => id);
  const deck = [...new Set([...coming, ...(coming.length < offered ? all : [])])].filter(
    (id) => !held.includes(id),
  );
  const bands = Array.from({ length: Math.floor(D100 / width) }, (_, band) => band * width);
  const open = deck.slice(0, offered).map(
    (id): Making => ({
      id,
      slots: shuffled(stream, bands)
        .slice(0, slots)
        .sort((a, b) => a - b)
        .map((below) => ({ min: below + 1, max: below + width, isFilled: false })),
    }),
  );
  const until = shopState.day + weeks * WEEKDAYS.length;
  shopState.traditions = { held, open, coming: deck.slice(offered), nextDeal: until };
  if (open.length > 0) log.push({ type: "traditionsDealt", traditions: open.map(({ id }) => id) });
}

export function emptySlots({ slots }: Making): number {
  return slots.filter(({ isFilled }) => !isFilled).length;
}

/** The place of the empty slot that this roll would fill, or -1. One that it fits without leeway comes first. */
export function slotFor(shop: Shop, { slots }: Making, roll: number): number {
  const exact = slots.findIndex((slot) => !slot.isFilled && inRange(roll, slot));
  return exact >= 0 ? exact : slots.findIndex((slot) => !slot.isFilled && inRange(roll, widened(shop, slot)));
}

/** The next die would finish it, and there is no place for it. */
export function needsRoom(shop: Shop, making: Making): boolean {
  return emptySlots(making) === 1 && shop.shopState.traditions.held.length >= wallPlaces(shop);
}

export interface Building {
  die: number;
  tradition: string;
  /** The one that comes down if this die finishes it and the wall is full. */
  replace?: string | undefined;
}

export function buildRefusal(shop: Shop, { die, tradition, replace = "" }: Building): Refusal | undefined {
  const { traditions, week } = shop.shopState;
  const making = traditions.open.find(({ id }) => id === tradition);
  if (!making) return refuse("no-such-tradition");
  const unfit = dieRefusal(shop, die);
  if (unfit) return unfit;
  if (slotFor(shop, making, week.dice[die]?.roll ?? 0) < 0) return refuse("wrong-roll");
  return needsRoom(shop, making) && !traditions.held.includes(replace) ? refuse("wall-full") : undefined;
}

/** Finishing one closes the others. */
export function buildTradition(shop: ShopDraft, { die, tradition, replace }: Building): void {
  const { shopState, log } = shop;
  const { held, open } = shopState.traditions;
  const making = open.find(({ id }) => id === tradition);
  if (!making) return;
  const place = slotFor(shop, making, giveUpDie(shop, die));
  if (emptySlots(making) > 1) {
    const slots = making.slots.map((slot, at) => (at === place ? { ...slot, isFilled: true } : slot));
    shopState.traditions = {
      ...shopState.traditions,
      open: open.map((each) => (each === making ? { ...making, slots } : each)),
    };
    return;
  }
  const kept = needsRoom(shop, making) ? held.filter((id) => id !== replace) : held;
  shopState.traditions = { ...shopState.traditions, held: [...kept, tradition], open: [] };
  log.push({ type: "traditionMade", tradition });
}
