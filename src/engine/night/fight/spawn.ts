import { findEntry } from "../../entries.js";
import { clamp } from "../../numbers.js";
import { randomInt } from "../../random.js";
import type { NightRules } from "../climb/content.js";
import { floats } from "../climb/content.js";
import type { Foe } from "./field.js";
import { conductOf, creatureOf, type Fight, spriteOf } from "./fight.js";
import { groundAt } from "./land.js";
import { PX, percentOf, side, sizeOf, VIEW, WARNING } from "./space.js";

/** Ticks that a foe is a harmless shadow, after it arrives or blinks. */
export const ARRIVAL = WARNING + 12;
/** More would only hide one another. Summons stop here. */
export const CROWD = 40;

function healthAt({ toughness, omen }: NightRules, hp: number, level: number, omens: number): number {
  const above = level - 1;
  const grown = percentOf(hp, 100 + toughness.linear * above + toughness.square * above * above);
  return Math.max(1, percentOf(grown, 100 + omen.toughness * omens));
}

export function spawn({ content, rules, field, land, climb }: Fight, kind: string, x: number): Foe {
  const creature = creatureOf(content, kind);
  const isBoss = !findEntry(content.enemies, kind);
  const size = sizeOf(spriteOf(content, kind));
  const hp = healthAt(rules, creature.hp, field.level, climb.omen);
  const foe: Foe = {
    id: field.nextId++,
    kind,
    phase: isBoss ? 0 : -1,
    x,
    y: groundAt(land, x),
    // The edges of a sprite are hair, horns and tails, and do not kill.
    w: Math.max(2 * PX, percentOf(size.w, 60)),
    h: Math.max(2 * PX, percentOf(size.h, 75)),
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
  };
  const { move } = conductOf(content, foe);
  if (floats(move)) foe.y += move.height * PX;
  field.foes.push(foe);
  return foe;
}

export function withinView(camera: number, x: number, margin = 4 * PX): number {
  return clamp(x, camera + margin, camera + VIEW.w - margin);
}
