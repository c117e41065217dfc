import type { Translator } from "../content/translator.js";
import { PLAYBACK_SPEEDS, type Settings, SPEEDS, SWITCHES, VOLUMES } from "../storage/settings.js";
import { cycle } from "./cycle.js";
import type { MenuItem } from "./menu-item.js";
import { dim, gold, good, type Spans, warn } from "./spans.js";

export interface SettingsAccess {
  t: Translator;
  settings: Settings;
  changeSettings(change: Partial<Settings>): void;
}

interface SettingItem extends MenuItem {
  id: Exclude<keyof Settings, "keys" | "muted" | "met">;
}

export function switchItem(
  { t, settings, changeSettings }: SettingsAccess,
  id: (typeof SWITCHES)[number] | "showAll",
): SettingItem {
  return {
    id,
    label: t(`settings.${id}`),
    right: settings[id] ? good(t("common.on")) : dim(t("common.off")),
    adjust: () => changeSettings({ [id]: !settings[id] }),
  };
}

/** The settings that come before the keys. `settings.<id>.about` explains each. */
export function settingItems({ t, settings, changeSettings }: SettingsAccess): SettingItem[] {
  const item = (id: SettingItem["id"], right: Spans, adjust: (by: number) => void): SettingItem => ({
    id,
    label: t(`settings.${id}`),
    right,
    adjust,
  });
  const { speed, playback } = settings;
  return [
    item("language", gold(t("settings.this-language")), (by) =>
      changeSettings({ language: cycle(t.installed, t.tag, by) }),
    ),
    ...SWITCHES.map((name) => switchItem({ t, settings, changeSettings }, name)),
    item("speed", gold(`${speed}%`), (by) => changeSettings({ speed: cycle(SPEEDS, speed, -by) })),
    item("playback", gold(playback === 0 ? t("settings.playback.instant") : `×${playback}`), (by) =>
      changeSettings({ playback: cycle(PLAYBACK_SPEEDS, playback, by) }),
    ),
  ];
}

/** `isTroubled`: there is a reason, which the caller gives, why nothing can be heard. */
export function soundItems(
  { t, settings, changeSettings }: SettingsAccess,
  isTroubled: boolean,
): SettingItem[] {
  const { sound, muted } = settings;
  const working = muted ? gold(t("settings.sound.muted")) : good(t("common.on"));
  const state = isTroubled ? warn(t("settings.sound.unavailable")) : sound ? working : dim(t("common.off"));
  const volume = (id: "music" | "effects"): SettingItem => ({
    id,
    label: t(`settings.${id}`),
    right: (sound ? gold : dim)(`${settings[id]}%`),
    // It stops at either end, since going round would jump from silence to full volume.
    adjust: (by) => changeSettings({ [id]: VOLUMES[VOLUMES.indexOf(settings[id]) + by] ?? settings[id] }),
  });
  const toggle = (): void => changeSettings({ sound: !sound || muted, muted: false });
  return [
    { id: "sound", label: t("settings.sound"), right: state, adjust: toggle },
    volume("music"),
    volume("effects"),
  ];
}
