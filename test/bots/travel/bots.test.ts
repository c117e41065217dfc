import { expect, test } from "vitest";
import { playRun } from "../../../src/bots/bot.js";
import { travelBots } from "../../../src/bots/travel/index.js";
import { sum } from "../../../src/engine/numbers.js";
import { travelGame } from "../../../src/engine/travel/game.js";
import { medalFor } from "../../../src/engine/travel/progress.js";
import { content } from "../../support/content.js";
import { cleared, flawless, runsOf, shareOf, withoutItems } from "../../support/travel/trial.js";
import { STAGES } from "../../support/travel/trips.js";

const bare = withoutItems(content);
const clears = (stage, runner, seeds) => shareOf(runsOf(bare, stage, runner, seeds), cleared);

test.each(STAGES)(
  "%s can be run in time with all mileage and no hit, and for gold, by mouse and by keyboard",
  (stage) => {
    for (const scheme of ["mouse", "keyboard"]) {
      const [timed] = runsOf(bare, stage, scheme, 1, { road: "trial" });
      expect([timed, ...runsOf(content, stage, scheme, 2)].map(flawless)).toEqual([true, true, true]);
      expect(medalFor(content, stage, timed.ticks)).toBe("gold");
    }
  },
);

test("taking no risk is in time but wins no medal, and taking them all is 12% quicker", () => {
  const [careful, daring] = ["careful", "mouse"].map((runner) =>
    STAGES.flatMap((stage) => runsOf(bare, stage, runner, 1, { road: "trial" })),
  );
  expect(careful.map((run) => [run.ending, medalFor(content, run.stage, run.ticks)])).toEqual(
    STAGES.map(() => ["cleared", undefined]),
  );
  expect(sum(daring, ({ ticks }) => ticks) / sum(careful, ({ ticks }) => ticks)).toBeLessThan(0.88);
});

test("a person's reactions clear the tutorial, and lose New York both to hits and to the clock", () => {
  expect(clears("incheon", "person", 20)).toBeGreaterThanOrEqual(0.95);
  const runs = runsOf(bare, "new-york", "person", 60);
  expect(shareOf(runs, cleared)).toBeGreaterThanOrEqual(0.2);
  expect(shareOf(runs, cleared)).toBeLessThanOrEqual(0.5);
  expect(new Set(runs.map(({ ending }) => ending))).toEqual(new Set(["cleared", "hurt", "late"]));
});

test("staying down misses the time limit", () => {
  for (const stage of ["fukuoka", "beijing", "new-york"]) expect(clears(stage, "slider", 1)).toBe(0);
});

test("lookahead gets home, and random does not leave Korea", () => {
  const perfect = playRun(travelGame, content, travelBots.lookahead, "a");
  expect([perfect.won, Object.keys(perfect.state.scores)]).toEqual([true, STAGES]);
  const random = playRun(travelGame, content, travelBots.random, "a");
  expect([random.won, random.state.stage]).toEqual([false, "incheon"]);
});
