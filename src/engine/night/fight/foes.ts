import { clamp } from "../../numbers.js";
import type { Attack, Move } from "../climb/content.js";
import { floats } from "../climb/content.js";
import { beginAttack, blink, summon } from "./attacks.js";
import type { Foe } from "./field.js";
import { conductOf, type Fight, inView } from "./fight.js";
import { groundAt } from "./land.js";
import { GRAVITY, PX, percentOf, side, sine, VIEW } from "./space.js";
import { ARRIVAL, withinView } from "./spawn.js";

/** Ticks that a foe takes to notice that the hero is behind it. */
const TURN = 40;
const HOP_PAUSE = 24;
/** Units a tick at which a walker climbs a step. */
const CLIMB = 30;

function face(foe: Foe, x: number): void {
  foe.turning = side(foe.x, x) === foe.facing ? 0 : foe.turning + 1;
  if (foe.turning >= TURN) foe.facing = side(foe.x, x);
}

function keepToGround({ land }: Fight, foe: Foe): void {
  const ground = groundAt(land, foe.x);
  if (foe.y > ground || foe.vy > 0) {
    foe.vy -= GRAVITY;
    foe.y = Math.max(Math.min(ground, foe.y), foe.y + foe.vy);
  }
  if (foe.y <= ground && foe.vy <= 0) {
    foe.vy = 0;
    foe.y = Math.min(ground, foe.y + CLIMB);
  }
}

function approach({ field }: Fight, foe: Foe, { keep }: Move, speed: number): void {
  face(foe, field.hero.x);
  const isNear = Math.abs(field.hero.x - foe.x) < keep * PX && inView(field, foe);
  foe.vx = isNear ? 0 : foe.facing * speed;
}

/** Each sets the foe's velocity. */
const MOVES: Record<Move["kind"], (fight: Fight, foe: Foe, move: Move, speed: number) => void> = {
  walk: approach,
  stand({ field }, foe) {
    face(foe, field.hero.x);
    foe.vx = 0;
  },
  cross({ field }, foe, _move, speed) {
    if (foe.x !== withinView(field.camera, foe.x, 5 * PX))
      foe.facing = side(foe.x, field.camera + VIEW.w / 2);
    foe.vx = foe.facing * speed;
  },
  shy({ field: { hero } }, foe, _move, speed) {
    foe.facing = side(foe.x, hero.x);
    const wanted = hero.facing === foe.facing ? foe.facing * speed : 0;
    // It gathers pace, so that turning away is never an instant death.
    foe.vx = wanted === 0 ? 0 : foe.vx + Math.sign(wanted - foe.vx);
  },
  hop({ field, land }, foe, { height }, speed) {
    if (foe.y > groundAt(land, foe.x) || foe.vy > 0) return;
    foe.vx = 0;
    foe.facing = side(foe.x, field.hero.x);
    if (++foe.turning < HOP_PAUSE) return;
    foe.turning = 0;
    foe.vx = foe.facing * speed;
    foe.vy = Math.sqrt(2 * GRAVITY * height * PX) | 0;
  },
  fly({ field: { hero, tick } }, foe, _move, speed) {
    foe.facing = side(foe.x, hero.x);
    if (tick % 3 !== 0) return;
    foe.vx = clamp(foe.vx + foe.facing, -speed, speed);
    foe.vy = clamp((hero.y + 2 * PX - foe.y) >> 6, -(speed >> 1), speed >> 1);
  },
  hover({ field, land }, foe, { keep, height }, speed) {
    foe.facing = side(foe.x, field.hero.x);
    const x = withinView(
      field.camera,
      field.hero.x - foe.facing * (keep + (foe.id % 5)) * PX,
      Math.max(6 * PX, foe.w),
    );
    const bob = (sine(field.tick * 3 + foe.id * 70) * PX) / 1000;
    const y = Math.min(groundAt(land, foe.x) + height * PX + bob, VIEW.h - foe.h - 3 * PX);
    foe.vx = clamp((x - foe.x) >> 4, -speed, speed);
    foe.vy = clamp((y - foe.y) >> 3, -speed, speed);
  },
};

