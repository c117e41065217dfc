import type { ReactElement } from "react";
import { type Introduction, introductionLines } from "../../text/campaign/introductions.js";
import { THEME } from "../../text/theme.js";
import { continueKey, Dialog } from "../kit/dialog.js";
import { Lines } from "../kit/line.js";
import { PANEL_EDGES } from "../kit/panel.js";
import { useCampaign } from "./context.js";

const WIDTH = 66;

export function IntroductionDialog({ of, onClose }: { of: Introduction; onClose(): void }): ReactElement {
  const context = useCampaign();
  const { t } = context;
  return (
    <Dialog
      title={t(`introduction.${of.part}`)}
      note={t("introduction.new")}
      width={WIDTH}
      colour={THEME.spirit}
      keys={[continueKey(t, onClose)]}
    >
      <Lines lines={introductionLines(context, of, WIDTH - PANEL_EDGES)} />
    </Dialog>
  );
}
