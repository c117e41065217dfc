import { expect, test } from "vitest";
import { nextMoves } from "../../../src/engine/shop/market/rivalry.js";
import { modifier } from "../../../src/engine/shop/store/modifiers.js";
import { flatTable } from "../../support/shop.js";

const RULES = {
  outlets: [
    { from: 3, below: 100 },
    { from: 3, below: 80 },
  ],
  perBranch: 10,
  outletChance: 100,
  lastOutlet: 60,
  hurriesBelow: 50,
  notice: { outlet: 2, campaign: 1 },
  outletCounts: 20,
  outletGives: { reach: 25, kitchen: 10 },
  campaigns: [],
};

function backed(rules = {}, ambition = 100) {
  return flatTable((content) => {
    content.shopRules.backing = { ...RULES, ...rules };
    for (const strategy of content.strategies) strategy.ambition = ambition;
  });
}

/** Plays days on which the second rival has taken `percent` of what the player has, and the first next to nothing. */
function trailing(table, percent, days) {
  return table.days(days, () => {
    table.tend();
    table.market.stores.forEach((store, index) => {
      store.revenue = Array(21).fill([1e9, 0, 1e7 * percent][index]);
      if (store.purse) store.purse.cash = 1_000_000;
    });
  });
}

test("the best-selling rival opens outlets three weeks apart, each of which widens its reach and kitchen", () => {
  const table = backed();
  const news = trailing(table, 70, 50).filter(({ type }) => type === "rivalExpanded");
  const [other, chosen] = table.rivals;
  expect([other.outlets, chosen.outlets]).toEqual([undefined, [5, 26]]);
  expect(news).toMatchObject([1, 2].map((outlets) => ({ rival: chosen.owner, outlets })));
  const standing = { modifiers: chosen.modifiers.filter(({ from }) => from === "outlets") };
  expect([modifier(standing, "reach"), modifier(standing, "kitchen")]).toEqual([50, 20]);
});

test.each([
  ["each outlet takes a wider gap than the last", 90, {}, 100, "normal", 1],
  ["a rival that is ahead gets none", 105, {}, 100, "normal", 0],
  ["an ambitious one gets one even then", 105, {}, 110, "normal", 1],
  ["so does any on hard", 105, {}, 100, "hard", 1],
  ["on easy it must be far behind", 90, {}, 100, "easy", 0],
  ["none opens after the last day for it", 70, { lastOutlet: 25 }, 100, "normal", 1],
])("%s", (_name, percent, rules, ambition, difficulty, outlets) => {
  const table = backed(rules, ambition);
  table.campaignState.difficulty = difficulty;
  trailing(table, percent, 28);
  expect(table.rivals[1].outlets ?? []).toHaveLength(outlets);
});

test("a backer pays for a campaign that the rival could not, and waits out its cooldown", () => {
  const table = backed({
    outlets: [],
    campaigns: [{ work: "television", from: 2, below: 100, chance: 100 }],
  });
  const news = trailing(table, 70, 20).filter(({ type }) => type === "rivalBacked");
  expect(news).toMatchObject([{ work: "television" }, { work: "television" }]);
  expect(table.rivals[1].readyOn.television).toBe(3 + 14 + 14);
  expect(modifier(table.rivals[1], "ads")).toBeGreaterThanOrEqual(120_000);
  expect(table.rivals[1].purse.brokeDays).toBe(0);
});

test("a branch makes the backer keener", () => {
  const table = backed();
  table.shopState.cash = 40_000_000;
  trailing(table.work("branch", undefined, { district: "campus" }), 105, 4);
  expect(table.rivals[1].outlets).toEqual([5]);
});

test("an outlet is announced before it opens", () => {
  const table = backed();
  const [planned] = trailing(table, 70, 2).filter(({ plan }) => plan?.what === "outlet");
  expect([planned.day, planned.plan.due, table.rivals[1].outlets]).toEqual([3, 5, undefined]);
  expect(nextMoves(table.shop, table.rivals[1])).toContainEqual({ what: "outlet", due: 5 });
});

test("a rival that is far behind does not wait three weeks for the next", () => {
  const table = backed();
  trailing(table, 40, 10);
  expect(table.rivals[1].outlets).toEqual([5, 6]);
});
