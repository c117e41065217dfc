import { expect, test } from "vitest";
import { breaches, circles } from "../../scripts/import-rules.js";

test.each([
  ["engine/shop/a.ts", 'import { useState } from "react";', "the engine must not import react"],
  ["engine/a.ts", 'import { readFileSync } from "node:fs";', "the engine must not import node:fs"],
  ["engine/a.ts", 'import type { T } from "../content/translator.js";', "engine must not import content"],
  ["engine/lab/a.ts", 'export * from "../shop/state.js";', "engine/lab must not import engine/shop"],
  [
    "engine/events/a.ts",
    'await import("../campaign/types.js");',
    "engine/events must not import engine/campaign",
  ],
  ["engine/terms.ts", 'import "./night/cards.js";', "engine/terms.ts must not import engine/night"],
  ["engine/a.ts", "const x = Math.random();", "the engine must not use Math.random"],
  ["engine/a.ts", "const x = Date.now();", "the engine must not use Date"],
  ["engine/a.ts", "const x = Math.pow(2, 0.5);", "the engine must not use Math.pow"],
  ["ui/a.tsx", 'import { x } from "../cli/host.js";', "ui must not import cli"],
])("%s with `%s` is a breach", (path, source, breach) => {
  expect(breaches(path, source)).toEqual([`src/${path}: ${breach}`]);
});

test("imports that point at the engine, and words in comments, are not", () => {
  expect(
    breaches(
      "engine/campaign/a.ts",
      'import "../shop/state.js";\n// never Math.random()\nimport "seedrandom";',
    ),
  ).toEqual([]);
  expect(breaches("ui/a.tsx", 'import "react";\nimport "../engine/shop/state.js";\nDate.now();')).toEqual([]);
});

test("a circle of imports is named, unless one of them is of types alone", () => {
  const files = (back) =>
    new Map([
      ["ui/a.tsx", 'import {\n  b,\n} from "./deep/b.js";'],
      ["ui/deep/b.ts", 'export * from "../c.js";'],
      ["ui/c.ts", back],
    ]);
  expect(circles(files('import { type A, a } from "./a.js";'))).toEqual([
    "circle: ui/a.tsx > ui/deep/b.ts > ui/c.ts > ui/a.tsx",
  ]);
  expect(circles(files('import type { A } from "./a.js";'))).toEqual([]);
});
