import { clamp } from "../../numbers.js";
import type { Attack, Move } from "../climb/content.js";
import { floats } from "../climb/content.js";
import { beginAttack, blink, sendMissiles, summon } from "./attacks.js";
import { desperation } from "./boss-clock.js";
import type { Field, Foe } from "./field.js";
import { conductOf, eliteOf, type Fight, inView, isAwake } from "./fight.js";
import { groundAt } from "./land.js";
import { GRAVITY, launch, PX, percentOf, side, sine, VIEW } from "./space.js";
import { ARRIVAL, withinView } from "./spawn.js";

/** Ticks that a foe takes to notice that the hero is behind it. */
const TURN = 40;
/** While its `hurt` is above this, a lesser foe is stopped in its tracks. */
export const FLINCH = 8;
const HOP_PAUSE = 24;
/** Units a tick at which a walker climbs a step. */
const CLIMB = 30;
/** The fastest that a tail follows. */
const FOLLOW = 50;
/** The pixels from the hero within which a shadow waits, and the most ticks that it waits. */
const SHY = { of: 13, for: 90 };
/** The pixels from the hero at which a shadow stops running in. */
const RUN_IN = 24;
const SURGING: readonly Move["kind"][] = ["walk", "fly", "weave"];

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

function cross({ field }: Fight, foe: Foe, _move: Move, speed: number): void {
  if (foe.x !== withinView(field.camera, foe.x, 5 * PX)) foe.facing = side(foe.x, field.camera + VIEW.w / 2);
  foe.vx = foe.facing * speed;
}

