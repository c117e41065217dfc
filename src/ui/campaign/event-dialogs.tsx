import { type ReactElement, useState } from "react";
import { EVENT_WIDTH } from "../../content/event-box.js";
import { storyAction } from "../../engine/campaign/reduce.js";
import { options, turnOf } from "../../engine/campaign/story/conversation.js";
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
import { type Bindings, useSize } from "../display/hooks.js";
import { continueKey, Dialog } from "../kit/dialog.js";
import { Dice } from "../kit/dice.js";
import { Line, Lines } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { Pager } from "../kit/pager.js";
import { PANEL_EDGES } from "../kit/panel.js";
import { SCREEN_EDGES } from "../kit/screen.js";
import { diceKeys } from "../shop/week/keys.js";
import { useCampaign } from "./context.js";
import { EventText, pagesOfTurn } from "./event-text.js";
import { SCENE_DIALOG_ROWS } from "./story-scene.js";

const WIDTH = EVENT_WIDTH;
const INSIDE = WIDTH - PANEL_EDGES;

/** The rows inside a dialog, and where it floats. In front of a scene it keeps to the bottom. */
function useFrame(at: { event: string; turn?: string | undefined }): {
  room: number;
  floats: "centre" | "bottom";
} {
  const { campaign } = useCampaign();
  const { rows } = useSize();
  return turnOf(campaign, at)?.scene
    ? { room: SCENE_DIALOG_ROWS - 2, floats: "bottom" }
    : { room: rows - SCREEN_EDGES - 2, floats: "centre" };
}

interface TurnProps {
  at: ToldTurn;
  /** What the last answer led to, shown above the text. */
  reply?: Spans[];
  /** Left out, `onClose` follows the last page. */
  items?: (MenuItem & { lines: Spans[] })[];
  onClose(): void;
  onPause?(): void;
  /** More keys, for the page with the choices. */
  keys?: Bindings;
}

/** One turn of an event, a page at a time. Its choices come with the last page. */
export function TurnDialog({
  at,
  reply = [],
  items = [],
  onClose,
  onPause,
  keys = [],
}: TurnProps): ReactElement {
  const context = useCampaign();
  const { campaign, t, words } = context;
  const { room, floats } = useFrame(at);
  const [wanted, setWanted] = useState(0);
  const event = entry(campaign.content.events, at.event);
  const stakeRows = Math.max(0, ...items.map(({ lines }) => lines.length));
  const gaps = floats === "bottom" ? [] : [""];
  const menuRows = items.length > 0 ? items.length + stakeRows + 2 * gaps.length : 0;
  const pages = pagesOfTurn(context, at, { width: INSIDE, rows: room, reply, menuRows });
  const number = Math.min(wanted, pages.length - 1);
  const isLast = number === pages.length - 1;
  const asks = isLast && items.length > 0;
  return (
    <Dialog
      title={titleOf(words, at)}
      note={pages.length > 1 ? `${kindOf(t, event)} ${number + 1}/${pages.length}` : kindOf(t, event)}
      width={WIDTH}
      floats={floats}
      colour={KIND_COLOURS[event.kind]}
      keys={[
        onPause && { keys: ["escape"], label: t("campaign.key.pause"), run: onPause },
        ...(isLast ? keys : []),
        !asks && continueKey(t, isLast ? onClose : () => setWanted(number + 1)),
        number > 0 && { keys: ["left"], label: t("campaign.key.reread"), run: () => setWanted(number - 1) },
      ]}
    >
      <EventText page={pages[number] ?? { lines: [] }} width={INSIDE} />
      {asks && <Lines lines={gaps} />}
      {asks && (
        <Menu
          items={items}
          initial={items.find(({ refusal }) => !refusal)?.id}
          detail={({ lines }) => <Lines lines={padded([...gaps, ...lines], stakeRows + gaps.length)} />}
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
      keys={diceKeys(
        context,
        options(context.campaign).some(({ chance }) => chance !== undefined),
      )}
    />
  );
}

interface OutcomeProps {
  chose: Chose;
  news: readonly News[];
  /** The keys that go straight on with the week. */
  onward: Bindings;
  onClose(): void;
}

export function OutcomeDialog({ chose, news, onward, onClose }: OutcomeProps): ReactElement {
  const { event: id, roll } = chose;
  const context = useCampaign();
  const { campaign, t, words } = context;
  const { room, floats } = useFrame(chose);
  const event = entry(campaign.content.events, id);
  const lines = outcomeLines(words, chose, news, INSIDE);
  const label = bold(chosenLabel(words, chose));
  const head = roll ? 3 : 1;
  const shown = Math.min(lines.length, room - head);
  const outcome = <Pager lines={lines} rows={shown} />;
  return (
    <Dialog
      title={titleOf(words, { ...chose, told: undefined })}
      width={WIDTH}
      floats={floats}
      height={shown + head + 2}
      colour={KIND_COLOURS[event.kind]}
      keys={[continueKey(t, onClose), ...diceKeys(context, false), ...onward]}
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
