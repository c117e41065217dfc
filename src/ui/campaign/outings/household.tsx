import type { ReactElement } from "react";
import { careRefusal, pantry } from "../../../engine/campaign/outings/recruits.js";
import type { CareAction } from "../../../engine/campaign/outings/state.js";
import { careAction } from "../../../engine/campaign/reduce.js";
import { findEntry } from "../../../engine/entries.js";
import type { Refusal } from "../../../engine/game.js";
import { sum } from "../../../engine/numbers.js";
import { tableOf } from "../../../engine/records.js";
import type { Modifiable } from "../../../engine/shop/vocabulary.js";
import { describeEffects, describeStanding } from "../../../text/campaign/describe-effects.js";
import { DOT, gold, joined, type Spans } from "../../../text/spans.js";
import { RecruitsPanel } from "../../recruits/panel.js";
import { type Running, useRunning } from "../context.js";

/** All that this recruit's shift does to the shop. */
export function shiftLine(
  { campaign: { content }, t, words }: Pick<Running, "campaign" | "t" | "words">,
  id: string,
): Spans {
  const quirk = findEntry(content.quirks, id);
  const parts = [content.outingRules.recruits.shift, quirk?.modifiers ?? {}];
  const kinds = parts.flatMap((part) => Object.keys(part) as Modifiable[]);
  const standing = tableOf(kinds, (what) => sum(parts, (part) => part[what] ?? 0));
  const phrases = [...describeStanding(words, standing), ...describeEffects(words, quirk?.daily)];
  return [quirk && gold(`${t.text(quirk.name)}: `), joined(phrases, DOT)];
}

/** The recruits' own screen, with the shop's fridge behind it and a shift to put them on. */
export function Household({ onClose }: { onClose(): void }): ReactElement {
  const running = useRunning();
  const { campaign, t, send } = running;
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
        line: (recruit) => shiftLine(running, recruit),
        about: (recruit) => t.text(findEntry(quirks, recruit)?.about ?? {}),
      }}
    />
  );
}
