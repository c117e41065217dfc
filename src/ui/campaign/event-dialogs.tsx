import type { ReactElement } from "react";
import { EVENT_WIDTH } from "../../content/event-box.js";
import type { CampaignEvent } from "../../engine/campaign/types.js";
import { entry } from "../../engine/entries.js";
import type { Cast } from "../../engine/shop/cast.js";
import { choiceItems, KIND_COLOURS, kindOf, outcomeLines } from "../../text/campaign/events.js";
import type { News } from "../../text/campaign/news.js";
import { bold, padded } from "../../text/spans.js";
import { useSize } from "../display/hooks.js";
import { continueKey, Dialog } from "../kit/dialog.js";
import { Dice } from "../kit/dice.js";
import { Line, Lines } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { Pager } from "../kit/pager.js";
import { PANEL_EDGES } from "../kit/panel.js";
import { useCampaign } from "./context.js";
import { EventText } from "./event-text.js";

const WIDTH = EVENT_WIDTH;
const INSIDE = WIDTH - PANEL_EDGES;

/** The event that is waiting for a choice. Each choice shows what it costs, and its chance. */
export function EventDialog({
  id,
  cast,
  onPause,
}: {
  id: string;
  cast: Cast;
  onPause(): void;
}): ReactElement {
  const context = useCampaign();
  const { campaign, t, words } = context;
  const { rows } = useSize();
  const event = entry(campaign.content.events, id);
  const items = choiceItems(context, cast, INSIDE);
  const stakeRows = Math.max(...items.map(({ lines }) => lines.length));
  return (
    <Dialog
      title={words.story(event.title, cast)}
      note={kindOf(t, event)}
      width={WIDTH}
      colour={KIND_COLOURS[event.kind]}
      keys={[{ keys: ["escape"], label: t("campaign.key.pause"), run: onPause }]}
    >
      <EventText event={event} cast={cast} rows={Math.max(3, rows - 6 - items.length - stakeRows)} />
      <Line />
      <Menu
        items={items}
        initial={items.find(({ refusal }) => !refusal)?.id}
        detail={({ lines }) => <Lines lines={padded(["", ...lines], stakeRows + 1)} />}
      />
    </Dialog>
  );
}

interface SceneProps {
  scene: Extract<CampaignEvent, { type: "story" }>;
  onClose(): void;
}

/** An event that asks for no choice, and matters enough to be read on its own. */
export function SceneDialog({ scene: { event: id, cast }, onClose }: SceneProps): ReactElement {
  const { campaign, t, words } = useCampaign();
  const { rows } = useSize();
  const event = entry(campaign.content.events, id);
  return (
    <Dialog
      title={words.story(event.title, cast)}
      note={kindOf(t, event)}
      width={WIDTH}
      colour={KIND_COLOURS[event.kind]}
      keys={[continueKey(t, onClose)]}
    >
      <EventText event={event} cast={cast} rows={rows - 6} />
    </Dialog>
  );
}

interface OutcomeProps {
  chose: Extract<CampaignEvent, { type: "chose" }>;
  news: readonly News[];
  onClose(): void;
}

export function OutcomeDialog({ chose, news, onClose }: OutcomeProps): ReactElement {
  const { event: id, choice: index, cast, roll } = chose;
  const { campaign, t, words } = useCampaign();
  const { rows } = useSize();
  const event = entry(campaign.content.events, id);
  const choice = event.choices?.[index];
  const lines = outcomeLines(words, chose, news, INSIDE);
  const label = bold(words.story(choice?.label, cast));
  const head = roll ? 3 : 1;
  const shown = Math.min(lines.length, rows - 4 - head);
  const outcome = <Pager lines={lines} rows={shown} />;
  return (
    <Dialog
      title={words.story(event.title, cast)}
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
