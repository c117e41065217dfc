import { expect, test } from "vitest";
import { campaign } from "../../../../src/engine/campaign/index.js";
import { outlook } from "../../../../src/engine/shop/market/outlook.js";
import { modifier } from "../../../../src/engine/shop/store/modifiers.js";
import { forecastWeek } from "../../../../src/engine/shop/week/forecast.js";
import { tipFor } from "../../../../src/engine/shop/week/orders.js";
import { possibleSpecials } from "../../../../src/engine/shop/week/special.js";
import { wallPlaces } from "../../../../src/engine/shop/week/traditions.js";
import { content } from "../../../support/content.js";
import { flatTable, MONDAYS_MODIFIERS, mondayTable } from "../../../support/shop.js";

const hold = (table, ...rolls) => {
  table.shopState.week.dice = rolls.map((roll) => ({ roll, spent: false }));
  return table;
};
const nextMonday = (table) => {
  table.days(7, () => table.tend());
  return table;
};

/** `sixth-die` wants 1-10 and 51-60, and `dice-jar` 1-10 and 91-100. */
function building(held = []) {
  const table = mondayTable();
  const making = (id, min) => ({
    id,
    slots: [1, min].map((from) => ({ min: from, max: from + 9, isFilled: false })),
  });
  table.shopState.traditions = {
    ...table.shopState.traditions,
    held,
    open: [making("sixth-die", 51), making("dice-jar", 91)],
  };
  return table;
}

test("a tradition fills from week to week, closes the others, and then lasts", () => {
  const table = hold(building(), 5, 7, 61);
  const build = (die, tradition = "sixth-die") => table.try("buildTradition", { die, tradition }).code;
  table.do("buildTradition", { die: 0, tradition: "sixth-die" });
  expect([build(0), build(1), build(2), build(1, "the-usual")]).toEqual([
    "die-spent",
    "wrong-roll",
    "wrong-roll",
    "no-such-tradition",
  ]);
  hold(nextMonday(table), 60).do("buildTradition", { die: 0, tradition: "sixth-die" });
  expect(table.shopState.traditions).toMatchObject({ held: ["sixth-die"], open: [] });
  expect(nextMonday(nextMonday(table)).shopState.week.dice).toHaveLength(6);
});

test("on a full wall the last die must name one to take down", () => {
  const table = hold(building(["the-usual", "head-to-head"]), 5, 95);
  const last = { die: 1, tradition: "dice-jar" };
  table.do("buildTradition", { ...last, die: 0 });
  for (const replace of [undefined, "sixth-die"])
    expect(table.try("buildTradition", { ...last, replace }).code).toBe("wall-full");
  table.do("buildTradition", { ...last, replace: "the-usual" });
  expect(table.shopState.traditions.held).toEqual(["head-to-head", "dice-jar"]);
  expect([modifier(table.store, "repeated"), modifier(table.store, "keptDice")]).toEqual([0, 3]);
});

test("unfinished ones lapse, and none comes again or is held already before the rest have been seen", () => {
  const table = mondayTable([], (own) => {
    own.traditions = own.traditions.slice(0, 10);
    own.weekRules.traditions.weeks = 1;
  });
  const { coming, open } = table.shopState.traditions;
  table.shopState.traditions = { ...table.shopState.traditions, held: [coming[0]] };
  const dealt = [open, ...[1, 2].map(() => nextMonday(table).shopState.traditions.open)].flat();
  expect(new Set([coming[0], ...dealt.map(({ id }) => id)]).size).toBe(10);
  for (const { slots } of dealt) expect(new Set(slots.map(({ min }) => min)).size).toBe(5);
});

test.each([
  [100, 3],
  [-90, 2],
])("a season with reach %i leaves %i places on the wall, and the next bends the week", (reach, places) => {
  const table = flatTable();
  table.shopState.day = 90;
  const events = table.days(3, () => {
    table.tend().store.modifiers.push({ what: "reach", by: reach, until: table.shopState.day });
    table.store.modifiers.push({ what: "kitchen", by: 99, until: table.shopState.day });
  });
  expect(events.filter(({ type }) => type === "seasonEnded")).toMatchObject([{ season: "spring" }]);
  expect(wallPlaces(table.shop)).toBe(places);
  expect(table.market.stores.map((store) => modifier(store, "fad"))).toEqual([80, 80, 80]);
});

