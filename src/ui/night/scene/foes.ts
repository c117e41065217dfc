// Enemies and bosses: their poses, and the marks over them.

import { findEntry, type Sprite } from "../../../engine/entries.js";
import type { ClimbContent } from "../../../engine/night/climb/content.js";
import type { Foe } from "../../../engine/night/fight/field.js";
import { eliteOf, spriteOf } from "../../../engine/night/fight/fight.js";
import { FLINCH } from "../../../engine/night/fight/foes.js";
import { groundAt, type Land } from "../../../engine/night/fight/land.js";
import { middle, PX, sine, VIEW } from "../../../engine/night/fight/space.js";
import { ARRIVAL } from "../../../engine/night/fight/spawn.js";
import { clamp } from "../../../engine/numbers.js";
import { graphemes, widthOf } from "../../../terminal/text.js";
import { THEME } from "../../../text/theme.js";
import { OUTLINE, type SpriteStyle } from "../../scene/scene.js";
import { poseOf, widest } from "../../scene/sprites.js";
import { COMING, deadly, FOREWARNED, FRY, IMMINENT } from "./danger-look.js";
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
  fry: [FRY[1], 0.45],
  warded: [0xd8d0a0, 0.45],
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
  // A boss or a swarm is being hit all the time, and would be white for the whole fight.
  if (!calm && foe.hurt > FLINCH + 2 && !foe.warded)
    return foe.phase < 0 && !foe.elite && !foe.fry ? TINTS.struck : TINTS.grazed;
  if (foe.warded) return TINTS.warded;
  // Those of a pack that are large enough keep their faces, but are as red as the rest that can be trampled.
  if (foe.fry) return TINTS.fry;
  // A boss is nearly always burning or chilled, and would lose its own colours.
  if (foe.phase >= 0) return undefined;
  return foe.chilled > 0 ? TINTS.chilled : foe.burning > 0 ? TINTS.burning : undefined;
}

/** A foe as a flat shadow: one that is arriving, or one that had no part in a death. */
export function paintSilhouette(view: View, content: ClimbContent, foe: Foe): void {
  view.sprite(figureOf(content, foe, 0), foe.x, foe.y, { flip: foe.facing < 0, colour: SHADOW });
}

/** Its dark edge goes behind every danger. Over its neighbours it would cut a crowd into what looks like a warning's mesh. */
function paintFry(view: View, sprite: Sprite, foe: Foe, calm: boolean): void {
  const { x, y, id, seen, facing } = foe;
  const flip = facing < 0;
  if (seen < ARRIVAL) {
    view.sprite(sprite, x, y, { flip, colour: view.scene.ascii ? FOREWARNED : COMING[id % COMING.length] });
    return;
  }
  view.scene.on(view.scene.surface.plane && "friend", () =>
    view.sprite(sprite, x, y, { flip, outline: OUTLINE, hollow: true }),
  );
  view.sprite(sprite, x, y, { flip, colour: FRY[id % FRY.length], tint: tintOf(foe, calm) });
}

/** A dark gap round a large foe, whose red edge would otherwise join the swarm's red. */
export function paintMargin(view: View, content: ClimbContent, foe: Foe, tick: number): void {
  if (view.scene.ascii || foe.seen < ARRIVAL || foe.mode === "dazed") return;
  const style = { flip: foe.facing < 0, colour: OUTLINE, outline: OUTLINE, fine: true };
  for (const across of [-PX, PX]) view.sprite(figureOf(content, foe, tick), foe.x + across, foe.y, style);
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
  const isFlat = foe.seen < ARRIVAL || (!scene.ascii && spriteOf(content, foe.kind).pixels.length <= SMALL);
  if (foe.fry && foe.mode !== "dazed" && isFlat) paintFry(view, sprite, foe, calm);
  else if (foe.seen < ARRIVAL) paintSilhouette(view, content, foe);
  else if (foe.mode === "dazed") view.sprite(sprite, foe.x, foe.y, { flip, tint: TINTS.harmless });
  else if (foe.mode === "roar" && foe.timer > ARRIVAL)
    view.sprite(sprite, foe.x, foe.y, { flip, tint: TINTS.struck });
  else {
    const shade = foe.mode === "move" ? "plain" : "attacking";
    const recoil = !calm && foe.phase < 0 && foe.hurt > FLINCH + 2 ? -foe.facing * PX : 0;
    view.sprite(sprite, foe.x + recoil, foe.y, {
      ...deadly(scene.ascii, shade),
      flip,
      tint: tintOf(foe, calm),
    });
  }
  if (foe.mode === "warn" && foe.rushFor > 0)
    paintPath(view, land, { ...foe, vx: foe.rushX, vy: foe.rushY }, foe.rushFall, foe.rushFor + 2, true);
  else if (foe.mode === "rush" && foe.rushFall > 0)
    paintPath(view, land, foe, foe.rushFall, foe.timer + 2, false);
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

/** The twist and health of each elite that has arrived, on the first row above it that no danger is on. */
export function paintTwists(
  view: View,
  content: ClimbContent,
  foes: Foe[],
  twistOf: (elite: string) => string,
): void {
  const { scene } = view;
  const taken: number[] = [];
  for (const foe of foes) {
    if (!foe.elite || foe.seen < ARRIVAL) continue;
    const name = ` ${twistOf(foe.elite)} `;
    const width = widthOf(name);
    const left = clamp(scene.toScreen(view.x(foe.x)) - (width >> 1), 0, scene.surface.columns - width);
    for (let row = scene.rowOf(view.y(topOf(content, foe))) - 1; row > 0; row--) {
      if (taken.includes(row) || !scene.surface.isFree(left, row, width)) continue;
      // The name is its own health bar.
      let column = left;
      for (const letter of graphemes(name)) {
        const isLeft = column - left < (width * foe.hp) / foe.fullHp;
        column = scene.surface.text(
          column,
          row,
          letter,
          isLeft ? THEME.paper : THEME.gold,
          isLeft ? THEME.gold : THEME.paper,
          true,
        );
      }
      taken.push(row);
      break;
    }
  }
}

/** What is said of a foe and does no harm: its shadow, an elite's crown, and the damage just dealt. */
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
    for (const across of [-2, 0, 2]) view.dot(foe.x + across * PX, top, "^", THEME.gold);
    if (!view.scene.ascii) view.scene.fill(view.x(foe.x) - 2, view.y(top), 5, 1, THEME.gold);
  } else if (sprite.pixels.length <= SMALL) return;
  else if (foe.seen < ARRIVAL) view.label(foe.x, top, "?", THEME.spirit);
  else if (foe.mode === "dazed")
    for (const turn of [0, 120, 240])
      view.label(foe.x + (sine(turn + (calm ? 0 : tick * 6)) * 5 * PX) / 1000, top, "*", THEME.gold);
  else if (foe.hurt > 0 && !calm && foe.mode !== "warn")
    view.label(foe.x, top, String(foe.lost), foe.warded ? THEME.dim : THEME.gold, THEME.paper);
}
