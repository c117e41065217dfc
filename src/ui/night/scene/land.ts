import type { Scenery } from "../../../engine/night/climb/content.js";
import { columnAt, groundAt, type Land } from "../../../engine/night/fight/land.js";
import { PX } from "../../../engine/night/fight/space.js";
import { mix } from "../../../terminal/colour.js";
import { paintGround } from "../../scene/landscape.js";
import { scatter } from "../../scene/particles.js";
import type { View } from "./view.js";

/** The ground and its ledges. */
export function paintLand(view: View, land: Land, { turf, soil, ledge, glyphs }: Scenery): void {
  const { scene, scroll } = view;
  const topAt = (x: number): number => view.y(groundAt(land, (x + scroll) * PX));
  const [roots, grit] = [mix(soil, turf, 0.45), mix(soil, turf, 0.2)];
  paintGround(scene, { topAt, top: turf, fill: soil, glyph: glyphs.charAt(0) });
  for (let x = 0; x < scene.width; x++) {
    const plank = land.ledge[columnAt(land, (x + scroll) * PX)];
    if (plank) {
      scene.fill(x, view.y(plank), 1, (x + scroll) % 4 === 1 ? 2 : 1, ledge);
      scene.glyphs(x, view.y(plank), "=", ledge);
    }
    const luck = scatter(x + scroll, 12);
    if (luck < 4) scene.fill(x, topAt(x) + 1, 1, 1, roots);
    if (luck > 9) scene.dot(x, topAt(x) + 2 + scatter(x + scroll + 5, 6), glyphs.charAt(1), grit);
  }
}
