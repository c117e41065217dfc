// Files that are valid YAML, or look it, and that do not say what their writer meant.
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { formatProblem } from "../../src/content/problem.js";
import { deadlocks } from "../../src/content/systems/campaign/deadlocks.js";
import { en } from "../support/content.js";
import { loadPack } from "../support/packs.js";

const withText = (text) => `events:\n  - id: odd\n    kind: daily\n    title: Odd\n    text: ${text}\n`;
const textOf = ({ content }) => content.events.at(-1).text;

test.each([
  ["Order # 12 is up.", "Order", 17],
  ["A long night #cut this", "A long night #cut this", 24],
  ["#1 in town", "#1 in town", 11],
])("the unquoted # in %j is a warning that shows what was read", (typed, read, column) => {
  const loaded = loadPack(withText(typed));
  expect(textOf(loaded).en).toBe(read);
  expect(loaded.said).toEqual([
    `5:${column} warning: an unquoted \`#\` could be text or a comment; the text was read as “${read}”`,
  ]);
  expect(
    formatProblem(
      loaded.problems.find(({ code }) => code === "hash-in-text"),
      en,
    ),
  ).toContain(`quotes: "${typed}"`);
  expect(loadPack(withText(`"${typed}"`)).said).toEqual([]);
});

describe("odd spaces", () => {
  test.each([
    ["a tab in a block", "|\n      Gone.\n      \tKim", "Gone.\n  Kim"],
    ["a tab on a block's first line", "|\n      \tGone.", "  Gone."],
    ["a full-width space in a block", "|\n      Gone.\n      \u3000Kim", "Gone.\n\u3000Kim"],
    ["a tab in quotes", '"Gone.\n      \tKim"', "Gone. Kim"],
  ])("%s is text", (_name, typed, read) => {
    const loaded = loadPack(withText(typed));
    expect([loaded.said, textOf(loaded).en]).toEqual([[], read]);
  });

  test("a tab that indents the key after a block is still named", () => {
    expect(loadPack(withText("|\n      Gone.\n\tonce: true")).said).toEqual([
      "7:1 error: a tab is used to indent; use spaces",
    ]);
  });
});

test("a file in Windows-1252 gets a warning with the line as it was misread", () => {
  const [warning, ...others] = loadPack(iconv.encode(withText("She’s late."), "win1252")).said;
  expect(warning).toMatch(/^5:14 warning: the file is not Unicode.*“text: She[가-힣] late\.”$/);
  expect(others).toEqual([]);
});

describe("events that cannot do what they say", () => {
  const events = (...entries) =>
    `events:\n${entries.map((fields) => `  - { title: T, text: T, ${fields} }\n`).join("")}`;
  const stuck = (...entries) => deadlocks(loadPack(events(...entries)).content).map(({ id }) => id);
  const lock = "id: lock, kind: daily, when: { flag: has-key }, effects: { flag: door-open }";
  const key = (when) => `id: key, kind: daily, when: ${when}, effects: { flag: has-key }`;

  test("validate warns of a chance that is never rolled, and of flags that wait for each other", () => {
    const pack = events(
      "id: first, kind: daily, next: { event: second }",
      "id: second, kind: chain, chance: 5",
      lock,
      key("{ flag: door-open }"),
    );
    expect(loadPack(pack, { verify: true }).said).toEqual([
      expect.stringMatching(/^3:\d+ warning: `chance` does nothing on a chain event/),
      expect.stringMatching(/^4:\d+ warning: `lock` can never happen: it waits for `has-key`.*\(key\)/),
      expect.stringMatching(/^5:\d+ warning: `key` can never happen: it waits for `door-open`.*\(lock\)/),
    ]);
  });

  test("a wait is found through `seen` and through a chain", () => {
    expect(stuck(lock, key("{ seen: lock }"))).toEqual(["lock", "key"]);
    expect(
      stuck(`${lock}, next: { event: key }`, "id: key, kind: chain, effects: { flag: has-key }"),
    ).toEqual(["lock"]);
  });

  test("any way in is enough", () => {
    expect(stuck(lock, key("{ any: [{ flag: door-open }, { day: 9 }] }"))).toEqual([]);
    expect(stuck(lock, key("{ not: { flag: door-open } }"))).toEqual([]);
  });
});
