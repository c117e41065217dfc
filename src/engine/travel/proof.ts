// Every pattern is proved from the start of its first margin, on foot, to the end of its last, on the
// ground with no button held. The generator never overlaps margins, so each pattern leaves the runner as
// the next one's proof takes them: that proves every join too. A slide left over only ever helps.
import { isPickup } from "./body.js";
import type { Pattern, TravelContent, TravelRules } from "./content.js";
import { isDealt } from "./itinerary.js";
import { type Puzzle, SCHEMES, type Scheme, Solver, widestWindow } from "./solver.js";
import { type Layout, layoutOf } from "./strip.js";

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

/** From the fastest down to the slowest that a hit or a long slide leaves. */
export function speedsOf(content: TravelContent, pattern: Pattern): number[] {
  const { slowest } = content.travelRules;
  const stages = content.travelStages.filter(
    ({ id, lessons }) => isDealt(content, pattern, id) || lessons.some((one) => one.pattern === pattern.id),
  );
  const fastest = Math.max(slowest, ...stages.map(({ speed }) => speed.max));
  return Array.from({ length: fastest - slowest + 1 }, (_, step) => fastest - step);
}

function blame(rules: TravelRules, layout: Layout, puzzle: Puzzle): Flaw {
  const upTo = (last: number): Puzzle => ({ ...puzzle, things: layout.things.slice(0, last + 1) });
  const index = layout.things.findIndex((_, last) => !new Solver(rules, upTo(last)).solvable());
  const { speed, scheme, window: needed } = puzzle;
  // Staying unhurt is proved first, so if collecting fails it is a pickup that asks too much.
  const met = layout.things.slice(0, index + 1);
  const thing = (met.findLast((one) => isPickup(one) === puzzle.collect) ?? met[index]) as Flaw["thing"];
  return { thing, speed, scheme, needed, window: widestWindow(rules, upTo(index)) };
}

/** The first reason that a pattern is unfair at one of these speeds, if there is one. */
export function flawIn(rules: TravelRules, pattern: Pattern, speeds: readonly number[]): Flaw | undefined {
  const layout = layoutOf(rules, pattern);
  const { things, length } = layout;
  const window = windowFor(rules, pattern);
  // The schemes differ only in how they slide.
  const schemes = things.some(({ kind }) => kind === "hanging") ? SCHEMES : SCHEMES.slice(0, 1);
  for (const speed of speeds) {
    for (const scheme of schemes) {
      const rich = { things, length, speed, scheme, collect: true, window };
      if (new Solver(rules, rich).solvable()) continue;
      // Mileage may ask for finer timing than staying unhurt does.
      const apart = [
        { ...rich, collect: false },
        { ...rich, window: Math.min(window, rules.windows.mileage) },
      ];
      const unfair = apart.find((puzzle) => !new Solver(rules, puzzle).solvable());
      if (unfair) return blame(rules, layout, unfair);
    }
  }
  return undefined;
}
