import type { Sprite } from "../../../engine/entries.js";
import { memoBy } from "../../../engine/memo.js";
import { best, sum } from "../../../engine/numbers.js";
import { widest } from "../../scene/sprites.js";

/** Pixels, either way. */
const SIZE = 5;

const turned = (rows: string[]): string[] =>
  Array.from({ length: widest(rows) }, (_, x) => rows.map((row) => row[x] ?? ".").join(""));

/** Drops the rows that tell least, which are those whose colours are commonest, and never two that touch while it can help it. */
function thinned(rows: string[]): string[] {
  const all = rows.join("");
  const rarity = (key: string): number => (key === "." ? 0 : 1 / (all.split(key).length - 1));
  const kept = rows.map((row) => ({ row, worth: sum([...row], rarity) }));
  while (kept.length > SIZE) {
    const at = best([...kept.keys()], (index) => -(kept[index]?.worth ?? 0)) ?? 0;
    const [gone] = kept.splice(at, 1);
    for (const beside of kept.slice(Math.max(0, at - 1), at + 1)) beside.worth += gone?.worth ?? 0;
  }
  return kept.map(({ row }) => row);
}

/** A pocket-sized copy, which keeps what is rare in a figure: its eyes, and what it carries. In letters it is the same. */
export const shrunk = memoBy(
  (sprite: Sprite): Sprite => ({ ...sprite, pixels: turned(thinned(turned(thinned(sprite.pixels)))) }),
);
