// Bait that is held out in a fight. Those who love it stop to eat, and are easier to capture if they fall meanwhile.
import { isTarget } from "../damage.js";
import type { Field, Foe } from "../field.js";
import type { Fight } from "../fight.js";
import { daze } from "./signatures.js";

/** Its key among the times at which things are ready again. The colon keeps it apart from weapons. */
const BAIT = ":bait";

/** Ticks until bait can be held out again. */
export function lureIn({ ready, tick }: Field): number {
  return Math.max(0, (ready[BAIT] ?? 0) - tick);
}

export function lurable({ foes }: Field, kinds: readonly string[]): Foe[] {
  return foes.filter((foe) => isTarget(foe) && kinds.includes(foe.kind));
}

/** A boss takes a bite without stopping. */
export function lure(fight: Fight, kinds: readonly string[]): void {
  const { field, rules, events } = fight;
  const { lasts, stops, every } = rules.allies.lure;
  for (const foe of lurable(field, kinds)) {
    foe.lured = lasts;
    if (foe.phase < 0) daze(fight, foe, stops);
  }
  field.ready[BAIT] = field.tick + every;
  events.push({ type: "lured" });
}
