import type { Colour } from "../terminal/colour.js";
import { clip, inert, widthOf, wrap } from "../terminal/text.js";
import { THEME } from "./theme.js";

export interface Styled {
  text: string;
  colour?: Colour | undefined;
  background?: Colour | undefined;
  bold?: boolean | undefined;
}

/** A run of text in one style, a list of runs, or nothing. */
export type Spans = string | Styled | false | undefined | readonly Spans[];

export function runs(spans: Spans): Styled[] {
  const found: Styled[] = [];
  function add(part: Spans): void {
    if (!part) return;
    if (typeof part === "string") found.push({ text: inert(part) });
    else if ("text" in part) found.push({ ...part, text: inert(part.text) });
    else for (const inner of part) add(inner);
  }
  add(spans);
  return found;
}

function written(spans: Spans): string {
  if (!spans) return "";
  if (typeof spans === "string") return spans;
  return "text" in spans ? spans.text : spans.reduce<string>((text, part) => text + written(part), "");
}

export function plain(spans: Spans): string {
  return inert(written(spans));
}

export function spanWidth(spans: Spans): number {
  return widthOf(plain(spans));
}

/** Gives a style to the runs that do not have their own. */
export function styled(spans: Spans, style: Omit<Styled, "text">): Styled[] {
  return runs(spans).map(({ text, colour, background, bold }) => ({
    text,
    colour: colour ?? style.colour,
    background: background ?? style.background,
    bold: bold ?? style.bold,
  }));
}

export const dim = (spans: Spans): Styled[] => styled(spans, { colour: THEME.dim });
export const gold = (spans: Spans): Styled[] => styled(spans, { colour: THEME.gold });
export const good = (spans: Spans): Styled[] => styled(spans, { colour: THEME.good });
export const bad = (spans: Spans): Styled[] => styled(spans, { colour: THEME.bad });
export const warn = (spans: Spans): Styled[] => styled(spans, { colour: THEME.warn });
export const bold = (spans: Spans): Styled[] => styled(spans, { bold: true });

/** Between the phrases on one line. */
export const DOT: Spans = dim(" · ");

/** Exactly `rows` lines, so that what is under them never moves. */
export function padded(lines: readonly Spans[], rows: number): Spans[] {
  return Array.from({ length: rows }, (_, row) => lines[row]);
}

/** Pages of whole paragraphs, unless one is longer than a page. No page has a blank line at either end, or two together. */
export function paginated(paragraphs: readonly Spans[][], rows: number): Spans[][] {
  let page: Spans[] = [];
  const pages = [page];
  const isBlank = (line: Spans): boolean => plain(line) === "";
  for (const paragraph of paragraphs) {
    for (const [at, line] of paragraph.entries()) {
      const needs = at === 0 && paragraph.length <= rows ? paragraph.length : 1;
      if (page.length + needs > rows) {
        page = [];
        pages.push(page);
      }
      if (!isBlank(line) || !isBlank(page.at(-1))) page.push(line);
    }
  }
  return pages.flatMap((lines, at) => {
    const kept = isBlank(lines.at(-1)) ? lines.slice(0, -1) : lines;
    return at > 0 && kept.length === 0 ? [] : [kept];
  });
}

export function clipSpans(spans: Spans, width: number): Styled[] {
  if (spanWidth(spans) <= width) return runs(spans);
  let rest = clip(plain(spans), width);
  return runs(spans).map((run) => {
    const text = rest.slice(0, run.text.length);
    rest = rest.slice(text.length);
    return { ...run, text };
  });
}

/** Padded with spaces to a column of a table. */
export function cell(spans: Spans, width: number, align: "left" | "right" = "left"): Spans {
  const gap = " ".repeat(Math.max(0, width - spanWidth(spans)));
  return align === "left" ? [spans, gap] : [gap, spans];
}

/** A line with something at each end. */
export function spread(left: Spans, right: Spans, width: number): Spans {
  const room = width - spanWidth(right);
  return [cell(clipSpans(left, Math.max(0, room - 1)), room), right];
}

export function heading(title: Spans, width: number, note?: Spans): Spans {
  const rule = "─".repeat(Math.max(0, width - spanWidth([title, note]) - (note ? 2 : 1)));
  return [gold(title), " ", { text: rule, colour: THEME.faint }, note && [" ", dim(note)]];
}

export function joined(items: readonly Spans[], separator: Spans): Spans {
  return items.filter((item) => plain(item) !== "").map((item, index) => [index > 0 && separator, item]);
}

/** As many of the items as fit in these rows, and a count of the rest. */
export function leading(items: readonly Spans[], separator: Spans, width: number, rows: number): Spans[] {
  const lines = (count: number): Spans[] =>
    flow(
      items
        .slice(0, count)
        .map((item, at) => [
          item,
          at === count - 1 && count < items.length && dim(` +${items.length - count}`),
        ]),
      separator,
      width,
    );
  let count = items.length;
  while (count > 1 && lines(count).length > rows) count--;
  return lines(count);
}

/** One of each that reads the same. */
export function distinctSpans(items: readonly Spans[]): Spans[] {
  return [...new Map(items.map((item) => [plain(item), item])).values()];
}

/** Its words, each in its own style and with the space after it. */
function wordsOf(spans: Spans): Spans[] {
  return runs(spans).flatMap((run) => run.text.split(/(?<= )/).map((text) => ({ ...run, text })));
}

/** Fills lines with whole items, such as the effects of a choice. Only one that is wider than a line is broken. */
export function flow(items: readonly Spans[], separator: Spans, width: number): Spans[] {
  const lines: Spans[] = [];
  for (const item of items.filter((spans) => plain(spans) !== "")) {
    const longer: Spans = [lines.at(-1), separator, item];
    if (lines.length > 0 && spanWidth(longer) <= width) lines[lines.length - 1] = longer;
    else if (spanWidth(item) > width && wordsOf(item).length > 1)
      lines.push(...flow(wordsOf(item), "", width));
    else lines.push(item);
  }
  return lines;
}

/** As many whole names as fit, and then how many more there are. */
export function namesWithin(names: readonly string[], width: number): string {
  const listed = (count: number): string =>
    names.slice(0, count).join(", ") + (count < names.length ? ` +${names.length - count}` : "");
  let count = names.length;
  while (count > 1 && spanWidth(listed(count)) > width) count--;
  return listed(count);
}

/** Sentences as lines, broken at spaces. */
export function prose(text: string, width: number, colour?: Colour): Spans[] {
  return wrap(text, width).map((line) => ({ text: line, colour }));
}
