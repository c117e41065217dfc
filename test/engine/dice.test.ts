import { expect, test } from "vitest";
import { callDice, rollCheck, statChance } from "../../src/engine/dice.js";
import { copy, hashOf } from "../../src/engine/json.js";
import { openStream, pickWeighted, random, shuffled } from "../../src/engine/random.js";
import { isStream } from "../../src/engine/schema.js";
import { applyEffects, holds, unmet } from "../../src/engine/terms.js";
import { content } from "../support/content.js";
import { streamRolling } from "../support/shop.js";

test("the D100 gives each of 1 to 100 about equally", () => {
  const stream = openStream("fair", "dice");
  const counts = new Map();
  for (let throws = 0; throws < 50_000; throws++) {
    const roll = callDice(stream);
    counts.set(roll, (counts.get(roll) ?? 0) + 1);
  }
  expect([...counts.keys()].sort((a, b) => a - b)).toEqual(Array.from({ length: 100 }, (_, at) => at + 1));
  expect(Math.min(...counts.values())).toBeGreaterThan(400);
  expect(Math.max(...counts.values())).toBeLessThan(600);
});

test("a check passes on a roll equal to its chance, and fails on the next", () => {
  expect(rollCheck(streamRolling(62), 62)).toEqual({ roll: 62, chance: 62, success: true });
  expect(rollCheck(streamRolling(63), 62).success).toBe(false);
});

test.each([
  [50, 50, 50],
  [60, 72, 82],
  [40, 35, 25],
  [90, 100, 95],
  [10, 1, 5],
])("base %i with stat %i is a chance of %i", (base, stat, chance) => {
  expect(statChance(content.dice, base, stat)).toBe(chance);
});

test("seeds that the default generator confuses give different draws", () => {
  const first = (seed) => random(openStream(seed, "x"));
  expect(new Set(["a", "aa", "가", "관"].map(first)).size).toBe(4);
  expect(first("가".normalize("NFD"))).toBe(first("가"));
});

test("a stream goes on from JSON where it left off", () => {
  const stream = openStream("seed", "x");
  random(stream);
  const reloaded = JSON.parse(JSON.stringify(stream));
  expect([random(reloaded), random(reloaded)]).toEqual([random(stream), random(stream)]);
});

test("a malformed stream is recognised", () => {
  const good = openStream("seed", "x");
  expect(isStream(good)).toBe(true);
  for (const bad of [null, {}, { ...good, s0: "0.5" }, { ...good, s1: 7 }, { ...good, c: null }])
    expect(isStream(bad)).toBe(false);
});

test("weights decide a draw, and a shuffle loses nothing", () => {
  const stream = openStream("weights", "x");
  const draws = Array.from({ length: 4000 }, () => pickWeighted(stream, [0, 1, 3], (weight) => weight));
  expect(draws).not.toContain(0);
  expect(draws.filter((weight) => weight === 3).length / 4000).toBeCloseTo(0.75, 1);
  expect(shuffled(stream, [1, 2, 3, 4, 5, 6]).toSorted()).toEqual([1, 2, 3, 4, 5, 6]);
});

test("a hash ignores the order of keys and nothing else", () => {
  expect(hashOf({ a: 1, b: { c: 2, d: 3 } })).toBe(hashOf({ b: { d: 3, c: 2 }, a: 1 }));
  expect(hashOf({ a: [1, 2] })).not.toBe(hashOf({ a: [2, 1] }));
  // The first 16 digits of the SHA-256 of the two bytes {}.
  expect(hashOf({})).toBe("44136fa355b3678a");
});

test("a copy shares nothing with its original", () => {
  const original = { list: [{ deep: [1] }, null], text: "x" };
  const made = copy(original);
  made.list[0].deep.push(2);
  expect(original).toEqual({ list: [{ deep: [1] }, null], text: "x" });
});

test("conditions combine with all, any and not, and name the parts that fail", () => {
  const terms = {
    over: (number, limit) => number > limit,
    even: (number, wanted) => (number % 2 === 0) === wanted,
  };
  expect(holds(terms, 4, undefined)).toBe(true);
  expect(holds(terms, 4, { over: 3, even: true })).toBe(true);
  expect(holds(terms, 4, { any: [{ over: 9 }, { not: { even: false } }] })).toBe(true);
  expect(holds(terms, 4, { all: [{ over: 3 }, { over: 4 }] })).toBe(false);
  expect(unmet(terms, 4, { even: true, all: [{ over: 3 }, { over: 5 }] })).toEqual([{ over: 5 }]);
});

test("a list of effects applies in order", () => {
  const terms = { add: (box, by) => (box.value += by), times: (box, by) => (box.value *= by) };
  expect(applyEffects(terms, { value: 1 }, [{ times: 10 }, { add: 2 }])).toEqual([10, 12]);
});
