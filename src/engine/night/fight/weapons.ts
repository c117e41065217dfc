// Weapons fire by themselves, at the nearest foe.

import { entry } from "../../entries.js";
import type { Arm } from "../climb/build.js";
import type { Form, Trigger } from "../climb/content.js";
import { suitOf } from "../climb/power.js";
import { nearestFoe } from "./damage.js";
import type { Ally, Foe, Shot } from "./field.js";
import type { Fight } from "./fight.js";
import { flashRound } from "./flashes.js";
import { MANY, ONE, type Volley } from "./forms.js";
import { isLoose } from "./hazards.js";
import { allyBlow } from "./party/strength.js";
import { HOP, leaveStand, placeOfPost, postsOf } from "./posts.js";
import { type Box, middle, PX, percentOf, side, sizeOf, touches } from "./space.js";
import { ARRIVAL } from "./spawn.js";

/** Past this the screen is full, and weapons wait. */
const MOST_SHOTS = 160;
/**
 * The most shots in a volley from the hand and from a post, and the fewest ticks between two volleys. More could not
 * be told apart, so what is over goes into the damage of the rest.
 */
const [MOST_BY_HAND, MOST_BY_POST, QUICKEST] = [10, 3, 20];
/** For the same reason a post fires this many times less often, and harder. */
const SLOWER_BY_POST = 2;

/** Forms that take a while to land, and so are not held back for a pack that is still running in. */
const LEADS: readonly Form[] = ["bolt", "ring", "boomerang", "lob", "rain", "wave"];

/** Who fires, if it is not the hero's own hand at its usual time. */
interface Source {
  ally?: Ally;
  post?: string;
  /** Percent of the weapon's damage. */
  share?: number;
}

function mend({ field }: Fight, amount: number): boolean {
  const hurt = field.allies.find(({ hp, fullHp }) => hp > 0 && hp < fullHp);
  if (!hurt) return false;
  hurt.hp = Math.min(hurt.fullHp, hurt.hp + amount);
  flashRound(field, "burst", hurt, { radius: 4 * PX, life: 8 });
  return true;
}

function damageOf({ rules, field, stage }: Fight, arm: Arm): number {
  const { weapon, rank, stats, might } = arm;
  const { airborne, vx, riposte } = field.hero;
  const stance =
    (airborne > 0 ? stats.aloft : vx === 0 ? stats.poise : stats.stride) + (riposte > 0 ? stats.riposte : 0);
  const ranked = percentOf(weapon.damage * might, 100 + rules.strikes.rank * (rank - 1));
  const blow = percentOf(ranked, Math.max(10, 100 + stats.damage + stance));
  return percentOf(blow, suitOf(rules, stage, arm));
}

function seesMissile({ field }: Fight, from: Box, reach: number): boolean {
  const near = { x: from.x, y: from.y - (reach >> 1), w: 2 * reach, h: 2 * reach };
  return field.hazards.some((hazard) => isLoose(hazard) && touches(near, hazard));
}

/** One of a pack that is about to arrive within reach. */
function comingIn(foes: Foe[], from: Box, reach: number): Foe | undefined {
  return foes.find(
    ({ fry, seen, x }) => fry && seen < ARRIVAL && seen > ARRIVAL / 2 && Math.abs(x - from.x) < reach,
  );
}

export function parries({ weapon, stats }: Arm): boolean {
  return weapon.parries || stats.parry > 0;
}

