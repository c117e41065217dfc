import type { Sprite } from "../../engine/entries.js";
import type { Rect } from "../../terminal/cells.js";
import { type Colour, mix } from "../../terminal/colour.js";
import { widthOf } from "../../terminal/text.js";
import { legible } from "../../text/theme.js";
import { doubled, doubledGlyph, glyphArtOf, mirrored } from "./glyphs.js";
import { outlineOf, recoloured, runsOf, widest } from "./sprites.js";
import type { Surface } from "./surface.js";

export const OUTLINE = 0x120e1c;
const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;

export interface Size {
  columns: number;
  rows: number;
}

export interface SpriteStyle {
  /** `x` is the sprite's middle, not its left edge. */
  centred?: boolean | undefined;
  flip?: boolean | undefined;
  /** One colour for all of it: a flash, a ghost or a silhouette. */
  colour?: Colour | undefined;
  /** Replaces some of its own colours, such as a coat's. */
  palette?: Sprite["palette"] | undefined;
  /** Moves every colour this share of the way to another. */
  tint?: readonly [colour: Colour, share: number] | undefined;
  /** An edge of this colour. In ASCII it is a blank margin. */
  outline?: Colour | undefined;
  /** The outline stays one screen pixel wide at any scale. */
  fine?: boolean | undefined;
  /** In pixels, only the outline is drawn. */
  hollow?: boolean | undefined;
  /** In ASCII, the colour behind its glyphs. */
  backing?: Colour | undefined;
}

/** How many times a scene that needs `least` fits in `room`. ASCII art can only be doubled. */
export function scaleToFit(room: Size, least: Size, ascii: boolean): number {
  const times = Math.floor(Math.min(room.columns / least.columns, room.rows / least.rows));
  return Math.max(1, ascii ? Math.min(2, times) : times);
}

/**
 * Draws in either look, at a whole scale. Coordinates are scene pixels from the top left, and at
 * scale 1 a cell is one wide and two high. A fraction is rounded down to the screen's own pixels.
 */
export class Scene {
  readonly width: number;
  readonly height: number;

  constructor(
    readonly surface: Surface,
    readonly ascii: boolean,
    readonly scale: number = 1,
  ) {
    this.width = Math.ceil(surface.columns / scale);
    this.height = Math.ceil(surface.rows / scale) * 2;
  }

  /** The screen column of an x, or the screen's pixel row of a y. */
  toScreen(at: number): number {
    return Math.floor(at * this.scale);
  }

  /** The row of cells that holds a y. */
  rowOf(y: number): number {
    return this.toScreen(y) >> 1;
  }

  /** Paints on one plane: see `Surface.plane`. */
  on(plane: Surface["plane"], paint: () => void): void {
    const before = this.surface.plane;
    this.surface.plane = plane;
    paint();
    this.surface.plane = before;
  }

  /** Pixels only. */
  fill(x: number, y: number, width: number, height: number, colour: Colour): void {
    if (this.ascii) return;
    const [left, top] = [this.toScreen(x), this.toScreen(y)];
    this.surface.fill(left, top, this.toScreen(x + width) - left, this.toScreen(y + height) - top, colour);
  }

  /** ASCII only: one glyph, repeated along the row that holds `y`. */
  glyphs(x: number, y: number, glyph: string, colour: Colour, width = 1, backing?: Colour): void {
    if (!this.ascii) return;
    const { surface, scale } = this;
    const [left, top] = [this.toScreen(x), (y >> 1) * scale];
    const cells = scale === 1 ? glyph : doubledGlyph(glyph);
    for (let down = 0; down < scale; down++)
      for (let at = 0; at < width * scale; at++)
        surface.glyph(left + at, top + down, cells.charAt(down * 2 + (at % scale)), colour, backing);
  }

  /** One pixel, or one glyph at any scale. */
  dot(x: number, y: number, glyph: string, colour: Colour, backing?: Colour): void {
    if (this.ascii) this.surface.glyph(this.toScreen(x), this.rowOf(y), glyph, colour, backing);
    else this.surface.fill(this.toScreen(x), this.toScreen(y), this.scale, this.scale, colour);
  }

  /** Dots from (x, y) to a point (dx, dy) away. */
  line(x: number, y: number, dx: number, dy: number, glyph: string, colour: Colour): void {
    const steps = Math.max(1, Math.abs(dx), Math.abs(dy)) * (this.ascii ? this.scale : 1);
    for (let step = 0; step <= steps; step++)
      this.dot(x + (dx * step) / steps, y + (dy * step) / steps, glyph, colour);
  }

  /** Dots round a circle, `gap` pixels apart. */
  ring(x: number, y: number, radius: number, glyph: string, colour: Colour, gap = 1.5): void {
    const count = Math.max(4, Math.round((2 * Math.PI * radius) / gap));
    for (let step = 0; step < count; step++) {
      const angle = (2 * Math.PI * step) / count;
      this.dot(x + Math.cos(angle) * radius, y + Math.sin(angle) * radius, glyph, colour);
    }
  }

