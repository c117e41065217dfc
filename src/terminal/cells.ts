import { type Colour, mix } from "./colour.js";
import { glyphWidth, graphemes } from "./text.js";

export const BOLD = 1;
export const INVERSE = 2;

/** The glyph of the cell that the right half of a wide glyph covers. */
export const COVERED = "";
/** Two pixels in one cell: the upper is its foreground and the lower its background. */
export const PIXELS = "▀";

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A grid of terminal cells. A wide glyph is always whole: overwriting half of one blanks the rest. */
export class Cells {
  readonly glyphs: string[];
  readonly fg: Int32Array;
  readonly bg: Int32Array;
  readonly flags: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    const size = width * height;
    this.glyphs = new Array<string>(size).fill(" ");
    this.fg = new Int32Array(size);
    this.bg = new Int32Array(size);
    this.flags = new Uint8Array(size);
  }

  clear(fg: Colour, bg: Colour): void {
    this.glyphs.fill(" ");
    this.fg.fill(fg);
    this.bg.fill(bg);
    this.flags.fill(0);
  }

  /** Call before changing a cell, in case it is half of a wide glyph. */
  split(index: number): void {
    if (this.glyphs[index] === COVERED) this.glyphs[index - 1] = " ";
    else if (this.glyphs[index + 1] === COVERED) this.glyphs[index + 1] = " ";
  }

  set(index: number, glyph: string, fg: Colour, bg: Colour, flags = 0): void {
    this.split(index);
    this.glyphs[index] = glyph;
    this.fg[index] = fg;
    this.bg[index] = bg;
    this.flags[index] = flags;
  }

  /** Writes within the columns [from, to) and returns the column after the text. No `bg` keeps what is there. */
  write(
    x: number,
    y: number,
    text: string,
    fg: Colour,
    bg?: Colour,
    flags = 0,
    from = 0,
    to = this.width,
  ): number {
    let column = x;
    for (const glyph of graphemes(text)) {
      const width = glyphWidth(glyph);
      if (width > 0 && column >= from && column + width <= to && y >= 0 && y < this.height) {
        const index = y * this.width + column;
        const paper = bg ?? this.bg[index] ?? 0;
        if (width === 2) this.split(index + 1);
        this.set(index, glyph, fg, paper, flags);
        if (width === 2) this.cover(index + 1, fg, paper, flags);
      }
      column += width;
    }
    return column;
  }

  private cover(index: number, fg: Colour, bg: Colour, flags: number): void {
    this.glyphs[index] = COVERED;
    this.fg[index] = fg;
    this.bg[index] = bg;
    this.flags[index] = flags;
  }

  /** Copies a rectangle of `source` to (x, y). Both rectangles must lie inside their grids. */
  blit(source: Cells, rect: Rect, x: number, y: number): void {
    for (let row = 0; row < rect.height; row++) {
      const from = (rect.y + row) * source.width + rect.x;
      const to = (y + row) * this.width + x;
      const last = rect.width - 1;
      this.split(to);
      this.split(to + last);
      for (let column = 0; column <= last; column++)
        this.glyphs[to + column] = source.glyphs[from + column] ?? " ";
      if (this.glyphs[to] === COVERED) this.glyphs[to] = " ";
      if (source.glyphs[from + rect.width] === COVERED) this.glyphs[to + last] = " ";
      this.fg.set(source.fg.subarray(from, from + rect.width), to);
      this.bg.set(source.bg.subarray(from, from + rect.width), to);
      this.flags.set(source.flags.subarray(from, from + rect.width), to);
    }
  }

  /** Moves the colours of the rows [from, to) this `share` of the way to one colour. */
  fade(from: number, to: number, colour: Colour, share: number): void {
    for (let index = from * this.width; index < to * this.width; index++) {
      this.fg[index] = mix(this.fg[index] ?? 0, colour, share);
      this.bg[index] = mix(this.bg[index] ?? 0, colour, share);
    }
  }

  /** The glyphs alone, with no spaces at the ends of lines. */
  toString(): string {
    const rows = Array.from({ length: this.height }, (_, y) =>
      this.glyphs.slice(y * this.width, (y + 1) * this.width),
    );
    return rows.map((row) => row.join("").trimEnd()).join("\n");
  }
}
