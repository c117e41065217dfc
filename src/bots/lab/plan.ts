// A beam search over the pours of a round. The beaker has no chance in it, so a line that uses only the
// hand is certain. A vial still in the pile counts by its odds of being drawn in time.
import { atLeast, ratio } from "../../engine/lab/big.js";
import { distinct, isSame } from "../../engine/lab/cards.js";
import type { LabContent } from "../../engine/lab/content.js";
import { lawsOf } from "../../engine/lab/laws.js";
import type { Census } from "../../engine/lab/physics/grid.js";
import { swapRefusal } from "../../engine/lab/round.js";
import { censusIn } from "../../engine/lab/scoring/facts.js";
import { type Aim, pourCard, scratchCopy } from "../../engine/lab/scoring/pour.js";
import type { Card, LabAction, LabState } from "../../engine/lab/state.js";
import { best } from "../../engine/numbers.js";
import { choosePour, highest, MOST_TRIES, paysForTilt, pourOf } from "./aim.js";
import { distinctAims, guessScore, straightAims, tiltedAims } from "./sight.js";

export type Move = Aim & { card: Card };

interface Effort {
  /** Lines kept after each pour. */
  width: number;
  /** Every spot and a tilt from each side, not just the places that look different. */
  thorough: boolean;
}

const QUICK: Effort = { width: 2, thorough: false };
/** Each is tried only while the best line so far has less than its `odds` of clearing the round. */
const EFFORTS: (Effort & { odds: number })[] = [
  { width: 4, thorough: false, odds: 0.7 },
  { width: 6, thorough: true, odds: 0.5 },
];
/** Lines are cut at this many pours, however many a round has. */
const DEPTH = 5;
/** The share of a guessed score that a real pour tends to reach. */
const GUESS = 0.6;
/** Of a draw. Only a line that needs none counts as certain. */
const MOST_ODDS = 0.95;
const LEAST_ODDS = 0.25;

interface Line {
  moves: Move[];
  state: LabState;
  census: Census;
  hand: Card[];
  pile: Card[];
  /** Vials drawn on the way, or by a swap, that the line has not yet counted on. */
  draws: number;
  /** That every vial of the line is in the hand in time. */
  odds: number;
  /** The round's score, each pour counted by its odds, as a share of the target. */
  expected: number;
}

interface Option {
  card: Card;
  drawn: boolean;
  odds: number;
  /** The guessed share of the target, by those odds. */
  promise: number;
}

const clears = ({ state: { table } }: Line): boolean => atLeast(table.score, table.target);
const without = (cards: Card[], card: Card): Card[] =>
  cards.toSpliced(
    cards.findIndex((each) => isSame(each, card)),
    1,
  );

/** Each vial in the hand, and the most promising of those that may have been drawn by now. */
function optionsOf(content: LabContent, { state, census, hand, pile, draws, odds: sofar }: Line): Option[] {
  const option = (card: Card, drawn: boolean, odds: number): Option => ({
    card,
    drawn,
    odds,
    promise: odds * ratio(guessScore(content, state, census, card), state.table.target),
  });
  const hoped = distinct(pile).flatMap((card) => {
    const others = pile.filter((each) => !isSame(each, card)).length;
    let missed = 1;
    for (let draw = 0; draw < draws && missed > 0; draw++) missed *= (others - draw) / (pile.length - draw);
    const odds = sofar * Math.min(MOST_ODDS, 1 - missed);
    return odds < LEAST_ODDS || hand.some((each) => isSame(each, card)) ? [] : [option(card, true, odds)];
  });
  const hope = best(hoped, ({ promise }) => promise);
  return [...distinct(hand).map((card) => option(card, false, sofar)), ...(hope ? [hope] : [])];
}

function extend(content: LabContent, line: Line, { card, drawn, odds }: Option, { x, angle }: Aim): Line {
  const state = scratchCopy(line.state);
  const { tally, facts } = pourCard(content, state, card, { x, angle });
  state.table.tallies.push(tally);
  return {
    moves: [...line.moves, { card, x, angle }],
    state,
    census: facts.census,
    hand: drawn ? line.hand : without(line.hand, card),
    pile: drawn ? without(line.pile, card) : line.pile,
    draws: line.draws + (drawn ? 0 : 1),
    odds,
    expected: line.expected + odds * ratio(tally.score, state.table.target),
  };
}

