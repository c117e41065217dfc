// Boiling over: a wave of oil runs both ways from the hero, and for a while every weapon races.
import { clamp } from "../../numbers.js";
import { SECOND } from "../../time.js";
import { powerOf } from "../climb/power.js";
import { OTHER_SOURCES } from "../climb/state.js";
import { isTarget, wound } from "./damage.js";
import type { Fight } from "./fight.js";
import { isLoose } from "./hazards.js";
import { canBoil, FULL_HEAT } from "./heat.js";
import { PX, percentOf, VIEW } from "./space.js";
import { clearRoom } from "./spoils.js";

/** Units a tick at which the wave spreads, and the depth of its front. */
export const BOIL_WAVE = { speed: 2 * PX, depth: 10 * PX };
/** Percent of its heat that oil can keep. With all of it, it could boil over for ever. */
const MOST_KEPT = 80;

export function boilOver({ climb, field, rules, build, events }: Fight): void {
  if (!canBoil(climb)) return;
  climb.heat = percentOf(FULL_HEAT, clamp(build.stats.reheat, 0, MOST_KEPT));
  field.boil = { x: field.hero.x, age: 0, struck: [] };
  field.hero.guard = Math.max(field.hero.guard, rules.boil.guard);
  events.push({ type: "boiled" });
}

export function runBoil(fight: Fight): void {
  const { content, field, night, rules } = fight;
  const { boil } = field;
  if (!boil) return;
  const front = ++boil.age * BOIL_WAVE.speed;
  if (boil.age >= rules.boil.lasts) {
    field.boil = null;
    // The hero may be deep in a swarm.
    clearRoom(fight);
  }
  if (front > VIEW.w + BOIL_WAVE.depth) return;
  const isReached = (x: number): boolean => {
    const gap = Math.abs(x - boil.x);
    return gap <= front && gap > front - BOIL_WAVE.depth;
  };
  for (const hazard of field.hazards) if (isLoose(hazard) && isReached(hazard.x)) hazard.life = 0;
  const blow = Math.ceil((powerOf(content, night.kit) * rules.boil.blow) / SECOND);
  for (const foe of field.foes) {
    if (!isReached(foe.x) || !isTarget(foe) || boil.struck.includes(foe.id)) continue;
    boil.struck.push(foe.id);
    wound(fight, foe, blow, OTHER_SOURCES.boil);
  }
}
