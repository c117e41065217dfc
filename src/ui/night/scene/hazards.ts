// Attacks, and the warnings of them.

import { entry } from "../../../engine/entries.js";
import type { ClimbContent } from "../../../engine/night/climb/content.js";
import type { Hazard } from "../../../engine/night/fight/field.js";
import { isLoose } from "../../../engine/night/fight/hazards.js";
import { groundAt, type Land } from "../../../engine/night/fight/land.js";
import { type Body, middle, PX } from "../../../engine/night/fight/space.js";
import { deadly, deadlyMissile, FOREWARNED, IMMINENT, SHADES } from "./danger-look.js";
import type { Light } from "./light.js";
import type { View } from "./view.js";

/** The last ticks of a warning, when it brightens. */
const LAST_TICKS = 14;
const LETTER_GAP = 4 * PX;
/** Nothing else is a red and white line. */
const STRIPES = [IMMINENT, 0xffffff];
/** What comes up under the hero is marked wider than the hero, who would hide it. */
const LEAST_MARK = 12 * PX;
const TAIL = 11 * PX;

/** Where something will meet the ground. It is also cut into the turf, where a hero standing on it cannot hide it. */
function paintMark(view: View, land: Land, x: number, width: number): void {
  const half = Math.max(1, Math.floor(width / PX / 2));
  for (let at = -half; at <= half; at++)
    for (const down of [0, PX])
      view.dot(
        x + at * PX,
        groundAt(land, x) - down,
        at === -half ? "\\" : at === half ? "/" : "v",
        IMMINENT,
      );
}

/** The line along which something will go, if it is to be `shown`, and a mark as wide as it is where it will meet the ground. */
export function paintPath(
  view: View,
  land: Land,
  body: Body,
  fall: number,
  ticks: number,
  shown: boolean,
): void {
  let { x, y, vy } = body;
  let [gone, dots] = [0, 0];
  const { ascii, scale } = view.scene;
  for (let tick = 0; tick < ticks; tick++) {
    vy -= fall;
    x += body.vx;
    y += vy;
    gone += Math.abs(body.vx) + Math.abs(vy);
    if (vy < 0 && y <= groundAt(land, x)) {
      paintMark(view, land, x, body.w);
      return;
    }
    if (!shown || gone < (ascii ? LETTER_GAP : PX / scale)) continue;
    gone = 0;
    const height = y + (Math.min(body.h, 4 * PX) >> 1);
    if (ascii) view.dot(x, height, ":", IMMINENT, SHADES.plain.backing);
    else view.spark(x, height, "", STRIPES[(dots++ >> 1) % STRIPES.length] ?? IMMINENT);
  }
}

export function paintCourse(view: View, land: Land, hazard: Hazard): void {
  const { warn, vx, vy, fall } = hazard;
  const lands = fall > 0 || (vx === 0 && vy < 0);
  if (warn > 0 && (hazard.cause === "erupt" || hazard.cause === "march"))
    paintMark(view, land, hazard.x, hazard.cause === "erupt" ? Math.max(hazard.w, LEAST_MARK) : hazard.w);
  else if (lands || (warn > 0 && (vx !== 0 || vy !== 0)))
    paintPath(view, land, hazard, fall, lands ? 120 : 40, warn > 0);
}

export function paintHazard(view: View, content: ClimbContent, hazard: Hazard): void {
  const { sprite } = entry(content.looks, hazard.look);
  const { warn, vx, cause } = hazard;
  const style = deadly(view.scene.ascii);
  if (cause === "thorns") view.sprite(sprite, hazard.x, hazard.y, style);
  else if (warn > LAST_TICKS) view.scene.mesh(view.rect(hazard), ":", FOREWARNED);
  else if (warn > 0) view.scene.mesh(view.rect(hazard), "!", IMMINENT);
  else
    view.look(sprite, hazard, {
      ...(isLoose(hazard) ? deadlyMissile(view.scene.ascii) : style),
      flip: vx < 0,
    });
}

/** A missile puts out the light around it, and has the only red light there is: a glow, and a tail. */
export function shineMissile(light: Light, hazard: Hazard): void {
  if (hazard.life <= 0 || !isLoose(hazard)) return;
  const { x, vx, vy } = hazard;
  const ticks = Math.min(hazard.shown, TAIL / Math.hypot(vx, vy));
  light.halo(x, middle(hazard), 6 * PX, IMMINENT, 0.7);
  light.streak(x, middle(hazard), -vx * ticks, -vy * ticks, 2 * PX, IMMINENT, 1);
}
