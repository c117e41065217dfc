import type { Campaign } from "../../../engine/campaign/types.js";
import { type Quote, suggestFitting } from "../../../engine/shop/premises/estimate.js";
import { home } from "../../../engine/shop/state.js";
import { type Purchase, suggestPurchase } from "../../../engine/shop/week/suggest.js";

interface Advice {
  purchase: Purchase | undefined;
  fitting: Quote | undefined;
}

/** Kept until money or a day moves, since the search is slow and a Monday's small changes seldom alter it. */
let kept: { key: string; advice: Advice } | undefined;

/** What is worth buying: a piece of work, or else a fitting. */
export function adviceFor(campaign: Campaign): Advice {
  const { day, cash, done } = campaign.shopState;
  const key = JSON.stringify([
    campaign.campaignState.seed,
    day,
    cash,
    done.length,
    home(campaign).staff.length,
  ]);
  if (kept?.key !== key) {
    const purchase = suggestPurchase(campaign);
    kept = { key, advice: { purchase, fitting: purchase ? undefined : suggestFitting(campaign) } };
  }
  return kept.advice;
}
