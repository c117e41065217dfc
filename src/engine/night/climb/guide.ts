// The woodcutter, who leads a hero past the foot of the mountain for a cut of that stage's wisps.
import type { ClimbContent, NightStage } from "./content.js";
import { stepOf } from "./map.js";

/** The level at which he brings the hero to a stage. Undefined if it is not on his way, or the hero is up to its enemies. */
export function guidedLevel(content: ClimbContent, stage: NightStage, heroLevel: number): number | undefined {
  const { steps, lead } = content.nightRules.guide;
  const [step, first] = [stepOf(content, stage.id), stage.segments[0]?.level ?? 1];
  return step >= 1 && step <= steps && heroLevel < first ? first + lead : undefined;
}
