import { LANGUAGES } from "../../content/translator.js";
import { PLAYBACK_SPEEDS, SPEEDS, SWITCHES } from "../../storage/settings.js";
import { cycle } from "../../text/cycle.js";
import { dim, gold, good, type Spans } from "../../text/spans.js";
import type { AppState } from "../host.js";
import type { MenuItem } from "../kit/menu.js";

/** Every setting but the keys. `settings.<id>.about` explains each. */
export function settingItems({ t, settings, changeSettings }: Omit<AppState, "content">): MenuItem[] {
  const item = (id: string, right: Spans, adjust: (by: number) => void): MenuItem => ({
    id,
    label: t(`settings.${id}`),
    right,
    adjust,
  });
  const { language, speed, playback } = settings;
  return [
    item("language", gold(t("settings.this-language")), (by) =>
      changeSettings({ language: cycle(LANGUAGES, language, by) }),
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
