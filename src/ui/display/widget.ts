import type { RefObject } from "react";
import type { Input, Mouse } from "../../terminal/input.js";
import type { Surface } from "../scene/surface.js";
import type { LaidOutBox } from "./geometry.js";

/** The layer of the bottom line, which takes clicks whatever is on top. */
export const ALWAYS = -1;

export interface Binding {
  /** Controls, which the player can move, and fixed keys as `Key.key` names them. `run` is told which. */
  keys: readonly string[];
  /** What it does, for the bottom line. A binding with no label is not listed. */
  label?: string | false | undefined;
  /** How the bottom line names the keys, if not by the first of them: in words, or by these of them. */
  shown?: string | readonly string[];
  /** `shift` tells Shift+Tab from Tab. */
  run(key: string, shift?: boolean): void;
}

/** Whatever a mounted component asks of the display. Only widgets on the top layer get input. */
export interface Widget {
  layer: number;
  box?: RefObject<LaidOutBox | null>;
  /** This widget's box is the whole of its layer, to be shown over the layers below. */
  floats?: "centre" | "bottom";
  bindings?: readonly Binding[];
  /** Its bindings come after those of the parts inside it, which win a key that both want. */
  outer?: boolean;
  /** Its bindings come after all others. */
  last?: boolean;
  /** Sees input before any binding does, key releases included. True if it took the input. */
  input?(input: Input): boolean;
  /** Asks the terminal to report key releases, where it can. */
  wantsReleases?: boolean;
  /** A press or a wheel turn inside the box, counted from the box's own top left. */
  mouse?(mouse: Mouse): void;
  paint?(surface: Surface): void;
  /** The column of the box in which the real cursor stands. */
  cursor?: number;
  /** A resize, a suspend or lost focus. */
  interrupt?(): void;
  /** Text that did not fit. Tests look for these. */
  clipped?: string | undefined;
}
