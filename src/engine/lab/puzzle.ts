// Puzzles: one drawing, a fixed hand and no score to beat. The aim is to free every gem.

import { findEntry } from "../entries.js";
import { type Refusal, refuse } from "../game.js";
import { openStream } from "../random.js";
import { stillTrial } from "./aim.js";
import { furnishings } from "./board/deal.js";
import { marksOf, optionsFor, painted, spotsIn } from "./board/drawing.js";
import { isGem } from "./board/finds.js";
import { type Pour, solve } from "./board/proof.js";
import type { LabContent, Puzzle } from "./content.js";
import { lawsOf } from "./laws.js";
import { runTrial } from "./physics/pouring.js";
import { freshProgress } from "./progress.js";
import { layTable, spotsOf } from "./round.js";
import { freshState } from "./run.js";
import type { Draft, LabProgress, LabState } from "./state.js";

/** The state at the first pour of a puzzle. Each letter is the first of its materials. */
export function puzzleState(
  content: LabContent,
  seed: string,
  unlocks: LabProgress,
  puzzle: Puzzle,
): LabState {
  const state: LabState = { ...freshState(content, seed, unlocks), phase: "round", puzzle: puzzle.id };
  const marks = marksOf(puzzle.rows);
  const chosen = new Map(
    marks.map(({ letter = "" }) => [letter, optionsFor(content, puzzle, letter)[0] ?? ""]),
  );
  const { beaker } = runTrial(
    content,
    stillTrial(content, lawsOf(content, state), painted(content, marks, chosen)),
  );
  const furnished = furnishings(content, puzzle, marks, openStream(puzzle.id, "puzzle"));
  state.cards = puzzle.hand.map((vial) => ({ vial }));
  const gems = furnished.finds.filter((find) => isGem(content, find));
  const finds = furnished.finds.map((find) => {
    const family = puzzle.gems[gems.indexOf(find)];
    return family ? { ...find, family } : find;
  });
  const layout = { id: puzzle.id, beaker, ...furnished, finds, spots: spotsIn(marks), keys: [], ways: [] };
  state.table = {
    ...layTable(content, state, layout),
    hand: [...state.cards],
    pours: state.cards.length,
    swaps: 0,
  };
  return state;
}

export function openPuzzle(draft: Draft, id: string): Refusal | undefined {
  const { content, state } = draft;
  const puzzle = findEntry(content.puzzles, id);
  if (state.phase !== "setup" && state.puzzle === null) return refuse("not-now");
  if (!puzzle) return refuse("lab-no-puzzle", { id });
  draft.state = puzzleState(content, state.seed, state.unlocks, puzzle);
  return undefined;
}

export function leavePuzzle(draft: Draft): void {
  draft.state = freshState(draft.content, draft.state.seed, draft.state.unlocks);
}

/** Straight pours at the puzzle's spots that solve it. */
export function solutionOf(content: LabContent, puzzle: Puzzle): Pour[] | undefined {
  const state = puzzleState(content, "", freshProgress(), puzzle);
  const aims = spotsOf(content, state).map((x) => ({ x, angle: 0 }));
  return solve(content, lawsOf(content, state), state.table, state.cards, aims);
}
