// The woodcutter, who leads a hero past the foot of the mountain for a cut of that stage's wisps.
import type { ClimbContent, NightStage } from "./content.js";
import { stepOf } from "./map.js";
import type { Climb } from "./state.js";

/** The level at which he brings the hero to a stage. Undefined if it is not on his way, or the hero is up to its enemies. */
export function guidedLevel(content: ClimbContent, stage: NightStage, heroLevel: number): number | undefined {
  const { gifts, lead } = content.nightRules.guide;
  const [step, first] = [stepOf(content, stage.id), stage.segments[0]?.level ?? 1];
  return step >= 1 && step <= gifts.length && heroLevel < first ? first + lead : undefined;
}

/** The cards that he adds to those of the levels, for the shrines and pacts that the hero has missed. */
export function giftsOn(content: ClimbContent, stage: string): number {
  return content.nightRules.guide.gifts[stepOf(content, stage) - 1] ?? 0;
}

/** The hero has come with him, and the stage has not yet begun. */
export function isArrivingGuided(climb: Climb | null): boolean {
  return climb?.guided === true && climb.ticks === 0;
}