/** Fires if it is ready and has a reason to. */
export function fire(fight: Fight, arm: Arm, from: Box, source?: Source): void {
  const { content, field } = fight;
  const { weapon, rank, stats } = arm;
  const [ally, post] = [source?.ally, source?.post];
  const key = ally ? `${ally.id}/${weapon.id}` : post ? `${weapon.id}>${post}` : weapon.id;
  if ((field.ready[key] ?? 0) > field.tick || field.shots.length >= MOST_SHOTS) return;
  const rate = arm.pace * Math.max(25, 100 + stats.rate + stats.frenzy * field.hero.frenzy);
  const racing = field.boil && !ally ? percentOf(rate, 100 + fight.rules.boil.rate) : rate;
  const due = Math.max(1, (weapon.every * 100) / racing);
  const isTimed = weapon.on === "time" || weapon.on === "kill";
  const isSlowed = isTimed && post !== undefined && post !== HOP;
  // An orbit is always out, so its speed can only go into its damage.
  const paced = Math.round(Math.max(Math.min(QUICKEST, weapon.every), isSlowed ? SLOWER_BY_POST * due : due));
  const every = weapon.form === "orbit" ? weapon.every : paced;
  if (weapon.form === "mend") {
    if (mend(fight, weapon.damage * rank)) field.ready[key] = field.tick + every;
    return;
  }
  const many = MANY[weapon.form];
  const isArea = !many && weapon.form !== "wave" && weapon.form !== "beam";
  const scale = Math.max(30, 100 + stats.size);
  const reach = percentOf(
    weapon.reach * PX,
    isArea ? scale : weapon.form === "orbit" ? 100 : Math.max(30, 100 + stats.reach),
  );
  // A cut made in a dash goes the way of the dash.
  const looksAhead = stats.blinkers > 0 || (weapon.on === "dash" && weapon.form === "slash");
  const { facing } = field.hero;
  const seen = looksAhead ? field.foes.filter(({ x }) => side(from.x, x) === facing) : field.foes;
  const target =
    nearestFoe(seen, from, reach) ??
    (ally || !LEADS.includes(weapon.form) ? undefined : comingIn(seen, from, reach));
  const needsTarget = weapon.on === "time" && weapon.form !== "orbit" && weapon.form !== "patch";
  if (needsTarget && !target && !(parries(arm) && seesMissile(fight, from, reach))) return;
  field.ready[key] = field.tick + every;

  const owed = many ? Math.max(1, weapon.count + weapon.more * (rank - 1) + stats.count) : 1;
  const count = Math.min(owed, post ? MOST_BY_POST : MOST_BY_HAND);
  const way = target ? side(from.x, target.x) : facing;
  const volley: Volley = { fight, weapon, from, target, way, reach, count, every };
  const size = sizeOf(entry(content.looks, weapon.look).sprite);
  const [w, h] = [percentOf(size.w, scale), percentOf(size.h, scale)];
  const blow = ally ? allyBlow(fight, ally, weapon.damage) : damageOf(fight, arm);
  const late = isTimed ? every / due : 1;
  const damage = Math.round((blow * (source?.share ?? 100) * owed * late) / (100 * count));
  for (let index = 0; index < count; index++) {
    const shot: Shot = {
      x: from.x,
      y: middle(from) - (h >> 2),
      w,
      h,
      vx: 0,
      vy: 0,
      weapon: weapon.id,
      ally: ally?.id ?? "",
      post: post ?? "",
      damage,
      age: 0,
      life: weapon.lasts,
      pierce: weapon.pierce + stats.pierce,
      angle: 0,
      struck: [],
    };
    (many ?? ONE[weapon.form])?.(shot, volley, index);
    field.shots.push(shot);
  }
}

/** The hero's weapons that answer to this. */
export function trigger(fight: Fight, on: Trigger, from: Box): void {
  const { build, field } = fight;
  if (on === "dash") leaveStand(fight);
  for (const arm of build.weapons) {
    const { weapon, stats } = arm;
    // An orbit is always out, and a second would only lie on top of it.
    const joins = on === "dash" && stats.salvo > 0 && weapon.form !== "orbit";
    if (joins) field.ready[weapon.id] = field.tick;
    if (on === "jump" && stats.hop > 0) fire(fight, arm, from, { post: HOP, share: stats.hop });
    if (!joins && weapon.on !== on) continue;
    const before = field.ready[weapon.id];
    fire(fight, arm, from);
    // Posts look for a target of their own a few times a second, and whenever the hand fires.
    if (field.ready[weapon.id] === before && (on !== "time" || field.tick % 6 !== 0)) continue;
    for (const [post, share] of postsOf(field, arm)) {
      const place = placeOfPost(field, post);
      if (place) fire(fight, arm, place, { post, share });
    }
  }
}
