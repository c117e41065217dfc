// Draws Travel's pictures in either look, in pixels of the world and at the scale of the window.
import type { Sprite } from "../../engine/entries.js";
import { type Colour, channels, mix } from "../../terminal/colour.js";
import { type Surface, widest } from "../scene/surface.js";
import { THEME } from "../theme.js";

const OUTLINE = 0x120e1c;
/** The least brightness, of 255, at which a glyph can be read on the game's dark paper. */
const LEGIBLE = 115;
/** The smallest scene, in cells. A window with room for two of it each way doubles every pixel. */
const SMALLEST = { columns: 80, rows: 22 };

export function legible(colour: Colour): Colour {
  const [red, green, blue] = channels(colour);
  const brightness = (3 * red + 6 * green + blue) / 10;
  return brightness >= LEGIBLE ? colour : mix(colour, 0xffffff, (LEGIBLE - brightness) / (255 - brightness));
}

function remembered(make: (sprite: Sprite) => Sprite): (sprite: Sprite) => Sprite {
  const made = new WeakMap<Sprite, Sprite>();
  return (sprite) => {
    if (!made.has(sprite)) made.set(sprite, make(sprite));
    return made.get(sprite) as Sprite;
  };
}

const brightened = remembered((sprite) => ({
  ...sprite,
  palette: Object.fromEntries(Object.entries(sprite.palette).map(([key, colour]) => [key, legible(colour)])),
}));

/** The ring of pixels above and beside a sprite, one pixel larger on those sides. */
const outlineOf = remembered(({ pixels, palette }) => {
  const solid = (x: number, y: number): boolean => (pixels[y - 1]?.[x - 1] ?? ".") in palette;
  const near = (x: number, y: number): boolean =>
    solid(x - 1, y) || solid(x + 1, y) || solid(x, y - 1) || solid(x, y + 1);
  const row = (y: number): string =>
    Array.from({ length: widest(pixels) + 2 }, (_, x) => (near(x, y) ? "o" : ".")).join("");
  return {
    palette: { o: OUTLINE },
    pixels: Array.from({ length: pixels.length + 2 }, (_, y) => row(y)),
    ascii: [],
  };
});

export interface Stroke {
  /** Sets it apart from whatever is behind: a dark edge, or in ASCII a blank one. */
  edged?: boolean;
  /** In ASCII, hides what is behind it from its top down, as a building does. */
  solid?: boolean;
  colour?: Colour | undefined;
}

export class Brush {
  readonly scale: number;
  /** In pixels of the world. */
  readonly width: number;
  readonly height: number;

  constructor(
    readonly surface: Surface,
    readonly ascii: boolean,
  ) {
    const room = Math.min(surface.columns / SMALLEST.columns, surface.rows / SMALLEST.rows);
    this.scale = ascii ? 1 : Math.max(1, Math.floor(room));
    this.width = Math.ceil(surface.columns / this.scale);
    this.height = Math.ceil(surface.rows / this.scale) * 2;
  }

  /** Pixels only. */
  fill(x: number, y: number, width: number, height: number, colour: Colour): void {
    const { scale } = this;
    if (!this.ascii) this.surface.fill(x * scale, y * scale, width * scale, height * scale, colour);
  }

  /** ASCII only: one glyph, repeated along the row that holds the pixel `y`. */
  glyphs(x: number, y: number, glyph: string, colour: Colour, width = 1): void {
    if (!this.ascii) return;
    for (let column = x; column < x + width; column++) this.surface.glyph(column, y >> 1, glyph, colour);
  }

  /** One pixel, or one glyph. */
  speck(x: number, y: number, glyph: string, colour: Colour): void {
    this.fill(x, y, 1, 1, colour);
    this.glyphs(x, y, glyph, colour);
  }

  /** A sprite that stands on the pixel row `ground`. */
  put(sprite: Sprite, x: number, ground: number, { edged, solid, colour }: Stroke = {}): void {
    const { surface, scale } = this;
    if (x > this.width) return;
    if (!this.ascii) {
      const top = ground - sprite.pixels.length;
      if (edged) surface.sprite(outlineOf(sprite), (x - 1) * scale, (top - 1) * scale, { scale });
      surface.sprite(sprite, x * scale, top * scale, { scale, colour });
      return;
    }
    const top = ((ground + 1) >> 1) - sprite.ascii.length;
    let [left, right] = [Number.POSITIVE_INFINITY, 0];
    for (let row = 0; (edged || solid) && row < sprite.ascii.length; row++) {
      const line = sprite.ascii[row] as string;
      if (line === "") continue;
      const start = line.length - line.trimStart().length;
      left = solid ? Math.min(left, start) : start - 1;
      right = solid ? Math.max(right, line.length) : line.length + 1;
      this.glyphs(x + left, (top + row) * 2, " ", THEME.paper, right - left);
    }
    surface.asciiSprite(brightened(sprite), x, top, { colour });
  }
}
