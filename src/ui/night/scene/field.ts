import type { Content } from "../../../content/systems/index.js";
import { entry } from "../../../engine/entries.js";
import type { NightStage } from "../../../engine/night/climb/content.js";
import type { Field, Flash, Hero, Shot } from "../../../engine/night/fight/field.js";
import { groundAt, landOf } from "../../../engine/night/fight/land.js";
import { middle, PX, sine, VIEW } from "../../../engine/night/fight/space.js";
import { GATE } from "../../../engine/night/fight/trail.js";
import { mix } from "../../../terminal/colour.js";
import { THEME } from "../../../text/theme.js";
import { artOf, repainted } from "../../scene/sprites.js";
import { paintDangers } from "./dangers.js";
import type { Pen } from "./pen.js";
import { paintBackdrop, paintGround, scatter } from "./scenery.js";

/** Where something fell, and the tick at which it did. */
export interface Puff {
  kind: string;
  x: number;
  y: number;
  tick: number;
}

export const PUFF_TICKS = 16;

export interface FieldLook {
  /** Nothing flashes or drifts. */
  calm: boolean;
  /** There may be no colour to tell scenery from danger, or no time to draw it. */
  bare: boolean;
  /** The hero has so many weapons that their shots are dimmed, to leave what kills the brightest thing. */
  busy?: boolean;
  puffs: readonly Puff[];
}

/** A recruit wears its enemy's sprite, paled so that it is never taken for one. */
const friendly = repainted((colour) => mix(colour, 0x2c6858, 0.55));

const muted = repainted((colour) => mix(colour, 0x283858, 0.4));

function paintRing(pen: Pen, x: number, y: number, radius: number, glyph: string, colour: number): void {
  const step = Math.max(6, Math.round((90 * PX) / radius));
  for (let angle = 0; angle < 360; angle += step)
    pen.dot(x + (sine(angle + 90) * radius) / 1000, y + (sine(angle) * radius) / 1000, glyph, colour);
}

function paintShot(pen: Pen, content: Content, shot: Shot, busy = false): void {
  const { form, look } = entry(content.weapons, shot.weapon);
  const own = entry(content.looks, look).sprite;
  const sprite = busy ? muted(own) : own;
  const ink = Object.values(sprite.palette)[0] ?? THEME.ink;
  const grown = (shot.age + 2) / (shot.life + 2);
  if (form === "nova")
    paintRing(pen, shot.x, middle(shot), (shot.w / 2) * grown, sprite.ascii[0]?.[0] ?? ".", ink);
  else if (form === "slash") {
    const way = shot.angle === 0 ? 1 : -1;
    for (let angle = -30; angle < -30 + 130 * Math.min(1, grown * 2); angle += 7) {
      const x = shot.x + way * ((sine(angle + 90) * shot.w) / 1000 - shot.w / 2);
      pen.dot(x, shot.y + 3 * PX + (sine(angle) * shot.h * 0.7) / 1000, way > 0 ? ")" : "(", ink);
    }
  } else if (form === "lightning" || form === "beam" || form === "patch") pen.tile(sprite, shot);
  else pen.sprite(sprite, shot.x, shot.y, { flip: shot.vx < 0 });
}

function paintFlash(pen: Pen, { kind, x, y, w, h, life }: Flash): void {
  if (kind === "burst") {
    paintRing(pen, x, y, w * (1 - life / 12), "'", THEME.gold);
    return;
  }
  const steps = Math.max(1, Math.max(Math.abs(w), Math.abs(h)) / PX);
  for (let step = 0; step <= steps; step++)
    pen.dot(x + (w * step) / steps, y + (h * step) / steps + (step % 3) * PX, "~", THEME.sky);
}

function paintHero(pen: Pen, content: Content, hero: Hero, tick: number): void {
  const pose = hero.airborne > 0 ? "hero-jump" : hero.vx !== 0 && tick % 16 < 8 ? "hero-step" : "hero";
  const sprite = artOf(content.art, `night-${pose}`);
  const flip = hero.facing < 0;
  for (let back = 3; hero.dashing > 0 && back < 10; back++)
    for (const up of [2, 5])
      pen.dot(hero.x - hero.facing * (back + (up % 2)) * PX, hero.y + up * PX, "-", THEME.sky);
  // Among letters, only a clear margin sets the hero apart.
  if (pen.ascii) pen.mesh({ ...hero, w: 7 * PX, h: 8 * PX }, " ", 0);
  pen.sprite(sprite, hero.x, hero.y, { flip, colour: hero.guard > 0 ? THEME.sky : undefined });
}

/** The straw rope that shuts the way. */
function paintRopes(pen: Pen, field: Field): void {
  for (const x of [field.camera, field.camera + VIEW.w - PX]) {
    for (let y = 4; y < 38; y++) pen.dot(x, y * PX, y % 6 < 2 ? "+" : "|", y % 6 < 2 ? THEME.dim : 0x5c4c34);
  }
}

export function paintField(
  pen: Pen,
  content: Content,
  stage: NightStage,
  field: Field,
  look: FieldLook,
): void {
  const { camera, tick, hero, route } = field;
  const land = landOf(content, route);
  const { scenery } = stage;
  const { surface } = pen;
  surface.plane = "scenery";
  paintBackdrop(pen, content, {
    scenery,
    camera,
    bare: look.bare,
    tick: look.calm || look.bare ? undefined : tick,
  });
  surface.plane = "ground";
  const gate = route.length * VIEW.w - GATE;
  if (route.length > 1) pen.sprite(artOf(content.art, "night-gate"), gate, groundAt(land, gate));
  if (field.ambush) paintRopes(pen, field);
  surface.plane = "friend";
  for (const shot of field.shots) paintShot(pen, content, shot, look.busy);
  for (const flash of field.flashes) paintFlash(pen, flash);
  surface.plane = "ground";
  paintGround(pen, land, scenery);
  surface.plane = "friend";
  for (const { x, y, tick: born } of look.puffs) {
    for (let speck = 0; speck < 6; speck++) {
      const [angle, gone] = [speck * 60 + (scatter(born) % 60), (tick - born + 4) * 0.02];
      pen.dot(x + sine(angle + 90) * gone, y + sine(angle) * gone, "'", THEME.spirit);
    }
  }
  for (const ally of field.allies) {
    if (ally.hp === 0 || (!look.calm && ally.hurt > 90 && tick % 8 < 4)) continue;
    const { sprite } = entry(content.enemies, ally.id);
    pen.sprite(friendly(sprite), ally.x, ally.y, {
      flip: ally.facing < 0,
      colour: pen.ascii ? 0x58a078 : undefined,
    });
    pen.label(ally.x, ally.y + (sprite.pixels.length + 1) * PX, pen.ascii ? "<3" : "♥", THEME.good);
  }
  for (const { kind, x, y } of field.pickups) pen.sprite(artOf(content.art, `night-${kind}`), x, y);
  surface.plane = "self";
  paintHero(pen, content, hero, tick);
  surface.plane = "danger";
  paintDangers(pen, content, land, field, look.calm);
  surface.plane = undefined;
}
