import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeSchema } from "../../scripts/describe-schema.js";
import { SCHEMA } from "../../src/content/built-in.js";

const built = () => JSON.parse(readFileSync(SCHEMA, "utf8"));

test("schema/ describes every key of the content format, and no other", () => {
  expect(describeSchema(built())).toEqual({ missing: [], unused: [] });
});

test("the built JSON Schema has a description on every key", () => {
  const bare = [];
  JSON.stringify(built(), (name, value) => {
    if (name === "properties") bare.push(...Object.keys(value).filter((key) => !value[key].description));
    return value;
  });
  expect(bare).toEqual([]);
});

test("a key with no description is named by its path", () => {
  const schema = { properties: { dice: { properties: { sides: {} } } } };
  expect(describeSchema(schema).missing).toEqual(["dice: sides"]);
});
