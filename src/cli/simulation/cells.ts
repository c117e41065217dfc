// A report's figures as text, the same in the terminal and in Markdown.
import type { Cell, Figure, Table } from "../../bots/study.js";
import { grouped, signed, type Translator } from "../../content/translator.js";
import { clamp } from "../../engine/numbers.js";
import { inert } from "../../terminal/text.js";

const EIGHTHS = " ▏▎▍▌▋▊▉";

function showNumber(value: number, digits: number): string {
  if (Math.abs(value) >= 1e15) return value.toExponential(2);
  return Math.abs(value) >= 100 ? grouped(Math.round(value)) : value.toFixed(digits);
}

function numberIn(cell: Cell | undefined): number {
  return typeof cell === "number" ? cell : typeof cell === "object" ? (cell?.value ?? 0) : 0;
}

export function showFigure({ value, low, high, unit }: Figure, t: Translator, digits = 2): string {
  const hundredths = (share: number): string => (share * 100).toFixed(1);
  const show = {
    share: hundredths,
    points: (share: number) => signed(share, hundredths),
    won: t.wonShort,
    none: (plain: number) => showNumber(plain, digits),
  }[unit ?? "none"];
  const shown = show(value) + (unit === "share" ? "%" : "");
  if (low === undefined || high === undefined) return shown;
  return t(low < 0 || unit === "points" ? "simulate.within-signed" : "simulate.within", {
    value: shown,
    low: show(low),
    high: show(high),
  });
}

/** A column with a fraction in it has two decimals throughout, so that its points line up. */
export function showRows({ columns, rows }: Table, t: Translator): string[][] {
  const isWhole = (cell: Cell | undefined): boolean =>
    (typeof cell === "object" && cell?.unit !== undefined) || Number.isInteger(numberIn(cell));
  const digits = columns.map((_, column) => (rows.every((row) => isWhole(row[column])) ? 0 : 2));
  return rows.map((row) =>
    digits.map((places, column) => {
      const cell = row[column] ?? "-";
      if (typeof cell === "string") return inert(cell);
      return showFigure(typeof cell === "number" ? { value: cell } : cell, t, places);
    }),
  );
}

/** Columns of figures are set flush right. */
export function isFigures({ rows }: Table, column: number): boolean {
  return rows.some((row) => row[column] !== null && typeof row[column] !== "string");
}

/** `share` is 0 to 1, and anything above 0 shows. With `track` the rest of the width is drawn too. */
export function barOf(share: number, width: number, ascii: boolean, track = false): string {
  const steps = ascii || track ? 1 : EIGHTHS.length;
  const filled = share > 0 && width > 0 ? clamp(Math.round(share * width * steps), 1, width * steps) : 0;
  const bar = (ascii ? "#" : "█").repeat(Math.floor(filled / steps)) + EIGHTHS.charAt(filled % steps).trim();
  return track ? bar.padEnd(width, ascii ? "." : "░") : bar;
}

/** A bar for each row, if the table has a chart. Where some values are below 0, the bars part at an axis. */
export function barsOf({ rows, chart }: Table, width: number, ascii: boolean): string[] {
  if (chart === undefined) return [];
  const values = rows.map((row) => numberIn(row[chart]));
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  if (low === 0) return values.map((value) => barOf(value / high, width, ascii));
  const left = clamp(Math.round(((width - 1) * low) / (low - high)), 1, width - 2);
  return values.map((value) => {
    const below = barOf(value / low, left, true).replaceAll("#", ascii ? "#" : "█");
    return `${below.padStart(left)}${ascii ? "|" : "│"}${barOf(value / high, width - 1 - left, ascii)}`;
  });
}