function finishAttack({ rules, climb }: Fight, foe: Foe, attacks: Attack[]): void {
  const rest = attacks[foe.attack]?.rest ?? 0;
  foe.mode = "move";
  foe.timer = Math.round((rest * 100) / (100 + rules.omen.haste * climb.omen));
  foe.attack = (foe.attack + 1) % attacks.length;
  calm(foe);
}

export function calm(foe: Foe): void {
  foe.vx = foe.vy = foe.rushX = foe.rushY = foe.rushFall = foe.rushFor = 0;
}

function strike(fight: Fight, foe: Foe, attacks: Attack[]): void {
  const attack = attacks[foe.attack];
  if (foe.rushFor > 0) {
    foe.mode = "rush";
    foe.timer = foe.rushFor;
    foe.vx = foe.rushX;
    foe.vy = foe.rushY;
    return;
  }
  if (attack?.kind === "summon") summon(fight, foe, attack);
  if (attack?.kind === "blink") blink(fight, foe, attack);
  finishAttack(fight, foe, attacks);
}

function rush(fight: Fight, foe: Foe, move: Move): void {
  foe.x = withinView(fight.field.camera, foe.x + foe.vx, Math.min(foe.w >> 1, 4 * PX));
  if (foe.rushY === 0 && !floats(move)) {
    keepToGround(fight, foe);
    return;
  }
  foe.vy -= foe.rushFall;
  foe.y = Math.max(groundAt(fight.land, foe.x), foe.y + foe.vy);
}

function roam(fight: Fight, foe: Foe, move: Move): void {
  const { field, land, build, rules } = fight;
  const slow = (foe.chilled > 0 ? foe.chill : 0) + Math.min(rules.strikes.slowCap, build.stats.dread);
  const speed = percentOf(move.speed, 100 - Math.min(rules.strikes.chillCap, slow));
  MOVES[move.kind](fight, foe, move, speed);
  foe.x = field.ambush ? withinView(field.camera, foe.x + foe.vx, 2 * PX) : foe.x + foe.vx;
  if (floats(move)) foe.y = Math.max(groundAt(land, foe.x), foe.y + foe.vy);
  else keepToGround(fight, foe);
}

/** One tick of a foe's own will. */
export function actFoe(fight: Fight, foe: Foe): void {
  const { field, land } = fight;
  // Nothing acts off screen, so whatever leapt over the top would hang there, and its fight could never end.
  foe.y = Math.min(foe.y, VIEW.h - PX);
  foe.seen = inView(field, foe) ? foe.seen + 1 : 0;
  if (foe.hurt > 0) foe.hurt--;
  if (foe.chilled > 0) foe.chilled--;
  if (foe.seen < ARRIVAL) {
    // Off screen, a foe neither keeps a warning going nor finishes a rush.
    if (foe.mode === "warn" || foe.mode === "rush")
      finishAttack(fight, foe, conductOf(fight.content, foe).attacks);
    return;
  }
  const { move, attacks } = conductOf(fight.content, foe);
  if (foe.timer > 0) foe.timer--;
  foe.shown++;
  if (foe.mode === "roar") {
    if (!floats(move)) keepToGround(fight, foe);
    if (foe.timer === 0) foe.mode = "move";
  } else if (foe.mode === "warn") {
    if (foe.timer === 0) strike(fight, foe, attacks);
  } else if (foe.mode === "rush") {
    rush(fight, foe, move);
    if (foe.timer === 0) finishAttack(fight, foe, attacks);
  } else {
    const attack = foe.timer === 0 ? attacks[foe.attack] : undefined;
    const isSteady = floats(move) || foe.y <= groundAt(land, foe.x);
    if (attack && isSteady && Math.abs(field.hero.x - foe.x) <= attack.within * PX)
      beginAttack(fight, foe, attack);
    else roam(fight, foe, move);
  }
}
