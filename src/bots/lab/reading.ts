// What looking at the beaker is worth: the reader and the fixed recipe on the same boards, with no catalysts.

import { big, ratio } from "../../engine/lab/big.js";
import { isGem } from "../../engine/lab/board/finds.js";
import type { LabContent } from "../../engine/lab/content.js";
import { startRound } from "../../engine/lab/round.js";
import { scratchCopy } from "../../engine/lab/scoring/pour.js";
import type { LabParts, LabState } from "../../engine/lab/state.js";
import { mean } from "../../engine/numbers.js";
import { keysOf, tableOf } from "../../engine/records.js";
import { quantile } from "../statistics.js";
import type { Study } from "../study.js";
import { readPour } from "./reader.js";
import { followRecipe } from "./recipe.js";
import { playedOut } from "./targets.js";

/** How many times the recipe's median round the reader's must be. */
const LEAST_LEAD = 2;

const POURERS = { reader: readPour, recipe: followRecipe };
type Round = Record<keyof typeof POURERS, { score: number; gems: number }>;

/** One round of each ante, every third in the run's own beaker, played with the deck that the run began with. */
function bareRounds(content: LabContent, start: LabState): Round[] {
  return content.labRules.targets.map((_, at) => {
    const state: LabState = { ...scratchCopy(start), ante: at + 1, round: Number(at % 3 === 2) };
    startRound({ content, state, events: [] });
    return tableOf(keysOf(POURERS), (name) => {
      const { score, finds } = playedOut(content, state, POURERS[name]).table;
      return {
        score: ratio(score, big(1)),
        gems: finds.filter((find) => find.freed && isGem(content, find)).length,
      };
    });
  });
}

export const reading: Study<LabParts, Round[]> = {
  watch(content) {
    const rounds: Round[] = [];
    return {
      step(_action, { state, events }) {
        if (events.some(({ type }) => type === "runStarted")) rounds.push(...bareRounds(content, state));
      },
      notes: () => rounds,
    };
  },

  findings(_content, runs, t) {
    const rounds = runs.flatMap(({ notes }) => notes);
    const median = (name: keyof Round): number =>
      quantile(
        rounds.map((round) => round[name].score),
        0.5,
      );
    const lead = median("reader") / Math.max(1, median("recipe"));
    const alarm = { code: "blind", figure: { value: lead }, message: t("lab.alarm.blind") };
    return {
      alarms: rounds.length > 0 && lead < LEAST_LEAD ? [alarm] : [],
      tables: [
        {
          id: "reading",
          title: t("lab.study.reading"),
          columns: (["bot", "rounds", "median", "gems"] as const).map((key) => t(`lab.study.${key}`)),
          rows: keysOf(POURERS).map((name) => [
            name,
            rounds.length,
            median(name),
            { value: mean(rounds, (round) => round[name].gems) },
          ]),
        },
      ],
      data: { lead },
    };
  },
};
