import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { BUILT_IN, SCHEMA } from "../../src/content/built-in.js";
import { contentFiles } from "../../src/content/files.js";
import { loadOnTop } from "../../src/content/load.js";
import { FIXED_PLACEHOLDERS, NAMED_PLACEHOLDERS } from "../../src/content/systems/campaign/placeholders.js";
import { canHold } from "../../src/content/systems/campaign/possible.js";
import { CONDITIONS, EFFECTS } from "../../src/content/systems/campaign/terms.js";
import { TRIGGERS } from "../../src/engine/campaign/types.js";
import { MODIFIABLE } from "../../src/engine/shop/vocabulary.js";
import { scratch } from "../support/command.js";
import { content } from "../support/content.js";

const event = (id, fields = "") =>
  `  - { id: ${id}, title: { ko: 제목, en: Title }, text: { ko: 글, en: Text }, ${fields} }\n`;

function found(text) {
  const { problems } = loadOnTop(content, BUILT_IN, [scratch({ "a.yaml": text })], { verify: true });
  return problems.map(({ line, severity, code, params }) =>
    [line, severity, code, params.suggestion].filter(Boolean).join(" "),
  );
}
const foundIn = (...events) => found(`events:\n${events.join("")}`);

describe("validate finds", () => {
  test("a built-in entry that a pack strands, and only warns of it", () => {
    const said = foundIn(event("noh-manuscript", "kind: chain"));
    expect(said).toContainEqual(expect.stringContaining("warning never-started"));
    expect(said).not.toContainEqual(expect.stringContaining("error"));
  });

  test("a chain that nothing starts, even one that starts itself", () => {
    const loop = [
      event("a", "kind: chain, next: { event: b }"),
      event("b", "kind: chain, next: { event: a }"),
    ];
    expect(foundIn(...loop)).toEqual(["2 error never-started", "3 error never-started"]);
    expect(foundIn(...loop, event("c", "kind: daily, next: { event: a }"))).toEqual([]);
    expect(foundIn(event("a", "kind: daily, chance: 0"))).toEqual(["2 error never-started"]);
  });

  test("a flag that is read and never set", () => {
    const sets = event("a", "kind: daily, effects: { flag: met-the-cat }");
    expect(foundIn(sets, event("b", "kind: daily, when: { any: [{ flag: met-teh-cat }] }"))).toEqual([
      "2 warning flag-never-read",
      "3 error flag-never-set met-the-cat",
    ]);
    expect(foundIn(event("b", "kind: daily, when: { not: { flag: zzzzzzzz } }"))).toEqual([
      "2 warning flag-never-set",
    ]);
  });

  test("a condition that cannot hold, on a choice too", () => {
    const choice = "{ label: { ko: 가, en: Go }, when: { stat: { cook: { min: 101 } } } }";
    expect(foundIn(event("a", `kind: choice, choices: [${choice}]`))).toEqual(["2 error cannot-hold"]);
  });

  test("text that overflows, counted in cells", () => {
    const titled = (title) => foundIn(event("a", "kind: daily").replace("제목", title));
    expect([titled("가".repeat(24)), titled("가".repeat(25))]).toEqual([[], ["2 error too-wide"]]);
    // An event's text is paged, however long it is. An ending's has one screen.
    const long = "word ".repeat(300);
    expect(foundIn(event("a", "kind: daily").replace("en: Text", `en: ${long}`))).toEqual([]);
    expect(
      found(
        `endings:\n  - { id: a, result: won, title: { ko: 끝, en: End }, text: { ko: 글, en: ${long} } }`,
      ),
    ).toEqual(["2 error too-tall"]);
  });

  test("a pack of a newer format, and code that is missing or outside the pack", () => {
    expect(
      ["format: 2", "code: gone.mjs", "code: ../outside.mjs"].flatMap((line) => found(`pack:\n  ${line}\n`)),
    ).toEqual(["2 error newer-pack", "2 error no-such-file", "2 error bad-module"]);
  });
});

test.each([
  [{ all: [{ day: { min: 50 } }, { day: { max: 10 } }] }, false],
  [{ day: { max: 0 } }, false],
  [{ flag: ["a"], not: { flag: ["a"] } }, false],
  [{ flag: ["a"], not: { flag: ["a", "b"] } }, true],
  [{ cash: { min: 5 }, not: { cash: { min: 0 } } }, false],
  [{ cash: { max: -5 } }, true],
  [{ season: ["winter"], day: { max: 100 } }, false],
  [{ season: ["spring"], day: { min: 300 } }, true],
  [{ season: ["summer"], not: { season: ["summer", "autumn"] } }, false],
  [{ weekday: ["mon"], all: [{ weekday: ["tue"] }] }, false],
  [{ any: [{ staff: { min: 4 } }, { hygiene: { min: 101 } }] }, false],
  [{ any: [{ staff: { min: 4 } }, { hygiene: { min: 100 } }] }, true],
  [{ not: { any: [{ sells: ["mala"] }, { day: { min: 1 } }] } }, false],
  [{ not: { sells: ["mala"] } }, true],
])("%j can hold: %s", (condition, expected) => {
  expect(canHold(content.shopRules, condition)).toBe(expected);
});

describe("the JSON Schema", () => {
  const accepts = new Ajv({ strict: false }).compile(JSON.parse(readFileSync(SCHEMA, "utf8")));

  test("accepts the built-in events and shop, the examples, and part of a table", () => {
    for (const file of ["content/events", "content/shop", "content/lab/catalysts.yaml", "examples"].flatMap(
      (path) => contentFiles(path),
    )) {
      expect(accepts(parse(readFileSync(file, "utf8"))) || accepts.errors, file).toBe(true);
    }
    expect(accepts({ shopRules: { start: { cash: 1 } } })).toBe(true);
  });

  test.each([
    "kind: daly",
    "kind: daily, cooldwon: 3",
    "kind: daily, when: { not: { dya: 3 } }",
    "chance: 3",
  ])("rejects an event with %s", (fields) => {
    expect(accepts(parse(`events:\n${event("a", fields)}`))).toBe(false);
  });
});

test.each(["docs/writing.md", "docs/writing.ko.md"])(
  "the reference in %s names exactly what the schema has",
  (guide) => {
    const text = readFileSync(guide, "utf8");
    const listed = (name) => {
      const rows = text
        .split(`<!-- ${name} -->`)[1]
        .split("<!-- end -->")[0]
        .split("\n")
        .filter((line) => line.startsWith("| `"));
      return rows
        .flatMap((row) => [...row.split("|")[1].matchAll(/`\{?(\w+)\}?`/g)].map(([, word]) => word))
        .sort();
    };
    const all = {
      conditions: Object.keys(CONDITIONS),
      effects: Object.keys(EFFECTS),
      modifiers: MODIFIABLE,
      placeholders: Object.keys({ ...FIXED_PLACEHOLDERS, ...NAMED_PLACEHOLDERS }),
    };
    for (const [name, words] of Object.entries(all)) expect(listed(name), name).toEqual(words.toSorted());
    for (const trigger of TRIGGERS) expect(text).toContain(`\`${trigger}\``);
  },
);
