// Records and souvenirs: what a finished run adds to the trip, and what the trip adds to the profile.
import type { Step } from "../game.js";
import type { TravelContent } from "./content.js";
import { resultOf } from "./result.js";
import type { Attempt, Ending, Run, TravelEvent, TravelProgress, TravelState } from "./state.js";

function beats(attempt: Attempt, other: Attempt | undefined): boolean {
  if (!other || attempt.score !== other.score) return attempt.score > (other?.score ?? -1);
  return attempt.score === 0 ? attempt.metres > other.metres : other.slower && !attempt.slower;
}

export function finishRun(
  content: TravelContent,
  state: TravelState,
  run: Run & { ending: Ending },
): { state: TravelState; events: TravelEvent[] } {
  const { stage, ending, trace } = run;
  const result = resultOf(content, run);
  const { ticks, metres, slower, facts } = result;
  const score = result.score.total;
  const attempt = { seed: state.seed, score, ticks, metres, mileage: facts.mileage, slower, trace };
  const record = ending === "cleared" && score > (state.scores[stage] ?? -1);
  const newSouvenirs = result.souvenirs.filter((id) => !state.souvenirs.includes(id));
  return {
    state: {
      ...state,
      run,
      phase: ending === "cleared" ? "cleared" : "failed",
      result: { ...result, record, newSouvenirs },
      failures: state.failures + (ending === "cleared" ? 0 : 1),
      ghosts: beats(attempt, state.ghosts[stage]) ? { ...state.ghosts, [stage]: attempt } : state.ghosts,
      scores: record ? { ...state.scores, [stage]: score } : state.scores,
      souvenirs: [...state.souvenirs, ...newSouvenirs],
    },
    events: [
      ending === "cleared" ? { type: "cleared", stage, score } : { type: "failed", stage, why: ending },
      ...newSouvenirs.map((souvenir): TravelEvent => ({ type: "souvenir", souvenir })),
    ],
  };
}

export function recordProgress(
  progress: TravelProgress,
  { state, events }: Step<TravelState, TravelEvent>,
): TravelProgress {
  const attempt = state.ghosts[state.stage];
  if (!attempt || !events.some(({ type }) => type === "cleared")) return progress;
  const found = (state.result?.souvenirs ?? []).filter((id) => !progress.souvenirs.includes(id));
  const better = beats(attempt, progress.records[state.stage]);
  if (!better && found.length === 0) return progress;
  return {
    records: better ? { ...progress.records, [state.stage]: attempt } : progress.records,
    souvenirs: [...progress.souvenirs, ...found],
  };
}
