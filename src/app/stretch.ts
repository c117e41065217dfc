import type { Translator } from "../content/translator.js";
import { sum } from "../engine/numbers.js";
import { Failure } from "../storage/failure.js";
import type { RecordedRun } from "./recorded-runs.js";

/** The state after a run's first `count` actions. */
export function stateAfter(run: RecordedRun, count: number, path: string, t: Translator): unknown {
  let state = run.start;
  for (const { line, action } of run.actions.slice(0, count)) {
    const outcome = run.game.reduce(run.content, state, action);
    if (!outcome.ok) throw new Failure("recording.refused", { path, line, why: t.refusal(outcome) });
    state = outcome.state;
  }
  return state;
}

export interface Stretch {
  from?: number;
  to?: number;
}

/** The part of a recording between two positions, counted as the replay's bottom line counts them. */
export function stretchOf(runs: RecordedRun[], stretch: Stretch, path: string, t: Translator): RecordedRun[] {
  const last = sum(runs, ({ actions }) => actions.length + 1) - 1;
  const { from = 0, to = last } = stretch;
  if (from > to || to > last) throw new Failure("recording.no-such-stretch", { path, from, to, last }, 2);
  let next = 0;
  return runs.flatMap((run) => {
    const first = next;
    next += run.actions.length + 1;
    if (to < first || from >= next) return [];
    const skipped = Math.max(0, from - first);
    return [
      { ...run, start: stateAfter(run, skipped, path, t), actions: run.actions.slice(skipped, to - first) },
    ];
  });
}
