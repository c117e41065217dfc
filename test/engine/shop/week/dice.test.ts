import { expect, test } from "vitest";
import { campaign } from "../../../../src/engine/campaign/index.js";
import { copy, hashOf } from "../../../../src/engine/json.js";
import { refreshPowers } from "../../../../src/engine/shop/premises/powers.js";
import { kitchenOf } from "../../../../src/engine/shop/store/store.js";
import { waysToTake } from "../../../../src/engine/shop/week/openings.js";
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

/** The first rolls, in steps of five, that an opening takes. */
function rollsFor(table, opening) {
  const faces = [1, ...Array.from({ length: 20 }, (_, step) => step * 5 + 5)];
  const hands = faces.map((roll) => Array(opening.dice).fill(roll));
  const fits = (hand) => {
    table.shopState.week.dice = hand.map((roll) => ({ roll, spent: false }));
    return waysToTake(table.shop, opening).length > 0;
  };
  return hands.find(fits);
}

test("every opening can be taken once, and changes the shop", () => {
  const table = mondayTable([{}]);
  table.store.hygiene = 50;
  // Some openings count the orders that have been taken.
  table.do("takeOrder", { order: 0, take: true });
  const monday = table.campaignState;
  const rest = () => hashOf({ ...table.shopState, week: null, streams: null });
  for (const opening of content.openings) {
    table.campaignState = copy(monday);
    table.shopState.week.openings = [opening.id];
    table.shopState.week.days[0].weather = "rain";
    const dice = rollsFor(table, opening).map((_, die) => die);
    // One that waits for the weekend is looked at on Saturday.
    if (opening.powers[0]?.when?.weekday?.includes("sat")) table.shopState.day = 13;
    refreshPowers(table.shop);
    const before = rest();
    table.do("takeOpening", { dice, opening: opening.id });
    expect([opening.id, rest() === before, table.shopState.week.dice.every(({ spent }) => spent)]).toEqual([
      opening.id,
      false,
      true,
    ]);
    expect(table.try("takeOpening", { dice, opening: opening.id }).code).toBe("no-such-opening");
  }
});

test.each([
  ["borrowed-pot", [0], "wrong-roll"],
  ["borrowed-pot", [1], undefined],
  ["borrowed-pot", [1, 2], "wrong-roll"],
  ["borrowed-pot", [9], "no-such-die"],
  ["gilt-menu", [0, 3], undefined],
  ["gilt-menu", [1, 3], "wrong-roll"],
  ["tasting-spoons", [1, 2], undefined],
  ["tasting-spoons", [1, 1], "wrong-roll"],
  ["tasting-spoons", [0, 1], "wrong-roll"],
  ["tasting-spoons", [], "wrong-roll"],
])("%s with the dice at %j of 10, 40, 45 and 90: %s", (opening, dice, code) => {
  const table = holding([10, 40, 45, 90]);
  table.shopState.week.openings = [opening];
  expect(table.try("takeOpening", { dice, opening }).code).toBe(code);
});

test("a fitting's own opening is on offer every week, and never without it", () => {
  const table = holding([]);
  const own = content.openings.flatMap(({ id, fitting }) => (fitting ? id : []));
  const weeks = [[], ["chalkboard"], ["chalkboard"]].map((fittings) => {
    table.shopState.premises.fittings = fittings;
    table.days(7, () => table.tend());
    return table.shopState.week.openings.filter((id) => own.includes(id));
  });
  expect(weeks).toEqual([[], ["fresh-chalk"], ["fresh-chalk"]]);
});

test("an opening's powers end on Sunday night, and each week's want more dice than there are", () => {
  const table = holding([40]);
  const before = kitchenOf(table.shop, table.store);
  table.shopState.week.openings = ["borrowed-pot"];
  table.do("takeOpening", { dice: [0], opening: "borrowed-pot" }).days(6, () => table.tend());
  expect(kitchenOf(table.shop, table.tend().store)).toBe(before + 18);
  table.do("endDay").tend();
  const { openings, dice } = table.shopState.week;
  const wanted = content.openings.filter(({ id }) => openings.includes(id)).map((each) => each.dice);
  expect(kitchenOf(table.shop, table.store)).toBe(before);
  expect(wanted.reduce((total, count) => total + count)).toBeGreaterThan(dice.length);
});
