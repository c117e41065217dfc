// The hero's and the party's shots, and their traces.
import type { Content } from "../../../content/systems/index.js";
import { entry } from "../../../engine/entries.js";
import type { Flash, Shot } from "../../../engine/night/fight/field.js";
import { middle, PX, sine } from "../../../engine/night/fight/space.js";
import { THEME } from "../../../text/theme.js";
import type { View } from "./view.js";

export function paintShot(view: View, content: Content, shot: Shot): void {
  const { form, look } = entry(content.weapons, shot.weapon);
  const { sprite } = entry(content.looks, look);
  if (form === "lightning" || form === "beam" || form === "patch") view.look(sprite, shot);
  else if (form !== "nova" && form !== "slash") view.sprite(sprite, shot.x, shot.y, { flip: shot.vx < 0 });
  else {
    const ink = Object.values(sprite.palette)[0] ?? THEME.ink;
    const grown = (shot.age + 2) / (shot.life + 2);
    if (form === "slash") paintSlash(view, shot, grown, ink);
    else
      view.scene.ring(
        view.x(shot.x),
        view.y(middle(shot)),
        (shot.w / PX / 2) * grown,
        sprite.ascii[0]?.[0] ?? ".",
        ink,
      );
  }
}

function paintSlash(view: View, shot: Shot, grown: number, ink: number): void {
  const way = shot.angle === 0 ? 1 : -1;
  for (let angle = -30; angle < -30 + 130 * Math.min(1, grown * 2); angle += 4) {
    const x = shot.x + way * ((sine(angle + 90) * shot.w) / 1000 - shot.w / 2);
    view.dot(x, shot.y + 3 * PX + (sine(angle) * shot.h * 0.7) / 1000, way > 0 ? ")" : "(", ink);
  }
}

export function paintFlash(view: View, { kind, x, y, w, h, life }: Flash): void {
  const ring = (radius: number, glyph: string, colour: number): void =>
    view.scene.ring(view.x(x), view.y(y), radius, glyph, colour);
  if (kind === "arc") view.scene.line(view.x(x), view.y(y), w / PX, -h / PX, "~", THEME.sky);
  else if (kind === "gulp") ring((w / PX) * (life / 4), "o", THEME.dim);
  else ring((w / PX) * (1 - life / 16), kind === "shock" ? "*" : "'", THEME.gold);
}
