import { describe, expect, test } from "vitest";
import { campaign } from "../../../src/engine/campaign/index.js";
import { options } from "../../../src/engine/campaign/story/conversation.js";
import { copy } from "../../../src/engine/json.js";
import { loadPack } from "../../support/packs.js";
import { Table } from "../../support/shop.js";

const HEAD = "kind: choice, cooldown: 1, title: t";

/** A game on the morning of day 2, whose only events are the pack's. */
function playing(pack, { seed = "talk", owner = "chef", before = (_table) => {} } = {}) {
  const { content, said } = loadPack(pack);
  expect(said.filter((line) => line.includes("error"))).toEqual([]);
  const events = content.events.filter(({ id }) => id.startsWith("x-"));
  const table = new Table({ ...content, events }, seed, owner);
  before(table);
  return table.do("endDay");
}
const story = (table) => table.campaignState.events;
const turn = (table) => (story(table).open ? (story(table).open.turn ?? "first") : "over");
const pick = (table, choice) => table.do("choose", { choice });
/** The days on which an event is told, in a shop that is kept going and takes the last choice. */
function daysTold(table, event, days) {
  const told = [];
  for (let day = 0; day < days; day++) {
    while (story(table).open)
      table.do("choose", campaign.legalActions(table.content, table.campaignState).at(-1));
    table.tend().do("endDay");
    if (table.events.some((it) => it.type === "story" && it.event === event)) told.push(table.shopState.day);
  }
  return told;
}

describe("a conversation", () => {
  const TALK = `
counters: [{ id: trust, max: 2 }]
events:
  - { id: x-talk, ${HEAD}, text: hello, choices: [
      { label: sit, then: { id: hub, text: well, choices: [
        { label: ask, once: true, effects: { add: { trust: 5 } }, then: hub },
        { label: secret, when: { counter: { trust: 2 } }, hidden: true, then: { id: told, text: psst } },
        { label: beg, when: { counter: { trust: 2 } }, locked: not yet },
        { label: leave } ] } },
      { label: pass, then: end } ],
    then: [{ id: snow, when: { season: winter }, text: snow }, { id: bye, text: bye }] }`;

  test("plays on one day, rejoins, and passes over a turn whose condition fails", () => {
    const table = playing(TALK);
    expect([0, 0, 1, 0, 0].map((choice) => turn(pick(table, choice)))).toEqual([
      "#hub",
      "#hub",
      "#told",
      "#bye",
      "over",
    ]);
    expect(table.shopState.day).toBe(2);
  });

  test("stops at `end` without rejoining", () => {
    expect(turn(pick(playing(TALK), 1))).toBe("over");
  });

  test("hides a hidden choice, shows a locked one, and refuses both until they hold", () => {
    const table = pick(playing(TALK), 0);
    const shown = () =>
      options(table.shop).map(({ isShown, isOpen }) => (isOpen ? "open" : isShown ? "locked" : "hidden"));
    expect(shown()).toEqual(["open", "hidden", "locked", "open"]);
    expect([1, 2].map((choice) => table.try("choose", { choice }).code)).toEqual([
      "choice-closed",
      "choice-closed",
    ]);
    pick(table, 0);
    expect(shown()).toEqual(["hidden", "open", "open", "open"]);
  });

  test("keeps a counter within its bounds", () => {
    expect(story(pick(pick(playing(TALK), 0), 0)).counters).toEqual({ trust: 2 });
  });

  test("opens on the same turn after saving, with its `once` still spent", () => {
    const table = pick(pick(playing(TALK), 0), 0);
    table.campaignState = campaign.restore(table.content, JSON.parse(JSON.stringify(table.campaignState)));
    expect([turn(table), table.try("choose", { choice: 0 }).code]).toEqual(["#hub", "choice-closed"]);
  });

  test("lets the day go on if the turn that it was saved on has been cut from the pack", () => {
    const table = pick(playing(TALK), 0);
    const edited = playing(TALK.replaceAll("hub", "middle"));
    edited.campaignState = campaign.restore(edited.content, copy(table.campaignState));
    expect(daysTold(edited, "x-talk", 2).length).toBeGreaterThan(0);
  });

  test("follows a check to the turn of its outcome", () => {
    const pack = `events: [{ id: x-a, ${HEAD}, text: a, choices: [{ label: try, check: { chance: 50 },
      success: { then: { id: won, text: w } }, failure: { then: { id: lost, text: l } } }] }]`;
    expect([20, 80].map((roll) => turn(pick(playing(pack).rig(roll), 0)))).toEqual(["#won", "#lost"]);
  });
});

