import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const bundled = readdirSync("dist/chunks").map((name) => readFileSync(join("dist/chunks", name), "utf8"));
const has = (text) => bundled.some((code) => code.includes(text));

test("the command has production React, since the development one keeps an entry for every render", () => {
  expect([has("Minified React error"), has("performance.measure(")]).toEqual([true, false]);
});
