// A board at half size, which is the size that it is drawn at in content.

import { entry } from "../../engine/entries.js";
import type { Scene } from "../../engine/lab/aim.js";
import { lookInto } from "../../engine/lab/board/finds.js";
import { HEIGHT, WIDTH } from "../../engine/lab/physics/grid.js";
import { legible, THEME } from "../../text/theme.js";
import type { Marking } from "./markers.js";

export const THUMBNAIL_COLUMNS = WIDTH / 2 + 2;

/** The bottom of the beaker, as much of it as the surface has rows for. */
export function paintThumbnail({ surface, glass, words }: Marking, { beaker, finds, devices }: Scene): void {
  const at = lookInto(words.content, beaker);
  const wall = legible(glass.colourOf(at(-1, 0)));
  const top = HEIGHT - surface.rows * 4;
  const rowAt = (y: number): number => Math.max(0, (y - top) >> 2);
  for (let row = 0; row < surface.rows; row++) {
    for (let column = 0; column < THUMBNAIL_COLUMNS; column++) {
      const x = column * 2 - 1;
      const [upper, lower] = [at(x, Math.max(0, top + row * 4 + 1)), at(x, Math.max(0, top + row * 4 + 3))];
      const shown = lower.state === "air" ? upper : lower;
      if (glass.ascii)
        surface.glyph(
          column,
          row,
          shown.glyph,
          shown.state === "wall" ? wall : legible(glass.colourOf(shown)),
        );
      else
        [upper, lower].forEach(
          (material, half) => void surface.pixel(column, row * 2 + half, glass.colourOf(material)),
        );
    }
  }
  for (const { id, x, y } of devices) {
    const { glyph, colour } = entry(words.content.devices, id);
    surface.glyph(1 + (x >> 1), rowAt(y), glyph, colour, THEME.paper);
  }
  for (const find of finds) {
    const { text, colour = THEME.paper, background } = words.findMark(find);
    surface.text((find.x >> 1) + 1, rowAt(find.y), text.charAt(1), colour, background, true);
  }
}
