// The timing of a pour's playback: the physics, then the tally a line at a time.

import type { LabEvent } from "../../engine/lab/actions.js";
import type { LabContent } from "../../engine/lab/content.js";
import { Pouring } from "../../engine/lab/physics/pouring.js";
import type { Tally, TallyLine } from "../../engine/lab/state.js";
import { sum } from "../../engine/numbers.js";

export type PourEvent = Extract<LabEvent, { type: "poured" | "worked" }>;

/** Nothing reacted, so there is no tally to wait on. */
export const isQuiet = ({ made, freed }: Tally): boolean => made.length === 0 && freed.length === 0;

/** In frames at ×1. Together they are six seconds. */
const LONGEST = { physics: 220, tally: 140 };
/** The slowest that physics plays, in ticks a frame. */
const PACE = 1.2;
/** Frames that each kind of line holds the stage: what multiplies is given the longest. */
const BEATS: Record<TallyLine["kind"], number> = { chips: 9, mult: 12, times: 26, money: 10, perk: 10 };

export class Timeline {
  readonly pouring: Pouring;
  frame = 0;
  private readonly physicsFrames: number;
  /** The frame on which each line appears, and then the total. */
  private readonly cues: number[];

  constructor(
    content: LabContent,
    private readonly event: PourEvent,
  ) {
    const { lines } = event.tally;
    this.pouring = new Pouring(content, event.trial);
    this.physicsFrames = Math.min(LONGEST.physics, Math.ceil(event.ticks / PACE));
    const squeeze = Math.min(1, LONGEST.tally / sum(lines, ({ kind }) => BEATS[kind]));
    this.cues = Array.from({ length: lines.length + 1 }, (_, count) =>
      Math.floor(this.physicsFrames + squeeze * sum(lines.slice(0, count), ({ kind }) => BEATS[kind])),
    );
  }

  get frames(): number {
    return this.cues.at(-1) ?? 0;
  }

  get done(): boolean {
    return this.frame >= this.frames;
  }

  /** How many lines of the tally have appeared. */
  get revealed(): number {
    return Math.min(this.cues.length - 1, this.cues.filter((cue) => cue <= this.frame).length);
  }

  /** Frames since the latest line appeared. */
  get beat(): number {
    return this.frame - (this.cues[this.revealed - 1] ?? 0);
  }

  advance(frames: number): this {
    this.frame = Math.min(this.frames, this.frame + frames);
    this.pouring.runTo(Math.ceil((this.event.ticks * this.frame) / this.physicsFrames));
    return this;
  }
}
