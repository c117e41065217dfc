import { describe, expect, test } from "vitest";
import { qualityOf } from "../../../src/engine/shop/store/store.js";
import { average, builtInEvents, openTable } from "../../support/shop.js";

function atUsualPrice() {
  const table = openTable();
  table.shopState.marketPrice = 9000;
  return table;
}

describe("stock", () => {
  test("sales take one chicken each, oldest first, at what those chickens cost", () => {
    const table = openTable();
    table.store.stock = [
      { amount: 5, quality: 50, cost: 1000, since: 0 },
      { amount: 300, quality: 50, cost: 7000, since: 1 },
    ];
    const { sold, costs } = table.do("endDay").shopState.report;
    expect(table.store.stock).toMatchObject([{ amount: 305 - sold, cost: 7000 }]);
    expect(costs.ingredients).toBe(5 * 1000 + (sold - 5) * 7000);
  });

  test("an order is paid by grade, and a good haggle takes off 8%", () => {
    const order = (roll, grade) => atUsualPrice().work("order", roll, { grade, amount: 100 });
    expect(order(100, "standard").shopState.cash).toBe(5_000_000 - 900_000);
    expect(order(1, "standard").shopState.cash).toBe(5_000_000 - 828_000);
    expect(order(100, "premium").store.stock.at(-1)).toEqual({
      amount: 100,
      quality: 85,
      cost: 10_170,
      since: 1,
    });
  });

  test("an order that makes no sense is refused", () => {
    const why = (fields) => atUsualPrice().try("work", { work: "order", grade: "standard", ...fields }).code;
    expect(
      [{ amount: 0 }, { amount: -5 }, {}, { amount: 751 }, { amount: 556 }, { amount: 1, grade: "gold" }].map(
        why,
      ),
    ).toEqual(["bad-amount", "bad-amount", "bad-amount", "no-room", "no-cash", "no-such-grade"]);
  });

  test("the market price moves, and stays near its usual level", () => {
    const prices = [];
    openTable().days(200, (table) => prices.push(table.tend().shopState.marketPrice));
    expect(Math.max(...prices) - Math.min(...prices)).toBeGreaterThan(1500);
    expect(Math.abs(average(prices) - 9000)).toBeLessThan(600);
  });

  test("chickens lose a point of quality a day after the fourth", () => {
    const table = openTable();
    table.store.stock[0].since = 1 - 10;
    expect(qualityOf(table.shop, table.store, 50)).toBe((50 + 50 + 44) / 3);
  });

  test("a standing order tops up each morning at 3% over the market, until it is stopped", () => {
    const table = openTable().do("standingOrder", { grade: "standard", upTo: 200 }).do("endDay");
    expect([table.stock, table.shopState.hours]).toEqual([200, 12]);
    expect(table.store.stock.at(-1).cost).toBe(Math.round(table.shopState.marketPrice * 1.03));
    expect(table.do("standingOrder", { grade: "standard", upTo: 0 }).do("endDay").stock).toBe(
      200 - table.shopState.report.sold,
    );
  });
});

describe("dangerous stock", () => {
  function withStockAged(days) {
    const table = openTable((content) => content.events.push(...builtInEvents("dangerous-stock")));
    table.store.stock = [
      { amount: 300, quality: 50, cost: 9000, since: 2 - days },
      { amount: 50, quality: 50, cost: 9000, since: 1 },
    ];
    return table.do("endDay");
  }

  test("the event comes at 30 days, and not at 29", () => {
    expect(withStockAged(29).campaignState.events.open).toBeUndefined();
    expect(withStockAged(30).campaignState.events.open.event).toBe("dangerous-stock");
  });

  test("discarding loses the old lot only; risking it can save most of it, or shut the shop", () => {
    expect(withStockAged(30).do("choose", { choice: 0 }).stock).toBe(50);
    expect(withStockAged(30).rig(1).do("choose", { choice: 1 }).stock).toBeGreaterThan(250);
    expect(withStockAged(30).rig(100).do("choose", { choice: 1 }).do("endDay").shopState.report.sold).toBe(0);
  });

  test("a rival's old stock raises no event", () => {
    const table = openTable((content) => content.events.push(...builtInEvents("dangerous-stock")));
    table.rivals[0].stock = [{ amount: 800, quality: 50, cost: 9000, since: -60 }];
    expect(table.do("endDay").campaignState.events.open).toBeUndefined();
  });
});

describe("money", () => {
  test("rent and upkeep come to ₩12,000,000 a month", () => {
    expect(openTable().do("endDay").shopState.report.costs).toMatchObject({ rent: 300_000, upkeep: 100_000 });
  });

  test("over a month, profit is the change in cash and in the value of stock", () => {
    const table = openTable()
      .do("standingOrder", { grade: "premium", upTo: 120 })
      .work("hire", 1)
      .do("employ", { applicant: 0 });
    const worth = () =>
      table.shopState.cash + table.store.stock.reduce((total, lot) => total + lot.amount * lot.cost, 0);
    const before = worth() + 30_000;
    table.days(30, () => table.work("flyers"));
    expect(worth() - before).toBe(table.shopState.history.profit.reduce((total, day) => total + day));
    expect(Number.isInteger(table.shopState.cash)).toBe(true);
  });

  test("fixed costs take cash below 0; purchases cannot, except one small order a day", () => {
    const table = atUsualPrice();
    Object.assign(table.shopState, { cash: 100_000 });
    table.store.stock = [];
    expect(table.do("endDay").shopState.cash).toBe(-300_000);
    const order = (amount) => table.try("work", { work: "order", grade: "standard", amount });
    expect([order(51).code, order(50).ok, table.try("work", { work: "flyers" }).code]).toEqual([
      "no-cash",
      true,
      "no-cash",
    ]);
    table.do("standingOrder", { grade: "standard", upTo: 300 }).do("endDay");
    expect([table.stock, order(1).code]).toEqual([50, "no-cash"]);
  });

  test("30 days in a row at 0 or less is bankruptcy, and one day above starts the count again", () => {
    const table = openTable();
    const broke = () => Object.assign(table.shopState, { cash: -9_000_000 });
    table.days(29, broke);
    expect([table.shopState.brokeDays, table.campaignState.ended]).toEqual([29, undefined]);
    expect(table.tend().do("endDay").shopState.brokeDays).toBe(0);
    table.days(30, broke);
    expect([table.shopState.day, table.campaignState.ended.result]).toEqual([60, "bankrupt"]);
    expect([table.try("endDay").code, table.try("playOn").code]).toEqual(["campaign-over", "campaign-over"]);
  });
});
