// The generator: it deals proved patterns, end to end, from the trip's seed.

import { entry } from "../entries.js";
import { memoUnder } from "../memo.js";
import { best, sum } from "../numbers.js";
import { openStream, pick, pickWeighted, randomInt, shuffled } from "../random.js";
import { isPickup, PIXEL, type Thing } from "./body.js";
import { PATTERN_TYPES, type Pattern, type PatternType, type TravelContent } from "./content.js";
import { goalOf, isDealt } from "./itinerary.js";
import type { Piece } from "./state.js";
import { layoutOf } from "./strip.js";

/** Pixels of empty road after the start, before the goal, and for reading a lesson. */
const RUN_UP = 64;
const RUN_OUT = 24;
const READING = 70;
/** A pattern does not come back within this many, if there is another of its type. */
const FRESH = 6;
/** How much more an Expert pattern's obstacles count towards the hardest stretch. */
const EXPERT_WEIGHT = 3;

/** `kept` is a beginning to go on from. */
export function layCourse(
  content: TravelContent,
  id: string,
  seed: string,
  kept: readonly Piece[] = [],
): Piece[] {
  const rules = content.travelRules;
  const stage = entry(content.travelStages, id);
  const stream = openStream(seed, `course/${id}`);
  const lengthOf = (pattern: string): number => layoutOf(rules, entry(content.patterns, pattern)).length;
  const end = goalOf(stage) / PIXEL - RUN_OUT;
  const course = [...kept];
  const last = course.at(-1);
  let at = last ? last.at + lengthOf(last.pattern) : RUN_UP;

  function lay(pattern: Pattern, extra: Partial<Piece> = {}): void {
    const hasItem = layoutOf(rules, pattern).things.some(({ kind }) => kind === "item");
    const good =
      hasItem && pickWeighted(stream, Object.keys(rules.pickups), (one) => rules.pickups[one] ?? 0);
    course.push({ pattern: pattern.id, at, ...(good && { good }), ...extra });
    at += lengthOf(pattern.id) + randomInt(stream, stage.rest.min, stage.rest.max);
  }

  const lessons = stage.lessons.flatMap(({ pattern, times }, lesson) =>
    Array.from({ length: times }, (_, time) => ({ pattern, lesson, time })),
  );
  for (const { pattern, lesson, time } of lessons.slice(kept.length)) {
    if (time === 0) at += READING;
    if (at + lengthOf(pattern) <= end) lay(entry(content.patterns, pattern), { lesson });
  }

  const pool = content.patterns.filter((pattern) => isDealt(content, pattern, id));
  const cards = PATTERN_TYPES.flatMap((type) => Array<PatternType>(stage.mix[type] ?? 0).fill(type));
  const items = stage.itemsAt.map((percent) => (end * percent) / 100).filter((place) => !last || place > at);
  let deck: PatternType[] = [];
  // Near the goal a type may have nothing short enough. It ends when a whole deck has nothing.
  for (let passed = 0; passed <= cards.length; ) {
    if (deck.length === 0) deck = shuffled(stream, cards);
    const itemDue = items.findIndex((place) => place <= at);
    if (itemDue >= 0) items.splice(itemDue, 1);
    const type = itemDue >= 0 ? "itemRoute" : deck.pop();
    const fitting = pool.filter((pattern) => pattern.type === type && at + lengthOf(pattern.id) <= end);
    const recent = course.slice(-FRESH).map(({ pattern }) => pattern);
    const fresh = fitting.filter((pattern) => !recent.includes(pattern.id));
    const pattern = pick(stream, fresh.length > 0 ? fresh : fitting);
    passed = pattern ? 0 : passed + 1;
    if (pattern) lay(pattern);
  }
  return course;
}

/** Everything on a course, in the order that the runner meets it. A course never changes once laid. */
export const thingsOn = memoUnder((content: TravelContent, course: readonly Piece[]): Thing[] =>
  course.flatMap(({ pattern, at, good }) =>
    layoutOf(content.travelRules, entry(content.patterns, pattern))
      .things.filter(({ kind }) => kind !== "item" || good)
      .map(({ kind, left, width, lift, from, to }): Thing => {
        const shift = at * PIXEL;
        const item = kind === "item" ? good : undefined;
        return { kind, left: left + at, width, lift, from: from + shift, to: to + shift, good: item };
      }),
  ),
);

/** The start of the stretch of this many pixels with the most to dodge, among those that begin in `open`. */
export function hardestStretch(
  content: TravelContent,
  course: readonly Piece[],
  pixels: number,
  open: (at: number) => boolean = () => true,
): number | undefined {
  const danger = ({ pattern: id }: Piece): number => {
    const pattern = entry(content.patterns, id);
    const obstacles = layoutOf(content.travelRules, pattern).things.filter((thing) => !isPickup(thing));
    return obstacles.length * (pattern.type === "expert" ? EXPERT_WEIGHT : 1);
  };
  return best(
    course.filter(({ at }) => open(at)),
    (first) =>
      sum(course, (piece) => (piece.at >= first.at && piece.at < first.at + pixels ? danger(piece) : 0)),
  )?.at;
}
