// What each move against a rival is worth.
import { sum } from "../../../engine/numbers.js";
import type { Errand } from "../../../engine/shop/actions.js";
import { daysLeft, isJudged } from "../../../engine/shop/calendar.js";
import { strongestRival } from "../../../engine/shop/market/backing.js";
import { regularsOf } from "../../../engine/shop/market/customers.js";
import { targetOf, underbidPrice } from "../../../engine/shop/market/rivalry.js";
import { errandsOf } from "../../../engine/shop/owner/errands.js";
import { quote } from "../../../engine/shop/owner/work.js";
import { home, homeMarket, PLAYER, type Store } from "../../../engine/shop/state.js";
import { knows } from "../../../engine/shop/store/products.js";
import { awarenessOf } from "../../../engine/shop/store/store.js";
import type { RivalWork } from "../../../engine/shop/vocabulary.js";
import type { Appraiser } from "../appraise.js";
import { CUSHION, type Ways } from "../errands.js";
import { RULES_OF_THUMB } from "../worth.js";
import { weekWorthTo } from "./week.js";

/** Won that a rival's answer to an attack is taken to cost. */
const PROVOKED = 150_000;
/** Days of its takings that an outlet put off, or a campaign called off, is taken to cost a rival. */
const SET_BACK_DAYS = 1;

/** `worthOf` is given the chance of passing, from 0 to 1. */
function aimed(
  worthOf: (appraiser: Appraiser, rival: Store, chance: number, errand: Errand) => number,
): Ways {
  return (appraiser, work) => {
    const { campaign } = appraiser;
    if (campaign.shopState.cash - work.cost < CUSHION) return [];
    return errandsOf(campaign, work).flatMap((errand) => {
      const rival = targetOf(campaign, errand);
      const { chance = 100, refusal } = quote(campaign, work, errand);
      return rival && !refusal ? { errand, worth: worthOf(appraiser, rival, chance / 100, errand) } : [];
    });
  };
}

function setBackWorth({ campaign, aim }: Appraiser, rival: Store, kinds: string[]): number {
  // An outlet that is put off still opens, so only days that are judged are gained.
  const plans =
    rival.keeper?.plans.filter(
      ({ what }) => kinds.includes(what) && (what !== "outlet" || isJudged(campaign)),
    ) ?? [];
  const daily = sum(rival.revenue.slice(-SET_BACK_DAYS), (won) => won);
  return rival === strongestRival(campaign)
    ? plans.length * daily * (isJudged(campaign) ? aim.judged : 1)
    : 0;
}

export const RIVAL_WAYS: Record<RivalWork, Ways> = {
  scout: aimed(({ campaign }, rival, chance) =>
    rival.products.some(({ recipe }) => !knows(campaign, recipe)) ? RULES_OF_THUMB.recipe * chance : 0,
  ),
  underbid: aimed((appraiser, _rival, chance, { order: place = -1 }) => {
    const won = weekWorthTo(appraiser, (scratch) => {
      const order = scratch.shopState.week.orders[place];
      if (order) Object.assign(order, { takenBy: PLAYER, price: underbidPrice(scratch, order) });
    });
    return (won - weekWorthTo(appraiser, () => undefined)) * chance - PROVOKED;
  }),
  poach: aimed(({ campaign }, rival, chance) => {
    const won = Math.min(
      regularsOf(homeMarket(campaign), rival).length,
      campaign.content.weekRules.rivalry.regulars,
    );
    // Each is one fewer for the rival too, for as long as the year lasts.
    return (won * RULES_OF_THUMB.regular * 2 * chance * daysLeft(campaign)) / 100 - PROVOKED;
  }),
  cookOff: aimed((appraiser, rival, chance) => {
    const { campaign } = appraiser;
    const stake = (store: Store): number =>
      appraiser.awareness((awarenessOf(store) * campaign.content.weekRules.rivalry.wager) / 100) * 1.5;
    return (
      (stake(rival) + setBackWorth(appraiser, rival, ["outlet", "campaign"])) * chance -
      stake(home(campaign)) * (1 - chance) -
      PROVOKED
    );
  }),
  truce: aimed((appraiser, rival, chance) => setBackWorth(appraiser, rival, ["campaign"]) * chance),
  buyOut: (appraiser, work) =>
    appraiser.campaign.shopState.cash - work.cost < CUSHION
      ? []
      : errandsOf(appraiser.campaign, work).map((errand) => ({
          errand,
          worth: appraiser.effects(work.success),
        })),
};
