import { createContext, useContext } from "react";
import type { Translator } from "../../content/translator.js";
import { refusalOf, shopAction } from "../../engine/campaign/reduce.js";
import type { Campaign, CampaignAction } from "../../engine/campaign/types.js";
import type { ShopAction } from "../../engine/shop/actions.js";
import { Wording } from "../../text/campaign/wording.js";

export interface Running {
  campaign: Campaign;
  t: Translator;
  words: Wording;
  send(action: CampaignAction): void;
  /** Why the shop would refuse this, in words. */
  whyNot(action: ShopAction): string | undefined;
}

export function runningOf(campaign: Campaign, t: Translator, send: Running["send"]): Running {
  const words = new Wording(t, campaign.content, campaign.shopState.character);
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

export const RunningContext = createContext<Running | undefined>(undefined);

export function useRunning(): Running {
  const running = useContext(RunningContext);
  if (!running) throw new Error("A campaign screen was mounted with no campaign");
  return running;
}
