import { z } from "zod";
import { DEEDS } from "../../../engine/campaign/outings/state.js";
import {
  type Counter,
  EVENT_KINDS,
  type Prop,
  type StoryScene,
  type Turn,
} from "../../../engine/campaign/story/content.js";
import {
  type CampaignStoryEvent,
  type Ending,
  type Epilogue,
  type Face,
  type Favour,
  TRIGGERS,
  YEAR_RESULTS,
} from "../../../engine/campaign/types.js";
import { FACE } from "../../event-box.js";
import {
  amount,
  colour,
  count,
  id,
  keyword,
  oneOrMany,
  percent,
  positive,
  problem,
  reference,
  sprite,
  text,
} from "../../fields.js";
import { FIXED_PLACEHOLDERS, NAMED_PLACEHOLDERS, placeholdersOf } from "./placeholders.js";
import { check, condition, effects, weight } from "./terms.js";

const words = text(placeholdersOf);
const variants = z.union([words, z.array(words).min(1)]);

const days = z
  .strictObject({ min: positive, max: positive })
  .refine(({ min, max }) => min <= max, problem("min-over-max"));
const timing = { after: z.union([positive, days]).default(1), wait: positive.optional() };
const lot = z.strictObject({ event: reference("events").optional(), weight: weight.default(1), ...timing });
const next = oneOrMany(
  z.union([
    z.strictObject({ event: reference("events"), ...timing }),
    z.strictObject({ oneOf: z.array(lot).min(2) }),
  ]),
);
const then = z.lazy((): z.ZodType<(Turn | string)[]> => oneOrMany(z.union([id, turn])));
const result = {
  text: variants.optional(),
  effects: effects.optional(),
  next: next.optional(),
  then: then.optional(),
};

const choice = z
  .strictObject({
    label: words,
    when: condition.optional(),
    locked: words.optional(),
    hidden: z.boolean().optional(),
    once: z.boolean().optional(),
    check: check.optional(),
    ...result,
    success: z.strictObject(result).optional(),
    failure: z.strictObject(result).optional(),
  })
  .refine(({ when, locked, hidden }) => when !== undefined || !(locked ?? hidden), problem("needs-when"))
  .refine(({ locked, hidden }) => !(locked && hidden), problem("locked-and-hidden"))
  .refine(
    ({ check, success, failure }) => check !== undefined || !(success ?? failure),
    problem("needs-check"),
  )
  .refine(
    ({ check, success, failure }) => check === undefined || (success ?? failure) !== undefined,
    problem("needs-outcome"),
  );

const shown = {
  face: id.optional(),
  scene: reference("scenes").optional(),
  choices: z.array(choice).min(1).max(9).optional(),
};

const turn: z.ZodType<Turn> = z.strictObject({
  id: id.optional(),
  when: condition.optional(),
  ...result,
  ...shown,
});

export const event: z.ZodType<CampaignStoryEvent> = z.strictObject({
  id,
  kind: keyword("kind", EVENT_KINDS),
  title: words,
  ...result,
  text: variants,
  when: condition.optional(),
  trigger: keyword("trigger", TRIGGERS).optional(),
  chance: percent.default(100),
  weight: weight.default(1),
  cooldown: count.default(30),
  once: z.boolean().default(false),
  story: z.boolean().default(false),
  inOrder: z.boolean().optional(),
  ...shown,
});

export const ending: z.ZodType<Ending> = z.strictObject({
  id,
  result: keyword("result", YEAR_RESULTS),
  when: condition.optional(),
  priority: amount.default(0),
  face: id.optional(),
  title: words,
  text: words,
});

export const epilogue: z.ZodType<Epilogue> = z.strictObject({ id, when: condition.optional(), text: words });

export const face: z.ZodType<Face> = z.strictObject({
  id,
  name: text(),
  called: text().optional(),
  portrait: sprite.refine(
    ({ pixels, ascii }) =>
      pixels.length <= FACE.rows * 2 &&
      ascii.length <= FACE.rows &&
      [...pixels, ...ascii].every((row) => row.length <= FACE.columns),
    problem("face-too-large"),
  ),
});

export const favour: z.ZodType<Favour> = z.strictObject({
  id,
  goal: text(),
  trigger: keyword("trigger", DEEDS),
  when: condition.optional(),
  days: positive,
  done: reference("events"),
  missed: reference("events").optional(),
});

export const counter: z.ZodType<Counter> = z
  .strictObject({
    id: id.refine(
      (word) => !(word in FIXED_PLACEHOLDERS) && !(word in NAMED_PLACEHOLDERS),
      problem("name-taken"),
    ),
    min: amount.default(0),
    max: amount.default(1e6),
    name: text().optional(),
    met: reference("events").optional(),
    about: text().optional(),
    face: id.optional(),
  })
  .refine(({ min, max }) => min <= max, problem("min-over-max"));

export const prop: z.ZodType<Prop> = z.strictObject({ id, sprite });

const pixels = z.int().min(-500).max(500).default(0);

export const scene: z.ZodType<StoryScene> = z.strictObject({
  id,
  sky: z.array(colour).min(1),
  stars: z.boolean().default(false),
  snow: z.boolean().default(false),
  ground: colour,
  pieces: z.array(
    z.strictObject({
      prop: reference("props"),
      x: pixels,
      y: pixels,
      pose: id.optional(),
      flip: z.boolean().optional(),
      when: condition.optional(),
    }),
  ),
});
