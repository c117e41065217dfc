import { clamp } from "../../../engine/numbers.js";
import { widthOf } from "../../../terminal/text.js";
import { THEME } from "../../../text/theme.js";
import type { View } from "./view.js";

/** Rows from where a tag belongs, in the order in which they are tried. */
const ROWS = [0, -1, -2, 1, -3, 2, 3, 4, 5, 6];

/** Words over something, moved in from the edge and off any danger if they can be. */
export function paintTag(view: View, x: number, y: number, words: string, background: number): void {
  const { scene } = view;
  const { surface } = scene;
  const text = ` ${words} `;
  const width = widthOf(text);
  const left = clamp(scene.toScreen(view.x(x)) - (width >> 1), 0, Math.max(0, surface.columns - width));
  const wanted = Math.max(1, scene.rowOf(view.y(y) - 1));
  const row = ROWS.map((by) => wanted + by).find((it) => it > 0 && surface.isFree(left, it, width));
  // Where there is no gap at all, a row of words is a small price for knowing where the thing is.
  scene.on(row === undefined ? "self" : "friend", () =>
    surface.text(left, row ?? wanted, text, THEME.paper, background),
  );
}
