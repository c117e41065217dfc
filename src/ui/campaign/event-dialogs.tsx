import { type ReactElement, useState } from "react";
import { EVENT_WIDTH } from "../../content/event-box.js";
import { storyAction } from "../../engine/campaign/reduce.js";
import { entry } from "../../engine/entries.js";
import {
  type Chose,
  choiceItems,
  chosenLabel,
  GO_ON_ITEM,
  KIND_COLOURS,
  kindOf,
  outcomeLines,
  replyLines,
  type ToldTurn,
  titleOf,
} from "../../text/campaign/events.js";
import type { News } from "../../text/campaign/news.js";
import type { MenuItem } from "../../text/menu-item.js";
import { bold, padded, type Spans } from "../../text/spans.js";
import { useSize } from "../display/hooks.js";
import { continueKey, Dialog } from "../kit/dialog.js";
import { Dice } from "../kit/dice.js";
import { Line, Lines } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { Pager } from "../kit/pager.js";
import { PANEL_EDGES } from "../kit/panel.js";
import { useCampaign } from "./context.js";
import { EventText, paged, pagesOfTurn, rowsOf } from "./event-text.js";

const WIDTH = EVENT_WIDTH;
const INSIDE = WIDTH - PANEL_EDGES;

/** Rows that a dialog's border, the screen's own two lines and the gaps around a menu take. */
const FRAME_ROWS = 6;

interface TurnProps {
  at: ToldTurn;
  /** What the last answer led to, shown above the text. */
  reply?: Spans[];
  /** Left out, `onClose` follows the last page. */
  items?: (MenuItem & { lines: Spans[] })[];
  onClose(): void;
  onPause?(): void;
}

/** One turn of an event, a page at a time. Its choices come with the last page. */
export function TurnDialog({ at, reply = [], items = [], onClose, onPause }: TurnProps): ReactElement {
  const context = useCampaign();
  const { campaign, t, words } = context;
  const { rows } = useSize();
  const [wanted, setWanted] = useState(0);
  const event = entry(campaign.content.events, at.event);
  const stakeRows = Math.max(0, ...items.map(({ lines }) => lines.length));
  const room = Math.max(3, rows - FRAME_ROWS - items.length - stakeRows);
  const own = pagesOfTurn(context, at, INSIDE, room);
  const fitsAbove = own.length === 1 && own.every((page) => reply.length + rowsOf(page) <= room);
  const pages =
    fitsAbove || reply.length === 0 ? own : [...paged(reply, room).map((lines) => ({ lines })), ...own];
  const number = Math.min(wanted, pages.length - 1);
  const isLast = number === pages.length - 1;
  const asks = isLast && items.length > 0;
  return (
    <Dialog
      title={titleOf(words, at)}
      note={pages.length > 1 ? `${kindOf(t, event)} ${number + 1}/${pages.length}` : kindOf(t, event)}
      width={WIDTH}
      colour={KIND_COLOURS[event.kind]}
      keys={[
        onPause && { keys: ["escape"], label: t("campaign.key.pause"), run: onPause },
        !asks && continueKey(t, isLast ? onClose : () => setWanted(number + 1)),
        number > 0 && { keys: ["left"], label: t("campaign.key.reread"), run: () => setWanted(number - 1) },
      ]}
    >
      {fitsAbove && <Lines lines={reply} />}
      <EventText page={pages[number] ?? { lines: [] }} width={INSIDE} />
      {asks && <Line />}
      {asks && (
        <Menu
          items={items}
          initial={items.find(({ refusal }) => !refusal)?.id}
          detail={({ lines }) => <Lines lines={padded(["", ...lines], stakeRows + 1)} />}
        />
      )}
    </Dialog>
  );
}

/** The turn that is waiting for the player. Each choice shows what it costs, and its chance. */
export function EventDialog({
  open,
  after,
  onPause,
}: {
  open: ToldTurn;
  after: Chose | undefined;
  onPause(): void;
}): ReactElement {
  const context = useCampaign();
  const items = choiceItems(context, open.cast, INSIDE);
  return (
    <TurnDialog
      at={open}
      reply={after && replyLines(context.words, after, INSIDE)}
      items={items.length === 1 && items[0]?.id === GO_ON_ITEM ? [] : items}
      onClose={() => context.send(storyAction({ type: "choose" }))}
      onPause={onPause}
    />
  );
}

interface OutcomeProps {
  chose: Chose;
  news: readonly News[];
  onClose(): void;
}

export function OutcomeDialog({ chose, news, onClose }: OutcomeProps): ReactElement {
  const { event: id, roll } = chose;
  const { campaign, t, words } = useCampaign();
  const { rows } = useSize();
  const event = entry(campaign.content.events, id);
  const lines = outcomeLines(words, chose, news, INSIDE);
  const label = bold(chosenLabel(words, chose));
  const head = roll ? 3 : 1;
  const shown = Math.min(lines.length, rows - 4 - head);
  const outcome = <Pager lines={lines} rows={shown} />;
  return (
    <Dialog
      title={titleOf(words, { ...chose, told: undefined })}
      width={WIDTH}
      height={shown + head + 2}
      colour={KIND_COLOURS[event.kind]}
      keys={[continueKey(t, onClose)]}
    >
      {roll ? (
        <Dice roll={roll} label={label}>
          {outcome}
        </Dice>
      ) : (
        <>
          <Line text={label} />
          {outcome}
        </>
      )}
    </Dialog>
  );
}
