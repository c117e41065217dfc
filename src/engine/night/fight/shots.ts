import { entry } from "../../entries.js";
import { type Arm, type Build, plainArm } from "../climb/build.js";
import type { ClimbContent } from "../climb/content.js";
import { strikeFoe } from "./blows.js";
import { isTarget, nearestFoe } from "./damage.js";
import type { Foe, Shot } from "./field.js";
import type { Fight } from "./fight.js";
import { flashRound } from "./flashes.js";
import { LOB_FALL } from "./forms.js";
import { isLoose } from "./hazards.js";
import { groundAt } from "./land.js";
import { placeOfPost } from "./posts.js";
import { type Box, launch, middle, PX, percentOf, sine, sweep, touches, VIEW } from "./space.js";
import { parries } from "./weapons.js";

/** Ticks after which a lasting shot may strike the same foe again. */
const AGAIN = 24;
const STEER_EVERY = 4;

/** The weapon behind a shot. One that was transformed while its shot was in the air is plain. */
export function armBehind(
  content: ClimbContent,
  { weapons }: Build,
  { ally, weapon }: Pick<Shot, "ally" | "weapon">,
): Arm {
  if (ally === "") for (const arm of weapons) if (arm.weapon.id === weapon) return arm;
  return plainArm(entry(content.weapons, weapon));
}

function steer(targets: Foe[], shot: Shot, speed: number): void {
  const foe = nearestFoe(targets, shot, VIEW.w, shot.struck);
  if (!foe) return;
  const { vx, vy } = shot;
  launch(shot, foe.x - shot.x, middle(foe) - middle(shot), speed);
  launch(shot, shot.vx + vx, shot.vy + vy, speed);
}

function travel({ field, land }: Fight, targets: Foe[], shot: Shot, { weapon, stats }: Arm): void {
  const { form, speed } = weapon;
  if (form === "orbit" || form === "boomerang") {
    const post = shot.ally || shot.post;
    const owner = (post && placeOfPost(field, post)) || field.hero;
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
    if (weapon.homing || stats.homing > 0) steer(targets, shot, speed);
  }
  shot.x += shot.vx;
  shot.y += shot.vy;
}

/** Strikes each foe in the zone that the shot has not struck yet, until its piercing is spent. */
function strikeAll(fight: Fight, targets: Foe[], zone: Box, shot: Shot, arm: Arm): void {
  const before = shot.struck;
  let struck: number[] | undefined;
  const { x, y, w, h } = zone;
  for (const foe of targets) {
    if (Math.abs(x - foe.x) * 2 >= w + foe.w || y >= foe.y + foe.h || foe.y >= y + h) continue;
    if (!isTarget(foe) || before.includes(foe.id)) continue;
    struck ??= [...before];
    struck.push(foe.id);
    shot.struck = struck;
    strikeFoe(fight, foe, shot, arm);
    if (shot.pierce-- <= 0) return;
  }
}

function burst(fight: Fight, targets: Foe[], shot: Shot, arm: Arm): void {
  const radius = percentOf(arm.weapon.blast * PX, 100 + arm.stats.size);
  const zone = { x: shot.x, y: middle(shot) - radius, w: 2 * radius, h: 2 * radius };
  const weapon = shot.ally ? "" : shot.weapon;
  flashRound(fight.field, "burst", shot, { radius, life: 12, weapon });
  shot.pierce = targets.length;
  strikeAll(fight, targets, zone, shot, arm);
}

function play(fight: Fight, targets: Foe[], shot: Shot): boolean {
  const { content, build, field, land } = fight;
  const arm = armBehind(content, build, shot);
  const { form, blast } = arm.weapon;
  shot.age++;
  travel(fight, targets, shot, arm);
  if (shot.age % AGAIN === 0 && (form === "orbit" || form === "patch")) shot.struck = [];
  strikeAll(fight, targets, shot, shot, arm);
  if (parries(arm))
    for (const hazard of field.hazards) if (isLoose(hazard) && touches(shot, hazard)) hazard.life = 0;
  const grounded = (form === "lob" || form === "rain") && shot.vy < 0 && shot.y <= groundAt(land, shot.x);
  if (shot.pierce >= 0 && shot.age < shot.life && !grounded) return true;
  if (blast > 0) burst(fight, targets, shot, arm);
  return false;
}

export function moveShots(fight: Fight): void {
  const { shots, flashes, foes } = fight.field;
  sweep(flashes, (flash) => --flash.life > 0);
  if (shots.length === 0) return;
  const targets = foes.filter(isTarget);
  sweep(shots, (shot) => play(fight, targets, shot));
}
