import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

const node = (...args) => spawnSync(process.execPath, args, { encoding: "utf8" });

test("the example bot plays a campaign to its end through headless", () => {
  expect(node("examples/bot.mjs")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Day 365: (won|survived), with ₩/),
  });
});

test("the package exports each mode's engine, and the testing kit", () => {
  const script = `
    import * as engine from "midnight-fryer";
    import { builtInContent, mountGame } from "midnight-fryer/testing";
    const content = builtInContent();
    for (const game of [engine.campaignGame, engine.labGame, engine.travelGame, engine.nightGame]) {
      const { state } = game.start(content, { seed: "s", options: {}, unlocks: game.freshProgress(content) });
      console.log(game.mode, game.reduce(content, state, game.legalActions(content, state)[0]).ok);
    }
    const screen = await mountGame("campaign", { language: "ko" });
    console.log(screen.press("enter").text().split("\\n")[0]);
    screen.unmount();`;
  expect(node("--input-type=module", "-e", script).stdout).toMatch(
    /^campaign true\nlab true\ntravel true\nnight true\n 1일째 월/,
  );
});
