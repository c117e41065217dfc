import { isOneOf } from "../../records.js";
import { RUSH_KINDS } from "../climb/content.js";
import type { Cause, Foe, Hazard } from "./field.js";
import { conductOf, type Fight, inView } from "./fight.js";
import { groundAt } from "./land.js";
import { sweep, touches } from "./space.js";
import { ARRIVAL } from "./spawn.js";

/** One that flies, and so can be parried or stopped by a party member. A wall is too tall for either. */
export function isLoose({ warn, vx, vy, w, h }: Hazard): boolean {
  return warn === 0 && (vx !== 0 || vy !== 0) && h <= 2 * w;
}

function fly({ field, land }: Fight, hazard: Hazard): boolean {
  if (hazard.life <= 0) return false;
  hazard.shown++;
  if (hazard.warn > 0) {
    hazard.warn--;
    return inView(field, hazard);
  }
  hazard.life--;
  const before = groundAt(land, hazard.x);
  hazard.vy -= hazard.fall;
  hazard.x += hazard.vx;
  hazard.y += hazard.vy;
  const ground = groundAt(land, hazard.x);
  if (hazard.cause === "sweep") hazard.y += ground - before;
  else if (hazard.y < ground && (hazard.vx !== 0 || hazard.vy !== 0)) {
    if (hazard.bounces-- <= 0) return false;
    hazard.y = ground;
    hazard.vy = ((Math.abs(hazard.vy) * 3) / 4) | 0;
  }
  // What leaves the screen is gone for good, so nothing comes back unannounced.
  return inView(field, hazard);
}

export function moveHazards(fight: Fight): void {
  sweep(fight.field.hazards, (hazard) => fly(fight, hazard));
}

export function isHarmful(foe: Foe): boolean {
  return foe.hp > 0 && foe.seen >= ARRIVAL && foe.mode !== "roar" && foe.mode !== "dazed";
}

export interface Hit {
  source: number;
  by: string;
  cause: Cause;
  shown: number;
}

/** The danger that is touching the hero, if any. */
export function heroHit({ content, field }: Fight): Hit | undefined {
  const { hero } = field;
  for (const hazard of field.hazards) {
    if (hazard.warn > 0 || hazard.life <= 0 || !touches(hero, hazard)) continue;
    return { source: hazard.id, by: hazard.by, cause: hazard.cause, shown: hazard.shown };
  }
  for (const foe of field.foes) {
    if (!touches(hero, foe) || !isHarmful(foe)) continue;
    if (foe.mode !== "rush") return { source: foe.id, by: foe.kind, cause: "touch", shown: foe.seen };
    const attack = conductOf(content, foe).attacks[foe.attack];
    const cause = attack && isOneOf(RUSH_KINDS, attack.kind) ? attack.kind : "touch";
    return { source: foe.id, by: foe.kind, cause, shown: foe.shown };
  }
  return undefined;
}
