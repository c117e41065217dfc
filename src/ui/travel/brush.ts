// Draws Travel's pictures in either look, in pixels of the world and at the scale of the window.

import type { Sprite } from "../../engine/entries.js";
import { memoBy } from "../../engine/memo.js";
import { type Colour, mix } from "../../terminal/colour.js";
import { THEME } from "../../text/theme.js";
import { legibleSprite, recoloured } from "../scene/sprites.js";
import { type Surface, widest } from "../scene/surface.js";

export const OUTLINE = 0x120e1c;
/** How far the air pulls the colours of scenery towards its own, so that the course stands out. */
const HAZE = 0.27;
/** The smallest scene, in cells. A window with room for two of it each way doubles every pixel. */
const SMALLEST = { columns: 80, rows: 22 };

const looksOf = memoBy((_sprite: Sprite) => new Map<Colour, Sprite>());

/** A sprite in the colours that it is shown in: legible in ASCII, and veiled if it is far away. */
function shownAs(sprite: Sprite, ascii: boolean, haze: Colour | undefined): Sprite {
  const near = ascii ? legibleSprite(sprite) : sprite;
  if (haze === undefined) return near;
  const [looks, air] = [looksOf(near), ascii ? THEME.paper : haze];
  if (!looks.has(air))
    looks.set(
      air,
      recoloured(near, (colour) => mix(colour, air, HAZE)),
    );
  return looks.get(air) as Sprite;
}

/** The ring of pixels round a sprite, one pixel larger on each side. */
const outlineOf = memoBy(({ pixels, palette }: Sprite): Sprite => {
  const solid = (x: number, y: number): boolean => (pixels[y - 1]?.[x - 1] ?? ".") in palette;
  const near = (x: number, y: number): boolean =>
    solid(x - 1, y) || solid(x + 1, y) || solid(x, y - 1) || solid(x, y + 1);
  const row = (_: unknown, y: number): string =>
    Array.from({ length: widest(pixels) + 2 }, (_, x) => (near(x, y) ? "o" : ".")).join("");
  return { palette: { o: OUTLINE }, pixels: Array.from({ length: pixels.length + 2 }, row), ascii: [] };
});

export interface Stroke {
  /** Sets it apart from whatever is behind: a dark edge, or in ASCII a blank one. */
  edged?: boolean;
  /** In ASCII, the colour behind its glyphs, which hides what is further back. */
  backing?: Colour;
  /** The colour of the air between it and the eye. */
  haze?: Colour | undefined;
  colour?: Colour | undefined;
}

export function scaleFor({ columns, rows }: typeof SMALLEST, ascii: boolean, least = SMALLEST): number {
  return ascii ? 1 : Math.max(1, Math.floor(Math.min(columns / least.columns, rows / least.rows)));
}

export class Brush {
  readonly scale: number;
  /** In pixels of the world. */
  readonly width: number;
  readonly height: number;

  constructor(
    readonly surface: Surface,
    readonly ascii: boolean,
    scale: number = scaleFor(surface, ascii),
  ) {
    this.scale = scale;
    this.width = Math.ceil(surface.columns / this.scale);
    this.height = Math.ceil(surface.rows / this.scale) * 2;
  }

  /** Pixels only. */
  fill(x: number, y: number, width: number, height: number, colour: Colour): void {
    const { scale } = this;
    if (!this.ascii) this.surface.fill(x * scale, y * scale, width * scale, height * scale, colour);
  }

  /** ASCII only: one glyph, repeated along the row that holds the pixel `y`. */
  glyphs(x: number, y: number, glyph: string, colour: Colour, width = 1, backing?: Colour): void {
    if (!this.ascii) return;
    for (let column = x; column < x + width; column++)
      this.surface.glyph(column, y >> 1, glyph, colour, backing);
  }

  /** One pixel, or one glyph. */
  speck(x: number, y: number, glyph: string, colour: Colour): void {
    this.fill(x, y, 1, 1, colour);
    this.glyphs(x, y, glyph, colour);
  }

  private outline(sprite: Sprite, x: number, top: number): void {
    const { surface, scale } = this;
    const { plane } = surface;
    surface.plane = plane && "scenery";
    surface.sprite(outlineOf(sprite), (x - 1) * scale, (top - 1) * scale, { scale });
    surface.plane = plane;
  }

  /** A sprite that stands on the pixel row `ground`. */
  put(sprite: Sprite, x: number, ground: number, { edged, backing, haze, colour }: Stroke = {}): void {
    const { surface, scale } = this;
    if (x > this.width) return;
    if (!this.ascii) {
      const top = ground - sprite.pixels.length;
      if (edged) this.outline(sprite, x, top);
      surface.sprite(shownAs(sprite, false, haze), x * scale, top * scale, { scale, colour });
      return;
    }
    const top = ((ground + 1) >> 1) - sprite.ascii.length;
    for (let row = 0; (edged || backing !== undefined) && row < sprite.ascii.length; row++) {
      const line = sprite.ascii[row] as string;
      const length = line.trimStart().length;
      const [left, y] = [x + line.length - length, (top + row) * 2];
      if (edged && length > 0) this.glyphs(left - 1, y, " ", THEME.paper, length + 2);
      if (backing !== undefined) this.glyphs(left, y, " ", THEME.paper, length, backing);
    }
    surface.asciiSprite(shownAs(sprite, true, haze), x, top, { colour });
  }
}
