import type { ReactElement } from "react";
import { EVENT_WIDTH } from "../../content/event-box.js";
import { epilogueOf } from "../../text/campaign/ending.js";
import { DOT, flow, gold, prose } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useSize } from "../display/hooks.js";
import { Dialog } from "../kit/dialog.js";
import { Pager } from "../kit/pager.js";
import { PANEL_EDGES } from "../kit/panel.js";
import { SCREEN_EDGES } from "../kit/screen.js";
import { useCampaign } from "./context.js";

export function EpilogueDialog({ onClose }: { onClose(): void }): ReactElement {
  const { campaign, t, words } = useCampaign();
  const { rows } = useSize();
  const width = EVENT_WIDTH - PANEL_EDGES;
  const [tally, ...fates] = epilogueOf(words, campaign);
  return (
    <Dialog
      title={t("ending.afterwards")}
      width={EVENT_WIDTH}
      colour={THEME.spirit}
      keys={[{ keys: ["enter", "space"], run: onClose }]}
      onClose={onClose}
    >
      <Pager
        lines={[
          ...flow(tally.split(" · ").map(gold), DOT, width),
          ...fates.flatMap((fate) => ["", ...prose(fate, width)]),
        ]}
        rows={rows - SCREEN_EDGES - 2}
      />
    </Dialog>
  );
}
