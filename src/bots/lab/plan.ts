// A search over the pours of a round. The beaker has no chance in it, so a line that uses only the hand is certain.

import type { LabAction } from "../../engine/lab/actions.js";
import { atLeast, ratio } from "../../engine/lab/big.js";
import { settingOf } from "../../engine/lab/board/finds.js";
import type { Pour } from "../../engine/lab/board/proof.js";
import { isSame } from "../../engine/lab/cards.js";
import type { LabContent } from "../../engine/lab/content.js";
import { makeMove, scratchCopy, tryPour } from "../../engine/lab/scoring/pour.js";
import type { LabState } from "../../engine/lab/state.js";
import { best } from "../../engine/numbers.js";
import { choosePour, MOST_TRIES } from "./aim.js";
import type { Plan, Prospect } from "./order.js";
import { baseOf, plansFor } from "./order.js";
import { NEARBY, pourOf, promisingPours, shifted, swapOf } from "./sight.js";

/** The first pours that are played out to the round's end: at first, when none of those clears it, and as a last hope. */
const WIDTH = { quick: 1, wide: 5, desperate: 8 };

interface Line {
  pours: Pour[];
  /** The round's score at its end, as a share of the target. */
  reached: number;
}

function tried(content: LabContent, state: LabState, pour: Pour): Prospect {
  const { tally, facts } = tryPour(content, state, pour.card, pour);
  const finds = facts.state.table.finds.flatMap(({ freed }, at) =>
    freed && !state.table.finds[at]?.freed ? [[at, 1] as const] : [],
  );
  const { beaker, finds: placed } = state.table;
  const ruins = placed.flatMap((find, at) =>
    settingOf(content, beaker, find) === settingOf(content, facts.state.table.beaker, find) ? [] : at,
  );
  return {
    card: pour.card,
    x: pour.x,
    angle: pour.angle,
    base: baseOf(state, tally),
    finds: new Map(finds),
    ruins,
  };
}

function plansIn(content: LabContent, state: LabState, isThorough = false): Plan[] {
  const prospects = promisingPours(content, state).map((pour) => tried(content, state, pour));
  const plans = plansFor(content, state, prospects);
  if (!isThorough) return plans;
  const near = (plans[0]?.pours ?? []).flatMap((pour) => shifted(content, state, pour, NEARBY.slice(0, 4)));
  return plansFor(content, state, [...prospects, ...near.map((pour) => tried(content, state, pour))]);
}

/** Makes this pour, then plans again after each one, for as long as the hand lasts. */
function playOut(content: LabContent, start: LabState, first: Pour, isThorough: boolean): Line {
  const state = scratchCopy(start);
  const { table } = state;
  const pours: Pour[] = [];
  for (let next: Pour | undefined = first; next; next = plansIn(content, state, isThorough)[0]?.pours[0]) {
    const { card, x, angle } = next;
    table.hand.splice(
      table.hand.findIndex((each) => isSame(each, card)),
      1,
    );
    makeMove(content, state, { card, x, angle });
    pours.push(next);
    if (table.pours < 1 || atLeast(table.score, table.target)) break;
  }
  return { pours, reached: ratio(table.score, table.target) };
}

/** The next action, and the pours that are then certain to clear the round, if there are any. */
export function planPours(content: LabContent, state: LabState): { action: LabAction; rest: Pour[] } {
  const fallback = (): { action: LabAction; rest: Pour[] } => ({
    action: choosePour(content, state, MOST_TRIES * 3),
    rest: [],
  });
  if (state.table.pours === 1) return fallback();
  const lines: Line[] = [];
  function search(plans: readonly Plan[], isThorough = false): void {
    for (const {
      pours: [first],
    } of plans) {
      if (first && !lines.some(({ reached }) => reached >= 1))
        lines.push(playOut(content, state, first, isThorough));
    }
  }
  search(plansIn(content, state).slice(0, WIDTH.quick));
  if (!lines.some(({ reached }) => reached >= 1)) search(plansIn(content, state, true).slice(0, WIDTH.wide));
  if (!lines.some(({ reached }) => reached >= 1))
    search(plansIn(content, state, true).slice(0, WIDTH.desperate), true);
  const line = best(lines, ({ reached }) => reached);
  const [first, ...rest] = line?.pours ?? [];
  if (!line || !first) return fallback();
  if (line.reached >= 1) return { action: pourOf(state, first), rest };
  // A swap costs nothing, so it is spent on a vial that the best line has no use for.
  return { action: swapOf(content, state, line.pours) ?? pourOf(state, first), rest: [] };
}
