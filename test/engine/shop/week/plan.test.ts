import { expect, test } from "vitest";
import { hashOf } from "../../../../src/engine/json.js";
import { forecastWeek } from "../../../../src/engine/shop/week/forecast.js";
import { average, flatTable, mondayTable } from "../../../support/shop.js";

const errands = (...ids) => ids.map((work) => ({ type: "work", work }));
const worked = (events) => events.filter(({ type }) => type === "worked").map(({ errand }) => errand.work);

test("each day does its own work, and the week stops on Sunday night", () => {
  const table = mondayTable().do("planDay", { weekday: "tue", errands: errands("flyers") });
  table
    .do("planDay", { weekday: "sat", errands: errands("prepare", "cook") })
    .do("standingRule", { rule: "clean", on: true })
    .do("endDay")
    .do("runWeek");
  expect(worked(table.events).filter((work) => work !== "clean")).toEqual(["flyers", "prepare", "cook"]);
  expect(table.shopState.day).toBe(15);
});

test.each([
  [errands("cook", "flyers", "holiday", "research-service"), "day-full"],
  [errands("cook", "cook"), "too-often"],
  [errands("hire"), "not-plannable"],
  [errands("juggle"), "no-such-work"],
])("a day that cannot be done is refused: %#", (day, code) => {
  expect(mondayTable().try("planDay", { weekday: "mon", errands: day }).code).toBe(code);
});

test("work that cannot be done is never dropped in silence", () => {
  const table = mondayTable().do("planDay", { weekday: "mon", errands: errands("research-service") });
  table.shopState.cash = 0;
  expect(forecastWeek(table.shop).days[0].work).toMatchObject([{ skipped: { code: "no-cash" } }]);
  expect(table.do("runDay").event("skipped").why.code).toBe("no-cash");
});

test("standing rules renew a contract, clean when dirty, stock the fridge and move research on", () => {
  const table = mondayTable().do("planDay", { weekday: "mon", errands: errands("research-service") });
  for (const rule of ["stock", "clean", "research"]) table.do("standingRule", { rule, on: true });
  table.do("renew", { work: "delivery", on: true }).stockUp(1);
  table.shopState.levels.service = 5;
  table.store.hygiene = 40;
  expect(worked(table.do("runDay").events)).toEqual(["delivery", "clean", "research-recipe"]);
  expect(table.stock).toBeGreaterThan(table.store.averageDemand);
  const later = Array.from({ length: 7 }, () => worked(table.do("runDay").events).includes("delivery"));
  expect(later).toEqual([false, false, false, false, false, false, true]);
});

test("the forecast changes nothing, and is within a tenth of what suggested weeks take", () => {
  const weeks = Array.from({ length: 12 }, (_, seed) => {
    const table = mondayTable([{}], undefined, `forecast ${seed}`).do("suggestWeek");
    const before = hashOf(table.campaignState);
    const { revenue } = forecastWeek(table.shop);
    expect(hashOf(table.campaignState)).toBe(before);
    while (table.shopState.day < 15) table.do("runWeek");
    return table.event("weekClosed").summary.revenue / revenue;
  });
  expect(Math.abs(average(weeks) - 1)).toBeLessThan(0.1);
});

test("the suggestion plans the kitchen around the player's own work, and decides nothing on the board", () => {
  const table = mondayTable([{}]);
  const board = () => hashOf([table.store, table.shopState.week, table.shopState.standingRules.renew]);
  const before = board();
  const kinds = new Set(
    table
      .do("suggestWeek")
      .shopState.weekPlan.flat()
      .map(({ work }) => table.content.work.find(({ id }) => id === work).kind),
  );
  expect([[...kinds].sort(), board()]).toEqual([["cook", "research"], before]);
  table.do("planDay", { weekday: "sat", errands: errands("flyers") });
  table.store.modifiers.push({ what: "reach", by: 200, until: 99 });
  table.do("suggestWeek");
  expect(table.shopState.weekPlan[5].map(({ work }) => work)).toEqual(
    expect.arrayContaining(["prepare", "flyers"]),
  );
});

test("kitchen work follows each choice, until it is changed by hand", () => {
  const table = mondayTable([{ size: 250 }]).do("suggestWeek");
  const onWednesday = () => table.shopState.weekPlan[2].map(({ work }) => work);
  table.store.modifiers.push({ what: "kitchen", by: 40, until: 99 });
  table.do("planDay", { weekday: "sun", errands: [...table.shopState.weekPlan[6], ...errands("exercise")] });
  expect(onWednesday()).not.toContain("prepare");
  table.do("takeOrder", { order: 0, take: true });
  expect(onWednesday()).toContain("prepare");
  table.do("planDay", { weekday: "wed", errands: [] }).do("takeOrder", { order: 0, take: false });
  expect([onWednesday(), table.shopState.standingRules.kitchen]).toEqual([[], false]);
});

test("a week that changes only by its prices names the usual trade as the cause", () => {
  const table = flatTable();
  table.days(7, () => table.tend());
  table.store.products[0].price = 5000;
  table.store.modifiers.push({ what: "kitchen", by: 500, until: 99 });
  const events = table.days(7, () => table.tend());
  const [largest] = events.find(({ type }) => type === "weekClosed").summary.movers;
  expect([largest.factor, Math.sign(largest.won)]).toEqual(["usual", -1]);
});

test("the week's report names the three things that most moved profit", () => {
  const table = mondayTable();
  const events = table.days(7, () => table.tend().stockUp(3));
  const { profit, movers, race } = events.find(({ type }) => type === "weekClosed").summary;
  expect(profit).toBe(table.shopState.history.profit.slice(-7).reduce((total, won) => total + won));
  expect(movers).toHaveLength(3);
  expect(race.gained).toBeLessThan(0);
  const [busiest] = events
    .flatMap(({ type, report }) => (type === "dayClosed" ? report : []))
    .sort((a, b) => b.turnedAway.stock - a.turnedAway.stock);
  expect([movers[0].factor, busiest.worst.factor]).toEqual(["stock", "stock"]);
  expect(movers[0].won).toBeLessThan(-1_000_000);
});

test("a purchase is not charted as a loss", () => {
  const table = mondayTable();
  table.shopState.cash = 20_000_000;
  const { purchases, profit } = table.work("second-fryer").do("endDay").shopState.report;
  expect(purchases).toBeGreaterThanOrEqual(7_000_000);
  expect(profit).toBeGreaterThan(-500_000);
});
