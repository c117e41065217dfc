import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

const node = (...args) => spawnSync(process.execPath, args, { encoding: "utf8" });

test("the example bot plays a campaign to its end through headless", () => {
  expect(node("examples/bot.mjs")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Day 365: (won|survived), with ₩/),
  });
});
