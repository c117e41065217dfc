import { entry } from "../entries.js";
import { sum } from "../numbers.js";
import type { RecruitContent, Supply } from "./content.js";
import type { Recruit, Roster } from "./state.js";

export function fullHp(content: RecruitContent, { id, level }: Pick<Recruit, "id" | "level">): number {
  return entry(content.recruitable, id).hp + (level - 1) * content.recruitRules.hpPerLevel;
}

export function expToLevel(content: RecruitContent, level: number): number {
  return content.recruitRules.expStep * level;
}

export function actionsAt(content: RecruitContent, id: string, reached: number): string[] {
  const { actions } = entry(content.recruitable, id);
  return actions.filter(({ level }) => level <= reached).map(({ action }) => action);
}

export function highestLevel({ recruits }: Roster): number {
  return Math.max(1, ...recruits.map(({ level }) => level));
}

/** The meals that these eat in a day. */
export function appetiteOf(content: RecruitContent, recruits: readonly Pick<Recruit, "id">[]): number {
  return sum(recruits, ({ id }) => entry(content.recruitable, id).appetite ?? 1);
}

export function portionOf(content: RecruitContent, recruit: Recruit, { meal }: Supply): number {
  return meal ? appetiteOf(content, [recruit]) : 1;
}
