// Which chickens to buy, and when to buy ahead.

import type { Campaign } from "../../../engine/campaign/types.js";
import { best, sum } from "../../../engine/numbers.js";
import { daysLeft } from "../../../engine/shop/calendar.js";
import { home } from "../../../engine/shop/state.js";
import { roomIn, stockOf, unitPrice } from "../../../engine/shop/store/stock.js";
import type { Appraiser } from "../appraise.js";
import { CUSHION, chanceAt, errandFor, type Way, type Ways } from "../errands.js";

/** Days for which a grade is chosen. */
const GRADE_DAYS = 7;

export function gradeInUse({ content, shopState }: Campaign): string {
  return shopState.standingOrder?.grade ?? content.shopRules.start.grade;
}

/** The chicken is a third of quality. */
export function bestGrade(appraiser: Appraiser): string {
  const { campaign } = appraiser;
  const { sold } = appraiser.usual.day;
  const top = best(
    campaign.content.grades,
    ({ id, quality }) =>
      (appraiser.quality(GRADE_DAYS) * quality) / 3 -
      unitPrice(campaign, home(campaign), id) * sold * GRADE_DAYS,
  );
  return top?.id ?? gradeInUse(campaign);
}

/** Each further day's chickens save what the standing order would pay for them then, and lose some freshness. */
export const buyAhead: Ways = (appraiser, work) => {
  const { campaign } = appraiser;
  const { content, shopState } = campaign;
  const rules = content.shopRules.stock;
  const store = home(campaign);
  const grade = gradeInUse(campaign);
  const daily = Math.max(1, Math.round(shopState.lately.sold), Math.round(store.averageDemand * 0.8));
  const listed = unitPrice(campaign, store, grade);
  const paid = listed * (1 - (chanceAt(campaign, work) * rules.haggle) / 100);
  const most = Math.min(roomIn(campaign, store), (shopState.cash - CUSHION / 2) / listed);
  const held = stockOf(store) / daily;
  const stale = (appraiser.quality(1) * rules.qualityLoss) / 3;
  const ways: Way[] = [];
  let worth = Math.max(0, store.averageDemand - stockOf(store)) * shopState.marketPrice;
  for (let day = 1; day * daily <= most && held + day < daysLeft(campaign); day++) {
    const then = rules.price + (shopState.marketPrice - rules.price) * (1 - rules.settle / 100) ** day;
    const standing = ((listed * then) / shopState.marketPrice) * (1 + rules.standingFee / 100);
    const gain = (standing - paid) * daily - stale * Math.max(0, held + day - rules.freshDays);
    if (gain <= 0) break;
    worth += gain;
    ways.push({ errand: errandFor(work, { grade, amount: day * daily }), worth });
  }
  // While the fridge is above the standing order's level, tomorrow's price is as good a chance as today's.
  const waits = stockOf(store) > (shopState.standingOrder?.upTo ?? 0) + daily;
  return waits ? [] : ways.slice(-1);
};

/** What sorting the old stock gives back in quality, over the days it will take to sell. */
export function freshnessRegained(appraiser: Appraiser): number {
  const { campaign } = appraiser;
  const { oldAfter, freshDays, qualityLoss } = campaign.content.shopRules.stock;
  const store = home(campaign);
  const lost = sum(store.stock, ({ amount, since }) => {
    const age = campaign.shopState.day - since;
    return age < oldAfter ? 0 : amount * (age - freshDays / 2) * qualityLoss;
  });
  return (appraiser.quality(1) * lost) / Math.max(1, store.averageDemand) / 3;
}
