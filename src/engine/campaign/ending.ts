// How a run is judged, and which ending is told.
import { best } from "../numbers.js";
import { league } from "../shop/market/rivals.js";
import { PLAYER } from "../shop/state.js";
import { conditionHolds } from "./terms.js";
import type { Campaign, CampaignDraft, YearResult } from "./types.js";

export function yearResult(campaign: Campaign): YearResult {
  return campaign.shopState.cash > 0 && league(campaign)[0]?.owner === PLAYER ? "won" : "survived";
}

export function endWith(campaign: CampaignDraft, result: YearResult): void {
  const fitting = campaign.content.endings.filter(
    (ending) => ending.result === result && conditionHolds(campaign, ending.when),
  );
  const ended = { result, ending: best(fitting, ({ priority }) => priority)?.id ?? "" };
  campaign.campaignState.ended = ended;
  campaign.log.push({ type: "ended", ...ended });
}
