import { describe, expect, test } from "vitest";
import { takeEffect } from "../../../../src/engine/campaign/terms.js";
import { levelOf } from "../../../../src/engine/shop/premises/people.js";
import { PLAYER } from "../../../../src/engine/shop/state.js";
import { openBranch } from "../../../../src/engine/shop/store/branches.js";
import { modifier } from "../../../../src/engine/shop/store/modifiers.js";
import { flatTable, storyEvent } from "../../../support/shop.js";

function staffed(life = {}, change = undefined) {
  const table = flatTable(change);
  table.store.staff = [
    {
      name: { family: "kim", given: "ji-u" },
      relief: 30,
      wage: 1_000_000,
      life: { traits: [], post: "fryer", growth: 0, wishDue: 999, ...life },
    },
  ];
  return table;
}
const told = (table, days) =>
  table.days(days, () => table.tend()).flatMap((event) => (event.type === "person" ? event.what : []));

describe("a part-timer", () => {
  test("applies with two traits and a wish, where a rival's staff have neither", () => {
    const table = flatTable().work("hire", 1);
    for (const { life } of table.shopState.applicants)
      expect([new Set(life.traits).size, typeof life.wish]).toEqual([2, "string"]);
    table.do("employ").days(30, () => table.tend());
    expect(table.rivals.flatMap(({ staff }) => staff).filter(({ life }) => life)).toEqual([]);
  });

  test("has a trait that works only at its post", () => {
    const table = staffed({ traits: ["loud"] }).do("assignPost", { staff: 0, post: "tables" });
    expect(modifier(table.store, "ads")).toBe(0);
    expect(modifier(table.do("assignPost", { staff: 0, post: "door" }).store, "ads")).toBe(44_000);
    expect(table.try("assignPost", { staff: 0, post: "roof" }).code).toBe("no-such-post");
  });

  test("grows with days of work, twice as fast as a quick study, and is then paid more", () => {
    const [usual, quick] = [staffed({ growth: 15 }), staffed({ growth: 15, traits: ["quick-study"] })];
    expect([told(usual, 5), told(quick, 5)]).toEqual([[], ["staffGrew"]]);
    const [{ life, wage, relief }] = quick.store.staff;
    expect([levelOf(quick.shop, life), wage, relief]).toEqual([2, 1_100_000, 32]);
  });

  test("leaps ahead when a wish is granted, and gives up one that is not", () => {
    const granted = staffed({ wish: "ride", wishDue: 3 }).do("assignPost", { staff: 0, post: "scooter" });
    expect(told(granted, 3)).toEqual(["wishGranted", "staffGrew"]);
    expect(told(staffed({ wish: "ride", wishDue: 3 }), 3)).toEqual(["wishMissed"]);
  });

  test("is the one whom an event about their trait names", () => {
    const table = staffed({}, (content) =>
      content.events.push(
        storyEvent("oops", { when: { staffTrait: ["clumsy"] }, effects: [{ growth: 10 }] }),
      ),
    );
    expect(table.days(2).filter(({ type }) => type === "story")).toEqual([]);
    const [first] = table.store.staff;
    table.store.staff.push({
      ...first,
      name: { family: "lee", given: "si-u" },
      life: { ...first.life, traits: ["clumsy"], growth: 0 },
    });
    expect(table.do("endDay").event("story").cast.staff.given).toBe("si-u");
    expect(table.store.staff.map(({ life }) => life.growth)).toEqual([3, 11]);
  });
});

test("a manager's traits work in the branch, and looking in mends it and teaches them", () => {
  const table = flatTable();
  openBranch(table.shop, "campus");
  expect(table.try("lookIn", { district: "campus" }).code).toBe("no-manager");
  takeEffect(table.shop, [{ manager: { stats: { min: 50, max: 50 }, wage: 2_000_000 } }], {});
  const branch = () => table.shopState.markets[1].stores[0];
  Object.assign(branch().manager.life, { traits: ["quick"], growth: 20 });
  branch().hygiene = 30;
  table.do("lookIn", { district: "campus" });
  expect([branch().hygiene, branch().keeper.stats.cook, table.shopState.hours]).toEqual([70, 56, 9]);
  expect([modifier(branch(), "kitchen"), modifier(table.store, "kitchen")]).toEqual([23, 0]);
  expect(table.try("lookIn", { district: "campus" }).code).toBe("still-running");
});

describe("a regular", () => {
  function asking(hearts) {
    const table = flatTable();
    table.shopState.recipes = [{ recipe: "mala", mastery: 30 }];
    table.shopState.premises.familiars = [
      { name: table.market.customers[0].name, dish: "mala", hearts, request: { recipe: "mala", until: 2 } },
    ];
    return table;
  }

  test("becomes known in the fourth week, and asks for something that is not on sale", () => {
    const table = flatTable();
    table.shopState.recipes = [{ recipe: "mala", mastery: 30 }];
    expect(told(table, 21)).toEqual(["requestMade"]);
    expect(table.shopState.premises.familiars).toMatchObject([
      { hearts: 0, request: { recipe: "mala", until: 35 } },
    ]);
  });

  test("is a friend after three requests, and then never goes elsewhere", () => {
    const table = asking(2).work("launch", undefined, { recipe: "mala" });
    expect(told(table, 1)).toEqual(["friendMade"]);
    table.market.customers[0].regularOf = table.rivals[0].owner;
    table.days(1);
    expect(table.market.customers[0].regularOf).toBe(PLAYER);
  });

  test("cools when a request runs out, and with no hearts is a stranger again", () => {
    const heartsAfter = (hearts) => {
      const table = asking(hearts);
      table.days(2);
      return table.shopState.premises.familiars.map((each) => each.hearts);
    };
    expect([heartsAfter(2), heartsAfter(0)]).toEqual([[1], []]);
  });
});
