// The routes that a practised player knows: for each pattern, where to make each input.
import { memoUnder } from "../../engine/memo.js";
import type { Pattern, TravelRules } from "../../engine/travel/content.js";
import { windowFor } from "../../engine/travel/proof.js";
import {
  type Aim,
  type Cue,
  type Route,
  type Scheme,
  Solver,
  widestWindow,
} from "../../engine/travel/solver.js";
import { layoutOf } from "../../engine/travel/strip.js";

/**
 * `careful` keeps to the widest windows, and leaves risky mileage. `thorough` takes all the mileage of the
 * low way. `eager` is careful, but takes high ways and rolls. `daring` takes every risk and all its mileage.
 */
export type Manner = "careful" | "thorough" | "eager" | "daring";

/** A window of this many ticks is as good as any wider one, even for a person. */
const ROOMY = 13;
/** A roll is pressed this many ticks before the landing, and a button is let go as long after it. */
const ROLL_LEAD = 3;

const routesOf = memoUnder((_rules: TravelRules, _pattern: Pattern) => new Map<string, Cue[]>());

/** Adds a roll at each landing that has no other input close by. */
function withRolls({ cues, landings }: Route, speed: number, scheme: Scheme): Cue[] {
  const lead = ROLL_LEAD * speed;
  const rolls = landings.flatMap((landing): Cue[] => {
    const before = cues.findLast(({ x }) => x < landing - lead);
    const busy = cues.some(({ x }) => Math.abs(x - landing) <= 2 * lead);
    // Up from a key's roll too late, the runner would already be down for the next slide, which is no close call.
    const after = cues.find(({ x }) => x > landing);
    if (after?.press === "slide") return [];
    if (busy || (before && before.press !== "jump" && before.press !== "release")) return [];
    return scheme === "keyboard"
      ? [{ press: "slide", x: landing - lead }]
      : [
          { press: "hold", x: landing - lead },
          { press: "release", x: landing + lead },
        ];
  });
  return [...cues, ...rolls].sort((a, b) => a.x - b.x);
}

function findRoute(
  rules: TravelRules,
  pattern: Pattern,
  speed: number,
  scheme: Scheme,
  manner: Manner,
): Cue[] {
  const { things, length, forks } = layoutOf(rules, pattern);
  const proved = windowFor(rules, pattern);
  const wary = manner === "careful" || manner === "eager";
  const hurries = manner === "eager" || manner === "daring";
  const aim: Aim = forks && hurries ? "high way" : "mileage";
  const least = aim === "high way" ? rules.windows.expert : Math.min(proved, rules.windows.mileage);
  const rich = { things, length, speed, scheme, aim, window: wary ? ROOMY : least };
  let solver = new Solver(rules, rich);
  if (!solver.solvable()) {
    const safe = aim === "high way" ? rich : { ...rich, aim: "unhurt" as const };
    solver = new Solver(rules, { ...safe, window: widestWindow(rules, safe, Math.min(least, proved)) });
  }
  const route = solver.route(manner === "daring");
  return hurries ? withRolls(route, speed, scheme) : route.cues;
}

export function routeThrough(
  rules: TravelRules,
  pattern: Pattern,
  speed: number,
  scheme: Scheme,
  manner: Manner,
): Cue[] {
  const routes = routesOf(rules, pattern);
  const key = `${speed} ${scheme} ${manner}`;
  const route = routes.get(key) ?? findRoute(rules, pattern, speed, scheme, manner);
  routes.set(key, route);
  return route;
}
