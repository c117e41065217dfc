// How each kind of enemy attack begins. It is aimed as its warning starts, so what is shown is what comes.

import { entry } from "../../entries.js";
import { clamp } from "../../numbers.js";
import { ticksIn } from "../../time.js";
import type { Attack, BodyAttack, MissileAttack, Summons } from "../climb/content.js";
import type { Cause, Foe, Hazard } from "./field.js";
import type { Fight } from "./fight.js";
import { floorAt, groundAt, TILE } from "./land.js";
import {
  type Body,
  fanned,
  launch,
  middle,
  PX,
  percentOf,
  side,
  sizeOf,
  toss,
  VIEW,
  WARNING,
} from "./space.js";
import { CROWD, marginOf, spawn, withinView } from "./spawn.js";

const LOB = { ticks: 64, fall: 2 };
const LEAP = { ticks: 52, fall: 3 };
/** Longer than any segment. */
const FOREVER = 1 << 30;

export function newHazard({ content, field }: Fight, cause: Cause, look: string, warn: number): Hazard {
  const { w, h } = sizeOf(entry(content.looks, look).sprite);
  return {
    id: field.nextId++,
    owner: 0,
    by: "",
    cause,
    look,
    x: 0,
    y: 0,
    w,
    h,
    vx: 0,
    vy: 0,
    fall: 0,
    warn,
    shown: 0,
    life: FOREVER,
    bounces: 0,
  };
}

function slowed({ build, rules }: Fight, speed: number): number {
  return percentOf(speed, 100 - Math.min(rules.strikes.slowCap, build.stats.sluggish));
}

/** Who makes an attack: a foe, or the mountain itself. */
type Attacker = Pick<Foe, "id" | "kind" | "hp" | "x" | "y" | "w" | "h" | "facing">;

type Aim = (hazard: Hazard, fight: Fight, foe: Attacker, attack: MissileAttack, index: number) => void;

function plant(hazard: Hazard, { land }: Fight, x: number, { lift, lasts }: MissileAttack): void {
  hazard.x = x;
  hazard.y = groundAt(land, x) + lift * PX;
  hazard.life = lasts;
}

const AIMS: Record<MissileAttack["kind"], Aim> = {
  shoot(hazard, fight, _foe, { count, spread, speed }, index) {
    const { hero } = fight.field;
    const [dx, dy] = [hero.x - hazard.x, middle(hero) - middle(hazard)];
    launch(hazard, dx, dy, slowed(fight, speed), fanned(index, count, spread));
  },
  ring(hazard, fight, foe, { count, spread, speed }, index) {
    hazard.x = foe.x;
    launch(hazard, foe.facing, 0, slowed(fight, speed), ((index * 360) / count + spread) | 0);
  },
  sweep(hazard, fight, foe, { lift, speed }) {
    hazard.y = groundAt(fight.land, hazard.x) + lift * PX;
    hazard.vx = foe.facing * slowed(fight, speed);
  },
  lob(hazard, { field, land }, _foe, { count, spread }, index) {
    const x = withinView(field.camera, field.hero.x + fanned(index, count, spread * PX), PX);
    hazard.fall = LOB.fall;
    toss(hazard, x - hazard.x, floorAt(land, x, field.hero.y) - hazard.y, LOB.ticks, LOB.fall);
  },
  rain(hazard, fight, foe, { count, spread, speed }, index) {
    hazard.x = fight.field.hero.x + foe.facing * fanned(index, count, spread * PX);
    hazard.y = VIEW.h - hazard.h - 2 * PX;
    hazard.vy = -slowed(fight, speed);
  },
  erupt(hazard, fight, foe, attack, index) {
    plant(
      hazard,
      fight,
      fight.field.hero.x + foe.facing * fanned(index, attack.count, attack.spread * PX),
      attack,
    );
  },
  march(hazard, fight, foe, attack, index) {
    plant(hazard, fight, hazard.x + foe.facing * (hazard.w + index * attack.spread * PX), attack);
  },
  slash(hazard, fight, foe, attack) {
    plant(hazard, fight, hazard.x + foe.facing * (hazard.w >> 1), attack);
    hazard.y = foe.y + attack.lift * PX;
  },
  drop(hazard, fight, foe, { count, spread, speed }, index) {
    hazard.x = foe.x + fanned(index, count, spread * PX);
    hazard.y = foe.y - hazard.h;
    hazard.vy = -slowed(fight, speed);
  },
  flood(hazard, { field }, _foe, { lasts }) {
    // Over the lowest ground, and under the top of the first step.
    Object.assign(hazard, { x: field.camera + VIEW.w / 2, y: TILE, w: VIEW.w, h: TILE - PX, life: lasts });
  },
  beam(hazard, { field, land }, foe, { lift, lasts }) {
    const edge = field.camera + (foe.facing > 0 ? VIEW.w : 0);
    hazard.w = Math.max(PX, Math.abs(edge - hazard.x));
    hazard.x = (edge + hazard.x) >> 1;
    hazard.y = groundAt(land, field.hero.x) + lift * PX;
    hazard.life = lasts;
  },
};

