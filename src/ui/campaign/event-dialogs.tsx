import type { ReactElement } from "react";
import { EVENT_WIDTH } from "../../content/event-box.js";
import type { Translator } from "../../content/translator.js";
import { storyAction } from "../../engine/campaign/reduce.js";
import { type Option, options } from "../../engine/campaign/story.js";
import type { CampaignEvent, CampaignResult, CampaignStoryEvent } from "../../engine/campaign/types.js";
import { entry } from "../../engine/entries.js";
import { best } from "../../engine/numbers.js";
import type { Cast } from "../../engine/shop/cast.js";
import type { Colour } from "../../terminal/colour.js";
import { describeNeeds } from "../../text/campaign/describe-conditions.js";
import { describeEffects } from "../../text/campaign/describe-effects.js";
import type { News } from "../../text/campaign/news.js";
import type { Wording } from "../../text/campaign/wording.js";
import { checkName } from "../../text/campaign/wording.js";
import { bold, DOT, dim, flow, padded, prose, type Spans } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useSize } from "../display/hooks.js";
import { continueKey, Dialog } from "../kit/dialog.js";
import { Dice } from "../kit/dice.js";
import { Line, Lines } from "../kit/line.js";
import { Menu, type MenuItem } from "../kit/menu.js";
import { Pager } from "../kit/pager.js";
import { PANEL_EDGES } from "../kit/panel.js";
import { type Running, useRunning } from "./context.js";
import { Telling } from "./event-text.js";

const WIDTH = EVENT_WIDTH;
const INSIDE = WIDTH - PANEL_EDGES;

export const KIND_COLOURS: Record<CampaignStoryEvent["kind"], Colour> = {
  daily: THEME.gold,
  opportunity: THEME.good,
  choice: THEME.gold,
  chain: THEME.spirit,
  crisis: THEME.bad,
};

export function kindOf(t: Translator, { kind, story }: CampaignStoryEvent): string {
  return t(`event-kind.${story && kind !== "crisis" ? "story" : kind}`);
}

/** A sequel is a surprise, unless it is all that a check is made for: then the player must know the prize. */
function sequel(running: Running, result: CampaignResult, isRolled: boolean, cast: Cast): Spans[] {
  const { campaign, t, words } = running;
  const next = best(result.next ?? [], ({ after }) => -after);
  if (!next) return [];
  const { choices, effects } = entry(campaign.content.events, next.event);
  const isPrize = isRolled && !result.effects?.length && !choices?.length;
  const [first, ...rest] = isPrize ? describeEffects(words, effects, cast) : [];
  return first
    ? [[dim(`${t("campaign.later", { days: next.after })} `), first], ...rest]
    : [dim(t("campaign.continues", { days: next.after }))];
}

function stakes(running: Running, { choice, unmet }: Option, cast: Cast, width: number): Spans[] {
  const { t, words } = running;
  if (unmet.length > 0) return prose(describeNeeds(words, unmet), width, THEME.warn);
  const told = (result: CampaignResult | undefined, label?: string): Spans[] => {
    const phrases = [
      ...describeEffects(words, result?.effects, cast),
      ...(result ? sequel(running, result, label !== undefined, cast) : []),
    ];
    const [first = label || !choice.check ? dim(t("campaign.nothing")) : undefined, ...rest] = phrases;
    return flow([first && [label && dim(`${label}: `), first], ...rest], DOT, width);
  };
  if (!choice.check) return told(choice);
  return [
    ...told(choice),
    ...told(choice.success, t("dice.success")),
    ...told(choice.failure, t("dice.failure")),
  ];
}

export function choiceItems(running: Running, cast: Cast, width: number): (MenuItem & { lines: Spans[] })[] {
  const { campaign, t, words, send } = running;
  const all = options(campaign);
  const items = all.map((option, choice): MenuItem & { lines: Spans[] } => {
    const { label, check } = option.choice;
    return {
      id: String(choice),
      label: words.story(label, cast),
      right: check && [dim(checkName(t, check)), " ", bold(`${option.chance}%`)],
      refusal: option.unmet.length > 0 ? describeNeeds(words, option.unmet) : undefined,
      lines: stakes(running, option, cast, width),
      run: () => send(storyAction({ type: "choose", choice })),
    };
  });
  if (items.every(({ refusal }) => refusal)) {
    items.push({
      id: "pass",
      label: t("campaign.let-pass"),
      lines: [],
      run: () => send(storyAction({ type: "choose" })),
    });
  }
  return items;
}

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
  const running = useRunning();
  const { campaign, t, words } = running;
  const { rows } = useSize();
  const event = entry(campaign.content.events, id);
  const items = choiceItems(running, cast, INSIDE);
  const stakeRows = Math.max(...items.map(({ lines }) => lines.length));
  return (
    <Dialog
      title={words.story(event.title, cast)}
      note={kindOf(t, event)}
      width={WIDTH}
      colour={KIND_COLOURS[event.kind]}
      keys={[{ keys: ["escape"], label: t("campaign.key.pause"), run: onPause }]}
    >
      <Telling event={event} cast={cast} rows={Math.max(3, rows - 6 - items.length - stakeRows)} />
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
  const { campaign, t, words } = useRunning();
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
      <Telling event={event} cast={cast} rows={rows - 6} />
    </Dialog>
  );
}

interface OutcomeProps {
  chose: Extract<CampaignEvent, { type: "chose" }>;
  news: readonly News[];
  onClose(): void;
}

export function outcomeLines(
  words: Wording,
  { event, choice: index, cast, roll }: OutcomeProps["chose"],
  news: readonly News[],
  width: number,
): Spans[] {
  const choice = entry(words.content.events, event).choices?.[index];
  const results = [choice, roll && (roll.success ? choice?.success : choice?.failure)];
  return [
    "",
    ...results.flatMap((result) => (result?.text ? prose(words.story(result.text, cast), width) : [])),
    "",
    ...flow(
      results.flatMap((result) => describeEffects(words, result?.effects, cast)),
      DOT,
      width,
    ),
    ...news.flatMap(({ text, colour }) => prose(text, width, colour)),
  ];
}

export function OutcomeDialog({ chose, news, onClose }: OutcomeProps): ReactElement {
  const { event: id, choice: index, cast, roll } = chose;
  const { campaign, t, words } = useRunning();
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
