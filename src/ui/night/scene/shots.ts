// The solid part of the hero's and the party's shots, and of their traces. The rest is light: see shine.ts.
import type { Content } from "../../../content/systems/index.js";
import { entry } from "../../../engine/entries.js";
import type { Build } from "../../../engine/night/climb/build.js";
import type { Field, Flash, Shot } from "../../../engine/night/fight/field.js";
import { placeOfPost, STAND, TWIN } from "../../../engine/night/fight/posts.js";
import { middle, PX, sine } from "../../../engine/night/fight/space.js";
import { type Colour, mix } from "../../../terminal/colour.js";
import { THEME } from "../../../text/theme.js";
import { scatter } from "../../scene/particles.js";
import { artOf } from "../../scene/sprites.js";
import { enlarged } from "./enlarged.js";
import { hueOfShot, splendourOfShot } from "./shine.js";
import type { View } from "./view.js";

/** Pixels of trail in letters behind the grandest shot, and between two bends of lightning. */
const [TRAIL, BEND] = [5, 5];
/** From this grandeur a thrown thing is drawn half as large again. */
const GRAND = 0.5;

/** Lightning is a thin line, as a warning is, so it is never left white. */
const boltInk = (hue: Colour): Colour => mix(hue, THEME.gold, 0.5);

function paintTrail(view: View, shot: Shot, length: number, ink: Colour): void {
  const { x, vx, vy, age } = shot;
  const speed = Math.hypot(vx, vy);
  const glyph =
    Math.abs(vy) * 2 < Math.abs(vx) ? "-" : Math.abs(vx) * 2 < Math.abs(vy) ? "|" : vx * vy > 0 ? "/" : "\\";
  for (let back = Math.min(length + 1, (speed * age) / PX); back > 1; back--)
    view.dot(x - (vx * back * PX) / speed, middle(shot) - (vy * back * PX) / speed, glyph, ink);
}

function paintSlash(view: View, shot: Shot, grown: number, ink: Colour): void {
  const way = shot.angle === 0 ? 1 : -1;
  for (let angle = -30; angle < -30 + 110 * Math.min(1, grown * 2); angle += 2) {
    const x = shot.x + way * ((sine(angle + 90) * shot.w) / 1000 - shot.w / 2);
    view.spark(x, shot.y + 3 * PX + (sine(angle) * shot.h * 0.7) / 1000, way > 0 ? ")" : "(", ink);
  }
}

function paintLightning(view: View, { x, y, h }: Shot, seed: number, ink: Colour): void {
  const swayAt = (up: number): number => (up === 0 ? 0 : (scatter(seed + x + up, 5) - 2) * PX);
  for (let up = 0; up * PX < h; up += BEND) {
    const lean = swayAt(up + BEND) - swayAt(up);
    view.line(x + swayAt(up), y + up * PX, lean, BEND * PX, lean === 0 ? "|" : lean > 0 ? "/" : "\\", ink);
  }
}

export function paintShot(
  view: View,
  content: Content,
  build: Build,
  shot: Shot,
  tick: number,
  isLit: boolean,
): void {
  const { form, look } = entry(content.weapons, shot.weapon);
  // A few rings with solid rims would cage the whole fight.
  if (isLit && form === "nova" && !view.scene.ascii) return;
  const { sprite } = entry(content.looks, look);
  const splendour = splendourOfShot(content, build, shot);
  const hue = hueOfShot(splendour, shot, tick);
  const ink = shot.ally ? hue : mix(hue, 0xffffff, 0.5);
  const tint = [hue, shot.ally ? 0.75 : 0.45] as const;
  const spent = shot.age / Math.max(1, shot.life);
  if (form === "slash") paintSlash(view, shot, spent + 0.2, ink);
  else if (form === "nova") view.ring(shot.x, middle(shot), (shot.w / 2) * (0.3 + 0.7 * spent), "o", ink);
  else if (form === "lightning") paintLightning(view, shot, tick - shot.age, boltInk(hue));
  else if (form === "beam") view.line(shot.x - shot.w / 2, middle(shot), shot.w, 0, "=", ink);
  else if (form === "patch") view.look(sprite, shot, { tint });
  else {
    if (view.scene.ascii && form !== "orbit") paintTrail(view, shot, 1 + TRAIL * splendour.grandeur, hue);
    const isGrand = splendour.grandeur >= GRAND && !shot.post && !view.scene.ascii;
    view.sprite(enlarged(sprite, isGrand ? 50 : 0), shot.x, shot.y, { flip: shot.vx < 0, tint });
  }
}

/** With light, only lightning that jumps and a gulp have a solid part. With none, all have. */
export function paintFlash(view: View, { kind, x, y, w, h, life }: Flash, hue: Colour, isLit: boolean): void {
  if (kind === "arc") view.line(x, y, w, h, "~", boltInk(hue));
  else if (kind === "gulp") view.ring(x, y, w * (life / 4), "o", THEME.dim);
  else if (isLit) return;
  else if (kind === "spill") view.line(x, y, w, h, ".", hue);
  else view.ring(x, y, w * (1 - life / 20), "*", hue);
}

/** What a glazed weapon also fires from. */
export function paintPosts(view: View, content: Content, { weapons }: Build, field: Field): void {
  const twin = weapons.some(({ stats }) => stats.twin > 0) && placeOfPost(field, TWIN);
  if (twin) view.sprite(artOf(content.art, "night-twin"), twin.x, twin.y + PX);
  const stand = placeOfPost(field, STAND);
  if (stand) view.sprite(artOf(content.art, "night-stand"), stand.x, stand.y);
}
