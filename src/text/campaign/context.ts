import type { Translator } from "../../content/translator.js";
import { refusalOf, shopAction } from "../../engine/campaign/reduce.js";
import { factsOf } from "../../engine/campaign/story/memory.js";
import type { Campaign, CampaignAction } from "../../engine/campaign/types.js";
import type { ShopAction } from "../../engine/shop/actions.js";
import { homeMarket } from "../../engine/shop/state.js";
import { Wording } from "./wording.js";

export interface CampaignContext {
  campaign: Campaign;
  t: Translator;
  words: Wording;
  send(action: CampaignAction): void;
  /** Why the shop would refuse this, in words. */
  whyNot(action: ShopAction): string | undefined;
}

export function contextOf(campaign: Campaign, t: Translator, send: CampaignContext["send"]): CampaignContext {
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
    whyNot(action) {
      const refusal = refusalOf(campaign, shopAction(action));
      return refusal && t.refusal(refusal);
    },
  };
}
