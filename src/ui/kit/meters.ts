import { clamp } from "../../engine/numbers.js";
import type { Colour } from "../../terminal/colour.js";
import { THEME } from "../theme.js";
import type { Spans } from "./spans.js";

const STEPS = "▁▂▃▄▅▆▇█";

/** `share` is 0 to 1. Anything above 0 fills at least one cell. */
export function bar(share: number, width: number, colour: Colour): Spans {
  const filled = share > 0 ? clamp(Math.round(share * width), 1, width) : 0;
  return [
    { text: "█".repeat(filled), colour },
    { text: "░".repeat(width - filled), colour: THEME.faint },
  ];
}

/** One cell a value, from the lowest of them (or 0) to the highest. Values below 0 are marked by colour. */
export function sparkline(values: readonly number[], colour: Colour): Spans {
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  return values.map((value) => ({
    text: STEPS.charAt(high === low ? 0 : Math.round(((value - low) / (high - low)) * (STEPS.length - 1))),
    colour: value < 0 ? THEME.bad : colour,
  }));
}

/** A column chart as its rows, top first, between `low` and `high`. */
export function columnChart(
  values: readonly number[],
  low: number,
  high: number,
  rows: number,
  colour: Colour,
): Spans[] {
  const eighths = (value: number): number =>
    Math.max(1, Math.round(((value - low) / (high - low || 1)) * rows * 8));
  return Array.from({ length: rows }, (_, row) =>
    values.map((value) => {
      const inRow = clamp(eighths(value) - (rows - 1 - row) * 8, 0, 8);
      return { text: inRow === 0 ? " " : STEPS.charAt(inRow - 1), colour: value < 0 ? THEME.bad : colour };
    }),
  );
}
