import { expect, test } from "vitest";
import { loadPack } from "../support/packs.js";

const EVENT = "events:\n  - id: a\n    kind: choice\n    title: t\n    text: t\n";
const said = (rest, head = "") => loadPack(head + EVENT + rest, { verify: true }).said;

test("a loop with no way out is refused at the `then` that closes it", () => {
  expect(said("    then:\n      id: again\n      text: t\n      then: again\n")).toEqual([
    expect.stringMatching(/^9:\d+ error: from `again` this conversation can loop for ever/),
  ]);
});

test("a loop whose only way out has a condition is refused, and one that is sure to end is not", () => {
  const loop = (back, out) =>
    said(`    then: { id: hub, text: t, choices: [{ label: a, then: hub${back} }, { label: b${out} }] }\n`);
  expect(loop("", ", when: { day: 9 }")).toEqual([expect.stringContaining("can loop for ever")]);
  expect(loop("", "")).toEqual([]);
  expect(loop(", once: true", ", when: { day: 9 }")).toEqual([]);
});

test("turns nest eight deep, and the ninth is refused at its line", () => {
  const nested = (depth) =>
    said(
      Array.from(
        { length: depth },
        (_, at) => `${"  ".repeat(at + 2)}then:\n${"  ".repeat(at + 3)}text: t\n`,
      ).join(""),
    );
  expect(nested(8)).toEqual([]);
  expect(nested(9)).toEqual([
    expect.stringMatching(/^2[23]:\d+ error: a conversation may nest only 8 turns deep/),
  ]);
});

test.each([
  ["a turn that is not there", "    then: nowhere\n", "error: this event has no turn `nowhere`"],
  [
    "two turns with one id",
    "    then: [{ id: b, text: t }, { id: b, text: t }]\n",
    "error: `b` is already taken",
  ],
  ["a turn after `end`", "    then: [end, { text: t }]\n", "nothing leads to this turn"],
  ["`locked` with no condition", "    choices: [{ label: a, locked: no }]\n", "this choice has no `when`"],
  ["a counter that is not declared", "    effects: { add: { trusst: 1 } }\n", "trusst"],
  [
    "a flag that nothing reads",
    "    effects: { flag: lonely }\n",
    "the flag `lonely` is set, and nothing reads it",
  ],
  [
    "a capture before the mountain",
    "    effects: { capture: imp }\n",
    "before the first night on the mountain",
  ],
  ["an `if` with no branch", "    effects: { if: { when: { day: 3 } } }\n", "neither `then` nor `else`"],
])("%s is named", (_, rest, words) => {
  expect(said(rest)).toEqual([expect.stringContaining(words)]);
});

test("a counter that nothing changes is named", () => {
  expect(said("    when: { counter: { still: 0 } }\n", "counters: [{ id: still, max: 3 }]\n")).toEqual([
    expect.stringContaining("no `add` or `set` changes the counter `still`"),
  ]);
});