test("variants are all read before any is read again, and then the oldest first", () => {
  const table = playing(`events: [{ id: x-a, ${HEAD}, text: [a, b, c] }]`);
  const read = [table.events, table.days(5, (it) => it.tend())]
    .flat()
    .flatMap((it) => (it.type === "story" ? it.told.variant : []));
  expect(read.slice(0, 3).toSorted()).toEqual([0, 1, 2]);
  expect(read.slice(3)).toEqual(read.slice(0, 3));
});

describe("effects", () => {
  const told = (effects, setup) =>
    playing(`events: [{ id: x-a, ${HEAD}, text: a, effects: ${effects} }]`, setup).event("story").told
      .effects;

  test("`if` takes one branch", () => {
    const effects = (season) =>
      told(`{ if: { when: { season: ${season} }, then: { fatigue: 5 }, else: { happiness: 2 } } }`);
    expect([effects("spring"), effects("winter")]).toEqual([[{ fatigue: 5 }], [{ happiness: 2 }]]);
  });

  test("`oneOf` draws by weight", () => {
    const table = playing(
      `events: [{ id: x-a, ${HEAD}, text: a, effects: { oneOf: [{ weight: 4, effects: { awareness: 1 } }, { weight: 1, effects: { awareness: 2 } }] } }]`,
    );
    const drawn = table
      .days(60, (it) => it.tend())
      .flatMap((it) => (it.type === "story" ? it.told.effects[0].awareness : []));
    expect(drawn.filter((it) => it === 1).length).toBeGreaterThan(38);
    expect(drawn).toContain(2);
  });

  test("`takings` grows with the shop", () => {
    const [small] = told("{ takings: 50 }");
    const [large] = told("{ takings: 50 }", {
      before: ({ shopState }) =>
        Object.assign(shopState, { day: 60, lately: { ...shopState.lately, revenue: 20_000_000 } }),
    });
    expect(small.cash).toBeGreaterThan(0);
    expect(large.cash).toBeGreaterThan(small.cash * 10);
  });

  test("`end` waits for the conversation, and the game cannot be played on", () => {
    const table = playing(`
endings: [{ id: gone, result: survived, title: t, text: t }]
events: [{ id: x-a, ${HEAD}, text: a, choices: [{ label: go, effects: { end: gone }, then: { text: last words } }] }]`);
    expect(pick(table, 0).campaignState.ended).toBeFalsy();
    expect(pick(table, 0).campaignState.ended).toMatchObject({ ending: "gone", result: "survived" });
    expect(campaign.legalActions(table.content, table.campaignState)).toEqual([]);
  });

  test("a keepsake acts on every later day", () => {
    const pack = (effects) => `
keepsakes: [{ id: jar, name: n, about: a, daily: { cash: 1000 } }]
events: [{ id: x-a, kind: choice, once: true, title: t, text: a, effects: ${effects} }]`;
    const cash = (effects) => playing(pack(effects)).do("endDay").do("endDay").shopState.cash;
    expect(cash("{ keepsake: jar }") - cash("{ flag: nothing }")).toBe(2000);
  });
});

describe("a follow-up", () => {
  const chain = (next, when = "{}") => `events:
    - { id: x-a, kind: choice, once: true, title: t, text: a, next: ${next} }
    - { id: x-b, kind: chain, title: t, text: b, when: ${when} }`;

  test("comes on a day within its range, and not always the same one", () => {
    const days = ["a", "b", "c", "d", "e", "f"].flatMap((seed) =>
      daysTold(playing(chain("{ event: x-b, after: { min: 2, max: 4 } }"), { seed }), "x-b", 5),
    );
    expect(days).toHaveLength(6);
    expect(days.every((day) => day >= 4 && day <= 6)).toBe(true);
    expect(new Set(days).size).toBeGreaterThan(1);
  });

  test("waits for its condition only as long as it is told to", () => {
    const days = (wait) =>
      daysTold(playing(chain(`{ event: x-b, after: 1, wait: ${wait} }`, "{ day: { min: 6 } }")), "x-b", 6);
    expect([days(3), days(2)]).toEqual([[6], []]);
  });
});

test("a pack's ending wins a tie with a built-in one", () => {
  const top = Math.max(...loadPack("{}").content.endings.map(({ priority }) => priority));
  const table = playing(`endings:
    - { id: bankrupt-too, result: bankrupt, priority: ${top}, title: t, text: t }`);
  table.content = {
    ...table.content,
    endings: table.content.endings.map((it) => ({ ...it, when: undefined, priority: top })),
  };
  table.days(60, (it) => (it.shopState.cash = -90_000_000));
  expect(table.campaignState.ended.ending).toBe("bankrupt-too");
});
