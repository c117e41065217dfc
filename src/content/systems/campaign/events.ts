import { z } from "zod";
import { DEEDS } from "../../../engine/campaign/outings/state.js";
import { EVENT_KINDS } from "../../../engine/campaign/story/content.js";
import {
  type CampaignStoryEvent,
  type Ending,
  type Epilogue,
  type Face,
  type Favour,
  TRIGGERS,
  YEAR_RESULTS,
} from "../../../engine/campaign/types.js";
import { tableOf } from "../../../engine/records.js";
import { FACE } from "../../event-box.js";
import {
  amount,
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
import { check, condition, effects } from "./terms.js";

/** The names that an event's text can use. `{name}` is the owner's. */
export const PLACEHOLDERS = [
  "name",
  "owner",
  "rival",
  "staff",
  "regular",
  "product",
  "recipe",
  "branch",
  "city",
  "stage",
  "spirit",
  "reaction",
] as const;

const words = text(tableOf(PLACEHOLDERS, () => "text" as const));
const next = oneOrMany(z.strictObject({ event: reference("events"), after: positive.default(1) }));
const result = { text: words.optional(), effects: effects.optional(), next: next.optional() };

const choice = z
  .strictObject({
    label: words,
    when: condition.optional(),
    check: check.optional(),
    ...result,
    success: z.strictObject(result).optional(),
    failure: z.strictObject(result).optional(),
  })
  .refine(
    ({ check, success, failure }) => check !== undefined || !(success ?? failure),
    problem("needs-check"),
  )
  .refine(
    ({ check, success, failure }) => check === undefined || (success ?? failure) !== undefined,
    problem("needs-outcome"),
  );

export const event: z.ZodType<CampaignStoryEvent> = z.strictObject({
  id,
  kind: keyword("kind", EVENT_KINDS),
  title: words,
  ...result,
  text: words,
  when: condition.optional(),
  trigger: keyword("trigger", TRIGGERS).optional(),
  chance: percent.default(100),
  weight: z.number().positive().max(1e6).default(1),
  cooldown: count.default(30),
  once: z.boolean().default(false),
  story: z.boolean().default(false),
  face: id.optional(),
  choices: z.array(choice).min(1).max(9).optional(),
});

export const ending: z.ZodType<Ending> = z.strictObject({
  id,
  result: keyword("result", YEAR_RESULTS),
  when: condition.optional(),
  priority: amount.default(0),
  title: words,
  text: words,
});

export const epilogue: z.ZodType<Epilogue> = z.strictObject({ id, when: condition.optional(), text: words });

export const face: z.ZodType<Face> = z.strictObject({
  id,
  name: text(),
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
