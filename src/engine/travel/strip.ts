// Reads the ASCII strip of a pattern.
import { memoUnder } from "../memo.js";
import { PIXEL, type Thing, type ThingKind } from "./body.js";
import type { Pattern, TravelRules } from "./content.js";

/** The pixels that one character of a strip stands for. */
const COLUMN = 2;
const ROW = 6;
const LOWEST_PICKUP = 2;
export const STRIP_LIMITS = { rows: 4, columns: 120 } as const;

interface Mark {
  kind: ThingKind;
  /** The characters that make one. A pit is as long as it is drawn. */
  columns?: number;
  /** The only row it may be on, counted from the ground. */
  level?: number;
}

export const MARKS: Record<string, Mark> = {
  x: { kind: "low", columns: 3, level: 0 },
  H: { kind: "tall", columns: 3, level: 0 },
  T: { kind: "hanging", columns: 4, level: 1 },
  _: { kind: "pit", level: 0 },
  o: { kind: "mile", columns: 1 },
  i: { kind: "item", columns: 1 },
};

/** A place in a strip, counted from 0 at its top left. */
export interface Spot {
  row: number;
  column: number;
}

export interface Slip extends Spot {
  fault: "mark" | "width" | "row";
  mark: string;
}

export interface Layout {
  /** In the order that the runner meets them. Positions count from the start of the first margin. */
  things: (Thing & Spot)[];
  /** In pixels, with both margins. */
  length: number;
  slips: Slip[];
}

function place(
  rules: TravelRules,
  kind: ThingKind,
  { row, column }: Spot,
  columns: number,
  level: number,
): Thing & Spot {
  const left = rules.margin + column * COLUMN;
  const width = columns * COLUMN;
  const grace = kind === "mile" || kind === "item" ? -1 : rules.obstacles[kind].grace;
  const reach = (rules.runner.width * PIXEL) / 2 - grace * PIXEL;
  const lift = LOWEST_PICKUP + level * ROW;
  return {
    kind,
    left,
    width,
    lift,
    from: left * PIXEL - reach,
    to: (left + width) * PIXEL + reach,
    row,
    column,
  };
}

export const layoutOf = memoUnder((rules: TravelRules, { strip }: Pattern): Layout => {
  const things: Layout["things"] = [];
  const slips: Slip[] = [];
  for (const [row, line] of strip.entries()) {
    const level = strip.length - 1 - row;
    for (const { 0: run, index: start } of line.matchAll(/([^.])\1*/gu)) {
      const [letter = ""] = run;
      const mark = MARKS[letter];
      const columns = mark?.columns ?? run.length;
      const slip = (fault: Slip["fault"]): number => slips.push({ fault, row, column: start, mark: letter });
      if (!mark) slip("mark");
      else if ((mark.level ?? level) !== level) slip("row");
      else if (run.length % columns !== 0) slip("width");
      else {
        for (let column = start; column < start + run.length; column += columns)
          things.push(place(rules, mark.kind, { row, column }, columns, level));
      }
    }
  }
  things.sort((a, b) => a.from - b.from || a.row - b.row);
  const columns = Math.max(...strip.map((line) => line.length));
  return { things, slips, length: columns * COLUMN + 2 * rules.margin };
});
