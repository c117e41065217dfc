import { clamp } from "./numbers.js";
import { openStream, randomInt, type Stream } from "./random.js";

export interface Roll {
  roll: number;
  chance: number;
  success: boolean;
  /** The rest is set only by the shop's checks. */
  extreme?: "critical" | "fumble";
  /** One of the week's dice stood in for the roll. */
  fromDie?: true;
  pushed?: true;
}

export interface DiceRules {
  /** The stat that neither helps nor hinders a check. */
  averageStat: number;
  minChance: number;
  maxChance: number;
}

/** The game's one D100: 1 to 100. */
export function callDice(stream: Stream): number {
  return randomInt(stream, 1, 100);
}

export function rollCheck(stream: Stream, chance: number): Roll {
  const roll = callDice(stream);
  return { roll, chance, success: roll <= chance };
}

/** The chance, in percent, of a check that a stat takes part in. */
export function statChance(rules: DiceRules, base: number, stat: number): number {
  return clamp(base + stat - rules.averageStat, rules.minChance, rules.maxChance);
}

/** A stream whose next D100s are these, found by search: for previews and tests. */
export function streamRolling(...rolls: number[]): Stream {
  for (let seed = 0; ; seed++) {
    const probe = openStream(String(seed), "rigged");
    const start = { ...probe };
    if (rolls.every((roll) => callDice(probe) === roll)) return start;
  }
}
