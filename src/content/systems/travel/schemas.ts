import { z } from "zod";
import { tableOf } from "../../../engine/records.js";
import {
  type ChallengeTerms,
  type Country,
  FACTS,
  type Good,
  ITEM_KINDS,
  PATTERN_TYPES,
  type Pattern,
  type Souvenir,
  type TravelRules,
  type TravelStage,
  type Trial,
} from "../../../engine/travel/content.js";
import { STRIP_LIMITS } from "../../../engine/travel/strip.js";
import {
  conditionOf,
  count,
  id,
  keyword,
  positive,
  range,
  reference,
  span,
  sprite,
  text,
} from "../../fields.js";

// The bounds on lengths and speeds also bound the solver's search.
const pixels = positive.max(60);
const ticks = positive.max(600);
const speed = positive.min(10).max(64);
const grace = count.max(3);
const solid = z.strictObject({ height: pixels, grace });
const arc = z.strictObject({ length: pixels, height: pixels.max(26) });
const gain = count.max(5000);
const seconds = z.number().positive();
const window = positive.max(30);
const patternType = keyword("pattern-type", PATTERN_TYPES);
const itemKind = keyword("item-kind", ITEM_KINDS);

export const rules: z.ZodType<TravelRules> = z.strictObject({
  lives: positive.max(5),
  sight: positive.min(40).max(70),
  runner: z.strictObject({ width: pixels, height: pixels }),
  jump: z.strictObject({ length: pixels, height: pixels, keptTicks: count.max(20) }),
  arcs: z.strictObject({ spring: arc, bounce: arc, steam: arc, ollie: arc }),
  boatHolds: pixels,
  pace: z.strictObject({
    fades: positive.max(6000),
    close: z.array(gain).min(1),
    near: z.strictObject({ low: pixels, tall: pixels, hanging: pixels, pit: pixels }),
    roll: gain,
    rollTicks: z.strictObject({ before: count.max(30), after: count.max(30) }),
    streak: z.strictObject({ every: positive, gain }),
    tailwind: gain,
    beat: z.strictObject({ within: pixels, gain }),
    tuck: gain,
  }),
  chase: z.strictObject({ lead: pixels, faster: count.max(10), snatches: count }),
  packing: z.strictObject({ slots: positive.max(3), miles: count }),
  world: z.strictObject({
    metres: positive.min(50).max(1000),
    slack: count.max(200),
    tightens: positive.max(50),
    headStart: count.max(60),
  }),
  slide: z.strictObject({ ticks: ticks.max(120), dragTicks: ticks, rest: ticks }),
  hit: z.strictObject({ slowdown: count.max(100), recoverTicks: ticks, mercyTicks: ticks }),
  slowest: speed,
  dash: count.max(20),
  obstacles: z.strictObject({ low: solid, tall: solid, pit: solid, hanging: z.strictObject({ grace }) }),
  margin: pixels.min(8),
  windows: z.strictObject({ usual: window, expert: window, mileage: window }),
  milesPerToken: positive,
  score: z.strictObject({ clear: positive, perSecond: count, perToken: count, perfect: count }),
  pickups: z.record(reference("travelGoods"), count),
});

export const pattern: z.ZodType<Pattern> = z.strictObject({
  id,
  type: patternType,
  from: reference("travelStages").optional(),
  until: reference("travelStages").optional(),
  fastest: speed.optional(),
  downhill: z.boolean().optional(),
  strip: z.array(z.string().max(STRIP_LIMITS.columns)).min(1).max(STRIP_LIMITS.rows),
});

export const stage: z.ZodType<TravelStage> = z.strictObject({
  id,
  name: text(),
  appointment: text(),
  story: text(),
  arrival: text(),
  late: text(),
  metres: positive.min(50).max(5000),
  speed: z.strictObject({ min: speed, max: speed }),
  pace: count.max(12).default(0),
  gains: positive.max(500).default(100),
  slack: z.number().min(0).max(200),
  rest: span,
  mix: z.partialRecord(patternType, count.max(50)),
  itemsAt: z.array(count.max(100)).default([]),
  lessons: z
    .array(
      z.strictObject({
        pattern: reference("patterns"),
        times: positive.max(9),
        text: text(),
        safe: z.boolean().default(false),
      }),
    )
    .default([]),
  knack: text().optional(),
  finale: z
    .strictObject({
      kind: keyword("finale-kind", ["ride", "chase"]),
      boost: count.max(12).default(0),
      text: text(),
      patterns: z.array(reference("patterns")).min(1),
    })
    .optional(),
});

export const trial: z.ZodType<Trial> = z.strictObject({
  id: reference("travelStages"),
  medals: z.strictObject({ gold: seconds, silver: seconds, bronze: seconds }),
  patterns: z.array(reference("patterns")).min(1),
});

export const country: z.ZodType<Country> = z.strictObject({
  id,
  name: text(),
  stages: z.array(reference("travelStages")).min(1),
  landing: text().optional(),
  items: z.partialRecord(itemKind, z.strictObject({ name: text(), art: sprite })).default({}),
});

export const good: z.ZodType<Good> = z.strictObject({
  id,
  kind: itemKind,
  name: text({ item: "text" }),
  tier: positive,
  price: count,
  power: positive.default(1),
});

const condition = conditionOf<ChallengeTerms>(tableOf(FACTS, () => range));

export const souvenir: z.ZodType<Souvenir> = z.strictObject({
  id,
  stage: reference("travelStages"),
  name: text(),
  about: text(),
  art: sprite,
  challenge: z.strictObject({ name: text(), text: text(), when: condition }).optional(),
});
