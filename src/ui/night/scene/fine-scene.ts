// A large window has four pixels for each of a sprite's, and spends them on rounder shapes and thinner edges.
import type { Sprite } from "../../../engine/entries.js";
import { memoBy } from "../../../engine/memo.js";
import { Scene, type SpriteStyle } from "../../scene/scene.js";
import { widest } from "../../scene/sprites.js";
import type { Surface } from "../../scene/surface.js";

/** Twice the size, by the rule of Scale2x: a corner takes the colour of the two neighbours that meet at it. */
const rounded = memoBy(({ palette, pixels }: Sprite): Sprite => {
  const at = (x: number, y: number): string => pixels[y]?.[x] ?? ".";
  const corner = (column: number, row: number): string => {
    const [x, y, dx, dy] = [column >> 1, row >> 1, column % 2 === 0 ? -1 : 1, row % 2 === 0 ? -1 : 1];
    const [beside, above] = [at(x + dx, y), at(x, y + dy)];
    return beside === above && beside !== at(x - dx, y) && above !== at(x, y - dy) ? beside : at(x, y);
  };
  const row = (_: unknown, y: number): string =>
    Array.from({ length: 2 * widest(pixels) }, (_, x) => corner(x, y)).join("");
  return { palette, pixels: Array.from({ length: 2 * pixels.length }, row), ascii: [] };
});

/** The pixel look at an even scale. */
export class FineScene extends Scene {
  /** The same surface at half the scale. */
  readonly half: Scene;

  constructor(surface: Surface, scale: number) {
    super(surface, false, scale);
    this.half = new Scene(surface, false, scale / 2);
  }

  override sprite(sprite: Sprite, x: number, ground: number, style: SpriteStyle = {}): void {
    const left = style.centred ? x - (widest(sprite.pixels) >> 1) : x;
    this.half.sprite(rounded(sprite), 2 * left, 2 * ground, { ...style, centred: false });
  }
}
