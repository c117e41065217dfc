import type { Outcome } from "../../engine/game.js";
import type { LabAction, LabEvent } from "../../engine/lab/actions.js";
import type { LabState } from "../../engine/lab/state.js";
import type { Spans } from "../spans.js";

/** A run, and the way to act on it. */
export interface RunHandle {
  state: LabState;
  /** What led to this state. */
  events: readonly LabEvent[];
  send(action: LabAction): Outcome<LabState, LabEvent>;
}

/** An item of a menu, on a screen or read aloud. */
export interface Choice {
  id: string;
  label: Spans;
  right?: Spans;
  /** Why it cannot be taken. */
  refusal?: string | undefined;
  about(width: number): Spans[];
  run?(): void;
  adjust?(by: -1 | 1): void;
}
