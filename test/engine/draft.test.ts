import { expect, test } from "vitest";
import * as z from "zod";
import { draftOf } from "../../src/engine/draft.js";
import { readState, streamSchema, tableSchema } from "../../src/engine/schema.js";

const point = z.object({ x: z.number() });
const schema = z.object({
  points: z.array(point),
  shared: z.array(point).readonly(),
  maybe: point.optional(),
  nothing: point.nullable(),
  added: z.array(z.string()).default([]),
  byId: z.record(z.string(), point),
  byWord: tableSchema(["a", "b"], point),
  someWords: z.partialRecord(z.enum(["a", "b"]), z.number()),
  renamed: z.preprocess((saved) => ({ x: saved.old ?? saved.x }), point),
  pair: z.tuple([point, z.number()]),
  phase: z.discriminatedUnion("is", [
    z.object({ is: z.enum(["idle", "over"]) }),
    z.object({ is: z.literal("busy"), at: point }),
  ]),
});
const saved = () => ({
  points: [{ x: 1 }],
  shared: [{ x: 2 }],
  nothing: null,
  byId: { k: { x: 3 } },
  byWord: { a: { x: 4 }, b: { x: 5 } },
  someWords: { b: 1 },
  renamed: { old: 2 },
  pair: [{ x: 6 }, 7],
  phase: { is: "busy", at: { x: 8 } },
});

function objectsIn(value) {
  return typeof value === "object" && value ? [value, ...Object.values(value).flatMap(objectsIn)] : [];
}

test.each([{}, { maybe: { x: 9 }, nothing: { x: 0 }, phase: { is: "over" } }])(
  "a draft equals its source, and shares only what is readonly: %j",
  (changes) => {
    const state = readState(schema, { ...saved(), ...changes });
    const draft = draftOf(schema, state);
    expect(draft).toStrictEqual(state);
    const originals = objectsIn(state);
    expect(objectsIn(draft).filter((part) => originals.includes(part))).toEqual(objectsIn(state.shared));
  },
);

test("an older save gets its defaults, and a wrong value at any depth is refused", () => {
  expect(readState(schema, saved()).added).toEqual([]);
  expect(readState(schema, { ...saved(), byId: { k: { x: "3" } } })).toBeUndefined();
  expect(readState(schema, { ...saved(), byWord: { a: { x: 4 } } })).toBeUndefined();
  expect(readState(streamSchema, { c: 1, s0: 0, s1: 0.5, s2: 1 })).toBeUndefined();
});
