// Runs the solver on patterns: all of them for `validate`, or with packs only what those changed.
import type { Pattern, TravelContent, TravelRules, TravelStage } from "../../../engine/travel/content.js";
import { countryOf, stagesWith } from "../../../engine/travel/itinerary.js";
import { type Flaw, flawIn, speedsOf } from "../../../engine/travel/proof.js";
import { isPickup } from "../../../engine/travel/things.js";
import type { Finding, Packed } from "../../system.js";
import { finder } from "./checks.js";

/** The rules that a proof rests on. */
const PROVED_BY: readonly (keyof TravelRules)[] = [
  "runner",
  "jump",
  "arcs",
  "boatHolds",
  "slide",
  "slowest",
  "obstacles",
  "margin",
  "windows",
];

/** The highest speed that a runner with no pace meets it at. */
function cruiseThrough(content: TravelContent, pattern: Pattern): number {
  return Math.max(...stagesWith(content, pattern).map(({ speed }) => speed.max));
}

/** The speeds that a pattern can be met at, less those that the proof of the built-in content covers. */
function unprovedSpeeds(content: TravelContent, pattern: Pattern, packed: Packed): number[] {
  const isBuiltIn = ({ id }: TravelStage): boolean =>
    !packed("travelStages", id) &&
    !packed("travelTrials", id) &&
    !packed("countries", countryOf(content, id).id);
  const isNew = packed("patterns", pattern.id) || PROVED_BY.some((key) => packed("travelRules", key));
  const provedIn = isNew ? [] : stagesWith(content, pattern).filter(isBuiltIn);
  const proved = Math.max(0, ...provedIn.map(({ speed, pace }) => speed.max + pace));
  return speedsOf(content, pattern).filter((speed) => speed > proved);
}

function unfair({ id }: Pattern, { thing, speed, scheme, window, needed }: Flaw): Finding {
  const code = isPickup(thing) ? "out-of-reach" : window > 0 ? "too-tight" : "impossible";
  const params = { noun: `travel-${thing.kind}`, column: thing.column + 1, speed, scheme, window, needed };
  return finder("patterns", id)(["strip", thing.row], { code: `travel-${code}`, params });
}

function limited({ id }: Pattern, code: "travel-slowed" | "travel-withheld", speed: number): Finding {
  return finder("patterns", id)(["id"], { severity: "warning", code, params: { speed } });
}

/** A flaw at a stage's own speed is an error. One that only pace can reach is a warning, since play holds pace back. */
export function provePatterns(content: TravelContent, packed?: Packed): Finding[] {
  return content.patterns.flatMap((pattern) => {
    const speeds = packed ? unprovedSpeeds(content, pattern, packed) : speedsOf(content, pattern);
    const cruise = cruiseThrough(content, pattern);
    const [given, earned] = [speeds.filter((one) => one <= cruise), speeds.filter((one) => one > cruise)];
    const flaw = flawIn(content.travelRules, pattern, given);
    if (flaw) return [unfair(pattern, flaw)];
    const speed = flawIn(content.travelRules, pattern, earned.toReversed())?.speed;
    return speed === undefined ? [] : [limited(pattern, "travel-slowed", speed - 1)];
  });
}

/** Gives each pattern the speed up to which it is fair. No stage that is faster than that lays it. */
export function admitPatterns(
  content: TravelContent,
  packed: Packed,
): { changes: { patterns: Pattern[] }; findings: Finding[] } {
  const findings: Finding[] = [];
  const patterns = content.patterns.map((pattern) => {
    const flaw = flawIn(content.travelRules, pattern, unprovedSpeeds(content, pattern, packed).toReversed());
    if (!flaw) return pattern;
    const code = flaw.speed > cruiseThrough(content, pattern) ? "travel-slowed" : "travel-withheld";
    if (packed("patterns", pattern.id))
      findings.push(limited(pattern, code, code === "travel-slowed" ? flaw.speed - 1 : flaw.speed));
    return { ...pattern, fastest: flaw.speed - 1 };
  });
  return { changes: { patterns }, findings };
}
