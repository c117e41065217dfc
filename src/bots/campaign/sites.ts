// Getting to a site before the backer does.

import { sum } from "../../engine/numbers.js";
import type { ShopAction } from "../../engine/shop/actions.js";
import { daysLeft, yearOf } from "../../engine/shop/calendar.js";
import { mondaysLeft, pipsFor, type SiteFight, siteFights } from "../../engine/shop/market/sites.js";
import type { Shop } from "../../engine/shop/state.js";
import { WEEKDAYS } from "../../engine/shop/vocabulary.js";
import { usualPips } from "../../engine/shop/week/dice.js";
import type { Appraiser } from "./appraise.js";
import { CUSHION } from "./errands.js";

/** The part of a week's pips that a bot counts on giving a landlord, from dice that it has not seen. */
const COUNTED_ON = 0.75;

export function pipsToCome(shop: Shop, fight: SiteFight): number {
  return mondaysLeft(shop, fight) * pipsFor(shop, usualPips(shop)) * COUNTED_ON;
}

/** The sites that are worth their price, and that the dice and the purse can be expected to reach in time. */
export function wantedSites(appraiser: Appraiser): SiteFight[] {
  const { campaign, aim } = appraiser;
  const { content, shopState } = campaign;
  const inHand = sum(shopState.week.dice, ({ roll, spent }) => (spent ? 0 : pipsFor(campaign, roll)));
  const daily = sum(shopState.history.profit.slice(-WEEKDAYS.length), (won) => won) / WEEKDAYS.length;
  const counted = Math.min(daysLeft(campaign), yearOf(campaign).judgedDays);
  // The player gains the outlet that the rival loses.
  const lead = (shopState.lately.revenue * content.shopRules.backing.outletCounts * 2) / 100;
  return siteFights(campaign).filter(
    (fight) =>
      fight.pips + inHand + pipsToCome(campaign, fight) >= fight.needed &&
      shopState.cash + daily * (fight.plan.due - shopState.day - 1) > fight.price + CUSHION &&
      lead * counted * aim.judged > fight.price,
  );
}

/** Won to keep back for a site that is being courted. */
export function savedForSites(shop: Shop): number {
  return sum(siteFights(shop), ({ pips, price }) => (pips > 0 ? price : 0));
}

export function signWonSite({ campaign }: Appraiser): ShopAction | undefined {
  const won = siteFights(campaign).find(
    ({ pips, needed, price }) => pips >= needed && campaign.shopState.cash > price + CUSHION / 2,
  );
  return won && { type: "signSite", site: won.id };
}

/** Gives the landlord its dice, the highest first, with no thought for what else they could do. */
export function courtWithAll(appraiser: Appraiser): ShopAction[] {
  const [fight] = wantedSites(appraiser);
  if (!fight) return [];
  let { pips } = fight;
  return appraiser.campaign.shopState.week.dice
    .flatMap(({ roll, spent }, die) => (spent ? [] : { roll, die }))
    .sort((a, b) => b.roll - a.roll)
    .flatMap(({ roll, die }): ShopAction[] => {
      if (pips >= fight.needed) return [];
      pips += pipsFor(appraiser.campaign, roll);
      return [{ type: "courtSite", die, site: fight.id }];
    });
}
