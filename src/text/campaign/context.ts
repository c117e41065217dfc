import type { Translator } from "../../content/translator.js";
import { refusalOf, shopAction } from "../../engine/campaign/reduce.js";
import type { CampaignProgress, CampaignState } from "../../engine/campaign/state.js";
import { factsOf } from "../../engine/campaign/story/memory.js";
import type { Campaign, CampaignAction } from "../../engine/campaign/types.js";
import type { ShopAction } from "../../engine/shop/actions.js";
import { homeMarket } from "../../engine/shop/state.js";
import type { Guide } from "../guide.js";
import { Wording } from "./wording.js";

export interface CampaignContext extends Guide {
  campaign: Campaign;
  t: Translator;
  words: Wording;
  send(action: CampaignAction): void;
  /** Why the shop would refuse this, in words. */
  whyNot(action: ShopAction): string | undefined;
}

/** One who has reached an ending, or brings a shop that was opened elsewhere, needs no introductions. */
export function isNewcomer(
  { shop }: CampaignState,
  { endings }: CampaignProgress,
  met: readonly string[],
): boolean {
  return endings.length === 0 && (!shop || shop.day === 1 || met.includes("work"));
}

export function contextOf(
  campaign: Campaign,
  t: Translator,
  send: CampaignContext["send"],
  guide: Guide,
): CampaignContext {
  const words = new Wording(
    t,
    campaign.content,
    campaign.shopState.character,
    () => factsOf(campaign),
    homeMarket(campaign).district,
    guide.shows,
  );
  return {
    campaign,
    t,
    words,
    send,
    ...guide,
    whyNot(action) {
      const refusal = refusalOf(campaign, shopAction(action));
      return refusal && t.refusal(refusal);
    },
  };
}
