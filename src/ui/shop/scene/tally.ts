// The figures under the watched trade, counting up as the day goes on.
import { sum } from "../../../engine/numbers.js";
import { weekdayOf } from "../../../engine/shop/calendar.js";
import { type Report, TURNED_AWAY } from "../../../engine/shop/report.js";
import type { Colour } from "../../../terminal/colour.js";
import type { CampaignContext } from "../../../text/campaign/context.js";
import { bar } from "../../../text/meters.js";
import { profitFigure } from "../../../text/shop/figures.js";
import { bold, cell, clipSpans, dim, gold, runs, type Spans, spread, styled } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import type { Surface } from "../../scene/surface.js";
import { paintRuns } from "../../scene/words.js";
import { countOf, FATE_COLOURS, type Fate } from "./visitors.js";

export const FATES: readonly Fate[] = ["served", ...TURNED_AWAY];
const [COLUMN_WIDTH, LABEL_WIDTH, COUNT_WIDTH] = [40, 19, 5];
/** The cells that a past day's name and profit may take. */
const DAY_WIDTH = 11;

interface Row {
  label: string;
  colour: Colour;
  count(report: Report): number;
}

/** Who was served or lost, then what sold, then to whom, then which regulars came. A wider window has more of them. */
export function tallyColumns({ campaign, t, words }: CampaignContext, reports: readonly Report[]): Row[][] {
  const total = (row: Row): number => sum(reports, row.count);
  const largestFirst = (rows: Row[]): Row[] =>
    rows.filter((row) => total(row) > 0).sort((a, b) => total(b) - total(a));
  const [served, ...lost] = FATES.map(
    (fate): Row => ({
      label: t(`picture.tally.${fate}`),
      colour: FATE_COLOURS[fate],
      count: (report) => countOf(report, fate),
    }),
  );
  const recipes = new Set(reports.flatMap(({ products }) => products.map(({ recipe }) => recipe)));
  const dishes = [...recipes].map(
    (id): Row => ({
      label: words.name("recipes", id),
      colour: THEME.gold,
      count: ({ products }) => products.find(({ recipe }) => recipe === id)?.sold ?? 0,
    }),
  );
  const boxes: Row = { label: t("picture.tally.boxes"), colour: THEME.ink, count: (report) => report.boxes };
  const crowds = campaign.content.crowds.map(
    ({ id, name }): Row => ({
      label: t.text(name),
      colour: THEME.sky,
      count: (report) => report.crowds[id] ?? 0,
    }),
  );
  const regulars = (["came", "won", "lost"] as const).map(
    (what): Row => ({
      label: t(`picture.tally.regulars-${what}`),
      colour: THEME.spirit,
      count: (report) => report.regulars[what].length,
    }),
  );
  return [
    [...(served ? [served] : []), ...largestFirst(lost)],
    largestFirst([...dishes, boxes]),
    largestFirst(crowds),
    largestFirst(regulars),
  ];
}

export interface Moment {
  /** Of the day among the reports. */
  index: number;
  /** From 0 at opening to 1 at closing. */
  time: number;
}

export function paintTally(
  surface: Surface,
  { t }: CampaignContext,
  reports: readonly Report[],
  columns: Row[][],
  { index, time }: Moment,
): void {
  const soFar = (count: Row["count"]): number =>
    Math.round(
      sum(reports.slice(0, index + 1), (report) => count(report) * (report === reports[index] ? time : 1)),
    );
  const shown = columns.slice(0, Math.floor(surface.columns / COLUMN_WIDTH));
  const width = Math.floor(surface.columns / shown.length);
  const most = Math.max(1, ...columns.flat().map(({ count }) => sum(reports, count)));
  for (const [across, rows] of shown.entries()) {
    for (const [down, { label, colour, count }] of rows.slice(0, surface.rows - 1).entries()) {
      const line: Spans = [
        cell(clipSpans(styled(label, { colour }), LABEL_WIDTH), LABEL_WIDTH),
        cell(String(soFar(count)), COUNT_WIDTH, "right"),
        " ",
        bar(soFar(count) / most, width - LABEL_WIDTH - COUNT_WIDTH - 3, colour),
      ];
      paintRuns(surface, across * width + 1, down + 1, runs(line));
    }
  }
  const takings = [
    dim(`${t("picture.tally.takings")} `),
    bold(gold(t.wonShort(soFar(({ revenue }) => revenue)))),
  ];
  const days = reports.slice(0, index + 1).map(({ day, profit }, nth): Spans => {
    const name = t(`weekday.${weekdayOf(day)}`);
    return [nth === index ? bold(name) : [dim(name), " ", profitFigure(profit, t.wonShort)], " "];
  });
  paintRuns(
    surface,
    1,
    0,
    runs(spread(days.slice(2 - Math.floor(surface.columns / DAY_WIDTH)), takings, surface.columns - 2)),
  );
}
