// The hero's and the party's shots, and their traces.
import type { Content } from "../../../content/systems/index.js";
import { entry } from "../../../engine/entries.js";
import { memoBy } from "../../../engine/memo.js";
import { weaponOf } from "../../../engine/night/climb/build.js";
import type { Flash, Hero, Shot } from "../../../engine/night/fight/field.js";
import { middle, PX, sine } from "../../../engine/night/fight/space.js";
import { mix } from "../../../terminal/colour.js";
import { THEME } from "../../../text/theme.js";
import { enlarged } from "./enlarged.js";
import type { View } from "./view.js";

/** Pixels of trail behind a shot, and behind a union's. */
const TRAIL = { plain: 2, union: 4 };

const unionsOf = memoBy(
  (cards: Content["cards"]) =>
    new Set(cards.filter(({ transforms, rarity }) => transforms || rarity === "secret").map(weaponOf)),
);

const faded = (ink: number, share: number): number => mix(ink, THEME.paper, share * 0.7);

function paintTrail(view: View, shot: Shot, length: number, ink: number): void {
  const { x, vx, vy, age } = shot;
  const speed = Math.hypot(vx, vy);
  const glyph =
    Math.abs(vy) * 2 < Math.abs(vx) ? "-" : Math.abs(vx) * 2 < Math.abs(vy) ? "|" : vx * vy > 0 ? "/" : "\\";
  for (let back = Math.min(length + 1, (speed * age) / PX); back > 1; back--)
    view.dot(
      x - (vx * back * PX) / speed,
      middle(shot) - (vy * back * PX) / speed,
      glyph,
      faded(ink, back / length),
    );
}

/** An orbit's trail is the arc that it has just come along. */
function paintArc(view: View, shot: Shot, hero: Hero, length: number, ink: number): void {
  const [dx, dy] = [shot.x - hero.x, middle(shot) - middle(hero)];
  const [radius, angle] = [Math.hypot(dx, dy), Math.atan2(dy, dx)];
  for (let back = length + 1; back > 1; back--) {
    const at = angle - (back * PX) / Math.max(PX, radius);
    view.dot(
      hero.x + Math.cos(at) * radius,
      middle(hero) + Math.sin(at) * radius,
      "o",
      faded(ink, back / length),
    );
  }
}

function paintSlash(view: View, shot: Shot, grown: number, ink: number, size: number): void {
  const way = shot.angle === 0 ? 1 : -1;
  for (let angle = -30; angle < -30 + 130 * Math.min(1, grown * 2); angle += 4) {
    const x = shot.x + way * ((sine(angle + 90) * shot.w * size) / 1000 - shot.w / 2);
    view.dot(x, shot.y + 3 * PX + (sine(angle) * shot.h * size * 0.7) / 1000, way > 0 ? ")" : "(", ink);
  }
}

/** A union's shots are drawn larger or thicker, with a long trail, until there are too many to tell apart. */
export function paintShot(view: View, content: Content, shot: Shot, hero: Hero, isCrowded = false): void {
  const { form, look } = entry(content.weapons, shot.weapon);
  const { sprite } = entry(content.looks, look);
  const isUnion = unionsOf(content.cards).has(shot.weapon);
  const ink = Object.values(sprite.palette)[0] ?? THEME.ink;
  const grown = (shot.age + 2) / (shot.life + 2);
  const layers = isUnion ? [1, 0.9, 0.8, 0.6] : [1, 0.9];
  if (form === "slash")
    for (const size of layers) paintSlash(view, shot, grown, faded(ink, 2 - 2 * size), size);
  else if (form === "nova")
    for (const size of layers)
      view.scene.ring(
        view.x(shot.x),
        view.y(middle(shot)),
        (shot.w / PX / 2) * grown * size,
        "o",
        faded(ink, 2 - 2 * size),
        1,
      );
  else if (form === "lightning") view.look(sprite, isUnion ? { ...shot, w: shot.w + 2 * PX } : shot);
  else if (form === "beam")
    view.look(sprite, isUnion ? { ...shot, y: shot.y - PX, h: shot.h + 2 * PX } : shot);
  else if (form === "patch") view.look(sprite, shot);
  else {
    const trail = isCrowded ? 0 : TRAIL[isUnion ? "union" : "plain"];
    if (form !== "orbit") paintTrail(view, shot, trail, ink);
    else if (!shot.ally) paintArc(view, shot, hero, trail, ink);
    view.sprite(enlarged(sprite, isUnion && !isCrowded ? 40 : 0), shot.x, shot.y, { flip: shot.vx < 0 });
  }
}

export function paintFlash(view: View, { kind, x, y, w, h, life }: Flash): void {
  const ring = (radius: number, glyph: string, colour: number): void =>
    view.scene.ring(view.x(x), view.y(y), radius, glyph, colour, 1);
  if (kind === "arc") view.scene.line(view.x(x), view.y(y), w / PX, -h / PX, "~", THEME.sky);
  else if (kind === "spill")
    view.scene.line(view.x(x), view.y(y), w / PX, -h / PX, "*", life > 4 ? 0xffffff : THEME.gold);
  else if (kind === "gulp") ring((w / PX) * (life / 4), "o", THEME.dim);
  else {
    const radius = (w / PX) * (1 - life / 16);
    ring(radius, "*", THEME.gold);
    if (life > 4) ring(radius - 1, "+", 0xffffff);
  }
}
