// Choosing one pour by trying it on a copy of the beaker.
import { entry } from "../../engine/entries.js";
import { ratio } from "../../engine/lab/big.js";
import { distinct, isSame } from "../../engine/lab/cards.js";
import type { LabContent } from "../../engine/lab/content.js";
import { lawsOf } from "../../engine/lab/laws.js";
import { swapRefusal } from "../../engine/lab/round.js";
import { censusIn } from "../../engine/lab/scoring/facts.js";
import { type Aim, tryPour } from "../../engine/lab/scoring/pour.js";
import type { Card, LabAction, LabState } from "../../engine/lab/state.js";
import { distinctAims, kinship, nearbyAims, straightAims, tiltedAims } from "./sight.js";

/** The first item with the highest score. There must be one. */
export function highest<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item {
  return items.reduce((top, item) => (scoreOf(item) > scoreOf(top) ? item : top));
}

export const MOST_TRIES = 32;

export interface Try extends Aim {
  card: Card;
  /** As a share of what the round still needs. */
  worth: number;
}

/** What the round still needs, as a share of its target. */
export const shortfall = ({ table }: LabState): number => 1 - ratio(table.score, table.target);

export function paysForTilt(content: LabContent, { catalysts }: LabState): boolean {
  return catalysts.some(({ id }) => {
    const { per, when } = entry(content.catalysts, id).rule ?? {};
    return !!(per?.tilt ?? when?.tilt);
  });
}

/**
 * Tries each vial where it can react, and stops at a pour that clears the round. On the last pour, with
 * the run at stake, it goes on to other places and tilts until `most` tries are spent.
 */
export function tryPours(content: LabContent, state: LabState, most = MOST_TRIES): Try[] {
  const { hand, target, pours } = state.table;
  const tries: Try[] = [];
  const attempt = (card: Card, aims: readonly Aim[]): void => {
    for (const { x, angle } of aims) {
      if (tries.length >= most || (tries.at(-1)?.worth ?? 0) >= 1) return;
      if (tries.some((each) => each.card === card && each.x === x && each.angle === angle)) continue;
      const { score } = tryPour(content, state, card, { x, angle }).tally;
      tries.push({ card, x, angle, worth: ratio(score, target) / shortfall(state) });
    }
  };
  const leader = (): Try => highest(tries, ({ worth }) => worth);
  for (const card of distinct(hand)) {
    const aims = distinctAims(content, state, card);
    const touching = aims.filter(({ touches }) => touches);
    // Where nothing can react, one place is as good as another.
    attempt(card, touching.length > 0 ? touching : aims.slice(0, 1));
  }
  const straight = leader();
  const tilted = (steps: number): void =>
    attempt(straight.card, tiltedAims(content, state, straight.card, straight, steps));
  if (straight.worth > 0 && (pours === 1 || paysForTilt(content, state)))
    tilted(lawsOf(content, state, straight.card).tilt);
  if (pours > 1) return tries;
  tilted(1);
  for (const card of new Set(
    tries.filter(({ worth }) => worth * 2 > straight.worth).map((each) => each.card),
  ))
    attempt(card, straightAims(content, state, card));
  const { card, x, angle } = leader();
  attempt(card, nearbyAims(content, state, { x, angle }, most > MOST_TRIES ? 1 : 2));
  return tries;
}

export function pourOf({ table }: LabState, { card, x, angle }: Aim & { card: Card }): LabAction {
  return { type: "pour", vial: table.hand.findIndex((each) => isSame(each, card)), x, angle };
}

/** The pour that scores most now. Among pours that score nothing, the one that leaves the most to react with. */
export function choosePour(content: LabContent, state: LabState, most = MOST_TRIES): LabAction {
  const { hand, beaker, pours } = state.table;
  const tries = tryPours(content, state, most);
  const rank = ({ card, worth }: Try): number => worth + kinship(content, card, hand) * 1e-9;
  const chosen = highest(tries, rank);
  const stuck = chosen.worth * (pours * 2 - 1) < 1 && censusIn(content, beaker).height > 0;
  const weakest = highest(hand, (card) =>
    hand.some((other) => other !== card && isSame(card, other))
      ? 0
      : -Math.max(0, ...tries.filter((each) => each.card === card).map(rank)),
  );
  const vial = hand.indexOf(weakest);
  return stuck && !swapRefusal(state, vial) ? { type: "swap", vial } : pourOf(state, chosen);
}
