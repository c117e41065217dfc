import { describe, expect, test } from "vitest";
import { CONDITIONS, EFFECTS } from "../../../src/content/systems/campaign/terms.js";
import { shiftPlaces } from "../../../src/engine/campaign/outings/recruits.js";
import { setWorld, worldOf } from "../../../src/engine/campaign/outings/worlds.js";
import { conditionHolds, takeEffect } from "../../../src/engine/campaign/terms.js";
import { copy, hashOf } from "../../../src/engine/json.js";
import { satisfactionOf } from "../../../src/engine/shop/market/customers.js";
import { staffPlaces } from "../../../src/engine/shop/store/staff.js";
import { nextUp, storeRoom } from "../../../src/engine/shop/store/stock.js";
import { MODIFIABLE } from "../../../src/engine/shop/vocabulary.js";
import { tricksLeft } from "../../../src/engine/shop/week/dice.js";
import { content } from "../../support/content.js";
import { stageNight } from "../../support/outings.js";
import { builtInEvents, MONDAYS_MODIFIERS, mondayTable, openTable, storyEvent } from "../../support/shop.js";

const SU_A = { family: "kim", given: "su-a" };

/** Day 2, in a shop where every effect has something to act on. */
function busyTable() {
  const table = openTable((content) => Object.assign(content.weekRules.special, { gifts: 0 }));
  table.shopState.cash = 40_000_000;
  table.work("branch", undefined, { district: "campus" }).do("endDay");
  Object.assign(table.shopState, { fatigue: 20, hours: 6, cash: 5_000_000, mood: 50 });
  Object.assign(table.store, { hygiene: 50, fryer: 50, staff: [{ name: SU_A, relief: 30, wage: 900_000 }] });
  table.store.stock = [-40, -10, 2].map((since) => ({ amount: 100, quality: 50, cost: 9000, since }));
  for (const [index, customer] of table.market.customers.entries())
    customer.regularOf = index < 10 ? "player" : null;
  table.campaignState.events.flags.old = 0;
  table.campaignState.events.seen.past = 1;
  table.content.favours = [{ id: "errand", days: 5 }];
  table.content.counters = [{ id: "trust", min: 0, max: 5 }];
  table.content.keepsakes = [{ id: "ladle", modifiers: {}, daily: [] }];
  Object.assign(table.campaignState.events, { counters: { trust: 2 }, keepsakes: ["ladle"] });
  table.shopState.lately.revenue = 2_000_000;
  table.store.staff[0].life = { traits: ["tidy"], post: "fryer", growth: 0, wishDue: 99 };
  const { outings } = table.campaignState;
  Object.assign(outings, { open: ["lab"], shift: ["imp", "crow"] });
  Object.assign(outings.deeds, { labCleared: 4, labWon: 1, nightDied: 3 });
  outings.trips.night = 5;
  stageNight(table, (climb) => {
    climb.set({ cleared: ["shrine-pass"] }).recruit("crow").roster.hour += 30;
    climb.recruit("imp", "broom");
  });
  setWorld(table.shop, "travel", {
    state: { ...worldOf(table.shop, "travel").state, scores: { incheon: 0 } },
  });
  return table;
}
const castOf = (table) => ({
  rival: table.rivals[0].owner,
  staff: SU_A,
  product: "fried",
  recipe: "mala",
  city: "osaka",
  stage: "misty-mere",
  spirit: "toad",
  reaction: "blaze",
});
const regulars = (table) => table.market.customers.filter(({ regularOf }) => regularOf === "player").length;

