// Every pattern is proved from the start of its first margin, on foot, to the end of its last, on the
// street with no button held. The generator never overlaps margins, so each pattern leaves the runner as
// the next one's proof takes them: that proves every join too. A slide left over only ever helps.
import type { Pattern, TravelContent, TravelRules } from "./content.js";
import { stagesWith } from "./itinerary.js";
import { type Aim, type Puzzle, SCHEMES, type Scheme, Solver, widestWindow } from "./solver.js";
import { type Layout, layoutOf } from "./strip.js";
import { isPickup, isTerrain } from "./things.js";

export interface Flaw {
  /** The first thing that cannot be passed, or taken. */
  thing: Layout["things"][number];
  speed: number;
  scheme: Scheme;
  needed: number;
  /** The window that it does leave; 0 if there is no way at all. */
  window: number;
}

export function windowFor({ windows }: TravelRules, pattern: Pattern): number {
  return pattern.type === "expert" ? windows.expert : windows.usual;
}

/** From the fastest that pace allows down to the slowest that a hit or a long slide leaves. */
export function speedsOf(content: TravelContent, pattern: Pattern): number[] {
  const { slowest } = content.travelRules;
  const reached = stagesWith(content, pattern).map(({ speed, pace }) => speed.max + pace);
  const fastest = Math.min(Math.max(slowest, ...reached), pattern.fastest ?? Number.POSITIVE_INFINITY);
  return Array.from({ length: Math.max(0, fastest - slowest + 1) }, (_, step) => fastest - step);
}

function blame(rules: TravelRules, layout: Layout, puzzle: Puzzle): Flaw | undefined {
  const { speed, scheme, window: needed } = puzzle;
  for (const [last, culprit] of layout.things.entries()) {
    const met = layout.things.filter((thing, index) => index <= last || isTerrain(thing));
    const part = { ...puzzle, things: met };
    if (new Solver(rules, part).solvable()) continue;
    // Staying unhurt is proved first, so if collecting fails it is a pickup that asks too much.
    const thing =
      met.findLast((one) => !isTerrain(one) && isPickup(one) === (puzzle.aim !== "unhurt")) ?? culprit;
    return { thing, speed, scheme, needed, window: widestWindow(rules, part) };
  }
  return undefined;
}

/** The first reason that a pattern is unfair at one of these speeds, if there is one. */
export function flawIn(rules: TravelRules, pattern: Pattern, speeds: readonly number[]): Flaw | undefined {
  const layout = layoutOf(rules, pattern);
  const { things, length, forks } = layout;
  const usual = windowFor(rules, pattern);
  // The schemes differ only in how they slide.
  const schemes = things.some(({ kind }) => kind === "hanging") ? SCHEMES : SCHEMES.slice(0, 1);
  for (const speed of speeds) {
    for (const scheme of schemes) {
      const puzzle = (aim: Aim, window: number): Puzzle => ({ things, length, speed, scheme, aim, window });
      const isUnfair = (one: Puzzle): boolean => !new Solver(rules, one).solvable();
      // Mileage and the high way may ask for finer timing than staying unhurt does.
      const apart = [puzzle("unhurt", usual), puzzle("mileage", Math.min(usual, rules.windows.mileage))];
      const unfair = [
        ...(isUnfair(puzzle("mileage", usual)) ? apart : []),
        ...(forks ? [puzzle("high way", rules.windows.expert)] : []),
      ].find(isUnfair);
      if (unfair) return blame(rules, layout, unfair);
    }
  }
  return undefined;
}
