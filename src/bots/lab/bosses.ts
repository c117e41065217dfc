// What each boss costs: one build plays a boss round with it and without, as the reader would.

import { big, plus, ratio } from "../../engine/lab/big.js";
import type { LabContent } from "../../engine/lab/content.js";
import { startRound } from "../../engine/lab/round.js";
import { scratchCopy } from "../../engine/lab/scoring/pour.js";
import type { LabParts, LabState } from "../../engine/lab/state.js";
import { openStream, shuffled } from "../../engine/random.js";
import { average } from "../statistics.js";
import type { Study } from "../study.js";
import { geometric } from "./estimates.js";
import { readPour } from "./reader.js";
import { playedOut, startsBoss } from "./targets.js";

/** The bosses that each boss round of a run is replayed under. */
const TRIED = 6;

/** Score ÷ target, on a board dealt for these bosses. */
function marginUnder(content: LabContent, real: LabState, bosses: string[]): number {
  const state: LabState = { ...scratchCopy(real), bosses, next: null };
  startRound({ content, state, events: [] });
  return ratio(plus(playedOut(content, state, readPour).table.score, big(1)), state.table.target);
}

/** A run's notes are boss ids, each with the natural log of what it left of the margin. */
export const bosses: Study<LabParts, [string, number][]> = {
  watch(content) {
    const costs: [string, number][] = [];
    return {
      step(_action, { state, events }) {
        if (!startsBoss(content, events)) return;
        const free = marginUnder(content, state, []);
        const order = shuffled(openStream(state.seed, "bosses"), content.bossRules);
        for (let turn = 0; turn < TRIED; turn++) {
          const boss = order[((state.ante - 1) * TRIED + turn) % order.length];
          if (boss) costs.push([boss.id, Math.log(marginUnder(content, state, [boss.id]) / free)]);
        }
      },
      notes: () => costs,
    };
  },

  findings({ bossRules }, runs, t) {
    const all = runs.flatMap(({ notes }) => notes);
    const measured = bossRules.map(({ id }) => {
      const logs = all.flatMap(([boss, cost]) => (boss === id ? cost : []));
      return { id, rounds: logs.length, figure: logs.length > 1 ? geometric(average(logs)) : null };
    });
    return {
      alarms: measured.flatMap(({ id, figure }) =>
        figure && figure.low > 1
          ? { code: "easy-boss", subject: id, figure, message: t("lab.alarm.easy-boss", { subject: id }) }
          : [],
      ),
      tables: [
        {
          id: "bosses",
          title: t("lab.study.bosses"),
          columns: (["boss", "rounds", "factor"] as const).map((key) => t(`lab.study.${key}`)),
          rows: measured.map(({ id, rounds, figure }) => [id, rounds, figure]),
          note: t("lab.study.bosses.note"),
        },
      ],
    };
  },
};
