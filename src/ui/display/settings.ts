import type { Keymap } from "../../content/controls.js";

export const SMALLEST = { columns: 80, rows: 24 } as const;

/** What the terminal is and can do. */
export interface Device {
  columns: number;
  rows: number;
  /** No colour, or symbols that cannot be shown: scenes must be ASCII whatever the settings say. */
  needsAscii: boolean;
  /** It reports key releases during real-time play. */
  keyReleases: boolean;
}

/** What the player chose. */
export interface DisplaySettings {
  ascii: boolean;
  highContrast: boolean;
  keys: Keymap;
  /** Shown in a window under the smallest size, in the player's language. */
  smallNotice: string;
}

export const DEFAULT_SETTINGS: DisplaySettings = {
  ascii: false,
  highContrast: false,
  keys: {},
  smallNotice: "",
};
