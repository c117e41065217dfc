import type { ComponentType } from "react";
import type { Content } from "../../content/systems/index.js";
import type { Game, Refusal, Typed } from "../../engine/game.js";
import { clamp, sum } from "../../engine/numbers.js";
import type { PlayProps } from "../host.js";

/** One sitting or run of a recording, opened. */
export interface Reel {
  game: Game;
  content: Content;
  Play: ComponentType<PlayProps>;
  start: unknown;
  /** `line` is in the recording's file. */
  actions: readonly { line: number; action: Typed }[];
}

/** The game after some of a reel's actions. */
export interface Frame {
  /** Counted over all reels, in which each reel's start has a place of its own. */
  position: number;
  reel: Reel;
  taken: number;
  state: unknown;
  /** The last step: none at a reel's start. */
  action: Typed | undefined;
  before: unknown;
  events: Typed[];
  progress: unknown;
}

/** Why the timeline goes no further than a frame. */
export type Snag = { line: number } & ({ refusal: Refusal } | { thrown: unknown });

/** Going back plays on from the nearest kept frame. A long timeline keeps no more than this many. */
const KEPT = { most: 400, leastApart: 25 };

function opening(reel: Reel, position: number): Frame {
  const { game, content, start: state } = reel;
  const progress = game.freshProgress(content);
  return { position, reel, taken: 0, state, action: undefined, before: state, events: [], progress };
}

/** A recording that can be wound to any step. Steps are worked out only as they are asked for. */
export class Timeline {
  /** The last position. A snag, once met, brings it forward. */
  end: number;
  snag: Snag | undefined;
  private readonly kept = new Map<number, Frame>();
  private readonly apart: number;

  constructor(reels: readonly Reel[]) {
    let position = 0;
    for (const reel of reels) {
      this.kept.set(position, opening(reel, position));
      position += reel.actions.length + 1;
    }
    this.end = position - 1;
    this.apart = Math.max(
      KEPT.leastApart,
      Math.ceil(sum(reels, ({ actions }) => actions.length) / KEPT.most),
    );
  }

  /** Undefined at the end. */
  after(frame: Frame): Frame | undefined {
    const position = frame.position + 1;
    if (position > this.end) return undefined;
    const { reel, taken, state: before } = frame;
    const { game, content } = reel;
    const { line, action } = reel.actions[taken] ?? {};
    if (line === undefined || action === undefined) return this.kept.get(position);
    try {
      const outcome = game.reduce(content, before, action);
      if (outcome.ok) {
        const { state, events } = outcome;
        const progress =
          events.length > 0 ? game.recordProgress(content, frame.progress, outcome) : frame.progress;
        const next = { position, reel, taken: taken + 1, state, action, before, events, progress };
        if (position % this.apart === 0) this.kept.set(position, next);
        return next;
      }
      this.snag = { line, refusal: outcome };
    } catch (thrown) {
      this.snag = { line, thrown };
    }
    this.end = frame.position;
    return undefined;
  }

  /** The kept frame from which this position is soonest reached. */
  nearest(position: number): Frame {
    let at = clamp(position, 0, this.end);
    while (!this.kept.has(at)) at--;
    return this.kept.get(at) as Frame;
  }
}
