// Playing an event, turn by turn.
import { entry, type Text } from "../../entries.js";
import { type Refusal, refuse } from "../../game.js";
import type { Cast } from "../../shop/cast.js";
import { attempt, chanceOf } from "../../shop/owner/owner.js";
import { endIfClosing } from "../ending.js";
import { conditionHolds, takeEffect, unmetParts } from "../terms.js";
import type { Campaign, CampaignDraft, CampaignEvent, Story } from "../types.js";
import type { Choice, Result, StoryEvent } from "./content.js";
import { drawVariant, factsOf, timesTold, variantKey } from "./memory.js";
import { type Scheduler, scheduleNext } from "./schedule.js";
import {
  FIRST,
  isConversation,
  isSilent,
  type Path,
  type ScriptTurn,
  scriptOf,
  type Target,
} from "./script.js";
import type { Conversation, Occasion, Told } from "./state.js";

export interface Option {
  choice: Choice;
  chance?: number;
  /** The parts of its condition that fail. */
  unmet: Story["condition"][];
  isOpen: boolean;
  isShown: boolean;
  /** Earlier in this conversation. */
  wasTaken: boolean;
}

/** The one option of a turn that has no choices. */
export const GO_ON: Choice = { label: {} };

export function schedulerOf(campaign: Campaign): Scheduler {
  const { content, shopState, campaignState } = campaign;
  return {
    events: content.events,
    rules: content.eventRules,
    state: campaignState.events,
    day: shopState.day,
    holds: (condition, cast) => conditionHolds(campaign, condition, cast),
  };
}

export function turnOf(
  { content }: Pick<Campaign, "content">,
  at: { event: string; turn?: string | undefined },
): ScriptTurn | undefined {
  return scriptOf(entry(content.events, at.event)).byKey.get(at.turn ?? FIRST);
}

/** Its text is fixed first, so it reads by the state before its own effects. */
function play(
  campaign: CampaignDraft,
  { event, cast }: Occasion,
  result: Result & { title?: Text; label?: Text },
  path: Path,
): Told {
  const variants = [result.text ?? []].flat();
  const { inOrder } = entry(campaign.content.events, event);
  const variant =
    variants.length > 1
      ? drawVariant(campaign, variantKey(event, path), variants.length, inOrder)
      : undefined;
  const hasPlaceholder = [variants[variant ?? 0], result.title, result.label].some((text) =>
    Object.values(text ?? {}).some((template) => template?.includes("{")),
  );
  const facts = hasPlaceholder && factsOf(campaign, timesTold(campaign, event) - 1);
  const effects = takeEffect(campaign, result.effects, cast);
  scheduleNext(schedulerOf(campaign), result, cast);
  return { ...(variant !== undefined && { variant }), ...(facts && { facts }), effects };
}

export function beginConversation(campaign: CampaignDraft, event: StoryEvent, cast: Cast): void {
  const occasion = { event: event.id, cast };
  // It is logged before whatever its effects log.
  const story: CampaignEvent = { type: "story", ...occasion, told: { effects: [] } };
  campaign.log.push(story);
  story.told = play(campaign, occasion, event, []);
  if (isConversation(event)) campaign.campaignState.events.open = { ...occasion, told: story.told };
  else endIfClosing(campaign);
}

/** Opens the first turn from `target` on that applies and has something to show. The loader refuses a circle of others. */
export function goTo(campaign: CampaignDraft, conversation: Conversation, target: Target): void {
  const { event, cast, taken = [] } = conversation;
  const found = target === undefined ? undefined : turnOf(campaign, { event, turn: target });
  delete campaign.campaignState.events.open;
  if (!found) endIfClosing(campaign);
  else if (!conditionHolds(campaign, found.turn.when, cast)) goTo(campaign, conversation, found.skip);
  else if (isSilent(found.turn)) {
    scheduleNext(schedulerOf(campaign), found.turn, cast);
    goTo(campaign, conversation, found.onward);
  } else openTurn(campaign, { event, cast, taken }, found);
}

export function openTurn(
  campaign: CampaignDraft,
  conversation: Conversation,
  { key, turn, path }: ScriptTurn,
): void {
  const { event, cast } = conversation;
  const told = play(campaign, conversation, turn, path);
  campaign.log.push({ type: "turn", event, turn: key, cast, told });
  campaign.campaignState.events.open = { ...conversation, turn: key, told };
}

const choiceKey = ({ turn = FIRST }: Conversation, index: number): string => `${turn}/${index}`;

export function options(campaign: Campaign): Option[] {
  const { open } = campaign.campaignState.events;
  if (!open) return [];
  return (turnOf(campaign, open)?.turn.choices ?? [GO_ON]).map((choice, index) => {
    const unmet = unmetParts(campaign, choice.when, open.cast);
    const wasTaken = open.taken?.includes(choiceKey(open, index)) ?? false;
    const isUsedUp = wasTaken && choice.once === true;
    const isOpen = unmet.length === 0 && !isUsedUp;
    return {
      choice,
      unmet,
      isOpen,
      isShown: isOpen || !(choice.hidden || isUsedUp),
      wasTaken,
      ...(choice.check && { chance: chanceOf(campaign, choice.check) }),
    };
  });
}

export function choiceRefusal(campaign: Campaign, index: number | undefined): Refusal | undefined {
  if (!campaign.campaignState.events.open) return refuse("not-now");
  const all = options(campaign);
  if (index === undefined)
    return all.some(({ isOpen, choice }) => isOpen && choice !== GO_ON) ? refuse("must-choose") : undefined;
  const option = all[index];
  if (!option) return refuse("no-such-choice");
  return option.isOpen ? undefined : refuse("choice-closed");
}

export function choose(campaign: CampaignDraft, index = -1): void {
  const { open } = campaign.campaignState.events;
  const at = open && turnOf(campaign, open);
  if (!open || !at) return;
  const choice = at.turn.choices?.[index];
  if (!choice) {
    goTo(campaign, open, at.onward);
    return;
  }
  const { event, cast, turn, taken = [] } = open;
  const chose: CampaignEvent = { type: "chose", event, cast, ...(turn && { turn }), choice: index, told: [] };
  campaign.log.push(chose);
  if (choice.check) chose.roll = attempt(campaign, choice.check);
  const went = chose.roll?.success === false ? "failure" : "success";
  const path = [...at.path, "choices", index];
  chose.told.push(play(campaign, open, choice, path));
  if (chose.roll) chose.told.push(play(campaign, open, choice[went] ?? {}, [...path, went]));
  goTo(
    campaign,
    { ...open, taken: [...new Set([...taken, choiceKey(open, index)])] },
    at.exits[index]?.[went],
  );
}
