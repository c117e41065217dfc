// Records, medals and souvenirs: what a finished run adds to the trip, and what the trip adds to the profile.
import { findEntry } from "../entries.js";
import type { Step } from "../game.js";
import { SECOND } from "../time.js";
import { MEDALS, type Medal, type TravelContent } from "./content.js";
import { splitsOf, tickAt } from "./ghost.js";
import { goalOf, stageOf } from "./itinerary.js";
import { resultOf } from "./result.js";
import type {
  AfterRun,
  Attempt,
  Ending,
  Run,
  TravelEvent,
  TravelProgress,
  TravelState,
  WorldRecord,
} from "./state.js";
import { metresToured } from "./world.js";

export function freshProgress(): TravelProgress {
  return { records: {}, souvenirs: [], trials: {}, worldTours: [] };
}

function beats(attempt: Attempt, other: Attempt | undefined): boolean {
  if (!other || attempt.score !== other.score) return attempt.score > (other?.score ?? -1);
  return attempt.score === 0 ? attempt.metres > other.metres : other.slower && !attempt.slower;
}

/** A time at full speed outranks any with the slower setting, so that it is never shut out by one. */
function isQuicker(attempt: Attempt, other: Attempt | undefined): boolean {
  return !other || (attempt.slower === other.slower ? attempt.ticks < other.ticks : other.slower);
}

/** The ticks within which each medal is won. Undefined if the city has no time trial. */
export function medalTicks(content: TravelContent, stage: string, medal: Medal): number | undefined {
  const seconds = findEntry(content.travelTrials, stage)?.medals[medal];
  return seconds === undefined ? undefined : Math.round(seconds * SECOND);
}

export function medalFor(
  content: TravelContent,
  stage: string,
  ticks: number | undefined,
): Medal | undefined {
  return MEDALS.find((medal) => ticks !== undefined && ticks <= (medalTicks(content, stage, medal) ?? -1));
}

/** The run that the runner is racing. */
export function ghostOf({ road, stage, ghosts, trials }: TravelState): Attempt | undefined {
  return road === "world" ? undefined : (road === "trial" ? trials : ghosts)[stage];
}

/** The furthest world tour of all, then the furthest on the latest seed if that is another. */
function withWorldTour(known: readonly WorldRecord[], tour: WorldRecord): readonly WorldRecord[] {
  if (known.some(({ seed, metres }) => seed === tour.seed && metres >= tour.metres)) return known;
  const [furthest] = known;
  return furthest && furthest.metres >= tour.metres ? [furthest, tour] : [tour];
}

function worldRecordOf(content: TravelContent, { world, run }: AfterRun): WorldRecord | undefined {
  return world
    ? { seed: world.seed, metres: metresToured(content, world, run), slower: run.slower }
    : undefined;
}

export function finishRun(
  content: TravelContent,
  before: TravelState,
  run: Run & { ending: Ending },
): { state: AfterRun; events: TravelEvent[] } {
  const { stage, road, ending, trace } = run;
  const result = resultOf(content, run);
  const { ticks, metres, slower, facts } = result;
  const score = result.score.total;
  const cleared = ending === "cleared";
  const attempt = { seed: before.seed, score, ticks, metres, mileage: facts.mileage, slower, trace };
  const ghost = ghostOf(before);
  const splits = splitsOf(goalOf(stageOf(content, run))).flatMap((place) => {
    const tick = tickAt(attempt, place);
    return tick === undefined ? [] : [{ tick, ghost: (ghost && tickAt(ghost, place)) ?? null }];
  });
  const newSouvenirs = result.souvenirs.filter((id) => !before.souvenirs.includes(id));
  const state: AfterRun = {
    ...before,
    run,
    phase: cleared ? "cleared" : "failed",
    result: { ...result, record: false, newSouvenirs, splits },
    failures: before.failures + (cleared ? 0 : 1),
    souvenirs: [...before.souvenirs, ...newSouvenirs],
  };
  const events: TravelEvent[] = [
    cleared ? { type: "cleared", stage, score } : { type: "failed", stage, why: ending },
    ...newSouvenirs.map((souvenir): TravelEvent => ({ type: "souvenir", souvenir })),
  ];
  const tour = worldRecordOf(content, state);
  if (tour) {
    state.worldTours = withWorldTour(before.worldTours, tour);
    state.result.record = state.worldTours[0] === tour;
  } else if (road === "trial") {
    state.result.record = cleared && isQuicker(attempt, ghost);
    if (state.result.record) state.trials = { ...before.trials, [stage]: attempt };
    const medal = medalFor(content, stage, state.trials[stage]?.ticks);
    if (medal && medal !== medalFor(content, stage, ghost?.ticks))
      events.push({ type: "medal", stage, medal });
  } else {
    state.result.record = cleared && score > (before.scores[stage] ?? -1);
    if (state.result.record) state.scores = { ...before.scores, [stage]: score };
    if (beats(attempt, ghost)) state.ghosts = { ...before.ghosts, [stage]: attempt };
  }
  return { state, events };
}

export function recordProgress(
  content: TravelContent,
  progress: TravelProgress,
  { state, events }: Step<TravelState, TravelEvent>,
): TravelProgress {
  if (!state.result || !events.some(({ type }) => type === "cleared" || type === "failed")) return progress;
  const { stage, road, result } = state;
  const tour = worldRecordOf(content, state);
  const attempt = state.phase === "cleared" && ghostOf(state);
  const found = result.souvenirs.filter((id) => !progress.souvenirs.includes(id));
  const worldTours = tour && withWorldTour(progress.worldTours, tour);
  const changes: Partial<TravelProgress> = {
    ...(found.length > 0 && { souvenirs: [...progress.souvenirs, ...found] }),
    ...(worldTours && worldTours !== progress.worldTours && { worldTours }),
  };
  if (attempt && road === "trial" && isQuicker(attempt, progress.trials[stage]))
    changes.trials = { ...progress.trials, [stage]: attempt };
  if (attempt && road === "trip" && beats(attempt, progress.records[stage]))
    changes.records = { ...progress.records, [stage]: attempt };
  return Object.keys(changes).length === 0 ? progress : { ...progress, ...changes };
}
