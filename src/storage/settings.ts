import { readKeymap } from "../content/controls.js";
import { tableOf } from "../engine/records.js";

/** The settings that are on or off, in the order of the settings screen. All start off. */
export const SWITCHES = ["ascii", "highContrast", "reducedMotion", "bell", "playLog"] as const;

/** The speed of everything that moves, in percent. */
export const SPEEDS = [100, 85, 70, 50] as const;

/** How fast the Lab plays a pour back; 0 skips to the result. */
export const PLAYBACK_SPEEDS = [1, 2, 4, 0] as const;

/** In percent. */
export const VOLUMES = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100] as const;

/**
 * The one declaration of the settings. Whatever is missing or unknown in `saved` takes its default.
 * It is not a zod schema, because the title screen needs it and zod is slow to load.
 */
export function readSettings(saved: Record<string, unknown>, language: string) {
  return {
    ...tableOf(SWITCHES, (name) => saved[name] === true),
    // Any tag is kept, because its pack may be installed again.
    language:
      typeof saved.language === "string" && /^[a-z]{2,3}(-\w+)*$/.test(saved.language)
        ? saved.language
        : language,
    // Older settings have a switch, `slower`, which meant 70%.
    speed: SPEEDS.find((known) => known === saved.speed) ?? (saved.slower === true ? 70 : 100),
    playback: PLAYBACK_SPEEDS.find((known) => known === saved.playback) ?? 1,
    sound: saved.sound === true,
    muted: saved.muted === true,
    music: VOLUMES.find((known) => known === saved.music) ?? 70,
    effects: VOLUMES.find((known) => known === saved.effects) ?? 80,
    keys: readKeymap(saved.keys),
    showAll: saved.showAll === true,
    /** The ideas that have been introduced. */
    met: (Array.isArray(saved.met) ? saved.met : []).filter((id): id is string => typeof id === "string"),
  };
}

export type Settings = ReturnType<typeof readSettings>;

/** A record that is set below full speed is marked. */
export function isSlower({ speed }: Settings): boolean {
  return speed < SPEEDS[0];
}
