// Past runs and puzzles, as lists to choose from.

import type { Named } from "../../engine/entries.js";
import { findEntry } from "../../engine/entries.js";
import type { Puzzle } from "../../engine/lab/content.js";
import { sharedRun } from "../../engine/lab/progress.js";
import type { LabProgress } from "../../engine/lab/state.js";
import { encodeShare } from "../../engine/share-code.js";
import type { MenuItem } from "../menu-item.js";
import { shareLines } from "../seed.js";
import { bad, DOT, dim, flow, good, spread } from "../spans.js";
import type { Choice, RunHandle } from "./choice.js";
import type { Describer } from "./describer.js";

export function historyItems(
  words: Describer,
  { history }: LabProgress,
  again: (seed: string) => void,
): Choice[] {
  const { content, t } = words;
  const named = (list: readonly Named[], id: string): string =>
    t.text(findEntry(list, id)?.name ?? { ko: id, en: id });
  return history.map((run, at) => ({
    id: String(at),
    label: [run.won ? good("✓ ") : dim("· "), named(content.decks, run.deck)],
    right: dim(t("lab.ante", { ante: run.ante })),
    about: (width) => [
      run.won ? good(t("lab.won")) : bad(t(run.cause === "gaveUp" ? "lab.gave-up" : "lab.lost")),
      words.place(run),
      spread(dim(t("lab.stake")), named(content.stakes, run.stake), width),
      spread(dim(t("lab.best-pour")), words.score(run.bestPour), width),
      run.mainReaction &&
        spread(dim(t("lab.main-reaction")), named(content.reactions, run.mainReaction), width),
      ...flow(
        run.build.map((id) => (findEntry(content.catalysts, id) ? words.catalyst(id) : dim(id))),
        DOT,
        width,
      ),
      "",
      ...shareLines(t, encodeShare("lab", sharedRun(run)), width),
    ],
    run: () => again(run.seed),
  }));
}

export function puzzleItems(words: Describer, { puzzles }: LabProgress, send: RunHandle["send"]): Choice[] {
  const { content, t } = words;
  return content.puzzles.map(({ id, name, teaches, hand }) => ({
    id,
    label: [puzzles.includes(id) ? good("✓ ") : "  ", t.text(name)],
    right: dim(t(`lab.topic.${teaches}`)),
    about: (width) => flow(words.cards(hand.map((vial) => ({ vial }))), "  ", width),
    run: () => send({ type: "puzzle", id }),
  }));
}

/** What can be done once a puzzle is solved or has failed. */
export function afterPuzzle({ content, t }: Describer, { state, send }: RunHandle): MenuItem[] {
  const at = content.puzzles.findIndex(({ id }) => id === state.puzzle);
  const open = (id: string, label: string, puzzle: Puzzle | undefined): MenuItem[] =>
    puzzle ? [{ id, label, run: () => send({ type: "puzzle", id: puzzle.id }) }] : [];
  const [again, next] = [
    open("again", t("lab.try-again"), content.puzzles[at]),
    open("next", t("lab.next-puzzle"), content.puzzles[at + 1]),
  ];
  return [
    ...(state.phase === "solved" ? [...next, ...again] : [...again, ...next]),
    { id: "list", label: t("lab.leave-puzzle"), run: () => send({ type: "continue" }) },
  ];
}
