export const KEY_NAMES: readonly string[] =
  "up down left right enter escape space tab backspace delete home end pageup pagedown".split(" ");

export interface Key {
  type: "key";
  /** One character, or one of `KEY_NAMES`. */
  key: string;
  ctrl: boolean;
  alt: boolean;
  shift: boolean;
  /** Only terminals with the kitty protocol tell repeats and releases from presses. */
  phase: "press" | "repeat" | "release";
}

export interface Mouse {
  type: "mouse";
  button: "left" | "middle" | "right" | "wheelUp" | "wheelDown" | "none";
  phase: "press" | "release" | "drag";
  /** Cells, from 0 at the top left. */
  x: number;
  y: number;
}

export type Input = Key | Mouse | { type: "paste"; text: string } | { type: "focus"; focused: boolean };

/** The terminal's answer to a question of ours. */
export type Reply =
  | { type: "reply"; to: "cursor"; x: number; y: number }
  | { type: "reply"; to: "keyboard"; flags: number }
  | { type: "reply"; to: "status" };

export function keyPress(key: string, changes: Partial<Key> = {}): Key {
  return { type: "key", key, ctrl: false, alt: false, shift: false, phase: "press", ...changes };
}
