// Reads the ASCII strip of a pattern.
import { memoUnder } from "../memo.js";
import type { Pattern, TravelRules } from "./content.js";
import { MARKS, type Mark } from "./marks.js";
import { PIXEL, type Thing } from "./things.js";

/** The pixels that one character of a strip stands for. */
const COLUMN = 2;
const ROW = 6;
const LOWEST_PICKUP = 2;
export const STRIP_LIMITS = { rows: 6, columns: 120 } as const;
/** The `top` of what hangs from the sky. */
const SKY = 99;
/** Pixels by which a runner may be short of the top of a block and still get up. */
const LEDGE = 2;
/** The characters of an alligator that bite. */
const JAWS = 2;
/** Marks that run on through others: a pit under boats, alligators and rails, and a roof over what hangs. */
const THROUGH: Record<string, RegExp> = { _: /[_uAr]*_[_uAr]*/g, "=": /[=TSg]*=[=TSg]*/g };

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
  /** It has a high way, which is the one that its tailwinds are on. */
  forks: boolean;
  slips: Slip[];
}

interface Drawn extends Spot {
  letter: string;
  mark: Mark;
  columns: number;
  /** Rows above the ground. */
  level: number;
}

function readMarks(strip: readonly string[], slips: Slip[]): Drawn[] {
  const drawn: Drawn[] = [];
  for (const [row, line] of strip.entries()) {
    const level = strip.length - 1 - row;
    const runs = [
      ...[...line.matchAll(/([^._=])\1*/gu)].map((run) => ({ letter: run[1] ?? "", run })),
      ...Object.entries(THROUGH).flatMap(([letter, all]) =>
        [...line.matchAll(all)].map((run) => ({ letter, run })),
      ),
    ].sort((a, b) => a.run.index - b.run.index);
    for (const { letter, run } of runs) {
      const [start, { length }] = [run.index, run[0]];
      const mark = MARKS[letter];
      const columns = mark?.columns ?? length;
      const slip = (fault: Slip["fault"]): number => slips.push({ fault, row, column: start, mark: letter });
      if (!mark) slip("mark");
      else if ((mark.level ?? level) !== level) slip("row");
      else if (length % columns !== 0) slip("width");
      else {
        for (let column = start; column < start + length; column += columns)
          drawn.push({ letter, mark, row, column, columns, level });
      }
    }
  }
  return drawn;
}

function deckUnder(all: readonly Drawn[], { column, columns }: Drawn, level: number): Drawn | undefined {
  return all.find(
    (other) =>
      (other.mark.kind === "deck" || other.mark.kind === "block") &&
      other.mark.top === undefined &&
      other.level === level &&
      other.column <= column &&
      column + columns <= other.column + other.columns,
  );
}

function thingOf(rules: TravelRules, { mark, row, column, columns, level }: Drawn): Thing & Spot {
  const { kind, feature, over } = mark;
  const left = rules.margin + column * COLUMN;
  const width = columns * COLUMN;
  const base = over ? (level + 1 - over) * ROW : 0;
  const solid = kind === "low" || kind === "tall" || kind === "pit" ? rules.obstacles[kind] : undefined;
  const sure = kind === "hanging" ? rules.obstacles.hanging.grace : kind === "block" ? 1 : -1;
  const reach = (rules.runner.width / 2 - (solid?.grace ?? sure)) * PIXEL;
  return {
    kind,
    feature,
    left,
    width,
    lift: LOWEST_PICKUP + level * ROW,
    base,
    top: mark.top ?? (solid ? base + solid.height : kind === "hanging" ? SKY : (level + 1) * ROW),
    from: left * PIXEL - reach,
    to: (left + width) * PIXEL + reach,
    lowWay: false,
    good: undefined,
    row,
    column,
  };
}

/** The part of a piece of terrain that hurts: the face of a block, an alligator's jaws, the foot of a vent. */
function dangerOf(rules: TravelRules, drawn: Drawn, thing: Thing & Spot): (Thing & Spot)[] {
  const { kind, feature, from, top } = thing;
  if (kind === "block")
    return [{ ...thing, kind: "low", top: top - LEDGE, from: from - PIXEL / 2, to: from }];
  if (feature !== "alligator" && feature !== "steam") return [];
  const columns = feature === "alligator" ? JAWS : drawn.columns;
  return [thingOf(rules, { ...drawn, columns, mark: { kind: "low", feature } })];
}

export const layoutOf = memoUnder((rules: TravelRules, { strip, downhill }: Pattern): Layout => {
  const slips: Slip[] = [];
  const all = readMarks(strip, slips);
  const forks = all.some(({ mark }) => mark.kind === "tailwind");
  const length = Math.max(...strip.map((line) => line.length)) * COLUMN + 2 * rules.margin;
  const things = all.flatMap((drawn) => {
    const { letter, mark, row, column, level } = drawn;
    const below = level - (mark.over ?? level + 1);
    if (below < -1 || (below >= 0 && !deckUnder(all, drawn, below))) {
      slips.push({ fault: "row", row, column, mark: letter });
      return [];
    }
    const thing = thingOf(rules, drawn);
    if (thing.kind === "hanging" && deckUnder(all, drawn, level)) thing.top = (level + 1) * ROW - LEDGE;
    thing.lowWay = forks && (thing.kind === "mile" || thing.kind === "item");
    return [thing, ...dangerOf(rules, drawn, thing)];
  });
  if (downhill) {
    const mark: Mark = { kind: "slope", feature: "skateboard" };
    const slope = thingOf(rules, { letter: "", mark, row: 0, column: 0, columns: 0, level: 0 });
    things.push({ ...slope, left: 0, width: length, from: 0, to: length * PIXEL });
  }
  things.sort((a, b) => a.from - b.from || a.row - b.row);
  slips.sort((a, b) => a.row - b.row || a.column - b.column);
  return { things, slips, forks, length };
});
