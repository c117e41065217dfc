import type { Sprite } from "../../engine/entries.js";
import { BOLD, type Cells, PIXELS, type Rect } from "../../terminal/cells.js";
import type { Colour } from "../../terminal/colour.js";
import { inert } from "../../terminal/text.js";
import { contrasted, type Plane } from "../contrast.js";

export interface SpriteStyle {
  flip?: boolean;
  /** Draws the whole sprite in one colour: a flash, a ghost or a silhouette. */
  colour?: Colour | undefined;
  /** Each pixel becomes a square this many wide. The ASCII look is never scaled. */
  scale?: number;
}

const MIRRORED: Record<string, string> = Object.fromEntries(
  ["<>", "()", "[]", "{}", "/\\", "bd", "pq"].flatMap(([a, b]) => [
    [a, b],
    [b, a],
  ]),
);

/**
 * What a canvas is painted on. Pixels count in half cells downwards, so a scene is `columns` wide
 * and `2 × rows` high. All coordinates are whole numbers, and what falls outside is left out.
 */
export class Surface {
  readonly columns: number;
  readonly rows: number;
  /** What is being painted now. It decides the colours in high contrast, and nothing otherwise. */
  plane: Plane | undefined;
  private readonly origin: number;

  constructor(
    private readonly cells: Cells,
    private readonly rect: Rect,
    private readonly highContrast = false,
  ) {
    this.columns = rect.width;
    this.rows = rect.height;
    this.origin = rect.y * cells.width + rect.x;
  }

  pixel(x: number, y: number, colour: Colour): void {
    if (x < 0 || y < 0 || x >= this.columns || y >= this.rows * 2) return;
    const { cells } = this;
    const index = this.origin + (y >> 1) * cells.width + x;
    if (cells.glyphs[index] !== PIXELS)
      cells.set(index, PIXELS, cells.bg[index] as number, cells.bg[index] as number);
    (y & 1 ? cells.bg : cells.fg)[index] = this.shown(colour, this.plane);
  }

  private shown(colour: Colour, plane?: Plane): Colour {
    return this.highContrast ? contrasted(colour, plane) : colour;
  }

  /** A rectangle of pixels. */
  fill(x: number, y: number, width: number, height: number, colour: Colour): void {
    const [right, bottom] = [Math.min(x + width, this.columns), Math.min(y + height, this.rows * 2)];
    for (let row = Math.max(0, y); row < bottom; row++) {
      for (let column = Math.max(0, x); column < right; column++) this.pixel(column, row, colour);
    }
  }

  /** One glyph, one cell wide, at a cell. With no `bg` it keeps the colour behind it. */
  glyph(column: number, row: number, glyph: string, fg: Colour, bg?: Colour): void {
    if (column < 0 || row < 0 || column >= this.columns || row >= this.rows) return;
    const index = this.origin + row * this.cells.width + column;
    const behind =
      bg === undefined ? (this.cells.bg[index] as number) : this.shown(bg, this.plane && "scenery");
    this.cells.set(index, glyph, this.shown(fg, this.plane), behind);
  }

  /** Words at a cell, in either language. Returns the column after them. */
  text(column: number, row: number, text: string, fg: Colour, bg?: Colour, bold = false): number {
    if (row < 0 || row >= this.rows) return column;
    const { x, y, width } = this.rect;
    const [ink, paper] = [this.shown(fg), bg === undefined ? bg : this.shown(bg)];
    return this.cells.write(x + column, y + row, inert(text), ink, paper, bold ? BOLD : 0, x, x + width) - x;
  }

  /** A sprite's pixels, with its top left at a pixel. */
  sprite(
    { pixels, palette }: Sprite,
    x: number,
    y: number,
    { flip, colour, scale = 1 }: SpriteStyle = {},
  ): void {
    const last = flip ? widest(pixels) - 1 : 0;
    for (let row = 0; row < pixels.length; row++) {
      const line = pixels[row] as string;
      for (let at = 0; at < line.length; at++) {
        const own = palette[line[at] as string];
        if (own === undefined) continue;
        const column = flip ? last - at : at;
        if (scale === 1) this.pixel(x + column, y + row, colour ?? own);
        else this.fill(x + column * scale, y + row * scale, scale, scale, colour ?? own);
      }
    }
  }

  /** A sprite's ASCII art, with its top left at a cell. */
  asciiSprite(sprite: Sprite, column: number, row: number, { flip, colour }: SpriteStyle = {}): void {
    const last = flip ? widest(sprite.ascii) - 1 : 0;
    for (let down = 0; down < sprite.ascii.length; down++) {
      const line = sprite.ascii[down] as string;
      for (let at = 0; at < line.length; at++) {
        const glyph = line[at] as string;
        if (glyph === " ") continue;
        const shown = flip ? (MIRRORED[glyph] ?? glyph) : glyph;
        this.glyph(
          column + (flip ? last - at : at),
          row + down,
          shown,
          colour ?? glyphColour(sprite, at, down),
        );
      }
    }
  }
}

export function widest(rows: readonly string[]): number {
  return rows.reduce((width, row) => Math.max(width, row.length), 0);
}

function glyphColour({ palette, pixels, tint }: Sprite, column: number, row: number): Colour {
  const keyed = (line: string | undefined): Colour | undefined => palette[line?.[column] ?? ""];
  return (
    keyed(tint?.[row]) ??
    keyed(pixels[row * 2]) ??
    keyed(pixels[row * 2 + 1]) ??
    Object.values(palette)[0] ??
    0xffffff
  );
}
