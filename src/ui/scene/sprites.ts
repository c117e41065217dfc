import type { Sprite } from "../../engine/entries.js";
import { memoBy } from "../../engine/memo.js";
import type { Colour } from "../../terminal/colour.js";

/** A picture that a scene cannot do without. */
export function artOf(art: Record<string, Sprite>, name: string): Sprite {
  const sprite = art[name];
  if (!sprite) throw new Error(`There is no art "${name}"`);
  return sprite;
}

export function widest(rows: readonly string[]): number {
  return rows.reduce((width, row) => Math.max(width, row.length), 0);
}

interface Run {
  key: string;
  from: number;
  row: number;
  length: number;
}

/** A picture as runs of one key. A frame fills a few runs in place of many pixels. */
export const runsOf = memoBy((pixels: readonly string[]): { width: number; runs: Run[] } => {
  const runs: Run[] = [];
  for (const [row, line] of pixels.entries()) {
    for (let from = 0, to = 1; from < line.length; from = to++) {
      const key = line.charAt(from);
      while (line[to] === key) to++;
      runs.push({ key, from, row, length: to - from });
    }
  }
  return { width: widest(pixels), runs };
});

const framesOf = memoBy(({ poses = {}, ...standing }: Sprite) => {
  const complete = Object.entries(poses).map(([name, frames]): [string, Sprite[]] => [
    name,
    frames.map(({ palette, pixels = standing.pixels, ascii, tint }) => ({
      palette: { ...standing.palette, ...palette },
      pixels,
      ascii: ascii ?? standing.ascii,
      tint: tint ?? (ascii ? undefined : standing.tint),
    })),
  ]);
  return new Map(complete);
});

/** One frame of a pose. Frames repeat, and a sprite that lacks the pose is drawn as it stands. */
export function poseOf(sprite: Sprite, pose: string, frame = 0): Sprite {
  const frames = framesOf(sprite).get(pose);
  return frames?.[Math.floor(Math.abs(frame)) % frames.length] ?? sprite;
}

/** The ring of pixels round a sprite, one pixel larger on each side. */
export const outlineOf = memoBy(({ pixels, palette }: Sprite): Sprite => {
  const solid = (x: number, y: number): boolean => (pixels[y - 1]?.[x - 1] ?? ".") in palette;
  const near = (x: number, y: number): boolean =>
    solid(x - 1, y) || solid(x + 1, y) || solid(x, y - 1) || solid(x, y + 1);
  const row = (_: unknown, y: number): string =>
    Array.from({ length: widest(pixels) + 2 }, (_, x) => (near(x, y) ? "o" : ".")).join("");
  return { palette: { o: 0 }, pixels: Array.from({ length: pixels.length + 2 }, row), ascii: [] };
});

/** The palette key of an ASCII glyph: its tint, else that of the pixels under it, else the first. */
export function glyphKey({ palette, pixels, tint }: Sprite, column: number, row: number): string {
  const keys = [tint?.[row], pixels[row * 2], pixels[row * 2 + 1]].map((line) => line?.[column] ?? ".");
  return keys.find((key) => key in palette) ?? Object.keys(palette)[0] ?? "";
}

export function recoloured(
  palette: Sprite["palette"],
  change: (colour: Colour) => Colour,
): Sprite["palette"] {
  const changed: Sprite["palette"] = {};
  for (const key in palette) changed[key] = change(palette[key] ?? 0);
  return changed;
}
