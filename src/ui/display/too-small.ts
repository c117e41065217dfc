import { Cells } from "../../terminal/cells.js";
import { widthOf, wrap } from "../../terminal/text.js";
import { THEME } from "../../text/theme.js";

interface Size {
  columns: number;
  rows: number;
}

/** The fullest notice that this window can show whole, down to one cell. */
export function tooSmallNotice({ columns, rows }: Size, needed: Size, sentence: string): Cells {
  const wanted = `${needed.columns}x${needed.rows}`;
  const fits = (lines: string[]): boolean =>
    lines.length <= rows && lines.every((line) => widthOf(line) <= columns);
  const sizes = `${columns}x${rows} < ${wanted}`;
  const lines = [[...wrap(sentence, columns), sizes], [sizes], [wanted]].find(fits) ?? ["!"];
  const cells = new Cells(columns, rows);
  cells.clear(THEME.ink, THEME.paper);
  for (const [index, line] of lines.entries()) {
    cells.write((columns - widthOf(line)) >> 1, ((rows - lines.length) >> 1) + index, line, THEME.ink);
  }
  return cells;
}
