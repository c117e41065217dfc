import { expect, test } from "vitest";
import { campaign } from "../../../../src/engine/campaign/index.js";
import { copy, hashOf } from "../../../../src/engine/json.js";
import { kitchenOf } from "../../../../src/engine/shop/store/store.js";
import { content } from "../../../support/content.js";
import { mondayTable, storyEvent } from "../../../support/shop.js";

function holding(rolls, change = (_content) => {}) {
  const table = mondayTable([], change);
  table.shopState.week.dice = rolls.map((roll) => ({ roll, spent: false }));
  return table;
}
const rolls = (table) => table.shopState.week.dice.map(({ roll }) => roll);
const NEXT = { die: 0, use: { on: "next" } };

test("five are rolled each Monday, and those not spent are lost", () => {
  const table = mondayTable();
  const first = rolls(table);
  table.days(7, () => table.tend());
  expect([first.length, rolls(table).length]).toEqual([5, 5]);
  expect(rolls(table)).not.toEqual(first);
});

test("a die stands in for one roll, only when it is placed", () => {
  const table = holding([20]);
  expect(table.work("flyers", 77).event("worked").roll.roll).toBe(77);
  expect(table.do("placeDie", NEXT).work("cook", 77).event("worked").roll).toMatchObject({
    roll: 20,
    fromDie: true,
  });
  expect(table.try("placeDie", NEXT).code).toBe("die-spent");
});

test("a high die swells a day's crowd, or its research", () => {
  const table = holding([100, 99]).do("placeDie", { die: 0, use: { on: "crowd", day: 9 } });
  table.do("placeDie", { die: 1, use: { on: "next" } }).work("research-service", 1);
  expect(table.event("worked").dice).toBe(99);
  expect(table.do("endDay").do("endDay").shopState.report.footfall).toBe(100);
});

test("a die on planned work comes back when the work leaves the plan", () => {
  const use = { on: "work", day: 10, work: "cook" };
  const table = holding([20]);
  expect(table.try("placeDie", { die: 0, use }).code).toBe("no-such-roll");
  table
    .do("planDay", { weekday: "wed", errands: [{ type: "work", work: "cook" }] })
    .do("placeDie", { die: 0, use });
  expect(table.do("planDay", { weekday: "wed", errands: [] }).shopState.week.dice[0].use).toBeUndefined();
});

test.each([
  ["flip", [71]],
  ["split", [15, 15]],
  ["copy", [30, 30]],
  ["nudge", [10]],
])("the trick %s can be played once a week", (trick, result) => {
  const table = holding([30], (content) => Object.assign(content.characters.at(-1), { trick, tricks: 1 }));
  expect(rolls(table.do("trickDie", { die: 0 }))).toEqual(result);
  expect(table.try("trickDie", { die: 0 }).code).toBe("no-tricks");
});

test("a critical and a fumble have outcomes of their own", () => {
  const after = (roll) => {
    const table = holding([]).work("prepare", roll);
    return [kitchenOf(table.shop, table.store), table.stock];
  };
  expect([3, 30, 90, 99].map(after)).toEqual([
    [90, 500],
    [76, 500],
    [63, 500],
    [63, 492],
  ]);
});

test("a failed check can be pushed once, for fatigue and no more hours or money", () => {
  const table = holding([20]).work("flyers", 90);
  const { hours, cash, fatigue } = table.shopState;
  table.do("placeDie", NEXT).do("push");
  expect(table.event("worked").roll).toMatchObject({ success: true, pushed: true });
  expect(table.shopState).toMatchObject({ hours, cash, fatigue: fatigue + 24 });
  expect(table.store.modifiers.filter(({ what }) => what === "ads")).toMatchObject([{ by: 65_000 }]);
  expect(table.try("push").code).toBe("nothing-to-push");
});

test("a push that fails is a fumble, and survives a save before it", () => {
  const table = holding([]).work("prepare", 90);
  table.campaignState = campaign.restore(table.content, copy(table.campaignState));
  expect(table.rig(85).do("push").event("worked").roll).toMatchObject({ success: false, extreme: "fumble" });
  expect([table.stock, table.try("push").code]).toEqual([492, "nothing-to-push"]);
});

test("a pass cannot be pushed, nor a failure once something else is done", () => {
  expect(holding([]).work("flyers", 30).try("push").code).toBe("nothing-to-push");
  expect(holding([]).work("flyers", 90).work("cook", 30).try("push").code).toBe("nothing-to-push");
});

test("an event's check takes a die and a push, and only its answers are listed", () => {
  const choice = {
    label: { en: "Try" },
    check: { chance: 50 },
    success: { effects: [{ cash: 100 }] },
    failure: { effects: [{ cash: -7 }] },
  };
  const table = holding([20]);
  table.content.events = [storyEvent("bet", { choices: [choice] })];
  table.campaignState.events.open = { event: "bet", cast: {} };
  expect(campaign.legalActions(table.content, table.campaignState).map(({ type }) => type)).toEqual([
    "choose",
  ]);
  expect(table.rig(80).do("choose", { choice: 0 }).shopState.cash).toBe(4_999_993);
  expect(table.do("placeDie", NEXT).do("push").shopState.cash).toBe(5_000_100);
});

test.each(content.openings)(
  "the opening $id takes one die of its range, and changes the shop",
  ({ id, roll }) => {
    const table = holding([roll.min === 1 ? roll.max + 1 : roll.min - 1, roll.min, roll.max]);
    table.shopState.week.openings = [id];
    Object.assign(table.store, { hygiene: 50 });
    const rest = () => hashOf({ ...table.shopState, week: null, streams: null });
    const before = rest();
    expect(table.try("takeOpening", { die: 0, opening: id }).code).toBe("wrong-roll");
    expect(table.do("takeOpening", { die: 1, opening: id }).shopState.week.dice[1].spent).toBe(true);
    expect(rest()).not.toBe(before);
    expect(table.try("takeOpening", { die: 2, opening: id }).code).toBe("no-such-opening");
  },
);
