// A dash, or boiling oil, turns the tables on a swarm: its small fry fall at the hero's touch.
import { OTHER_SOURCES } from "../climb/state.js";
import type { Field } from "./field.js";
import type { Fight } from "./fight.js";
import { middle, PX, touches } from "./space.js";
import { ARRIVAL } from "./spawn.js";
import { wispsFor } from "./spoils.js";

/** Wider than the hero, so that a dash does not end beside one that it just missed. */
const REACH = { w: 11 * PX, h: 11 * PX };

export function isTrampling({ hero, boil }: Field): boolean {
  return hero.dashing > 0 || boil !== null;
}

export function trample(fight: Fight): void {
  const { field, rules, climb, stage, gait, events } = fight;
  const { hero } = field;
  if (hero.dashing === 0) field.trampled = 0;
  if (!isTrampling(field)) return;
  const swath = { x: hero.x, y: hero.y - PX, ...REACH };
  // It reaches those that are still running in, which no weapon does, so wading in pays even with a strong build.
  for (const foe of field.foes) {
    if (!foe.fry || foe.hp <= 0 || foe.seen < ARRIVAL / 2 || !touches(swath, foe)) continue;
    climb.dealt[OTHER_SOURCES.trample] = (climb.dealt[OTHER_SOURCES.trample] ?? 0) + foe.hp;
    foe.hp = 0;
    const wisps = wispsFor(fight, (rules.trample.wisps * stage.tier) / 100);
    climb.purse += wisps;
    const refunded = hero.dashing > 0 && ++field.trampled === rules.trample.refund;
    if (refunded) hero.dashIn = Math.max(0, hero.dashIn - gait.dashEvery);
    events.push({ type: "trampled", x: foe.x, y: middle(foe), wisps, refunded });
  }
}
