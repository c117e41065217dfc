import { describe, expect, test } from "vitest";
import { campaign } from "../../../src/engine/campaign/index.js";
import { satisfactionOf } from "../../../src/engine/shop/market/customers.js";
import { outlook } from "../../../src/engine/shop/market/outlook.js";
import { quote } from "../../../src/engine/shop/owner/work.js";
import { adsOf } from "../../../src/engine/shop/store/books.js";
import { unitPrice } from "../../../src/engine/shop/store/stock.js";
import { fixedCosts, kitchenOf, qualityOf } from "../../../src/engine/shop/store/store.js";
import { content } from "../../support/content.js";
import { flatTable } from "../../support/shop.js";

const quality = (table) => qualityOf(table.shop, table.store, 50);
const kitchen = (table) => kitchenOf(table.shop, table.store);

describe("the day's hours", () => {
  test("all six categories have their actions", () => {
    const of = (kind) => content.work.filter((work) => work.kind === kind).map(({ id }) => id);
    expect(of("cook")).toEqual(["prepare", "cook", "inspect", "second-fryer"]);
    expect(of("advertise")).toEqual(expect.arrayContaining(["flyers", "online", "delivery"]));
    expect(of("operate")).toEqual(expect.arrayContaining(["order", "clean", "equipment", "hire"]));
    expect(of("research")).toEqual(
      ["recipe", "management", "advertising", "service"].map((line) => `research-${line}`),
    );
    expect(of("personal")).toEqual(["holiday", "study", "exercise"]);
    expect(of("rest")).toEqual(["sleep"]);
  });

  test("each takes 1 to 4 hours, and all but time off and sleep add 2 to 5 fatigue an hour", () => {
    for (const { id, hours, fatigue } of content.work) {
      expect([1, 2, 3, 4], id).toContain(hours);
      expect(["holiday", "sleep"].includes(id) ? [0] : [2, 3, 4, 5], id).toContain(fatigue);
    }
  });

  test("work spends hours and money, and tires", () => {
    expect(flatTable().work("flyers").shopState).toMatchObject({ hours: 9, cash: 4_990_000, fatigue: 15 });
  });

  test("the chance that is quoted is the one that is rolled against", () => {
    const table = flatTable();
    Object.assign(table.shopState, { mood: 90, fatigue: 49 });
    const { chance } = quote(
      table.shop,
      table.content.work.find(({ id }) => id === "cook"),
      { type: "work", work: "cook" },
    );
    expect(table.work("cook").event("worked").roll.chance).toBe(chance);
  });

  test("work is refused with its reason", () => {
    const table = flatTable().work("cook");
    const why = (work) => table.try("work", { work }).code;
    expect(["cook", "nothing", "clean", "radio"].map(why)).toEqual([
      "done-today",
      "no-such-work",
      "not-needed",
      "not-needed",
    ]);
    table.shopState.cash = 9999;
    expect(why("flyers")).toBe("no-cash");
    table.shopState.hours = 1;
    expect(why("prepare")).toBe("no-hours");
  });
});

describe("cooking", () => {
  test("preparing raises today's cap, and only today's", () => {
    expect([kitchen(flatTable()), kitchen(flatTable().work("prepare", 100))]).toEqual([50, 63]);
    const table = flatTable().work("prepare", 1);
    expect(kitchen(table)).toBe(76);
    expect(kitchen(table.do("endDay"))).toBe(50);
  });

  test("cooking raises today's quality", () => {
    expect([flatTable(), flatTable().work("cook", 100), flatTable().work("cook", 1)].map(quality)).toEqual([
      50, 55, 64,
    ]);
  });

  test("quality is the mean of cooking, mastery and the chicken", () => {
    const table = flatTable().stockUp(100, 85);
    table.shopState.stats.cook = 65;
    expect(qualityOf(table.shop, table.store, 30)).toBe(60);
  });

  test("inspecting throws out some of the old stock and makes the rest sound", () => {
    const table = flatTable();
    table.store.stock = [
      { amount: 100, quality: 50, cost: 9000, since: -24 },
      { amount: 40, quality: 50, cost: 9000, since: 0 },
    ];
    expect(table.work("inspect", 1).store.stock).toMatchObject([
      { amount: 98, since: 1 },
      { amount: 40, since: 0 },
    ]);
    expect(table.do("endDay").shopState.report.costs.waste).toBe(2 * 9000);
  });
});

