// What the writers' tools recommend must work.
import { expect, test } from "vitest";
import { suggest } from "../../src/content/yaml/suggest.js";
import { run, scratch } from "../support/command.js";
import { content } from "../support/content.js";
import { loadPack } from "../support/packs.js";

test.each([
  ["var", ["day", "cash"], undefined],
  ["var", ["day", "counter"], "counter"],
  ["tag", ["day", "flag"], undefined],
  ["dya", ["day", "cash"], "day"],
  ["Cahs", ["day", "cash"], "cash"],
  ["options", ["choices", "once"], "choices"],
  ["happyness", ["happiness"], "happiness"],
])("%s among %j suggests %s", (word, known, expected) => {
  expect(suggest(word, known)).toBe(expected);
});

/** The name that `new-pack` says to preview, if any. */
const advised = (from) => /preview (\S+)/.exec(run(["new-pack", scratch(), "--from", from]).stdout)?.[1];

test("new-pack recommends a preview only where there is one, and of the entry that it copied", () => {
  const recruit = content.recruitable.find(({ id }) => content.enemies.some((enemy) => enemy.id === id)).id;
  expect([advised("chef"), advised(`recruitable/${recruit}`), advised("grades/standard")]).toEqual([
    "chef",
    `recruitable/${recruit}`,
    undefined,
  ]);
  expect(run(["preview", "grades/standard"]).stderr).toContain(
    "is in grades, and `preview` shows only events",
  );
});

test("validate notes an id that replaces a built-in one, and --strict lets it pass", () => {
  const pack = "grades:\n  - { id: standard, name: { ko: 보통, en: Usual }, quality: 50, price: 100 }\n";
  expect(loadPack(pack).said).toEqual([]);
  const { status, lines } = run(["validate", scratch({ "a.yaml": pack }), "--strict", "--json"]);
  expect([status, lines[0]]).toMatchObject([
    0,
    {
      ok: true,
      warnings: 0,
      problems: [],
      notes: [{ line: 2, severity: "note", code: "replaces-built-in" }],
    },
  ]);
});
