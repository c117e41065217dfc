// What lasts between runs: points, unlocks, the codex and achievements.
import type { SharedRun, Step } from "../game.js";
import { best } from "../numbers.js";
import type { LabEvent } from "./actions.js";
import { atLeast, big } from "./big.js";
import type { Achievement, Catalyst, LabContent, Unlock } from "./content.js";
import { stakeRank } from "./laws.js";
import { type Facts, isMet } from "./scoring/facts.js";
import type { Draft, LabProgress, LabState, PastRun } from "./state.js";

/** Tips are shown in the first ante, until a round of this ante has been cleared. */
export const COACHED_UNTIL = 2;

export function freshProgress(): LabProgress {
  return {
    points: 0,
    runs: 0,
    wins: 0,
    stakes: [],
    reactions: [],
    catalysts: [],
    achievements: [],
    everything: false,
    taught: false,
    bestPour: big(0),
    bestAnte: 0,
    forfeited: false,
    puzzles: [],
    chosen: null,
    history: [],
  };
}

const HISTORY = 30;

/** Turns "unlock all" on or off. Once it has been on, the profile earns no more achievements. */
export function withEverything(progress: LabProgress, everything: boolean): LabProgress {
  return { ...progress, everything, forfeited: progress.forfeited || everything };
}

export const earnsAchievements = ({ everything, forfeited }: LabProgress): boolean =>
  !everything && !forfeited;

/** The reaction that has done most to meet the targets. A run that was settled by dice has only chips to go by. */
export function mainReactionOf({ creditBy, chipsBy }: LabState): string | undefined {
  const [credited, scored] = [creditBy, chipsBy].map(
    (table) => best(Object.entries(table), ([, amount]) => amount)?.[0],
  );
  return credited ?? scored;
}

/** A run that goes on into Endless takes the place of its own win. */
function withRun(
  { history }: LabProgress,
  state: LabState,
  cause: string,
  build: string[],
): LabProgress["history"] {
  const { seed, deck, stake, won, ante, round, bestPour, unlocks } = state;
  const mainReaction = mainReactionOf(state);
  const run: PastRun = {
    seed,
    deck,
    stake,
    points: unlocks.points,
    everything: unlocks.everything,
    won,
    ante,
    round,
    cause,
    bestPour,
    build,
    ...(mainReaction && { mainReaction }),
  };
  const isItsWin = (past: PastRun): boolean =>
    won && cause !== "won" && past.cause === "won" && past.seed === seed;
  return [run, ...history.filter((past) => !isItsWin(past))].slice(0, HISTORY);
}

type Lockable = "archetypes" | "vials" | "decks" | "beakers";

/** The unlock that this is still waiting for. What no unlock names is open from the start. */
export function lockOn(
  content: LabContent,
  progress: LabProgress,
  kind: Lockable,
  id: string,
): Unlock | undefined {
  if (progress.everything) return undefined;
  return content.labUnlocks.find(
    (unlock) => unlock.points > progress.points && unlock[kind].some((each) => each === id),
  );
}

export function isCatalystOpen(
  content: LabContent,
  progress: LabProgress,
  { archetypes, showpiece }: Catalyst,
): boolean {
  return !!showpiece || archetypes.every((archetype) => !lockOn(content, progress, "archetypes", archetype));
}

/** A stake opens when the one before it has been won. */
export function isStakeOpen(content: LabContent, progress: LabProgress, stake: string): boolean {
  const before = content.stakes[stakeRank(content, stake) - 1];
  return !before || progress.everything || progress.stakes.includes(before.id);
}

export function nextUnlock(content: LabContent, progress: LabProgress): Unlock | undefined {
  const locked = progress.everything
    ? []
    : content.labUnlocks.filter(({ points }) => points > progress.points);
  return locked.sort((a, b) => a.points - b.points)[0];
}

export function checkAchievements(
  { content, state, events }: Draft,
  on: Achievement["on"],
  facts: Facts,
): void {
  const { achievements } = state.unlocks;
  for (const { id, on: moment, when } of earnsAchievements(state.unlocks) ? content.labAchievements : []) {
    if (moment !== on || achievements.includes(id) || !isMet(facts, when)) continue;
    achievements.push(id);
    events.push({ type: "achieved", achievement: id });
  }
}

function withEvent(
  { labRules: { points } }: LabContent,
  progress: LabProgress,
  state: LabState,
  event: LabEvent,
): LabProgress {
  const adding = (
    list: "stakes" | "reactions" | "catalysts" | "achievements" | "puzzles",
    id: string,
    earned = 0,
  ): LabProgress =>
    progress[list].includes(id)
      ? progress
      : { ...progress, [list]: [...progress[list], id], points: progress.points + earned };
  switch (event.type) {
    case "runStarted":
      return { ...progress, runs: progress.runs + 1, chosen: { deck: event.deck, stake: event.stake } };
    case "taught":
      return { ...progress, taught: true };
    case "solved":
      return adding("puzzles", event.puzzle, points.puzzle);
    case "poured":
    case "worked":
      return state.puzzle !== null || atLeast(progress.bestPour, event.tally.score)
        ? progress
        : { ...progress, bestPour: event.tally.score };
    case "discovered":
      return adding("reactions", event.reaction, points.discovery);
    case "achieved":
      return earnsAchievements(progress) ? adding("achievements", event.achievement) : progress;
    case "gained":
      return event.goods.kind === "catalyst" ? adding("catalysts", event.goods.id) : progress;
    case "roundCleared":
      return {
        ...progress,
        points: progress.points + points.round,
        bestAnte: Math.max(progress.bestAnte, event.ante),
      };
    case "runWon":
      return {
        ...adding("stakes", event.stake),
        wins: progress.wins + 1,
        points: progress.points + points.win,
      };
    case "runEnded":
      return {
        ...progress,
        points: progress.points + (event.cause === "gaveUp" || event.cause === "won" ? 0 : points.run),
        history: withRun(progress, state, event.cause, event.build),
      };
    default:
      return progress;
  }
}

export function recordProgress(
  content: LabContent,
  progress: LabProgress,
  { state, events }: Step<LabState, LabEvent>,
): LabProgress {
  return events.reduce((sofar, event) => withEvent(content, sofar, state, event), progress);
}

/** What a share code says of a run. Once everything is open, points change nothing. */
export function sharedRun({
  seed,
  deck,
  stake,
  points,
  everything,
}: Pick<PastRun, "seed" | "deck" | "stake" | "points" | "everything">): SharedRun {
  return { seed, options: { deck, stake }, unlocks: { points: everything ? 0 : points, everything } };
}
