import { LANGUAGES, type Language } from "../content/translator.js";

/** The settings that are on or off, in the order of the settings screen. All start off. */
export const SWITCHES = ["ascii", "reducedMotion", "slower", "bell", "playLog"] as const;

/** How fast the Lab plays a pour back; 0 skips to the result. */
export const PLAYBACK_SPEEDS = [1, 2, 4, 0] as const;

export type Settings = Record<(typeof SWITCHES)[number], boolean> & {
  language: Language;
  playback: (typeof PLAYBACK_SPEEDS)[number];
};

/** Whatever is missing or unknown in `saved` takes its default. */
export function readSettings(saved: Record<string, unknown>, language: Language): Settings {
  const switches = Object.fromEntries(SWITCHES.map((name) => [name, saved[name] === true]));
  return {
    ...(switches as Record<(typeof SWITCHES)[number], boolean>),
    language: LANGUAGES.find((known) => known === saved.language) ?? language,
    playback: PLAYBACK_SPEEDS.find((known) => known === saved.playback) ?? 1,
  };
}
