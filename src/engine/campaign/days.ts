// From one day to the next, and to the end of the year.

import { dayOfWeek, daysLeft, daysToSunday } from "../shop/calendar.js";
import { closeDay, openDay } from "../shop/day.js";
import { backRival } from "../shop/market/backing.js";
import { isLastCallForSite } from "../shop/market/sites.js";
import { isOut } from "../shop/owner/owner.js";
import { followPlan, type Warning, warnings } from "../shop/owner/plan.js";
import { WEEKDAYS } from "../shop/vocabulary.js";
import { workToPlan } from "../shop/week/plan.js";
import { refitKitchen } from "../shop/week/suggest.js";
import { endWith, yearResult } from "./ending.js";
import { outingsEvening, outingsMorning, remindsOfNight } from "./outings/calendar.js";
import { keennessOf, refreshStandingModifiers } from "./standing.js";
import { queueTriggeredEvents, tellLastNight, tellTodaysEvent } from "./story/tell.js";
import type { Campaign, CampaignDraft, CampaignEvent } from "./types.js";

export function isLastDay(campaign: Campaign): boolean {
  return daysLeft(campaign) === 1;
}

/** A morning with no event: the owner may be abroad. */
export function openMorning(campaign: CampaignDraft): void {
  campaign.log.push({ type: "dayOpened", day: campaign.shopState.day + 1 });
  openDay(campaign);
  backRival(campaign, keennessOf(campaign));
  outingsMorning(campaign);
  refreshStandingModifiers(campaign);
  if (dayOfWeek(campaign.shopState.day) === 0) refitKitchen(campaign);
}

/** `first` happens before the day's event is drawn. */
export function beginDay(campaign: CampaignDraft, first?: () => void): void {
  openMorning(campaign);
  // A fainted owner sleeps through the whole day, which trades with the door shut.
  const asleep = isOut(campaign);
  first?.();
  queueTriggeredEvents(campaign);
  if (asleep) finishDay(campaign);
  else tellTodaysEvent(campaign);
}

/** Trades and closes the day. False if that was the last of the run. Only an owner at home sees the last night. */
export function tradeAndClose(campaign: CampaignDraft, isAtHome = false): boolean {
  const { campaignState } = campaign;
  outingsEvening(campaign);
  const bankrupt = closeDay(campaign);
  queueTriggeredEvents(campaign);
  if (bankrupt) endWith(campaign, "bankrupt");
  else if (isLastDay(campaign) && !(isAtHome && !campaign.shopState.short && tellLastNight(campaign)))
    endWith(campaign, yearResult(campaign));
  return !campaignState.ended && !isLastDay(campaign);
}

export function finishDay(campaign: CampaignDraft): void {
  if (tradeAndClose(campaign, true)) beginDay(campaign);
}

export function repeatDay(campaign: CampaignDraft): void {
  followPlan(campaign);
  finishDay(campaign);
}

export function runDay(campaign: CampaignDraft): void {
  workToPlan(campaign);
  finishDay(campaign);
}

/** The week's plan already allows for tiredness, and a standing rule for dirt and wear. */
function isSeenTo({ shopState: { weekPlan, standingRules } }: Campaign, warning: Warning): boolean {
  if (warning === "fatigue") return weekPlan !== undefined;
  return standingRules.clean && (warning === "hygiene" || warning === "fryer" || warning === "oldStock");
}

const FINISHED_RESEARCH: CampaignEvent["type"][] = ["researched", "mastered", "recipeLearned"];

/**
 * Follows the week's plan to Sunday night, or with none the routine for seven days, until something needs the
 * player. A warning stops it once, when it is new.
 */
export function runWeek(campaign: CampaignDraft): void {
  const { campaignState, shopState, log } = campaign;
  const { weekPlan, standingRules } = shopState;
  const last = shopState.day + (weekPlan ? daysToSunday(campaign) : WEEKDAYS).length;
  while (shopState.day < last) {
    const known: Warning[] = warnings(campaign).filter((warning) => warning !== "lastDays");
    const from = log.length;
    runDay(campaign);
    const happened = (types: string[]): boolean => log.slice(from).some(({ type }) => types.includes(type));
    const reason =
      (campaignState.ended && "ended") ||
      (campaignState.events.open && "choice") ||
      (happened(["fainted"]) && "fainted") ||
      warnings(campaign).find((warning) => !known.includes(warning) && !isSeenTo(campaign, warning)) ||
      (!standingRules.stayHome && remindsOfNight(campaign) && "night") ||
      (isLastCallForSite(campaign) && "site") ||
      (happened(["opened"]) && "opened") ||
      (happened(["partArrived"])
        ? weekPlan && "opened"
        : !standingRules.research && happened(FINISHED_RESEARCH) && "research");
    if (!reason) continue;
    log.push({ type: "weekStopped", reason });
    return;
  }
}
