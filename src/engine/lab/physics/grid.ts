// The beaker's pixels, laid out for speed: rows of 64 cells with a wall all round the 48×40 inside.
import type { Shape } from "../content.js";

export const WIDTH = 48;
export const HEIGHT = 40;
export const STRIDE = 64;
export const CELLS = STRIDE * (HEIGHT + 2);
const MARGIN = 8;

/** The two material numbers that every table has. */
export const AIR = 0;
export const WALL = 1;

/** Ways to move. The bundler inlines constants only from a file such as this, which imports no values. */
export const STILL = 0;
export const POWDER = 1;
export const LIQUID = 2;
export const GAS = 3;

export const cellAt = (x: number, y: number): number => (y + 1) * STRIDE + x + MARGIN;
export const columnOf = (cell: number): number => (cell & (STRIDE - 1)) - MARGIN;
export const rowOf = (cell: number): number => (cell >> 6) - 1;

/** A beaker at rest, row by row from the top, as runs of material ids: "air*1900 sand*20". */
export type Beaker = string;

/** Material numbers by id, and ids by number. */
export interface Legend {
  ids: readonly string[];
  numbers: ReadonlyMap<string, number>;
}

const SPACE = 32;
const ZERO = 48;

/** Fills `cells` with material numbers. A material that no longer exists is read as air. */
export function unpack(beaker: Beaker, { numbers }: Legend, cells: Int32Array): Int32Array {
  cells.fill(WALL);
  let at = cellAt(0, 0);
  for (let from = 0, star = beaker.indexOf("*"); star >= 0; star = beaker.indexOf("*", from)) {
    const material = numbers.get(beaker.slice(from, star)) ?? AIR;
    let left = 0;
    for (from = star + 1; from < beaker.length && beaker.charCodeAt(from) !== SPACE; from++)
      left = left * 10 + beaker.charCodeAt(from) - ZERO;
    for (from++; left > 0 && at < CELLS - STRIDE; left--) {
      cells[at] = material;
      if (columnOf(++at) === WIDTH) at += STRIDE - WIDTH;
    }
  }
  return cells;
}

export function pack(cells: ArrayLike<number>, { ids }: Legend): Beaker {
  const runs: string[] = [];
  let material = (cells[cellAt(0, 0)] as number) & 255;
  let length = 0;
  for (let y = 0; y < HEIGHT; y++) {
    for (let at = cellAt(0, y), end = at + WIDTH; at < end; at++) {
      const next = (cells[at] as number) & 255;
      if (next !== material) {
        runs.push(`${ids[material]}*${length}`);
        material = next;
        length = 0;
      }
      length++;
    }
  }
  runs.push(`${ids[material]}*${length}`);
  return runs.join(" ");
}

export function emptyBeaker({ walls }: Pick<Shape, "walls">, legend: Legend): Beaker {
  const cells = new Int32Array(CELLS);
  const top = HEIGHT / 2 - walls.length;
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) if (walls[(y >> 1) - top]?.[x >> 1] === "#") cells[cellAt(x, y)] = WALL;
  }
  return pack(cells, legend);
}

/** The materials of a beaker by cell, in memory of its own. */
export const cellsOf = (beaker: Beaker, legend: Legend): Int32Array =>
  unpack(beaker, legend, new Int32Array(CELLS));

export interface Census {
  /** Pixels of each material, air and walls aside. */
  amounts: Record<string, number>;
  /** The most materials in any one column. */
  layers: number;
  /** The most pixels of matter in any one column. */
  height: number;
}

export function censusOf(cells: Int32Array, { ids }: Legend): Census {
  const counts = new Int32Array(ids.length);
  const lastColumn = new Int32Array(ids.length).fill(-1);
  const census: Census = { amounts: {}, layers: 0, height: 0 };
  for (let x = 0; x < WIDTH; x++) {
    let layers = 0;
    let height = 0;
    for (let at = cellAt(x, 0); at < CELLS - STRIDE; at += STRIDE) {
      const material = (cells[at] as number) & 255;
      if (material <= WALL) continue;
      (counts[material] as number)++;
      height++;
      if (lastColumn[material] !== x) layers++;
      lastColumn[material] = x;
    }
    census.layers = Math.max(census.layers, layers);
    census.height = Math.max(census.height, height);
  }
  counts.forEach((count, material) => {
    if (count > 0) census.amounts[ids[material] as string] = count;
  });
  return census;
}

/** 32 bits of noise that depend only on the place and the tick, so that skipping a cell changes nothing. */
export function noise(cell: number, tick: number): number {
  const mixed = Math.imul(cell + (tick << 12), 0x9e3779b1);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return again ^ (again >>> 13);
}

/** Pixels that a grain has drifted by row `y`. It slows as it falls, which bends the stream into an arc. */
export function arc(drift: number, y: number): number {
  return ((drift * y * (100 - y)) / 1600) | 0;
}
