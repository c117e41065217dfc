// The building blocks of every content schema.

import { z } from "zod";
import type { Sprite, SpriteFrame, Text } from "../engine/entries.js";
import type { KeysUnder } from "../engine/messages.js";
import type { Range } from "../engine/numbers.js";
import { tableOf } from "../engine/records.js";
import type { Condition, Effects } from "../engine/terms.js";
import type { Placeholders } from "./placeholders.js";
import type { PlainProblemCode } from "./problem.js";

/**
 * The `{names}` that the game fills in. Give a function if they depend on other content, such as its ids.
 * It is called once all files are read, and may rely only on list sections. A `message` has those of
 * the built-in message with its key.
 */
export type Declared<Content> = Placeholders | ((content: Content) => Placeholders) | "message";

/** What the reader must know about a field beyond its shape. A noun is the message `noun.<noun>`. */
export type Role =
  | { is: "text"; placeholders: Declared<never> }
  | { is: "reference"; section: string }
  | { is: "keyword"; noun: string };

export const roles = new WeakMap<z.core.$ZodType, Role>();

function withRole<S extends z.ZodType>(schema: S, role: Role): S {
  roles.set(schema, role);
  return schema;
}

/** The `error` of a refinement: a problem's code, shown as the message `problem.<code>`. */
export function problem(code: PlainProblemCode): { error: string } {
  return { error: code };
}

export function languageOf(words: string): keyof Text {
  return /\p{Script=Hangul}/u.test(words) ? "ko" : "en";
}

/** `{ko, en}`, or one string. */
export function text<Content>(placeholders: Declared<Content> = {}): z.ZodType<Text> {
  const words = z.string().min(1);
  const both = z
    .strictObject({ ko: words.optional(), en: words.optional() })
    .refine(({ ko, en }) => ko !== undefined || en !== undefined, problem("empty"));
  const one = words.transform((value): Text => ({ [languageOf(value)]: value }));
  return withRole(z.union([one, both]), { is: "text", placeholders });
}

// Ids are keys of plain objects in saved state, where "constructor" would find a built-in.
export const id: z.ZodType<string> = z
  .string()
  .max(64)
  .refine((value) => /^[\p{L}\p{N}][\p{L}\p{N}_.-]*$/u.test(value) && !(value in {}), problem("bad-id"));

/** The id of an entry in another section. The loader checks that it exists. */
export function reference(section: string): z.ZodType<string> {
  return withRole(z.string(), { is: "reference", section });
}

export function keyword<const Words extends readonly [string, ...string[]]>(
  noun: KeysUnder<"noun.">,
  words: Words,
): z.ZodEnum<z.util.ToEnum<Words[number]>> {
  return withRole(z.enum(words), { is: "keyword", noun });
}

/** Bounded so that sums of amounts stay exact. */
export const amount = z.int().min(-1e12).max(1e12);
export const count = amount.min(0);
export const positive = amount.min(1);
export const percent = z.number().min(0).max(100);

/** `{min, max}`, or one number for exactly that. */
export const range: z.ZodType<Range> = z.union([
  z.number().transform((value): Range => ({ min: value, max: value })),
  z
    .strictObject({ min: z.number().optional(), max: z.number().optional() })
    .refine(({ min, max }) => min !== undefined || max !== undefined, problem("empty"))
    .refine(({ min, max }) => min === undefined || max === undefined || min <= max, problem("min-over-max")),
]);

/** A span to draw a whole number from. */
export const span = z
  .strictObject({ min: count, max: count })
  .refine(({ min, max }) => min <= max, problem("min-over-max"));

/** `#rrggbb`, loaded as the number 0xrrggbb. */
export const colour: z.ZodType<number> = z
  .string()
  .refine((value) => /^#[0-9a-f]{6}$/i.test(value), problem("bad-colour"))
  .transform((value) => Number.parseInt(value.slice(1), 16));

/** One printable ASCII character. */
export const glyph: z.ZodType<string> = z
  .string()
  .refine((value) => /^[ -~]$/.test(value), problem("bad-glyph"));

/** A block of ASCII text, loaded as its lines. */
export const rows: z.ZodType<string[]> = z
  .string()
  .refine((value) => /^[ -~\n]+$/.test(value), problem("bad-drawing"))
  .transform((value) => value.replace(/\n+$/, "").split("\n"));

const picture = z.strictObject({
  palette: z.record(glyph, colour),
  pixels: rows,
  ascii: rows,
  tint: rows.optional(),
});

function isInPalette({ palette, pixels = [], tint = [] }: SpriteFrame, shared = {}): boolean {
  const keys = { ...shared, ...palette, ".": 0, " ": 0 };
  return [...[...pixels, ...tint].join("")].every((key) => key in keys);
}

export const sprite: z.ZodType<Sprite> = picture
  .extend({ poses: z.record(id, z.array(picture.partial()).min(1)).optional() })
  .refine(
    (whole) =>
      [whole, ...Object.values(whole.poses ?? {}).flat()].every((it) => isInPalette(it, whole.palette)),
    problem("not-in-palette"),
  );

/** One value or a list of them, loaded as a list. */
export function oneOrMany<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z.union([z.array(item), item.transform((value) => [value])]);
}

/** A table whose keys all take the same kind of value. */
export function all<const Key extends string, Value extends z.ZodType>(
  keys: readonly Key[],
  value: Value,
): z.ZodObject<Record<Key, Value>> {
  return z.strictObject(tableOf(keys, () => value));
}

/** The schema of each term's argument. */
export type TermSchemas<Args> = { [Term in keyof Args]-?: z.ZodType<Args[Term]> };

function optionalTerms<Args>(terms: TermSchemas<Args>): Record<string, z.ZodType> {
  return Object.fromEntries(
    Object.entries<z.ZodType>(terms).map(([term, schema]) => [term, schema.optional()]),
  );
}

export function conditionOf<Args>(terms: TermSchemas<Args>): z.ZodType<Condition<Args>> {
  const part = z.lazy((): z.ZodType => condition);
  const parts = z.array(part).min(1).optional();
  const condition = z.strictObject({ ...optionalTerms(terms), all: parts, any: parts, not: part.optional() });
  return condition as z.ZodType as z.ZodType<Condition<Args>>;
}

export function effectsOf<Args>(terms: TermSchemas<Args>): z.ZodType<Effects<Args>> {
  return oneOrMany(z.strictObject(optionalTerms(terms))) as z.ZodType<Effects<Args>>;
}
