import { clamp } from "../../numbers.js";
import { ticksIn } from "../../time.js";
import type { Build } from "../climb/build.js";
import type { NightRules, Trigger } from "../climb/content.js";
import type { Controls, Hero } from "./field.js";
import { floorAt, groundAt, type Land, TILE } from "./land.js";
import { GRAVITY, PX, percentOf, VIEW } from "./space.js";

/** Smaller than the sprite, so that a near miss is a miss. */
const BODY = { w: 2 * PX, h: 6 * PX };
const CEILING = VIEW.h - 8 * PX;
/** Ticks for which an early press is kept, and for which a jump still works past an edge. */
const KEPT = 8;
const GRACE = 5;

/** How the hero moves with this build. */
export interface Gait {
  walk: number;
  jump: number;
  airJumps: number;
  dashSpeed: number;
  dashLasts: number;
  dashGuard: number;
  dashEvery: number;
}

export function gaitOf({ hero }: NightRules, { stats }: Build): Gait {
  const dashGuard = hero.dash.guard + ticksIn(stats.dashGuard);
  return {
    walk: percentOf(hero.walk, 100 + stats.walk),
    jump: percentOf(hero.jump, 100 + stats.spring),
    airJumps: stats.airJumps,
    dashSpeed: hero.dash.speed,
    dashLasts: hero.dash.lasts,
    dashGuard,
    dashEvery: Math.round((hero.dash.every * 100) / Math.max(25, 100 + stats.dashRate)),
  };
}

export function newHero(land: Land, x: number): Hero {
  const still = { vx: 0, vy: 0, walk: 0, facing: 1, airborne: 0, airJumps: 0 } as const;
  const timers = { jumpKept: 0, dashKept: 0, dashing: 0, guard: 0, dashIn: 0 };
  return { x, y: groundAt(land, x), ...BODY, ...still, ...timers };
}

export function press(hero: Hero, { walk, jump, dash }: Controls): void {
  if (walk !== undefined) hero.walk = walk;
  if (jump) hero.jumpKept = KEPT;
  if (dash) hero.dashKept = KEPT;
}

/** One tick of movement. Returns what the hero did, if a weapon could answer to it. */
export function moveHero(hero: Hero, gait: Gait, land: Land, camera: number): Trigger | undefined {
  let did: Trigger | undefined;
  // The dash recharges only once its safety is over, so no build is safe all the time.
  if (hero.guard > 0) hero.guard--;
  else if (hero.dashIn > 0) hero.dashIn--;
  if (hero.dashing > 0) hero.dashing--;
  if (hero.walk !== 0 && hero.dashing === 0) hero.facing = hero.walk;
  if (hero.dashKept > 0 && hero.dashIn === 0) {
    hero.dashing = gait.dashLasts;
    hero.guard = gait.dashGuard;
    hero.dashIn = gait.dashEvery;
    hero.dashKept = 0;
    did = "dash";
  } else if (hero.jumpKept > 0 && hero.dashing === 0) {
    const footed = hero.airborne <= GRACE;
    if (footed || hero.airJumps < gait.airJumps) {
      if (!footed) hero.airJumps++;
      hero.vy = gait.jump;
      hero.airborne += GRACE + 1;
      hero.jumpKept = 0;
      did = "jump";
    }
  }
  if (hero.jumpKept > 0) hero.jumpKept--;
  if (hero.dashKept > 0) hero.dashKept--;

  hero.vx = hero.dashing > 0 ? hero.facing * gait.dashSpeed : hero.walk * gait.walk;
  const x = clamp(hero.x + hero.vx, camera + 2 * PX, camera + VIEW.w - 2 * PX);
  // A rise of one tile is a step; more is a wall.
  const ahead = Math.max(groundAt(land, x), groundAt(land, x + Math.sign(hero.vx) * 2 * PX));
  if (ahead <= hero.y + TILE) hero.x = x;
  const floor = floorAt(land, hero.x, hero.y);
  hero.vy = hero.dashing > 0 ? 0 : hero.vy - GRAVITY;
  hero.y = Math.min(CEILING, hero.y + hero.vy);
  if (hero.y > floor) {
    hero.airborne++;
    return did;
  }
  hero.y = floor;
  if (hero.vy > 0) return did;
  if (hero.airborne > 4 * GRACE) did ??= "land";
  hero.vy = 0;
  hero.airborne = 0;
  hero.airJumps = 0;
  return did;
}
