// A shot meets a foe.

import { entry } from "../../entries.js";
import { ticksIn } from "../../time.js";
import type { Arm } from "../climb/build.js";
import { OTHER_SOURCES } from "../climb/state.js";
import { cancelAttacks } from "./attacks.js";
import { AILMENT, BURN_BEAT, isTarget, nearestFoe, wound, woundBy } from "./damage.js";
import type { Foe, Shot } from "./field.js";
import type { Fight } from "./fight.js";
import { flashBetween, flashRound } from "./flashes.js";
import { calm } from "./foes.js";
import { heat } from "./heat.js";
import { afterAllyBlow } from "./party/strength.js";
import { middle, PX, percentOf, side } from "./space.js";
import { withinView } from "./spawn.js";

const CHAIN_REACH = 26 * PX;
const SHOVE_MARGIN = 8 * PX;
const NEAR = 16 * PX;
const FAR = 26 * PX;
const BURST = 9 * PX;
/** Ticks for which a foe whose wind-up was called off makes no other, and between two blows that refresh the dash. */
const [FLUSTERED, REFRESH_EVERY] = [50, 12];

/** A devouring boss swallows what is thrown at its face, and `mechanics.ts` makes it grow. */
function isSwallowed({ content, field }: Fight, foe: Foe, shot: Shot): boolean {
  if (shot.vx === 0 || entry(content.bosses, foe.kind).mechanic?.kind !== "devour") return false;
  shot.pierce = 0;
  if (field.tick >= field.mechanic.at) field.mechanic.mark = 1;
  return true;
}

function chain(fight: Fight, first: Foe, damage: number, { weapon, stats }: Arm): void {
  const { foes } = fight.field;
  const struck = [first.id];
  let from = first;
  for (let jump = 0; jump < stats.chain; jump++) {
    const to = nearestFoe(foes, from, CHAIN_REACH, struck);
    if (!to) return;
    flashBetween(fight.field, "arc", [from, to], { life: 8, weapon: weapon.id });
    wound(fight, to, damage, OTHER_SOURCES.chain);
    struck.push(to.id);
    from = to;
  }
}

function burst(fight: Fight, fallen: Foe, damage: number, { weapon }: Arm): void {
  const { foes } = fight.field;
  const [x, y] = [fallen.x, middle(fallen)];
  flashRound(fight.field, "burst", fallen, { radius: BURST, life: 12, weapon: weapon.id });
  for (const foe of foes)
    if (Math.abs(foe.x - x) < BURST && Math.abs(middle(foe) - y) < BURST && isTarget(foe))
      wound(fight, foe, damage, weapon.id);
}

function interrupt(fight: Fight, foe: Foe): void {
  cancelAttacks(fight, foe);
  calm(foe);
  [foe.mode, foe.timer] = ["move", FLUSTERED];
}

/** As with the recharge itself, nothing is gained while the dash is still keeping the hero safe. */
function refreshDash({ field: { hero, ready, tick } }: Fight, { stats }: Arm): void {
  if (hero.guard > 0 || hero.dashIn === 0 || (ready[":refresh"] ?? 0) > tick) return;
  ready[":refresh"] = tick + REFRESH_EVERY;
  hero.dashIn = Math.max(0, hero.dashIn - ticksIn(stats.refresh));
}

/** One blow, with all that the build adds to it. A party member's blows have only their weapon's own powers. */
export function strikeFoe(fight: Fight, foe: Foe, shot: Shot, arm: Arm): void {
  const { content, field, rules } = fight;
  const { weapon, stats } = arm;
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
  if (stats.interrupt > 0 && foe.phase < 0 && foe.mode === "warn") interrupt(fight, foe);
  if (stats.refresh > 0) refreshDash(fight, arm);
  if (foe.hp <= 0 && stats.stoke > 0) heat(fight, stats.stoke, 1000);
  if (foe.hp <= 0 && stats.burst > 0) burst(fight, foe, percentOf(damage, stats.burst), arm);
  if (stats.chain > 0 && shot.struck.length <= 1)
    chain(fight, foe, Math.max(1, percentOf(damage, rules.strikes.chain)), arm);
}