describe("effects", () => {
  const CASES = {
    cash: [-300_000, ({ shopState }) => shopState.cash, 4_700_000],
    stock: [-150, ({ store }) => store.stock.map(({ amount }) => amount), [50, 100]],
    cullOld: [50, ({ stock }) => stock, 200],
    cullDangerous: [50, ({ stock }) => stock, 250],
    hygiene: [-70, ({ store }) => store.hygiene, 0],
    fryer: [20, ({ store }) => store.fryer, 70],
    awareness: [-99_999, ({ store }) => store.products[0].awareness, 0],
    modifier: [
      [{ what: "quality", by: 5, days: 3 }],
      ({ store }) => store.modifiers,
      [{ what: "quality", by: 5, until: 4 }],
    ],
    hours: [-2, ({ shopState }) => shopState.hours, 4],
    fatigue: [10, ({ shopState }) => shopState.fatigue, 30],
    happiness: [-2, ({ shopState }) => shopState.mood, 48],
    exp: [{ tech: 20 }, ({ shopState }) => shopState.exp.tech, 20],
    stat: [{ cook: -3 }, ({ shopState }) => shopState.stats.cook, 47],
    regulars: [-4, regulars, 6],
    recipe: ["cauldron", ({ shopState }) => shopState.recipes, [{ recipe: "cauldron", mastery: 30 }]],
    randomRecipe: [true, ({ shopState }) => shopState.recipes.length, 1],
    copyRecipe: [true, ({ shopState }) => shopState.recipes, [{ recipe: "mala", mastery: 0 }]],
    mastery: [7, ({ store }) => store.products[0].mastery, 57],
    research: [{ advertising: 100 }, ({ shopState }) => shopState.levels.advertising, 1],
    staff: ["leave", ({ store }) => store.staff, []],
    manager: [
      { stats: { min: 61, max: 61 }, wage: 5 },
      ({ shopState }) => shopState.markets[1].stores[0].keeper.stats.cook,
      61,
    ],
    rival: [[{ hygiene: -100 }], ({ rivals }) => rivals.map(({ hygiene }) => hygiene > 0), [false, true]],
    flag: [
      [{ name: "a" }, { name: "b", days: 3 }],
      ({ campaignState }) => campaignState.events.flags,
      { old: 0, a: 0, b: 4 },
    ],
    favour: ["errand", ({ campaignState }) => campaignState.favours, [{ id: "errand", due: 7 }]],
    open: [
      "night",
      ({ campaignState }) => [campaignState.outings.open, campaignState.outings.nextNight],
      [["lab", "night"], 2],
    ],
    wild: [9, ({ store }) => [store.stock[0].amount, store.stock[0].quality > 100], [9, true]],
    wisps: [30, ({ campaignState }) => campaignState.worlds.night.state.night.wisps, 30],
    vial: ["chili", ({ campaignState }) => campaignState.outings.vials, ["chili"]],
    learn: [{ recipe: "fried", mastery: 9 }, ({ store }) => store.products[0].mastery, 59],
    capture: [
      "toad",
      ({ campaignState }) => campaignState.worlds.night.state.roster.captures[0].roll.chance > 50,
      true,
    ],
    fitting: ["lucky-cat", ({ shopState }) => shopState.premises.fittings, ["lucky-cat"]],
    growth: [5, ({ store }) => store.staff[0].life.growth, 5],
    sauce: ["hot", ({ shopState }) => shopState.sauces, ["hot"]],
    technique: ["quay-packing", ({ shopState }) => shopState.techniques, ["quay-packing"]],
    unflag: [["old"], ({ campaignState }) => campaignState.events.flags, {}],
    recruit: [
      "toad",
      ({ campaignState }) => campaignState.worlds.night.state.roster.recruits.at(-1).id,
      "toad",
    ],
    takings: [-50, ({ shopState }) => shopState.cash, 4_000_000],
    add: [{ trust: 9 }, ({ campaignState }) => campaignState.events.counters, { trust: 5 }],
    set: [{ trust: 1 }, ({ campaignState }) => campaignState.events.counters, { trust: 1 }],
    keepsake: ["ladle", ({ campaignState }) => campaignState.events.keepsakes, ["ladle"]],
    end: ["gone", ({ campaignState }) => campaignState.events.closing, { ending: "gone" }],
    if: [{ when: { day: { min: 9 } }, else: [{ fatigue: 3 }] }, ({ shopState }) => shopState.fatigue, 23],
    oneOf: [[{ weight: 1, effects: [{ fatigue: 4 }] }], ({ shopState }) => shopState.fatigue, 24],
  };

  test.each(Object.keys(EFFECTS))("%s", (term) => {
    const [argument, read, expected] = CASES[term];
    const table = busyTable();
    takeEffect(table.shop, [{ [term]: argument }], castOf(table));
    expect(read(table)).toEqual(expected);
  });

  // Those that bend one of Monday's rules each have a case in test/engine/shop/week/traditions.test.ts.
  test.each(MODIFIABLE.filter((what) => !MONDAYS_MODIFIERS.includes(what)))(
    "the modifier %s changes how the days go",
    (what) => {
      const play = (by) => {
        const table = mondayTable([{ size: 300, weekdays: ["tue"] }], (content) =>
          Object.assign(content.weekRules.orders, { restWeeks: 0 }),
        );
        table.store.products.push({ recipe: "mala", mastery: 50, price: 30_000, awareness: 0 });
        table.store.modifiers.push({ what, by: by * ({ ads: 5000, leastCrowd: 2 }[what] ?? 1), until: 99 });
        table.do("setSpecial", { recipe: "mala" }).do("takeOrder", { order: 0, take: true });
        table.do("standingOrder", { grade: "standard", upTo: 400 }).days(7, () => table.work("cook"));
        const tricks = tricksLeft(table.shop);
        const { shop, store } = table;
        const limits = [
          staffPlaces(shop),
          shiftPlaces(shop),
          storeRoom(shop, store),
          satisfactionOf(shop, store),
        ];
        const aged = nextUp({ ...shop, shopState: { ...shop.shopState, day: 30 } }, store).quality;
        table.work("flyers").store.modifiers = [];
        return hashOf({
          state: table.shopState,
          chance: table.event("worked").roll.chance,
          tricks,
          limits,
          aged,
        });
      };
      expect(play(40)).not.toBe(play(0));
    },
  );
});

