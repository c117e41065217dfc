// What the fallen leave: EXP, wisps and supplies.

import { findEntry } from "../../entries.js";
import { sum } from "../../numbers.js";
import { randomInt } from "../../random.js";
import { SECOND, ticksIn } from "../../time.js";
import { comesInPacks, type MissileAttack, type NightRules, type Summons } from "../climb/content.js";
import { omensAt } from "../climb/omens.js";
import { cancelAttacks, sendMissiles, summon } from "./attacks.js";
import type { Foe, Pickup } from "./field.js";
import { creatureOf, eliteOf, type Fight } from "./fight.js";
import { flashRound } from "./flashes.js";
import { isLoose } from "./hazards.js";
import { heat } from "./heat.js";
import { floorAt } from "./land.js";
import { launch, middle, PX, percentOf, side, sweep, touches, VIEW } from "./space.js";
import { withinView } from "./spawn.js";
import { trigger } from "./weapons.js";

const PULL = 70;
const WISP_LIFE = 8 * SECOND;
/** Wisps fall off like EXP, but only from this many levels above the enemy, and only to this percent. */
const WISP_GRACE = 7;
const LEAST_WISPS = 20;
const MOST_FRENZY = 15;

export function expToLevel({ exp }: NightRules, level: number): number {
  return exp.step * (level + exp.offset);
}

/** Percent of its spoils that an enemy gives. One far below the hero's level gives next to nothing. */
function shareFor({ exp }: NightRules, foeLevel: number, heroLevel: number, grace: number): number {
  return Math.max(exp.floor, 100 - exp.falloff * Math.max(0, heroLevel - foeLevel - grace));
}

export function expFor(rules: NightRules, base: number, foeLevel: number, heroLevel: number): number {
  return percentOf(
    base * (foeLevel + rules.exp.offset),
    shareFor(rules, foeLevel, heroLevel, rules.exp.grace),
  );
}

/** Wisps for something that is worth this many. Rounded by chance, so that a small bonus counts on a drop of one. */
export function wispsFor({ rules, field, climb, night, build }: Fight, base: number): number {
  if (climb.practice) return 0;
  const hard = field.fork === "hard" ? rules.forks.hard.wisps : 0;
  const party = sum(field.allies, ({ hp, perks }) => (hp > 0 ? perks.wisps : 0));
  const boiling = field.boil ? rules.boil.wisps : 0;
  const bonus = 100 + party + boiling + build.stats.wisps + rules.omen.wisps * climb.omen + hard;
  const fitting = Math.max(LEAST_WISPS, shareFor(rules, field.level, night.level, WISP_GRACE));
  const share = climb.guided ? percentOf(fitting, 100 - rules.guide.cut) : fitting;
  return Math.max(0, Math.floor((percentOf(base * bonus, share) + randomInt(field.chance, 0, 99)) / 100));
}

export function newPickup(kind: Pickup["kind"], x: number, y: number, worth = 0): Pickup {
  return { kind, worth, life: WISP_LIFE, x, y, w: 5 * PX, h: 5 * PX, vx: 0, vy: 0 };
}

/** Throws the lesser foes back and blows missiles away, so that play goes on with room to move. */
export function clearRoom({ field, rules }: Fight): void {
  const { hero, camera } = field;
  const reach = rules.hero.shock * PX;
  flashRound(field, "shock", hero, { radius: reach, life: 12 });
  for (const hazard of field.hazards) if (isLoose(hazard)) hazard.life = 0;
  for (const foe of field.foes)
    if (foe.phase < 0 && foe.mode === "move" && Math.abs(foe.x - hero.x) < reach)
      foe.x = withinView(camera, hero.x + side(hero.x, foe.x) * reach, PX);
}

export function gainExp(fight: Fight, amount: number): void {
  const { rules, night, events } = fight;
  night.exp += amount;
  while (night.exp >= expToLevel(rules, night.level)) {
    night.exp -= expToLevel(rules, night.level++);
    night.picks++;
    clearRoom(fight);
    events.push({ type: "level-up", level: night.level });
  }
}

