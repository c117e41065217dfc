import { expect, test } from "vitest";
import { campaign } from "../../../../src/engine/campaign/index.js";
import { takeEffect } from "../../../../src/engine/campaign/terms.js";
import { gapToRival, league, yearTable } from "../../../../src/engine/shop/market/league.js";
import { nextMoves } from "../../../../src/engine/shop/market/rivalry.js";
import { modifier } from "../../../../src/engine/shop/store/modifiers.js";
import { awarenessOf } from "../../../../src/engine/shop/store/store.js";
import { newsOf } from "../../../../src/text/campaign/news.js";
import { Wording } from "../../../../src/text/campaign/wording.js";
import { content, en } from "../../../support/content.js";
import { mondayTable, openTable } from "../../../support/shop.js";

function facing() {
  const table = mondayTable([], ({ strategies }) => {
    for (const strategy of strategies)
      Object.assign(strategy, { launchChance: 0, answers: { priceCut: "undercut", advertise: "improve" } });
  });
  return [table, { rival: table.rivals[0].owner }];
}

test("a rival shows its answer before it lands, and the news names the coupons that it answers", () => {
  const [table] = facing();
  table.content.work.find(({ id }) => id === "coupons").when = undefined;
  table.work("coupons");
  const [{ due, answer }] = nextMoves(table.shop, table.rivals[0]);
  const news = table
    .days(due - 8, () => table.tend())
    .findLast(({ type, rival }) => type === "rivalAnswered" && rival === table.rivals[0].owner);
  expect([answer, news.days]).toEqual(["undercut", due - 8]);
  expect(newsOf(new Wording(en, content, "chef"), news)[0].text).toContain("Coupons");
});

test("scouting shows every answer, copies a recipe and eases other moves", () => {
  const [table, at] = facing();
  table.shopState.recipes = [];
  table.rivals[0].products.push({ recipe: "mala", mastery: 50, price: 25_000, awareness: 0 });
  table.rivals[0].keeper.grudges = ["priceCut", "advertise"].map((move, index) => ({
    move,
    by: "player",
    on: 8,
    due: 12 + index,
  }));
  expect(nextMoves(table.shop, table.rivals[0])).toHaveLength(1);
  const chance = () => table.try("work", { work: "poach", ...at }).events[0].roll.chance;
  const before = chance();
  table.work("scout", 30, at);
  expect([nextMoves(table.shop, table.rivals[0]).length, chance() - before]).toEqual([2, 15]);
  expect(table.shopState.recipes).toEqual([{ recipe: "mala", mastery: 0 }]);
});

test("a move is checked against the rival's own stat", () => {
  const [table, at] = facing();
  const [weak, strong] = [50, 80].map((service) => {
    table.rivals[0].keeper.stats.service = service;
    return table.try("work", { work: "poach", ...at }).events[0].roll.chance;
  });
  expect(weak - strong).toBe(30);
});

test("poaching takes regulars and a part-timer, and only its target answers", () => {
  const [table, at] = facing();
  for (const [index, customer] of table.market.customers.entries())
    customer.regularOf = index < 6 ? at.rival : null;
  table.rivals[0].staff = [{ name: { family: "kim", given: "su-a" }, relief: 30, wage: 900_000 }];
  table.work("poach", 20, at);
  expect(table.market.customers.filter(({ regularOf }) => regularOf === "player")).toHaveLength(4);
  expect([table.store.staff.length, table.rivals[0].staff.length]).toEqual([1, 0]);
  expect(campaign.restore(table.content, table.campaignState).shop.markets[0].stores[0].staff).toEqual(
    table.store.staff,
  );
  expect(table.rivals.map(({ keeper }) => keeper.grudges.length)).toEqual([1, 0]);
});

test("a cook-off moves awareness to the winner, and a win puts off an outlet", () => {
  const [won, lost] = [1, 94].map((roll) => {
    const [table, at] = facing();
    table.rivals[0].keeper.plans = [{ what: "outlet", due: 20 }];
    const before = awarenessOf(table.store);
    table.work("cook-off", roll, at);
    return [Math.sign(awarenessOf(table.store) - before), table.rivals[0].keeper.plans[0].due];
  });
  expect([won, lost]).toEqual([
    [1, 27],
    [-1, 20],
  ]);
});

test("a truce binds both sides", () => {
  const [table, at] = facing();
  table.work("truce", 20, at).work("online");
  expect(table.rivals.map(({ keeper }) => keeper.grudges.length)).toEqual([0, 1]);
  expect(table.try("work", { work: "poach", ...at }).code).toBe("truce");
});

