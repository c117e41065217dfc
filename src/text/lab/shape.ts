import type { Shape } from "../../engine/lab/content.js";
import type { Spans } from "../spans.js";
import { THEME } from "../theme.js";

/** A beaker's walls at half size, as lines of text with two rows of wall to a line. */
export function drawnShape({ walls }: Shape): Spans[] {
  const blank = ".".repeat(walls[0]?.length ?? 0);
  const rows = [...(walls.length % 2 === 0 ? [blank] : []), ...walls].map((row) => `#${row}#`);
  rows.push("#".repeat(blank.length + 2));
  return Array.from({ length: rows.length / 2 }, (_, line) => ({
    text: [...(rows[line * 2] ?? "")]
      .map((upper, x) => " ▄▀█"[Number(upper === "#") * 2 + Number(rows[line * 2 + 1]?.[x] === "#")])
      .join(""),
    colour: THEME.dim,
  }));
}
