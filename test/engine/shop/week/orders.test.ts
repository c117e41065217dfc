import { expect, test } from "vitest";
import { outlook } from "../../../../src/engine/shop/market/outlook.js";
import { forecastWeek } from "../../../../src/engine/shop/week/forecast.js";
import { deliveryCheck } from "../../../../src/engine/shop/week/orders.js";
import { mondayTable } from "../../../support/shop.js";

const take = (table) => table.do("takeOrder", { order: 0, take: true });
/** Plays to Thursday night, and returns how the order ended. */
const outcome = (table, each = () => table.tend()) =>
  table.days(4, each).find(({ type }) => type === "orderEnded");

test("half is packed the day before, the rest on the day, and delivering takes the owner's hours", () => {
  const table = take(mondayTable([{}]));
  const { boxes } = table.shopState.week.orders[0];
  const reports = table.days(3, () => table.tend()).filter(({ type }) => type === "dayClosed");
  expect(reports.map(({ report }) => report.boxes)).toEqual([0, 0, Math.floor(boxes / 2)]);
  expect(table.shopState.hours).toBe(10);
  table.rig(90).do("endDay");
  expect(table.event("orderEnded")).toMatchObject({ delivered: true, paid: boxes * 20_000 });
  expect(table.shopState.report.orderRevenue).toBe(boxes * 20_000);
});

test.each([
  [30, 1.2],
  [3, 1.4],
  [99, 0.8],
])("a roll of %i on delivery pays %f times the price", (roll, times) => {
  const table = take(mondayTable([{}]));
  const { paid, order } = outcome(table, () => table.tend().rig(roll));
  expect(paid).toBe(Math.round(order.boxes * 20_000 * times));
});

test.each([
  ["dish", { trait: "hot" }, 500],
  ["dish", { quality: 99 }, 500],
  ["kitchen", { size: 900 }, 900],
  ["stock", {}, 5],
])(
  "an order that lacks the %s is forecast to be missed, is missed, and is fined",
  (problem, order, stock) => {
    const table = take(mondayTable([order])).stockUp(stock);
    table.shopState.recipes = [];
    expect(forecastWeek(table.shop).orders).toMatchObject([{ problem }]);
    const ended = outcome(table, () => {});
    const { boxes, packed, price } = ended.order;
    expect(ended).toMatchObject({ delivered: false, paid: packed * price - boxes * price * 0.4 });
  },
);

test("a special with the trait is enough to fill an order", () => {
  const table = take(mondayTable([{ trait: "hot" }]));
  table.shopState.recipes = [{ recipe: "mala", mastery: 30 }];
  expect(outcome(table.do("setSpecial", { recipe: "mala" })).delivered).toBe(true);
});

test("a dish on the menu is not, unless it is the special", () => {
  const table = take(mondayTable([{ trait: "crisp" }]));
  const problem = () => forecastWeek(table.shop).orders[0].problem;
  expect(problem()).toBe("dish");
  table.do("setSpecial", { recipe: "fried" });
  expect(problem()).toBeUndefined();
});

test("a larger kitchen is asked for more, and customers expect more as the year goes by", () => {
  const table = mondayTable([{}], ({ weekRules }) => Object.assign(weekRules.orders, { restWeeks: 0 }));
  table.store.modifiers.push({ what: "kitchen", by: 150, until: 99 });
  table.days(7, () => table.tend());
  const [order] = table.shopState.week.orders;
  expect(order.boxes).toBe(180);
  expect([8, 365, 900].map((day) => deliveryCheck(table.shop, { ...order, day }).chance)).toEqual([45, 5, 5]);
});

test("boxes come before the counter", () => {
  const servings = (table) => forecastWeek(table.shop).days[3].servings;
  const table = mondayTable([{}]);
  const before = servings(table);
  expect(before - servings(take(table))).toBeCloseTo(
    Math.ceil(table.shopState.week.orders[0].boxes / 2) * 0.9,
  );
});

test("an order that is left goes to a rival on Monday night, and counts in its takings", () => {
  const table = mondayTable([{}]).do("endDay");
  const { to } = table.event("orderLost");
  expect(table.try("takeOrder", { order: 0, take: true }).code).toBe("orders-closed");
  table.days(3, () => table.tend());
  expect(table.rivals.find(({ owner }) => owner === to).tally.orders).toBeGreaterThan(0);
});

test("an order that a rival asked for first must be underbid", () => {
  const table = mondayTable([{}], ({ weekRules }) => Object.assign(weekRules.orders, { bidChance: 100 }));
  expect(table.try("takeOrder", { order: 0, take: true }).code).toBe("order-bid-for");
  expect(table.work("underbid", 30, { order: 0 }).shopState.week.orders[0]).toMatchObject({
    takenBy: "player",
    price: 18_000,
  });
});

test("Management raises what orders pay, and Service the special's draw", () => {
  const [plain, skilled] = [50, 100].map((stat) => {
    const table = mondayTable([{}], (content) => {
      content.characters.at(-1).stats = { cook: 50, tech: 50, stamina: 50, management: stat, service: stat };
    });
    table.do("setSpecial", { recipe: "fried" });
    const { specialTraffic } = outlook(table.shop, table.market, table.store).menu;
    return { price: table.shopState.week.orders[0].price, specialTraffic };
  });
  expect([plain.price, skilled.price]).toEqual([20_000, 29_000]);
  expect(skilled.specialTraffic / plain.specialTraffic).toBeCloseTo(1.4);
});
