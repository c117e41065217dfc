import type { ReactElement } from "react";
import { LANGUAGES } from "../../content/translator.js";
import { SWITCHES } from "../../storage/settings.js";
import { useApp } from "../host.js";
import { Line, Prose } from "../kit/line.js";
import { Menu, type MenuItem } from "../kit/menu.js";
import { Panel } from "../kit/panel.js";
import { Screen } from "../kit/screen.js";
import { dim, gold, good } from "../kit/spans.js";
import { THEME } from "../theme.js";

/** Also shown in a dialog during play. */
export function SettingsMenu(): ReactElement {
  const { t, settings, changeSettings } = useApp();
  const item = (id: string, right: MenuItem["right"], change: () => void): MenuItem => ({
    id,
    label: t(`settings.${id}`),
    right,
    adjust: change,
  });
  const otherLanguage = LANGUAGES.find((language) => language !== settings.language) ?? settings.language;
  return (
    <Menu
      items={[
        item("language", gold(t("settings.this-language")), () =>
          changeSettings({ language: otherLanguage }),
        ),
        ...SWITCHES.map((name) =>
          item(name, settings[name] ? good(t("common.on")) : dim(t("common.off")), () =>
            changeSettings({ [name]: !settings[name] }),
          ),
        ),
      ]}
      detail={({ id }) => (
        <>
          <Line />
          <Prose text={t(`settings.${id}.about`)} colour={THEME.dim} />
        </>
      )}
    />
  );
}

export function SettingsScreen({ leave }: { leave(): void }): ReactElement {
  const { t } = useApp();
  return (
    <Screen
      title={t("title.settings")}
      help={t("settings.help")}
      keys={[{ keys: ["escape"], label: t("key.back"), run: leave }]}
    >
      <Panel grow>
        <SettingsMenu />
      </Panel>
    </Screen>
  );
}
