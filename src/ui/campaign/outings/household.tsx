import type { ReactElement } from "react";
import { careRefusal, pantry } from "../../../engine/campaign/outings/recruits.js";
import type { CareAction } from "../../../engine/campaign/outings/state.js";
import { careAction } from "../../../engine/campaign/reduce.js";
import { findEntry } from "../../../engine/entries.js";
import type { Refusal } from "../../../engine/game.js";
import { shiftLine } from "../../../text/campaign/outings.js";
import { RecruitsPanel } from "../../recruits/panel.js";
import { useCampaign } from "../context.js";

/** The recruits' own screen, with the shop's fridge behind it and a shift to put them on. */
export function Household({ onClose }: { onClose(): void }): ReactElement {
  const context = useCampaign();
  const { campaign, t, send } = context;
  const { quirks, outingRules } = campaign.content;
  function ask(action: CareAction): { ok: true } | Refusal {
    const refusal = careRefusal(campaign, action);
    if (!refusal) send(careAction(action));
    return refusal ?? { ok: true };
  }
  const { shift } = campaign.campaignState.outings;
  return (
    <RecruitsPanel
      roster={pantry(campaign)}
      send={ask}
      onClose={onClose}
      shifts={{
        working: shift,
        most: outingRules.recruits.shifts,
        toggle: (recruit) => ask({ type: "shift", recruit, on: !shift.includes(recruit) }),
        line: (recruit) => shiftLine(context, recruit),
        about: (recruit) => t.text(findEntry(quirks, recruit)?.about ?? {}),
      }}
    />
  );
}
