// What `simulate` asks of a mode beyond its bots: how a run is set up, and what is learnt from many.

import type { Text } from "../engine/entries.js";
import type { Params, Parts, Step } from "../engine/game.js";
import type { Say } from "../engine/messages.js";

/** The flags that choose how a run begins, such as `--stake`. */
export const CHOICES = ["stake", "deck", "character", "difficulty"] as const;
export type Choice = (typeof CHOICES)[number];

/** What every run of one simulation has in common. */
export interface Conditions {
  bot: string;
  /** Only those that were asked for. */
  chosen: Partial<Record<Choice, string>>;
  /** A profile with everything unlocked, in place of a fresh one. */
  unlocked: boolean;
}

export interface Opening<P extends Parts> {
  /** The default is a fresh profile. */
  unlocks?: P["progress"];
  options?: Params;
  /** Taken before the bot's first turn. */
  actions?: readonly P["action"][];
}

export interface Setups<P extends Parts = Parts> {
  /** The ids that each flag accepts. A flag that is left out is refused. */
  choices(content: P["content"]): Partial<Record<Choice, readonly string[]>>;
  /** `seed` is the run's, for a mode that varies what was not chosen. */
  open(content: P["content"], conditions: Conditions, seed: string): Opening<P>;
}

/** Follows one run, on its worker thread. */
export interface Watcher<P extends Parts, Notes> {
  step(action: P["action"], taken: Step<P["state"], P["event"]>, before: P["state"]): void;
  /** Plain JSON, a few kilobytes at most: every run's notes are kept, and shards carry them. */
  notes(last: P["state"]): Notes;
}

export interface Studied<Notes> {
  seed: string;
  won: boolean;
  notes: Notes;
}

/** The player's language, as a translator offers it. */
export interface Words extends Say {
  text(text: Text, params?: Params): string;
}

export interface Figure {
  value: number;
  low?: number;
  high?: number;
  /** A `share` of 0.31 is shown as 31.0%, and as `points` it is +31.0. */
  unit?: "share" | "points" | "won";
}

/** Null is a figure that was not measured. */
export type Cell = string | number | Figure | null;

export interface Table {
  /** For scripts: the same in every language. */
  id: string;
  title: string;
  columns: string[];
  rows: Cell[][];
  /** The index of a column to draw as bars too. */
  chart?: number;
  /** The method, or what the rows leave out. */
  note?: string;
}

export interface Alarm {
  /** For scripts: the kind of alarm, and the id of what it is about. */
  code: string;
  subject?: string;
  message: string;
  figure?: Figure;
  /** Meant by design. It is reported apart, and not under `alarms`. */
  excused?: boolean;
}

export interface Findings {
  alarms: Alarm[];
  tables: Table[];
  /** More fields for the JSON report. */
  data?: Record<string, unknown>;
}

export interface Study<P extends Parts = Parts, Notes = unknown> {
  watch(content: P["content"], conditions: Conditions): Watcher<P, Notes>;
  /** A pure function of the runs, which come in the order of their seeds. There may be none. */
  findings(
    content: P["content"],
    runs: readonly Studied<Notes>[],
    t: Words,
    conditions: Conditions,
  ): Findings;
}