test("a bankrupt shop can be bought up, once", () => {
  const [table, at] = facing();
  expect(table.try("work", { work: "buy-out", ...at }).code).toBe("not-for-sale");
  table.shopState.recipes = [];
  table.rivals[0].products.push({ recipe: "mala", mastery: 50, price: 25_000, awareness: 0 });
  table.rivals[0].purse = { cash: -9_000_000, brokeDays: 29 };
  table.do("endDay").tend().work("buy-out", undefined, at);
  expect([table.shopState.recipes[0].recipe, modifier(table.store, "kitchen")]).toEqual(["mala", 15]);
  expect(
    table
      .do("endDay")
      .tend()
      .try("work", { work: "buy-out", ...at }).code,
  ).toBe("not-for-sale");
});

test("an open branch counts as an outlet does", () => {
  const table = mondayTable();
  table.shopState.cash = 40_000_000;
  table.work("branch", undefined, { district: "campus" });
  takeEffect(table.shop, [{ manager: { stats: { min: 50, max: 50 }, wage: 0 } }], {});
  table.rivals[0].outlets = [1];
  const before = yearTable(table.shop).rows;
  const parts = yearTable(table.do("endDay").shop).rows.map(({ owner, counter, outlets }) => [
    owner,
    outlets / (counter - before.find((row) => row.owner === owner).counter),
  ]);
  const part = expect.closeTo(content.shopRules.backing.outletCounts / 100, 3);
  expect(Object.fromEntries(parts)).toEqual({
    player: part,
    [table.rivals[0].owner]: part,
    [table.rivals[1].owner]: 0,
  });
});

test("one season: a contest is announced four weeks ahead, only the judged days count, and the gap adds up", () => {
  const table = openTable((content) => {
    content.contests = content.contests.filter(({ id }) => id === "blind-tasting");
    content.shopRules.backing.outlets = [];
  });
  table.campaignState = campaign.start(table.content, { seed: "short", options: { short: 1 } }).state;
  table.do("pickCharacter", { character: "average" });
  const events = table.days(91, () => {
    table.tend().stockUp(table.shopState.day > 70 ? 5 : 500, 100);
    if (table.shopState.day === 84) expect(table.try("work", { work: "prepare" }).ok).toBe(true);
    if (table.shopState.day === 85) expect(table.try("work", { work: "prepare" }).code).toBe("contest-rule");
  });
  const announced = events.findIndex(({ type }) => type === "contestAnnounced");
  expect([
    events.slice(0, announced).findLast(({ type }) => type === "dayOpened").day,
    events[announced].first,
  ]).toEqual([57, 85]);
  expect(table.shopState.contestResults).toMatchObject([{ id: "blind-tasting", day: 91 }]);
  expect(table.campaignState.ended).toMatchObject({ result: "survived", ending: "spring-trial" });

  const { from, rows } = yearTable(table.shop);
  expect(from).toBe(64);
  expect(rows).toMatchObject(league(table.shop));
  expect(rows.find(({ owner }) => owner === "player").revenue).toBe(
    table.shopState.history.revenue.slice(63).reduce((total, won) => total + won),
  );
  const { won, causes } = gapToRival(table.shop);
  expect(causes.reduce((total, cause) => total + cause.won, 0)).toBe(won);
  expect(causes.find(({ cause }) => cause === "stock").won).toBeGreaterThan(won / 4);
});

test.each(content.contests.map(({ id }) => id))(
  "the contest %s is scored, and its winner gets the prize",
  (id) => {
    const table = mondayTable([{}]);
    table.shopState.contest = { id, first: 8, scores: { player: 1e6 } };
    table.shopState.recipes = [{ recipe: "mala", mastery: 50 }];
    table
      .do("setSpecial", { recipe: "mala" })
      .do("takeOrder", { order: 0, take: true })
      .do("setPrice", { recipe: "fried", price: 15_000 });
    table.days(6, () => table.tend());
    const { winner, scores } = table.tend().do("endDay").event("contestEnded");
    expect([winner, scores.player > 1e6]).toEqual(["player", true]);
    expect(table.shopState.cash).toBeGreaterThan(6_000_000);
    expect(table.shopState.report.other).toBeGreaterThanOrEqual(2_000_000);
    expect(table.event("weekClosed").summary.movers.map(({ factor }) => factor)).toContain("events");
    expect(table.store.modifiers).toContainEqual(expect.objectContaining({ from: "plaque" }));
  },
);
