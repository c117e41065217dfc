import { expect, test } from "vitest";
import { openStream, randomInt } from "../../src/engine/random.js";
import { sgr } from "../../src/terminal/colour.js";

test("a colour's code in 256 colours is that of the nearest of them all", () => {
  const levels = [0, 95, 135, 175, 215, 255];
  const cube = levels.flatMap((r) => levels.flatMap((g) => levels.map((b) => [r, g, b])));
  const palette = [...cube, ...Array.from({ length: 24 }, (_, step) => Array(3).fill(8 + 10 * step))];
  const stream = openStream("colours", "test");
  const random = Array.from({ length: 2000 }, () => [0, 1, 2].map(() => randomInt(stream, 0, 255)));
  const greyish = Array.from({ length: 250 }, (_, grey) => [grey, grey + 5, grey + 2]);
  for (const [r, g, b] of [...palette, ...random, ...greyish]) {
    const distances = palette.map(([x, y, z]) => 3 * (x - r) ** 2 + 4 * (y - g) ** 2 + 2 * (z - b) ** 2);
    const nearest = 16 + distances.indexOf(Math.min(...distances));
    expect(sgr((r << 16) | (g << 8) | b, "256", false)).toBe(`38;5;${nearest}`);
  }
});
