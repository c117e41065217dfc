// Outings as a bot takes them: each settled by one D100, and the recruits put to work.
import { isTonight } from "../../engine/campaign/outings/calendar.js";
import type { Outing } from "../../engine/campaign/outings/content.js";
import { goOutRefusal, LINKS, offerOf } from "../../engine/campaign/outings/outing.js";
import { postOf } from "../../engine/campaign/outings/posts.js";
import type { CareAction, Plan } from "../../engine/campaign/outings/state.js";
import { recruitsOf, stagesCleared } from "../../engine/campaign/outings/worlds.js";
import { careAction, storyAction } from "../../engine/campaign/reduce.js";
import type { CampaignAction } from "../../engine/campaign/types.js";
import { findEntry } from "../../engine/entries.js";
import { best, sum } from "../../engine/numbers.js";
import { weekdayOf } from "../../engine/shop/calendar.js";
import { LINES } from "../../engine/shop/vocabulary.js";
import type { Appraiser } from "./appraise.js";
import { CUSHION, type Task } from "./errands.js";
import { RULES_OF_THUMB, recruitWorth, researchGain } from "./worth.js";

/** Days over which a recruit's quirk is judged. */
const TRIAL_DAYS = 7;

/** `unnamed` is won for what passing brings that the offer cannot name. Hours are left for the caller to count. */
function taskFor(appraiser: Appraiser, plan: Plan, unnamed: number): Task | undefined {
  const { campaign } = appraiser;
  if (goOutRefusal(campaign, plan)) return undefined;
  const { cost, settled, chance } = offerOf(campaign, plan);
  const paid = appraiser.effects(cost.map(({ hours: _hours, ...rest }) => rest));
  return {
    action: storyAction({ type: "goOut", ...plan, settle: true }),
    hours: sum(cost, ({ hours = 0 }) => -hours),
    fatigue: sum(cost, ({ fatigue = 0 }) => fatigue),
    worth: ((appraiser.effects(settled) + unnamed) * chance) / 100 + paid,
  };
}

function mayGo({ campaign }: Appraiser, outings: readonly Outing[], to: Outing): boolean {
  return outings.includes(to) && campaign.campaignState.outings.open.includes(to);
}

export function labTask(appraiser: Appraiser, outings: readonly Outing[]): Task | undefined {
  const { shopState, campaignState } = appraiser.campaign;
  if (
    !mayGo(appraiser, outings, "lab") ||
    campaignState.outings.labReady > shopState.day ||
    shopState.cash <= CUSHION
  )
    return undefined;
  const line = best(LINES, (each) => researchGain(appraiser, each));
  const plan: Plan = { to: "lab", ...(line && researchGain(appraiser, line) > 0 && { line }) };
  // A run that has no main reaction yet ends its ante with some sauce or other.
  const isNew = (campaignState.worlds.lab?.state.phase ?? "setup") === "setup";
  const task = taskFor(appraiser, plan, isNew ? RULES_OF_THUMB.recipe : 0);
  return task && task.worth > 0 ? task : undefined;
}

/** Mondays are the slowest days, and so the cheapest to shut. `forgone` is what the day's hours would earn at home. */
export function holiday(
  appraiser: Appraiser,
  outings: readonly Outing[],
  forgone: number,
): CampaignAction | undefined {
  const { campaign } = appraiser;
  const { day, cash } = campaign.shopState;
  if (!mayGo(appraiser, outings, "travel") || weekdayOf(day) !== "mon" || cash <= CUSHION * 2)
    return undefined;
  const places = LINKS.travel.places(campaign);
  const tasks = [places[0], places.at(-1)].flatMap(
    (where = "") => taskFor(appraiser, { to: "travel", where }, 0) ?? [],
  );
  const top = best(tasks, ({ worth }) => worth);
  return top && top.worth > appraiser.shutDay() + forgone ? top.action : undefined;
}

export function climb(appraiser: Appraiser, outings: readonly Outing[]): CampaignAction | undefined {
  const { campaign } = appraiser;
  if (!mayGo(appraiser, outings, "night") || !isTonight(campaign)) return undefined;
  const cleared = stagesCleared(campaign);
  // A new stage has new spirits, and pays for the rest of the year's nights.
  const tasks = LINKS.night
    .places(campaign)
    .flatMap(
      (where) =>
        taskFor(
          appraiser,
          { to: "night", where },
          recruitWorth(appraiser) / 2 + (cleared.includes(where) ? 0 : RULES_OF_THUMB.recipe),
        ) ?? [],
    );
  const top = best(tasks, ({ worth }) => worth);
  return top && top.worth > top.hours * RULES_OF_THUMB.hour ? top.action : undefined;
}

function shiftWorth(appraiser: Appraiser, id: string): number {
  const { quirks, outingRules } = appraiser.campaign.content;
  const quirk = findEntry(quirks, id);
  const timed = [
    outingRules.recruits.shift,
    quirk?.modifiers ?? {},
    postOf(appraiser.campaign.content, id)?.modifiers ?? {},
  ].flatMap(Object.entries);
  const modifier = timed.map(([what, by]) => ({ what, by, days: TRIAL_DAYS }));
  return appraiser.effects([{ modifier } as never]) + appraiser.effects(quirk?.daily) * TRIAL_DAYS;
}

/** The best recruits work by day, the next go up the mountain, and the rest are not worth their chicken. */
export function placeRecruits(appraiser: Appraiser, outings: readonly Outing[]): CampaignAction[] {
  const { campaign } = appraiser;
  const { content, campaignState } = campaign;
  const { shifts } = content.outingRules.recruits;
  const ranked = recruitsOf(campaign)
    .map(({ id, inParty }) => ({ recruit: id, inParty, worth: shiftWorth(appraiser, id) }))
    .sort((a, b) => b.worth - a.worth);
  const kept = shifts + (outings.includes("night") ? content.recruitRules.partySize : 0);
  const leaving: CareAction[] = [];
  const joining: CareAction[] = [];
  ranked.forEach(({ recruit, inParty }, rank) => {
    const works = campaignState.outings.shift.includes(recruit);
    if (rank >= kept) leaving.push({ type: "release", recruit });
    else if (rank < shifts && !works) joining.push({ type: "shift", recruit, on: true });
    else if (rank >= shifts && works) leaving.push({ type: "shift", recruit, on: false });
    else if (rank >= shifts && !inParty) joining.push({ type: "add-to-party", recruit });
  });
  const feed: CareAction[] =
    ranked.length > 0 && !campaignState.worlds.night?.state.roster.autoFeed
      ? [{ type: "auto-feed", on: true }]
      : [];
  return [...feed, ...leaving, ...joining].map(careAction);
}
