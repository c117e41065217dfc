// How a run is judged, and which ending is told.
import { findEntry } from "../entries.js";
import { memoBy } from "../memo.js";
import { best } from "../numbers.js";
import { league } from "../shop/market/league.js";
import { PLAYER } from "../shop/state.js";
import { everyEffect, resultsOf } from "./story/script.js";
import { conditionHolds } from "./terms.js";
import type {
  Campaign,
  CampaignDraft,
  CampaignState,
  CampaignStoryEvent,
  Ending,
  YearResult,
} from "./types.js";

export function yearResult(campaign: Campaign): YearResult {
  return campaign.shopState.cash > 0 && league(campaign)[0]?.owner === PLAYER ? "won" : "survived";
}

/** The endings that an `end` effect names. They are told only that way. */
export const endedByStory: (events: CampaignStoryEvent[]) => Set<string> = memoBy((events) => {
  const effects = events.flatMap(resultsOf).flatMap(({ result }) => everyEffect(result.effects));
  return new Set(effects.flatMap(({ effect }) => effect.end ?? []));
});

export function canPlayOn({ result, byStory }: NonNullable<CampaignState["ended"]>): boolean {
  return result !== "bankrupt" && !byStory;
}

export function endingFor(campaign: Campaign, result: YearResult): Ending | undefined {
  const fitting = campaign.content.endings.filter(
    ({ id, when, ...ending }) =>
      ending.result === result &&
      !endedByStory(campaign.content.events).has(id) &&
      conditionHolds(campaign, when),
  );
  return best(fitting, ({ priority }) => priority);
}

export function endWith(campaign: CampaignDraft, result: YearResult): void {
  const ended = { result, ending: endingFor(campaign, result)?.id ?? "" };
  campaign.campaignState.ended = ended;
  campaign.log.push({ type: "ended", ...ended });
}

/** An `end` effect and the year's last night both wait for the conversation to be over. */
export function endIfClosing(campaign: CampaignDraft): void {
  const { content, campaignState, log } = campaign;
  const { closing, open } = campaignState.events;
  if (!closing || open || campaignState.outings.away) return;
  delete campaignState.events.closing;
  const named = findEntry(content.endings, closing.ending ?? "");
  if (named) {
    campaignState.ended = { result: named.result, ending: named.id, byStory: true };
    log.push({ type: "ended", result: named.result, ending: named.id });
  } else if (closing.ending === undefined) endWith(campaign, yearResult(campaign));
}
