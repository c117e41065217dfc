// The built-in story, played by script from the first call to each ending.
import { describe, expect, test } from "vitest";
import { takeEffect } from "../../src/engine/campaign/terms.js";
import { content } from "../support/content.js";
import { outingTable, withRecruits } from "../support/outings.js";
import { builtInEvents, openTable } from "../support/shop.js";
import { closeYear, epilogues, storyYear } from "../support/story-year.js";

describe("the year's story", () => {
  test("a seat, the dish and company bring the lane to dinner on the last night", () => {
    const table = storyYear({ "eating-alone": 2, "iron-stakes": 1 });
    expect(closeYear(table, true)).toBe("last-light");
    const { seen } = table.campaignState.events;
    const crises = ["danger-zone", "typhoon", "iron-stakes", "mountain-asleep"];
    expect(crises.map((id) => seen[id])).toEqual([72, 172, 240, 322]);
    expect([seen["the-booking"], seen["the-dinner"], seen["the-bill"]]).toEqual([2, 365, undefined]);
    expect(table.shopState.recipes.map(({ recipe }) => recipe)).toContain("muran-feast");
    expect(epilogues(table)).toEqual(["table-unlifted", "danbi-geologist"]);
  });

  test("the landlord makes up for one missing thing, and not for two", () => {
    const script = { "bench-on-the-roof": 3, "the-feast-dish": 4, "iron-stakes": 3, "danbi-exam-eve": 3 };
    const table = storyYear(script, 100);
    expect(Object.keys(table.campaignState.events.flags)).toContain("has-seat");
    expect(closeYear(table, true)).toBe("last-light");
    expect(epilogues(table)).toEqual(["mountain-fed", "mountain-scar", "danbi-resits"]);
  });

  test("a booking that is sold brings another winter, and no dinner", () => {
    const table = storyYear({ "iron-stakes": 4 });
    expect(closeYear(table, false)).toBe("no-show");
    const told = Object.keys(table.campaignState.events.seen);
    expect(told).toEqual(expect.arrayContaining(["empire-uniform", "park-shuts", "the-empty-table"]));
    expect(told.filter((id) => ["lost-in-snow", "mountain-asleep", "the-dinner"].includes(id))).toEqual([]);
  });
});

describe("every ending can be told", () => {
  const flagged = (table, ...names) => {
    takeEffect(table.shop, [{ flag: names.map((name) => ({ name })) }], {});
    return table;
  };
  const goBroke = (table, day) => {
    Object.assign(table.shopState, { day, cash: -9_000_000, brokeDays: 29 });
    return table.do("endDay").campaignState.ended.ending;
  };
  const spirits = (count) => content.recruitable.slice(0, count).map(({ id }) => id);

  const outsoldBy = (table, theirs, ours = {}) => {
    for (const [store, parts] of [
      [table.rivals[0], theirs],
      [table.store, ours],
    ])
      store.tally = { ...store.tally, ...parts };
    return closeYear(table, false);
  };
  const closeSpring = (table, takings) => {
    Object.assign(table.shopState, { short: true, day: 91 });
    table.store.revenue = [takings];
    table.rivals[0].revenue = [1e8];
    return table.tend().do("endDay").campaignState.ended.ending;
  };

  const WAYS = {
    outnumbered: (table) => outsoldBy(table, { outlets: 1e12 }),
    "the-queue": (table) =>
      outsoldBy(table, { counter: 1e12, sold: 5e7 }, { kitchen: 4e7, counter: 20_000, sold: 1 }),
    "first-spring": (table) => closeSpring(table, 1e9),
    "spring-trial": (table) => closeSpring(table, 0),
    "last-light": (table) => closeYear(table, true),
    "still-frying": (table) => closeYear(table, false),
    "to-let": (table) => goBroke(table, 100),
    "so-close": (table) => goBroke(table, 200),
    "uphill-branch": (table) => goBroke(withRecruits(table, ...spirits(1)), 200),
    "the-mountains-table": (table) => closeYear(flagged(table, "dinner-whole", "booked-again"), true),
    "second-spring": (table) => closeYear(flagged(table, "dinner-whole"), false),
    "golden-apron": (table) => closeYear(flagged(table, "sold-the-booking"), true),
    "no-show": (table) => closeYear(flagged(table, "sold-the-booking"), false),
    "full-house": (table) => closeYear(withRecruits(table, ...spirits(4)), false),
    "night-road": (table) => closeYear(flagged(withRecruits(table, ...spirits(3)), "keeps-the-night"), true),
    "everybodys-table"(table) {
      for (const customer of table.market.customers) customer.regularOf = "player";
      return closeYear(table, false);
    },
    "got-it"(table) {
      table.campaignState.outings.deeds.labWon = 3;
      return closeYear(table, true);
    },
    "ten-magnets"(table) {
      for (const _city of content.travelStages)
        table.tend().rig(1).do("goOut", { to: "travel", settle: true });
      return closeYear(flagged(table, "name-abroad"), true);
    },
    "chain-of-lights"(table) {
      for (const district of ["campus", "riverside"]) {
        table.shopState.cash = 50_000_000;
        table.work("branch", 1, { district }).tend().do("endDay");
      }
      return closeYear(table, true);
    },
  };

  test.each(content.endings.map(({ id }) => id))("%s", (id) => {
    expect(WAYS[id](outingTable())).toBe(id);
  });
});

test.each(content.favours.filter(({ missed }) => missed))(
  "$id, left too long, is told of",
  ({ id, days, missed }) => {
    const table = openTable((all) => {
      all.events = builtInEvents(missed);
    });
    takeEffect(table.shop, [{ favour: id }], {});
    table.shopState.day += days - 1;
    table.days(2, () => table.tend());
    expect(table.campaignState.events.seen).toEqual({ [missed]: days + 2 });
  },
);

test("there are 60 daily events or more, and none can return within 30 days", () => {
  const daily = content.events.filter(({ kind }) => kind === "daily");
  expect(daily.length).toBeGreaterThanOrEqual(60);
  expect(daily.filter(({ cooldown, once }) => cooldown <= 30 && !once).map(({ id }) => id)).toEqual([]);
});

test("every city and every family of reactions has a recipe", () => {
  const given = (by) => new Set(content.recipes.flatMap((recipe) => recipe[by] ?? []));
  expect(given("city")).toEqual(new Set(content.travelStages.map(({ id }) => id)));
  expect(given("family")).toEqual(new Set(content.reactions.flatMap(({ family }) => family ?? [])));
});
