// Plays the lane from what is in sight.
import { entry } from "../../engine/entries.js";
import type { Stream } from "../../engine/random.js";
import { PIXEL } from "../../engine/travel/body.js";
import type { TravelContent } from "../../engine/travel/content.js";
import type { Cue, Scheme } from "../../engine/travel/solver.js";
import type { Press, TravelAction } from "../../engine/travel/state.js";
import type { LaneView } from "../../engine/travel/view.js";
import { LATE_TICKS, timingError } from "../reactions.js";
import { routeThrough } from "./routes.js";

export interface Style {
  scheme: Scheme;
  /** The source of a person's timing errors. Without one, the runner is exact and has no delay. */
  nerves?: Stream;
}

export type Runner = (lane: LaneView) => TravelAction & { type: "run" };

/** The longest it runs without looking. */
const GLANCE = 20;
const PACES = 8;

/**
 * One runner for one run. A person settles each input `LATE_TICKS` before making it, from the place and
 * speed seen then, and cannot take it back: what happens in between is seen too late.
 */
export function laneRunner(content: TravelContent, { scheme, nerves }: Style): Runner {
  const rules = content.travelRules;
  const late = nerves ? LATE_TICKS : 0;
  const settled: { tick: number; press: Press }[] = [];
  let piece = { pattern: "", at: -1 };
  let cues: Cue[] = [];
  let made = 0;
  let error = nerves ? timingError(nerves) : 0;
  let holding = false;

  function plannedSpeed({ speed, cruise }: LaneView): number {
    // A key's slide lasts a time, so it must still reach if a long slide slows the runner on the way.
    const drag = scheme === "keyboard" ? Math.ceil(rules.slide.ticks / rules.slide.dragTicks) : 0;
    // A person knows a pattern slow, middling and fast, and not at each km/h.
    const known = nerves ? Math.ceil(speed / PACES) * PACES : speed;
    return Math.max(rules.slowest, Math.min(cruise, known) - drag);
  }

  function nextCue(lane: LaneView): Cue | undefined {
    const speed = plannedSpeed(lane);
    const routeOf = (id: string): Cue[] =>
      routeThrough(rules, entry(content.patterns, id), speed, scheme, !!nerves);
    while (made >= cues.length) {
      const next = lane.patterns.find(({ at }) => at > piece.at);
      if (!next) return undefined;
      [piece, cues, made] = [next, routeOf(next.pattern), 0];
    }
    // A change of speed moves the windows. The new route serves if it began the same way.
    const now = routeOf(piece.pattern);
    if (now.length > made && cues.slice(0, made + 1).every(({ press }, index) => now[index]?.press === press))
      cues = now;
    return cues[made];
  }

  /** Settles the inputs that are due, and returns the ticks until it must look again. */
  function look(lane: LaneView): number {
    for (let cue = nextCue(lane); cue; cue = nextCue(lane)) {
      const distance = cue.x + (piece.at - lane.x) * PIXEL;
      const due = Math.round(distance / lane.speed) + error;
      if (due > late)
        return Math.max(1, Math.floor(((due - late) * lane.speed) / (lane.cruise + rules.dash)));
      const tick = Math.max(lane.tick + late, settled.at(-1)?.tick ?? 0);
      if (cue.press === "jump" && holding) settled.push({ tick, press: "release" });
      settled.push({ tick, press: cue.press });
      holding = cue.press === "hold";
      made++;
      error = nerves ? timingError(nerves) : 0;
    }
    return GLANCE >> 1;
  }

  return (lane) => {
    const wait = Math.min(GLANCE, look(lane));
    const press = settled[0]?.tick === lane.tick ? settled.shift()?.press : undefined;
    const ticks = Math.min(wait, (settled[0]?.tick ?? Number.POSITIVE_INFINITY) - lane.tick);
    return { type: "run", ticks, ...(press && { press }) };
  };
}