function warningOf({ build }: Fight, { warn }: Attack): number {
  return Math.max(Math.min(warn, WARNING + 1), warn + ticksIn(build.stats.foresight));
}

export function sendMissiles(fight: Fight, foe: Attacker, attack: MissileAttack): void {
  const { field } = fight;
  for (let index = 0; index < attack.count; index++) {
    const hazard = newHazard(
      fight,
      attack.kind,
      attack.look,
      warningOf(fight, attack) + index * attack.stagger,
    );
    hazard.owner = foe.hp > 0 ? foe.id : 0;
    hazard.by = foe.kind;
    hazard.bounces = attack.bounces;
    if (attack.width) hazard.w = attack.width * PX;
    if (attack.height) hazard.h = attack.height * PX;
    hazard.x = withinView(field.camera, foe.x + foe.facing * (foe.w >> 1), PX);
    hazard.y = Math.min(middle(foe), VIEW.h - 4 * PX);
    AIMS[attack.kind](hazard, fight, foe, attack, index);
    field.hazards.push(hazard);
  }
}

/** An attack of the mountain's own, from the side of the view that is further from the hero. */
export function sendMenace(fight: Fight, attack: MissileAttack): void {
  const { camera, hero } = fight.field;
  const facing = side(camera + VIEW.w / 2, hero.x);
  const x = camera + VIEW.w / 2 - facing * (VIEW.w / 2 - 3 * PX);
  sendMissiles(
    fight,
    { id: 0, kind: "", hp: 0, x, y: groundAt(fight.land, x), w: 0, h: 8 * PX, facing },
    attack,
  );
}

/** Calls off what a foe has only warned of. */
export function cancelAttacks({ field }: Fight, foe: Foe): void {
  for (const hazard of field.hazards) if (hazard.owner === foe.id && hazard.warn > 0) hazard.life = 0;
}

export function summon(fight: Fight, foe: Foe, { enemy, count }: Summons): void {
  const { field } = fight;
  for (let index = 0; index < count && field.foes.length < CROWD; index++)
    spawn(fight, enemy, withinView(field.camera, foe.x + fanned(index, count, 8 * PX)));
}

/** Each sets the velocity of `rush`, and gives the ticks that it lasts. */
const RUSHES: Record<BodyAttack["kind"], (rush: Body, fight: Fight, foe: Foe, attack: BodyAttack) => number> =
  {
    charge(rush, fight, foe, { speed, distance }) {
      const pace = Math.max(1, slowed(fight, speed));
      const end = withinView(fight.field.camera, foe.x + foe.facing * distance * PX, marginOf(foe));
      rush.vx = foe.facing * pace;
      return (Math.abs(end - foe.x) / pace) | 0;
    },
    leap(rush, { field: { hero, camera }, land }, foe, { distance }) {
      const x = withinView(
        camera,
        clamp(hero.x, foe.x - distance * PX, foe.x + distance * PX),
        marginOf(foe),
      );
      toss(rush, x - foe.x, groundAt(land, x) - foe.y, LEAP.ticks, LEAP.fall);
      foe.rushFall = LEAP.fall;
      return LEAP.ticks;
    },
    dive(rush, fight, foe, { speed, distance }) {
      const [{ hero }, pace] = [fight.field, Math.max(1, slowed(fight, speed))];
      launch(rush, hero.x - foe.x, hero.y - foe.y, pace);
      return ((distance * PX) / pace) | 0;
    },
    blink: () => 0,
  };

function announceRush(fight: Fight, foe: Foe, attack: BodyAttack): void {
  const rush = { ...foe, vx: 0, vy: 0 };
  foe.rushFor = RUSHES[attack.kind](rush, fight, foe, attack);
  foe.rushX = rush.vx;
  foe.rushY = rush.vy;
}

function isMissile(attack: Attack): attack is MissileAttack {
  return attack.kind in AIMS;
}

export function beginAttack(fight: Fight, foe: Foe, attack: Attack): void {
  foe.facing = side(foe.x, fight.field.hero.x);
  foe.mode = "warn";
  foe.timer = warningOf(fight, attack);
  foe.shown = 0;
  foe.vx = 0;
  foe.vy = 0;
  if (isMissile(attack)) sendMissiles(fight, foe, attack);
  else if (attack.kind !== "summon") announceRush(fight, foe, attack);
}

/** Comes back behind the hero, or in front where there is no room, as a shadow that must arrive again. */
export function blink({ field, land }: Fight, foe: Foe, { distance }: BodyAttack): void {
  const { hero, camera } = field;
  const behind = hero.x + side(foe.x, hero.x) * distance * PX;
  const x = behind === withinView(camera, behind) ? behind : withinView(camera, 2 * hero.x - behind);
  foe.y += groundAt(land, x) - groundAt(land, foe.x);
  foe.x = x;
  foe.facing = side(x, hero.x);
  foe.seen = 0;
}