/** Each sets the foe's velocity. */
const MOVES: Record<Move["kind"], (fight: Fight, foe: Foe, move: Move, speed: number) => void> = {
  walk: approach,
  stand({ field }, foe) {
    face(foe, field.hero.x);
    foe.vx = 0;
  },
  cross,
  weave(fight, foe, move, speed) {
    cross(fight, foe, move, speed);
    // It waves by about 3 pixels, and sinks slowly to the hero's height.
    const sinking = clamp((fight.field.hero.y + 3 * PX - foe.y) >> 7, -2, 2);
    foe.vy = sinking + (((sine(foe.seen * 4) * 14) / 1000) | 0);
  },
  follow({ field: { foes } }, foe) {
    const ahead = foes.findLast((it) => it.id < foe.id && (it.kind === foe.kind || it.phase >= 0)) ?? foe;
    const [dx, dy] = [ahead.x - foe.x, ahead.y - foe.y];
    const slack = Math.sqrt(dx * dx + dy * dy) - percentOf(ahead.w, 75) - 3 * PX;
    foe.facing = side(foe.x, ahead.x);
    launch(foe, dx, dy, clamp(slack >> 2, -FOLLOW >> 2, FOLLOW));
  },
  shy({ field: { hero } }, foe, _move, speed) {
    foe.facing = side(foe.x, hero.x);
    const wanted = hero.facing === foe.facing ? foe.facing * speed : 0;
    // It gathers pace, so that turning away is never an instant death.
    if (wanted === 0) foe.vx = 0;
    else if (foe.seen % 3 === 0) foe.vx += Math.sign(wanted - foe.vx);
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
    // Each keeps its own pace and height, or a swarm would be one dot.
    const pace = speed - (foe.id % 3);
    foe.vx = clamp(foe.vx + foe.facing * Math.max(1, speed >> 3), -pace, pace);
    foe.vy = clamp((hero.y + (foe.id % 5) * PX - foe.y) >> 6, -(speed >> 1), speed >> 1);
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

/** Percent by which the woken mountain quickens its creatures, in their pace and between their attacks. */
function fury({ field, rules }: Fight): number {
  return isAwake(field) ? rules.waking.fury : 0;
}

function finishAttack(fight: Fight, foe: Foe, attacks: Attack[]): void {
  const { content, rules, climb, field } = fight;
  const rest = attacks[foe.attack]?.rest ?? 0;
  foe.mode = "move";
  const own = foe.phase >= 0 ? desperation(rules, field.tick) : (eliteOf(content, foe)?.haste ?? 0);
  foe.timer = Math.round((rest * 100) / (100 + rules.omen.haste * climb.omen + own + fury(fight)));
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

/** Pixels from the hero, across or up, whichever is more. */
const gapTo = ({ hero }: Field, { x, y }: Foe): number => Math.max(Math.abs(x - hero.x), y - hero.y) / PX;

/** One of a pack stays a shadow for a while longer if the hero is on top of it, since a crowd hides its coming. */
function isHeldBack(field: Field, foe: Foe): boolean {
  return foe.fry && foe.seen === ARRIVAL - 1 && gapTo(field, foe) < SHY.of && foe.shown++ < SHY.for;
}

/** Speed that a lesser foe gains while it is far from the hero, so that a swarm is met in the open and not at the edge. */
function surgeOf({ field, rules: { surge } }: Fight, foe: Foe, { kind }: Move): number {
  if (!field.ambush || foe.phase >= 0 || !SURGING.includes(kind)) return 0;
  const full = Math.min(surge.most, percentOf(field.level, surge.perLevel));
  return full * clamp(gapTo(field, foe) / surge.near - 1, 0, 1);
}

function roam(fight: Fight, foe: Foe, move: Move): void {
  const { content, field, land, build, rules } = fight;
  const burden = foe.barrier > 0 ? rules.barriers.slows : 0;
  const slow =
    burden + (foe.chilled > 0 ? foe.chill : 0) + Math.min(rules.strikes.slowCap, build.stats.dread);
  const speed = percentOf(
    move.speed + surgeOf(fight, foe, move),
    100 + fury(fight) + (eliteOf(content, foe)?.speed ?? 0) - Math.min(rules.strikes.chillCap, slow),
  );
  MOVES[move.kind](fight, foe, move, speed);
  const isCheckedByBlow = foe.phase < 0 && foe.hurt > FLINCH;
  const x = isCheckedByBlow ? foe.x : foe.x + foe.vx;
  foe.x = field.ambush ? withinView(field.camera, x, 2 * PX) : x;
  if (floats(move)) foe.y = Math.max(groundAt(land, foe.x), foe.y + foe.vy);
  else keepToGround(fight, foe);
}

/** Only so many attack at once, which keeps a crowd's warnings few enough to read. */
export function countAttackers(fight: Fight): void {
  fight.attackers = 0;
  for (const { mode } of fight.field.foes) if (mode === "warn" || mode === "rush") fight.attackers++;
}

/** Marks those whom an elite is shielding. */
export function markWarded({ content, field: { foes } }: Fight): void {
  for (const foe of foes) foe.warded = false;
  for (const warden of foes) {
    const reach = (eliteOf(content, warden)?.ward ?? 0) * PX;
    if (reach > 0) for (const foe of foes) foe.warded ||= !foe.elite && Math.abs(foe.x - warden.x) < reach;
  }
}

/** One tick of a foe's movement and attacks. */
export function actFoe(fight: Fight, foe: Foe): void {
  const { field, land } = fight;
  // Nothing acts off screen, so whatever leapt over the top would hang there, and its fight could never end.
  foe.y = Math.min(foe.y, VIEW.h - PX);
  if (!isHeldBack(field, foe)) foe.seen = inView(field, foe) ? foe.seen + 1 : 0;
  if (foe.hurt > 0) foe.hurt--;
  if (foe.chilled > 0) foe.chilled--;
  if (foe.hexed > 0) foe.hexed--;
  if (foe.seen < ARRIVAL) {
    // Off screen, a foe neither keeps a warning going nor finishes a rush.
    if (foe.mode === "warn" || foe.mode === "rush")
      finishAttack(fight, foe, conductOf(fight.content, foe).attacks);
    // A pack runs in while it is still a shadow, or a strong build would fell it at the edge and it would never be seen.
    if (foe.fry && foe.seen > 0 && gapTo(field, foe) > RUN_IN)
      roam(fight, foe, conductOf(fight.content, foe).move);
    return;
  }
  const { move, attacks } = conductOf(fight.content, foe);
  if (foe.timer > 0) foe.timer--;
  foe.shown++;
  const pulse = eliteOf(fight.content, foe)?.pulse;
  if (pulse && (foe.seen - ARRIVAL) % Math.max(1, pulse.rest) === 0) sendMissiles(fight, foe, pulse);
  if (foe.mode === "dazed") {
    keepToGround(fight, foe);
    // It gets up as a shadow, since the hero may be standing inside it.
    if (foe.timer === 0) [foe.mode, foe.seen] = ["move", 0];
  } else if (foe.mode === "roar") {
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
    const mayAttack = foe.phase >= 0 || foe.elite !== "" || fight.attackers < fight.rules.attackers;
    if (attack && isSteady && mayAttack && Math.abs(field.hero.x - foe.x) <= attack.within * PX) {
      fight.attackers++;
      beginAttack(fight, foe, attack);
    } else roam(fight, foe, move);
  }
}
