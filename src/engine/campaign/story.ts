// Events as the campaign plays them.
import { entry } from "../entries.js";
import { drawEvent, type Occasion, schedule, type Teller, trigger } from "../events/schedule.js";
import { type Refusal, refuse } from "../game.js";
import { type Cast, drawCast } from "../shop/cast.js";
import { attempt, chanceOf } from "../shop/owner.js";
import { homeMarket } from "../shop/state.js";
import { conditionHolds, takeEffect, unmetParts } from "./terms.js";
import type {
  Campaign,
  CampaignChoice,
  CampaignDraft,
  CampaignEvent,
  CampaignResult,
  Story,
} from "./types.js";

export interface Option {
  choice: CampaignChoice;
  chance?: number;
  /** Empty if it can be taken. */
  unmet: Story["condition"][];
}

function tellerOf(campaign: Campaign): Teller<Story> {
  const { content, state, whole } = campaign;
  return {
    events: content.events,
    rules: content.eventRules,
    state: whole.events,
    day: state.day,
    holds: (condition, cast) => conditionHolds(campaign, condition, cast),
  };
}

function conclude(campaign: CampaignDraft, result: CampaignResult | undefined, cast: Cast): void {
  takeEffect(campaign, result?.effects, cast);
  for (const { event, after } of result?.next ?? [])
    schedule(tellerOf(campaign), { event, cast }, campaign.state.day + after);
}

/** Queues the events that wait for any of these happenings. Rivals in a branch's district are its manager's business. */
export function hear(campaign: CampaignDraft, happenings: readonly CampaignEvent[]): void {
  const teller = tellerOf(campaign);
  for (const heard of happenings) {
    if (heard.type === "fainted") trigger(teller, heard.type, {});
    else if (heard.type === "branchOpened") trigger(teller, heard.type, { branch: heard.district });
    else if (
      "rival" in heard &&
      heard.type !== "rivalAnswered" &&
      heard.district === homeMarket(campaign).district
    ) {
      trigger(teller, heard.type, { rival: heard.rival, ...("recipe" in heard && { recipe: heard.recipe }) });
    }
  }
}

export function tellTodaysEvent(campaign: CampaignDraft): void {
  const drawn = drawEvent(tellerOf(campaign));
  if (drawn) tell(campaign, drawn);
}

export function tell(campaign: CampaignDraft, drawn: Occasion<Story>): void {
  const { content, state, whole, log } = campaign;
  const event = entry(content.events, drawn.event);
  const occasion = { event: event.id, cast: drawCast(campaign, whole.events.stream, drawn.cast) };
  whole.events.seen = { ...whole.events.seen, [event.id]: state.day };
  log.push({ type: "story", ...occasion });
  conclude(campaign, event, occasion.cast);
  if (event.choices) whole.events.open = occasion;
}

export function options(campaign: Campaign): Option[] {
  const { open } = campaign.whole.events;
  const choices = (open && entry(campaign.content.events, open.event).choices) ?? [];
  return choices.map((choice) => ({
    choice,
    unmet: unmetParts(campaign, choice.when, open?.cast),
    ...(choice.check && { chance: chanceOf(campaign, choice.check) }),
  }));
}

export function choiceRefusal(campaign: Campaign, index: number | undefined): Refusal | undefined {
  if (!campaign.whole.events.open) return refuse("not-now");
  const all = options(campaign);
  if (index === undefined)
    return all.some(({ unmet }) => unmet.length === 0) ? refuse("must-choose") : undefined;
  const option = all[index];
  if (!option) return refuse("no-such-choice");
  return option.unmet.length > 0 ? refuse("choice-closed") : undefined;
}

export function choose(campaign: CampaignDraft, index: number | undefined): void {
  const { events } = campaign.whole;
  const { open } = events;
  const choice = options(campaign)[index ?? -1]?.choice;
  delete events.open;
  if (!open || !choice || index === undefined) return;
  const chose: CampaignEvent = { type: "chose", ...open, choice: index };
  campaign.log.push(chose);
  if (choice.check) chose.roll = attempt(campaign, choice.check);
  conclude(campaign, choice, open.cast);
  if (chose.roll) conclude(campaign, chose.roll.success ? choice.success : choice.failure, open.cast);
}
