// The generator: it deals proved patterns, end to end, from a seed.

import { entry } from "../entries.js";
import { memoUnder } from "../memo.js";
import { best, sum } from "../numbers.js";
import { openStream, pickWeighted, randomInt, shuffled } from "../random.js";
import {
  PATTERN_TYPES,
  type Pattern,
  type PatternType,
  type TravelContent,
  type TravelStage,
} from "./content.js";
import { goalOf, isDealt, isFairIn, isOwn } from "./itinerary.js";
import type { Piece } from "./state.js";
import { layoutOf } from "./strip.js";
import { isObstacle, isTerrain, PIXEL, type Thing } from "./things.js";

/** Pixels of empty road after the start, before the goal, and for reading a lesson or a finale's news. */
const RUN_UP = 64;
const RUN_OUT = 24;
const READING = 70;
/** A pattern does not come back within this many, if there is another of its type. */
const FRESH = 6;
/** How much more often a city deals a pattern of its own than another of the same type. */
const OWN_WEIGHT = 3;
/** How many downhill patterns are dealt in a row, with no rest between them, to make one hill. */
const HILL = 3;
/** How much more an Expert pattern's obstacles count towards the hardest stretch. */
const EXPERT_WEIGHT = 3;

interface Laying {
  /** A beginning to go on from. */
  kept?: readonly Piece[];
  /** The patterns of a fixed course, in place of the lessons and the deal. */
  fixed?: readonly string[] | undefined;
}

export function layCourse(
  content: TravelContent,
  stage: TravelStage,
  seed: string,
  { kept = [], fixed }: Laying = {},
): Piece[] {
  const rules = content.travelRules;
  const stream = openStream(seed, `course/${stage.id}`);
  const lengthOf = (pattern: Pattern): number => layoutOf(rules, pattern).length;
  const fair = (ids: readonly string[] = []): Pattern[] =>
    ids.map((id) => entry(content.patterns, id)).filter((pattern) => isFairIn(pattern, stage));
  const finale = fair(stage.finale?.patterns);
  const finaleAt = Math.floor(goalOf(stage) / PIXEL) - RUN_OUT - sum(finale, lengthOf);
  const end = finale.length > 0 ? finaleAt - READING : goalOf(stage) / PIXEL - RUN_OUT;
  const course = [...kept];
  const last = course.at(-1);
  let at = last ? last.at + lengthOf(entry(content.patterns, last.pattern)) : RUN_UP;
  const fits = (pattern: Pattern): boolean => at + lengthOf(pattern) <= end;

  function lay(pattern: Pattern, extra: Partial<Piece> = {}): void {
    const hasItem = layoutOf(rules, pattern).things.some(({ kind }) => kind === "item");
    const good =
      hasItem && pickWeighted(stream, Object.keys(rules.pickups), (one) => rules.pickups[one] ?? 0);
    course.push({ pattern: pattern.id, at, ...(good && { good }), ...extra });
    const rests = !pattern.downhill && !extra.finale;
    at += lengthOf(pattern) + (rests ? randomInt(stream, stage.rest.min, stage.rest.max) : 0);
  }

  function teach(): void {
    const lessons = stage.lessons.flatMap(({ pattern: id, times }, lesson) =>
      fair(Array<string>(times).fill(id)).map((pattern, time) => ({ pattern, lesson, time })),
    );
    for (const { pattern, lesson, time } of lessons.slice(kept.length)) {
      if (time === 0 && !pattern.downhill) at += READING;
      if (fits(pattern)) lay(pattern, { lesson });
    }
  }

  function choose(among: Pattern[]): Pattern | undefined {
    const fitting = among.filter(fits);
    const recent = course.slice(-FRESH).map(({ pattern }) => pattern);
    const fresh = fitting.filter((pattern) => !recent.includes(pattern.id));
    return pickWeighted(stream, fresh.length > 0 ? fresh : fitting, (pattern) =>
      isOwn(pattern, stage.id) ? OWN_WEIGHT : 1,
    );
  }

  function deal(): void {
    const pool = content.patterns.filter(
      (pattern) => isDealt(content, pattern, stage.id) && isFairIn(pattern, stage),
    );
    const downhill = pool.filter((pattern) => pattern.downhill && stage.mix[pattern.type]);
    const cards = PATTERN_TYPES.flatMap((type) => Array<PatternType>(stage.mix[type] ?? 0).fill(type));
    const items = stage.itemsAt
      .map((percent) => (end * percent) / 100)
      .filter((place) => !last || place > at);
    let deck: PatternType[] = [];
    // Near the goal a type may have nothing short enough. It ends when a whole deck has nothing.
    for (let passed = 0; passed <= cards.length; ) {
      if (deck.length === 0) deck = shuffled(stream, cards);
      const itemDue = items.findIndex((place) => place <= at);
      if (itemDue >= 0) items.splice(itemDue, 1);
      const type = itemDue >= 0 ? "itemRoute" : deck.pop();
      let pattern = choose(pool.filter((one) => one.type === type));
      passed = pattern ? 0 : passed + 1;
      for (let laid = 1; pattern; laid++) {
        lay(pattern);
        pattern = pattern.downhill && laid < HILL ? choose(downhill) : undefined;
      }
    }
  }

  if (fixed) {
    for (const pattern of fair(fixed).slice(kept.length)) if (fits(pattern)) lay(pattern);
  } else {
    teach();
    deal();
  }
  if (finaleAt < RUN_UP) return course;
  if (!last?.finale) at = finaleAt;
  for (const pattern of finale.slice(kept.filter((piece) => piece.finale).length))
    lay(pattern, { finale: true });
  return course;
}

