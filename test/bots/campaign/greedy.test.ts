import { expect, test } from "vitest";
import { playRun } from "../../../src/bots/bot.js";
import { bots } from "../../../src/bots/campaign/index.js";
import { campaign } from "../../../src/engine/campaign/index.js";
import { content } from "../../support/content.js";

test("the greedy bot runs a whole year at a profit, meeting a choice every three or four days", () => {
  let choices = 0;
  const onStep = ({ type }) => {
    choices += Number(type === "choose");
  };
  const { state } = playRun(campaign, content, bots.greedy, "a year", { onStep });
  expect(state.shop.day).toBe(365);
  expect(state.shop.cash).toBeGreaterThan(20_000_000);
  expect(365 / choices).toBeGreaterThan(2.5);
  expect(365 / choices).toBeLessThan(4.5);
});

test("the random bot loses", () => {
  const wins = Array.from(
    { length: 6 },
    (_, seed) => playRun(campaign, content, bots.random, `random ${seed}`).won,
  );
  expect(wins).not.toContain(true);
});
