import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const bundled = readdirSync("dist/chunks").map((name) => readFileSync(join("dist/chunks", name), "utf8"));
const has = (text) => bundled.some((code) => code.includes(text));

test("the command has production React, since the development one keeps an entry for every render", () => {
  expect([has("Minified React error"), has("performance.measure(")]).toEqual([true, false]);
});

test("the title screen loads no schema, and so no system's rules", () => {
  const code = (name) => readFileSync(join("dist/chunks", name), "utf8");
  const main = readdirSync("dist/chunks").find((name) => name.startsWith("main-"));
  const loaded = new Set([main]);
  // Static imports, and the `play` command, which is one arm of a `?:`. Travel has a chunk of the same name.
  for (const name of loaded)
    for (const [, other] of code(name).matchAll(/(?:from|import|:import\((?="\.\/play-))"\.\/([^"]+)"/g))
      loaded.add(other);
  const holding = (text) => [...loaded].filter((name) => code(name).includes(text));
  expect([holding("title.tagline").length, holding("$ZodType"), has("$ZodType")]).toEqual([1, [], true]);
});
