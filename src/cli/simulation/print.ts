// A report laid out for the terminal, or as Markdown.

import type { Context } from "../../app/context.js";
import type { Alarm, Table } from "../../bots/study.js";
import type { Translator } from "../../content/translator.js";
import { sum } from "../../engine/numbers.js";
import { inert, padEnd, padStart, widthOf, wrap } from "../../terminal/text.js";
import { printJson } from "../print.js";
import { barsOf, isFigures, showFigure, showRows } from "./cells.js";
import type { Report } from "./report.js";

const BAR = { least: 6, most: 30, markdown: 16 };
const COLUMNS = { least: 40, piped: 100 };
const GAP = "  ";
/** One fault can stop every run, so only the first few are listed. */
const FAULTS_LISTED = 10;

interface Layout {
  heading(text: string): string[];
  paragraph(text: string): string[];
  item(text: string): string[];
  table(table: Table): string[];
}

function terminalLayout(t: Translator, width: number, ascii: boolean): Layout {
  return {
    heading: (text) => [inert(text), (ascii ? "-" : "─").repeat(Math.min(width, widthOf(inert(text))))],
    paragraph: (text) => wrap(inert(text), width),
    item: (text) => wrap(inert(text), width - 2).map((line, row) => (row === 0 ? "- " : "  ") + line),
    table(table) {
      const rows = [table.columns.map(inert), ...showRows(table, t)];
      const widths = table.columns.map((_, column) =>
        Math.max(...rows.map((row) => widthOf(row[column] ?? ""))),
      );
      const pads = table.columns.map((_, column) => (isFigures(table, column) ? padStart : padEnd));
      const room = width - sum(widths, (each) => each + GAP.length);
      const bars = ["", ...(room < BAR.least ? [] : barsOf(table, Math.min(room, BAR.most), ascii))];
      return rows.map((row, index) =>
        [...pads.map((pad, column) => pad(row[column] ?? "", widths[column] ?? 0)), bars[index] ?? ""]
          .join(GAP)
          .trimEnd(),
      );
    },
  };
}

function markdownLayout(t: Translator, ascii: boolean): Layout {
  const plain = (text: string): string => inert(text).replace(/[\\`*_[\]<>|~&]/g, "\\$&");
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  return {
    heading: (text) => [`## ${plain(text)}`, ""],
    paragraph: (text) => [plain(text)],
    item: (text) => [`- ${plain(text)}`],
    table(table) {
      // In a code span the bars keep their alignment, and `|` is the only character to escape.
      const bars = barsOf(table, BAR.markdown, ascii).map((bar) => bar && `\`${bar.replace("|", "\\|")}\``);
      const extra = (cell: string | undefined): string[] => (bars.length > 0 ? [cell ?? ""] : []);
      return [
        line([...table.columns.map(plain), ...extra("")]),
        line([
          ...table.columns.map((_, column) => (isFigures(table, column) ? "--:" : "---")),
          ...extra("---"),
        ]),
        ...showRows(table, t).map((row, index) => line([...row.map(plain), ...extra(bars[index])])),
      ];
    },
  };
}

function sections(report: Report, t: Translator, layout: Layout): string[][] {
  const { mode, bot, runs, wins, hash, seed, unplayed, faults } = report;
  const list = (title: string, items: string[]): string[] =>
    items.length === 0 ? [] : [...layout.heading(title), ...items.flatMap(layout.item)];
  const alarms = (key: "simulate.alarms" | "simulate.excused", raised: Alarm[]): string[] =>
    list(
      t(key, { count: raised.length }),
      raised.map(({ message, figure }) => (figure ? `${message} ${showFigure(figure, t)}` : message)),
    );
  const flags = [
    `--seed ${seed}`,
    ...Object.entries(report.chosen).map(([choice, id]) => `--${choice} ${id}`),
    ...(report.unlocked ? ["--unlocked"] : []),
    ...(report.shard ? [`--shard ${report.shard.index}/${report.shard.of}`] : []),
  ];
  const winRate = showFigure({ value: report.winRate, ...report.interval, unit: "share" }, t);
  return [
    ...report.tables.flatMap((table) => [
      [...layout.heading(table.title), ...layout.table(table)],
      table.note ? layout.paragraph(table.note) : [],
    ]),
    alarms("simulate.excused", report.excused),
    alarms("simulate.alarms", report.alarms),
    list(
      t("simulate.faults", { count: faults.length }),
      faults
        .slice(0, FAULTS_LISTED)
        .map(({ recording, ...fault }) =>
          [
            t("simulate.fault", fault),
            ...(recording ? [t("simulate.recorded", { path: recording })] : []),
          ].join(" "),
        ),
    ),
    list(t("simulate.title", { mode, bot, flags: flags.join(" ") }), [
      t("simulate.won", { runs, wins, winRate }),
      ...(unplayed > 0 ? [t("simulate.unplayed", { count: unplayed })] : []),
      t("simulate.hash", { count: report.alarms.length, hash }),
    ]),
  ];
}

/** How a report is written out: as Markdown, or for a terminal of this many columns. */
export interface Page {
  markdown: boolean;
  columns: number;
  ascii: boolean;
}

export function reportText(report: Report, t: Translator, { markdown, columns, ascii }: Page): string {
  const layout = markdown ? markdownLayout(t, ascii) : terminalLayout(t, columns, ascii);
  const all = sections(report, t, layout).filter((lines) => lines.length > 0);
  // The summary comes last in a terminal, where it stays in view, and first in Markdown.
  const ordered = markdown ? [...all.slice(-1), ...all.slice(0, -1)] : all;
  return `${ordered.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

export interface ReportOptions {
  markdown?: boolean;
  strict?: boolean;
}

/** Any run that threw makes the exit code 1, and so does an alarm if `strict`. */
export function printReport(
  { options, t }: Context,
  report: Report,
  { markdown = false, strict }: ReportOptions,
): void {
  if (report.faults.length > 0 || (strict && report.alarms.length > 0)) process.exitCode ||= 1;
  const columns = Math.max(COLUMNS.least, process.stdout.columns || COLUMNS.piped);
  if (options.json) printJson(report);
  else process.stdout.write(reportText(report, t, { markdown, columns, ascii: options.ascii ?? false }));
}
