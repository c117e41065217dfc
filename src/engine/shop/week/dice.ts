// The D100s that are rolled face up each Monday, and stand in for later rolls.

import { callDice, type Roll } from "../../dice.js";
import { entry } from "../../entries.js";
import { type Refusal, refuse } from "../../game.js";
import { clamp, type Span } from "../../numbers.js";
import { dayOfWeek, daysToSunday, hasArrived } from "../calendar.js";
import { home, PLAYER, type Shop, type ShopDraft } from "../state.js";
import { modifier } from "../store/modifiers.js";
import type { Trick } from "../vocabulary.js";
import type { Die, DieUse } from "./state.js";

/** How far the `nudge` trick moves a die from the middle. */
const NUDGE = 20;

function diceAWeek(shop: Shop): number {
  return hasArrived(shop, "dice")
    ? Math.max(0, shop.content.weekRules.dice.count + modifier(home(shop), "dice"))
    : 0;
}

/** About what a week's dice add up to. */
export function usualPips(shop: Shop): number {
  return diceAWeek(shop) * 50;
}

/** For a Monday morning, while `week` is still the last one, whose highest unspent dice may be kept. */
export function dealDice(shop: ShopDraft): Die[] {
  const { week, streams } = shop.shopState;
  const kept = week.dice
    .flatMap(({ roll, spent }) => (spent ? [] : roll))
    .sort((a, b) => b - a)
    .slice(0, Math.max(0, modifier(home(shop), "keptDice")));
  return [...kept, ...Array.from({ length: diceAWeek(shop) }, () => callDice(streams.checks))]
    .sort((a, b) => a - b)
    .map((roll) => ({ roll, spent: false }));
}

/** The rolls that an opening or a tradition will take for this range. */
export function widened(shop: Shop, { min, max }: Span, most = 100): Span {
  const leeway = modifier(home(shop), "leeway");
  return { min: Math.max(1, min - leeway), max: Math.min(most, max + leeway) };
}

/** The least that today's crowd can roll, because of a die that was placed on yesterday's. */
export function afterglow(shop: Shop): number {
  const { week, day } = shop.shopState;
  const die = week.dice.find(({ use }) => use?.on === "crowd" && use.day === day - 1);
  return die ? Math.round((die.roll * modifier(home(shop), "afterglow")) / 100) : 0;
}

function isSameUse(a: DieUse | undefined, b: DieUse): boolean {
  switch (a?.on) {
    case undefined:
      return false;
    case "next":
      return b.on === "next";
    case "crowd":
      return b.on === "crowd" && a.day === b.day;
    case "work":
      return b.on === "work" && a.day === b.day && a.work === b.work;
    case "order":
      return b.on === "order" && a.order === b.order;
  }
}

/** The unspent die that is placed here. */
export function dieOn({ shopState }: Shop, use: DieUse): Die | undefined {
  return shopState.week.dice.find((die) => !die.spent && isSameUse(die.use, use));
}

export function spendDie(shop: ShopDraft, use: DieUse): number | undefined {
  const die = dieOn(shop, use);
  if (die) die.spent = true;
  return die?.roll;
}

/** Spends a die on something that is not a roll, wherever it was placed. Returns its pips. */
export function giveUpDie({ shopState: { week } }: ShopDraft, index: number): number {
  const roll = week.dice[index]?.roll ?? 0;
  week.dice[index] = { roll, spent: true };
  return roll;
}

/** The die placed on `use`, or else the one held for the next roll, or else a fresh D100. */
export function ownersRoll(shop: ShopDraft, use?: DieUse): { roll: number; fromDie: boolean } {
  const die = (use && spendDie(shop, use)) ?? spendDie(shop, { on: "next" });
  return { roll: die ?? callDice(shop.shopState.streams.checks), fromDie: die !== undefined };
}

/** The highest roll that is a critical, if it passes. */
export function criticalUpTo(shop: Shop): number {
  return shop.content.weekRules.dice.critical + modifier(home(shop), "critical");
}

