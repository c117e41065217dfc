import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

const node = (...args) => spawnSync(process.execPath, args, { encoding: "utf8" });

test("the example bot plays a campaign to its end through headless", () => {
  expect(node("examples/bot.mjs")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Day 365: (won|survived), with ₩/),
  });
});

test("so does the one that was released, which ignores the week's board", () => {
  expect(node("test/cli/released-bot.mjs")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Day \d{3}: (won|survived|bankrupt), with ₩/),
  });
});

const RELEASED_EXPORTS = {
  engine: `MODES ROSTER_SHAPES Session addSupply callDice campaignGame copyStream createCampaignGame createNightGame
    entry expToLevel findEntry forkStream fullHp hashOf hearBattle hoursUnfed hunger isStream labGame newRoster
    nightGame openStream openStreams partyOf passHours pick pickWeighted random randomInt recordBattle reduceRoster
    refuse restoreRoster rollCheck rosterActions rosterRefusal shuffled skillCheck statChance step streamRolling
    travelGame`,
  testing: "Mounted WINGS builtInContent gallery mount mountApp mountExhibit mountGame mountSave",
};

test.each(Object.entries(RELEASED_EXPORTS))(
  "midnight-fryer/%s keeps every export of 0.1.0",
  (entry, names) => {
    const script = `console.log(Object.keys(await import("midnight-fryer/${entry}")).join(" "))`;
    const exported = node("--input-type=module", "-e", script).stdout.trim().split(" ");
    expect(names.split(/\s+/).filter((name) => !exported.includes(name))).toEqual([]);
  },
);
