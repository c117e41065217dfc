// Events as the campaign plays them.

import { entry } from "../../entries.js";
import { type Refusal, refuse } from "../../game.js";
import { pick } from "../../random.js";
import { type Cast, drawCast } from "../../shop/cast.js";
import { attempt, chanceOf } from "../../shop/owner/owner.js";
import { homeMarket } from "../../shop/state.js";
import { citiesVisited, mainReaction, recruitsOf, stagesCleared } from "../outings/worlds.js";
import { conditionHolds, rivalAmong, takeEffect, unmetParts } from "../terms.js";
import type {
  Campaign,
  CampaignChoice,
  CampaignDraft,
  CampaignEvent,
  CampaignResult,
  CampaignStoryEvent,
  Story,
} from "../types.js";
import { favoursDone, favoursMissed } from "./favours.js";
import { drawEvent, type Scheduler, schedule, trigger } from "./schedule.js";
import type { Occasion } from "./state.js";

export interface Option {
  choice: CampaignChoice;
  chance?: number;
  /** Empty if it can be taken. */
  unmet: Story["condition"][];
}

function schedulerOf(campaign: Campaign): Scheduler {
  const { content, shopState, campaignState } = campaign;
  return {
    events: content.events,
    rules: content.eventRules,
    state: campaignState.events,
    day: shopState.day,
    holds: (condition, cast) => conditionHolds(campaign, condition, cast),
  };
}

function conclude(campaign: CampaignDraft, result: CampaignResult | undefined, cast: Cast): void {
  takeEffect(campaign, result?.effects, cast);
  for (const { event, after } of result?.next ?? [])
    schedule(schedulerOf(campaign), { event, cast }, campaign.shopState.day + after);
}

/** How much of each step's log has been searched for triggers. */
const searchedUpTo = new WeakMap<CampaignEvent[], number>();

/** Queues the events that wait for what has happened. Rivals in a branch's district are its manager's business. */
export function queueTriggeredEvents(campaign: CampaignDraft): void {
  const { log } = campaign;
  const scheduler = schedulerOf(campaign);
  for (const happened of log.slice(searchedUpTo.get(log))) {
    if (happened.type === "fainted") trigger(scheduler, happened.type, {});
    else if (happened.type === "branchOpened")
      trigger(scheduler, happened.type, { branch: happened.district });
    else if (happened.type === "deed") {
      favoursDone(campaign, scheduler, happened);
      trigger(scheduler, happened.what, happened.cast);
    } else if (
      "rival" in happened &&
      happened.type !== "rivalAnswered" &&
      happened.district === homeMarket(campaign).district
    ) {
      trigger(scheduler, happened.type, {
        rival: happened.rival,
        ...("recipe" in happened && { recipe: happened.recipe }),
      });
    }
  }
  searchedUpTo.set(log, log.length);
}

export function tellTodaysEvent(campaign: CampaignDraft): void {
  favoursMissed(campaign, schedulerOf(campaign));
  const drawn = drawEvent(schedulerOf(campaign));
  if (drawn) tell(campaign, drawn);
}

/** The parts that the shop cannot fill, and the rival whom the event asks for by name. */
function castFor(campaign: Campaign, { when }: CampaignStoryEvent, given: Cast): Cast {
  const { stream } = campaign.campaignState.events;
  const among = (wanted: readonly string[] | undefined, all: readonly string[]): string[] =>
    all.filter((id) => !wanted || wanted.includes(id));
  const parts = {
    city: among(when?.visited, citiesVisited(campaign)).at(-1),
    stage: among(when?.cleared, stagesCleared(campaign)).at(-1),
    spirit: pick(
      stream,
      among(
        when?.working ?? when?.hasRecruit,
        recruitsOf(campaign).map(({ id }) => id),
      ),
    ),
    reaction: mainReaction(campaign),
    ...given,
    ...(when?.rival &&
      !when.rival.includes(given.rival ?? "") && { rival: rivalAmong(campaign, when.rival) }),
  };
  const filled = Object.entries(parts).filter(([, part]) => part !== undefined);
  return drawCast(campaign, stream, Object.fromEntries(filled));
}

export function tell(campaign: CampaignDraft, drawn: Occasion): void {
  const { content, shopState, campaignState, log } = campaign;
  const event = entry(content.events, drawn.event);
  const occasion = { event: event.id, cast: castFor(campaign, event, drawn.cast) };
  campaignState.events.seen = { ...campaignState.events.seen, [event.id]: shopState.day };
  log.push({ type: "story", ...occasion });
  conclude(campaign, event, occasion.cast);
  if (event.choices) campaignState.events.open = occasion;
}

export function options(campaign: Campaign): Option[] {
  const { open } = campaign.campaignState.events;
  const choices = (open && entry(campaign.content.events, open.event).choices) ?? [];
  return choices.map((choice) => ({
    choice,
    unmet: unmetParts(campaign, choice.when, open?.cast),
    ...(choice.check && { chance: chanceOf(campaign, choice.check) }),
  }));
}

export function choiceRefusal(campaign: Campaign, index: number | undefined): Refusal | undefined {
  if (!campaign.campaignState.events.open) return refuse("not-now");
  const all = options(campaign);
  if (index === undefined)
    return all.some(({ unmet }) => unmet.length === 0) ? refuse("must-choose") : undefined;
  const option = all[index];
  if (!option) return refuse("no-such-choice");
  return option.unmet.length > 0 ? refuse("choice-closed") : undefined;
}

export function choose(campaign: CampaignDraft, index: number | undefined): void {
  const { events } = campaign.campaignState;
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
