import { expect, test } from "vitest";
import { travelGame } from "../../../src/engine/travel/game.js";
import { showcase } from "../../../src/engine/travel/showcase.js";
import { content } from "../../support/content.js";

test("every pattern can be previewed, as a run of that pattern alone", () => {
  for (const { id } of content.patterns) {
    const state = showcase(content, id, "preview");
    expect([state.phase, new Set(state.run.course.map(({ pattern }) => pattern))]).toEqual([
      "running",
      new Set([id]),
    ]);
    expect(travelGame.reduce(content, state, { type: "run", ticks: 120 }).ok).toBe(true);
  }
  expect(showcase(content, "no-such-pattern", "preview")).toBeUndefined();
});
