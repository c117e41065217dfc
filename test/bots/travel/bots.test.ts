import { expect, test } from "vitest";
import { playRun } from "../../../src/bots/bot.js";
import { travelBots } from "../../../src/bots/travel/index.js";
import { laneRunner } from "../../../src/bots/travel/runner.js";
import { travelGame } from "../../../src/engine/travel/game.js";
import { content } from "../../support/content.js";
import { measureStage, playStage, withoutItems } from "../../support/travel/trial.js";
import { STAGES } from "../../support/travel/trips.js";

const bare = withoutItems(content);
const share = (trial, stage, seeds, on = bare) => measureStage(on, stage, trial, seeds) / seeds;

test.each(STAGES)("%s can be run in time with all mileage and no hit, by mouse and by keyboard", (stage) => {
  for (const on of [content, bare])
    expect([share("mouse", stage, 4, on), share("keyboard", stage, 4, on)]).toEqual([1, 1]);
});

test.each([
  ["orlando", "trial-740"],
  ["new-york", "trial-320"],
])("in %s, a key's slide still reaches when earlier slides have slowed the runner", (stage, seed) => {
  expect(playStage(content, stage, seed, laneRunner(content, { scheme: "keyboard" })).facts.hits).toBe(0);
});

test("a person's reactions clear the tutorial, and less and less after it", () => {
  const rates = ["incheon", "sichuan", "new-york"].map((stage) => share("person", stage, 80));
  expect(rates[0]).toBeGreaterThanOrEqual(0.95);
  expect(rates[1]).toBeLessThan(rates[0]);
  expect(rates[1]).toBeGreaterThan(rates[2]);
  expect(rates[2]).toBeGreaterThanOrEqual(0.2);
  expect(rates[2]).toBeLessThanOrEqual(0.5);
});

test("staying down misses every time limit, even with lives to spare", () => {
  for (const stage of STAGES.slice(1)) expect(share("slider", stage, 2)).toBe(0);
});

test("the perfect bot's time is a clean run's", () => {
  expect(playStage(bare, "incheon", "a", laneRunner(bare, { scheme: "mouse" })).facts.early).toBe(0);
});

test("lookahead gets home, and random does not leave Korea", () => {
  const perfect = playRun(travelGame, content, travelBots.lookahead, "a");
  expect([perfect.won, Object.keys(perfect.state.scores)]).toEqual([true, STAGES]);
  const random = playRun(travelGame, content, travelBots.random, "a");
  expect([random.won, random.state.stage]).toEqual([false, "incheon"]);
});
