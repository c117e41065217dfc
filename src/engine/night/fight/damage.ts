import { entry } from "../../entries.js";
import { SECOND } from "../../time.js";
import { OTHER_SOURCES } from "../climb/state.js";
import { sendMenace } from "./attacks.js";
import { desperation, leastHp } from "./boss-clock.js";
import type { Ally, Foe } from "./field.js";
import type { Fight } from "./fight.js";
import { flashBetween } from "./flashes.js";
import { calm } from "./foes.js";
import { heat } from "./heat.js";
import { landOf } from "./land.js";
import { type Box, middle, PX, percentOf, touches } from "./space.js";
import { ARRIVAL, healthAt } from "./spawn.js";

export const AILMENT = 3 * SECOND;
export const BURN_BEAT = SECOND / 2;
const FLASH = 14;
const ROAR = 80;
const SPILL = { reach: 14 * PX, leaps: 8 };
/** A bounce counts at most this much of an enemy's health at level 1, so that it is no way round a miniboss. */
const BOUNCE_HP = 70;
const BOUNCE_GUARD = 14;

/** On screen, still standing and in no barrier. A shadow can no more be hurt than hurt. */
export function isTarget(foe: Foe): boolean {
  return foe.hp > 0 && foe.seen >= ARRIVAL && foe.barrier === 0;
}

export function nearestFoe(foes: Foe[], from: Box, reach: number, skip?: readonly number[]): Foe | undefined {
  let nearest: Foe | undefined;
  let least = reach;
  for (const foe of foes) {
    const across = Math.abs(foe.x - from.x) - (foe.w >> 1);
    if (across >= least) continue;
    const gap = Math.max(across, Math.abs(middle(foe) - middle(from)) - (foe.h >> 1));
    if (gap >= least || !isTarget(foe) || skip?.includes(foe.id)) continue;
    nearest = foe;
    least = gap;
  }
  return nearest;
}

export function beginPhase(fight: Fight, boss: Foe, phase: number): void {
  const { content, field, stage, events } = fight;
  const terrain = phase === 0 ? stage.lair.terrain : entry(content.bosses, boss.kind).phases[phase]?.terrain;
  boss.phase = phase;
  boss.mode = "roar";
  boss.timer = ROAR;
  boss.attack = 0;
  calm(boss);
  events.push({ type: "boss-phase", boss: boss.kind, phase: boss.phase });
  // A preview may set a boss on a path, which has no arena to change.
  if (terrain !== undefined && field.route.length === 1) {
    field.route = [terrain];
    fight.land = landOf(content, field.route);
    // They were aimed at ground that is no longer there.
    for (const hazard of field.hazards) hazard.life = 0;
    events.push({ type: "arena-changed" });
  }
  // A strong build keeps a boss roaring or floored, and could otherwise stand still.
  sendMenace(fight, fight.rules.waking.rebuke);
}

/** Takes health from a boss. It stops at each phase, so that no build skips one. */
export function drain(fight: Fight, boss: Foe, amount: number): void {
  if (boss.mode === "roar") return;
  const next = entry(fight.content.bosses, boss.kind).phases[boss.phase + 1];
  const floor = next
    ? Math.max(1, percentOf(boss.fullHp, next.from))
    : leastHp(fight.rules, fight.field.tick);
  boss.hp = Math.max(Math.min(boss.hp, floor), boss.hp - amount);
  if (!next || boss.hp > floor) return;
  boss.hp = floor;
  beginPhase(fight, boss, boss.phase + 1);
}

function hurt({ climb }: Fight, foe: Foe, damage: number, source: string): void {
  foe.lost = (foe.hurt > 0 ? foe.lost : 0) + damage;
  if (foe.hurt === 0) foe.hurt = FLASH;
  climb.dealt[source] = (climb.dealt[source] ?? 0) + Math.min(foe.hp, damage);
}

/** What is left of a killing blow leaps on through the crowd, for as long as it is enough to fell the next. */
function spill(fight: Fight, first: Foe, source: string): void {
  const { foes } = fight.field;
  const further = 100 + fight.build.stats.spill;
  let from = first;
  for (let leaps = 0; leaps < percentOf(SPILL.leaps, further); leaps++) {
    const left = percentOf(-from.hp, fight.rules.strikes.spill);
    let [to, least]: [Foe | undefined, number] = [undefined, percentOf(SPILL.reach, further)];
    for (const foe of foes) {
      if (foe.hp > left || foe.phase >= 0 || foe.warded || !isTarget(foe)) continue;
      const gap = Math.max(Math.abs(foe.x - from.x), Math.abs(foe.y - from.y));
      if (gap < least) [to, least] = [foe, gap];
    }
    if (!to) return;
    flashBetween(fight.field, "spill", [from, to], { life: 7 + leaps, weapon: source });
    hurt(fight, to, left, source);
    to.hp -= left;
    from = to;
  }
}

function woundBoss(fight: Fight, boss: Foe, blow: number, source: string): void {
  const { field, rules } = fight;
  if (boss.hp <= leastHp(rules, field.tick)) return;
  const damage = percentOf(blow, 100 + desperation(rules, field.tick));
  hurt(fight, boss, damage, source);
  heat(fight, Math.min(boss.hp, damage) * rules.boil.boss, boss.fullHp);
  drain(fight, boss, damage);
}

/** `source` is what the damage is counted under. */
export function wound(fight: Fight, foe: Foe, blow: number, source: string): void {
  const { rules } = fight;
  if (foe.mode === "roar" || foe.hp <= 0) return;
  const share = foe.mode === "dazed" ? rules.boss.dazed : foe.warded ? rules.elite.warded : 100;
  const damage = Math.max(1, percentOf(blow, share));
  if (foe.phase >= 0) {
    woundBoss(fight, foe, damage, source);
    return;
  }
  hurt(fight, foe, damage, source);
  foe.hp -= damage;
  // The wave and a lure reach everyone by themselves.
  if (foe.hp < 0 && source !== OTHER_SOURCES.boil && source !== OTHER_SOURCES.lure) spill(fight, foe, source);
}

/** A party member's blow, which goes on its tally with all that spills from it. */
export function woundBy(fight: Fight, ally: Ally, foe: Foe, blow: number, by: "party" | "moves"): void {
  const [{ dealt }, source] = [fight.climb, OTHER_SOURCES[by]];
  const before = dealt[source] ?? 0;
  wound(fight, foe, blow, source);
  ally.tally.dealt += (dealt[source] ?? 0) - before;
}

export function smoulder(fight: Fight, foe: Foe): void {
  if (foe.burning > 0 && --foe.burning % BURN_BEAT === 0) wound(fight, foe, foe.burn, OTHER_SOURCES.burn);
}

/** A hero who comes down on a lesser foe springs off it, if the build allows. */
export function bounce(fight: Fight): void {
  const { field, build, gait, events } = fight;
  const { hero } = field;
  if (build.stats.bounce <= 0 || hero.vy >= 0) return;
  const under = field.foes.find(
    (foe) => foe.phase < 0 && isTarget(foe) && touches(hero, foe) && hero.y - hero.vy >= middle(foe),
  );
  if (!under) return;
  const usual = healthAt(fight, Math.min(BOUNCE_HP, entry(fight.content.enemies, under.kind).hp), under.kind);
  wound(fight, under, percentOf(usual, build.stats.bounce), OTHER_SOURCES.bounce);
  hero.vy = gait.jump;
  hero.guard = Math.max(hero.guard, BOUNCE_GUARD);
  events.push({ type: "bounced" });
}
