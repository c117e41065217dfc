// One fixed order of vials and columns, poured on every board. It measures what not looking at the beaker is worth.

import { entry } from "../../engine/entries.js";
import type { LabAction } from "../../engine/lab/actions.js";
import { mouthOf } from "../../engine/lab/aim.js";
import { big, ratio } from "../../engine/lab/big.js";
import { dealBoard } from "../../engine/lab/board/deal.js";
import type { Pour } from "../../engine/lab/board/proof.js";
import { distinct, isSame, sortedCards } from "../../engine/lab/cards.js";
import type { LabContent } from "../../engine/lab/content.js";
import { lawsOf } from "../../engine/lab/laws.js";
import { WIDTH } from "../../engine/lab/physics/grid.js";
import { freshProgress } from "../../engine/lab/progress.js";
import { freshState } from "../../engine/lab/run.js";
import { scratchCopy } from "../../engine/lab/scoring/pour.js";
import { replayRound } from "../../engine/lab/shop/replay.js";
import type { Card, LabState } from "../../engine/lab/state.js";
import { memo } from "../../engine/memo.js";
import { clamp, mean } from "../../engine/numbers.js";
import { highest, kinship, pourOf, swapOf } from "./sight.js";

/** The boards that a recipe is judged on, the times that the search goes over it, and the columns that it tries. */
const SEARCH = { boards: 10, passes: 2, columns: [5, 11, 17, 24, 30, 36, 42] };

function search(content: LabContent, start: LabState): Pour[] {
  const rounds = Array.from({ length: SEARCH.boards }, (_, at) => {
    const state: LabState = { ...start, seed: `recipe/${at}`, round: at % 2, pastBoards: [] };
    return { state, board: dealBoard(content, state) };
  });
  const worthOf = (moves: Pour[]): number =>
    mean(rounds, ({ state, board }) => {
      const copy = scratchCopy(state);
      replayRound(content, copy, { board, moves });
      return Math.log(1 + ratio(copy.table.score, big(1)));
    });
  const deck = sortedCards(start.cards);
  const copies = (cards: readonly Card[], card: Card): number =>
    cards.filter((each) => isSame(each, card)).length;
  const isDealt = (pours: Pour[]): boolean =>
    pours.every(
      ({ card }) =>
        copies(
          pours.map((pour) => pour.card),
          card,
        ) <= copies(deck, card),
    );
  // It starts from a heap in the middle, with the vial that reacts with most of the others last.
  const heap = distinct(deck)
    .sort((a, b) => kinship(content, a, deck) - kinship(content, b, deck))
    .slice(-lawsOf(content, start).pours);
  let recipe: Pour[] = heap.map((card) => ({ card, x: WIDTH / 2, angle: 0 }));
  const improve = (others: Pour[][]): Pour[] => highest([recipe, ...others.filter(isDealt)], worthOf);
  for (let pass = 0; pass < SEARCH.passes; pass++) {
    recipe = improve(SEARCH.columns.map((x) => recipe.map((pour) => ({ ...pour, x }))));
    for (const turn of heap.keys()) {
      const changed = (change: Partial<Pour>): Pour[] =>
        recipe.map((pour, at) => (at === turn ? { ...pour, ...change } : pour));
      recipe = improve(distinct(deck).map((card) => changed({ card })));
      recipe = improve(SEARCH.columns.map((x) => changed({ x })));
      recipe = improve([[...recipe.toSpliced(turn, 1), ...recipe.slice(turn, turn + 1)]]);
    }
  }
  return recipe;
}

const recipes = memo<Pour[]>(16);

/** The recipe of the run's deck, as it is dealt at the start. */
export function recipeFor(content: LabContent, { deck, stake }: LabState): Pour[] {
  return recipes(content, `${deck} ${stake}`, () => {
    const { vials, beaker } = entry(content.decks, deck);
    const cards = vials.map((vial) => ({ vial }));
    return search(content, {
      ...freshState(content, "recipe", freshProgress()),
      phase: "round",
      deck,
      stake,
      shape: beaker,
      cards,
    });
  });
}

/** The next step that the hand allows. It swaps for the vial that is due before it settles for a later one. */
export function followRecipe(content: LabContent, state: LabState): LabAction {
  const { hand, moves } = state.table;
  const left = moves.reduce(
    (steps, move) =>
      steps.toSpliced(steps.findIndex(({ card }) => "card" in move && card.vial === move.card.vial) >>> 0, 1),
    recipeFor(content, state),
  );
  const ready = left.flatMap((step) =>
    hand
      .filter(({ vial }) => vial === step.card.vial)
      .slice(0, 1)
      .map((card) => ({ ...step, card })),
  );
  const swap = ready[0]?.card.vial !== left[0]?.card.vial && swapOf(content, state, ready);
  const { card, x } = ready[0] ?? {
    card: highest(hand, (each) => kinship(content, each, state.cards)),
    x: left[0]?.x ?? WIDTH / 2,
  };
  const { min, max } = mouthOf(lawsOf(content, state, card));
  return swap || pourOf(state, { card, x: clamp(x, min, max), angle: 0 });
}