/** Where it reacts; and while there is a later pour to prepare for, also where it lies unspent. */
function aimsOf(content: LabContent, { state }: Line, card: Card, thorough: boolean): Aim[] {
  const aims = distinctAims(content, state, card);
  const touching = aims.filter(({ touches }) => touches);
  const quiet = aims.find(({ touches }) => !touches);
  const steps = paysForTilt(content, state) ? Number.POSITIVE_INFINITY : Number(thorough) * 2;
  const tilted = touching[0] ? tiltedAims(content, state, card, touching[0], steps) : [];
  if (thorough && touching.length > 0) return [...straightAims(content, state, card), ...tilted];
  return [
    ...touching,
    ...tilted,
    ...(quiet && (state.table.pours > 1 || touching.length === 0) ? [quiet] : []),
  ];
}

const worthOf = (line: Line): number =>
  (clears(line) ? 1 + line.odds : 0) + line.expected / (1 + line.expected);

/** The shortest line found that is certain to clear the round, or else the likeliest. */
function search(content: LabContent, state: LabState, { width, thorough }: Effort): Line {
  const { hand, pile, used, swaps, beaker, score, target } = state.table;
  const root: Line = {
    moves: [],
    state,
    census: censusIn(content, beaker),
    hand,
    pile: pile.length > 0 ? pile : used,
    draws: Math.min(swaps, 1),
    odds: 1,
    expected: ratio(score, target),
  };
  let beam = [{ line: root, options: optionsOf(content, root).filter(({ drawn }) => !drawn) }];
  let top = root;
  for (let depth = 1; depth <= DEPTH && beam.length > 0; depth++) {
    const steps = beam
      .flatMap(({ line, options }) => options.map((option) => ({ line, option })))
      .sort((a, b) => b.line.expected + b.option.promise - a.line.expected - a.option.promise);
    const next: { line: Line; options: Option[]; rank: number }[] = [];
    for (const [place, { line: parent, option }] of steps.entries()) {
      // A last pour matters only by its own score, which the guess seldom falls far short of.
      if (parent.state.table.pours === 1 && place > width) continue;
      for (const aim of aimsOf(content, parent, option.card, thorough)) {
        const line = extend(content, parent, option, aim);
        if (clears(line) && line.odds === 1) return line;
        if (top === root || worthOf(line) > worthOf(top)) top = line;
        if (clears(line) || line.state.table.pours < 1) continue;
        const options = optionsOf(content, line);
        next.push({
          line,
          options,
          rank: line.expected + GUESS * Math.max(0, ...options.map(({ promise }) => promise)),
        });
      }
    }
    beam = next.sort((a, b) => b.rank - a.rank).slice(0, width);
  }
  return top;
}

/** The next action, and the pours that are then certain to clear the round, if there are any. */
export function planPours(content: LabContent, state: LabState): { action: LabAction; rest: Move[] } {
  const { hand, pours, pile } = state.table;
  if (pours === 1) return { action: choosePour(content, state, MOST_TRIES * 3), rest: [] };
  let line = search(content, state, QUICK);
  for (const effort of EFFORTS) {
    if (clears(line) && line.odds >= effort.odds) break;
    // A thorough search is wasted on a hand that a swap is about to change.
    if (effort.thorough && line.hand.length > 0 && !swapRefusal(state, 0)) break;
    line = highest([line, search(content, state, effort)], worthOf);
  }
  const [first, ...rest] = line.moves;
  if (!first) return { action: choosePour(content, state), rest };
  if (clears(line) && line.odds === 1) return { action: pourOf(state, first), rest };
  // A swap costs nothing, so it is spent on a vial that the best line has no use for.
  const next = lawsOf(content, state).peek ? pile[0] : undefined;
  const spare = hand.findIndex((card) => line.hand.includes(card) && card.vial !== next?.vial);
  return {
    action: swapRefusal(state, spare) ? pourOf(state, first) : { type: "swap", vial: spare },
    rest: [],
  };
}
