// What keeps a boss's fight to its length. Each part is shown to the player as it acts.
import type { NightRules } from "../climb/content.js";

/** A boss keeps its last point of health until `shortest`, and is floored instead: see `rounds.ts`. */
export function leastHp({ boss: { shortest } }: NightRules, tick: number): number {
  return Number(tick < shortest);
}

/** Percent by which a boss that has been kept waiting both takes more damage and rests less, in steps of 50. */
export function desperation({ boss: { tires, tiresBy } }: NightRules, tick: number): number {
  return tick <= tires ? 0 : 50 * Math.ceil((2 * (tick - tires)) / Math.max(1, tiresBy));
}
