import type { ReactNode } from "react";
import type { Outcome } from "../../engine/game.js";
import type { LabAction, LabEvent, LabState } from "../../engine/lab/state.js";
import type { Binding } from "../display/widget.js";

/** A run, and the way to act on it. */
export interface Counter {
  state: LabState;
  /** What led to this state. */
  events: readonly LabEvent[];
  send(action: LabAction): Outcome<LabState, LabEvent>;
}

/** What each screen of a run is given. */
export interface Desk extends Counter {
  /** The keys that open the tally, the build, the codex and the menu. */
  keys: (Binding | false)[];
  /** The dialog that one of those keys has opened. */
  overlay: ReactNode;
}
