// How much aim matters: a boss round's vials, in one order, poured at the best places and at random ones.

import { type Aim, mouthOf } from "../../engine/lab/aim.js";
import { big, ratio } from "../../engine/lab/big.js";
import type { Pour } from "../../engine/lab/board/proof.js";
import type { LabContent } from "../../engine/lab/content.js";
import { lawsOf } from "../../engine/lab/laws.js";
import { makeMove, scratchCopy } from "../../engine/lab/scoring/pour.js";
import type { Card, LabParts, LabState } from "../../engine/lab/state.js";
import type { Laws } from "../../engine/lab/vocabulary.js";
import { mean } from "../../engine/numbers.js";
import { openStream, randomInt } from "../../engine/random.js";
import { average } from "../statistics.js";
import type { Cell, Study } from "../study.js";
import { geometric } from "./estimates.js";
import { highest } from "./sight.js";
import { playedOut, startsBoss } from "./targets.js";

/** The search for the best places: the columns between its tries, and the times that it goes over the round. */
const SEARCH = { step: 3, passes: 2 };
const RANDOM_ROUNDS = 8;

/** A round's vials, each with its place, and what they score. */
interface Round {
  moves: Pour[];
  score: number;
}

function roundOf(content: LabContent, start: LabState, moves: Pour[]): Round {
  const state = scratchCopy(start);
  for (const move of moves) makeMove(content, state, move);
  return { moves, score: ratio(state.table.score, big(1)) };
}

const top = (rounds: Round[]): Round => highest(rounds, ({ score }) => score);

/** The legal aims within a column and two steps of tilt of this one. */
function beside(laws: Laws, aim: Aim): Aim[] {
  const { min, max } = mouthOf(laws);
  return [-1, 0, 1]
    .flatMap((across) => [-2, -1, 0, 1, 2].map((turn) => ({ x: aim.x + across, angle: aim.angle + turn })))
    .filter(({ x, angle }) => x >= min && x <= max && Math.abs(angle) <= laws.tilt);
}

function everywhere(content: LabContent, start: LabState, card: Card): Aim[] {
  const laws = lawsOf(content, start, card);
  const { min, max } = mouthOf(laws);
  const columns = Array.from(
    { length: Math.floor((max - min) / SEARCH.step) + 1 },
    (_, at) => min + at * SEARCH.step,
  );
  return columns.flatMap((x) => [...new Set([0, -laws.tilt, laws.tilt])].map((angle) => ({ x, angle })));
}

/** Moves one pour at a time, judging it by the whole round: an early pour matters by what it sets up. */
function improved(content: LabContent, start: LabState, from: Round): Round {
  let round = from;
  for (let pass = 0; pass < SEARCH.passes; pass++) {
    for (const [turn, move] of from.moves.entries()) {
      const { card } = move;
      const movedTo = (aim: Aim): Round => roundOf(content, start, round.moves.with(turn, { card, ...aim }));
      round = top([round, ...everywhere(content, start, card).map(movedTo)]);
      round = top(beside(lawsOf(content, start, card), round.moves[turn] ?? move).map(movedTo));
    }
  }
  return round;
}

function randomRounds(content: LabContent, start: LabState, cards: readonly Card[]): Round[] {
  const stream = openStream(start.seed, `positions/${start.ante}`);
  const anywhere = (card: Card): Pour => {
    const laws = lawsOf(content, start, card);
    const { min, max } = mouthOf(laws);
    return { card, x: randomInt(stream, min, max), angle: randomInt(stream, -laws.tilt, laws.tilt) };
  };
  return Array.from({ length: RANDOM_ROUNDS }, () => roundOf(content, start, cards.map(anywhere)));
}

/** Best ÷ random, for these vials in this order. */
function worthOfAim(content: LabContent, start: LabState, cards: readonly Card[]): number {
  const random = randomRounds(content, start, cards);
  const inOnePlace = cards
    .slice(0, 1)
    .flatMap((card) => everywhere(content, start, card))
    .filter(({ angle }) => angle === 0)
    .map((aim) => cards.map((card) => ({ card, ...aim })))
    .map((moves) => roundOf(content, start, moves));
  const found = improved(content, start, top([...random, ...inOnePlace]));
  return (1 + found.score) / (1 + mean(random, ({ score }) => score));
}

/** A run's notes are best ÷ random for each of its boss rounds, from the first ante on. */
export const positions: Study<LabParts, number[]> = {
  watch(content) {
    const factors: number[] = [];
    return {
      step(_action, { state, events }) {
        if (!startsBoss(content, events)) return;
        const cards = playedOut(content, state).table.tallies.flatMap(({ card }) => card ?? []);
        factors.push(worthOfAim(content, state, cards));
      },
      notes: () => factors,
    };
  },
  findings({ labRules }, runs, t) {
    const row = (name: string | number, factors: number[]): Cell[] => {
      const figure = geometric(average(factors.map(Math.log)));
      return [name, factors.length, factors.length > 1 ? figure : null];
    };
    const rows = labRules.targets.map((_, at) =>
      row(
        at + 1,
        runs.flatMap(({ notes }) => notes[at] ?? []),
      ),
    );
    return {
      alarms: [],
      tables: [
        {
          id: "positions",
          title: t("lab.study.positions"),
          columns: (["ante", "rounds", "factor"] as const).map((key) => t(`lab.study.${key}`)),
          rows: [
            ...rows,
            row(
              t("lab.study.all"),
              runs.flatMap(({ notes }) => notes),
            ),
          ],
          note: t("lab.study.positions.note"),
        },
      ],
    };
  },
};
