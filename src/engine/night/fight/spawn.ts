import { findEntry } from "../../entries.js";
import { clamp } from "../../numbers.js";
import { randomInt } from "../../random.js";
import { type ClimbContent, comesInPacks, floats, type Growth } from "../climb/content.js";
import type { Foe } from "./field.js";
import { conductOf, creatureOf, type Fight, spriteOf } from "./fight.js";
import { groundAt } from "./land.js";
import { PX, percentOf, side, sizeOf, VIEW, WARNING } from "./space.js";

/** Ticks that a foe is a harmless shadow, after it arrives or blinks. */
export const ARRIVAL = WARNING + 12;
/** More would only hide one another. Summons stop here. */
export const CROWD = 52;

/** Percent of its health at level 1 that an enemy has at this level. */
export function toughnessAt({ linear, square, cube }: Growth, level: number): number {
  const above = level - 1;
  return 100 + above * (linear + above * (square + above * cube));
}

/** What this much health at level 1 comes to here, for this enemy or boss. */
export function healthAt({ content, rules, field, climb }: Fight, hp: number, kind: string): number {
  const growth = findEntry(content.enemies, kind) ? rules.toughness : rules.bossToughness;
  const grown = percentOf(hp, toughnessAt(growth, field.level));
  return Math.max(1, percentOf(grown, 100 + rules.omen.toughness * climb.omen));
}

/** The edges of a sprite are hair, horns and tails, and do not kill. */
export function hitboxOf(content: ClimbContent, kind: string): { w: number; h: number } {
  const size = sizeOf(spriteOf(content, kind));
  return { w: Math.max(2 * PX, percentOf(size.w, 60)), h: Math.max(2 * PX, percentOf(size.h, 75)) };
}

export function spawn(fight: Fight, kind: string, x: number): Foe {
  const { content, field, land } = fight;
  const creature = creatureOf(content, kind);
  const enemy = findEntry(content.enemies, kind);
  const { w, h } = hitboxOf(content, kind);
  const hp = healthAt(fight, creature.hp, kind);
  const foe: Foe = {
    id: field.nextId++,
    kind,
    phase: enemy ? -1 : 0,
    x,
    y: groundAt(land, x),
    w,
    h,
    vx: 0,
    vy: 0,
    hp,
    fullHp: hp,
    facing: side(x, field.hero.x),
    seen: 0,
    mode: "move",
    timer: randomInt(field.chance, 0, 40),
    attack: 0,
    rushX: 0,
    rushY: 0,
    rushFall: 0,
    rushFor: 0,
    shown: 0,
    turning: 0,
    burning: 0,
    burn: 0,
    chilled: 0,
    chill: 0,
    hurt: 0,
    lost: 0,
    elite: "",
    fry: enemy !== undefined && comesInPacks(enemy),
    warded: false,
    grown: 0,
    hexed: 0,
    barrier: 0,
  };
  const { move } = conductOf(content, foe);
  if (floats(move)) foe.y += move.height * PX;
  field.foes.push(foe);
  return foe;
}

export function withinView(camera: number, x: number, margin = 4 * PX): number {
  return clamp(x, camera + margin, camera + VIEW.w - margin);
}

/** How far from the side of the view a rush ends, so that a large foe stays in sight and still reaches the corner. */
export function marginOf({ w }: Foe): number {
  return Math.max(4 * PX, (w >> 1) + 2 * PX);
}
