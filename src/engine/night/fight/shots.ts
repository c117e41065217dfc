import { entry } from "../../entries.js";
import type { Weapon } from "../climb/content.js";
import { isTarget, nearestFoe, strikeFoe } from "./damage.js";
import type { Shot } from "./field.js";
import type { Fight } from "./fight.js";
import { isLoose } from "./hazards.js";
import { groundAt } from "./land.js";
import { type Box, launch, middle, PX, percentOf, sine, sweep, touches, VIEW } from "./space.js";
import { LOB_FALL } from "./weapons.js";

/** Ticks after which a lasting shot may strike the same foe again. */
const AGAIN = 24;
const STEER_EVERY = 4;

function steer({ field }: Fight, shot: Shot, speed: number): void {
  const foe = nearestFoe(field.foes, shot, VIEW.w, shot.struck);
  if (!foe) return;
  const { vx, vy } = shot;
  launch(shot, foe.x - shot.x, middle(foe) - middle(shot), speed);
  launch(shot, shot.vx + vx, shot.vy + vy, speed);
}

function travel(fight: Fight, shot: Shot, weapon: Weapon): void {
  const { field, land, build } = fight;
  const { form, speed } = weapon;
  if (form === "orbit" || form === "boomerang") {
    const owner = (shot.ally && field.allies.find(({ id }) => id === shot.ally)) || field.hero;
    if (form === "orbit") {
      const angle = shot.angle + (((field.tick * speed) / 60) | 0);
      shot.x = owner.x + (((sine(angle + 90) * shot.vy) / 1000) | 0);
      shot.y = middle(owner) - (shot.h >> 1) + (((sine(angle) * shot.vy) / 1000) | 0);
      return;
    }
    if (shot.age === shot.life >> 1) shot.struck = [];
    if (shot.age >= shot.life >> 1) {
      launch(shot, owner.x - shot.x, middle(owner) - middle(shot), speed);
      if (touches(shot, owner)) shot.life = 0;
    }
  } else if (form === "lob") shot.vy -= LOB_FALL;
  else if (form === "wave") shot.y = groundAt(land, shot.x);
  else if ((form === "bolt" || form === "ring") && shot.age % STEER_EVERY === 0) {
    if (weapon.homing || (!shot.ally && build.stats.homing > 0)) steer(fight, shot, speed);
  }
  shot.x += shot.vx;
  shot.y += shot.vy;
}

/** Strikes each foe in the zone that the shot has not struck yet, until its piercing is spent. */
function strikeAll(fight: Fight, zone: Box, shot: Shot, weapon: Weapon): void {
  const before = shot.struck;
  let struck: number[] | undefined;
  const { x, y, w, h } = zone;
  for (const foe of fight.field.foes) {
    if (Math.abs(x - foe.x) * 2 >= w + foe.w || y >= foe.y + foe.h || foe.y >= y + h) continue;
    if (!isTarget(foe) || before.includes(foe.id)) continue;
    struck ??= [...before];
    struck.push(foe.id);
    shot.struck = struck;
    strikeFoe(fight, foe, shot, weapon);
    if (shot.pierce-- <= 0) return;
  }
}

function burst(fight: Fight, shot: Shot, weapon: Weapon): void {
  const { field, build } = fight;
  const radius = percentOf(weapon.blast * PX, 100 + (shot.ally ? 0 : build.stats.size));
  const zone = { x: shot.x, y: middle(shot) - radius, w: 2 * radius, h: 2 * radius };
  field.flashes.push({ kind: "burst", x: shot.x, y: middle(shot), w: radius, h: radius, life: 8 });
  shot.pierce = field.foes.length;
  strikeAll(fight, zone, shot, weapon);
}

function play(fight: Fight, shot: Shot): boolean {
  const { content, field, land } = fight;
  const weapon = entry(content.weapons, shot.weapon);
  shot.age++;
  travel(fight, shot, weapon);
  if (shot.age % AGAIN === 0 && (weapon.form === "orbit" || weapon.form === "patch")) shot.struck = [];
  strikeAll(fight, shot, shot, weapon);
  if (weapon.parries)
    for (const hazard of field.hazards) if (isLoose(hazard) && touches(shot, hazard)) hazard.life = 0;
  const falls = weapon.form === "lob" || weapon.form === "rain";
  const grounded = falls && shot.vy < 0 && shot.y <= groundAt(land, shot.x);
  if (shot.pierce >= 0 && shot.age < shot.life && !grounded) return true;
  if (weapon.blast > 0) burst(fight, shot, weapon);
  return false;
}

export function moveShots(fight: Fight): void {
  const { shots, flashes } = fight.field;
  sweep(flashes, (flash) => --flash.life > 0);
  sweep(shots, (shot) => play(fight, shot));
}
