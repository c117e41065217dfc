import { entry } from "../../entries.js";
import { SECOND } from "../../time.js";
import { NO_STATS } from "../climb/build.js";
import type { Weapon } from "../climb/content.js";
import type { Foe, Shot } from "./field.js";
import type { Fight } from "./fight.js";
import { calm } from "./foes.js";
import { type Box, middle, PX, percentOf, side } from "./space.js";
import { ARRIVAL, withinView } from "./spawn.js";

const AILMENT = 3 * SECOND;
const BURN_BEAT = SECOND / 2;
const FLASH = 14;
const ROAR = 80;
const CHAIN_REACH = 26 * PX;

/** On screen and still standing. A shadow can no more be hurt than hurt. */
export function isTarget(foe: Foe): boolean {
  return foe.hp > 0 && foe.seen >= ARRIVAL;
}

export function nearestFoe(foes: Foe[], from: Box, reach: number, skip?: readonly number[]): Foe | undefined {
  let nearest: Foe | undefined;
  let least = reach;
  for (const foe of foes) {
    const gap = Math.max(
      Math.abs(foe.x - from.x) - (foe.w >> 1),
      Math.abs(middle(foe) - middle(from)) - (foe.h >> 1),
    );
    if (gap >= least || !isTarget(foe) || skip?.includes(foe.id)) continue;
    nearest = foe;
    least = gap;
  }
  return nearest;
}

/** A boss's health stops at each phase, so that no build skips one. */
function wound(fight: Fight, foe: Foe, damage: number): void {
  if (foe.mode === "roar") return;
  foe.lost = (foe.hurt > 0 ? foe.lost : 0) + damage;
  if (foe.hurt === 0) foe.hurt = FLASH;
  foe.hp -= damage;
  const next = foe.phase < 0 ? undefined : entry(fight.content.bosses, foe.kind).phases[foe.phase + 1];
  const floor = next ? Math.max(1, percentOf(foe.fullHp, next.from)) : 0;
  if (!next || foe.hp > floor) return;
  foe.hp = floor;
  foe.phase++;
  foe.mode = "roar";
  foe.timer = ROAR;
  foe.attack = 0;
  calm(foe);
  fight.events.push({ type: "boss-phase", boss: foe.kind, phase: foe.phase });
}

export function smoulder(fight: Fight, foe: Foe): void {
  if (foe.burning > 0 && --foe.burning % BURN_BEAT === 0) wound(fight, foe, foe.burn);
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
    wound(fight, to, damage);
    struck.push(to.id);
    from = to;
  }
}

/** One blow, with all that the build adds to it. A party member's blows have only their weapon's own powers. */
export function strikeFoe(fight: Fight, foe: Foe, shot: Shot, weapon: Weapon): void {
  const { content, field, rules, build } = fight;
  const stats = shot.ally ? NO_STATS : build.stats;
  const bonus =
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
  if (foe.phase < 0 && fromSide === foe.facing && !fromAbove)
    damage = percentOf(damage, 100 - entry(content.enemies, foe.kind).guard);
  wound(fight, foe, Math.max(1, damage));

  const [burn, chill, shove] = [
    weapon.burn + stats.burn,
    weapon.chill + stats.chill,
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
    if (shove > 0 && foe.mode === "move")
      foe.x = withinView(field.camera, foe.x + side(field.hero.x, foe.x) * shove * PX, PX);
  }
  if (stats.chain > 0 && shot.struck.length <= 1)
    chain(fight, foe, Math.max(1, percentOf(damage, rules.strikes.chain)), stats.chain);
}
