// A trip is the battles between leaving home and coming back. It has one bait, one moon and one cord.
import { memoBy } from "../memo.js";
import { MOONS, type Moon, type RecruitContent } from "./content.js";
import type { Roster } from "./state.js";

/** Every dish that is someone's favourite. */
export const baitsOf = memoBy(({ recruitable }: RecruitContent): string[] => [
  ...new Set(recruitable.flatMap(({ dish }) => dish ?? [])),
]);

export function moonAt(quarters: number): Moon {
  return MOONS[quarters % MOONS.length] ?? MOONS[0];
}

export function beginTrip(roster: Roster): Roster {
  return { ...roster, knots: 0 };
}

/** Bought bait is spent. A kitchen makes more, and its keeper's calendar moves the moon. */
export function endTrip(roster: Roster): Roster {
  if (roster.menu) return { ...roster, knots: null };
  return { ...roster, knots: null, bait: null, moon: moonAt(MOONS.indexOf(roster.moon) + 1) };
}
