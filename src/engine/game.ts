import type * as z from "zod";

import type { KeysUnder, Params, ParamsArgument } from "./messages.js";

export type { Params };

export const MODES = ["campaign", "lab", "travel", "night"] as const;
export type Mode = (typeof MODES)[number];

export interface Typed {
  type: string;
}

/** Shown to players as the message `refusal.<code>`. */
export interface Refusal {
  ok: false;
  code: string;
  params: Params;
}

export interface Step<State, Event> {
  ok: true;
  state: State;
  events: Event[];
}

export type Outcome<State, Event> = Step<State, Event> | Refusal;

/** The codes that have a built-in message. */
export type RefusalCode = KeysUnder<"refusal.">;

export function refuse<Code extends RefusalCode>(
  code: Code,
  ...[params]: ParamsArgument<`refusal.${Code}`>
): Refusal {
  return { ok: false, code, params: params ?? {} };
}

export function notNowUnless(isAllowed: boolean): Refusal | undefined {
  return isAllowed ? undefined : refuse("not-now");
}

export function step<State, Event>(state: State, events: Event[] = []): Step<State, Event> {
  return { ok: true, state, events };
}

export interface Setup<Progress> {
  seed: string;
  options: Params;
  /** A copy of the player's progress, so that later unlocks cannot change this run. */
  unlocks: Progress;
}

export type SharedValue = string | number | boolean | readonly string[] | Readonly<Record<string, number>>;

/** What a share code names. An option must not have the name of a part of the progress. */
export type SharedRun = Setup<Readonly<Record<string, SharedValue>>>;

/** The types that one mode is made of. */
export interface Parts {
  content: unknown;
  state: unknown;
  action: Typed;
  event: Typed;
  view: unknown;
  /** What the profile keeps between runs. */
  progress: unknown;
}

export type OutcomeOf<P extends Parts> = Outcome<P["state"], P["event"]>;

/** What every mode offers to screens, bots, saves and `headless`. Nothing here changes its input. */
export interface Game<P extends Parts = Parts> {
  mode: Mode;
  /** The content that the rules read. A recording holds a hash of each. */
  sections: readonly string[];
  /** The one declaration of the state: see schema.ts. */
  schema: z.ZodType<P["state"]>;
  start(content: P["content"], setup: Setup<P["progress"]>): Step<P["state"], P["event"]>;
  /** Checks the shape of an action from outside the program. */
  parseAction(raw: unknown): P["action"] | undefined;
  reduce(content: P["content"], state: P["state"], action: P["action"]): OutcomeOf<P>;
  /** For a range, such as a price, it lists some of the values that `reduce` accepts. */
  legalActions(content: P["content"], state: P["state"]): P["action"][];
  /** What the player can see. */
  view(content: P["content"], state: P["state"]): P["view"];
  /** The run has reached an ending. It may still offer a way to play on. */
  isOver(state: P["state"]): boolean;
  /** Ends a bot's run. */
  verdict(content: P["content"], state: P["state"]): "won" | "lost" | undefined;
  /** A copy for a bot to search, with all that the player cannot see dealt again from `seed`. */
  reshuffle(content: P["content"], state: P["state"], seed: string): P["state"];
  /** Values for the message `<mode>.summary`, which describes a save in one line. */
  summary(state: P["state"]): Params;
  /** Makes a saved state playable on today's content; undefined if it is not a state of this mode. */
  restore(content: P["content"], saved: unknown): P["state"] | undefined;
  /** False for a step that is not saved, such as the ticks of real-time play. */
  isSavePoint?(action: P["action"], taken: Step<P["state"], P["event"]>): boolean;
  /** An action that opening this save takes by itself. `crashed`: the game's own fault closed it. */
  onResume?(state: P["state"], crashed: boolean): P["action"] | undefined;
  /** The one declaration of the progress. It gives the defaults for an older profile. */
  progressSchema?: z.ZodType<P["progress"]>;
  /** For share codes. */
  sharing?: {
    /** The parts of the progress that change a run. A run from a code takes them from the code alone. */
    unlocks: readonly string[];
    /** What this run began from. Whatever has its default value may be left out. */
    of(state: P["state"]): SharedRun;
  };

  freshProgress(content: P["content"]): P["progress"];
  /**
   * Folds a step into the profile, and returns `progress` itself if nothing changed. It is also
   * given progress that another running game has written, so it adds and never overwrites.
   */
  recordProgress(
    content: P["content"],
    progress: P["progress"],
    taken: Step<P["state"], P["event"]>,
  ): P["progress"];
}