describe("advertising", () => {
  const ads = (table) => adsOf(table.shop, table.store);

  test("flyers last a day, and online ads a week", () => {
    const flyers = flatTable().work("flyers", 1);
    expect([ads(flyers), ads(flyers.do("endDay"))]).toEqual([65_000, 0]);
    const online = flatTable().work("online", 1);
    online.days(6);
    expect([ads(online), online.try("work", { work: "online" }).code]).toEqual([75_000, "still-running"]);
    expect([ads(online.do("endDay")), online.try("work", { work: "online" }).ok]).toEqual([0, true]);
  });

  test("the delivery app reaches more people, for 8% of sales", () => {
    const buyers = (table) => outlook(table.shop, table.market, table.store).buyers;
    const table = flatTable().work("delivery", 1);
    expect(buyers(table) / buyers(flatTable())).toBeGreaterThan(1.2);
    const { revenue, costs } = table.do("endDay").shopState.report;
    expect(costs.fees).toBe(revenue * 0.08);
  });
});

describe("upkeep", () => {
  test("hygiene and the fryer wear with each day and each sale", () => {
    const { store, shopState } = flatTable().do("endDay");
    expect(store.hygiene).toBe(100 - Math.round(2 + shopState.report.sold * 0.04));
    expect(store.fryer).toBe(100 - Math.round(1 + shopState.report.sold * 0.03));
  });

  test("wear costs quality, and a ruined fryer halves the kitchen", () => {
    const table = flatTable();
    Object.assign(table.store, { hygiene: 45, fryer: 0 });
    expect([quality(table), kitchen(table)]).toEqual([50 - 20 * 0.2 - 65 * 0.1, 25]);
  });

  test("cleaning and checking restore them, up to 100", () => {
    const table = flatTable();
    Object.assign(table.store, { hygiene: 70, fryer: 30 });
    expect(table.work("clean", 1).work("equipment", 100).store).toMatchObject({ hygiene: 100, fryer: 50 });
  });
});

describe("part-timers", () => {
  test("a good interview brings three applicants, and the day waits for the choice", () => {
    const table = flatTable().work("hire", 1);
    expect([table.shopState.applicants.length, table.try("endDay").code]).toEqual([3, "applicants-waiting"]);
    const second = table.shopState.applicants[1];
    expect(table.do("employ", { applicant: 1 }).store.staff).toEqual([second]);
    expect(flatTable().work("hire", 100).do("employ").store.staff).toEqual([]);
  });

  test("each has a Korean name of their own, and eases fatigue by 20 to 50%", () => {
    const groups = Array.from(
      { length: 40 },
      (_, seed) => flatTable(undefined, `staff ${seed}`).work("hire", 1).shopState.applicants,
    );
    const reliefs = groups.flat().map(({ relief }) => relief);
    expect([Math.min(...reliefs), Math.max(...reliefs)]).toEqual([20, 50]);
    for (const group of groups)
      expect(new Set(group.map(({ name }) => name.family + name.given)).size).toBe(3);
    for (const { name } of [...content.familyNames, ...content.givenNames])
      expect(name.ko).toMatch(/^[가-힣]+$/);
  });

  test("a part-timer cuts fatigue, widens the kitchen, is paid, and can be dismissed", () => {
    const table = flatTable();
    table.store.staff = [{ name: { family: "kim", given: "su-a" }, relief: 40, wage: 1_500_000 }];
    expect([table.work("cook").shopState.fatigue, kitchen(table)]).toEqual([9, 64]);
    expect(table.do("endDay").shopState.report.costs.wages).toBe(50_000);
    expect(table.do("dismiss", { staff: 0 }).do("endDay").shopState.report.costs.wages).toBe(0);
  });

  test("part-timers cannot keep the shop open without the owner", () => {
    const table = flatTable().work("hire", 1).do("employ", { applicant: 0 });
    table.shopState.outUntil = 1;
    expect(table.do("endDay").shopState.report.sold).toBe(0);
  });
});

