import { widthOf, wrap } from "../../terminal/text.js";
import type { Passage } from "../../text/rule-book/passages.js";
import { bold, cell, heading, prose, type Spans } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";

const GUTTER = 2;

/** The figures are what a reader looks for, so they stand out. */
function figured(line: string, colour: number): Spans {
  return line
    .split(/(?<!\w)([-+×]?[₩$]?\d(?:[\d,.]*\d)?[%kM]?)(?!\w)/)
    .map((text, index) => ({ text, colour: index % 2 === 1 ? THEME.sky : colour }));
}

function linesOf({ heading: title, text, rows }: Passage, width: number): Spans[] {
  const names = Math.min(width >> 1, Math.max(0, ...rows.map(([name]) => widthOf(name)))) + GUTTER;
  const table = rows.flatMap(([name, facts]) => {
    const [left, right] = [prose(name, names - GUTTER), wrap(facts, width - names - GUTTER)];
    return Array.from(
      { length: Math.max(left.length, right.length) },
      (_, row): Spans => [cell("", GUTTER), cell(left[row], names), figured(right[row] ?? "", THEME.dim)],
    );
  });
  const said = (text ? wrap(text, width) : []).map((line) => figured(line, THEME.ink));
  return [heading(bold(title), width), ...said, ...table];
}

export function passageLines(passages: readonly Passage[], width: number): Spans[] {
  return passages.flatMap((each) => ["", ...linesOf(each, width)]).slice(1);
}
