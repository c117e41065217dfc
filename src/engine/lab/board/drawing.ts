// From a board's drawing to pixels. Each sign of a drawing is 2×2 pixels.
import { clamp } from "../../numbers.js";
import type { Drawing, LabContent, Shape } from "../content.js";
import { chemistryOf } from "../physics/chemistry.js";
import { AIR, type Beaker, CELLS, cellAt, HEIGHT, pack, WALL, WIDTH } from "../physics/grid.js";
import type { Point } from "../physics/pixels.js";

export const SIGNS = { air: ".", wall: "#", gem: "*", find: "$", vent: "^", spot: "v" } as const;
/** In a guard's drawing, the letter of the material that it brings. */
export const BROUGHT = "@";
export const COLUMNS = WIDTH / 2;
export const MOST_ROWS = HEIGHT / 2 - 1;

export const isLetter = (sign: string): boolean => !Object.values<string>(SIGNS).includes(sign);

/** A sign of a drawing, by its top left pixel in the beaker. */
export interface Mark extends Point {
  sign: string;
  /** The letter that fills its pixels. A find lies in whatever is beside it, or else under or over it. */
  letter: string | undefined;
}

export function marksOf(rows: readonly string[]): Mark[] {
  const top = HEIGHT - rows.length * 2;
  return rows.flatMap((row, down) =>
    [...row].flatMap((sign, across): Mark[] => {
      if (sign === SIGNS.air) return [];
      const around = [row[across - 1], row[across + 1], rows[down + 1]?.[across], rows[down - 1]?.[across]];
      const isFind = sign === SIGNS.gem || sign === SIGNS.find;
      const letter = (isFind ? around : [sign]).find((each) => each !== undefined && isLetter(each));
      return [{ sign, letter, x: across * 2, y: top + down * 2 }];
    }),
  );
}

export const mirrored = (rows: readonly string[]): string[] => rows.map((row) => [...row].reverse().join(""));

/** The drawing with some of its walls made of `letter`. Walls that touch go together, each piece if `gives` says so. */
export function withWallsOf(rows: readonly string[], letter: string, gives: () => boolean): string[] {
  const grid = rows.map((row) => [...row]);
  const walls = rows.map((row) => [...row].map((sign) => sign === SIGNS.wall));
  function spread(down: number, across: number, sign: string): void {
    const [isWall, signs] = [walls[down], grid[down]];
    if (!isWall?.[across] || !signs) return;
    [isWall[across], signs[across]] = [false, sign];
    for (const row of [-1, 0, 1]) for (const column of [-1, 0, 1]) spread(down + row, across + column, sign);
  }
  for (const [down, row] of walls.entries())
    for (const across of row.keys()) if (row[across]) spread(down, across, gives() ? letter : SIGNS.wall);
  return grid.map((row) => row.join(""));
}

export function optionsFor(
  { labRules }: LabContent,
  { fill }: Pick<Drawing, "fill">,
  letter: string,
): string[] {
  return fill[letter] ?? labRules.fill[letter] ?? [];
}

/** The pixels of a drawing whose letters stand for these materials. They have yet to settle. */
export function painted(
  content: LabContent,
  marks: readonly Mark[],
  chosen: ReadonlyMap<string, string>,
): Beaker {
  const chemistry = chemistryOf(content);
  const cells = new Int32Array(CELLS);
  for (const { sign, letter = "", x, y } of marks) {
    const material = sign === SIGNS.wall ? WALL : (chemistry.numbers.get(chosen.get(letter) ?? "") ?? AIR);
    for (const row of [y, y + 1]) cells.fill(material, cellAt(x, row), cellAt(x + 2, row));
  }
  return pack(cells, chemistry);
}

/** Over each find and each `v`, from the left. */
export function spotsIn(marks: readonly Mark[]): number[] {
  const aimed: string[] = [SIGNS.gem, SIGNS.find, SIGNS.spot];
  const columns = marks.filter(({ sign }) => aimed.includes(sign)).map(({ x }) => x + 1);
  return [...new Set(columns)].sort((a, b) => a - b);
}

/** A beaker's walls with these mounds stood under its first, middle and last spots. */
export function withMounds({ walls, spots }: Shape, mounds: readonly string[][]): string[] {
  const grid = [
    ...Array.from({ length: MOST_ROWS - walls.length }, () => SIGNS.air.repeat(COLUMNS)),
    ...walls,
  ].map((row) => [...row]);
  const stands = [...new Set([spots[0], spots[spots.length >> 1], spots.at(-1)])];
  stands.forEach((spot = 0, at) => {
    const mound = mounds[at] ?? [];
    const width = mound[0]?.length ?? 0;
    const left = clamp((spot >> 1) - (width >> 1), 0, COLUMNS - width);
    const gem = left + Math.max(...mound.map((row) => row.indexOf(SIGNS.gem)));
    const floor = grid.findIndex((row) => row[gem] !== SIGNS.air);
    const top = (floor < 0 ? grid.length : floor) - mound.length;
    mound.forEach((signs, down) => {
      const row = grid[top + down] ?? [];
      [...signs].forEach((sign, across) => {
        if (row[left + across] === SIGNS.air) row[left + across] = sign;
      });
    });
  });
  return grid.map((row) => row.join(""));
}
