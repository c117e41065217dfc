// Enemies and their attacks.

import { entry } from "../../../engine/entries.js";
import type { ClimbContent } from "../../../engine/night/climb/content.js";
import type { Field, Foe, Hazard } from "../../../engine/night/fight/field.js";
import { inView, spriteOf } from "../../../engine/night/fight/fight.js";
import { groundAt, type Land } from "../../../engine/night/fight/land.js";
import { type Body, PX, sizeOf, VIEW } from "../../../engine/night/fight/space.js";
import { ARRIVAL } from "../../../engine/night/fight/spawn.js";
import { THEME } from "../../../text/theme.js";
import type { View } from "./view.js";

const DANGER = 0xff4860;
const OMEN = 0xb84058;
const SHADOW = 0x62589c;
/** The last ticks of a warning, when it brightens. */
const IMMINENT = 14;
const DOT_GAP = 4 * PX;

const TINTS = {
  struck: [0xffffff, 0.55],
  grazed: [0xffffff, 0.15],
  chilled: [0x70c8ff, 0.4],
  burning: [0xffb030, 0.35],
  angry: [DANGER, 0.2],
} as const;

/** The dotted line along which something will go, and a mark where it will meet the ground. */
function paintPath(view: View, land: Land, body: Body, fall: number, ticks: number, dotted: boolean): void {
  let { x, y, vy } = body;
  let gone = 0;
  for (let tick = 0; tick < ticks; tick++) {
    vy -= fall;
    x += body.vx;
    y += vy;
    gone += Math.abs(body.vx) + Math.abs(vy);
    if (vy < 0 && y <= groundAt(land, x)) {
      for (const [at, glyph] of [..."\\v/"].entries())
        view.dot(x + (at - 1) * PX, groundAt(land, x), glyph, DANGER);
      return;
    }
    if (!dotted || gone < DOT_GAP) continue;
    gone = 0;
    view.dot(x, y + (Math.min(body.h, 4 * PX) >> 1), ":", OMEN);
  }
}

function paintFoe(
  view: View,
  content: ClimbContent,
  land: Land,
  foe: Foe,
  tick: number,
  calm: boolean,
): void {
  const own = spriteOf(content, foe.kind);
  const top = foe.y + sizeOf(own).h;
  const flip = foe.facing < 0;
  if (foe.seen < ARRIVAL) {
    view.sprite(own, foe.x, foe.y, { flip, colour: SHADOW });
    view.label(foe.x, top + PX, "?", THEME.spirit);
    return;
  }
  const flashes = !calm && (foe.hurt > 10 || (foe.mode === "roar" && tick % 20 < 10));
  // A boss is being hit all the time, and would be white for the whole fight.
  const flash = foe.phase < 0 || foe.mode === "roar" ? TINTS.struck : TINTS.grazed;
  const ailing = foe.chilled > 0 ? TINTS.chilled : foe.burning > 0 ? TINTS.burning : undefined;
  const tint = foe.mode === "warn" ? TINTS.angry : flashes ? flash : ailing;
  const bob = !view.scene.ascii && foe.vx !== 0 && foe.vy === 0 && (tick + foe.id * 5) % 20 < 8 ? PX : 0;
  view.sprite(own, foe.x, foe.y + bob, { flip, tint });
  if (foe.mode === "warn") {
    view.label(foe.x, Math.min(top + PX, VIEW.h - PX), "!", 0xffffff, DANGER);
    if (foe.rushFor > 0)
      paintPath(view, land, { ...foe, vx: foe.rushX, vy: foe.rushY }, foe.rushFall, foe.rushFor + 2, true);
  } else if (foe.hurt > 0 && !calm) view.label(foe.x, top + PX, String(foe.lost), THEME.gold);
}

function paintCourse(view: View, land: Land, hazard: Hazard): void {
  const { warn, vx, vy, fall, cause } = hazard;
  const lands = fall > 0 || cause === "rain";
  if (lands || (warn > 0 && (vx !== 0 || vy !== 0)))
    paintPath(view, land, hazard, fall, lands ? 120 : 40, warn > 0);
}

function paintHazard(view: View, content: ClimbContent, hazard: Hazard): void {
  const { sprite } = entry(content.looks, hazard.look);
  const { warn, vx, cause } = hazard;
  if (cause === "thorns") view.sprite(sprite, hazard.x, hazard.y);
  else if (warn > 0)
    view.scene.mesh(view.rect(hazard), warn > IMMINENT ? ":" : "!", warn > IMMINENT ? OMEN : DANGER);
  else view.look(sprite, hazard, { flip: vx < 0 });
}

export function paintDangers(
  view: View,
  content: ClimbContent,
  land: Land,
  field: Field,
  calm: boolean,
): void {
  const hazards = field.hazards.filter(({ life }) => life > 0);
  for (const hazard of hazards) paintCourse(view, land, hazard);
  for (const foe of field.foes) if (inView(field, foe)) paintFoe(view, content, land, foe, field.tick, calm);
  // Warnings first, so that one never covers what is already live.
  for (const hazard of hazards) if (hazard.warn > 0) paintHazard(view, content, hazard);
  for (const hazard of hazards) if (hazard.warn === 0) paintHazard(view, content, hazard);
}
