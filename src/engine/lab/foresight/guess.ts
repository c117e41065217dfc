// The tally that a likely chain would make, if it all came true.

import type { Pour } from "../board/proof.js";
import type { LabContent } from "../content.js";
import { lawsOf } from "../laws.js";
import { censusIn } from "../scoring/facts.js";
import { scoreMove, scratchCopy } from "../scoring/pour.js";
import type { LabState, PlacedFind, Tally } from "../state.js";
import type { Link } from "./chain.js";

/** The pixels that are supposed for each reaction, and the ticks for the pour. */
const USUAL = { cells: 20, ticks: 150 };

/** No physics is run: the beaker is taken to stay as it is. */
export function guessedTally(
  content: LabContent,
  state: LabState,
  pour: Pour,
  chain: readonly Pick<Link, "id" | "depth">[],
  freed: readonly PlacedFind[],
): Tally {
  const { beaker } = state.table;
  return scoreMove(content, scratchCopy(state), lawsOf(content, state, pour.card), pour, {
    beaker,
    made: chain.map(({ id, depth }) => ({ id, depth, cells: USUAL.cells, tick: 0, x: 0, y: 0 })),
    freed: freed.map(({ x, y }) => ({ x, y, tick: 0 })),
    thrown: 0,
    ticks: USUAL.ticks,
    census: censusIn(content, beaker),
  }).tally;
}