export function judgeRoll(shop: Shop, roll: number, chance: number): Roll {
  const success = roll <= chance;
  if (success && roll <= criticalUpTo(shop)) return { roll, chance, success, extreme: "critical" };
  if (!success && roll >= shop.content.weekRules.dice.fumble)
    return { roll, chance, success, extreme: "fumble" };
  return { roll, chance, success };
}

/** Every roll of the week's plan and orders that is still to come. */
export function dieUses(shop: Shop): DieUse[] {
  const { content, shopState } = shop;
  const { weekPlan, week, standingRules } = shopState;
  const isRolled = (work: string): boolean => {
    const { check, does } = entry(content.work, work);
    return check !== undefined || does === "research";
  };
  return [
    { on: "next" },
    ...daysToSunday(shop).flatMap((day): DieUse[] => {
      const planned = (weekPlan?.[dayOfWeek(day)] ?? []).map(({ work }) => work);
      const renewed = standingRules.renew.filter(
        (work) => day === Math.max(shopState.day, home(shop).readyOn[work] ?? 0),
      );
      const works = [...new Set([...planned, ...renewed])].filter(isRolled);
      return [{ on: "crowd", day }, ...works.map((work): DieUse => ({ on: "work", day, work }))];
    }),
    ...week.orders.flatMap(({ takenBy, day }, order): DieUse[] =>
      takenBy === PLAYER && day >= shopState.day ? [{ on: "order", order }] : [],
    ),
  ];
}

/** Picks up the dice whose roll will no longer be made. */
export function releaseDice(shop: ShopDraft): void {
  const placed = shop.shopState.week.dice.filter(({ spent, use }) => use && !spent);
  const uses = placed.length > 0 ? dieUses(shop) : [];
  for (const die of placed) if (!uses.some((use) => isSameUse(die.use, use))) delete die.use;
}

export function dieRefusal({ shopState }: Shop, index: number): Refusal | undefined {
  const die = shopState.week.dice[index];
  if (!die) return refuse("no-such-die");
  return die.spent ? refuse("die-spent") : undefined;
}

export function placeDieRefusal(shop: Shop, index: number, use: DieUse | undefined): Refusal | undefined {
  const isOpen = !use || dieUses(shop).some((each) => isSameUse(each, use));
  return dieRefusal(shop, index) ?? (isOpen ? undefined : refuse("no-such-roll"));
}

/** A die that was there already is picked up. */
export function placeDie(shop: ShopDraft, index: number, asked: DieUse | undefined): void {
  const use = asked && dieUses(shop).find((each) => isSameUse(each, asked));
  shop.shopState.week.dice.forEach((die, at) => {
    if (at === index && use) die.use = use;
    else if (at === index || (use && !die.spent && isSameUse(die.use, use))) delete die.use;
  });
}

export function tricksLeft(shop: Shop): number {
  const { content, shopState } = shop;
  const { tricks } = entry(content.characters, shopState.character);
  return Math.max(0, tricks + modifier(home(shop), "tricks") - shopState.week.tricksUsed);
}

export function trickRefusal(shop: Shop, index: number): Refusal | undefined {
  return dieRefusal(shop, index) ?? (tricksLeft(shop) === 0 ? refuse("no-tricks") : undefined);
}

/** The dice that a trick makes of this roll; undefined where chance decides. */
export function trickResult(trick: Trick, roll: number): number[] | undefined {
  switch (trick) {
    case "flip":
      return [101 - roll];
    case "split":
      return [Math.ceil(roll / 2), Math.max(1, Math.floor(roll / 2))];
    case "copy":
      return [roll, roll];
    case "nudge":
      return [clamp(roll + (roll > 50 ? NUDGE : -NUDGE), 1, 100)];
    case "reroll":
      return undefined;
  }
}

export function playTrick({ content, shopState }: ShopDraft, index: number): void {
  const { week, character, streams } = shopState;
  const { trick } = entry(content.characters, character);
  const rolls = trickResult(trick, week.dice[index]?.roll ?? 1) ?? [callDice(streams.checks)];
  week.dice.splice(index, 1, ...rolls.map((roll) => ({ roll, spent: false })));
  week.tricksUsed++;
}
