// What bots buy for the premises, and where they put their part-timers.

import { entry } from "../../engine/entries.js";
import { best } from "../../engine/numbers.js";
import type { ShopAction } from "../../engine/shop/actions.js";
import { daysLeft } from "../../engine/shop/calendar.js";
import type { PremisesAction } from "../../engine/shop/premises/actions.js";
import { callPrice, dealerHasCome } from "../../engine/shop/premises/dealer.js";
import { estimator, type Gain, type Quote, quotes } from "../../engine/shop/premises/estimate.js";
import { displacedBy } from "../../engine/shop/premises/fittings.js";
import { applyPremisesAction } from "../../engine/shop/premises/reduce.js";
import { home } from "../../engine/shop/state.js";
import { branches } from "../../engine/shop/store/branches.js";
import type { Appraiser } from "./appraise.js";
import { savedForSites } from "./sites.js";

/** Days of takings that the planner keeps in hand, for stock and for what events ask. */
const RESERVE_DAYS = 4;
/** With this many times that reserve in hand, cash is idle, and any gain is better than none. */
const IDLE = 4;
/** The part of its price that a purchase must then bring back. */
const IDLE_RETURN = 0.2;
/** A place is scarce, so a fitting must bring this many times what an extension would for the money. */
const PLACE_COST = 1.25;
/** The part of its takings that a swap must add. A smaller gain may be only this week's weather. */
const WORTH_SWAPPING = 0.03;
/** Won a day that make a change of post worth the trouble. */
const WORTH_MOVING = 5000;

/** Won, to the end of the year. */
export function worthOfGain(appraiser: Appraiser, { profit, revenue }: Gain): number {
  return appraiser.worth({ profit, lead: revenue, sold: 0 }, daysLeft(appraiser.campaign));
}

/** The best return that it can afford. It holds an offer that it cannot afford yet, and with idle cash calls for more. */
export function buyBest(appraiser: Appraiser): ShopAction[] {
  const { campaign } = appraiser;
  const { content, shopState } = campaign;
  if (!dealerHasCome(campaign)) return [];
  const reserve = Math.max(content.weekRules.suggestion.reserve, shopState.lately.revenue * RESERVE_DAYS);
  const spare = shopState.cash - reserve - savedForSites(campaign);
  const isIdle = spare > reserve * (IDLE - 1);
  const returnOf = (quote: Quote): number =>
    worthOfGain(appraiser, quote) /
    Math.max(1, quote.price) /
    (quote.action.type === "extend" ? 1 : PLACE_COST);
  const isClear = ({ action, revenue }: Quote): boolean =>
    action.type === "extend" ||
    displacedBy(campaign, entry(content.fittings, action.fitting), action.replace).length === 0 ||
    revenue > shopState.lately.revenue * WORTH_SWAPPING;
  const wanted = quotes(campaign).filter(
    (quote) => isClear(quote) && returnOf(quote) > (isIdle ? IDLE_RETURN : 1),
  );
  const chosen = best(
    wanted.filter(({ price }) => price <= spare),
    returnOf,
  );
  if (chosen) return [chosen.action];
  const saved = best(
    wanted.filter(({ action }) => action.type === "buyFitting"),
    returnOf,
  )?.action;
  const hold: ShopAction = {
    type: "holdFitting",
    ...(saved?.type === "buyFitting" && { fitting: saved.fitting }),
  };
  return isIdle && !saved && shopState.premises.calls === 0 && callPrice(campaign) < spare
    ? [hold, { type: "callDealer" }]
    : [hold];
}

/** A step that can be taken several times on a Monday. It looks again only if the last look spent something. */
export function buyingOn(): (appraiser: Appraiser) => ShopAction[] {
  let seen = "";
  return (appraiser) => {
    const { day, cash } = appraiser.campaign.shopState;
    const isSame = seen === `${day} ${cash}`;
    seen = `${day} ${cash}`;
    return isSame ? [] : buyBest(appraiser);
  };
}

/** One part-timer a week is weighed at every post, in turn. */
export function bestPost(appraiser: Appraiser): ShopAction[] {
  const { campaign } = appraiser;
  const { content, shopState } = campaign;
  const { staff } = home(campaign);
  if (staff.length === 0) return [];
  const index = Math.floor(shopState.day / 7) % staff.length;
  const gainOf = estimator(campaign);
  const moves = content.staffPosts
    .filter(({ id }) => id !== staff[index]?.life?.post)
    .map(({ id }) => {
      const action: PremisesAction = { type: "assignPost", staff: index, post: id };
      return { action, profit: gainOf((scratch) => applyPremisesAction(scratch, action)).profit };
    });
  const top = best(moves, ({ profit }) => profit);
  return top && top.profit > WORTH_MOVING ? [top.action] : [];
}

/** Each branch in turn, on the quiet first morning of the week. */
export function lookInOnBranch({ campaign }: Appraiser): ShopAction[] {
  const all = branches(campaign);
  const market = all[Math.floor(campaign.shopState.day / 7) % all.length];
  return market ? [{ type: "lookIn", district: market.district }] : [];
}
