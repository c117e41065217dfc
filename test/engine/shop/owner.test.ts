import { describe, expect, test } from "vitest";
import { chanceOf, happinessOf, statNow, tirednessAt } from "../../../src/engine/shop/owner/owner.js";
import { content } from "../../support/content.js";
import { openTable } from "../../support/shop.js";

describe("stats", () => {
  test("there are five characters, with stats from 30 to 70 and different strengths", () => {
    const all = content.characters.flatMap(({ stats }) => Object.values(stats));
    expect([content.characters.length, Math.min(...all) >= 30, Math.max(...all) <= 70]).toEqual([
      5,
      true,
      true,
    ]);
    const strongest = content.characters.map(
      ({ stats }) => Object.entries(stats).sort((a, b) => b[1] - a[1])[0][0],
    );
    expect(new Set(strongest).size).toBe(5);
  });

  test("a passed check gives 10 EXP in its stat, and a failed one none", () => {
    expect(openTable().work("cook", 1).shopState.exp).toMatchObject({ cook: 10, service: 0 });
    expect(openTable().work("cook", 100).shopState.exp.cook).toBe(0);
  });

  test("at 100 EXP the stat gains 1 and its EXP returns to 0", () => {
    const table = openTable();
    table.shopState.exp.cook = 95;
    table.work("cook", 1);
    expect([table.shopState.stats.cook, table.shopState.exp.cook]).toEqual([51, 0]);
    expect(table.event("statUp")).toMatchObject({ stat: "cook", to: 51 });
  });

  test("a stat stops at 100", () => {
    const table = openTable();
    table.shopState.stats.cook = 100;
    table.shopState.exp.cook = 90;
    expect(table.work("cook", 1).shopState.stats.cook).toBe(100);
  });

  test("a check with no stat is its base, even outside 5 to 95", () => {
    expect(chanceOf(openTable().shop, { chance: 99 })).toBe(99);
  });
});

describe("fatigue", () => {
  test.each([
    [29, "fresh"],
    [30, "warning"],
    [53, "warning"],
    [54, "danger"],
    [60, "weak"],
    [119, "weak"],
    [120, "fainted"],
  ])("%i of 60 stamina is %s", (fatigue, level) => {
    const table = openTable();
    table.shopState.stats.stamina = 60;
    expect(tirednessAt(table.shop, fatigue)).toBe(level);
  });

  test("weakness halves every stat, and so the chance of a check", () => {
    const table = openTable();
    table.shopState.fatigue = 50;
    expect(Object.keys(table.shopState.stats).map((stat) => statNow(table.shop, stat))).toEqual([
      25, 25, 25, 25, 25,
    ]);
    expect(table.work("cook").event("worked").roll.chance).toBe(55 + 25 - 50);
  });

  test("each unspent hour sleeps off 16, and nothing more is restored overnight", () => {
    const table = openTable();
    Object.assign(table.shopState, { fatigue: 45, hours: 2 });
    expect(table.do("endDay").shopState.fatigue).toBe(45 - 32);
    Object.assign(table.shopState, { fatigue: 45, hours: 0 });
    expect(table.do("endDay").shopState.fatigue).toBe(45);
  });

  test("an hour's sleep takes off 16, and never goes below 0", () => {
    const table = openTable();
    table.shopState.fatigue = 20;
    expect(table.work("sleep").shopState).toMatchObject({ fatigue: 4, hours: 11 });
    expect(table.work("sleep").shopState.fatigue).toBe(0);
  });

  test("a fainted owner can do nothing, and loses the whole next day with its sales", () => {
    const table = openTable();
    table.shopState.fatigue = 90;
    table.work("cook");
    expect(table.event("fainted")).toBeDefined();
    expect(table.try("work", { work: "sleep" }).code).toBe("fainted");
    expect(table.try("setPrice", { recipe: "fried", price: 1000 }).code).toBe("fainted");
    table.shopState.hours = 0;
    table.do("endDay");
    const [today, lost] = table.events.filter(({ type }) => type === "dayClosed").map(({ report }) => report);
    expect(today.sold).toBeGreaterThan(0);
    expect(lost).toMatchObject({ day: 2, sold: 0, costs: { rent: 300_000 } });
    expect(lost.turnedAway.shut).toBeGreaterThan(0);
    expect(table.shopState).toMatchObject({ day: 3, fatigue: 0, hours: 12 });
  });
});

describe("happiness", () => {
  test.each([
    [50, 50],
    [52, 60],
    [68, 80],
    [100, 100],
    [32, 20],
    [0, 0],
  ])("a mood of %i shows as %i", (mood, shown) => {
    expect(happinessOf(mood)).toBe(shown);
  });

  test.each([
    [100, 55],
    [68, 53],
    [0, 45],
  ])("a mood of %i makes an even check %i", (mood, chance) => {
    const table = openTable();
    table.shopState.mood = mood;
    expect(chanceOf(table.shop, { stat: "cook", chance: 50 })).toBe(chance);
  });

  test.each([
    ["rested and in profit", 0, 5_000_000, 52],
    ["tired and in profit", 25, 5_000_000, 49],
    ["rested and at a loss", 24, -5_000_000, 49],
    ["tired and at a loss", 25, -5_000_000, 46],
  ])("a day that ends %s", (_name, fatigue, windfall, mood) => {
    const table = openTable();
    Object.assign(table.shopState, { fatigue, hours: 0 });
    table.store.ledger.other = windfall;
    expect(table.do("endDay").shopState.mood).toBe(mood);
  });
});
