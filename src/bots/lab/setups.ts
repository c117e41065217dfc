import { freshProgress } from "../../engine/lab/progress.js";
import type { LabParts } from "../../engine/lab/state.js";
import type { Setups } from "../study.js";

/** The first deck and stake, unless others are asked for. Those are opened as play would have opened them. */
export const setups: Setups<LabParts> = {
  choices: ({ stakes, decks }) => ({ stake: stakes.map(({ id }) => id), deck: decks.map(({ id }) => id) }),
  open({ stakes, decks, labUnlocks }, { chosen, unlocked }) {
    const { stake = stakes[0]?.id ?? "", deck = decks[0]?.id ?? "" } = chosen;
    const ids = stakes.map(({ id }) => id);
    return {
      unlocks: {
        ...freshProgress(),
        everything: unlocked,
        stakes: ids.slice(0, ids.indexOf(stake)),
        points: Math.max(
          0,
          ...labUnlocks.filter((unlock) => unlock.decks.includes(deck)).map(({ points }) => points),
        ),
      },
      actions: [{ type: "begin", deck, stake }],
    };
  },
};
