import type { Content } from "../../../content/systems/index.js";
import { entry } from "../../../engine/entries.js";
import type { Scenery } from "../../../engine/night/climb/content.js";
import type { Field, Flash, Hero, Shot } from "../../../engine/night/fight/field.js";
import { spriteOf } from "../../../engine/night/fight/fight.js";
import { groundAt, landOf } from "../../../engine/night/fight/land.js";
import { middle, PX, sine, VIEW } from "../../../engine/night/fight/space.js";
import { GATE } from "../../../engine/night/fight/trail.js";
import { mix } from "../../../terminal/colour.js";
import { THEME } from "../../../text/theme.js";
import { type Burst, paintBurst } from "../../scene/particles.js";
import { artOf } from "../../scene/sprites.js";
import { paintBackdrop } from "./backdrop.js";
import { paintDangers } from "./dangers.js";
import { paintLand } from "./land.js";
import type { View } from "./view.js";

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
const FRIENDLY = [0x2c6858, 0.55] as const;
const MUTED = [0x283858, 0.4] as const;
const PUFF: Burst = { count: 6, life: PUFF_TICKS, speed: 40, colours: [THEME.spirit], glyphs: "*'" };

function paintShot(view: View, content: Content, shot: Shot, busy = false): void {
  const { form, look } = entry(content.weapons, shot.weapon);
  const { sprite } = entry(content.looks, look);
  const tint = busy ? MUTED : undefined;
  const ink = mix(Object.values(sprite.palette)[0] ?? THEME.ink, MUTED[0], busy ? MUTED[1] : 0);
  const grown = (shot.age + 2) / (shot.life + 2);
  if (form === "nova")
    view.scene.ring(
      view.x(shot.x),
      view.y(middle(shot)),
      (shot.w / PX / 2) * grown,
      sprite.ascii[0]?.[0] ?? ".",
      ink,
    );
  else if (form === "slash") {
    const way = shot.angle === 0 ? 1 : -1;
    for (let angle = -30; angle < -30 + 130 * Math.min(1, grown * 2); angle += 7) {
      const x = shot.x + way * ((sine(angle + 90) * shot.w) / 1000 - shot.w / 2);
      view.dot(x, shot.y + 3 * PX + (sine(angle) * shot.h * 0.7) / 1000, way > 0 ? ")" : "(", ink);
    }
  } else if (form === "lightning" || form === "beam" || form === "patch") view.look(sprite, shot, { tint });
  else view.sprite(sprite, shot.x, shot.y, { flip: shot.vx < 0, tint });
}

function paintFlash(view: View, { kind, x, y, w, h, life }: Flash): void {
  if (kind === "burst") {
    view.scene.ring(view.x(x), view.y(y), (w / PX) * (1 - life / 12), "'", THEME.gold);
    return;
  }
  view.scene.line(view.x(x), view.y(y), w / PX, -h / PX, "~", THEME.sky);
}

function paintHero(view: View, content: Content, hero: Hero, tick: number): void {
  const pose = hero.airborne > 0 ? "hero-jump" : hero.vx !== 0 && tick % 16 < 8 ? "hero-step" : "hero";
  const sprite = artOf(content.art, `night-${pose}`);
  const flip = hero.facing < 0;
  for (let back = 3; hero.dashing > 0 && back < 10; back++)
    for (const up of [2, 5])
      view.dot(hero.x - hero.facing * (back + (up % 2)) * PX, hero.y + up * PX, "-", THEME.sky);
  // Among letters, only a clear margin sets the hero apart. Dangers still show in it.
  if (view.scene.ascii)
    view.scene.on("friend", () => view.scene.mesh(view.rect({ ...hero, w: 7 * PX, h: 8 * PX }), " ", 0));
  view.sprite(sprite, hero.x, hero.y, { flip, colour: hero.guard > 0 ? THEME.sky : undefined });
}

/** The straw rope that shuts the way. */
function paintRopes(view: View, field: Field): void {
  for (const x of [field.camera, field.camera + VIEW.w - PX]) {
    for (let y = 4; y < 38; y++) view.dot(x, y * PX, y % 6 < 2 ? "+" : "|", y % 6 < 2 ? THEME.dim : 0x5c4c34);
  }
}

export function paintField(
  view: View,
  content: Content,
  scenery: Scenery,
  field: Field,
  look: FieldLook,
): void {
  const { tick, hero, route } = field;
  const land = landOf(content, route);
  const { scene } = view;
  const { surface } = scene;
  surface.plane = "scenery";
  paintBackdrop(view, content, {
    scenery,
    bare: look.bare,
    tick: look.calm || look.bare ? undefined : tick,
  });
  surface.plane = "ground";
  paintLand(view, land, scenery);
  const gate = route.length * VIEW.w - GATE;
  if (route.length > 1) view.sprite(artOf(content.art, "night-gate"), gate, groundAt(land, gate));
  if (field.ambush) paintRopes(view, field);
  surface.plane = "friend";
  for (const shot of field.shots) paintShot(view, content, shot, look.busy);
  for (const flash of field.flashes) paintFlash(view, flash);
  for (const { x, y, tick: born } of look.puffs) {
    paintBurst(scene, PUFF, view.x(x), view.y(y), tick - born, born);
  }
  for (const ally of field.allies) {
    if (ally.hp === 0 || (!look.calm && ally.hurt > 90 && tick % 8 < 4)) continue;
    const sprite = spriteOf(content, ally.id);
    view.sprite(sprite, ally.x, ally.y, {
      tint: scene.ascii ? undefined : FRIENDLY,
      flip: ally.facing < 0,
      colour: view.scene.ascii ? 0x58a078 : undefined,
    });
    view.label(ally.x, ally.y + (sprite.pixels.length + 1) * PX, view.scene.ascii ? "<3" : "♥", THEME.good);
  }
  for (const { kind, x, y } of field.pickups) view.sprite(artOf(content.art, `night-${kind}`), x, y);
  surface.plane = "self";
  paintHero(view, content, hero, tick);
  surface.plane = "danger";
  paintDangers(view, content, land, field, look.calm);
  surface.plane = undefined;
}
