import type { Translator } from "../../content/translator.js";
import { refusalOf, shopAction } from "../../engine/campaign/reduce.js";
import type { CampaignProgress } from "../../engine/campaign/state.js";
import { factsOf } from "../../engine/campaign/story/memory.js";
import type { Campaign, CampaignAction } from "../../engine/campaign/types.js";
import type { ShopAction } from "../../engine/shop/actions.js";
import { homeMarket } from "../../engine/shop/state.js";
import type { Shown } from "../../engine/shop/vocabulary.js";
import { Wording } from "./wording.js";

export interface CampaignContext {
  campaign: Campaign;
  t: Translator;
  words: Wording;
  send(action: CampaignAction): void;
  /** Why the shop would refuse this, in words. */
  whyNot(action: ShopAction): string | undefined;
  /** A first shop's screens begin with a few things, and gain the others one at a time. */
  shows(part: Shown): boolean;
}

export function contextOf(
  campaign: Campaign,
  t: Translator,
  send: CampaignContext["send"],
  { endings }: CampaignProgress,
): CampaignContext {
  const words = new Wording(
    t,
    campaign.content,
    campaign.shopState.character,
    () => factsOf(campaign),
    homeMarket(campaign).district,
  );
  return {
    campaign,
    t,
    words,
    send,
    shows: (part) => endings.length > 0 || campaign.shopState.day >= campaign.content.weekRules.shown[part],
    whyNot(action) {
      const refusal = refusalOf(campaign, shopAction(action));
      return refusal && t.refusal(refusal);
    },
  };
}
