// What keeps a boss's fight to its length. Each part is shown to the player as it acts.
import { clamp } from "../../numbers.js";
import type { NightRules } from "../climb/content.js";
import type { Foe } from "./field.js";
import type { Fight } from "./fight.js";
import { percentOf } from "./space.js";

/** Percent of its health that a boss cannot lose before `shortest`. */
const LAST_BREATH = 2;

/**
 * At a change of phase, sets a boss's health so that the fight would last `aim` at the pace of the phase just ended,
 * in which it went from `from` percent to `to`. It never has less than it was written with.
 */
export function rouse({ field, rules, events }: Fight, boss: Foe, from: number, to: number): void {
  const { percent: before, since } = field.roused;
  const expected = (Math.max(1, field.tick - since) * to) / Math.max(1, from - to);
  const wanted = Math.round((before * (rules.boss.aim - field.tick)) / expected / 10) * 10;
  const percent = clamp(wanted, 100, rules.boss.mostRoused);
  field.roused = { percent, since: field.tick };
  boss.fullHp = Math.ceil((boss.fullHp * percent) / before);
  boss.hp = Math.ceil((boss.hp * percent) / before);
  if (percent > before) events.push({ type: "boss-roused", boss: boss.kind, percent });
}

/** The health below which a boss cannot yet be taken. */
export function leastHp({ boss: { shortest } }: NightRules, boss: Foe, tick: number): number {
  return tick < shortest ? Math.max(1, percentOf(boss.fullHp, LAST_BREATH)) : 0;
}

/** Ticks for which a boss at its last breath will still hold on. */
export function bracedFor(rules: NightRules, foe: Foe, tick: number): number {
  return foe.phase >= 0 && foe.hp > 0 && foe.hp <= leastHp(rules, foe, tick) ? rules.boss.shortest - tick : 0;
}

/** Percent by which a boss that has been kept waiting both takes more damage and rests less, in steps of 50. */
export function desperation({ boss: { tires, tiresBy } }: NightRules, tick: number): number {
  return tick <= tires ? 0 : 50 * Math.ceil((2 * (tick - tires)) / Math.max(1, tiresBy));
}
