// The routes that a practised player knows: for each pattern, where to make each input.
import { memoUnder } from "../../engine/memo.js";
import type { Pattern, TravelRules } from "../../engine/travel/content.js";
import { windowFor } from "../../engine/travel/proof.js";
import { type Cue, type Scheme, Solver, widestWindow } from "../../engine/travel/solver.js";
import { layoutOf } from "../../engine/travel/strip.js";

/** A window of this many ticks is as good as any wider one, even for a person. */
const ROOMY = 13;

const routesOf = memoUnder((_rules: TravelRules, _pattern: Pattern) => new Map<string, Cue[]>());

/** A route that takes everything. A `careful` one has the widest windows, and leaves risky mileage. */
export function routeThrough(
  rules: TravelRules,
  pattern: Pattern,
  speed: number,
  scheme: Scheme,
  careful: boolean,
): Cue[] {
  const routes = routesOf(rules, pattern);
  const key = `${speed} ${scheme} ${careful}`;
  let route = routes.get(key);
  if (!route) {
    const { things, length } = layoutOf(rules, pattern);
    const proved = windowFor(rules, pattern);
    const window = careful ? ROOMY : Math.min(proved, rules.windows.mileage);
    const rich = { things, length, speed, scheme, collect: true, window };
    let solver = new Solver(rules, rich);
    if (!solver.solvable()) {
      const safe = { ...rich, collect: false };
      solver = new Solver(rules, { ...safe, window: widestWindow(rules, safe, proved) });
    }
    route = solver.route();
    routes.set(key, route);
  }
  return route;
}