describe("research", () => {
  test.each([
    [9, 1],
    [10, 2],
    [59, 6],
    [100, 11],
  ])("a roll of %i makes progress of %i × stat ÷ difficulty", (roll, factor) => {
    const table = flatTable();
    Object.assign(table.shopState.stats, { tech: 80, management: 64 });
    expect(table.work("research-management", roll).shopState.progress.management).toBe((factor * 72) / 18);
  });

  test("at 100 a line gains a level, and the next is harder", () => {
    const table = flatTable();
    table.shopState.progress.service = 99;
    expect(table.work("research-service", 50).shopState).toMatchObject({
      levels: { service: 1 },
      progress: { service: 0 },
    });
    expect(table.do("endDay").work("research-service", 70).shopState.progress.service).toBe((8 * 50) / 16);
    table.do("endDay").shopState.levels.service = 5;
    expect(table.try("work", { work: "research-service" }).code).toBe("research-finished");
  });

  test("levels lower costs, strengthen ads and raise satisfaction", () => {
    const table = flatTable().work("flyers", 1);
    Object.assign(table.shopState, {
      marketPrice: 9000,
      levels: { management: 5, advertising: 5, service: 2 },
    });
    const { shop, store, market, rivals } = table;
    expect([unitPrice(shop, store, "standard"), unitPrice(shop, rivals[0], "standard")]).toEqual([
      8100, 9000,
    ]);
    expect([fixedCosts(shop, market, store).upkeep, adsOf(shop, store), satisfactionOf(shop, store)]).toEqual(
      [90_000, 104_000, 80],
    );
  });

  test("recipe research finds one that is new and not secret, or masters one that is known", () => {
    const table = flatTable();
    for (let found = 1; found <= 11; found++) {
      table.tend().shopState.progress.recipe = 99;
      expect(table.work("research-recipe").do("endDay").shopState.recipes).toHaveLength(found);
    }
    const open = content.recipes.filter(({ id, secret }) => !secret && id !== "fried").map(({ id }) => id);
    expect(table.shopState.recipes.map(({ recipe }) => recipe).sort()).toEqual(open.sort());
    expect(table.try("work", { work: "research-recipe" }).code).toBe("no-recipes-left");
    expect(flatTable().work("research-recipe", 85, { recipe: "fried" }).store.products[0].mastery).toBe(
      50 + (9 * 50) / 45,
    );
  });
});

describe("personal time", () => {
  test("time off rests and cheers", () => {
    const table = flatTable();
    table.shopState.fatigue = 60;
    expect(table.work("holiday").shopState).toMatchObject({ fatigue: 10, mood: 65 });
  });

  test("study gives EXP in the chosen stat, and exercise in stamina", () => {
    expect(flatTable().work("study", 1, { stat: "tech" }).shopState.exp).toMatchObject({
      tech: 40 + 10,
      cook: 0,
    });
    expect(flatTable().work("study", 100, { stat: "cook" }).shopState.exp.cook).toBe(25);
    expect(flatTable().work("exercise", 1).shopState.exp.stamina).toBe(30 + 10);
    expect(flatTable().try("work", { work: "study" }).code).toBe("no-such-stat");
  });
});

test("a field that a piece of work does not read is not kept, so its daily limit survives reopening", () => {
  const table = flatTable().work("flyers", 1, { recipe: "typo", district: "nowhere" });
  expect(table.shopState.done).toEqual([{ type: "work", work: "flyers" }]);
  // As the first release stored it.
  table.shopState.done = table.shopState.plan = [{ type: "work", work: "flyers", recipe: "typo" }];
  table.campaignState = campaign.restore(table.content, table.campaignState);
  expect(table.try("work", { work: "flyers" }).code).toBe("done-today");
  expect(table.shopState.plan).toEqual([{ type: "work", work: "flyers" }]);
});
