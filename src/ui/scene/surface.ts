import { BOLD, Cells, PIXELS, type Rect } from "../../terminal/cells.js";
import type { Colour } from "../../terminal/colour.js";
import { inert } from "../../terminal/text.js";
import { contrasted, type Plane } from "../contrast.js";

const DEPTH: Record<Plane, number> = { scenery: 1, ground: 2, friend: 3, danger: 4, self: 5 };

/**
 * What a canvas is painted on. Pixels count in half cells downwards, so a scene is `columns` wide
 * and `2 × rows` high. All coordinates are whole numbers, and what falls outside is left out.
 */
export class Surface {
  readonly columns: number;
  readonly rows: number;
  private readonly origin: number;
  private current: Plane | undefined;
  /** The plane whose colours are used in high contrast. */
  private shading: Plane | undefined;
  private depth = 0;
  /** The depth of each pixel. Empty until a plane is named. */
  private depths = new Uint8Array(0);

  constructor(
    private readonly cells: Cells,
    private readonly rect: Rect,
    private readonly highContrast = false,
  ) {
    this.columns = rect.width;
    this.rows = rect.height;
    this.origin = rect.y * cells.width + rect.x;
  }

  /**
   * What is being painted. Nothing covers a nearer plane, whatever the order of painting, and the
   * plane decides the colours in high contrast. With none, paint goes over everything.
   */
  get plane(): Plane | undefined {
    return this.current;
  }

  set plane(plane: Plane | undefined) {
    this.current = this.shading = plane;
    this.depth = plane ? DEPTH[plane] : 0;
    if (plane && this.depths.length === 0) this.depths = new Uint8Array(this.columns * this.rows * 2);
  }

  /** Paints at the present depth, in another plane's high-contrast colours. */
  recolouredAs(plane: Plane, paint: () => void): void {
    this.shading = this.current && plane;
    paint();
    this.shading = this.current;
  }

  private shown(colour: Colour, plane?: Plane): Colour {
    return this.highContrast ? contrasted(colour, plane) : colour;
  }

  private isCovered(x: number, y: number): boolean {
    return this.depth > 0 && (this.depths[y * this.columns + x] ?? 0) > this.depth;
  }

  /** What has been painted, for a scene that is dear to paint and seldom changes. */
  copy(): Cells {
    const kept = new Cells(this.columns, this.rows);
    if (this.columns > 0) kept.blit(this.cells, this.rect, 0, 0);
    return kept;
  }

  /** Takes a `copy` of a surface of the same size. */
  paste(kept: Cells): void {
    if (this.columns > 0) this.cells.blit(kept, { ...this.rect, x: 0, y: 0 }, this.rect.x, this.rect.y);
  }

  pixel(x: number, y: number, colour: Colour): void {
    this.fill(x, y, 1, 1, colour);
  }

  /** A rectangle of pixels. */
  fill(x: number, y: number, width: number, height: number, colour: Colour): void {
    const { cells, columns, depth, depths } = this;
    const right = Math.min(x + width, columns);
    const bottom = Math.min(y + height, this.rows * 2);
    const shown = this.shown(colour, this.shading);
    const { glyphs, fg, bg } = cells;
    const left = Math.max(0, x);
    for (let row = Math.max(0, y); row < bottom; row++) {
      const half = row & 1 ? bg : fg;
      let pixel = row * columns + left;
      let index = this.origin + (row >> 1) * cells.width + left;
      for (let column = left; column < right; column++, pixel++, index++) {
        if (depth > 0) {
          if ((depths[pixel] ?? 0) > depth) continue;
          depths[pixel] = depth;
        }
        if (glyphs[index] !== PIXELS) cells.set(index, PIXELS, bg[index] ?? 0, bg[index] ?? 0);
        half[index] = shown;
      }
    }
  }

  /** Changes the colour behind every cell, by each of its two pixels, which are numbered in rows. It is skipped in high contrast. */
  wash(change: (colour: Colour, pixel: number) => Colour): void {
    const { cells, columns, rows } = this;
    for (let row = 0; row < rows && !this.highContrast; row++) {
      let index = this.origin + row * cells.width;
      let upper = 2 * row * columns;
      for (let column = 0; column < columns; column++, index++, upper++) {
        if (cells.glyphs[index] === PIXELS) cells.fg[index] = change(cells.fg[index] ?? 0, upper);
        cells.bg[index] = change(cells.bg[index] ?? 0, upper + columns);
      }
    }
  }

  /** One glyph, one cell wide, at a cell. With no `bg` it keeps the colour behind it. */
  glyph(column: number, row: number, glyph: string, fg: Colour, bg?: Colour): void {
    const { cells, columns, depth, depths } = this;
    if (column < 0 || row < 0 || column >= columns || row >= this.rows) return;
    if (this.isCovered(column, row * 2) || this.isCovered(column, row * 2 + 1)) return;
    if (depth > 0) depths[row * 2 * columns + column] = depths[(row * 2 + 1) * columns + column] = depth;
    const index = this.origin + row * cells.width + column;
    const behind = bg === undefined ? (cells.bg[index] ?? 0) : this.shown(bg, this.shading && "scenery");
    cells.set(index, glyph, this.shown(fg, this.shading), behind);
  }

  /** Whether no nearer plane has any of these cells. */
  isFree(column: number, row: number, width: number): boolean {
    for (let at = Math.max(0, column); this.depth > 0 && at < Math.min(this.columns, column + width); at++)
      if (this.isCovered(at, row * 2) || this.isCovered(at, row * 2 + 1)) return false;
    return true;
  }

  /** Words at a cell, in either language. Returns the column after them. They are left out if a nearer plane has any of their cells. */
  text(column: number, row: number, text: string, fg: Colour, bg?: Colour, bold = false): number {
    if (row < 0 || row >= this.rows) return column;
    if (!this.isFree(column, row, text.length)) return column;
    const { x, y, width } = this.rect;
    const [ink, paper] = [this.shown(fg), bg === undefined ? bg : this.shown(bg)];
    return this.cells.write(x + column, y + row, inert(text), ink, paper, bold ? BOLD : 0, x, x + width) - x;
  }
}
