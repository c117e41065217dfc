import { type ReactElement, useState } from "react";
import { SettingsDialog } from "../app/settings.js";
import { Dialog } from "../kit/dialog.js";
import { Line } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { dim } from "../kit/spans.js";
import { useRunning } from "./context.js";

export function PauseDialog({ onClose, leave }: { onClose(): void; leave(): void }): ReactElement {
  const { t } = useRunning();
  const [inSettings, setInSettings] = useState(false);
  if (inSettings) return <SettingsDialog onClose={() => setInSettings(false)} />;
  return (
    <Dialog title={t("campaign.pause")} width={44} onClose={onClose}>
      <Menu
        items={[
          { id: "resume", label: t("campaign.resume"), run: onClose },
          { id: "settings", label: t("title.settings"), run: () => setInSettings(true) },
          { id: "title", label: t("campaign.to-title"), run: leave },
        ]}
      />
      <Line />
      <Line text={dim(t("title.quit.about"))} />
    </Dialog>
  );
}
