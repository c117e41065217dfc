import type { ReactElement } from "react";
import { dim } from "../../text/spans.js";
import { useBookAndSettings } from "../app/book-and-settings.js";
import { Dialog } from "../kit/dialog.js";
import { Line } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { useSoundCondition } from "../sound/context.js";
import { useCampaign } from "./context.js";

export function PauseDialog({ onClose, leave }: { onClose(): void; leave(): void }): ReactElement {
  const { t } = useCampaign();
  const asides = useBookAndSettings("shop");
  useSoundCondition("pause");
  if (asides.dialog) return asides.dialog;
  return (
    <Dialog title={t("campaign.pause")} width={44} onClose={onClose}>
      <Menu
        items={[
          { id: "resume", label: t("campaign.resume"), run: onClose },
          { id: "title", label: t("campaign.to-title"), run: leave },
          ...asides.items,
        ]}
      />
      <Line />
      <Line text={dim(t("title.quit.about"))} />
    </Dialog>
  );
}
