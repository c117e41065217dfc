// Enemies and bosses: their poses, and the marks over them.

import { findEntry, type Sprite } from "../../../engine/entries.js";
import type { ClimbContent } from "../../../engine/night/climb/content.js";
import type { Foe } from "../../../engine/night/fight/field.js";
import { eliteOf, spriteOf } from "../../../engine/night/fight/fight.js";
import { FLINCH } from "../../../engine/night/fight/foes.js";
import { groundAt, type Land } from "../../../engine/night/fight/land.js";
import { middle, PX, sine, VIEW } from "../../../engine/night/fight/space.js";
import { ARRIVAL } from "../../../engine/night/fight/spawn.js";
import { THEME } from "../../../text/theme.js";
import type { SpriteStyle } from "../../scene/scene.js";
import { poseOf, widest } from "../../scene/sprites.js";
import { deadly, IMMINENT } from "./danger-look.js";
import { enlarged } from "./enlarged.js";
import { paintPath } from "./hazards.js";
import type { View } from "./view.js";

const SHADOW = 0x62589c;
const SHADOW_ON_GROUND = 0x05030a;
/** A sprite this many pixels high, or lower, is too small to carry marks. */
const SMALL = 5;

const TINTS = {
  struck: [0xffffff, 0.8],
  grazed: [0xffffff, 0.2],
  harmless: [SHADOW, 0.45],
  warded: [0x4878ff, 0.5],
  chilled: [0x70c8ff, 0.35],
  burning: [0xffb030, 0.3],
} as const;

function figureOf(content: ClimbContent, foe: Foe, tick: number): Sprite {
  const own = spriteOf(content, foe.kind);
  const isMoving = foe.vx !== 0 || foe.vy !== 0;
  if (foe.mode === "warn" || foe.mode === "roar") return enlarged(poseOf(own, "windup", tick / 6), foe.grown);
  const pace = foe.mode === "rush" ? 4 : 10;
  return enlarged(isMoving ? poseOf(own, "move", tick / pace + foe.id) : own, foe.grown);
}

function tintOf(foe: Foe, calm: boolean): SpriteStyle["tint"] {
  // A boss is being hit all the time, and would be white for the whole fight.
  if (!calm && foe.hurt > FLINCH + 2 && !foe.warded)
    return foe.phase < 0 && !foe.elite ? TINTS.struck : TINTS.grazed;
  if (foe.warded) return TINTS.warded;
  return foe.chilled > 0 ? TINTS.chilled : foe.burning > 0 ? TINTS.burning : undefined;
}

/** A foe as a flat shadow: one that is arriving, or one that had no part in a death. */
export function paintSilhouette(view: View, content: ClimbContent, foe: Foe): void {
  view.sprite(figureOf(content, foe, 0), foe.x, foe.y, { flip: foe.facing < 0, colour: SHADOW });
}

export function paintFoe(
  view: View,
  content: ClimbContent,
  land: Land,
  foe: Foe,
  tick: number,
  calm: boolean,
): void {
  const { scene } = view;
  const sprite = figureOf(content, foe, tick);
  const flip = foe.facing < 0;
  if (foe.seen < ARRIVAL) paintSilhouette(view, content, foe);
  else if (foe.mode === "dazed") view.sprite(sprite, foe.x, foe.y, { flip, tint: TINTS.harmless });
  else if (foe.mode === "roar" && foe.timer > ARRIVAL)
    view.sprite(sprite, foe.x, foe.y, { flip, tint: TINTS.struck });
  else {
    const shade = foe.mode !== "move" ? "attacking" : foe.phase < 0 && foe.id % 2 === 0 ? "dark" : "plain";
    const recoil = !calm && foe.phase < 0 && foe.hurt > FLINCH + 2 ? -foe.facing * PX : 0;
    view.sprite(sprite, foe.x + recoil, foe.y, {
      ...deadly(scene.ascii, shade),
      flip,
      tint: tintOf(foe, calm),
    });
  }
  if (foe.mode === "warn" && foe.rushFor > 0)
    paintPath(view, land, { ...foe, vx: foe.rushX, vy: foe.rushY }, foe.rushFall, foe.rushFor + 2, true);
}

function topOf(content: ClimbContent, foe: Foe): number {
  const height = (spriteOf(content, foe.kind).pixels.length * (100 + foe.grown)) / 100;
  return Math.min(foe.y + (height + 2) * PX, VIEW.h - PX);
}

/** Over a foe that is winding up. It is painted after every foe, so that none hides it. */
export function paintAlert(view: View, content: ClimbContent, foe: Foe): void {
  if (foe.mode === "warn") view.label(foe.x, topOf(content, foe), "!", 0xffffff, IMMINENT);
}

/** Only the real one of a boss with doubles casts it. */
function paintShadow(view: View, land: Land, foe: Foe, width: number): void {
  const [x, y] = [view.x(foe.x) - (width >> 1), view.y(groundAt(land, foe.x))];
  view.scene.fill(x, y, width, 1, SHADOW_ON_GROUND);
  view.scene.fill(x + 2, y + 1, width - 4, 1, SHADOW_ON_GROUND);
  view.scene.glyphs(x, y, "#", THEME.dim, width, SHADOW_ON_GROUND);
}

function paintHealth(view: View, foe: Foe, y: number): void {
  const left = Math.ceil((7 * foe.hp) / foe.fullHp);
  for (let at = 0; at < 7; at++)
    view.dot(foe.x + (at - 3) * PX, y, at < left ? "=" : ".", at < left ? THEME.gold : THEME.faint);
}

/** The twist of each elite that has arrived, over it. Neighbours take different rows. */
export function paintTwists(
  view: View,
  content: ClimbContent,
  foes: Foe[],
  twistOf: (elite: string) => string,
): void {
  const elites = foes.filter(({ elite, seen }) => elite && seen >= ARRIVAL).sort((a, b) => a.id - b.id);
  for (const [index, foe] of elites.entries())
    view.label(
      foe.x,
      topOf(content, foe) + (2 + 2 * (index % 3)) * PX,
      twistOf(foe.elite),
      THEME.paper,
      THEME.gold,
    );
}

/** What is said of a foe and does no harm: its shadow, its health, and the damage just dealt. */
export function paintMarks(
  view: View,
  content: ClimbContent,
  land: Land,
  foe: Foe,
  tick: number,
  calm: boolean,
): void {
  const sprite = spriteOf(content, foe.kind);
  const top = topOf(content, foe);
  if (findEntry(content.bosses, foe.kind)?.mechanic?.kind === "doubles")
    paintShadow(view, land, foe, widest(sprite.pixels));
  if (foe.elite) {
    const ward = eliteOf(content, foe)?.ward ?? 0;
    if (ward > 0) view.scene.ring(view.x(foe.x), view.y(middle(foe)), ward, ".", TINTS.warded[0], 3);
    paintHealth(view, foe, top);
  } else if (sprite.pixels.length <= SMALL) return;
  else if (foe.seen < ARRIVAL) view.label(foe.x, top, "?", THEME.spirit);
  else if (foe.mode === "dazed")
    for (const turn of [0, 120, 240])
      view.label(foe.x + (sine(turn + (calm ? 0 : tick * 6)) * 5 * PX) / 1000, top, "*", THEME.gold);
  else if (foe.hurt > 0 && !calm && foe.mode !== "warn")
    view.label(foe.x, top, String(foe.lost), foe.warded ? THEME.dim : THEME.gold);
}
