import type { Sprite } from "../../../engine/entries.js";
import { memoBy } from "../../../engine/memo.js";

/** Percent of growth between two sizes of a sprite. */
const GROWTH_STEP = 10;

const sizesOf = memoBy((_sprite: Sprite) => new Map<number, Sprite>());

/** A sprite with about this percent added to its size. */
export function enlarged(sprite: Sprite, percent: number): Sprite {
  const steps = Math.round(percent / GROWTH_STEP);
  if (steps === 0) return sprite;
  const times = 1 + (steps * GROWTH_STEP) / 100;
  const stretch = <T>(items: ArrayLike<T>): (T | undefined)[] =>
    Array.from({ length: Math.round(items.length * times) }, (_, at) => items[Math.floor(at / times)]);
  const grow = (rows: string[]): string[] => stretch(rows).map((row = "") => stretch(row).join(""));
  const { palette, pixels, ascii, tint } = sprite;
  const larger = sizesOf(sprite).get(steps) ?? {
    palette,
    pixels: grow(pixels),
    ascii: grow(ascii),
    tint: tint && grow(tint),
  };
  sizesOf(sprite).set(steps, larger);
  return larger;
}
