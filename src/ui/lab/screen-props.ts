import type { ReactNode } from "react";
import type { RunHandle } from "../../text/lab/choice.js";
import type { Binding } from "../display/widget.js";

/** What each screen of a run is given. */
export interface ScreenProps extends RunHandle {
  /** The keys that open the tally, the build, the codex and the menu. */
  keys: (Binding | false)[];
  /** The dialog that one of those keys has opened. */
  overlay: ReactNode;
}
