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

test("a newcomer hears one new idea on a page, and the board gains a choice with its note", async () => {
  const pages = [];
  const answers = script("e", "1", "p", /^Special/, "1", "0", "p");
  await listen("campaign", (page) => {
    pages.push(page);
    return /Choose an owner|difficulty/i.test(page) || pages.length < 3 ? "1" : answers(page);
  });
  const notes = pages.map((page) => page.match(/^New: /gm)?.length ?? 0);
  expect(Math.max(...notes)).toBe(1);
  expect(pages.join("")).toContain("It is free to choose");
  expect(pages.findIndex((page) => page.includes("It is free to choose"))).toBeLessThan(
    pages.findIndex((page) => page.includes("only what the kitchen can fry")),
  );
  expect(pages.join("")).not.toMatch(/^\d\. (Plan|Rivals|Standings)/m);
});

test("a newcomer's books begin with the table of takings and its note", async () => {
  const pages = [];
  const answers = script("b", /^Market/, /^Market/);
  await listen("campaign", (page) => {
    pages.push(page);
    return /Choose an owner|difficulty/i.test(page) || pages.length < 3 ? "1" : answers(page);
  });
  expect(pages[0]).not.toMatch(/once a week/);
  expect(pages.filter((page) => page.includes("What each shop has taken so far"))).toHaveLength(1);
  expect(pages.join("")).not.toContain("100 is the average");
});
