import type { Translator } from "../../content/translator.js";
import { refusalOf, shopAction } from "../../engine/campaign/reduce.js";
import type { CampaignProgress, CampaignState } from "../../engine/campaign/state.js";
import { factsOf } from "../../engine/campaign/story/memory.js";
import type { Campaign, CampaignAction } from "../../engine/campaign/types.js";
import type { ShopAction } from "../../engine/shop/actions.js";
import { homeMarket } from "../../engine/shop/state.js";
import type { Guide } from "../guide.js";
import { Wording } from "./wording.js";

interface CampaignGuide extends Guide {
  /** The player has reached an ending, so whatever is left to introduce need not wait for its day. */
  hasEnded?: boolean;
}

export interface CampaignContext extends CampaignGuide {
  campaign: Campaign;
  t: Translator;
  words: Wording;
  send(action: CampaignAction): void;
  /** Why the shop would refuse this, in words. */
  whyNot(action: ShopAction): string | undefined;
}

/** Whoever has an ending or a shop behind them without a first day's note has played elsewhere. */
export function isNewcomer(
  { shop }: CampaignState,
  { endings }: CampaignProgress,
  met: readonly string[],
): boolean {
  return met.includes("work") || (endings.length === 0 && (!shop || shop.day === 1));
}

export function contextOf(
  campaign: Campaign,
  t: Translator,
  send: CampaignContext["send"],
  guide: CampaignGuide,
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
