import type { ReactElement } from "react";
import { shopKeeper } from "../../../text/campaign/household.js";
import { useApp } from "../../host.js";
import { RecruitsPanel } from "../../recruits/panel.js";
import { useCampaign } from "../context.js";

/** The recruits' own screen, with the shop's fridge behind it and a shift to put them on. */
export function Household({ onClose }: { onClose(): void }): ReactElement {
  return <RecruitsPanel keeper={shopKeeper(useApp().content, useCampaign())} onClose={onClose} />;
}
