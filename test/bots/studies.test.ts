import { expect, test } from "vitest";
import { balance as night, setups } from "../../src/bots/night/balance.js";
import { balance as travel } from "../../src/bots/travel/balance.js";
import { runPlayer } from "../../src/cli/simulation/run.js";
import { stepsOf } from "../../src/engine/night/climb/map.js";
import { nightGame } from "../../src/engine/night/game.js";
import { content, en, ko } from "../support/content.js";

const conditions = (bot, unlocked = false) => ({ bot, unlocked, chosen: {} });
const raised = ({ alarms }) => alarms.map(({ code, subject }) => `${code} ${subject}`);
async function played(mode) {
  const plan = { ...conditions("random"), mode, seed: "s", runs: 1, study: "balance" };
  const run = (await runPlayer(plan, { content, packs: [], modules: [] }))(1);
  return { ...run, notes: JSON.parse(run.notes) };
}

test("Travel notes each city, and is alarmed by one flaw in perfect play", async () => {
  const { notes } = await played("travel");
  expect(notes).toMatchObject([{ stage: "incheon", ending: "hurt", hits: 3 }]);
  const clean = {
    stage: "incheon",
    ending: "cleared",
    hits: 0,
    mileage: 100,
    spare: 12,
    saved: 0.13,
    own: 0.5,
  };
  const runs = [[clean, { ...clean, stage: "fukuoka", mileage: 99 }], [clean], notes].map((notes) => ({
    seed: "s",
    notes,
  }));
  const { tables } = travel.findings(content, runs, ko, conditions("greedy"));
  expect(tables[0].rows[0].slice(0, 6)).toMatchObject(["인천", 3, { value: 2 / 3 }, 1, 12, 0]);
  expect(tables[0].rows[2]).toEqual(["오사카", 0, null, null, null, 0, null, null]);
  expect(raised(travel.findings(content, runs, en, conditions("greedy")))).toEqual([]);
  expect(raised(travel.findings(content, runs.slice(0, 2), en, conditions("lookahead")))).toEqual([
    "flawed fukuoka",
  ]);
});

test("Night raises an alarm only when a band is surely missed", async () => {
  const [first, last] = [stepsOf(content)[0][0].id, stepsOf(content).at(-1)[0].id];
  const alarms = (beaten, all, { minutes = 4, unlocked = false } = {}) => {
    const cleared = {
      ticks: minutes * 3600,
      bossTicks: 3600,
      metBoss: true,
      shut: 0,
      empty: 0,
      foes: 0,
      peak: 0,
      found: 0,
      drunk: 0,
    };
    const runs = Array.from({ length: all }, (_, run) => ({
      notes: {
        stages: run < beaten ? { [first]: cleared } : {},
        killer: "",
        weapons: [],
        banked: 0,
        ticks: 0,
      },
    }));
    return raised(night.findings(content, runs, en, conditions("greedy", unlocked)));
  };
  expect([alarms(0, 0), alarms(55, 100), alarms(80, 100)]).toEqual([[], [], []]);
  expect([alarms(800, 1000), alarms(10, 100)]).toEqual([[`boss-rate ${first}`], [`boss-rate ${first}`]]);
  expect(alarms(55, 100, { minutes: 11 })).toEqual([`stage-length ${first}`]);
  expect(alarms(90, 100, { unlocked: true })).toEqual([`boss-rate ${last}`]);

  const run = await played("night");
  const runs = ["imp", "imp", ""].map((killer) => ({ ...run, notes: { ...run.notes, killer } }));
  const { tables } = night.findings(content, runs, en, conditions("random"));
  expect(run.notes.killer).toBeTypeOf("string");
  expect(tables.find(({ id }) => id === "killers").rows).toEqual([
    ["Little dokkaebi", 2],
    [en("night.the-mountain"), 1],
  ]);
});

test("Night, unlocked, starts at the foot with every trait at its last rank", () => {
  const start = (unlocked) =>
    nightGame.start(content, {
      seed: "s",
      options: {},
      ...setups.open(content, conditions("greedy", unlocked)),
    }).state.night;
  expect(start(false).kit.traits).toEqual({});
  expect(Object.values(start(true).kit.traits)).toEqual(content.traits.map(({ costs }) => costs.length));
  expect(start(true).cleared).toEqual([]);
});
