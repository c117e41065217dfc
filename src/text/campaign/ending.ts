import { citiesVisited, recruitsOf, stagesCleared } from "../../engine/campaign/outings/worlds.js";
import { conditionHolds } from "../../engine/campaign/terms.js";
import type { Campaign, CampaignState, YearResult } from "../../engine/campaign/types.js";
import { isOneOf } from "../../engine/records.js";
import { gapToRival } from "../../engine/shop/market/league.js";
import { causeOfLoss } from "../../engine/shop/post-mortem.js";
import { TURNED_AWAY } from "../../engine/shop/report.js";
import { known } from "../../engine/shop/store/products.js";
import type { CampaignContext } from "./context.js";
import { recruitEpilogues } from "./household.js";
import type { Wording } from "./wording.js";

export function endingTitle(
  { campaign: { shopState }, t }: CampaignContext,
  { result, byStory }: NonNullable<CampaignState["ended"]>,
): string {
  const { day, short } = shopState;
  if (short && !byStory && result !== "bankrupt") return t("ending.title-short", { day, result });
  return t(`ending.title-${byStory ? "story" : result}`, { day });
}

/** A year lost on takings is put down to the largest part of the gap, and one lost on money to the books. */
export function yearVerdict({ campaign, t }: CampaignContext, result: YearResult): string {
  const { shopState } = campaign;
  const [largest] = result === "survived" && shopState.cash > 0 ? (gapToRival(campaign)?.causes ?? []) : [];
  if (largest) return `${t("ending.survived")} ${t("gap.verdict", { cause: largest.cause })}`;
  const { lately, report } = shopState;
  const perChicken = (won: number): number => Math.round(won / Math.max(1, lately.sold) / 100) * 100;
  const cause = causeOfLoss(shopState);
  const facts = {
    sold: Math.round(lately.sold),
    lost: isOneOf(TURNED_AWAY, cause) ? Math.round(lately[cause]) : 0,
    priceWon: perChicken(lately.revenue),
    costWon: perChicken(lately.goods),
    extra: t.wonShort(lately.extra),
    fixed: t.wonShort(lately.fixed),
    share: Math.round(Object.values(report?.shares ?? {})[0] ?? 0),
  };
  const verdict = t(`ending.${result === "survived" && shopState.cash <= 0 ? "in-debt" : result}`);
  return result === "won" ? verdict : `${verdict} ${t(`cause.${cause}`, facts)}`;
}

/** A tally of the year's outings, then each epilogue that holds. */
export function epilogueOf(words: Wording, campaign: Campaign): [tally: string, ...fates: string[]] {
  const { deeds, trips } = campaign.campaignState.outings;
  const tally = words.t("ending.tally", {
    recipes: known(campaign).length,
    antes: deeds.labCleared,
    cities: citiesVisited(campaign).length,
    nights: trips.night,
    stages: stagesCleared(campaign).length,
    recruits: recruitsOf(campaign).length,
  });
  const fates = campaign.content.epilogues.filter(({ when }) => conditionHolds(campaign, when));
  return [tally, ...fates.map(({ text }) => words.story(text)), ...recruitEpilogues(words, campaign)];
}
