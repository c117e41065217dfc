import { type Keymap, readKeymap } from "../content/controls.js";
import { LANGUAGES, type Language } from "../content/translator.js";

/** The settings that are on or off, in the order of the settings screen. All start off. */
export const SWITCHES = ["ascii", "highContrast", "reducedMotion", "bell", "playLog"] as const;

/** How fast all that moves goes, in percent. */
export const SPEEDS = [100, 85, 70, 50] as const;

/** How fast the Lab plays a pour back; 0 skips to the result. */
export const PLAYBACK_SPEEDS = [1, 2, 4, 0] as const;

export type Settings = Record<(typeof SWITCHES)[number], boolean> & {
  language: Language;
  speed: (typeof SPEEDS)[number];
  playback: (typeof PLAYBACK_SPEEDS)[number];
  keys: Keymap;
};

/** A record that is set below full speed is marked. */
export function isSlower({ speed }: Settings): boolean {
  return speed < SPEEDS[0];
}

/** Whatever is missing or unknown in `saved` takes its default. */
export function readSettings(saved: Record<string, unknown>, language: Language): Settings {
  const switches = Object.fromEntries(SWITCHES.map((name) => [name, saved[name] === true]));
  return {
    ...(switches as Record<(typeof SWITCHES)[number], boolean>),
    language: LANGUAGES.find((known) => known === saved.language) ?? language,
    // Older settings have a switch, `slower`, which meant 70%.
    speed: SPEEDS.find((known) => known === saved.speed) ?? (saved.slower === true ? 70 : 100),
    playback: PLAYBACK_SPEEDS.find((known) => known === saved.playback) ?? 1,
    keys: readKeymap(saved.keys),
  };
}
