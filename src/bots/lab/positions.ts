// How much aim matters: a boss round's vials, in one order, poured at the best places and at random ones.
import { big, ratio } from "../../engine/lab/big.js";
import type { LabContent } from "../../engine/lab/content.js";
import { lawsOf } from "../../engine/lab/laws.js";
import { type Aim, mouthOf, pourCard, scratchCopy } from "../../engine/lab/pour.js";
import type { Card, LabParts, LabState } from "../../engine/lab/state.js";
import type { Laws } from "../../engine/lab/vocabulary.js";
import { mean } from "../../engine/numbers.js";
import { openStream, randomInt } from "../../engine/random.js";
import { average } from "../statistics.js";
import type { Cell, Study } from "../study.js";
import { nearbyAims, straightAims } from "./sight.js";
import { playedOut, startsBoss } from "./targets.js";

/** The search for the best places: the columns between its tries, and the lines that it keeps. */
const SEARCH = { step: 3, width: 3 };
const RANDOM_ROUNDS = 8;

const scoreOf = ({ table }: LabState): number => ratio(table.score, big(1));

function after(content: LabContent, from: LabState, card: Card, aim: Aim): LabState {
  const state = scratchCopy(from);
  state.table.tallies.push(pourCard(content, state, card, aim).tally);
  return state;
}

interface Tried {
  from: LabState;
  aim: Aim;
  state: LabState;
}

const leaders = (tries: Tried[]): Tried[] =>
  tries.sort((a, b) => scoreOf(b.state) - scoreOf(a.state)).slice(0, SEARCH.width);

/** The legal aims within a column and two steps of tilt of this one. */
function beside(laws: Laws, aim: Aim): Aim[] {
  const { min, max } = mouthOf(laws);
  return [-1, 0, 1]
    .flatMap((across) => [-2, -1, 0, 1, 2].map((turn) => ({ x: aim.x + across, angle: aim.angle + turn })))
    .filter(({ x, angle }) => x >= min && x <= max && Math.abs(angle) <= laws.tilt)
    .filter(({ x, angle }) => x !== aim.x || angle !== aim.angle);
}

function bestScore(content: LabContent, start: LabState, cards: readonly Card[]): number {
  let beam = [start];
  for (const card of cards) {
    const laws = lawsOf(content, start, card);
    const { tilt } = laws;
    const middle = straightAims(content, start, card)[0] as Aim;
    const aims = [middle, ...nearbyAims(content, start, middle, SEARCH.step)].flatMap(({ x }) =>
      [...new Set([0, -tilt, tilt])].map((angle) => ({ x, angle })),
    );
    const tried = (from: LabState, aim: Aim): Tried => ({
      from,
      aim,
      state: after(content, from, card, aim),
    });
    const coarse = leaders(beam.flatMap((from) => aims.map((aim) => tried(from, aim))));
    const fine = coarse.flatMap(({ from, aim }) => beside(laws, aim).map((near) => tried(from, near)));
    beam = leaders([...coarse, ...fine]).map(({ state }) => state);
  }
  return scoreOf(beam[0] as LabState);
}

function randomScore(content: LabContent, start: LabState, cards: readonly Card[]): number {
  const stream = openStream(start.seed, `positions/${start.ante}`);
  const anywhere = (state: LabState, card: Card): LabState => {
    const laws = lawsOf(content, state, card);
    const { min, max } = mouthOf(laws);
    return after(content, state, card, {
      x: randomInt(stream, min, max),
      angle: randomInt(stream, -laws.tilt, laws.tilt),
    });
  };
  return mean(Array.from({ length: RANDOM_ROUNDS }), () => scoreOf(cards.reduce(anywhere, start)));
}

/** A run's notes are best ÷ random for each of its boss rounds, from the first ante on. */
export const positions: Study<LabParts, number[]> = {
  watch(content) {
    const factors: number[] = [];
    return {
      step(_action, { state, events }) {
        if (!startsBoss(content, events)) return;
        const cards = playedOut(content, state).table.tallies.map(({ card }) => card);
        factors.push((1 + bestScore(content, state, cards)) / (1 + randomScore(content, state, cards)));
      },
      notes: () => factors,
    };
  },
  findings({ labRules }, runs, t) {
    const row = (name: string | number, factors: number[]): Cell[] => {
      const { value, low, high } = average(factors.map(Math.log));
      const figure = { value: Math.exp(value), low: Math.exp(low), high: Math.exp(high) };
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
          columns: ["ante", "rounds", "factor"].map((key) => t(`lab.study.${key}`)),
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
