import type { Translator } from "../content/translator.js";
import { PLAYBACK_SPEEDS, type Settings, SPEEDS, SWITCHES } from "../storage/settings.js";
import { cycle } from "./cycle.js";
import type { MenuItem } from "./menu-item.js";
import { dim, gold, good, type Spans } from "./spans.js";

export interface SettingsAccess {
  t: Translator;
  settings: Settings;
  changeSettings(change: Partial<Settings>): void;
}

interface SettingItem extends MenuItem {
  id: Exclude<keyof Settings, "keys">;
}

/** Every setting but the keys. `settings.<id>.about` explains each. */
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
    ...SWITCHES.map((name) =>
      item(name, settings[name] ? good(t("common.on")) : dim(t("common.off")), () =>
        changeSettings({ [name]: !settings[name] }),
      ),
    ),
    item("speed", gold(`${speed}%`), (by) => changeSettings({ speed: cycle(SPEEDS, speed, -by) })),
    item("playback", gold(playback === 0 ? t("settings.playback.instant") : `×${playback}`), (by) =>
      changeSettings({ playback: cycle(PLAYBACK_SPEEDS, playback, by) }),
    ),
  ];
}