  /** A rectangle that can be seen through: every other pixel, or one glyph in every cell. */
  mesh({ x, y, width, height }: Rect, glyph: string, colour: Colour): void {
    const step = this.ascii ? 1 / this.scale : 1;
    for (let down = 0; down < height; down += step)
      for (let across = 0; across < width; across += step)
        if (this.ascii || (across + down) % 2 === 0) this.dot(x + across, y + down, glyph, colour);
  }

  /** Words in both looks, centred on x. They are never scaled. */
  label(x: number, y: number, text: string, colour: Colour, background?: Colour): void {
    this.surface.text(this.toScreen(x) - (widthOf(text) >> 1), this.rowOf(y), text, colour, background, true);
  }

  /** A sprite that stands on the pixel row `ground`. In ASCII it hides the glyphs behind it. */
  sprite(sprite: Sprite, x: number, ground: number, style: SpriteStyle = {}): void {
    const width = widest(this.ascii ? sprite.ascii : sprite.pixels);
    const left = style.centred ? x - (width >> 1) : x;
    if (left > this.width || left + width < 0) return;
    const palette = style.hollow ? sprite.palette : this.paletteOf(sprite, style);
    if (this.ascii) {
      this.asciiSprite(sprite, palette, left, ground, style);
      return;
    }
    const { outline, flip = false } = style;
    if (outline !== undefined)
      this.surface.recolouredAs("scenery", () => {
        if (!style.fine || this.scale === 1) {
          this.pixelSprite(outlineOf(sprite), { o: outline }, left - 1, ground + 1, flip);
          return;
        }
        const silhouette = recoloured(palette, () => outline);
        for (const [dx, dy] of SIDES)
          this.pixelSprite(sprite, silhouette, left + dx / this.scale, ground + dy / this.scale, flip);
      });
    if (!style.hollow) this.pixelSprite(sprite, palette, left, ground, flip);
  }

  private paletteOf({ palette: own }: Sprite, { colour, palette, tint }: SpriteStyle): Sprite["palette"] {
    if (!this.ascii && colour === undefined && !palette && !tint) return own;
    return recoloured(palette ? { ...own, ...palette } : own, (each) => {
      // A dark pupil is a fine pixel and an invisible letter.
      const shown = colour ?? (this.ascii ? legible(each) : each);
      return tint ? mix(shown, tint[0], tint[1]) : shown;
    });
  }

  private pixelSprite(
    sprite: Sprite,
    palette: Sprite["palette"],
    x: number,
    ground: number,
    flip: boolean,
  ): void {
    const { surface, scale } = this;
    const { width, runs } = runsOf(sprite.pixels);
    const [left, top] = [this.toScreen(x), this.toScreen(ground - sprite.pixels.length)];
    let last = "";
    let colour: Colour | undefined;
    for (const { key, from, row, length } of runs) {
      if (key !== last) colour = palette[key];
      last = key;
      if (colour === undefined) continue;
      const across = flip ? width - from - length : from;
      surface.fill(left + across * scale, top + row * scale, length * scale, scale, colour);
    }
  }

  private asciiSprite(
    sprite: Sprite,
    palette: Sprite["palette"],
    x: number,
    ground: number,
    style: SpriteStyle,
  ): void {
    const { surface, scale } = this;
    const { flip, outline, backing } = style;
    const { ascii, tint } = scale === 1 ? glyphArtOf(sprite) : doubled(glyphArtOf(sprite));
    const last = widest(ascii) - 1;
    const [left, top] = [this.toScreen(x), ((this.toScreen(ground) + 1) >> 1) - ascii.length];
    const margin = outline === undefined ? 0 : 1;
    for (const [down, line] of ascii.entries()) {
      const [from, to] = [line.search(/\S/), line.trimEnd().length];
      for (let at = from - margin; from >= 0 && at < to + margin; at++) {
        const glyph = line[at] ?? " ";
        const colour = palette[tint[down]?.[at] ?? ""] ?? 0xffffff;
        const behind = at >= from && at < to ? backing : undefined;
        surface.glyph(
          left + (flip ? last - at : at),
          top + down,
          flip ? mirrored(glyph) : glyph,
          colour,
          behind,
        );
      }
    }
  }

  /** Fills a rectangle with a sprite, repeated from its top left. */
  tile(sprite: Sprite, { x, y, width, height }: Rect, style: SpriteStyle = {}): void {
    const repeated = (lines: string[], rows: number, clear: string): string[] => {
      const across = Math.max(1, widest(lines));
      const row = (_: unknown, down: number): string =>
        "".padEnd(width, (lines[down % lines.length] ?? "").padEnd(across, clear));
      return Array.from({ length: rows }, row);
    };
    const [pixels, ascii] = [
      repeated(sprite.pixels, height, "."),
      repeated(sprite.ascii, Math.ceil(height / 2), " "),
    ];
    this.sprite({ palette: sprite.palette, pixels, ascii }, x, y + height, style);
  }
}
