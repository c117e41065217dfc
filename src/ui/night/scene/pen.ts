import type { Sprite } from "../../../engine/entries.js";
import { type Box, PX, VIEW } from "../../../engine/night/fight/space.js";
import type { Colour } from "../../../terminal/colour.js";
import { legibleSprite } from "../../scene/sprites.js";
import { type SpriteStyle, type Surface, widest } from "../../scene/surface.js";

export const VIEW_COLUMNS = VIEW.w / PX;
export const VIEW_ROWS = VIEW.h / PX / 2;

/** Draws the world on a surface, in either look. It takes the engine's units, with y running up. */
export class Pen {
  readonly scale: number;
  /** The column at which the view begins. A wider surface has a margin of scenery on each side. */
  readonly left: number;
  private readonly origin: number;

  /** `floor` is the row under the lowest of the world. */
  constructor(
    readonly surface: Surface,
    readonly ascii: boolean,
    camera: number,
    readonly floor: number,
  ) {
    this.scale = !ascii && surface.columns >= 2 * VIEW_COLUMNS && floor > 2 * VIEW_ROWS ? 2 : 1;
    this.left = Math.max(0, (surface.columns - VIEW_COLUMNS * this.scale) >> 1);
    this.origin = Math.floor(camera / PX);
  }

  column(x: number): number {
    return this.left + (Math.floor(x / PX) - this.origin) * this.scale;
  }

  /** The world's x at a column. */
  xAt(column: number): number {
    return (Math.floor((column - this.left) / this.scale) + this.origin) * PX;
  }

  /** The pixel row just under this height. */
  under(y: number): number {
    return this.floor * 2 - Math.round(y / PX) * this.scale;
  }

  /** The row of cells that holds what stands at this height. */
  row(y: number): number {
    return (this.under(y) - 1) >> 1;
  }

  /** A sprite standing at (x, y). In ASCII it hides what is behind it, or the two would be one tangle. */
  sprite(sprite: Sprite, x: number, y: number, style: SpriteStyle = {}, asDrawn = false): void {
    const { surface, scale } = this;
    if (!this.ascii) {
      const left = this.column(x) - (widest(sprite.pixels) >> 1) * scale;
      surface.sprite(sprite, left, this.under(y) - sprite.pixels.length * scale, { ...style, scale });
      return;
    }
    const width = widest(sprite.ascii);
    const [left, top] = [this.column(x) - (width >> 1), this.row(y) + 1 - sprite.ascii.length];
    for (const [down, line] of sprite.ascii.entries()) {
      for (let at = line.length - line.trimStart().length; at < line.length; at++)
        surface.glyph(left + (style.flip ? width - 1 - at : at), top + down, " ", 0);
    }
    surface.asciiSprite(asDrawn ? sprite : legibleSprite(sprite), left, top, style);
  }

  /** Calls `paint` for each pixel of a box, or in ASCII each cell, with its place in the box. */
  private each(box: Box, paint: (column: number, row: number, across: number, down: number) => void): void {
    const [width, height] = [Math.max(1, Math.round(box.w / PX)), Math.max(1, Math.round(box.h / PX))];
    const left = this.column(box.x) - (width >> 1) * this.scale;
    const rows = this.ascii ? Math.ceil(height / 2) : height;
    const top = this.ascii ? this.row(box.y) + 1 - rows : this.under(box.y) - height * this.scale;
    for (let down = 0; down < rows; down++)
      for (let across = 0; across < width; across++)
        paint(left + across * this.scale, top + down * this.scale, across, down);
  }

  /** Fills a box with a sprite, repeated. */
  tile(sprite: Sprite, box: Box, flip = false, colour?: Colour): void {
    const { surface, scale, ascii } = this;
    const lines = ascii ? sprite.ascii : sprite.pixels;
    const width = widest(lines);
    if (box.w <= widest(sprite.pixels) * PX && box.h <= sprite.pixels.length * PX) {
      this.sprite(sprite, box.x, box.y, { flip, colour });
      return;
    }
    const ink = colour ?? Object.values(sprite.palette)[0] ?? 0xffffff;
    this.each(box, (column, row, across, down) => {
      const key = lines[down % lines.length]?.[across % width] ?? " ";
      const own = sprite.palette[key];
      if (ascii && key !== " ") surface.glyph(column, row, key, ink);
      else if (!ascii && own !== undefined) surface.fill(column, row, scale, scale, colour ?? own);
    });
  }

  /** A box as a see-through mesh. */
  mesh(box: Box, glyph: string, colour: Colour): void {
    this.each(box, (column, row, across, down) => {
      if (this.ascii) this.surface.glyph(column, row, glyph, colour);
      else if ((across + down) % 2 === 0) this.surface.fill(column, row, this.scale, this.scale, colour);
    });
  }

  /** One pixel, or one glyph. */
  dot(x: number, y: number, glyph: string, colour: Colour): void {
    if (this.ascii) this.surface.glyph(this.column(x), this.row(y), glyph, colour);
    else this.surface.fill(this.column(x), this.under(y) - this.scale, this.scale, this.scale, colour);
  }

  /** Letters in both looks, centred on x. */
  label(x: number, y: number, text: string, colour: Colour, background?: Colour): void {
    this.surface.text(this.column(x) - (text.length >> 1), this.row(y), text, colour, background, true);
  }
}
