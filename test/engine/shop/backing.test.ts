import { expect, test } from "vitest";
import { campaign } from "../../../src/engine/campaign/index.js";
import { outletSchedule } from "../../../src/engine/shop/market/backing.js";
import { outletsOf } from "../../../src/engine/shop/market/league.js";
import { outlook } from "../../../src/engine/shop/market/outlook.js";
import { nextMoves } from "../../../src/engine/shop/market/rivalry.js";
import { pipsNeeded } from "../../../src/engine/shop/market/sites.js";
import { modifier } from "../../../src/engine/shop/store/modifiers.js";
import { flatTable } from "../../support/shop.js";

const RULES = {
  outlets: [{ from: 3 }, { from: 20 }],
  reviews: [],
  perBranch: 10,
  outletChance: 100,
  lastOutlet: 60,
  notice: { outlet: 2, campaign: 1 },
  outletCounts: 20,
  outletGives: { reach: 25, kitchen: 10 },
  campaigns: [],
};
/** As a pack may write them. */
const WAITING = {
  outlets: [
    { from: 3, below: 100 },
    { from: 3, below: 80 },
  ],
};

function backed(rules = {}, ambition = 100) {
  return flatTable((content) => {
    content.shopRules.backing = { ...RULES, ...rules };
    content.weekRules.sites = { price: { first: 1_000_000, more: 500_000 }, pips: { first: 100, more: 50 } };
    content.sites = ["a", "b"].map((id) => ({
      ...content.sites[0],
      id,
      powers: [{ modifiers: { kitchen: 7 }, crowds: {}, traits: {}, daily: [] }],
    }));
    for (const strategy of content.strategies) strategy.ambition = ambition;
    for (const level of content.difficulties) level.backers = { easy: 50, normal: 100, hard: 150 }[level.id];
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

const given = (store, what) =>
  modifier({ modifiers: store.modifiers.filter(({ from }) => from === "outlets") }, what);

test.each([30, 150])(
  "at %i percent of the player's takings, the best-selling rival opens outlets on the days that were shown",
  (percent) => {
    const table = backed();
    expect(outletSchedule(table.shop, 100).map(({ opens }) => opens)).toEqual([10, 24]);
    const news = trailing(table, percent, 25).filter(({ type }) => type === "rivalExpanded");
    const [other, chosen] = table.rivals;
    expect([other.outlets, chosen.outlets]).toEqual([undefined, [10, 24]]);
    expect(news.map(({ site }) => site).sort()).toEqual(["a", "b"]);
    expect([given(chosen, "reach"), given(chosen, "kitchen")]).toEqual([50, 20]);
  },
);

test.each([
  ["a keener backer brings all but the first forward", {}, 100, 150, [10, 17]],
  ["so does an ambitious rival", {}, 150, 100, [10, 17]],
  ["a milder one is slower", {}, 100, 50, [10, 45]],
  ["none opens after the last day for it", { lastOutlet: 23 }, 100, 100, [10]],
])("%s", (_name, rules, ambition, keenness, days) => {
  expect(outletSchedule(backed(rules, ambition).shop, keenness).map(({ opens }) => opens)).toEqual(days);
});

test.each([
  [70, "normal", 0],
  [50, "normal", 1],
  [25, "normal", 2],
  [25, "easy", 1],
])("a review at %i percent on %s buys %i more, with no site to fight for", (percent, difficulty, count) => {
  const table = backed({ outlets: [], reviews: [{ day: 3, below: [60, 40] }] });
  table.campaignState.difficulty = difficulty;
  trailing(table, percent, 2);
  expect(nextMoves(table.shop, table.rivals[1]).filter(({ what }) => what === "outlet")).toEqual(
    Array(count).fill({ what: "outlet", due: 5 }),
  );
});

test.each([
  ["outlets that wait for a lead come three weeks apart", 70, 100, "normal", [5, 26]],
  ["each takes its own gap", 90, 100, "normal", [5]],
  ["a rival that is ahead gets none", 105, 100, "normal", undefined],
  ["an ambitious one gets one even then", 105, 110, "normal", [5]],
  ["on easy it must be far behind", 90, 100, "easy", undefined],
])("%s", (_name, percent, ambition, difficulty, outlets) => {
  const table = backed(WAITING, ambition);
  table.campaignState.difficulty = difficulty;
  trailing(table, percent, 26);
  expect(table.rivals[1].outlets).toEqual(outlets);
});

test("a rival charges for the name that its outlets make it, and a keener backer gives more with each", () => {
  const [mild, usual] = ["easy", "normal"].map((difficulty) => {
    const table = backed({ outlets: [{ from: 3 }], outletGives: { premium: 40 } });
    table.campaignState.difficulty = difficulty;
    trailing(table, 70, 11);
    const { dishes } = outlook(table.shop, table.market, table.rivals[1]);
    return { premium: given(table.rivals[1], "premium"), ofFair: dishes[0].product.price / dishes[0].fair };
  });
  expect([mild.premium, usual.premium]).toEqual([20, 40]);
  expect(usual.ofFair).toBeGreaterThan(0.9);
});

test("a branch makes the backer keener", () => {
  const table = backed(WAITING);
  table.shopState.cash = 40_000_000;
  trailing(table.work("branch", undefined, { district: "campus" }), 105, 4);
  expect(table.rivals[1].outlets).toEqual([5]);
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

/** Day 8, with a site announced for day 18 and these dice in hand. */
function courting(...rolls) {
  const table = backed({ notice: { outlet: 10, campaign: 1 } });
  trailing(table, 70, 7);
  table.tend().shopState.week.dice = rolls.map((roll) => ({ roll, spent: false }));
  return [table, table.rivals[1].keeper.plans.find(({ what }) => what === "outlet").site.id];
}

test("a landlord adds up dice from week to week, and then signs for money", () => {
  const [table, site] = courting(60);
  expect(table.do("courtSite", { die: 0, site }).try("signSite", { site }).code).toBe("landlord-unsure");
  expect(table.try("courtSite", { die: 0, site }).code).toBe("die-spent");
  trailing(table, 70, 7);
  table.shopState.week.dice = [40, 1].map((roll) => ({ roll, spent: false }));
  expect(table.do("courtSite", { die: 0, site }).try("courtSite", { die: 1, site }).code).toBe(
    "landlord-won",
  );
  table.shopState.cash = 999_999;
  expect(table.try("signSite", { site }).code).toBe("no-cash");
  expect(table.tend().do("signSite", { site }).shopState.cash).toBe(4_000_000);
  expect([outletsOf(table.shop, table.store), modifier(table.store, "kitchen")]).toEqual([1, 7]);
  expect(table.try("signSite", { site }).code).toBe("no-such-site");
  expect(table.do("endDay").shopState.report.purchases).toBe(1_000_000);
});

test("a beaten backer builds up the rival's own shop, and bids harder until it has won a site", () => {
  const [table, site] = courting(100);
  table.do("courtSite", { die: 0, site }).do("signSite", { site });
  trailing(table, 70, 14);
  const rival = table.rivals[1];
  expect([rival.outlets, given(rival, "reach"), pipsNeeded(table.shop)]).toEqual([undefined, 25, 150]);
  expect(rival.keeper.plans.find(({ what }) => what === "outlet").site.price).toBe(1_500_000);
  trailing(table, 70, 10);
  expect([table.rivals[1].outlets, pipsNeeded(table.shop)]).toEqual([[32], 100]);
});

test("the week stops on the last day to sign", () => {
  const [table, site] = courting(100);
  table.do("courtSite", { die: 0, site }).do("suggestWeek");
  trailing(table, 70, 7);
  expect([table.do("runWeek").event("weekStopped").reason, table.shopState.day]).toEqual(["site", 17]);
});

test("a site that has left the content is let go of", () => {
  const [table, site] = courting(100);
  table.do("courtSite", { die: 0, site }).do("signSite", { site });
  const { shop } = campaign.restore({ ...table.content, sites: [] }, table.campaignState);
  expect(shop.sites).toMatchObject({ held: [], coming: [] });
});
