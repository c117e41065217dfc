// The stages as a map that forks.
import { memoBy } from "../../memo.js";
import type { ClimbContent, NightStage } from "./content.js";

/** The steps of a climb, from the foot. Each stage leads to every stage of the next step; the first is the default. */
export const stepsOf = memoBy(({ nightStages }: Pick<ClimbContent, "nightStages">): NightStage[][] =>
  nightStages
    .filter(({ beside }) => beside === undefined)
    .map((main) => [main, ...nightStages.filter(({ beside }) => beside === main.id)]),
);

export function stepOf(content: ClimbContent, stage: string): number {
  return stepsOf(content).findIndex((step) => step.some(({ id }) => id === stage));
}

/** None after the summit. */
export function stagesAfter(content: ClimbContent, stage: string): NightStage[] {
  return stepsOf(content)[stepOf(content, stage) + 1] ?? [];
}

/** A stage opens once either stage of the step below has been cleared. */
export function isOpen(content: ClimbContent, cleared: readonly string[], stage: string): boolean {
  return stepsOf(content)[stepOf(content, stage) - 1]?.some(({ id }) => cleared.includes(id)) ?? true;
}
