// How each form of weapon sets its shots off.
import type { Weapon } from "../climb/content.js";
import { nearestFoe } from "./damage.js";
import type { Foe, Shot } from "./field.js";
import type { Fight } from "./fight.js";
import { floorAt, groundAt } from "./land.js";
import { type Box, fanned, launch, middle, PX, toss, VIEW } from "./space.js";

export const LOB_FALL = 3;
const LOB_TICKS = 36;
const FAN = 9;
const ENDLESS = 1 << 20;

export interface Volley {
  fight: Fight;
  weapon: Weapon;
  from: Box;
  /** Missing when a trigger fires with nobody near. */
  target: Foe | undefined;
  way: 1 | -1;
  reach: number;
  count: number;
  every: number;
}

function aim(shot: Shot, { weapon, target, way, reach, count }: Volley, index: number): void {
  const [dx, dy] = target ? [target.x - shot.x, middle(target) - middle(shot)] : [way, 0];
  // The first shot flies true, and the others spread to either side of it.
  const turn = ((index + 1) >> 1) * (index % 2 === 0 ? FAN : -FAN);
  launch(shot, dx, dy, weapon.speed, count > 1 ? turn : 0);
  shot.life = ((reach + 6 * PX) / weapon.speed) | 0;
}

function area(shot: Shot, x: number, y: number, w: number, h: number): void {
  shot.x = x;
  shot.y = y;
  shot.w = w;
  shot.h = h;
  shot.pierce = ENDLESS;
}

/** Shares several shots among the foes, nearest first. */
function nthTarget({ fight, from, target, reach }: Volley, index: number): Box {
  const skip: number[] = [];
  let found = target;
  for (let passed = 0; passed < index && found; passed++) {
    skip.push(found.id);
    found = nearestFoe(fight.field.foes, from, reach, skip);
  }
  return found ?? target ?? from;
}

type Form = (shot: Shot, volley: Volley, index: number) => void;

/** The forms of which a build can have several at once. */
export const MANY: Partial<Record<Weapon["form"], Form>> = {
  bolt: aim,
  boomerang(shot, volley, index) {
    aim(shot, volley, index);
    shot.life *= 2;
    shot.pierce = ENDLESS;
  },
  ring(shot, { weapon, reach, count, fight }, index) {
    launch(shot, 1, 0, weapon.speed, ((index * 360) / count + fight.field.tick) | 0);
    shot.life = (reach / weapon.speed) | 0;
  },
  lob(shot, { target, from, way, reach, count }, index) {
    const x = (target?.x ?? from.x + way * (reach >> 1)) + fanned(index, count, 5 * PX);
    toss(shot, x - shot.x, (target?.y ?? from.y) - shot.y, LOB_TICKS, LOB_FALL);
    shot.life = 2 * LOB_TICKS;
  },
  rain(shot, volley, index) {
    shot.x = nthTarget(volley, index >> 1).x + ((index % 3) - (index > 0 ? 1 : 0)) * 3 * PX;
    shot.y = VIEW.h + index * 2 * PX;
    shot.vy = -volley.weapon.speed;
    shot.life = (shot.y / volley.weapon.speed) | 0;
  },
  orbit(shot, { count, every, reach, from }, index) {
    shot.angle = ((index * 360) / count) | 0;
    // An orbit has no velocity of its own, and keeps its radius there.
    shot.vy = reach;
    shot.life = every;
    shot.pierce = ENDLESS;
    shot.x = from.x;
  },
  lightning(shot, volley, index) {
    const { x, y } = nthTarget(volley, index);
    area(shot, x, y, shot.w, VIEW.h - y);
  },
};

export const ONE: Partial<Record<Weapon["form"], Form>> = {
  wave(shot, { fight, from, weapon, way, reach }) {
    area(shot, from.x, groundAt(fight.land, from.x), shot.w, shot.h);
    shot.vx = way * weapon.speed;
    shot.life = (reach / weapon.speed) | 0;
  },
  slash(shot, { from, way, reach }) {
    area(shot, from.x + way * (reach >> 1), from.y - PX, reach + 2 * PX, reach);
    shot.angle = way > 0 ? 0 : 180;
  },
  nova: (shot, { from, reach }) => area(shot, from.x, middle(from) - reach, 2 * reach, 2 * reach),
  beam(shot, { from, way, reach, target }) {
    area(shot, from.x + way * (reach >> 1), middle(target ?? from) - (shot.h >> 1), reach, shot.h);
  },
  patch: (shot, { fight, from, reach }) =>
    area(shot, from.x, floorAt(fight.land, from.x, from.y), 2 * reach, shot.h),
};
