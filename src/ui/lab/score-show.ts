// The tally as it is counted: the row of catalysts, and the score that grows.

import { entry, type Sprite } from "../../engine/entries.js";
import type { Big } from "../../engine/lab/big.js";
import type { Held, TallyLine } from "../../engine/lab/state.js";
import { sum } from "../../engine/numbers.js";
import { clip, widthOf } from "../../terminal/text.js";
import type { Describer } from "../../text/lab/describer.js";
import { amountOf } from "../../text/lab/tally.js";
import { cell, clipSpans, styled } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { Scene as Painting } from "../scene/scene.js";
import type { Surface } from "../scene/surface.js";
import { paintRuns } from "../scene/words.js";
import type { Layout } from "./bench.js";

/** The rows that the running score is given, by the width and the height that there is for it. */
export const scoreRows = ({ width, rows }: Layout): number => (width >= 56 && rows >= 36 ? 6 : 3);

/** Shares of the target from which the score is drawn in large figures, and in doubled ones. */
const GROWS_AT = { large: 0.2, doubled: 1 };
/** The columns of each figure in `lab.figures`, which holds × and then 0 to 9. */
const FIGURE = 4;

/** Centred in the rows from `top`. It grows, and turns green, as it nears and passes what the round still needs. */
export function paintScore(
  surface: Surface,
  words: Describer,
  layout: Layout,
  top: number,
  score: Big,
  share: number,
  shake: number,
): void {
  const { glass, width } = layout;
  const rows = scoreRows(layout);
  const sheet = words.content.art["lab.figures"];
  const digits = [...String(score.m)].map(Number);
  const fits = (scale: number): boolean => score.e === 0 && digits.length * FIGURE * scale <= width;
  const colour = share >= 1 ? THEME.good : THEME.gold;
  if (!sheet || (rows <= 3 && share < GROWS_AT.large) || !fits(1)) {
    const text = `= ${words.score(score)}`;
    surface.text(((width - widthOf(text)) >> 1) + shake, top + (rows >> 1), text, colour, undefined, true);
    return;
  }
  const scale = rows > 3 && share >= GROWS_AT.doubled && fits(2) ? 2 : 1;
  const cut = (lines: string[]): string[] =>
    lines.map((line) =>
      digits.map((digit) => line.slice((digit + 1) * FIGURE, (digit + 2) * FIGURE).padEnd(FIGURE)).join(""),
    );
  const figures: Sprite = { palette: sheet.palette, pixels: cut(sheet.pixels), ascii: cut(sheet.ascii) };
  const ground = Math.floor(((top + (rows + 3 * scale) / 2) * 2) / scale);
  new Painting(surface, glass.ascii, scale).sprite(figures, Math.floor(width / 2 / scale) + shake, ground, {
    colour,
    centred: true,
  });
}

/** Columns for the count of the catalysts that a row has no room for. */
const MORE = 2;

/**
 * Each catalyst has a cell of the row. It lights as it fires, and keeps what it gave under its name. One that
 * only bends the rules is never idle, and a toy lights while it is `striking`.
 */
export function paintCatalysts(
  surface: Surface,
  words: Describer,
  held: readonly Held[],
  shown: readonly TallyLine[],
  { firing, striking }: { firing: boolean; striking: boolean },
  rows: number,
): void {
  const even = Math.floor(surface.columns / Math.max(held.length, 4));
  // A single row has whole names, and scrolls to the one that fired last.
  const widthFor = ({ id }: Held): number => (rows === 1 ? widthOf(words.catalyst(id).text) + 1 : even);
  const latest = shown.findLast(({ source }) => source === "catalyst")?.id;
  const upTo = held.findIndex(({ id }) => id === latest) + 1;
  const room = surface.columns - (sum(held, widthFor) > surface.columns ? MORE : 0);
  const first = held.findIndex((_, at) => sum(held.slice(at, upTo), widthFor) <= room);
  const visible = held.filter((_, at) => at >= first && sum(held.slice(first, at + 1), widthFor) <= room);
  if (visible.length < held.length) surface.text(room, 0, `+${held.length - visible.length}`, THEME.dim);
  let left = 0;
  for (const each of visible) {
    const { id } = each;
    const width = widthFor(each);
    const own = shown.filter((line) => line.source === "catalyst" && line.id === id);
    const { changes, rule } = entry(words.content.catalysts, id);
    const strikes = striking && !!(changes?.shatter ?? changes?.impact);
    const isLit = strikes || (firing && own.at(-1) === shown.at(-1) && own.length > 0);
    const { text, colour = THEME.ink } = words.catalyst(id);
    const style = isLit
      ? { colour: THEME.paper, background: THEME.gold, bold: true }
      : { colour: own.length > 0 || (changes && !rule) ? colour : THEME.faint, background: THEME.band };
    paintRuns(surface, left, 0, styled(cell(clip(text, width - 1), width - 1), style));
    own.slice(0, rows - 1).forEach((line, row) => {
      paintRuns(surface, left, row + 1, clipSpans(amountOf(words, line), width - 1));
    });
    left += width;
  }
}