describe("conditions", () => {
  const exactly = (value) => [{ min: value, max: value }, { min: value + 1 }];
  const CASES = {
    day: exactly(2),
    dayOfYear: exactly(2),
    cash: exactly(5_000_000),
    brokeDays: exactly(0),
    fatigue: exactly(20),
    happiness: exactly(50),
    stock: exactly(300),
    stockAge: exactly(42),
    hygiene: exactly(50),
    fryer: exactly(50),
    staff: exactly(1),
    regulars: exactly(10),
    products: exactly(1),
    undiscovered: exactly(content.recipes.filter(({ secret }) => !secret).length - 1),
    sold: [{ min: 10 }, { max: 9 }],
    share: [{ min: 25, max: 40 }, { min: 40 }],
    rank: [{ min: 1, max: 3 }, { min: 4 }],
    rivals: exactly(2),
    branches: exactly(1),
    unmanaged: exactly(1),
    season: [["winter", "spring"], ["summer"]],
    weekday: [["tue"], ["mon"]],
    character: [["average"], ["chef"]],
    stat: [{ cook: { min: 50 } }, { cook: { min: 50 }, tech: { min: 51 } }],
    research: [{ service: { max: 0 } }, { service: { min: 1 } }],
    sells: [["fried"], ["mala"]],
    sellsCategory: [["fried"], ["roasted"]],
    knows: [["mala", "fried"], ["mala"]],
    running: [["cut"], ["ads"]],
    canCopy: [true, false],
    flag: [["old"], ["old", "new"]],
    seen: [["past"], ["future"]],
    rival: [[busyTable().rivals[1].owner], ["nobody"]],
    difficulty: [["normal"], ["hard"]],
    antes: exactly(4),
    labWins: exactly(1),
    cities: exactly(1),
    nights: exactly(5),
    stages: exactly(1),
    deaths: exactly(3),
    recruits: exactly(3),
    onShift: exactly(1),
    hungry: exactly(1),
    open: [["lab"], ["night"]],
    visited: [["incheon"], ["osaka"]],
    cleared: [["shrine-pass"], ["misty-mere"]],
    hasRecruit: [["broom"], ["toad"]],
    working: [["imp"], ["broom", "crow"]],
    city: [["osaka"], ["incheon"]],
    stage: [["misty-mere"], ["shrine-pass"]],
    spirit: [["toad"], ["imp"]],
    family: [["burning"], ["heat"]],
    counter: [{ trust: { min: 2 } }, { trust: { min: 3 } }],
    keepsake: [["ladle"], ["whisk"]],
    afford: [250, 260],
    yearProfit: exactly(busyTable().shopState.history.profit[0]),
    contestsWon: exactly(0),
    fittings: exactly(2),
    friends: exactly(0),
    weather: [["fog"], ["rain"]],
    occasion: [["match"], ["holiday"]],
    district: [["foothill"], ["campus"]],
    fitting: [["karaoke"], ["van"]],
    style: [["beer"], ["craft"]],
    staffTrait: [["tidy"], ["loud"]],
    bond: [
      { spirit: "imp", hearts: { max: 0 } },
      { spirit: "imp", hearts: { min: 1 } },
    ],
    short: [false, true],
    behindBy: [["outlets"], ["orders"]],
  };

  test.each(Object.keys(CONDITIONS))("%s", (term) => {
    const table = busyTable();
    table.store.modifiers.push({ what: "cut", by: 5, until: 5 });
    table.shopState.premises.fittings = ["karaoke", "beer-taps"];
    const match = table.content.occasions.find(({ kind }) => kind === "match").id;
    Object.assign(table.shopState.week.days[1], { weather: "fog", occasions: [match] });
    table.rivals[0].tally = { ...table.rivals[0].tally, outlets: 9_000_000 };
    expect(
      CASES[term].map((argument) => conditionHolds(table.shop, { [term]: argument }, castOf(table))),
    ).toEqual([true, false]);
  });

  test("a timed flag lasts its days", () => {
    const table = openTable();
    takeEffect(table.shop, [{ flag: [{ name: "brief", days: 2 }] }], {});
    const held = [];
    table.days(3, () => held.push(conditionHolds(table.shop, { flag: ["brief"] })));
    expect(held).toEqual([true, true, false]);
  });
});

