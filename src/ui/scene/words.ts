// Words on a canvas, for what changes too often to be React state.
import { widthOf, wrap } from "../../terminal/text.js";
import type { Styled } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import type { Surface } from "./surface.js";

export const BANNER_WIDTH = 74;

export function clearRow(surface: Surface, row: number): void {
  for (let column = 0; column < surface.columns; column++)
    surface.glyph(column, row, " ", THEME.ink, THEME.paper);
}

/** On a row that is blank already. */
export function paintRuns(surface: Surface, from: number, row: number, runs: readonly Styled[]): void {
  let column = from;
  for (const { text, colour = THEME.ink, background, bold } of runs) {
    // Blank runs are most of a line, and cost nothing this way.
    const isBlank = background === undefined && text.trim() === "";
    column = isBlank ? column + text.length : surface.text(column, row, text, colour, background, bold);
  }
}

/** Words across the middle of a scene, from this row down. */
export function paintBanner(surface: Surface, row: number, text: string, colour: number): void {
  for (const [down, line] of wrap(text, BANNER_WIDTH).entries()) {
    const words = `  ${line}  `;
    surface.text((surface.columns - widthOf(words)) >> 1, row + down, words, colour, THEME.paper, true);
  }
}
