// Futures played out on the real engine, from an imagined state.
import { draftCampaign, reduce } from "../../../engine/campaign/reduce.js";
import { type Campaign, campaignOf } from "../../../engine/campaign/types.js";
import { mean } from "../../../engine/numbers.js";
import { forgetYesterday, keepStores } from "../../../engine/shop/day.js";
import { settleRivals } from "../../../engine/shop/market/rivals.js";
import { trade } from "../../../engine/shop/market/trade.js";
import { hireManager, type ManagerOffer } from "../../../engine/shop/premises/managers.js";
import { homeMarket, type Market, ownStore } from "../../../engine/shop/state.js";
import { closeBooks } from "../../../engine/shop/store/books.js";
import { openBranch } from "../../../engine/shop/store/branches.js";
import { Shopkeeper, type Style } from "../shopkeeper.js";

/** Days that a branch is tried for. The first half, in which it becomes known, is not counted. */
const BRANCH_TRIAL = 42;
const LIKELY_MANAGER: ManagerOffer = { stats: { min: 50, max: 60 }, wage: 3_000_000, strategy: undefined };

/** Won a day that a branch in this district makes, whether it is open already or not. */
export function branchProfit(campaign: Campaign, district: string): number {
  const shop = draftCampaign(campaign);
  const { shopState } = shop;
  const isThere = (market: Market): boolean => market.district === district;
  if (!shopState.markets.some(isThere)) openBranch(shop, district);
  const market = shopState.markets.find(isThere) ?? homeMarket(shop);
  shopState.markets = [homeMarket(shop), market];
  if (!ownStore(market).keeper) hireManager(shop, LIKELY_MANAGER);
  const profits = Array.from({ length: BRANCH_TRIAL }, () => {
    shopState.day++;
    forgetYesterday(shop, market);
    keepStores(shop, market);
    const [books] = trade(shop, market).map((till) => closeBooks(shop, market, till));
    settleRivals(shop, market);
    return books?.profit ?? 0;
  });
  return mean(profits.slice(BRANCH_TRIAL / 2), (profit) => profit);
}

/** Plays the rest of the year in this style. `goesOn` sees each state, and may give the trial up. */
export function playOut(from: Campaign, style: Style, goesOn: (campaign: Campaign) => boolean): Campaign {
  const { content } = from;
  const keeper = new Shopkeeper(style);
  let campaign = from;
  while (!campaign.campaignState.ended && goesOn(campaign)) {
    for (const action of keeper.next(campaign)) {
      const outcome = reduce(content, campaign.campaignState, action);
      if (!outcome.ok) throw new Error(`In a trial, ${JSON.stringify(action)} was refused (${outcome.code})`);
      campaign = campaignOf(content, outcome.state) ?? campaign;
    }
  }
  return campaign;
}
