import type { ReactElement } from "react";
import { EVENT_WIDTH } from "../../../content/event-box.js";
import type { CampaignEvent } from "../../../engine/campaign/types.js";
import { type CameHome, homecomingLines } from "../../../text/campaign/outings.js";
import { bold } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { useSize } from "../../display/hooks.js";
import { continueKey, Dialog } from "../../kit/dialog.js";
import { Dice } from "../../kit/dice.js";
import { Pager } from "../../kit/pager.js";
import { PANEL_EDGES } from "../../kit/panel.js";
import { SCREEN_EDGES } from "../../kit/screen.js";
import { useCampaign } from "../context.js";

const INSIDE = EVENT_WIDTH - PANEL_EDGES;
const DICE_ROWS = 3;

interface HomecomingProps {
  home: CameHome;
  /** All that happened with it. */
  events: readonly CampaignEvent[];
  onClose(): void;
}

/** What an outing came to, and what it brought to the shop. */
export function HomecomingDialog({ home, events, onClose }: HomecomingProps): ReactElement {
  const context = useCampaign();
  const { t } = context;
  const { rows } = useSize();
  const { to, roll } = home;
  const lines = [...(roll ? [""] : []), ...homecomingLines(context, home, events, INSIDE)];
  const head = roll ? DICE_ROWS : 0;
  const shown = Math.min(lines.length, rows - SCREEN_EDGES - 2 - head);
  const outcome = <Pager lines={lines} rows={shown} />;
  return (
    <Dialog
      title={t(`outing.${to}.home`)}
      width={EVENT_WIDTH}
      height={shown + head + 2}
      colour={THEME.spirit}
      keys={[continueKey(t, onClose)]}
    >
      {roll ? (
        <Dice roll={roll} label={bold(t(`outing.${to}`))}>
          {outcome}
        </Dice>
      ) : (
        outcome
      )}
    </Dialog>
  );
}
