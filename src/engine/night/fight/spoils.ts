// What the fallen leave: EXP, wisps and supplies.

import { findEntry } from "../../entries.js";
import { randomInt } from "../../random.js";
import { SECOND, ticksIn } from "../../time.js";
import type { NightRules } from "../climb/content.js";
import { sendMissiles, summon } from "./attacks.js";
import type { Foe, Pickup } from "./field.js";
import { creatureOf, type Fight } from "./fight.js";
import { floorAt } from "./land.js";
import { launch, middle, PX, percentOf, sweep, touches, VIEW } from "./space.js";
import { trigger } from "./weapons.js";

const PULL = 70;
const WISP_LIFE = 8 * SECOND;

export function expToLevel({ exp }: NightRules, level: number): number {
  return exp.step * (level + exp.offset);
}

/** An enemy far below the hero's level gives next to nothing. */
export function expFor({ exp }: NightRules, base: number, foeLevel: number, heroLevel: number): number {
  const share = 100 - exp.falloff * Math.max(0, heroLevel - foeLevel - exp.grace);
  return percentOf(base * (foeLevel + exp.offset), Math.max(exp.floor, share));
}

export function newPickup(kind: Pickup["kind"], x: number, y: number, worth = 0): Pickup {
  return { kind, worth, life: WISP_LIFE, x, y, w: 5 * PX, h: 5 * PX, vx: 0, vy: 0 };
}

function gainExp({ rules, night, events }: Fight, amount: number): void {
  night.exp += amount;
  while (night.exp >= expToLevel(rules, night.level)) {
    night.exp -= expToLevel(rules, night.level++);
    night.picks++;
    events.push({ type: "level-up", level: night.level });
  }
}

function fall(fight: Fight, foe: Foe): void {
  const { content, rules, field, climb, night, events } = fight;
  const { stats } = fight.build;
  const { exp, wisps } = creatureOf(content, foe.kind);
  const [x, y] = [foe.x, middle(foe)];
  events.push({ type: "character-defeated", character: foe.kind, x, y });
  climb.kills++;
  gainExp(fight, percentOf(expFor(rules, exp, field.level, night.level), 100 + stats.exp));
  for (const ally of field.allies) if (ally.hp > 0) ally.exp += expFor(rules, exp, field.level, ally.level);

  // In hundredths, and rounded by chance, so that a small bonus counts on a drop of one.
  const owed = wisps * (100 + stats.wisps + rules.omen.wisps * climb.omen);
  const worth = Math.floor((owed + randomInt(field.chance, 0, 99)) / 100);
  if (foe.phase >= 0) climb.purse += worth;
  else if (worth > 0) field.pickups.push(newPickup("wisp", x, y, worth));
  if (randomInt(field.chance, 1, 10_000) <= rules.supplyChance * (100 + stats.forage))
    field.pickups.push(newPickup("supply", x + PX, y));

  for (const hazard of field.hazards) if (hazard.owner === foe.id && hazard.warn > 0) hazard.life = 0;
  const dying = findEntry(content.enemies, foe.kind)?.dying;
  if (dying?.kind === "summon") summon(fight, foe, dying);
  else if (dying) sendMissiles(fight, foe, dying);
  const refund = ticksIn(stats.dashRefund);
  if (field.hero.guard === 0) field.hero.dashIn = Math.max(0, field.hero.dashIn - refund);
  trigger(fight, "kill", foe);
}

/** Clears away the fallen, and those whom the view has left behind. */
export function buryFoes(fight: Fight): void {
  const { field } = fight;
  sweep(field.foes, (foe) => {
    if (foe.hp <= 0) fall(fight, foe);
    return foe.hp > 0 && foe.x >= field.camera;
  });
}

/** True if the hero opened a chest. */
export function gather({ field, land, rules, build, climb, events }: Fight): boolean {
  const { hero } = field;
  // With nobody left to fight, all that is lying about comes by itself.
  const isQuiet = !field.ambush && field.foes.length === 0;
  const reach = isQuiet ? 2 * VIEW.w : percentOf(rules.hero.magnet * PX, 100 + build.stats.magnet);
  let opened = false;
  sweep(field.pickups, (pickup) => {
    const [dx, dy] = [hero.x - pickup.x, hero.y - pickup.y];
    if (pickup.kind !== "chest" && dx * dx + dy * dy < reach * reach) {
      launch(pickup, dx, dy, PULL);
      pickup.x += pickup.vx;
      pickup.y += pickup.vy;
    } else pickup.y = Math.max(floorAt(land, pickup.x, pickup.y), pickup.y - 12);
    if (!touches(hero, pickup))
      return pickup.x >= field.camera && (pickup.kind !== "wisp" || --pickup.life > 0);
    if (pickup.kind === "wisp") climb.purse += pickup.worth;
    else if (pickup.kind === "supply") events.push({ type: "supply-found" });
    else opened = true;
    return false;
  });
  return opened;
}
