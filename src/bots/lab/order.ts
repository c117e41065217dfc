// Putting a round's pours in order: gems multiply what follows them, and the last one most.

import { ratio } from "../../engine/lab/big.js";
import { isGem, sweepTimes, timesOf } from "../../engine/lab/board/finds.js";
import type { Pour } from "../../engine/lab/board/proof.js";
import { isSame } from "../../engine/lab/cards.js";
import type { LabContent } from "../../engine/lab/content.js";
import { lawsOf } from "../../engine/lab/laws.js";
import { totalOf } from "../../engine/lab/scoring/pour.js";
import type { Card, LabState, Tally } from "../../engine/lab/state.js";
import { sum } from "../../engine/numbers.js";

/** A pour, and what it is thought to do. */
export interface Prospect extends Pour {
  /** Its score before any gem, as a share of the target. */
  base: number;
  /** Places in `table.finds`, each with the odds that it is freed. */
  finds: Map<number, number>;
  /** The finds that it would bury, or whose setting it would use up. */
  ruins: number[];
}

export interface Plan {
  pours: Prospect[];
  /** The share of the target that they should score. */
  worth: number;
}

/** Columns within which two pours work on the same matter, and the share of its worth that is left for the second. */
const SAME_PLACE = 5;
const LEFT_OVER = 0.35;
/** What is left of the odds of freeing a find that an earlier pour has ruined. */
const RUINED = 0.25;
/** What a lesser find is worth, as a share of the best pour before any gem. */
const TRINKET = 0.5;
const MOST_PROSPECTS = 10;
const MOST_POURS = 4;

/** A tally's score with its gems and its sweep taken out. */
export function baseOf({ table }: LabState, { lines }: Tally): number {
  return ratio(
    totalOf(lines.filter(({ kind, source }) => kind !== "times" || (source !== "find" && source !== "sweep")))
      .score,
    table.target,
  );
}

/** The best plan that starts with each prospect, the best first. It takes pours to be independent unless they share a place. */
export function plansFor(content: LabContent, state: LabState, all: readonly Prospect[]): Plan[] {
  const { finds, hand, pours } = state.table;
  const laws = lawsOf(content, state);
  const factors = finds.map(({ id }) => timesOf(content, laws, id));
  const sweeps = finds.map((find) => (isGem(content, find) ? sweepTimes(content, laws, find) : 1));
  const usual = Math.max(...all.map(({ base }) => base));
  const promise = ({ base, finds: reached }: Prospect): number =>
    base + usual * sum([...reached.values()], (odds) => odds);
  const prospects = all.toSorted((a, b) => promise(b) - promise(a)).slice(0, MOST_PROSPECTS);
  const depth = Math.min(pours, MOST_POURS);
  /** The odds that every gem has been freed. */
  const sweptBy = (odds: readonly number[]): number =>
    odds.reduce((product, each, at) => (factors[at] === 1 ? product : product * each), 1);

  function extend(before: readonly Prospect[], next: Prospect, held: readonly number[]): Plan {
    const share = LEFT_OVER ** before.filter(({ x }) => Math.abs(x - next.x) <= SAME_PLACE).length;
    const after = [...held];
    let [factor, trinkets, figure, surest] = [1, 0, 1, 0];
    for (let at = 0; at < finds.length; at++) {
      const [had = 0, times = 1] = [held[at], factors[at]];
      const odds = before.some(({ ruins }) => ruins.includes(at)) ? RUINED : 1;
      const gained = (1 - had) * (next.finds.get(at) ?? 0) * odds;
      after[at] = had + gained;
      factor *= 1 + (times - 1) * (laws.fleeting ? gained : had + gained);
      if (times === 1) trinkets += gained * TRINKET * usual;
      else if (gained > surest) [figure, surest] = [sweeps[at] ?? 1, gained];
    }
    const sweep = 1 + (figure - 1) * (sweptBy(after) - sweptBy(held));
    const line = [...before, next];
    // A pour that the plan leaves open will be made with some vial that has yet to be drawn.
    let rest: Plan = { pours: [], worth: (depth - line.length) * usual * LEFT_OVER ** 2 * factor };
    for (const other of line.length < depth ? prospects : []) {
      const copies = (cards: readonly Card[]): number =>
        cards.filter((card) => isSame(card, other.card)).length;
      if (copies(line.map(({ card }) => card)) >= copies(hand)) continue;
      const plan = extend(line, other, after);
      if (plan.worth > rest.worth) rest = plan;
    }
    return {
      pours: [next, ...rest.pours],
      worth: next.base * share * factor * sweep + trinkets + rest.worth,
    };
  }
  const held = finds.map(({ freed }) => Number(freed));
  return prospects.map((first) => extend([], first, held)).sort((a, b) => b.worth - a.worth);
}
