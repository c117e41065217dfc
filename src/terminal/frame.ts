import { BOLD, type Cells, INVERSE } from "./cells.js";
import type { Colour } from "./colour.js";

// biome-ignore lint/suspicious/noControlCharactersInRegex: escape sequences are what it reads
const SGR = /\x1b\[([\d;]*)m/;

/** Fills `cells` from one frame of Ink's output. Only true colour, bold and inverse are understood. */
export function readFrame(frame: string, cells: Cells, ink: Colour, paper: Colour): void {
  cells.clear(ink, paper);
  let [fg, bg, flags] = [ink, paper, 0];
  function restyle(codes: number[]): void {
    const [code = 0, , red = 0, green = 0, blue = 0] = codes;
    const colour = (red << 16) | (green << 8) | blue;
    if (code === 38) fg = colour;
    if (code === 48) bg = colour;
    if (code === 0 || code === 39) fg = ink;
    if (code === 0 || code === 49) bg = paper;
    if (code === 1) flags |= BOLD;
    if (code === 7) flags |= INVERSE;
    if (code === 0 || code === 22) flags &= ~BOLD;
    if (code === 0 || code === 27) flags &= ~INVERSE;
    const rest = codes.slice(code === 38 || code === 48 ? 5 : 1);
    if (rest.length > 0) restyle(rest);
  }
  for (const [y, line] of frame.split("\n").entries()) {
    let x = 0;
    // Splitting on a capturing pattern alternates text and parameters.
    for (const [index, part] of line.split(SGR).entries()) {
      if (index % 2 === 1) restyle(part.split(";").map(Number));
      else if (part !== "") x = cells.write(x, y, part, fg, bg, flags);
    }
  }
}