function leaveSpoils(fight: Fight, foe: Foe): void {
  const { content, rules, field, climb, night } = fight;
  const { stats } = fight.build;
  const creature = creatureOf(content, foe.kind);
  const times = foe.elite ? rules.elite.spoils / 100 : 1;
  const [exp, x, y] = [creature.exp * times, foe.x, middle(foe)];
  const bonus = percentOf(Math.max(0, 100 + stats.exp), rules.exp.early[night.level - 1] ?? 100);
  gainExp(fight, percentOf(expFor(rules, exp, field.level, night.level), bonus));
  for (const ally of field.allies) if (ally.hp > 0) ally.exp += expFor(rules, exp, field.level, ally.level);
  // A boss pays the same whatever it falls to.
  if (foe.phase >= 0) field.boil = null;
  const worth = wispsFor(fight, creature.wisps * times);
  if (foe.phase >= 0) climb.purse += worth;
  else if (worth > 0) field.pickups.push(newPickup("wisp", x, y, worth));
  // The small fry of a swarm carry less.
  if (randomInt(field.chance, 1, 10_000) <= rules.supplyChance * (100 + stats.forage) * Math.min(1, exp))
    field.pickups.push(newPickup("supply", x + PX, y));
}

function dyingAttacks({ content, climb }: Fight, foe: Foe): (MissileAttack | Summons | undefined)[] {
  const enemy = findEntry(content.enemies, foe.kind);
  const isPlain = enemy?.pack === 1 && enemy.exp >= 1 && !enemy.dying;
  const omens = isPlain ? omensAt(content, climb.omen) : [];
  return [enemy, eliteOf(content, foe), ...omens].map((it) => it?.dying);
}

function fall(fight: Fight, foe: Foe): void {
  const { content, rules, field, climb, build, events } = fight;
  const { hero } = field;
  events.push({ type: "character-defeated", character: foe.kind, x: foe.x, y: middle(foe) });
  climb.kills++;
  const enemy = findEntry(content.enemies, foe.kind);
  const { kills, killsPerLevel, single } = rules.boil;
  if (enemy) heat(fight, comesInPacks(enemy) ? 1 : single, kills + killsPerLevel * field.level);
  if (!climb.practice) leaveSpoils(fight, foe);
  cancelAttacks(fight, foe);
  for (const dying of dyingAttacks(fight, foe)) {
    if (dying?.kind === "summon") summon(fight, foe, dying);
    else if (dying) sendMissiles(fight, foe, dying);
  }
  if (hero.guard === 0) hero.dashIn = Math.max(0, hero.dashIn - ticksIn(build.stats.dashRefund));
  hero.frenzy = Math.min(MOST_FRENZY, hero.frenzy + 1);
  trigger(fight, "kill", foe);
}

/** Clears away the fallen, those that got away, and those whom the view has left behind. */
export function buryFoes(fight: Fight): void {
  const { content, field } = fight;
  sweep(field.foes, (foe) => {
    if (foe.hp <= 0) fall(fight, foe);
    const stays = foe.x >= field.camera && foe.seen !== findEntry(content.enemies, foe.kind)?.leaves;
    if (foe.hp > 0 && !stays) fight.events.push({ type: "character-spared", character: foe.kind });
    return foe.hp > 0 && stays;
  });
}

/** True if the hero opened a chest. */
export function gather({ field, land, rules, build, climb, events }: Fight): boolean {
  const { hero } = field;
  // While the oil boils over, or with nobody left to fight, all that is lying about comes by itself.
  const isQuiet = field.boil !== null || (!field.ambush && field.foes.length === 0);
  const reach = isQuiet ? 2 * VIEW.w : percentOf(rules.hero.magnet * PX, 100 + build.stats.magnet);
  let opened = false;
  sweep(field.pickups, (pickup) => {
    if (pickup.kind === "offering" || pickup.kind === "lure" || pickup.kind === "lantern") return true;
    const [dx, dy] = [hero.x - pickup.x, hero.y - pickup.y];
    if (pickup.kind !== "chest" && dx * dx + dy * dy < reach * reach) {
      launch(pickup, dx, dy, PULL);
      pickup.x += pickup.vx;
      pickup.y += pickup.vy;
    } else pickup.y = Math.max(floorAt(land, pickup.x, pickup.y), pickup.y - 12);
    const fetcher =
      pickup.kind !== "chest" &&
      field.allies.find((ally) => ally.role === "gatherer" && ally.hp > 0 && touches(ally, pickup));
    if (fetcher && randomInt(field.chance, 1, 100) <= rules.allies.gatherer.wisps) pickup.worth *= 2;
    if (fetcher) fetcher.tally.fetched += pickup.worth;
    if (!fetcher && !touches(hero, pickup))
      return pickup.x >= field.camera && (pickup.kind !== "wisp" || --pickup.life > 0);
    if (pickup.kind === "wisp") climb.purse += pickup.worth;
    else if (pickup.kind === "supply") events.push({ type: "supply-found" });
    else opened = true;
    return false;
  });
  return opened;
}
