// A round shows only so many vials. In a larger deck, the one that a build needs sometimes never comes.

import type { LabContent } from "../../engine/lab/content.js";
import { lawsOf } from "../../engine/lab/laws.js";
import type { PastRound } from "../../engine/lab/shop/replay.js";
import { discardRefusal } from "../../engine/lab/shop/shop.js";
import type { Card, LabState } from "../../engine/lab/state.js";
import { best, sum } from "../../engine/numbers.js";
import { kinship } from "./sight.js";

/** The guessed worth of a discard, for each vial of the deck that a round may not show in time. */
const UNSEEN = 0.06;
/** In pours: what a modifier counts for, and a chip on offer between two vials. */
const TREATED = 1;
const KINSHIP = 0.1;

/** The vial that the last rounds would have missed least, and the worth of being rid of it. */
export function thinning(
  content: LabContent,
  state: LabState,
  rounds: readonly PastRound[],
): { vial: number; worth: number } | undefined {
  const { cards } = state;
  const { hand, pours, swaps } = lawsOf(content, state, undefined, false);
  // What is drawn for the last pour has nothing poured after it.
  const unseen = cards.length - (hand + swaps + pours - 2);
  if (unseen <= 0) return undefined;
  const moves = rounds.flatMap((round) => round.moves);
  const use = (card: Card): number => {
    const poured = sum(moves, (move) => Number("card" in move && move.card.vial === card.vial));
    const copies = cards.filter(({ vial }) => vial === card.vial).length;
    const kin = kinship(content, card, cards) / cards.length;
    return poured / copies + (card.mod ? TREATED : 0) + kin * KINSHIP;
  };
  // The newest vial has had no chance to be poured.
  const [vial] = best([...cards.entries()].slice(0, -1), ([, card]) => -use(card)) ?? [];
  if (vial === undefined || discardRefusal(content, state, vial)) return undefined;
  return { vial, worth: unseen * UNSEEN };
}
