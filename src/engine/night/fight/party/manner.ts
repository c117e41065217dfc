// The circumstances of a foe's fall, which is all that recruiting learns of a fight.
import { keysOf } from "../../../records.js";
import type { Foe } from "../field.js";
import type { Fight } from "../fight.js";
import { PX, side } from "../space.js";

const CLOSE = 10 * PX;
const FAR = 26 * PX;

const gap = ({ field }: Fight, foe: Foe): number => Math.abs(foe.x - field.hero.x) - (foe.w >> 1);

const TESTS = {
  aloft: ({ field }) => field.hero.airborne > 0,
  still: ({ field: { hero } }) => hero.airborne === 0 && hero.vx === 0,
  dashing: ({ field }) => field.hero.dashIn > 0,
  close: (fight, foe) => gap(fight, foe) <= CLOSE,
  far: (fight, foe) => gap(fight, foe) >= FAR,
  behind: ({ field }, foe) => side(foe.x, field.hero.x) !== foe.facing,
  unwatched: ({ field: { hero } }, foe) => side(hero.x, foe.x) !== hero.facing,
  burning: (_fight, foe) => foe.burning > 0,
  chilled: (_fight, foe) => foe.chilled > 0,
  lured: (_fight, foe) => foe.lured > 0,
  commanded: ({ field }) => field.allies.some(({ acting, hp }) => acting > 0 && hp > 0),
  alone: ({ field }) => field.allies.length === 0,
  hard: ({ field }) => field.fork === "hard",
  omen: ({ climb }) => climb.omen > 0,
  bout: ({ stage }, foe) => stage.miniboss === foe.kind,
} satisfies Record<string, (fight: Fight, foe: Foe) => boolean>;

export type Manner = keyof typeof TESTS;
export const MANNERS = keysOf(TESTS);

export function mannersOf(fight: Fight, foe: Foe): Manner[] {
  return MANNERS.filter((manner) => TESTS[manner](fight, foe));
}
