import type { Translator } from "../../content/translator.js";
import { storyAction } from "../../engine/campaign/reduce.js";
import { GO_ON, type Option, options, turnOf } from "../../engine/campaign/story/conversation.js";
import { factsOf, timesTold } from "../../engine/campaign/story/memory.js";
import { daysOf, followUpsOf, isConversation, scriptOf } from "../../engine/campaign/story/script.js";
import type { Told } from "../../engine/campaign/story/state.js";
import { foreseen } from "../../engine/campaign/terms.js";
import type {
  CampaignEvent,
  CampaignResult,
  CampaignStoryEvent,
  Story,
} from "../../engine/campaign/types.js";
import { entry } from "../../engine/entries.js";
import { best } from "../../engine/numbers.js";
import type { Cast } from "../../engine/shop/cast.js";
import type { Colour } from "../../terminal/colour.js";
import type { MenuItem } from "../menu-item.js";
import { bold, DOT, dim, flow, prose, type Spans } from "../spans.js";
import { THEME } from "../theme.js";
import type { CampaignContext } from "./context.js";
import { describeNeeds } from "./describe-conditions.js";
import { describeEffects } from "./describe-effects.js";
import type { News } from "./news.js";
import type { Wording } from "./wording.js";
import { checkName } from "./wording.js";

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
function sequel(context: CampaignContext, result: CampaignResult, isRolled: boolean, cast: Cast): Spans[] {
  const { campaign, t, words } = context;
  const next = best(followUpsOf(result), (followUp) => -daysOf(followUp).min);
  if (!next) return [];
  const days = next.after;
  if (typeof days !== "number" || next.share < 1 || next.wait) return [dim(t("campaign.may-continue"))];
  const event = entry(campaign.content.events, next.event);
  const isPrize = isRolled && !result.effects?.length && !isConversation(event);
  const [first, ...rest] = isPrize
    ? describeEffects(words, foreseen(campaign, event.effects, cast), cast)
    : [];
  return first
    ? [[dim(`${t("campaign.later", { days })} `), first], ...rest]
    : [dim(t("campaign.continues", { days }))];
}

function whyLocked({ words }: CampaignContext, { choice, unmet }: Option, cast: Cast): string | undefined {
  if (unmet.length === 0) return undefined;
  return choice.locked ? words.story(choice.locked, cast) : describeNeeds(words, unmet);
}

/** What an answer does to someone's trust is told only after it is given: else the preview would do the listening. */
function withoutCounters({
  add: _add,
  set: _set,
  ...rest
}: Story["effects"][number]): Story["effects"][number] {
  return rest;
}

function stakes(context: CampaignContext, option: Option, cast: Cast, width: number): Spans[] {
  const { campaign, t, words } = context;
  const { choice } = option;
  const locked = whyLocked(context, option, cast);
  if (locked) return prose(locked, width, THEME.warn);
  const { open } = campaign.campaignState.events;
  // In a longer talk, most answers matter by what is said next.
  const { turns = [] } = open ? scriptOf(entry(campaign.content.events, open.event)) : {};
  const isTalk =
    turns.length > 1 ||
    turns[0]?.turn.choices?.some(({ effects }) => effects?.some(({ add, set }) => add ?? set));
  const told = (result: CampaignResult | undefined, label?: string): Spans[] => {
    const effects = foreseen(campaign, result?.effects, cast).map(withoutCounters);
    const phrases = [
      ...describeEffects(words, effects, cast),
      ...(result ? sequel(context, result, label !== undefined, cast) : []),
    ];
    const [first = label || !(choice.check || isTalk) ? dim(t("campaign.nothing")) : undefined, ...rest] =
      phrases;
    return flow([first && [label && dim(`${label}: `), first], ...rest], DOT, width);
  };
  if (!choice.check) return told(choice);
  return [
    ...told(choice),
    ...told(choice.success, t("dice.success")),
    ...told(choice.failure, t("dice.failure")),
  ];
}

/** The open turn's choices, but for hidden ones. */
export function choiceItems(
  context: CampaignContext,
  cast: Cast,
  width: number,
): (MenuItem & { lines: Spans[] })[] {
  const { campaign, t, words, send } = context;
  const { open } = campaign.campaignState.events;
  const now = { facts: factsOf(campaign, open ? timesTold(campaign, open.event) - 1 : 0) };
  const items = options(campaign).flatMap((option, choice): (MenuItem & { lines: Spans[] })[] => {
    if (!option.isShown || option.choice === GO_ON) return [];
    const { label, check } = option.choice;
    const said = words.story(label, cast, now);
    const item = {
      id: String(choice),
      label: option.wasTaken ? dim(said) : said,
      right: check && [dim(checkName(t, check)), " ", bold(`${option.chance}%`)],
      refusal: whyLocked(context, option, cast),
      lines: stakes(context, option, cast, width),
      run: () => send(storyAction({ type: "choose", choice })),
    };
    return [item];
  });
  if (items.some(({ refusal }) => !refusal)) return items;
  const label = t(items.length > 0 ? "campaign.let-pass" : "campaign.go-on");
  return [...items, { id: GO_ON_ITEM, label, lines: [], run: () => send(storyAction({ type: "choose" })) }];
}

export const GO_ON_ITEM = "pass";

/** A turn that has been told: an event's own, or a later one of its conversation. */
export interface ToldTurn {
  event: string;
  turn?: string | undefined;
  cast: Cast;
  told?: Told | undefined;
}

export function titleOf(words: Wording, { event, cast, told }: ToldTurn): string {
  return words.story(entry(words.content.events, event).title, cast, { facts: told?.facts });
}

export function textOf(words: Wording, at: ToldTurn): string {
  return words.story(turnOf(words, at)?.turn.text, at.cast, at.told);
}

export function effectsOf(context: CampaignContext, at: ToldTurn): Spans[] {
  const { words } = context;
  const effects = at.told?.effects ?? turnOf(words, at)?.turn.effects;
  return describeEffects(words, effects, at.cast);
}

export type Chose = Extract<CampaignEvent, { type: "chose" }>;

export function chosenLabel(words: Wording, chose: Chose): string {
  const facts = chose.told[0]?.facts;
  return words.story(turnOf(words, chose)?.turn.choices?.[chose.choice]?.label, chose.cast, { facts });
}

export function outcomeLines(words: Wording, chose: Chose, news: readonly News[], width: number): Spans[] {
  const { cast, roll, told } = chose;
  const choice = turnOf(words, chose)?.turn.choices?.[chose.choice];
  const results = [choice, roll && (roll.success ? choice?.success : choice?.failure)];
  return [
    "",
    ...results.flatMap((result, at) =>
      result?.text ? prose(words.story(result.text, cast, told[at]), width) : [],
    ),
    "",
    ...flow(
      describeEffects(
        words,
        told.flatMap(({ effects }) => effects),
        cast,
      ),
      DOT,
      width,
    ),
    ...news.flatMap(({ text, colour }) => prose(text, width, colour)),
  ];
}

/** An answer and what it led to, set close, to stand above the next turn. */
export function replyLines(words: Wording, chose: Chose, width: number): Spans[] {
  const outcome = outcomeLines(words, chose, [], width).filter((line) => line !== "");
  return [...prose(`> ${chosenLabel(words, chose)}`, width, THEME.dim), ...outcome, ""];
}
