// Plays the lane from what is in sight.
import { entry } from "../../engine/entries.js";
import type { Stream } from "../../engine/random.js";
import type { Pattern, TravelContent } from "../../engine/travel/content.js";
import type { Cue, Scheme } from "../../engine/travel/solver.js";
import type { Press, TravelAction } from "../../engine/travel/state.js";
import { PIXEL } from "../../engine/travel/things.js";
import type { LaneView } from "../../engine/travel/view.js";
import { LATE_TICKS, timingError } from "../reactions.js";
import { type Manner, routeThrough } from "./routes.js";

export interface Style {
  scheme: Scheme;
  /** Left out, an exact runner is daring, and a person is careful until behind the clock, then eager. */
  manner?: Manner;
  /** The source of a person's timing errors. Without one, the runner is exact and has no delay. */
  nerves?: Stream;
  /** What it takes a pattern to be, for a runner that misreads some of it. */
  read?(pattern: Pattern): Pattern;
}

export type Runner = (lane: LaneView) => TravelAction & { type: "run" };

/** The longest it runs without looking. */
const GLANCE = 20;
/** A person knows a pattern at speeds this many km/h apart, and not at each one. */
const SPEED_STEP = 4;
/** The km/h that a tailwind or a close call may add between two looks. */
const GUST = 3;

/**
 * One runner for one run. A person settles each input `LATE_TICKS` before making it, from the place and
 * speed seen then, and cannot take it back: what happens in between is seen too late.
 */
export function laneRunner(content: TravelContent, { scheme, manner: chosen, nerves, read }: Style): Runner {
  const rules = content.travelRules;
  const late = nerves ? LATE_TICKS : 0;
  let settled: { tick: number; press: Press }[] = [];
  let piece = { pattern: "", at: -1 };
  let manner = chosen ?? (nerves ? "careful" : "daring");
  let cues: Cue[] = [];
  let made = 0;
  let error = nerves ? timingError(nerves) : 0;
  let holding = false;
  let seenAt = 0;

  function routeOf({ speed, cruise, pace }: LaneView, id: string): Cue[] {
    const pattern = entry(content.patterns, id);
    // A key's slide lasts a time, so it must still reach if a long slide slows the runner on the way.
    const drag = scheme === "keyboard" ? Math.ceil(rules.slide.ticks / rules.slide.dragTicks) : 0;
    const known = nerves ? Math.ceil(speed / SPEED_STEP) * SPEED_STEP : speed;
    const planned = Math.max(rules.slowest, Math.min(cruise + pace, known, pattern.fastest ?? known) - drag);
    return routeThrough(rules, read?.(pattern) ?? pattern, planned, scheme, manner);
  }

  function nextCue(lane: LaneView): Cue | undefined {
    while (made >= cues.length) {
      const next = lane.patterns.find(({ at }) => at > piece.at);
      if (!next) return undefined;
      if (nerves && !chosen) manner = lane.spare < 0 ? "eager" : "careful";
      [piece, cues, made] = [next, routeOf(lane, next.pattern), 0];
    }
    // A change of speed moves the windows. The new route serves if it began the same way.
    const now = routeOf(lane, piece.pattern);
    const alike = ({ press, x }: Cue, index: number): boolean =>
      now[index]?.press === press && (index === made || Math.abs((now[index]?.x ?? 0) - x) <= 2 * PIXEL);
    // An exact runner's places are good at any speed near the one planned for, and two routes may not splice.
    const replans = made === 0 || nerves !== undefined || lane.speed < lane.cruise;
    if (now !== cues && replans && cues.slice(0, made + 1).every(alike)) cues = now;
    return cues[made];
  }

  function settle(lane: LaneView, press: Press): void {
    const tick = Math.max(lane.tick + late, settled.at(-1)?.tick ?? 0);
    if (press === "jump" && holding) settled.push({ tick, press: "release" });
    settled.push({ tick, press });
    holding = press === "hold";
  }

  /** Settles the inputs that are due, and returns the ticks until it must look again. */
  function look(lane: LaneView): number {
    for (let cue = nextCue(lane); cue; cue = nextCue(lane)) {
      const distance = cue.x + (piece.at - lane.x) * PIXEL;
      const due = Math.round(distance / lane.speed) + error;
      const fastest = lane.cruise + lane.pace + GUST + rules.dash;
      if (due > late) return Math.max(1, Math.floor(((due - late) * lane.speed) / fastest));
      settle(lane, cue.press);
      made++;
      error = nerves ? timingError(nerves) : 0;
    }
    return GLANCE >> 1;
  }

  /** On a skateboard it stays down between jumps, unless it has sworn off pace. */
  function tuck(lane: LaneView): void {
    const idle = settled.length === 0 && made >= cues.length;
    if (!lane.skating && holding && idle) settle(lane, "release");
    const wanted = lane.skating && lane.pose === "running" && (manner === "eager" || manner === "daring");
    if (wanted && settled.length === 0) settle(lane, scheme === "mouse" ? "hold" : "slide");
  }

  return (lane) => {
    // The next leg of a world tour counts its ticks and its places from 0.
    if (lane.tick < seenAt) [settled, piece, cues, made] = [[], { pattern: "", at: -1 }, [], 0];
    seenAt = lane.tick;
    const wait = Math.min(GLANCE, look(lane));
    tuck(lane);
    const press = settled[0]?.tick === lane.tick ? settled.shift()?.press : undefined;
    const ticks = Math.min(wait, (settled[0]?.tick ?? Number.POSITIVE_INFINITY) - lane.tick);
    return { type: "run", ticks, ...(press && { press }) };
  };
}
