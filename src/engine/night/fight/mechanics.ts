// What sets each boss apart.

import { entry } from "../../entries.js";
import { pick, shuffled } from "../../random.js";
import { SECOND } from "../../time.js";
import type { Mechanic, Mechanics } from "../climb/content.js";
import { cancelAttacks, sendMissiles } from "./attacks.js";
import { drain } from "./damage.js";
import { FORBIDDEN, type Foe, type Hero } from "./field.js";
import { bossIn, type Fight } from "./fight.js";
import { flashRound } from "./flashes.js";
import { calm } from "./foes.js";
import { groundAt } from "./land.js";
import { runRounds } from "./rounds.js";
import { PX, percentOf, side, sweep, touches, VIEW } from "./space.js";
import { ARRIVAL, hitboxOf, spawn, withinView } from "./spawn.js";
import { newPickup } from "./spoils.js";
import { blow } from "./waves.js";

/** Ticks between a decree's reading and its force, and for which a stop is not yet standing. */
const NOTICE = 75;
const LOITER = 36;
/** Ticks between two gulps that count, and the percent that each adds to a devourer's size. */
const GULP = { every: 12, growth: 2 };
/** A boss that nobody wounds collapses by itself, over this long. */
const COLLAPSE = 10 * SECOND;

function daze(fight: Fight, boss: Foe, ticks: number): void {
  if (boss.mode === "roar") return;
  cancelAttacks(fight, boss);
  calm(boss);
  boss.mode = "dazed";
  boss.timer = ticks;
  boss.seen = Math.max(boss.seen, ARRIVAL);
  fight.events.push({ type: "boss-dazed", boss: boss.kind });
}

/** Four places across the lair, without those near the hero, in a random order. */
function freePlaces({ field }: Fight): number[] {
  const places = [9, 29, 51, 71].map((x) => field.camera + x * PX);
  return shuffled(
    field.chance,
    places.filter((x) => Math.abs(x - field.hero.x) >= 16 * PX),
  );
}

/** True when the mechanic's time has come and the boss is free to act. The first time is half a wait in. */
function isDue({ field }: Fight, boss: Foe, every: number): boolean {
  if (field.tick < (field.mechanic.at || every >> 1) || boss.mode !== "move") return false;
  field.mechanic.at = field.tick + every;
  return true;
}

const BREAKS: Record<(typeof FORBIDDEN)[number], (hero: Hero, stillFor: number) => boolean> = {
  jump: (hero) => hero.vy > 0 && hero.dashing === 0,
  dash: (hero) => hero.dashing > 0,
  stand: (_hero, stillFor) => stillFor > LOITER,
};

