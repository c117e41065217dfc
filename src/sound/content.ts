// Sound as content declares it. Notes stay in their written form, which notation.ts reads.
import type { Entry } from "../engine/entries.js";

export const WAVES = ["pulse", "triangle", "saw", "sine", "bell", "noise", "crackle"] as const;
export type Wave = (typeof WAVES)[number];

/** Times are milliseconds, and levels are percent. */
export interface Instrument extends Entry {
  wave: Wave;
  duty: number;
  attack: number;
  decay: number;
  sustain: number;
  release: number;
  /** Cents. */
  vibrato: number;
  /** Semitones away from its pitch at which a note starts. */
  bend: number;
  /** Hertz. */
  cutoff: number;
  volume: number;
  /** What it plays when a figure names it as a drum. */
  note: string;
}

export interface Cue extends Entry {
  /** Milliseconds. */
  step: number;
  /** The notes of each instrument. */
  play: Record<string, string>;
  volume: number;
  /** Milliseconds within which it does not sound again. */
  gap: number;
  /** Degrees of the scale by which it rises when it keeps being played. */
  climbs: number;
  /** The music is turned down while it sounds. */
  ducks: boolean;
}

/** Each section of a tune takes the next instrument and the next figure. */
export interface Part {
  instruments: string[];
  figures: string[];
  octave: number;
  volume: number;
}

export interface Band extends Entry {
  parts: Part[];
}

export interface Section {
  chords: string;
  melody: string;
}

export interface Tune extends Entry {
  band: string;
  /** Beats a minute. */
  tempo: number;
  /** Steps in a beat, and in a bar. */
  beat: number;
  bar: number;
  /** Percent of a step by which every second step is late. */
  swing: number;
  sections: Record<string, Section>;
  form: string[];
}

export interface SoundContent {
  instruments: Instrument[];
  cues: Cue[];
  bands: Band[];
  tunes: Tune[];
}

/** The entry with this id, or else with the longest beginning of it: `night.boss.imugi`, then `night.boss`. */
export function closest<Item extends Entry>(entries: readonly Item[], id: string): Item | undefined {
  const found = entries.find((entry) => entry.id === id);
  return found ?? (id.includes(".") ? closest(entries, id.slice(0, id.lastIndexOf("."))) : undefined);
}
