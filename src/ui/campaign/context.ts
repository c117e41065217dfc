import { createContext, useContext } from "react";
import type { Translator } from "../../content/translator.js";
import type { Campaign, CampaignAction } from "../../engine/campaign/types.js";
import type { ShopAction } from "../../engine/shop/actions.js";
import type { Wording } from "./wording.js";

export interface Running {
  campaign: Campaign;
  t: Translator;
  words: Wording;
  send(action: CampaignAction): void;
  /** Why the shop would refuse this, in words. */
  whyNot(action: ShopAction): string | undefined;
}

export const RunningContext = createContext<Running | undefined>(undefined);

export function useRunning(): Running {
  const running = useContext(RunningContext);
  if (!running) throw new Error("A campaign screen was mounted with no campaign");
  return running;
}
