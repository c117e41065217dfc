// Takes whatever looks best now, by the outlook that the player sees too. It plans nothing.
import type { CampaignParts } from "../../engine/campaign/index.js";
import { shopAction, storyAction } from "../../engine/campaign/reduce.js";
import { options } from "../../engine/campaign/story.js";
import {
  type Campaign,
  type CampaignAction,
  type CampaignContent,
  campaignOf,
} from "../../engine/campaign/types.js";
import { best } from "../../engine/numbers.js";
import { openStream, pick } from "../../engine/random.js";
import type { ShopAction } from "../../engine/shop/actions.js";
import { shopRefusal } from "../../engine/shop/reduce.js";
import { home } from "../../engine/shop/state.js";
import type { Player } from "../bot.js";
import { Appraiser } from "./appraise.js";
import { bestErrand } from "./errands.js";

/** Days of custom that the standing order keeps in the fridge. */
const STOCK_DAYS = 2;
/** Won a day: a smaller gain is not worth provoking the rivals for. */
const WORTH_REPRICING = 4000;

function bestChoice(campaign: Campaign): CampaignAction {
  const appraiser = new Appraiser(campaign);
  const open = options(campaign).flatMap((option, index) =>
    option.unmet.length === 0 ? [{ ...option, index }] : [],
  );
  const chosen = best(open, ({ choice, chance = 100 }) => {
    const [success, failure] = [choice.success, choice.failure].map((result) =>
      appraiser.effects(result?.effects),
    ) as [number, number];
    return appraiser.effects(choice.effects) + (success * chance + failure * (100 - chance)) / 100;
  });
  return storyAction({ type: "choose", ...(chosen && { choice: chosen.index }) });
}

function keepStocked(campaign: Campaign): ShopAction | undefined {
  const { content, state } = campaign;
  const upTo = Math.min(
    content.shopRules.stock.room,
    Math.ceil((home(campaign).custom * STOCK_DAYS) / 20 + 1) * 20,
  );
  const enough = Math.abs(upTo - (state.standingOrder?.upTo ?? 0)) <= 20;
  return enough ? undefined : { type: "standingOrder", grade: content.shopRules.start.grade, upTo };
}

function betterPrice(appraiser: Appraiser): ShopAction | undefined {
  const { campaign } = appraiser;
  const { products } = home(campaign);
  const { step } = campaign.content.shopRules.price;
  const tries = products.flatMap(({ recipe, price: now }) =>
    [now - step, now + step].map((price) => ({
      action: { type: "setPrice", recipe, price } as const,
      gain: appraiser.gainWith({
        products: products.map((each) => (each.recipe === recipe ? { ...each, price } : each)),
      }),
    })),
  );
  const top = best(tries, ({ gain }) => gain);
  return top && top.gain > WORTH_REPRICING ? top.action : undefined;
}

function nextStep(campaign: Campaign): CampaignAction {
  const { state, whole } = campaign;
  if (whole.events.open) return bestChoice(campaign);
  if (state.applicants.length > 0) {
    const chosen = best(state.applicants, ({ wage, relief }) => relief * 20_000 - wage);
    return shopAction({
      type: "employ",
      applicant: state.applicants.indexOf(chosen as (typeof state.applicants)[number]),
    });
  }
  const appraiser = new Appraiser(campaign);
  // Prices come last, once it is known how the cooking went.
  const action = keepStocked(campaign) ?? bestErrand(appraiser) ?? betterPrice(appraiser);
  return action && !shopRefusal(campaign, action) ? shopAction(action) : storyAction({ type: "endDay" });
}

export function greedy(content: CampaignContent, seed: string): Player<CampaignParts> {
  return (turn) => {
    const campaign = campaignOf(content, turn.imagine());
    return campaign ? nextStep(campaign) : (pick(openStream(seed, "bot"), turn.actions()) as CampaignAction);
  };
}