describe("choices", () => {
  const waiting = (choices) =>
    openTable((content) => content.events.push(storyEvent("fork", { choices }))).do("endDay");
  const label = { en: "Go" };

  test("the day waits for the choice, and a closed one cannot be taken", () => {
    const table = waiting([{ label, when: { cash: { min: 1e9 } } }, { label }]);
    const codes = [
      table.try("endDay"),
      table.try("work", { work: "cook" }),
      table.try("choose", { choice: 0 }),
      table.try("choose", { choice: 2 }),
      table.try("choose"),
    ];
    expect(codes.map(({ code }) => code)).toEqual([
      "event-waiting",
      "event-waiting",
      "choice-closed",
      "no-such-choice",
      "must-choose",
    ]);
    expect(table.do("choose", { choice: 1 }).try("endDay").ok).toBe(true);
  });

  test("an event whose choices are all closed can be let pass", () => {
    expect(
      waiting([{ label, when: { cash: { min: 1e9 } } }]).do("choose").campaignState.events.open,
    ).toBeUndefined();
  });

  test("a choice's own effects apply on success and on failure", () => {
    const choice = {
      label,
      effects: [{ fatigue: 1 }],
      check: { chance: 50 },
      success: { effects: [{ fatigue: 10 }] },
      failure: { effects: [{ fatigue: 20 }] },
    };
    expect(
      [50, 51].map((roll) => waiting([choice]).rig(roll).do("choose", { choice: 0 }).shopState.fatigue),
    ).toEqual([11, 21]);
  });
});

describe("the built-in events", () => {
  test("there are at least 60, and at least 6 of each kind", () => {
    expect(content.events.length).toBeGreaterThanOrEqual(60);
    for (const kind of ["daily", "opportunity", "choice", "chain", "crisis"]) {
      expect(content.events.filter((event) => event.kind === kind).length, kind).toBeGreaterThanOrEqual(6);
    }
  });

  test("each does something, every chain event is reached, and every flag is both set and read", () => {
    const json = JSON.stringify([content.events, content.endings, content.epilogues, content.favours]);
    for (const { id, kind, trigger, effects, choices, then } of content.events) {
      expect(Boolean(effects ?? choices ?? then), id).toBe(true);
      if (kind === "chain" && !trigger)
        expect(new RegExp(`"(event|done|missed)":"${id}"`).test(json), id).toBe(true);
    }
    const flags = [...json.matchAll(/"flag":(\[.*?\])/g)].flatMap(([, list]) => JSON.parse(list));
    const [set, read] = [
      flags.flatMap((flag) => flag.name ?? []),
      flags.filter((flag) => typeof flag === "string"),
    ];
    expect(new Set(read)).toEqual(new Set(set));
  });

  function brokenFryer() {
    const table = openTable((content) => {
      content.events = builtInEvents("fryer-breakdown", "fryer-trial", "fryer-reward", "fryer-sale");
      Object.assign(
        content.events.find(({ id }) => id === "fryer-breakdown"),
        { chance: 100 },
      );
    });
    table.tend().shopState.day = 9;
    table.store.fryer = 40;
    return table.do("endDay");
  }

  test("a new fryer costs ₩1,000,000 and does not break for a year", () => {
    const table = brokenFryer();
    const { cash } = table.shopState;
    expect(table.do("choose", { choice: 0 }).shopState.cash).toBe(cash - 1_000_000);
    const breaksOn = (day) => {
      const later = Object.assign(Object.create(Object.getPrototypeOf(table)), table, {
        campaignState: copy(table.campaignState),
      });
      later.shopState.day = day - 1;
      later.store.fryer = 10;
      return later.do("endDay").campaignState.events.open !== undefined;
    };
    expect([breaksOn(10 + 364), breaksOn(10 + 365)]).toEqual([false, true]);
  });

  test("mending it costs 10 fatigue, gives 50 tech EXP, and leads to the trial, the reward and the sale", () => {
    const table = brokenFryer().do("choose", { choice: 1 });
    expect(table.shopState).toMatchObject({ fatigue: 10, exp: { tech: 50 } });
    const told = [];
    table.days(50, () => {
      const { open } = table.tend().campaignState.events;
      if (open) told.push([table.do("choose", { choice: 0 }).shopState.day, open.event]);
    });
    expect(told).toEqual([
      [22, "fryer-trial"],
      [32, "fryer-reward"],
      [52, "fryer-sale"],
    ]);
  });
});
