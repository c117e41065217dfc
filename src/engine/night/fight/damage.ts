import { entry } from "../../entries.js";
import { SECOND } from "../../time.js";
import { NO_STATS } from "../climb/build.js";
import type { Weapon } from "../climb/content.js";
import { OTHER_SOURCES } from "../climb/state.js";
import { desperation, leastHp } from "./boss-clock.js";
import type { Ally, Foe, Shot } from "./field.js";
import type { Fight } from "./fight.js";
import { calm } from "./foes.js";
import { heat } from "./heat.js";
import { landOf } from "./land.js";
import { afterAllyBlow } from "./party/strength.js";
import { type Box, middle, PX, percentOf, side, touches } from "./space.js";
import { ARRIVAL, healthAt, withinView } from "./spawn.js";

export const AILMENT = 3 * SECOND;
const BURN_BEAT = SECOND / 2;
const FLASH = 14;
const ROAR = 80;
const CHAIN_REACH = 26 * PX;
const SPILL = { reach: 14 * PX, leaps: 8 };
const SHOVE_MARGIN = 8 * PX;
const NEAR = 16 * PX;
const FAR = 26 * PX;
/** A bounce counts at most this much of an enemy's health at level 1, so that it is no way round a miniboss. */
const BOUNCE_HP = 70;
const BOUNCE_GUARD = 14;

/** On screen, still standing, in no barrier and past the edge. A shadow can no more be hurt than hurt. */
export function isTarget(foe: Foe): boolean {
  return foe.hp > 0 && foe.seen >= ARRIVAL && foe.barrier === 0 && !foe.entering;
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
  if (terrain === undefined || field.route.length > 1) return;
  field.route = [terrain];
  fight.land = landOf(content, field.route);
  // They were aimed at ground that is no longer there.
  for (const hazard of field.hazards) hazard.life = 0;
  events.push({ type: "arena-changed" });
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
  const { foes, flashes } = fight.field;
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
    const [x, y] = [from.x, middle(from)];
    flashes.push({ kind: "spill", x, y, w: to.x - x, h: middle(to) - y, life: 7 + leaps });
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

/** A devouring boss swallows what is thrown at its face, and `mechanics.ts` makes it grow. */
function isSwallowed({ content, field }: Fight, foe: Foe, shot: Shot): boolean {
  if (shot.vx === 0 || entry(content.bosses, foe.kind).mechanic?.kind !== "devour") return false;
  shot.pierce = 0;
  if (field.tick >= field.mechanic.at) field.mechanic.mark = 1;
  return true;
}

function chain(fight: Fight, first: Foe, damage: number, jumps: number): void {
  const { foes, flashes } = fight.field;
  const struck = [first.id];
  let from = first;
  for (let jump = 0; jump < jumps; jump++) {
    const to = nearestFoe(foes, from, CHAIN_REACH, struck);
    if (!to) return;
    const [x, y] = [from.x, middle(from)];
    flashes.push({ kind: "arc", x, y, w: to.x - x, h: middle(to) - y, life: 5 });
    wound(fight, to, damage, OTHER_SOURCES.chain);
    struck.push(to.id);
    from = to;
  }
}

/** One blow, with all that the build adds to it. A party member's blows have only their weapon's own powers. */
export function strikeFoe(fight: Fight, foe: Foe, shot: Shot, weapon: Weapon): void {
  const { content, field, rules, build } = fight;
  const stats = shot.ally ? NO_STATS : build.stats;
  const gap = Math.abs(foe.x - field.hero.x);
  const bonus =
    (gap < NEAR ? stats.near : gap > FAR ? stats.far : 0) +
    (foe.phase >= 0 ? stats.giant : 0) +
    (foe.burning > 0 ? stats.kindle : 0) +
    (foe.chilled > 0 ? stats.shatter : 0);
  let damage = percentOf(shot.damage, 100 + bonus);
  field.critMeter += stats.crit;
  if (stats.crit > 0 && field.critMeter >= 100) {
    field.critMeter %= 100;
    damage = percentOf(damage, rules.strikes.crit);
  }
  const fromSide = side(foe.x, shot.vx === 0 ? field.hero.x : foe.x - shot.vx);
  const fromAbove = shot.h > 2 * foe.h || -shot.vy > Math.abs(shot.vx);
  if (fromSide === foe.facing && !fromAbove) {
    if (foe.phase < 0) damage = percentOf(damage, 100 - entry(content.enemies, foe.kind).guard);
    else if (isSwallowed(fight, foe, shot)) damage = percentOf(damage, rules.elite.warded);
  }
  const ally = shot.ally ? field.allies.find(({ id }) => id === shot.ally) : undefined;
  if (ally) woundBy(fight, ally, foe, damage, ally.actions.includes(weapon.id) ? "party" : "moves");
  else wound(fight, foe, damage, weapon.id);
  if (ally) afterAllyBlow(fight, foe, ally);
  else if (foe.hexed > 0) {
    const more = percentOf(damage, rules.allies.hexer.damage);
    const hexer = field.allies.find(({ role }) => role === "hexer");
    if (hexer) woundBy(fight, hexer, foe, more, "party");
    else wound(fight, foe, more, OTHER_SOURCES.party);
  }

  const [burn, chill, shove] = [
    weapon.burn + stats.burn + (ally?.perks.burn ?? 0),
    weapon.chill + stats.chill + (ally?.perks.chill ?? 0),
    weapon.shove + stats.shove,
  ];
  if (burn > 0) {
    const beat = Math.max(1, percentOf(damage, burn / 2));
    foe.burn = foe.burning > 0 ? Math.max(foe.burn, beat) : beat;
    // The beat is kept, so that a quick weapon does not put the burn off for ever.
    foe.burning = AILMENT + (foe.burning % BURN_BEAT);
  }
  if (chill > 0) {
    foe.chill = foe.chilled > 0 ? Math.max(foe.chill, chill) : chill;
    foe.chilled = AILMENT;
  }
  if (foe.phase < 0) {
    if (foe.hp * 100 < foe.fullHp * stats.execute) foe.hp = 0;
    // Always away from the hero, and never once an attack has been shown.
    // Nor into the edge of the view, where a crowd would be pressed into one mass.
    const x = foe.x + side(field.hero.x, foe.x) * shove * PX;
    if (foe.mode === "move" && !foe.elite && x === withinView(field.camera, x, SHOVE_MARGIN)) foe.x = x;
  }
  if (stats.chain > 0 && shot.struck.length <= 1)
    chain(fight, foe, Math.max(1, percentOf(damage, rules.strikes.chain)), stats.chain);
}
