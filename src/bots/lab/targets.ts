// A boss's target is the bot's median score in that ante's boss round, times that ante's share.

import type { LabAction, LabEvent } from "../../engine/lab/actions.js";
import { big, ratio, rounded } from "../../engine/lab/big.js";
import { place } from "../../engine/lab/board/scene.js";
import type { LabContent } from "../../engine/lab/content.js";
import { labGame } from "../../engine/lab/game.js";
import { isBossRound } from "../../engine/lab/laws.js";
import { scratchCopy } from "../../engine/lab/scoring/pour.js";
import type { LabParts, LabState } from "../../engine/lab/state.js";
import { quantile } from "../statistics.js";
import type { Study } from "../study.js";
import { choosePour } from "./aim.js";
import { placings } from "./gear.js";

const OUT_OF_REACH = big(1, 14);

export function startsBoss(content: LabContent, events: readonly LabEvent[]): boolean {
  return events.some((event) => event.type === "roundStarted" && isBossRound(content, event.round));
}

/** The round played to its last pour, as if no target could end it early. */
export function playedOut(
  content: LabContent,
  start: LabState,
  choose: (content: LabContent, state: LabState) => LabAction = choosePour,
): LabState {
  let state = scratchCopy(start);
  state.table.target = OUT_OF_REACH;
  for (const action of placings(content, state))
    if (action.type === "place") place({ content, state, events: [] }, action.device, action.x, undefined);
  while (state.phase === "round") {
    const outcome = labGame.reduce(content, state, choose(content, state));
    if (!outcome.ok) throw new Error(`A bot's pour was refused (${outcome.code})`);
    state = outcome.state;
  }
  return state;
}

/** A run's notes are its boss rounds' scores, from the first ante on. */
export const targets: Study<LabParts, number[]> = {
  watch(content) {
    const scores: number[] = [];
    return {
      step(_action, { state, events }) {
        if (startsBoss(content, events)) scores.push(ratio(playedOut(content, state).table.score, big(1)));
      },
      notes: () => scores,
    };
  },
  findings({ labRules }, runs, t) {
    const antes = labRules.targets.map((now, at) => {
      const scores = runs.flatMap(({ notes }) => notes[at] ?? []);
      const k = (labRules.targetShares[at] ?? labRules.targetShares.at(-1) ?? 0) / 100;
      const median = scores.length > 0 ? Math.round(quantile(scores, 0.5)) : null;
      const derived = median === null ? null : Math.max(1, ratio(rounded(big(median * k)), big(1)));
      return { row: [at + 1, scores.length, median, k, derived, now], target: derived ?? now };
    });
    const derived = antes.map(({ target }) => target);
    return {
      alarms: [],
      tables: [
        {
          id: "targets",
          title: t("lab.study.targets"),
          columns: (["ante", "rounds", "median", "k", "derived", "now"] as const).map((key) =>
            t(`lab.study.${key}`),
          ),
          rows: antes.map(({ row }) => row),
          note: t("lab.study.targets.note", { line: `targets: [${derived.join(", ")}]` }),
        },
      ],
      data: { targets: derived },
    };
  },
};
