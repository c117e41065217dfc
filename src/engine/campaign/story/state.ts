import * as z from "zod";
import { isRecord } from "../../json.js";
import { streamSchema } from "../../schema.js";
import { castSchema } from "../../shop/cast.js";
import { SEASONS } from "../../shop/vocabulary.js";
import type { Story } from "../types.js";

const occasionSchema = z.object({ event: z.string(), cast: castSchema });
export type Occasion = z.infer<typeof occasionSchema>;

const numberById = z.record(z.string(), z.int()).readonly();
const ids = z.array(z.string()).readonly();

/** Effects that come from content, which has checked them. */
export const effectsSchema = z.array(z.custom<Story["effects"][number]>(isRecord));

/** What a text can say or choose by, as it stood when the text was told. */
const factsSchema = z.object({
  day: z.int(),
  daysLeft: z.int(),
  season: z.enum(SEASONS),
  cash: z.number(),
  sold: z.number(),
  regulars: z.int(),
  /** How often the event had happened before. */
  times: z.int(),
  flags: ids,
  counters: numberById,
});
export type Facts = z.infer<typeof factsSchema>;

/** How a turn, a choice or an outcome came out, so that it reads the same however much later it is shown. */
const toldSchema = z.object({
  variant: z.int().optional(),
  /** Left out where the text has no placeholder. */
  facts: factsSchema.optional(),
  /** As they applied: no `if`, `oneOf` or `takings` is left in them. */
  effects: effectsSchema,
});
export type Told = z.infer<typeof toldSchema>;

const conversationSchema = occasionSchema.extend({
  /** The key of the turn on screen. Left out, it is the event's own. */
  turn: z.string().optional(),
  told: toldSchema.optional(),
  /** The choices taken so far, each as its turn's key and its index. */
  taken: ids.optional(),
});
export type Conversation = z.infer<typeof conversationSchema>;

export const eventsStateSchema = z.object({
  /** In the order they will happen. One with `until` waits up to that day for its condition. */
  queue: z.array(occasionSchema.extend({ due: z.int(), until: z.int().optional() }).readonly()),
  /** The day that each event last happened, and how often it has. */
  seen: numberById,
  times: numberById.default({}),
  /** The day that each was last dropped from the queue because its condition failed. */
  dropped: numberById.default({}),
  /** For each text with variants, those that have been read, the latest last. */
  read: z.record(z.string(), z.array(z.int())).readonly().default({}),
  /** The last day of each flag; 0 for no end. */
  flags: numberById,
  counters: numberById.default({}),
  keepsakes: ids.default([]),
  /** The event that is waiting for the player. */
  open: conversationSchema.readonly().optional(),
  /** The run ends once no conversation is open: with this ending, or else as the year is judged. */
  closing: z.object({ ending: z.string().optional() }).readonly().optional(),
  stream: streamSchema,
});
export type EventsState = z.infer<typeof eventsStateSchema>;
