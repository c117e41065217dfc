// One label for each type of reaction, where it happened, and the lines of cause between them.
import type { Sprite } from "../../engine/entries.js";
import { AIR, cellAt } from "../../engine/lab/physics/grid.js";
import type { Made } from "../../engine/lab/physics/trial.js";

import { type Colour, mix } from "../../terminal/colour.js";
import { widthOf } from "../../terminal/text.js";
import type { Describer } from "../../text/lab/describer.js";
import { THEME } from "../../text/theme.js";
import { Scene } from "../scene/scene.js";
import type { Surface } from "../scene/surface.js";
import type { Contents, Glass } from "./beaker.js";

/** Cells kept after a name for its count or its chips. */
const FIGURE = 5;
/** The corner that the chain's depth is shown in. */
const CORNER = { columns: 15, rows: 4 };

export interface Popup {
  made: Made;
  name: string;
  colour: Colour;
  column: number;
  row: number;
  width: number;
}

/** Columns each side of the first reaction, where its flames and steam will rise. */
const PLUME = 6;

/**
 * Each label takes the free place nearest its reaction. It would rather stand off a little than hide
 * the plume or the matter in `settled`, and it leaves a row between labels for the lines of cause.
 */
export function placePopups(
  words: Describer,
  glass: Glass,
  made: readonly Made[],
  settled: Contents,
  cornerAtLeft: boolean,
): Popup[] {
  const popups: Popup[] = [];
  const cornerColumn = cornerAtLeft ? 0 : glass.columns - CORNER.columns;
  const hidden = (column: number, row: number): number => {
    const x = glass.xAt(column);
    return (
      Number(Math.abs(x - (made[0]?.x ?? 0)) <= PLUME) +
      Number(settled.cells[cellAt(x, glass.yAt(row))] !== AIR)
    );
  };
  // Running totals along each row, so that a label's cover is one subtraction.
  const cover = Array.from({ length: glass.rows }, (_, row) => {
    const totals = [0];
    for (let column = 0; column < glass.columns; column++)
      totals.push((totals[column] ?? 0) + hidden(column, row));
    return totals;
  });
  for (const each of made) {
    const { text: name, colour = THEME.ink } = words.reaction(each.id);
    const width = widthOf(name) + FIGURE + (glass.ascii ? 2 : 0);
    const wanted = { column: glass.columnOf(each.x) - (width >> 1), row: glass.rowOf(each.y) - 1 };
    let [best, least] = [{ column: 1, row: 1 }, Number.POSITIVE_INFINITY];
    for (let row = 2; row < glass.rows - 1; row++) {
      for (let column = 1; column + width < glass.columns; column++) {
        const crosses = (from: number, cells: number): boolean =>
          column <= from + cells && from <= column + width;
        const near = (rows: number): boolean =>
          popups.some((other) => Math.abs(other.row - row) === rows && crosses(other.column, other.width));
        if (near(0) || (row <= CORNER.rows && crosses(cornerColumn, CORNER.columns))) continue;
        const covered = (cover[row]?.[column + width] ?? 0) - (cover[row]?.[column] ?? 0);
        const cost =
          Math.abs(column - wanted.column) +
          2 * Math.abs(row - wanted.row) +
          1.6 * covered +
          (near(1) ? 8 : 0);
        if (cost < least) [best, least] = [{ column, row }, cost];
      }
    }
    popups.push({ made: each, name, colour, width, ...best });
  }
  return popups;
}

export function paintCause(surface: Surface, glass: Glass, contents: Contents, from: Popup, to: Popup): void {
  const point = ({ column, row, width }: Popup): [number, number] => [
    glass.xAt(column + (width >> 1) - 1),
    glass.yAt(row),
  ];
  const [[fromX, fromY], [toX, toY]] = [point(from), point(to)];
  const [across, down] = [toX - fromX, toY - fromY];
  const steps = Math.max(Math.abs(across), Math.abs(down));
  const slope =
    Math.abs(across) > 3 * Math.abs(down)
      ? "-"
      : Math.abs(across) * 2 < Math.abs(down)
        ? "|"
        : across * down > 0
          ? "\\"
          : "/";
  const colour = mix(from.colour, THEME.paper, glass.ascii ? 0.35 : 0.62);
  // Glyphs are much heavier than pixels, so a line of them is dashed.
  const stride = glass.ascii ? Math.max(2, Math.round((2 * steps) / Math.max(Math.abs(down), steps / 2))) : 1;
  for (let step = stride; step < steps; step += stride) {
    glass.dot(
      surface,
      contents,
      fromX + Math.round((across * step) / steps),
      fromY + Math.round((down * step) / steps),
      slope,
      colour,
    );
  }
}

export function paintPopup(
  surface: Surface,
  { ascii }: Glass,
  { name, colour, column, row }: Popup,
  figure: string,
  lit: boolean,
): void {
  // Among glyphs, and with no colour at all, only a margin sets a label apart.
  const margin = ascii ? " " : "";
  surface.text(
    column,
    row,
    `${margin}${name} ${figure}${margin}`,
    lit ? THEME.paper : colour,
    lit ? colour : THEME.band,
    true,
  );
}

/** "×3" in large figures. `sheet` holds × and then 0 to 9, four columns each. */
export function paintDepth(
  surface: Surface,
  glass: Glass,
  sheet: Sprite,
  label: string,
  depth: number,
  atLeft: boolean,
  colour: Colour,
): void {
  const places = [0, ...[...String(depth)].map((digit) => Number(digit) + 1)];
  const cut = (lines: string[]): string[] =>
    lines.map((line) => places.map((place) => line.slice(place * 4, place * 4 + 4).padEnd(4)).join(""));
  const figures: Sprite = { palette: sheet.palette, pixels: cut(sheet.pixels), ascii: cut(sheet.ascii) };
  const column = atLeft ? 2 : glass.columns - 1 - places.length * 4 - widthOf(label) - 1;
  const after = surface.text(column, 3, label, colour, undefined, true) + 1;
  const ground = glass.ascii ? 2 + 2 * figures.ascii.length : 4 + figures.pixels.length;
  new Scene(surface, glass.ascii).sprite(figures, after, ground, { colour });
}
