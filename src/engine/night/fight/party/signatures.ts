// What each effect of a member's move does.

import { entry } from "../../../entries.js";
import type { Terms } from "../../../terms.js";
import { armOf } from "../../climb/build.js";
import { OTHER_SOURCES } from "../../climb/state.js";
import { cancelAttacks } from "../attacks.js";
import { AILMENT, isTarget, nearestFoe, woundBy } from "../damage.js";
import type { Ally, Foe, Hazard } from "../field.js";
import type { Fight } from "../fight.js";
import { flashBetween, flashRound } from "../flashes.js";
import { calm } from "../foes.js";
import { middle, PX, percentOf, side, VIEW } from "../space.js";
import { withinView } from "../spawn.js";
import { newPickup, wispsFor } from "../spoils.js";
import { fire } from "../weapons.js";
import type { SignatureArgs } from "./content.js";
import { allyBlow } from "./strength.js";

/** Health at level 1 above which a foe is too big to swallow. */
const MOUTHFUL = 100;

export interface Move {
  fight: Fight;
  ally: Ally;
  /** Those within reach, the nearest first. */
  foes: Foe[];
  lesser: Foe[];
  missiles: Hazard[];
  /** Percent of its damage, and of its times and counts. */
  power: number;
  stretch: number;
}

function hurt({ fight, ally, power }: Move, foe: Foe, base: number): void {
  flashBetween(fight.field, "arc", [ally, foe], { life: 8 });
  woundBy(fight, ally, foe, allyBlow(fight, ally, (base * power) / 100), "moves");
}

function slay({ fight, ally }: Move, foe: Foe): void {
  const { dealt } = fight.climb;
  ally.tally.dealt += Math.max(0, foe.hp);
  dealt[OTHER_SOURCES.moves] = (dealt[OTHER_SOURCES.moves] ?? 0) + Math.max(0, foe.hp);
  flashRound(fight.field, "burst", foe, { radius: 5 * PX, life: 10 });
  foe.hp = 0;
}

/** A foe that is moved forgets the attack that it was showing, whose warning would no longer be true. */
function displace(fight: Fight, foe: Foe, x: number): void {
  if (foe.mode === "warn" || foe.mode === "rush") foe.mode = "move";
  cancelAttacks(fight, foe);
  calm(foe);
  foe.x = withinView(fight.field.camera, x, PX);
}

export function daze(fight: Fight, foe: Foe, ticks: number): void {
  displace(fight, foe, foe.x);
  [foe.mode, foe.timer] = ["dazed", ticks];
}

function clear({ fight, ally, missiles }: Move): void {
  ally.tally.stopped += missiles.length;
  for (const hazard of missiles) {
    hazard.life = 0;
    flashRound(fight.field, "burst", hazard, { radius: 3 * PX, life: 8 });
  }
}

export const MOVE_TERMS: Terms<Move, SignatureArgs, void> = {
  strike({ fight, ally, power, stretch }, id) {
    const weapon = entry(fight.content.weapons, id);
    delete fight.field.ready[`${ally.id}/${id}`];
    const [damage, reach] = [percentOf(weapon.damage, power), percentOf(weapon.reach, stretch)];
    fire(fight, armOf({ ...weapon, damage, reach }), ally, { ally });
  },
  smite(move, damage) {
    for (const foe of move.foes) hurt(move, foe, damage);
  },
  counter(move, damage) {
    for (const foe of move.foes) if (foe.mode === "warn" || foe.mode === "rush") hurt(move, foe, damage);
  },
  reflect(move, damage) {
    const { foes, hero } = move.fight.field;
    for (const { owner } of move.missiles) {
      const foe = foes.find((it) => it.id === owner && isTarget(it)) ?? nearestFoe(foes, hero, VIEW.w);
      if (foe) hurt(move, foe, damage);
    }
    clear(move);
  },
  burn({ fight, ally, foes, power }, damage) {
    const beat = allyBlow(fight, ally, (damage * power) / 100);
    for (const foe of foes) [foe.burn, foe.burning] = [Math.max(foe.burning && foe.burn, beat), AILMENT];
  },
  chill({ foes }, percent) {
    for (const foe of foes) [foe.chill, foe.chilled] = [percent, 2 * AILMENT];
  },
  hex({ foes, stretch }, ticks) {
    for (const foe of foes) foe.hexed = Math.max(foe.hexed, percentOf(ticks, stretch));
  },
  stun({ fight, lesser, stretch }, ticks) {
    for (const foe of lesser) daze(fight, foe, percentOf(ticks, stretch));
  },
  push({ fight, lesser }, pixels) {
    for (const foe of lesser) displace(fight, foe, foe.x + side(fight.field.hero.x, foe.x) * pixels * PX);
  },
  gather({ fight, lesser }) {
    const x = lesser.at(-1)?.x ?? 0;
    for (const foe of lesser) displace(fight, foe, x);
  },
  execute(move, percent) {
    for (const foe of move.lesser) if (foe.hp * 100 <= foe.fullHp * percent) slay(move, foe);
  },
  devour(move, count) {
    const { content } = move.fight;
    const fits = move.lesser.filter(
      ({ kind, elite }) => !elite && entry(content.enemies, kind).hp <= MOUTHFUL,
    );
    for (const foe of fits.slice(0, percentOf(count, move.stretch))) slay(move, foe);
  },
  strip({ lesser }) {
    for (const foe of lesser) if (foe.elite) [foe.elite, foe.hp] = ["", Math.ceil(foe.hp / 2)];
  },
  clear,
  hush({ fight, foes, lesser }) {
    for (const foe of foes) cancelAttacks(fight, foe);
    for (const foe of lesser) if (foe.mode === "warn") displace(fight, foe, foe.x);
  },
  ward({ fight: { field }, stretch }, ticks) {
    field.hero.guard = Math.max(field.hero.guard, percentOf(ticks, stretch));
  },
  lift({ fight: { field } }, speed) {
    field.hero.vy = speed;
  },
  dash({ fight: { field } }) {
    field.hero.dashIn = 0;
  },
  reload({ fight: { field, build } }) {
    for (const { weapon } of build.weapons) if (weapon.form !== "orbit") delete field.ready[weapon.id];
  },
  rally({ fight: { field }, ally }, ticks) {
    for (const other of field.allies) if (other !== ally) other.readyIn = Math.max(0, other.readyIn - ticks);
  },
  heal({ fight: { field }, stretch }, percent) {
    for (const it of field.allies)
      if (it.hp > 0)
        it.hp = Math.min(it.fullHp, it.hp + Math.max(1, percentOf(it.fullHp, percentOf(percent, stretch))));
  },
  fetch({ fight: { field } }, percent) {
    for (const pickup of field.pickups) {
      if (pickup.kind !== "wisp" && pickup.kind !== "supply") continue;
      Object.assign(pickup, { x: field.hero.x, y: field.hero.y });
      pickup.worth += Math.round((pickup.worth * percent) / 100);
    }
  },
  rob({ fight, lesser, stretch }, most) {
    // Not beside a boss, whose summons would make it a mine.
    if (fight.field.foes.some(({ phase }) => phase >= 0)) return;
    for (const foe of lesser.slice(0, percentOf(most, stretch)))
      fight.field.pickups.push(newPickup("wisp", foe.x, middle(foe), wispsFor(fight, 1)));
  },
};