const MECHANICS: { [Kind in keyof Mechanics]: (fight: Fight, boss: Foe, mechanic: Mechanic<Kind>) => void } =
  {
    throw(fight, boss, { dazes }) {
      const { hero } = fight.field;
      if (boss.mode === "warn" && hero.dashing > 0 && touches(hero, boss)) daze(fight, boss, dazes);
    },

    /** `mark` is 1 while she has a tail. */
    tail(fight, boss, { dazes, every, enemy, count }) {
      const { foes, mechanic, camera, tick } = fight.field;
      boss.warded = foes.some(({ kind }) => kind === enemy);
      if (boss.warded) return;
      if (mechanic.mark === 1) {
        mechanic.mark = 0;
        mechanic.at = tick + every;
        daze(fight, boss, dazes);
      } else if (tick >= mechanic.at && boss.mode === "move") {
        mechanic.mark = 1;
        for (let coil = 0; coil < count; coil++)
          spawn(fight, enemy, withinView(camera, boss.x - boss.facing * (6 + 3 * coil) * PX)).y = boss.y;
      }
    },

    /** `mark` is the percent of her health at which the real one is exposed. */
    doubles(fight, boss, { dazes, every, enemy, count, exposedBy }) {
      const { field, land } = fight;
      const dispel = (): void => sweep(field.foes, ({ kind }) => kind !== enemy);
      if (
        100 * boss.hp <= field.mechanic.mark * boss.fullHp &&
        field.foes.some(({ kind }) => kind === enemy)
      ) {
        dispel();
        daze(fight, boss, dazes);
      }
      if (!isDue(fight, boss, every)) return;
      dispel();
      const [own = boss.x, ...others] = freePlaces(fight);
      Object.assign(boss, { x: own, y: groundAt(land, own), seen: 0, facing: side(own, field.hero.x) });
      for (const x of others.slice(0, count)) spawn(fight, enemy, x);
      field.mechanic.mark = Math.round((100 * boss.hp) / boss.fullHp) - exposedBy;
    },

    /** `mark` is 1 when it has just swallowed a shot. */
    devour(fight, boss, { most, attack }) {
      const { content, field } = fight;
      if (field.mechanic.mark === 1) {
        field.mechanic = { at: field.tick + GULP.every, mark: 0 };
        boss.grown = Math.min(most, boss.grown + GULP.growth);
        const mouth = { ...boss, x: boss.x + boss.facing * (boss.w >> 1) };
        flashRound(field, "gulp", mouth, { radius: 3 * PX, life: 8 });
      }
      if (boss.grown === most && boss.mode === "move") {
        sendMissiles(fight, boss, attack);
        boss.timer = Math.max(boss.timer, attack.warn + attack.rest);
        boss.grown = 0;
      }
      const { w, h } = hitboxOf(content, boss.kind);
      boss.w = percentOf(w, 100 + boss.grown);
      boss.h = percentOf(h, 100 + boss.grown);
    },

    current: ({ field }, _boss, { every, speed }) => blow(field, speed, every),

    /** `mark` is the ticks for which the hero has stood still. */
    decree(fight, boss, { dazes, every, lasts, attack }) {
      const { field, events } = fight;
      const { decree, mechanic, hero } = field;
      if (!decree) {
        const forbids = isDue(fight, boss, every) && pick(field.chance, FORBIDDEN);
        if (forbids) field.decree = { forbids, startsIn: NOTICE, left: lasts };
        return;
      }
      mechanic.mark = hero.vx === 0 && decree.startsIn === 0 ? mechanic.mark + 1 : 0;
      if (decree.startsIn > 0) decree.startsIn--;
      else if (BREAKS[decree.forbids](hero, mechanic.mark)) {
        field.decree = null;
        sendMissiles(fight, boss, attack);
        events.push({ type: "decree-broken" });
      } else if (--decree.left === 0) {
        field.decree = null;
        daze(fight, boss, dazes);
      }
    },

    offering(fight, boss, { dazes, every, lasts, attack }) {
      const { field, land } = fight;
      const cake = field.pickups.find(({ kind }) => kind === "offering");
      if (!cake) {
        const [x] = isDue(fight, boss, every) ? freePlaces(fight) : [];
        if (x !== undefined)
          field.pickups.push({ ...newPickup("offering", x, groundAt(land, x)), life: lasts });
        return;
      }
      cake.y = groundAt(land, cake.x);
      const isTaken = touches(field.hero, cake);
      if (!isTaken && --cake.life > 0) return;
      sweep(field.pickups, (pickup) => pickup !== cake);
      if (isTaken) daze(fight, boss, dazes);
      else sendMissiles(fight, boss, attack);
    },
  };

function runMechanic<Kind extends keyof Mechanics>(fight: Fight, boss: Foe, mechanic: Mechanic<Kind>): void {
  MECHANICS[mechanic.kind](fight, boss, mechanic);
}

/** One tick of a boss's mechanic and its clock, if there is a boss. */
export function runBoss(fight: Fight): void {
  const { content, field, rules } = fight;
  const boss = bossIn(field);
  if (!boss || boss.x > field.camera + VIEW.w || runRounds(fight, boss)) return;
  const { mechanic } = entry(content.bosses, boss.kind);
  if (mechanic) runMechanic(fight, boss, mechanic);
  const most = Math.floor((boss.fullHp * (rules.boss.longest - field.tick)) / COLLAPSE);
  if (boss.hp > most) drain(fight, boss, boss.hp - most);
}
