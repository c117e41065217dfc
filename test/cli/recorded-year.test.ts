// A recorded campaign that uses every system. After a change of rules or numbers, `npm run record` makes it again.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { campaign } from "../../src/engine/campaign/index.js";
import { contentHashes } from "../../src/storage/recording.js";
import { run, scratch } from "../support/command.js";
import { content } from "../support/content.js";

const read = (name) => readFileSync(`test/recordings/${name}`, "utf8").trim();
const [header, ...actions] = read("year.jsonl")
  .split("\n")
  .map((line) => JSON.parse(line));

test("it replays to the same hash", () => {
  // Today's content hashes, so that rewording an event does not call for a new recording.
  const lines = [{ ...header, content: contentHashes(campaign, content) }, ...actions];
  const folder = scratch({ "year.jsonl": lines.map((line) => JSON.stringify(line)).join("\n") });
  const { stdout, stderr } = run(["replay", `${folder}/year.jsonl`, "--json"]);
  expect(stderr).toBe("");
  expect(JSON.parse(stdout)).toEqual({ hash: read("year.hash"), steps: actions.length });
});

test("it lasts the year, and each system is played by hand and brings something home", () => {
  let { state } = header;
  const homecomings = [];
  for (const action of actions) {
    const taken = campaign.reduce(content, state, action);
    homecomings.push(...taken.events.filter(({ type }) => type === "cameHome"));
    state = taken.state;
  }
  expect([state.shop.day, state.ended.result === "bankrupt"]).toEqual([365, false]);
  expect(new Set(actions.map(({ system }) => system))).toEqual(
    new Set(["campaign", "shop", "lab", "travel", "night", "recruits"]),
  );
  const broughtBy = (to, settled) =>
    homecomings
      .filter((home) => home.to === to && Boolean(home.roll) === settled)
      .flatMap(({ haul }) => haul.flatMap(Object.keys));
  for (const settled of [false, true]) {
    expect(broughtBy("lab", settled)).toEqual(expect.arrayContaining(["research", "learn"]));
    expect(broughtBy("travel", settled)).toEqual(expect.arrayContaining(["happiness", "learn"]));
    expect(broughtBy("night", settled)).toContain("wild");
  }
});
