import { grouped, type Translator } from "../../content/translator.js";
import { clamp, mean } from "../../engine/numbers.js";
import type { Series, ShopState } from "../../engine/shop/state.js";
import { columnChart } from "../meters.js";
import { cell, dim, type Spans } from "../spans.js";
import { THEME } from "../theme.js";

const AXIS_WIDTH = 9;
const COLOURS = {
  profit: THEME.good,
  revenue: THEME.gold,
  cash: THEME.gold,
  share: THEME.sky,
  sold: THEME.warn,
};

function showValue(t: Translator, series: Series, value: number): string {
  if (series === "share") return `${Math.round(value)}%`;
  return series === "sold" ? grouped(Math.round(value)) : t.wonShort(value);
}

/** The history of one figure in `rows` lines, axes included. Days are averaged, or widened, to fill the width. */
export function chartLines(
  t: Translator,
  state: ShopState,
  series: Series,
  width: number,
  rows: number,
): Spans[] {
  const days = state.history[series];
  if (days.length === 0) return [dim(t("books.no-history"))];
  const room = width - AXIS_WIDTH - 1;
  const columns = days.length > room ? room : days.length * Math.min(3, Math.floor(room / days.length));
  const values = Array.from({ length: columns }, (_, column) => {
    const from = Math.floor((column * days.length) / columns);
    const to = Math.max(from + 1, Math.floor(((column + 1) * days.length) / columns));
    return mean(days.slice(from, to), (value) => value);
  });
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  const below = low < 0 ? clamp(Math.round((low / (low - high)) * (rows - 1)), 1, rows - 2) : 0;
  const above = rows - 1 - below;
  const step = Math.max(high / above, below === 0 ? 0 : -low / below) || 1;
  const marks = new Map([
    [above - 1, 0],
    [0, high],
    [rows - 2, low],
  ]);
  const chart = columnChart(values, step, above, below, COLOURS[series]).map((bars, row) => {
    const mark = marks.get(row);
    return [
      dim(cell(mark !== undefined && showValue(t, series, mark), AXIS_WIDTH, "right")),
      dim(mark === undefined ? "│" : "┤"),
      bars,
    ];
  });
  const last = state.report?.day ?? 0;
  return [
    ...chart,
    dim([" ".repeat(AXIS_WIDTH + 1), t("books.span", { from: last - days.length + 1, to: last })]),
  ];
}
