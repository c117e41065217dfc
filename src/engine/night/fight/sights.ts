// What a player can read off the screen. Bots and `headless` get this, and never the field itself.

import type { Field, Foe, Hazard } from "./field.js";
import { inView } from "./fight.js";
import type { Body } from "./space.js";
import { ARRIVAL } from "./spawn.js";

/** Something that kills, or is about to. */
export interface Sight extends Body {
  id: number;
  is: "foe" | "hazard";
  /** An enemy's or a boss's id, or a hazard's cause. */
  kind: string;
  /** An attack is being shown. Its velocity is the one announced. */
  warning: boolean;
  /** Ticks until it can hit, until it moves, and for which it then moves or lasts. */
  armsIn: number;
  movesIn: number;
  lasts: number;
  /** Its pull downwards. */
  fall: number;
}

const UNKNOWN = 600;

function sightOfFoe(foe: Foe): Sight {
  const { id, kind, x, y, w, h, mode } = foe;
  const warning = mode === "warn";
  const rushes = warning && foe.rushFor > 0;
  return {
    id,
    is: "foe",
    kind,
    x,
    y,
    w,
    h,
    vx: rushes ? foe.rushX : foe.vx,
    vy: rushes ? foe.rushY : foe.vy,
    warning,
    armsIn: mode === "roar" || mode === "dazed" ? foe.timer : Math.max(0, ARRIVAL - foe.seen),
    movesIn: warning ? foe.timer : 0,
    lasts: rushes ? foe.rushFor : mode === "rush" ? foe.timer : UNKNOWN,
    fall: foe.rushFall,
  };
}

function sightOfHazard({ id, cause, x, y, w, h, vx, vy, warn, life, fall }: Hazard): Sight {
  const lasts = Math.min(UNKNOWN, life);
  return {
    id,
    is: "hazard",
    kind: cause,
    x,
    y,
    w,
    h,
    vx,
    vy,
    warning: warn > 0,
    armsIn: warn,
    movesIn: warn,
    lasts,
    fall,
  };
}

export function sightsOf(field: Field): Sight[] {
  const sights: Sight[] = [];
  for (const foe of field.foes) if (inView(field, foe)) sights.push(sightOfFoe(foe));
  for (const hazard of field.hazards)
    if (hazard.life > 0 && inView(field, hazard)) sights.push(sightOfHazard(hazard));
  return sights;
}
