// What keeps a boss's fight to its length. Each part is shown to the player as it acts.
import { entry } from "../../entries.js";
import type { ClimbContent, NightRules } from "../climb/content.js";
import type { Foe } from "./field.js";

/** Ticks for which a boss that has reached its phase early is still braced, and cannot be wounded. */
export function bracedFor({ bosses, nightRules }: ClimbContent, boss: Foe, tick: number): number {
  if (boss.phase <= 0) return 0;
  const last = entry(bosses, boss.kind).phases.length - 1;
  return Math.max(0, Math.ceil((nightRules.boss.shortest * boss.phase) / last) - tick);
}

/** Percent of each blow that a boss takes by now, in steps of a half. */
export function weariness({ boss: { tires, tiresBy } }: NightRules, tick: number): number {
  return tick <= tires ? 100 : 100 + 50 * Math.ceil((2 * (tick - tires)) / Math.max(1, tiresBy));
}
