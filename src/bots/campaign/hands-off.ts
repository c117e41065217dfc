// Two players who let the week run: one takes what the screen suggests, and one has stopped looking.

import { refusalOf, shopAction, storyAction } from "../../engine/campaign/reduce.js";
import type { Campaign, CampaignAction } from "../../engine/campaign/types.js";
import { entry } from "../../engine/entries.js";
import type { Errand } from "../../engine/shop/actions.js";
import { dayOfWeek, weekdayOf } from "../../engine/shop/calendar.js";
import { suggestFitting } from "../../engine/shop/premises/estimate.js";
import { isPlannable } from "../../engine/shop/week/plan.js";
import { suggestPurchase } from "../../engine/shop/week/suggest.js";
import { greedy } from "./greedy.js";
import { planner } from "./planner/index.js";
import { employBest, Shopkeeper } from "./shopkeeper.js";

type Keeper = Pick<Shopkeeper, "next">;

const FROZEN_AFTER = 60;
const RUN_WEEK = storyAction({ type: "runWeek" });

/** The answer to whatever has stopped the week, if anything has. */
function answer(keeper: Shopkeeper, campaign: Campaign): CampaignAction | undefined {
  return campaign.campaignState.events.open ? keeper.choose(keeper.appraise(campaign)) : employBest(campaign);
}

/** Takes the purchase and the plan that the screen suggests each Monday, and answers events as `greedy` does. */
export function casual(): Keeper {
  const keeper = new Shopkeeper(greedy([]));
  let [bought, planned] = [-1, -1];
  return {
    next(campaign) {
      const { day } = campaign.shopState;
      const monday = day - dayOfWeek(day);
      const waiting = answer(keeper, campaign);
      if (waiting) return [waiting];
      const purchase =
        bought === monday
          ? undefined
          : (suggestPurchase(campaign)?.errand ?? suggestFitting(campaign)?.action);
      bought = monday;
      if (purchase) return [shopAction(purchase)];
      const suggest = shopAction({ type: "suggestWeek" });
      if (planned === monday || refusalOf(campaign, suggest)) return [RUN_WEEK];
      planned = monday;
      return [suggest, RUN_WEEK];
    },
  };
}

/** The planner until day 60. Then the work of its last seven days is the plan for good. */
export function frozen(): Keeper {
  const keeper = new Shopkeeper(planner());
  const lastWeek = new Map<ReturnType<typeof weekdayOf>, Errand[]>();
  return {
    next(campaign) {
      const { content, shopState } = campaign;
      if (shopState.day <= FROZEN_AFTER) {
        lastWeek.set(
          weekdayOf(shopState.day),
          shopState.done.filter(({ work }) => isPlannable(entry(content.work, work))),
        );
        return keeper.next(campaign);
      }
      const waiting = answer(keeper, campaign);
      if (waiting) return [waiting];
      const days = [...lastWeek].map(([weekday, errands]) =>
        shopAction({ type: "planDay", weekday, errands }),
      );
      const setUp = shopState.weekPlan
        ? []
        : [...days, shopAction({ type: "standingRule", rule: "clean", on: true })];
      return [...setUp.filter((action) => !refusalOf(campaign, action)), RUN_WEEK];
    },
  };
}
