// Choosing a pour by trying it on a copy of the beaker.
import { entry } from "../../engine/entries.js";
import { ratio } from "../../engine/lab/big.js";
import type { LabContent } from "../../engine/lab/content.js";
import { censusIn } from "../../engine/lab/facts.js";
import { spotsOf } from "../../engine/lab/game.js";
import { lawsOf } from "../../engine/lab/laws.js";
import { type Aim, mouthOf, portionOf, tryPour } from "../../engine/lab/pour.js";
import { partnersOf } from "../../engine/lab/preview.js";
import { swapRefusal } from "../../engine/lab/round.js";
import type { Card, LabAction, LabState } from "../../engine/lab/state.js";
import { best, sum } from "../../engine/numbers.js";

const MOST_TRIES = 32;
/** Pixels to the side from which a stream at full tilt comes down in the same place. */
const TILTED_REACH = 7;

interface Try extends Aim {
  vial: number;
  /** As a share of the target. */
  worth: number;
}

/** The chips on offer between this card and the others, as "reacts with" shows them. */
export function kinship(content: LabContent, card: Card, others: readonly Card[]): number {
  const partners = partnersOf(content, entry(content.vials, card.vial).material);
  return sum(others, ({ vial }) => partners.get(entry(content.vials, vial).material)?.chips ?? 0);
}

/** The pour that scores most now. Among pours that score nothing, the one that leaves the most to react with. */
export function choosePour(content: LabContent, state: LabState): LabAction {
  const { hand, beaker, target, pours } = state.table;
  const spots = spotsOf(content, state);
  const middle = spots[spots.length >> 1] ?? 0;
  const present = Object.keys(censusIn(content, beaker).amounts);
  const tries: Try[] = [];
  const attempt = (vial: number, aim: Aim): void => {
    const { score } = tryPour(content, state, hand[vial] as Card, aim).tally;
    tries.push({ vial, ...aim, worth: ratio(score, target) });
  };
  hand.forEach((card, vial) => {
    if (hand.slice(0, vial).some((other) => other.vial === card.vial && other.mod === card.mod)) return;
    const laws = lawsOf(content, state, card);
    const poured = [portionOf(content, laws, card), ...laws.lace, ...laws.chaser];
    const touches = poured.some(({ material }) =>
      present.some((other) => partnersOf(content, material, laws).has(other)),
    );
    const angle = Math.max(-laws.tilt, Math.min(laws.tilt, -laws.wind)) || 0;
    // Where nothing can react, one place is as good as another.
    for (const x of touches ? [middle, ...spots.filter((spot) => spot !== middle)] : [middle]) {
      if (tries.length < MOST_TRIES) attempt(vial, { x, angle });
    }
  });
  const promise = ({ vial }: Try): number => kinship(content, hand[vial] as Card, hand);
  const rank = (each: Try): number => each.worth + promise(each) * 1e-9;
  const straight = best(tries, rank) as Try;
  const { tilt } = lawsOf(content, state, hand[straight.vial]);
  for (const side of straight.worth > 0 ? [-1, 1] : []) {
    const x = straight.x - side * tilt * TILTED_REACH;
    if (tries.length < MOST_TRIES && canAim(content, state, x))
      attempt(straight.vial, { x, angle: side * tilt || 0 });
  }
  const { vial, x, angle, worth } = best(tries, rank) as Try;
  const stuck = present.length > 0 && worth * pours * 2 < 1 - ratio(state.table.score, target);
  const weakest =
    best(
      hand.map((_, at) => at),
      (at) => -Math.max(0, ...tries.filter((each) => each.vial === at).map(rank)),
    ) ?? 0;
  if (stuck && !swapRefusal(state, weakest)) return { type: "swap", vial: weakest };
  return { type: "pour", vial, x, angle };
}

function canAim(content: LabContent, state: LabState, x: number): boolean {
  const { min, max } = mouthOf(lawsOf(content, state));
  return x >= min && x <= max;
}
