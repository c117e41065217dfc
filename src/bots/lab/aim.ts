// Choosing one pour by trying it on a copy of the beaker.
import type { LabAction } from "../../engine/lab/actions.js";
import { ratio } from "../../engine/lab/big.js";
import type { Pour } from "../../engine/lab/board/proof.js";
import type { LabContent } from "../../engine/lab/content.js";
import { tryPour } from "../../engine/lab/scoring/pour.js";
import type { LabState } from "../../engine/lab/state.js";
import { highest, idlePours, NEARBY, pourOf, promisingPours, shifted, shortfall, swapOf } from "./sight.js";

export const MOST_TRIES = 32;

/**
 * Tries each vial where it can react, and stops at a pour that clears the round. On the last pour, with
 * the run at stake, it goes on to places near the best ones until `most` tries are spent.
 */
export function choosePour(content: LabContent, state: LabState, most = MOST_TRIES): LabAction {
  const { pours, target } = state.table;
  const tries: (Pour & { worth: number })[] = [];
  function attempt(candidates: readonly Pour[]): void {
    for (const pour of candidates) {
      if (tries.length >= most || (tries.at(-1)?.worth ?? 0) >= 1) return;
      tries.push({
        ...pour,
        worth: ratio(tryPour(content, state, pour.card, pour).tally.score, target) / shortfall(state),
      });
    }
  }
  attempt(promisingPours(content, state));
  if (tries.length === 0) attempt(idlePours(content, state));
  const ranked = tries.toSorted((a, b) => b.worth - a.worth);
  if (pours === 1) attempt(ranked.flatMap((pour) => shifted(content, state, pour, NEARBY)));
  const chosen = highest(tries, ({ worth }) => worth);
  // Gems make later pours worth more, so it is stuck only when even that would not be enough.
  const isStuck = chosen.worth * (2 ** pours - 1) < 1;
  return (isStuck && swapOf(content, state, ranked.slice(0, pours))) || pourOf(state, chosen);
}
