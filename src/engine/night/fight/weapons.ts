// Weapons fire by themselves, at the nearest foe.
import { entry } from "../../entries.js";
import { NO_STATS } from "../climb/build.js";
import type { Trigger, Weapon } from "../climb/content.js";
import { suitOf } from "../climb/power.js";
import { nearestFoe } from "./damage.js";
import type { Ally, Foe, Shot } from "./field.js";
import type { Fight } from "./fight.js";
import { isLoose } from "./hazards.js";
import { floorAt, groundAt } from "./land.js";
import { allyBlow } from "./party/strength.js";
import {
  type Box,
  fanned,
  launch,
  middle,
  PX,
  percentOf,
  side,
  sizeOf,
  toss,
  touches,
  VIEW,
} from "./space.js";

export const LOB_FALL = 3;
const LOB_TICKS = 36;
const FAN = 9;
/** Past this the screen is full, and weapons wait. */
const MOST_SHOTS = 160;
const ENDLESS = 1 << 20;

interface Volley {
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
const MANY: Partial<Record<Weapon["form"], Form>> = {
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
  orbit(shot, { count, every, reach, fight }, index) {
    shot.angle = ((index * 360) / count) | 0;
    // An orbit has no velocity of its own, and keeps its radius there.
    shot.vy = reach;
    shot.life = every;
    shot.pierce = ENDLESS;
    shot.x = fight.field.hero.x;
  },
  lightning(shot, volley, index) {
    const { x, y } = nthTarget(volley, index);
    area(shot, x, y, shot.w, VIEW.h - y);
  },
};

const ONE: Partial<Record<Weapon["form"], Form>> = {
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

function mend({ field }: Fight, amount: number): boolean {
  const hurt = field.allies.find(({ hp, fullHp }) => hp > 0 && hp < fullHp);
  if (!hurt) return false;
  hurt.hp = Math.min(hurt.fullHp, hurt.hp + amount);
  field.flashes.push({ kind: "burst", x: hurt.x, y: middle(hurt), w: 4 * PX, h: 4 * PX, life: 8 });
  return true;
}

function damageOf(fight: Fight, weapon: Weapon, rank: number, ally?: Ally): number {
  const { rules, build, field } = fight;
  const { stats } = build;
  if (ally) return allyBlow(fight, ally, weapon.damage);
  const { airborne, vx, riposte } = field.hero;
  const stance =
    (airborne > 0 ? stats.aloft : vx === 0 ? stats.poise : stats.stride) + (riposte > 0 ? stats.riposte : 0);
  const ranked = percentOf(weapon.damage, 100 + rules.strikes.rank * (rank - 1));
  const blow = percentOf(ranked, Math.max(10, 100 + stats.damage + stance));
  return percentOf(blow, suitOf(rules, fight.stage, weapon));
}

function seesMissile({ field }: Fight, from: Box, reach: number): boolean {
  const near = { x: from.x, y: from.y - (reach >> 1), w: 2 * reach, h: 2 * reach };
  return field.hazards.some((hazard) => isLoose(hazard) && touches(near, hazard));
}

/** Fires if it is ready and has a reason to. */
export function fire(fight: Fight, weapon: Weapon, rank: number, from: Box, ally?: Ally): void {
  const { content, field, build } = fight;
  const key = ally ? `${ally.id}/${weapon.id}` : weapon.id;
  if ((field.ready[key] ?? 0) > field.tick || field.shots.length >= MOST_SHOTS) return;
  const stats = ally ? NO_STATS : build.stats;
  const rate = Math.max(25, 100 + stats.rate + stats.frenzy * field.hero.frenzy);
  const racing = field.boil && !ally ? percentOf(rate, 100 + fight.rules.boil.rate) : rate;
  const every = Math.max(4, Math.round((weapon.every * 100) / racing));
  if (weapon.form === "mend") {
    if (mend(fight, weapon.damage * rank)) field.ready[key] = field.tick + every;
    return;
  }
  const many = MANY[weapon.form];
  const isArea = !many && weapon.form !== "wave" && weapon.form !== "beam";
  const scale = Math.max(30, 100 + stats.size);
  const reach = percentOf(
    weapon.reach * PX,
    isArea ? scale : weapon.form === "orbit" ? 100 : Math.max(30, 100 + stats.reach),
  );
  // A cut made in a dash goes the way of the dash.
  const looksAhead = stats.blinkers > 0 || (weapon.on === "dash" && weapon.form === "slash");
  const { facing } = field.hero;
  const seen = looksAhead ? field.foes.filter(({ x }) => side(from.x, x) === facing) : field.foes;
  const target = nearestFoe(seen, from, reach);
  const needsTarget = weapon.on === "time" && weapon.form !== "orbit" && weapon.form !== "patch";
  if (needsTarget && !target && !(weapon.parries && seesMissile(fight, from, reach))) return;
  field.ready[key] = field.tick + every;

  const count = many ? Math.max(1, weapon.count + weapon.more * (rank - 1) + stats.count) : 1;
  const way = target ? side(from.x, target.x) : facing;
  const volley: Volley = { fight, weapon, from, target, way, reach, count, every };
  const size = sizeOf(entry(content.looks, weapon.look).sprite);
  const [w, h] = [percentOf(size.w, scale), percentOf(size.h, scale)];
  const damage = damageOf(fight, weapon, rank, ally);
  for (let index = 0; index < count; index++) {
    const shot: Shot = {
      weapon: weapon.id,
      ally: ally?.id ?? "",
      x: from.x,
      y: middle(from) - (h >> 2),
      w,
      h,
      vx: 0,
      vy: 0,
      damage,
      age: 0,
      life: weapon.lasts,
      pierce: weapon.pierce + stats.pierce,
      angle: 0,
      struck: [],
    };
    (many ?? ONE[weapon.form])?.(shot, volley, index);
    field.shots.push(shot);
  }
}

/** The hero's weapons that answer to this. */
export function trigger(fight: Fight, on: Trigger, from: Box): void {
  const { build, field } = fight;
  const isSalvo = on === "dash" && build.stats.salvo > 0;
  for (const { weapon, rank } of build.weapons) {
    // An orbit is always out, and a second would only lie on top of it.
    const joins = isSalvo && weapon.form !== "orbit";
    if (joins) field.ready[weapon.id] = field.tick;
    if (joins || weapon.on === on) fire(fight, weapon, rank, from);
  }
}
