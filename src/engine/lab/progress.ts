// What lasts between runs: points, unlocks, the codex and achievements.
import type { Step } from "../game.js";
import { atLeast, big } from "./big.js";
import type { Achievement, Catalyst, LabContent, Unlock } from "./content.js";
import { stakeRank } from "./laws.js";
import { type Facts, isMet } from "./scoring/facts.js";
import type { Draft, LabEvent, LabProgress, LabState } from "./state.js";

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
  };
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
  { archetypes }: Catalyst,
): boolean {
  return archetypes.every((archetype) => !lockOn(content, progress, "archetypes", archetype));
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
  const { everything, achievements } = state.unlocks;
  for (const { id, on: moment, when } of everything ? [] : content.labAchievements) {
    if (moment !== on || achievements.includes(id) || !isMet(facts, when)) continue;
    achievements.push(id);
    events.push({ type: "achieved", achievement: id });
  }
}

function withEvent(
  { labRules: { points } }: LabContent,
  progress: LabProgress,
  event: LabEvent,
): LabProgress {
  const adding = (
    list: "stakes" | "reactions" | "catalysts" | "achievements",
    id: string,
    earned = 0,
  ): LabProgress =>
    progress[list].includes(id)
      ? progress
      : { ...progress, [list]: [...progress[list], id], points: progress.points + earned };
  switch (event.type) {
    case "runStarted":
      return { ...progress, runs: progress.runs + 1 };
    case "taught":
      return { ...progress, taught: true };
    case "poured":
      return atLeast(progress.bestPour, event.tally.score)
        ? progress
        : { ...progress, bestPour: event.tally.score };
    case "discovered":
      return adding("reactions", event.reaction, points.discovery);
    case "achieved":
      return progress.everything ? progress : adding("achievements", event.achievement);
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
      return event.cause === "gaveUp" || event.cause === "won"
        ? progress
        : { ...progress, points: progress.points + points.run };
    default:
      return progress;
  }
}

export function recordProgress(
  content: LabContent,
  progress: LabProgress,
  { events }: Step<LabState, LabEvent>,
): LabProgress {
  return events.reduce((sofar, event) => withEvent(content, sofar, event), progress);
}
