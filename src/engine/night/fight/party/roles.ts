// Where each role goes. The places are in units, at the feet.
import { findEntry } from "../../../entries.js";
import { best } from "../../../numbers.js";
import { floats } from "../../climb/content.js";
import { nearestFoe } from "../damage.js";
import type { Ally, Hero } from "../field.js";
import type { Fight } from "../fight.js";
import { isLoose } from "../hazards.js";
import { groundAt } from "../land.js";
import { PX, side, VIEW } from "../space.js";
import type { AllyRole } from "./content.js";

interface Goal {
  x: number;
  /** Left out, it keeps to its usual height. */
  y?: number;
}

const HOVER = 11 * PX;
const ARM = 6 * PX;

/** With nothing to do, the party follows in a line: 9 pixels behind the hero, and then 9 apart. */
export function placeBy(hero: Hero, place: number): number {
  return hero.x - 9 * (place + 1) * PX;
}

/** `rank` is how many of the same role come before it, so that two never stand in one spot. */
const GOALS: Record<AllyRole, (fight: Fight, ally: Ally, rank: number) => Goal | undefined> = {
  guard({ field: { hero, hazards, foes }, rules }, _ally, rank) {
    const coming = hazards.filter((it) => isLoose(it) && it.vx * (hero.x - it.x) > 0);
    const threat = best(coming, ({ x }) => -Math.abs(x - hero.x)) ?? nearestFoe(foes, hero, VIEW.w);
    // A second guard takes the hero's other side.
    const way = (threat ? side(hero.x, threat.x) : hero.facing) * (rank % 2 === 0 ? 1 : -1);
    return { x: hero.x + way * rules.allies.guard.post * (1 + (rank >> 1)) * PX };
  },
  striker({ field: { hero, foes }, rules }, ally, rank) {
    const prey = nearestFoe(foes, hero, rules.allies.striker.leash * PX);
    if (!prey) return undefined;
    const way = side(prey.x, hero.x) * (rank % 2 === 0 ? -1 : 1);
    return { x: prey.x + way * ((prey.w >> 1) + ARM), y: Math.min(prey.y, ally.y + HOVER) };
  },
  hexer: ({ field: { hero }, land }, _ally, rank) => ({
    x: hero.x - hero.facing * (12 + 10 * rank) * PX,
    y: Math.min(groundAt(land, hero.x) + 18 * PX, VIEW.h - 12 * PX),
  }),
  gatherer({ field: { pickups } }, ally, rank) {
    const loot = pickups.filter(({ kind }) => kind === "wisp" || kind === "supply");
    return rank === 0 ? best(loot, ({ x }) => -Math.abs(x - ally.x)) : loot[rank - 1];
  },
};

export function goalOf(fight: Fight, ally: Ally, place: number, rank: number): Required<Goal> {
  const { content, field, land } = fight;
  const goal = GOALS[ally.role](fight, ally, rank);
  const move = findEntry(content.enemies, ally.id)?.move;
  const height = move && floats(move) && ally.role !== "guard" ? HOVER : 0;
  const ground = groundAt(land, ally.x);
  return { x: goal?.x ?? placeBy(field.hero, place), y: Math.max(ground, goal?.y ?? ground + height) };
}