/** A course as the runner meets it. Every list is in that order. */
export interface Survey {
  things: Thing[];
  terrain: Thing[];
  slopes: Thing[];
  gates: Thing[];
  /** The stretches whose patterns are proved only up to a speed, and those where a lesson is taught. */
  limits: { from: number; to: number; fastest: number }[];
  lessons: { from: number; to: number; lesson: number }[];
  /** Where the finale begins; infinite if there is none. */
  finale: number;
  tokens: number;
}

/** A course never changes once laid. */
export const surveyOf = memoUnder((content: TravelContent, course: readonly Piece[]): Survey => {
  const [things, limits, lessons]: [Thing[], Survey["limits"], Survey["lessons"]] = [[], [], []];
  for (const { pattern: id, at, good, lesson } of course) {
    const pattern = entry(content.patterns, id);
    const layout = layoutOf(content.travelRules, pattern);
    const shift = at * PIXEL;
    const stretch = { from: shift, to: shift + layout.length * PIXEL };
    if (pattern.fastest !== undefined) limits.push({ ...stretch, fastest: pattern.fastest });
    if (lesson !== undefined) lessons.push({ ...stretch, lesson });
    for (const { kind, feature, left, width, lift, base, top, from, to, lowWay } of layout.things) {
      if (kind === "item" && !good) continue;
      // biome-ignore format: one literal gives every thing the same shape, which keeps the ticks quick
      things.push({ kind, feature, left: left + at, width, lift, base, top, from: from + shift, to: to + shift, lowWay, good: kind === "item" ? good : undefined });
    }
  }
  const finale = course.find((piece) => piece.finale);
  return {
    things,
    terrain: things.filter(isTerrain),
    slopes: things.filter(({ kind }) => kind === "slope"),
    gates: things.filter(({ feature }) => feature === "gate"),
    limits,
    lessons,
    finale: finale ? (finale.at - READING) * PIXEL : Number.POSITIVE_INFINITY,
    tokens: things.filter(({ kind }) => kind === "mile").length,
  };
});

/** The start of the stretch of this many pixels with the most to dodge, among those that begin in `open`. */
export function hardestStretch(
  content: TravelContent,
  course: readonly Piece[],
  pixels: number,
  open: (at: number) => boolean = () => true,
): number | undefined {
  const danger = ({ pattern: id }: Piece): number => {
    const pattern = entry(content.patterns, id);
    const obstacles = layoutOf(content.travelRules, pattern).things.filter(isObstacle);
    return obstacles.length * (pattern.type === "expert" ? EXPERT_WEIGHT : 1);
  };
  return best(
    course.filter(({ at }) => open(at)),
    (first) =>
      sum(course, (piece) => (piece.at >= first.at && piece.at < first.at + pixels ? danger(piece) : 0)),
  )?.at;
}
