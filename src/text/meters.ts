import { clamp } from "../engine/numbers.js";
import type { Colour } from "../terminal/colour.js";
import type { Spans } from "./spans.js";
import { THEME } from "./theme.js";

const STEPS = "▁▂▃▄▅▆▇█";

/** `share` is 0 to 1. Anything above 0 fills at least one cell. It is short of a full row, so that stacked bars stay apart. */
export function bar(share: number, width: number, colour: Colour): Spans {
  const filled = share > 0 ? clamp(Math.round(share * width), 1, width) : 0;
  return [
    { text: "▆".repeat(filled), colour },
    { text: "▁".repeat(width - filled), colour: THEME.faint },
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

/** A column chart as its rows, top first: `above` rows rise from 0, and `below` hang from it. `step` is one row's worth. */
export function columnChart(
  values: readonly number[],
  step: number,
  above: number,
  below: number,
  colour: Colour,
): Spans[] {
  const rising = Array.from({ length: above }, (_, row) =>
    values.map((value) => {
      const eighths = clamp(Math.ceil((value / step - (above - 1 - row)) * 8), 0, 8);
      return { text: eighths === 0 ? " " : STEPS.charAt(eighths - 1), colour };
    }),
  );
  const hanging = Array.from({ length: below }, (_, row) =>
    values.map((value) => {
      const depth = -value / step - row;
      return { text: depth <= 0 ? " " : depth > 0.5 ? "█" : "▀", colour: THEME.bad };
    }),
  );
  return [...rising, ...hanging];
}
