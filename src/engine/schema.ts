// What states are declared with. A system's one schema gives its type, the defaults for an older save, the
// check of a loaded one and, through `draftOf`, the copy that an action changes.

import * as z from "zod";
import type { Roll } from "./dice.js";
import type { Stream } from "./random.js";
import { tableOf } from "./records.js";

const fraction = z.number().min(0).lt(1);

/** A malformed stream would draw NaN for ever. */
export const streamSchema = z.object({
  c: z.int(),
  s0: fraction,
  s1: fraction,
  s2: fraction,
}) satisfies z.ZodType<Stream>;

export function isStream(value: unknown): value is Stream {
  return streamSchema.safeParse(value).success;
}

export const rollSchema = z.object({
  roll: z.int(),
  chance: z.number(),
  success: z.boolean(),
}) satisfies z.ZodType<Roll>;

/** A table with a value for every one of these keys. */
export function tableSchema<const Key extends string, Value extends z.ZodType>(
  keys: readonly Key[],
  value: Value,
): z.ZodObject<Record<Key, Value>> {
  return z.object(tableOf(keys, () => value));
}

/** A saved value as a new state, with defaults filled in; undefined if it is not one. */
export function readState<State>(schema: z.ZodType<State>, saved: unknown): State | undefined {
  return schema.safeParse(saved).data;
}
