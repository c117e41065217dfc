import { expect, test } from "vitest";
import { listen, script } from "./support.js";

test("the week's board, special, dice, plan, rivals and standings are all in words", async () => {
  const answers = script(
    "p",
    /^Special/,
    "1",
    "d",
    /A day's crowd/,
    /^Sun crowd/,
    "0",
    /^Plan/,
    /^Exercise/,
    /^every day/,
    "0",
    "0",
    /^Rivals/,
    /^Scout/,
    /^Roll for it/,
    /^Standings/,
  );
  const { heard, state } = await listen("campaign", answers, { from: "campaign/week-board" });
  expect(heard).toMatch(/Students crave hot, rich/);
  expect(heard).toMatch(/^Sun: \w+.* \d+ buyers \(Students \d+/m);
  expect(heard).toMatch(/^1, .*: ₩[\d,]+\. Counter ₩/m);
  expect(heard.match(/^.*([\u2500-\u25ff]|\[[x ]\]|undefined|NaN).*$/gmu)).toBeNull();
  expect(state.shop.week.specialChanged).toBe(57);
  expect(state.shop.week.dice[4].use).toEqual({ on: "crowd", day: 63 });
  expect(state.shop.done).toMatchObject([{ work: "scout" }]);
});
