import { type ReactElement, useState } from "react";
import { EVENT_WIDTH } from "../../../content/event-box.js";
import type { CampaignEvent } from "../../../engine/campaign/types.js";
import {
  type CameHome,
  homecomingLines,
  newGainLines,
  waitingAtHome,
} from "../../../text/campaign/homecoming.js";
import { bold } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { useSize } from "../../display/hooks.js";
import { continueKey, Dialog } from "../../kit/dialog.js";
import { Dice } from "../../kit/dice.js";
import { Lines } from "../../kit/line.js";
import { useNewIdea } from "../../kit/new-idea.js";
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
  const [page, setPage] = useState(0);
  const waiting = waitingAtHome(context, home, events);
  const { idea, lines: noteOf } = useNewIdea({ ...context, waiting, beat: page, hasKey: false });
  const note = idea ? ["", ...noteOf(INSIDE)] : [];
  const { to } = home;
  const roll = page === 0 && home.roll;
  const lines =
    page > 0 && idea
      ? newGainLines(context, home, events, INSIDE, idea)
      : [...(roll ? [""] : []), ...homecomingLines(context, home, events, INSIDE)];
  const head = roll ? DICE_ROWS : 0;
  const shown = Math.min(lines.length, rows - SCREEN_EDGES - 2 - head - note.length);
  const outcome = (
    <>
      <Pager key={page} lines={lines} rows={shown} />
      <Lines lines={note} />
    </>
  );
  return (
    <Dialog
      title={t(`outing.${to}.home`)}
      width={EVENT_WIDTH}
      height={shown + head + note.length + 2}
      colour={THEME.spirit}
      keys={[continueKey(t, waiting.length > 0 ? () => setPage(page + 1) : onClose)]}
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
