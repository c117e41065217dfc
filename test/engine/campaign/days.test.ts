import { describe, expect, test } from "vitest";
import { campaign } from "../../../src/engine/campaign/index.js";
import { causeOfLoss } from "../../../src/engine/shop/post-mortem.js";
import { flatTable, storyEvent } from "../../support/shop.js";

const worked = (table) =>
  table.events.filter(({ type }) => type === "worked").map(({ errand }) => errand.work);
const stocked = (change) => flatTable(change).do("standingOrder", { grade: "standard", upTo: 150 });

describe("repeat yesterday", () => {
  test("does the same work and closes the day", () => {
    const table = stocked().work("cook").work("flyers").do("endDay").do("repeatDay");
    expect([worked(table), table.shopState.day]).toEqual([["cook", "flyers"], 3]);
  });

  test("skips a chore that is not due, and keeps it for when it is", () => {
    const table = stocked();
    table.store.hygiene = 60;
    table.work("clean", 1).work("cook").do("endDay");
    expect(worked(table.do("repeatDay"))).toEqual(["cook"]);
    table.store.hygiene = 60;
    expect(worked(table.do("repeatDay"))).toEqual(["clean", "cook"]);
  });

  test("does not order again while stock lasts, and never hires", () => {
    const table = flatTable()
      .work("order", 1, { grade: "standard", amount: 100 })
      .work("hire")
      .do("employ")
      .do("endDay");
    expect(worked(table.do("repeatDay"))).toEqual([]);
    expect(worked(table.stockUp(10).do("repeatDay"))).toEqual(["order"]);
  });

  test("work done by hand first is a one-off, and what no longer fits is reported", () => {
    const table = stocked().work("cook").work("flyers").work("research-service").do("endDay");
    table.work("holiday").do("repeatDay");
    expect([worked(table), table.event("skipped").errand.work]).toEqual([
      ["cook", "flyers"],
      "research-service",
    ]);
    expect(worked(table.do("repeatDay"))).toEqual(["cook", "flyers", "research-service"]);
  });
});

describe("run the week", () => {
  test("runs seven days, and passes over events with no choice", () => {
    const table = stocked((content) =>
      content.events.push(storyEvent("rain", { cooldown: 1, effects: [{ cash: 1 }] })),
    );
    table.work("cook").do("endDay").do("runWeek");
    expect([table.shopState.day, worked(table).length, table.event("weekStopped")]).toEqual([
      9,
      7,
      undefined,
    ]);
    expect(table.events.filter(({ type }) => type === "story")).toHaveLength(7);
  });

  test("stops at a choice", () => {
    const fork = storyEvent("fork", { when: { day: { min: 4 } }, choices: [{ label: { en: "Go" } }] });
    const table = stocked((content) => content.events.push(fork)).do("runWeek");
    expect([table.shopState.day, table.event("weekStopped").reason]).toEqual([4, "choice"]);
  });

  test("stops at a warning before the stock runs out, and only once for it", () => {
    // One more than the kitchen can fry, or a lucky roll could sell the last of it in a day.
    const table = flatTable(
      (content) => (content.shopRules.start.stock = content.shopRules.kitchen.base + 1),
    );
    table.do("runWeek");
    expect([table.event("weekStopped").reason, table.stock > 0]).toEqual(["stock", true]);
    const { day } = table.shopState;
    expect(table.do("runWeek").shopState.day).toBe(day + 7);
  });

  test("stops on each of the last days before bankruptcy", () => {
    const table = stocked();
    Object.assign(table.shopState, { cash: -9_000_000, brokeDays: 26 });
    expect([table.do("runWeek").shopState.brokeDays, table.do("runWeek").shopState.brokeDays]).toEqual([
      27, 28,
    ]);
  });
});

describe("the year's end", () => {
  function lastDay(ownRevenue, cash = 5_000_000) {
    const table = stocked();
    Object.assign(table.shopState, { day: 365, cash });
    for (const store of table.market.stores)
      store.revenue = Array(90).fill(store === table.store ? ownRevenue : 1_000_000);
    return table;
  }

  test("a win is day 365, solvent, with the highest revenue over 90 days", () => {
    const result = (table) => [
      table.do("endDay").campaignState.ended.result,
      campaign.verdict(table.content, table.campaignState),
    ];
    expect(result(lastDay(1_100_000))).toEqual(["won", "won"]);
    expect(result(lastDay(900_000))).toEqual(["survived", "lost"]);
    expect(result(lastDay(1_100_000, -5_000_000))).toEqual(["survived", "lost"]);
  });

  test("revenue from before the last 90 days does not count", () => {
    const table = lastDay(900_000);
    table.store.revenue[0] = 1e9;
    expect(table.do("endDay").campaignState.ended.result).toBe("survived");
  });

  test("the ending depends on how the year went", () => {
    const loved = lastDay(900_000);
    for (const customer of loved.market.customers) customer.regularOf = "player";
    expect([lastDay(900_000), loved].map((table) => table.do("endDay").campaignState.ended.ending)).toEqual([
      "still-frying",
      "everybodys-table",
    ]);
  });

  test("the player may play on, and history keeps only a year", () => {
    const table = lastDay(1_100_000);
    table.shopState.history.cash = Array(365).fill(1);
    expect(campaign.isOver(table.do("endDay").campaignState)).toBe(true);
    expect(campaign.isOver(table.do("playOn").do("endDay").campaignState)).toBe(false);
    expect([table.shopState.day, table.shopState.history.cash.length]).toEqual([367, 365]);
  });

  test.each([
    ["stock", (table) => table.stockUp(0)],
    ["price", (table) => table.do("setPrice", { recipe: "fried", price: 36_000 })],
    ["margin", (table) => table.do("setPrice", { recipe: "fried", price: 10_000 })],
    ["kitchen", (table) => Object.assign(table.store, { fryer: 0 })],
    ["shut", (table) => table.store.modifiers.push({ what: "closed", by: 1, until: table.shopState.day })],
    ["spending", (table) => Object.assign(table.store.ledger, { work: 400_000 })],
    ["share", (table) => Object.assign(table.store.products[0], { awareness: 0 })],
  ])("a loss is put down to %s", (cause, blunder) => {
    const table = flatTable();
    table.days(20, () => blunder(table.tend()));
    expect(causeOfLoss(table.shopState)).toBe(cause);
  });
});
