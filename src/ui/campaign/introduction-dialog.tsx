import type { ReactElement } from "react";
import { type Introduction, introductionLines } from "../../text/campaign/introductions.js";
import { THEME } from "../../text/theme.js";
import type { Bindings } from "../display/hooks.js";
import { continueKey, Dialog } from "../kit/dialog.js";
import { Lines } from "../kit/line.js";
import { PANEL_EDGES } from "../kit/panel.js";
import { useCampaign } from "./context.js";

const WIDTH = 66;

interface IntroductionProps {
  of: Introduction;
  /** The keys that go straight on to another day. */
  onward: Bindings;
  onClose(): void;
}

export function IntroductionDialog({ of, onward, onClose }: IntroductionProps): ReactElement {
  const context = useCampaign();
  const { t } = context;
  return (
    <Dialog
      title={t(`introduction.${of.part}`)}
      note={t("introduction.new")}
      width={WIDTH}
      colour={THEME.spirit}
      keys={[continueKey(t, onClose), ...onward]}
    >
      <Lines lines={introductionLines(context, of, WIDTH - PANEL_EDGES)} />
    </Dialog>
  );
}
