import { entry } from "../../../entries.js";
import { clamp } from "../../../numbers.js";
import { SECOND } from "../../../time.js";
import { armOf } from "../../climb/build.js";
import { nearestFoe } from "../damage.js";
import { type Ally, allySchema, type Companion, type Hero } from "../field.js";
import type { Fight } from "../fight.js";
import { isHarmful, isLoose } from "../hazards.js";
import { PX, percentOf, side, touches, VIEW } from "../space.js";
import { withinView } from "../spawn.js";
import { fire } from "../weapons.js";
import { watchForOpening } from "./commands.js";
import { goalOf, placeBy } from "./roles.js";
import { effortOf } from "./strength.js";

export const SAFE = 3 * SECOND;
const PACE = 50;
/** Ticks between a member's tries at its actions, and the most times faster or slower that it makes them. */
const [BEAT, MOST_PACE] = [4, 2.5];
const BODY = { w: 3 * PX, h: 4 * PX };
/** A guard is as tall as the hero, so that what is aimed at one meets the other. */
const GUARD_BODY = { w: 5 * PX, h: 9 * PX };

export function newAlly(companion: Companion, hero: Hero, place: number): Ally {
  const at = { x: withinView(0, placeBy(hero, place)), y: hero.y, vx: 0, vy: 0 };
  const body = companion.role === "guard" ? GUARD_BODY : BODY;
  return allySchema.parse({ ...companion, ...at, ...body, exp: 0, facing: 1, hurt: 0 });
}

function move(fight: Fight, ally: Ally, place: number, rank: number): void {
  const { camera, foes } = fight.field;
  const { x, y } = goalOf(fight, ally, place, rank);
  ally.vx = clamp(((withinView(camera, x) - ally.x) / 6) | 0, -PACE, PACE);
  ally.x = withinView(camera, ally.x + ally.vx, 0);
  ally.y += clamp(y - ally.y, -PACE, PACE);
  ally.facing = side(ally.x, nearestFoe(foes, ally, VIEW.w)?.x ?? ally.x + ally.vx);
}

/** Only attacks wound: a spirit can brush past another. A guard goes on stopping missiles while it smarts. */
function suffer({ field, rules, build, events }: Fight, ally: Ally): void {
  const isGuard = ally.role === "guard";
  if (ally.hurt > 0 && !isGuard) return;
  const hazard = field.hazards.find(
    (it) =>
      it.warn === 0 && it.life > 0 && it.cause !== "thorns" && it.cause !== "flood" && touches(it, ally),
  );
  if (hazard && isLoose(hazard)) {
    hazard.life = 0;
    ally.tally.stopped++;
  }
  if (ally.hurt > 0) return;
  if (!hazard && !field.foes.some((foe) => foe.mode === "rush" && touches(foe, ally) && isHarmful(foe)))
    return;
  const { wound, levelsPerWound, guard } = rules.allies;
  const taken = percentOf(100 - build.stats.allyGuard - ally.perks.guard, isGuard ? guard.wounds : 100);
  // What is left of a point is carried over, so that defence counts against wounds of 1.
  ally.strain += (wound + Math.floor(field.level / levelsPerWound)) * Math.max(15, taken);
  ally.hp = Math.max(0, ally.hp - Math.floor(ally.strain / 100));
  ally.strain %= 100;
  ally.hurt = SAFE;
  if (ally.hp === 0) events.push({ type: "ally-down", ally: ally.id });
}

/** Effort goes into pace as well as damage, since harder blows gain nothing on foes that fall to one. */
function act(fight: Fight, ally: Ally, action: string): void {
  const { content, field } = fight;
  if ((field.ready[`${ally.id}/${action}`] ?? 0) > field.tick) return;
  const weapon = entry(content.weapons, action);
  const effort = weapon.form === "mend" ? 1 : effortOf(fight);
  const pace = clamp(Math.sqrt(effort), 1 / MOST_PACE, MOST_PACE);
  const [damage, every] = [(weapon.damage * effort) / pace, Math.round(weapon.every / pace)];
  fire(fight, armOf({ ...weapon, damage, every }), ally, { ally });
}

export function actAllies(fight: Fight): void {
  const standing = fight.field.allies.filter(({ hp }) => hp > 0);
  for (const [place, ally] of standing.entries()) {
    move(fight, ally, place, standing.filter((it, at) => at < place && it.role === ally.role).length);
    if (fight.field.tick % BEAT === place) for (const action of ally.actions) act(fight, ally, action);
    if (ally.readyIn > 0) ally.readyIn--;
    watchForOpening(fight, ally);
    if (ally.acting > 0) ally.acting--;
    if (ally.hurt > 0) ally.hurt--;
    suffer(fight, ally);
  }
}
