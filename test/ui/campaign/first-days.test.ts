import { expect, test } from "vitest";
import { campaign } from "../../../src/engine/campaign/index.js";
import { streamRolling } from "../../../src/engine/dice.js";
import { contextOf } from "../../../src/text/campaign/context.js";
import { summaryLines } from "../../../src/text/shop/week/summary.js";
import { en } from "../../support/content.js";
import { campaignOn, showCampaign } from "../../support/screens.js";

const tabsOn = (screen) =>
  screen
    .text()
    .split("\n")[1]
    .match(/Board|Dice|Plan|Rivals|Standings/g);

async function boardOn(day) {
  const table = campaignOn(day);
  delete table.campaignState.events.open;
  const screen = await showCampaign(table);
  return screen.text().includes("[Board]") ? screen : screen.press("p");
}

test("the owner's screen offers a short game, whose share code says so", async () => {
  const screen = await showCampaign(undefined);
  expect(screen.text()).toContain("Last 365 days");
  expect(screen.press("tab").text()).toContain("Last 91 days");
  const { state } = screen.press("enter").session;
  expect(state.shop.short).toBe(true);
  expect(campaign.sharing.of(state).options.short).toBe(1);
});

test("the first board asks only for the special, and then shows the kitchen", async () => {
  const screen = (await showCampaign(undefined)).press("enter", "e");
  while (!screen.text().includes("[Board]")) screen.press("enter");
  expect(tabsOn(screen.press("enter"))).toEqual(["Board"]);
  expect(screen.text()).not.toMatch(/Weather|Kitchen|Prices|rival/);
  screen.press("enter", "enter");
  expect(tabsOn(screen)).toEqual(["Board"]);
  expect(screen.text()).toContain("Kitchen can serve");
  expect(screen.text()).not.toMatch(/Weather|Prices|rival/);
});

test.each([
  [8, ["Board", "Plan", "Standings"]],
  [15, ["Board", "Dice", "Plan", "Standings"]],
  [22, ["Board", "Dice", "Plan", "Rivals", "Standings"]],
])("day %i brings one more page", async (day, tabs) => {
  expect(tabsOn(await boardOn(day))).toEqual(tabs);
});

test("a week that loses ground ends with what to do about it", async () => {
  const table = campaignOn(57);
  const context = contextOf(table.shop, en, () => undefined, { shows: () => true });
  const lines = (gained) => {
    const gap = { rival: table.rivals[0].owner, won: 5e6, causes: [{ cause: "kitchen", won: 5e6 }] };
    const summary = {
      ...table.shopState.lastWeek,
      movers: [],
      bets: {},
      before: null,
      race: { gap, gained },
    };
    return JSON.stringify(summaryLines(context, { profit: 0, revenue: 0, ...summary }, 200));
  };
  expect(lines(-1e6)).toContain("Hire help");
  expect(lines(1e6)).not.toContain("Hire help");
});

test("a roll that ties its chance is not written with a sign that ASCII would draw as less", async () => {
  const rolled = async (roll) => {
    const table = campaignOn(1);
    Object.assign(table.shopState.streams, { checks: streamRolling(roll) });
    return (await showCampaign(table)).press("1", "2").text();
  };
  expect(await rolled(75)).toContain("75 = 75");
  expect(await rolled(74)).toContain("74 ≤ 75");
});

test("the first day's Operate menu has no work whose figure is still hidden", async () => {
  const menu = async (options) => (await showCampaign(campaignOn(1), options)).press("3").text();
  expect(await menu({})).not.toMatch(/Clean|Hire|Launch/);
  expect(await menu({ showAll: true })).toMatch(/Clean.*Hire/s);
});
