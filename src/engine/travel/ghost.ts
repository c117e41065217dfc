// A run's path, kept as its changes so that it can be shown again without its course.
import { heightOn, inAir } from "./arcs.js";
import { isSliding } from "./body.js";
import { ARCS, type Arc, type TravelRules } from "./content.js";
import type { Body } from "./state.js";

/**
 * Five numbers for each change: the tick, x, speed, takeoff, and the stance. That is 1 if sliding, plus
 * 2 × the place of the arc in `STANCES`, plus 16 × the height that the arc began at.
 */
export type Trace = readonly number[];
const WIDTH = 5;
const STANCES = [...ARCS, null] as const;

export interface Pose {
  x: number;
  speed: number;
  takeoff: number;
  /** Null on foot on a deck, whose height is then the `base`. */
  arc: Arc | null;
  base: number;
  sliding: boolean;
}

export function poseOf(rules: TravelRules, body: Body): Pose {
  const { x, speed, takeoff, arc, base, floor } = body;
  const sliding = isSliding(rules, body);
  return floor > 0 && !inAir(rules, body)
    ? { x, speed, takeoff, arc: null, base: floor, sliding }
    : { x, speed, takeoff, arc, base, sliding };
}

export function heightOf(rules: TravelRules, { x, takeoff, arc, base }: Pose): number {
  return arc === null ? base : Math.max(0, heightOn(rules, { takeoff, arc, base }, x));
}

/** The same trace if this pose follows from its last entry. */
export function traced(trace: Trace, tick: number, { x, speed, takeoff, arc, base, sliding }: Pose): Trace {
  const end = trace.length;
  const stance = Number(sliding) + 2 * STANCES.indexOf(arc) + 16 * base;
  const same = trace[end - 3] === speed && trace[end - 2] === takeoff && trace[end - 1] === stance;
  return same ? trace : [...trace, tick, x, speed, takeoff, stance];
}

/** The last entry whose number at this offset is at most `most`. */
function entryBy(trace: Trace, offset: number, most: number): Trace {
  let index = trace.length - WIDTH;
  while (index > 0 && (trace[index + offset] ?? 0) > most) index -= WIDTH;
  return index < 0 ? [] : trace.slice(index, index + WIDTH);
}

export function poseAt(trace: Trace, tick: number): Pose | undefined {
  const [since, x = 0, speed = 0, takeoff = 0, stance = 0] = entryBy(trace, 0, tick);
  if (since === undefined) return undefined;
  const arc = STANCES[(stance >> 1) & 7] ?? null;
  return { x: x + (tick - since) * speed, speed, takeoff, arc, base: stance >> 4, sliding: stance % 2 === 1 };
}

/** The tick at which a run got to this place, if it did. */
export function tickAt({ trace, ticks }: { trace: Trace; ticks: number }, place: number): number | undefined {
  const [since, x = 0, speed = 1] = entryBy(trace, 1, place);
  const tick = since === undefined ? undefined : since + Math.ceil((place - x) / speed);
  return tick !== undefined && tick <= ticks ? tick : undefined;
}

/** The places where split times are taken. The last is the goal. */
export function splitsOf(goal: number): number[] {
  return [1, 2, 3, 4].map((quarter) => Math.floor((goal * quarter) / 4));
}
