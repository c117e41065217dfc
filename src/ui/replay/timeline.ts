import type { ComponentType } from "react";
import type { RecordedRun } from "../../app/recorded-runs.js";
import type { Refusal, Typed } from "../../engine/game.js";
import { clamp, sum } from "../../engine/numbers.js";
import type { PlayProps } from "../host.js";
import { screensOf } from "../screens.js";

/** One run of a recording, with the screens that show it. */
export interface ReplayRun extends RecordedRun {
  Play: ComponentType<PlayProps>;
}

export async function withScreens(run: RecordedRun): Promise<ReplayRun> {
  return { ...run, Play: (await screensOf(run.game.mode)).Play };
}

/** The game after some of a run's actions. */
export interface Frame {
  /** Counted over all runs, in which each run's start has a place of its own. */
  position: number;
  run: ReplayRun;
  taken: number;
  state: unknown;
  /** The last step: none at a run's start. */
  action: Typed | undefined;
  before: unknown;
  events: Typed[];
  progress: unknown;
}

/** Why the timeline goes no further than a frame. */
export type Fault = { line: number } & ({ refusal: Refusal } | { thrown: unknown });

/** Going back plays on from the nearest kept frame. A long timeline keeps no more than this many. */
const KEPT = { most: 400, leastApart: 25 };

function firstFrame(run: ReplayRun, position: number): Frame {
  const { game, content, start: state } = run;
  const progress = game.freshProgress(content);
  return { position, run, taken: 0, state, action: undefined, before: state, events: [], progress };
}

/** A recording that can be shown at any step. Steps are worked out only when they are asked for. */
export class Timeline {
  /** The last position. A fault moves it back to the last step that plays. */
  end: number;
  fault: Fault | undefined;
  private readonly kept = new Map<number, Frame>();
  private readonly apart: number;

  constructor(runs: readonly ReplayRun[]) {
    let position = 0;
    for (const run of runs) {
      this.kept.set(position, firstFrame(run, position));
      position += run.actions.length + 1;
    }
    this.end = position - 1;
    this.apart = Math.max(KEPT.leastApart, Math.ceil(sum(runs, ({ actions }) => actions.length) / KEPT.most));
  }

  /** Undefined at the end. */
  after(frame: Frame): Frame | undefined {
    const position = frame.position + 1;
    if (position > this.end) return undefined;
    const { run, taken, state: before } = frame;
    const { game, content } = run;
    const { line, action } = run.actions[taken] ?? {};
    if (line === undefined || action === undefined) return this.kept.get(position);
    try {
      const outcome = game.reduce(content, before, action);
      if (outcome.ok) {
        const { state, events } = outcome;
        const progress =
          events.length > 0 ? game.recordProgress(content, frame.progress, outcome) : frame.progress;
        const next = { position, run, taken: taken + 1, state, action, before, events, progress };
        if (position % this.apart === 0) this.kept.set(position, next);
        return next;
      }
      this.fault = { line, refusal: outcome };
    } catch (thrown) {
      this.fault = { line, thrown };
    }
    this.end = frame.position;
    return undefined;
  }

  /** The last kept frame at or before this position. */
  nearest(position: number): Frame {
    for (let at = clamp(position, 0, this.end); at >= 0; at--) {
      const frame = this.kept.get(at);
      if (frame) return frame;
    }
    throw new Error("A timeline needs at least one run");
  }
}
