import { type ReactElement, useContext, useState } from "react";
import { settingItems, soundItems, switchItem } from "../../text/setting-items.js";
import { dim } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useApp } from "../host.js";
import { Dialog } from "../kit/dialog.js";
import { Line, Prose } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { SoundContext, useSoundCondition } from "../sound/context.js";
import { KeysDialog } from "./keys-dialog.js";

/** The border, a gap, and two lines about the selected setting. */
const OTHER_ROWS = 5;

/** A dialog, so that the screen behind it shows what each change does. */
export function SettingsDialog({ onClose }: { onClose(): void }): ReactElement {
  const app = useApp();
  const { t, settings } = app;
  const [atKeys, setAtKeys] = useState<boolean>();
  const { trouble } = useContext(SoundContext);
  // Volumes are set by ear, even from a pause.
  useSoundCondition("settings");
  if (atKeys) return <KeysDialog onClose={() => setAtKeys(false)} />;
  const count = Object.keys(settings.keys).length;
  const items = [
    ...settingItems(app),
    {
      id: "keys" as const,
      label: t("settings.keys"),
      right: dim([count > 0 && `${t("settings.keys.moved", { count })} `, "›"]),
      run: () => setAtKeys(true),
    },
    switchItem(app, "showAll"),
    ...soundItems(app, trouble !== undefined),
  ];
  return (
    <Dialog title={t("title.settings")} width={62} height={items.length + OTHER_ROWS} onClose={onClose}>
      <Menu
        items={items}
        initial={atKeys === false ? "keys" : undefined}
        detail={({ id }) => (
          <>
            <Line />
            {id === "sound" && trouble ? (
              <Prose text={t(`sound.trouble.${trouble}`)} colour={THEME.warn} />
            ) : (
              <Prose text={t(`settings.${id}.about`)} colour={THEME.dim} />
            )}
          </>
        )}
      />
    </Dialog>
  );
}
