// Attacks, and the warnings of them.

import { entry } from "../../../engine/entries.js";
import type { ClimbContent } from "../../../engine/night/climb/content.js";
import type { Hazard } from "../../../engine/night/fight/field.js";
import { groundAt, type Land } from "../../../engine/night/fight/land.js";
import { type Body, PX } from "../../../engine/night/fight/space.js";
import { deadly, FOREWARNED, IMMINENT, SHADES } from "./danger-look.js";
import type { View } from "./view.js";

/** The last ticks of a warning, when it brightens. */
const LAST_TICKS = 14;
const DOT_GAP = 4 * PX;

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

/** The dotted line along which something will go, and a mark as wide as it is where it will meet the ground. */
export function paintPath(
  view: View,
  land: Land,
  body: Body,
  fall: number,
  ticks: number,
  dotted: boolean,
): void {
  let { x, y, vy } = body;
  let gone = 0;
  for (let tick = 0; tick < ticks; tick++) {
    vy -= fall;
    x += body.vx;
    y += vy;
    gone += Math.abs(body.vx) + Math.abs(vy);
    if (vy < 0 && y <= groundAt(land, x)) {
      paintMark(view, land, x, body.w);
      return;
    }
    if (!dotted || gone < DOT_GAP) continue;
    gone = 0;
    const height = y + (Math.min(body.h, 4 * PX) >> 1);
    view.dot(x, height, ":", IMMINENT, SHADES.plain.backing);
  }
}

export function paintCourse(view: View, land: Land, hazard: Hazard): void {
  const { warn, vx, vy, fall } = hazard;
  const lands = fall > 0 || (vx === 0 && vy < 0);
  if (warn > 0 && (hazard.cause === "erupt" || hazard.cause === "march"))
    paintMark(view, land, hazard.x, hazard.w);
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
  else view.look(sprite, hazard, { ...style, flip: vx < 0 });
}
