import type { Translator } from "../../content/translator.js";
import { storyAction } from "../../engine/campaign/reduce.js";
import { type Option, options } from "../../engine/campaign/story/tell.js";
import type { CampaignEvent, CampaignResult, CampaignStoryEvent } from "../../engine/campaign/types.js";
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
  const next = best(result.next ?? [], ({ after }) => -after);
  if (!next) return [];
  const { choices, effects } = entry(campaign.content.events, next.event);
  const isPrize = isRolled && !result.effects?.length && !choices?.length;
  const [first, ...rest] = isPrize ? describeEffects(words, effects, cast) : [];
  return first
    ? [[dim(`${t("campaign.later", { days: next.after })} `), first], ...rest]
    : [dim(t("campaign.continues", { days: next.after }))];
}

function stakes(context: CampaignContext, { choice, unmet }: Option, cast: Cast, width: number): Spans[] {
  const { t, words } = context;
  if (unmet.length > 0) return prose(describeNeeds(words, unmet), width, THEME.warn);
  const told = (result: CampaignResult | undefined, label?: string): Spans[] => {
    const phrases = [
      ...describeEffects(words, result?.effects, cast),
      ...(result ? sequel(context, result, label !== undefined, cast) : []),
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

export function choiceItems(
  context: CampaignContext,
  cast: Cast,
  width: number,
): (MenuItem & { lines: Spans[] })[] {
  const { campaign, t, words, send } = context;
  const all = options(campaign);
  const items = all.map((option, choice): MenuItem & { lines: Spans[] } => {
    const { label, check } = option.choice;
    return {
      id: String(choice),
      label: words.story(label, cast),
      right: check && [dim(checkName(t, check)), " ", bold(`${option.chance}%`)],
      refusal: option.unmet.length > 0 ? describeNeeds(words, option.unmet) : undefined,
      lines: stakes(context, option, cast, width),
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

export function outcomeLines(
  words: Wording,
  { event, choice: index, cast, roll }: Extract<CampaignEvent, { type: "chose" }>,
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
