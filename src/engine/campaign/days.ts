// From one day to the next, and to the end of the year.
import { best } from "../numbers.js";
import { dayOfYear } from "../shop/calendar.js";
import { closeDay, openDay } from "../shop/day.js";
import { isOut } from "../shop/owner.js";
import { followPlan, type Warning, warnings } from "../shop/plan.js";
import { league } from "../shop/rivals.js";
import { PLAYER } from "../shop/state.js";
import { WEEKDAYS } from "../shop/words.js";
import { hear, tellTodaysEvent } from "./story.js";
import { conditionHolds } from "./terms.js";
import type { CampaignDraft, CampaignEvent, RunResult } from "./types.js";

/** Runs `work`, then lets the story hear of what it did. */
export function overheard(campaign: CampaignDraft, work: () => void): void {
  const from = campaign.log.length;
  work();
  hear(campaign, campaign.log.slice(from));
}

function end(campaign: CampaignDraft, result: RunResult): void {
  const fitting = campaign.content.endings.filter(
    (ending) => ending.result === result && conditionHolds(campaign, ending.when),
  );
  const ended = { result, ending: best(fitting, ({ priority }) => priority)?.id ?? "" };
  campaign.whole.ended = ended;
  campaign.log.push({ type: "ended", ...ended });
}

export function beginDay(campaign: CampaignDraft): void {
  campaign.log.push({ type: "dayOpened", day: campaign.state.day + 1 });
  overheard(campaign, () => openDay(campaign));
  // A fainted owner sleeps through the whole day, which trades with the door shut.
  if (isOut(campaign)) finishDay(campaign);
  else overheard(campaign, () => tellTodaysEvent(campaign));
}

export function finishDay(campaign: CampaignDraft): void {
  const { content, state } = campaign;
  let bankrupt = false;
  overheard(campaign, () => {
    bankrupt = closeDay(campaign);
  });
  if (bankrupt) end(campaign, "bankrupt");
  else if (dayOfYear(campaign) < content.shopRules.year.days) beginDay(campaign);
  else end(campaign, state.cash > 0 && league(campaign)[0]?.owner === PLAYER ? "won" : "survived");
}

export function repeatDay(campaign: CampaignDraft): void {
  overheard(campaign, () => followPlan(campaign));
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
      (happened(FINISHED_RESEARCH) && "research");
    if (!reason) continue;
    log.push({ type: "weekStopped", reason });
    return;
  }
}
