import { createContext, useContext } from "react";
import type { CampaignContext } from "../../text/campaign/context.js";

export const CampaignReactContext = createContext<CampaignContext | undefined>(undefined);

export function useCampaign(): CampaignContext {
  const context = useContext(CampaignReactContext);
  if (!context) throw new Error("A campaign screen was mounted with no campaign");
  return context;
}
