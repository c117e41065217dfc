// Which events the campaign tells, and who is in them.

import { entry } from "../../entries.js";
import { pick } from "../../random.js";
import { isOneOf } from "../../records.js";
import { type Cast, drawCast } from "../../shop/cast.js";
import { withTrait } from "../../shop/conditions.js";
import type { PersonNews } from "../../shop/premises/vocabulary.js";
import { homeMarket } from "../../shop/state.js";
import { citiesVisited, mainReaction, recruitsOf, stagesCleared } from "../outings/worlds.js";
import { rivalAmong } from "../terms.js";
import type { Campaign, CampaignDraft, CampaignEvent, CampaignStoryEvent } from "../types.js";
import { TRIGGERS } from "../types.js";
import { beginConversation, schedulerOf } from "./conversation.js";
import { favoursDone, favoursMissed } from "./favours.js";
import { timesTold } from "./memory.js";
import { drawEvent, drawTriggered, type Scheduler, trigger } from "./schedule.js";
import type { Occasion } from "./state.js";

/** How much of each step's log has been searched for triggers. */
const searchedUpTo = new WeakMap<CampaignEvent[], number>();

const ABOUT_REGULARS: readonly PersonNews[] = ["requestMade", "requestMet", "friendMade"];

/** An event's `{staff}` is a part-timer of the first shop, so a manager's wishes set none off. */
function personTriggers(
  scheduler: Scheduler,
  { what, name, branch }: CampaignEvent & { type: "person" },
): void {
  if (branch === undefined)
    trigger(scheduler, what, ABOUT_REGULARS.includes(what) ? { regular: name } : { staff: name });
  else if (what === "managerGrew") trigger(scheduler, what, { branch });
}

/** Queues the events that wait for what has happened. Rivals in a branch's district are its manager's business. */
export function queueTriggeredEvents(campaign: CampaignDraft): void {
  const { log } = campaign;
  const scheduler = schedulerOf(campaign);
  for (const happened of log.slice(searchedUpTo.get(log))) {
    if (happened.type === "fainted") trigger(scheduler, happened.type, {});
    else if (happened.type === "branchOpened")
      trigger(scheduler, happened.type, { branch: happened.district });
    else if (happened.type === "person") personTriggers(scheduler, happened);
    else if (happened.type === "deed") {
      favoursDone(campaign, scheduler, happened);
      trigger(scheduler, happened.what, happened.cast);
    } else if (
      "rival" in happened &&
      isOneOf(TRIGGERS, happened.type) &&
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
    staff: when?.staffTrait && pick(stream, withTrait(campaign, when.staffTrait))?.name,
    ...given,
    ...(when?.rival &&
      !when.rival.includes(given.rival ?? "") && { rival: rivalAmong(campaign, when.rival) }),
  };
  const filled = Object.entries(parts).filter(([, part]) => part !== undefined);
  return drawCast(campaign, stream, Object.fromEntries(filled));
}

export function tell(campaign: CampaignDraft, drawn: Occasion): void {
  const {
    content,
    shopState,
    campaignState: { events },
  } = campaign;
  const event = entry(content.events, drawn.event);
  const cast = castFor(campaign, event, drawn.cast);
  events.times = { ...events.times, [event.id]: timesTold(campaign, event.id) + 1 };
  events.seen = { ...events.seen, [event.id]: shopState.day };
  beginConversation(campaign, event, cast);
}

/** After the year's last day has closed. False if no event waits for it. */
export function tellLastNight(campaign: CampaignDraft): boolean {
  const drawn = drawTriggered(schedulerOf(campaign), "lastNight");
  if (!drawn) return false;
  campaign.campaignState.events.closing = {};
  tell(campaign, drawn);
  return true;
}