test("a tradition that has left the content comes off the wall", () => {
  const table = building(["the-usual"]);
  const { shop } = campaign.restore({ ...table.content, traditions: [] }, table.campaignState);
  expect(shop.traditions).toMatchObject({ held: [], coming: [], open: [] });
});

/** The special's draw, with mala as the special and nothing else in its way. */
function drawOfMala(table, change) {
  for (const rival of table.rivals) delete rival.special;
  delete table.shopState.trend;
  delete table.shopState.week.fad;
  table.store.special = { recipe: "mala", mastery: 50, price: 15_000, awareness: 0 };
  const drawn = () => outlook(table.shop, table.market, table.store).menu.specialTraffic;
  const before = drawn();
  change();
  return Math.round((drawn() / before) * 100);
}

/** For each: an amount, what is read, and the reading without it and with it. */
const BENT = {
  specials: [2, (table) => possibleSpecials(nextMonday(table).shop).length, 5, 7],
  orders: [1, (table) => nextMonday(table).shopState.week.orders.length, 3, 4],
  openings: [2, (table) => nextMonday(table).shopState.week.openings.length, 4, 6],
  keptDice: [2, (table) => nextMonday(hold(table, 1, 2, 3)).shopState.week.dice.length, 5, 7],
  repeated: [
    50,
    (table) => drawOfMala(table, () => Object.assign(table.store, { lastSpecial: "mala" })),
    20,
    70,
  ],
  shared: [
    80,
    (table) => drawOfMala(table, () => Object.assign(table.rivals[0], { special: table.store.special })),
    50,
    130,
  ],
  fad: [
    100,
    (table) =>
      drawOfMala(table, () => Object.assign(table.shopState.week, { fad: { trait: "hot", crowds: [] } })) >
      100,
    false,
    true,
  ],
  menuOrders: [
    1,
    (table) => forecastWeek(table.do("takeOrder", { order: 0, take: true }).shop).orders[0].problem,
    "dish",
    undefined,
  ],
  tips: [100, (table) => tipFor(table.shop, { boxes: 10, price: 1000 }, { success: true }), 2000, 4000],
  leeway: [
    7,
    (table) => {
      table.shopState.week.openings = ["borrowed-pot"];
      const { id, slots } = table.shopState.traditions.open[0];
      table.shopState.traditions.open = [{ id, slots: slots.map((slot) => ({ ...slot, min: 30, max: 65 })) }];
      return [
        hold(table, 72).try("takeOpening", { dice: [0], opening: "borrowed-pot" }).code,
        hold(table, 23).try("buildTradition", { die: 0, tradition: id }).code,
      ];
    },
    ["wrong-roll", "wrong-roll"],
    [undefined, undefined],
  ],
  afterglow: [
    100,
    (table) => {
      hold(table, 100).do("placeDie", { die: 0, use: { on: "crowd", day: 8 } });
      return table.do("endDay").do("endDay").shopState.report.footfall === 100;
    },
    false,
    true,
  ],
  pips: [
    50,
    (table) => {
      const plan = { what: "outlet", due: 30, site: { id: "trailhead", price: 1, pips: 0 } };
      table.rivals[0].keeper.plans = [plan];
      return hold(table, 60).do("courtSite", { die: 0, site: "trailhead" }).rivals[0].keeper.plans[0].site
        .pips;
    },
    60,
    90,
  ],
};

test.each(MONDAYS_MODIFIERS)("the modifier %s bends its rule", (what) => {
  const [amount, read, ...expected] = BENT[what];
  const readings = [0, amount].map((by) => {
    const others = Array(4).fill({ trait: undefined, weight: 1e-9 });
    const table = mondayTable([{ trait: "crisp", size: 20, quality: 0, weight: 1 }, ...others], (own) => {
      own.weekRules.orders.restWeeks = 0;
      own.districts[0].powers = [{ modifiers: { [what]: by }, crowds: {}, traits: {}, daily: [] }];
    });
    table.shopState.recipes = content.recipes.slice(1, 12).map(({ id }) => ({ recipe: id, mastery: 50 }));
    return read(table);
  });
  expect(readings).toEqual(expected);
});
