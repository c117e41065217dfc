// From one day to the next, and to the end of the year.

import { findEntry } from "../entries.js";
import { best } from "../numbers.js";
import { backRival } from "../shop/backing.js";
import { dayOfYear } from "../shop/calendar.js";
import { closeDay, openDay } from "../shop/day.js";
import { isOut } from "../shop/owner.js";
import { followPlan, type Warning, warnings } from "../shop/plan.js";
import { league } from "../shop/rivals.js";
import { PLAYER } from "../shop/state.js";
import { WEEKDAYS } from "../shop/words.js";
import { outingsEvening, outingsMorning, remindsOfNight } from "./outings/calendar.js";
import { setStanding } from "./standing.js";
import { hear, tellTodaysEvent } from "./story.js";
import { conditionHolds } from "./terms.js";
import type { Campaign, CampaignDraft, CampaignEvent, YearResult } from "./types.js";

function end(campaign: CampaignDraft, result: YearResult): void {
  const fitting = campaign.content.endings.filter(
    (ending) => ending.result === result && conditionHolds(campaign, ending.when),
  );
  const ended = { result, ending: best(fitting, ({ priority }) => priority)?.id ?? "" };
  campaign.whole.ended = ended;
  campaign.log.push({ type: "ended", ...ended });
}

export function isLastDay(campaign: Campaign): boolean {
  return dayOfYear(campaign) === campaign.content.shopRules.year.days;
}

/** A morning with no event: the owner may be abroad. */
export function openMorning(campaign: CampaignDraft): void {
  campaign.log.push({ type: "dayOpened", day: campaign.state.day + 1 });
  openDay(campaign);
  backRival(campaign, findEntry(campaign.content.difficulties, campaign.whole.difficulty)?.backers ?? 100);
  outingsMorning(campaign);
  setStanding(campaign);
}

/** `first` happens before the day's event is drawn. */
export function beginDay(campaign: CampaignDraft, first?: () => void): void {
  openMorning(campaign);
  // A fainted owner sleeps through the whole day, which trades with the door shut.
  const asleep = isOut(campaign);
  first?.();
  hear(campaign);
  if (asleep) finishDay(campaign);
  else tellTodaysEvent(campaign);
}

/** Trades and closes the day. False if that was the end of the run. */
export function shutUpShop(campaign: CampaignDraft): boolean {
  const { state, whole } = campaign;
  outingsEvening(campaign);
  const bankrupt = closeDay(campaign);
  hear(campaign);
  if (bankrupt) end(campaign, "bankrupt");
  else if (isLastDay(campaign))
    end(campaign, state.cash > 0 && league(campaign)[0]?.owner === PLAYER ? "won" : "survived");
  return !whole.ended;
}

export function finishDay(campaign: CampaignDraft): void {
  if (shutUpShop(campaign)) beginDay(campaign);
}

export function repeatDay(campaign: CampaignDraft): void {
  followPlan(campaign);
  finishDay(campaign);
}

const FINISHED_RESEARCH: CampaignEvent["type"][] = ["researched", "mastered", "recipeLearned"];

/** Repeats the plan for seven days, or until something needs the player. A warning stops it once, when it is new. */
export function runWeek(campaign: CampaignDraft): void {
  const { whole, state, log } = campaign;
  const last = state.day + WEEKDAYS.length;
  while (state.day < last) {
    const known: Warning[] = warnings(campaign).filter((warning) => warning !== "lastDays");
    const from = log.length;
    repeatDay(campaign);
    const happened = (types: string[]): boolean => log.slice(from).some(({ type }) => types.includes(type));
    const reason =
      (whole.ended && "ended") ||
      (whole.events.open && "choice") ||
      (happened(["fainted"]) && "fainted") ||
      warnings(campaign).find((warning) => !known.includes(warning)) ||
      (remindsOfNight(campaign) && "night") ||
      (happened(["opened"]) && "opened") ||
      (happened(FINISHED_RESEARCH) && "research");
    if (!reason) continue;
    log.push({ type: "weekStopped", reason });
    return;
  }
}
