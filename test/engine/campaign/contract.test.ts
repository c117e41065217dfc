import { expect, test } from "vitest";
import { campaign } from "../../../src/engine/campaign/index.js";
import { content } from "../../support/content.js";
import { checkContract } from "../../support/properties.js";
import { openTable } from "../../support/shop.js";

test("random play keeps the engine's contract", () => {
  checkContract(campaign, content, { runs: 8, steps: 250 });
});

test("a roll in the kitchen does not change who comes through the door", () => {
  const customers = (table) => table.do("endDay").market.customers.map(({ desire }) => desire);
  expect(customers(openTable().work("exercise"))).toEqual(customers(openTable()));
});

test.each([
  [null],
  [[]],
  ["endDay"],
  [{ type: "constructor" }],
  [{ type: "setPrice", recipe: "fried", price: "20000" }],
  [{ type: "setPrice", recipe: "fried", price: 1.5 }],
  [{ type: "work", work: "study", stat: "luck" }],
  [{ system: "shop", type: "endDay" }],
])("%j is not an action", (raw) => {
  expect(campaign.parseAction(raw)).toBeUndefined();
});

test("a bot's copy shows the same view, and hides the dice, the desires and the rivals' cash", () => {
  const table = openTable();
  table.days(3);
  const dealt = campaign.reshuffle(table.content, table.campaignState, "other");
  expect(campaign.view(table.content, dealt)).toEqual(campaign.view(table.content, table.campaignState));
  const hidden = ({ seed, shop: { streams, markets }, events }) => [
    seed,
    streams.checks,
    events.stream,
    markets[0].customers,
    markets[0].stores[1].purse,
  ];
  for (const [index, part] of hidden(dealt).entries())
    expect(part).not.toEqual(hidden(table.campaignState)[index]);
});

test("a save with a malformed stream is not restored", () => {
  const { content, campaignState } = openTable();
  campaignState.shop.streams.checks.s0 = null;
  for (const saved of [campaignState, {}, null, { seed: "x", events: {} }])
    expect(campaign.restore(content, saved)).toBeUndefined();
});

test("a save opens and plays on after its content has been removed", () => {
  const table = openTable((all) => all.events.push(...content.events));
  table.shopState.cash = 90_000_000;
  table.shopState.recipes.push({ recipe: "mala", mastery: 9 }, { recipe: "buffalo", mastery: 9 });
  table.work("launch", undefined, { recipe: "mala" }).do("withdraw", { recipe: "fried" }).work("cook");
  table
    .do("standingOrder", { grade: "premium", upTo: 99 })
    .work("branch", undefined, { district: "campus" })
    .do("endDay");
  const gone = [
    "mala",
    "buffalo",
    "premium",
    "campus",
    "cook",
    "average",
    table.rivals[0].owner,
    table.campaignState.events.open.event,
  ];
  const fewer = Object.fromEntries(
    Object.entries(table.content).map(([name, list]) => [
      name,
      Array.isArray(list) ? list.filter(({ id }) => !gone.includes(id)) : list,
    ]),
  );
  fewer.strategies = fewer.strategies.map((strategy) => ({ ...strategy, grade: "standard", routine: {} }));
  Object.assign(table, { content: fewer, campaignState: campaign.restore(fewer, table.campaignState) });
  expect([
    table.store.products.map(({ recipe }) => recipe),
    table.shopState.recipes.filter(({ recipe }) => gone.includes(recipe)),
    table.rivals.length,
  ]).toEqual([["fried"], [], 1]);
  expect(table.do("repeatDay").shopState.report.sold).toBeGreaterThan(0);
});
