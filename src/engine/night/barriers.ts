// Which kindreds break a stage's barriers. They change with the moon, so that no party is right for every climb.
import { findEntry } from "../entries.js";
import { MOONS, type Moon, type Recruit } from "../recruits/index.js";
import { stepOf } from "./climb/map.js";
import type { NightContent } from "./reduce.js";

/** In the order in which each ambush raises them. */
export function barriersOn(content: NightContent, stage: string, moon: Moon): string[] {
  const { kindreds, nightStages, nightRules } = content;
  if (stepOf(content, stage) < nightRules.barriers.fromStep) return [];
  const [place, quarter] = [nightStages.findIndex(({ id }) => id === stage), MOONS.indexOf(moon)];
  const stride = 1 + ((place + 2 * quarter) % Math.max(1, kindreds.length - 1));
  const picked = nightRules.barriers.at.map(
    (_, at) => kindreds[(place + quarter + at * stride) % kindreds.length],
  );
  return picked.flatMap((kindred) => kindred?.id ?? []);
}

/** Whether one of these who can stand is of that kindred. */
export function canBreak(content: NightContent, party: readonly Recruit[], kindred: string): boolean {
  return party.some(({ id, hp }) => hp > 0 && findEntry(content.recruitable, id)?.kindred === kindred);
}
