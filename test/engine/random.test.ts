import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { forkStream, openStream, random } from "../../src/engine/random.js";
import { isStream } from "../../src/engine/schema.js";

const draws = (next) => Array.from({ length: 2000 }, next);

test("a stream draws what the library's alea draws", () => {
  const stream = openStream("seed", "purpose");
  const alea = seedrandom.alea("seed/purpose");
  expect(draws(() => random(stream))).toEqual(draws(() => alea()));
});

test("forks of one stream can be saved, and run apart", () => {
  const parent = openStream("seed", "purpose");
  const forks = [forkStream(parent), forkStream(parent)];
  expect(forks.map(isStream)).toEqual([true, true]);
  expect(new Set([parent, ...forks].flatMap((stream) => draws(() => random(stream)))).size).toBe(6000);
});
