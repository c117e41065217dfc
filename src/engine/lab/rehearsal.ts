// Pours that were never made, for the player to watch.

import { best } from "../numbers.js";
import type { LabEvent } from "./actions.js";
import type { Pour } from "./board/proof.js";
import type { LabContent } from "./content.js";
import { scratchCopy } from "./scoring/pour.js";
import { lastRoundFor, replayed, replayMove, replayRound } from "./shop/replay.js";
import type { Goods, LabState, Layout } from "./state.js";

/** The reactions that a freed find counts for, in choosing a pour to show. */
const FIND_WEIGHT = 3;

export interface Rehearsal {
  before: LabState;
  after: LabState;
  event: Extract<LabEvent, { type: "poured" }>;
}

function rehearsed(content: LabContent, real: LabState, before: LabState, pour: Pour): Rehearsal {
  before.table.target = real.table.target;
  const after = scratchCopy(before);
  const { trial, ticks, tally } = replayMove(content, after, pour);
  return { before, after, event: { type: "poured", x: pour.x, angle: pour.angle, trial, ticks, tally } };
}

/** The pour of the last round in which most would have happened with these goods. */
export function rehearsalOf(content: LabContent, state: LabState, goods: Goods): Rehearsal | undefined {
  const round = lastRoundFor(state, goods);
  const rehearsals = round?.moves.flatMap((move, at): Rehearsal[] => {
    if (!("card" in move)) return [];
    const before = replayed(content, state, goods, true, { ...round, moves: round.moves.slice(0, at) });
    return [rehearsed(content, state, before, move)];
  });
  return best(
    rehearsals ?? [],
    ({ event: { tally } }) => tally.made.length + tally.freed.length * FIND_WEIGHT,
  );
}

/** Once a round is over: the way to the first guarded gem that was not freed whole. */
export function missedWay(
  { labRules }: LabContent,
  { phase, table }: LabState,
): Layout["ways"][number] | undefined {
  if (phase !== "cleared" && phase !== "lost") return undefined;
  return table.board?.ways.find(({ gem }) => {
    const find = table.finds[gem];
    return find && (!find.freed || find.id === labRules.crackedGem);
  });
}

/** That way's last pour. A catalyst that was bought after the deal may spoil it, and then it is shown with none. */
export function demonstrationOf(content: LabContent, state: LabState): Rehearsal | undefined {
  const [way, { board }] = [missedWay(content, state), state.table];
  const moves =
    board?.ways.slice(0, way ? board.ways.indexOf(way) + 1 : 0).flatMap(({ pours }) => pours) ?? [];
  const last = moves.pop();
  if (!way || !board || !last) return undefined;
  return [state.catalysts, []]
    .map((catalysts) => {
      const before = scratchCopy({ ...state, catalysts, phase: "round" });
      replayRound(content, before, { board, moves });
      return rehearsed(content, state, before, last);
    })
    .find(({ after }) => after.table.finds[way.gem]?.freed);
}
