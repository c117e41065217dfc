import { memoUnder } from "../../memo.js";
import { clamp } from "../../numbers.js";
import { ticksIn } from "../../time.js";
import type { Build } from "../climb/build.js";
import type { NightRules, Trigger } from "../climb/content.js";
import type { Controls, Hero } from "./field.js";
import { floorAt, groundAt, type Land, TILE } from "./land.js";
import { GRAVITY, PX, percentOf, VIEW } from "./space.js";

/** Smaller than the sprite, so that a near miss is a miss. */
const BODY = { w: 2 * PX, h: 6 * PX };
/** From the sides of the view, so that all of the figure stays in it. */
const MARGIN = 4 * PX;
const CEILING = VIEW.h - 8 * PX;
/** Ticks for which an early press is kept, and for which a jump still works past an edge. */
const KEPT = 8;
const GRACE = 5;
const PLUNGE = 160;

/** How the hero moves with this build. */
export interface Gait {
  walk: number;
  jump: number;
  airJumps: number;
  dashSpeed: number;
  dashLasts: number;
  dashGuard: number;
  dashEvery: number;
  /** Dashes that can be made before the first has recharged. */
  dashCharges: number;
  /** The upward speed of a dash. */
  dashLift: number;
  /** The walking speed that is left after a stop. */
  creep: number;
  /** The fastest fall while gliding, or 0 for no glide. */
  glide: number;
  plunges: boolean;
}

export const gaitOf = memoUnder(({ hero }: NightRules, { stats }: Build): Gait => {
  // Never too slow to jump the thorns that a path may have.
  const walk = percentOf(hero.walk, Math.max(70, 100 + stats.walk));
  const dashLasts = Math.max(1, percentOf(hero.dash.lasts, 100 + stats.dashLength));
  return {
    walk,
    // Never lower than the walls that a path may have.
    jump: percentOf(hero.jump, Math.max(95, 100 + stats.spring)),
    airJumps: stats.airJumps,
    dashSpeed: hero.dash.speed,
    dashLasts,
    dashGuard: hero.dash.guard + ticksIn(stats.dashGuard) + dashLasts - hero.dash.lasts,
    dashEvery: Math.round((hero.dash.every * 100) / Math.max(25, 100 + stats.dashRate)),
    dashCharges: Math.max(0, stats.dashCharges),
    dashLift: Math.max(0, stats.dashLift),
    creep: percentOf(walk, clamp(stats.restless, 0, 100)),
    glide: stats.glide > 0 ? percentOf(hero.jump, Math.max(15, 100 - stats.glide)) : 0,
    plunges: stats.plunge > 0,
  };
});

export function canDash(hero: Hero, gait: Gait): boolean {
  return hero.dashing === 0 && hero.dashIn <= gait.dashEvery * gait.dashCharges;
}

export function newHero(land: Land, x: number): Hero {
  const still = { vx: 0, vy: 0, walk: 0, facing: 1, airborne: 0, airJumps: 0 } as const;
  const timers = { jumpKept: 0, dashKept: 0, dashing: 0, guard: 0, dashIn: 0, riposte: 0 };
  return { x, y: groundAt(land, x), ...BODY, ...still, ...timers, stopped: false, frenzy: 0 };
}

export function press(hero: Hero, { walk, jump, dash }: Controls): void {
  if (walk !== undefined) hero.walk = walk;
  if (walk === 0) hero.stopped = true;
  if (jump) hero.jumpKept = KEPT;
  if (dash) hero.dashKept = KEPT;
}

/** One tick of movement. Returns what the hero did, if a weapon could answer to it. */
export function moveHero(
  hero: Hero,
  gait: Gait,
  land: Land,
  camera: number,
  wind: number,
): Trigger | undefined {
  let did: Trigger | undefined;
  // The dash recharges only once its safety is over, so no build is safe all the time.
  if (hero.guard > 0) hero.guard--;
  else if (hero.dashIn > 0) hero.dashIn--;
  if (hero.dashing > 0) hero.dashing--;
  if (hero.walk !== 0 && hero.dashing === 0) hero.facing = hero.walk;
  if (hero.dashKept > 0 && canDash(hero, gait)) {
    hero.dashing = gait.dashLasts;
    hero.guard = Math.max(hero.guard, gait.dashGuard);
    hero.dashIn += gait.dashEvery;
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

  const pace = hero.dashing > 0 ? gait.dashSpeed : hero.walk === 0 ? gait.creep : gait.walk;
  hero.vx = pace && hero.facing * pace;
  const x = clamp(hero.x + hero.vx + wind, camera + MARGIN, camera + VIEW.w - MARGIN);
  // A rise of one tile is a step; more is a wall.
  const ahead = Math.max(groundAt(land, x), groundAt(land, x + Math.sign(hero.vx) * 2 * PX));
  if (ahead <= hero.y + TILE) hero.x = x;
  const floor = floorAt(land, hero.x, hero.y);
  hero.vy = hero.dashing > 0 ? gait.dashLift : hero.vy - GRAVITY;
  if (hero.stopped && gait.plunges && hero.airborne > 2 * GRACE && hero.dashing === 0) hero.vy = -PLUNGE;
  else if (gait.glide > 0 && hero.vy > -PLUNGE) hero.vy = Math.max(hero.vy, -gait.glide);
  hero.stopped = false;
  hero.y = Math.min(CEILING, hero.y + hero.vy);
  if (hero.y > floor) {
    hero.airborne++;
    return did;
  }
  hero.y = floor;
  if (hero.vy > 0) return did;
  if (hero.airborne > 4 * GRACE || hero.vy <= -PLUNGE) did ??= "land";
  hero.vy = 0;
  hero.airborne = 0;
  hero.airJumps = 0;
  return did;
}
