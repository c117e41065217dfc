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

/** Bought bait is spent once something has rolled for it. A kitchen makes more, and its keeper moves the moon. */
export function endTrip(roster: Roster): Roster {
  const home = { ...roster, knots: null, isBaitTasted: false };
  if (roster.menu) return home;
  return {
    ...home,
    bait: roster.isBaitTasted ? null : roster.bait,
    moon: moonAt(MOONS.indexOf(roster.moon) + 1),
  };
}

/** The kinds that would come for the bait, and are not here yet. */
export function baitedKinds({ recruitable }: RecruitContent, { bait, recruits }: Roster): string[] {
  return recruitable.flatMap(({ id, dish }) =>
    dish === bait && !recruits.some((it) => it.id === id) ? id : [],
  );
}
