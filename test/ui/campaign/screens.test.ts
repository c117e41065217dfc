import { describe, expect, test } from "vitest";
import { takeEffect } from "../../../src/engine/campaign/terms.js";
import { openBranch } from "../../../src/engine/shop/branches.js";
import { content } from "../../support/content.js";
import { campaignOn, showCampaign } from "../../support/screens.js";

/** Day 40, with a second product, a spare recipe, a part-timer and a managed branch. */
function established() {
  const table = campaignOn(40);
  table.state.recipes = [{ recipe: "mala", mastery: 30 }];
  table.store.products = [
    table.store.products[0],
    { recipe: "yangnyeom", mastery: 45, price: 23_000, awareness: 900 },
  ];
  openBranch(table.shop, "campus");
  takeEffect(table.shop, [{ staff: "join", manager: { stats: { min: 40, max: 70 }, wage: 2_400_000 } }], {});
  return table;
}

function waitingOn(event) {
  const table = established();
  table.whole.events.open = { event, cast: { rival: table.rivals[0].owner, recipe: "buffalo" } };
  return table;
}

function lastDay(change) {
  const table = campaignOn(40);
  change(table);
  return table;
}
const yearEnd = (revenue) =>
  lastDay(({ state, store }) => {
    state.day = 365;
    store.revenue = store.revenue.map(() => revenue);
  });

const SCREENS = {
  "character choice": [() => undefined, "down"],
  "first morning": [() => campaignOn(1), ""],
  help: [() => campaignOn(1), "?"],
  "a category": [established, "2 down"],
  "work that cannot be done": [established, "2 down down"],
  "a roll": [established, "1 2"],
  operate: [established, "3"],
  order: [established, "3 1 right"],
  "standing order": [established, "s"],
  applicants: [established, "3 4"],
  staff: [established, "3 8"],
  "open a branch": [established, "3 6"],
  branches: [established, "3 9"],
  "a branch": [established, "3 9 1"],
  "recipe research": [established, "4 1 down"],
  "a research roll": [established, "4 2"],
  study: [established, "5 2"],
  "menu and prices": [established, "m right"],
  "typing a price": [established, "m enter 2 0 5"],
  withdrawing: [established, "m x"],
  "an event": [() => waitingOn("rival-launch"), ""],
  "an outcome": [() => waitingOn("rival-launch"), "1"],
  "the daily report": [established, "r"],
  "a week's digest": [() => campaignOn(1), "1 2 s enter e enter w"],
  "books: market": [established, "b"],
  "books: owner": [established, "1 2 b 2"],
  "books: regulars": [established, "b 3"],
  "books: yesterday": [established, "b 4"],
  "books: profit chart": [established, "b 5"],
  pause: [established, "escape"],
  "settings in play": [established, "escape 2"],
  "the countdown": [
    () => lastDay(({ state }) => Object.assign(state, { cash: -800_000, brokeDays: 12, fatigue: 47 })),
    "",
  ],
  bankruptcy: [
    () => lastDay(({ state }) => Object.assign(state, { cash: -9_000_000, brokeDays: 29 })),
    "e enter",
  ],
  "a year won": [() => yearEnd(3_000_000), "e enter"],
  "a year survived": [() => yearEnd(500_000), "e enter"],
};

describe.each(["en", "ko"])("in %s", (language) => {
  test.each(Object.keys(SCREENS))("%s", async (name) => {
    const [make, keys] = SCREENS[name];
    const screen = (await showCampaign(make(), { language })).press(...keys.split(" ").filter(Boolean));
    expect(screen.overflows()).toEqual([]);
    expect(`\n${screen.text()}\n`).toMatchSnapshot();
  });

  test("the largest numbers and the fullest shop still fit", async () => {
    const table = established();
    Object.assign(table.state, { day: 36_500, cash: 987_654_321_000, fatigue: 95, recipes: [] });
    table.store.products = content.recipes
      .slice(-6)
      .map(({ id }) => ({ recipe: id, mastery: 100, price: 1_000_000, awareness: 99_999 }));
    takeEffect(table.shop, [{ staff: "join" }, { staff: "join" }], {});
    const screen = await showCampaign(table, { language });
    for (const keys of [
      ["m"],
      ["escape", "b"],
      ["2"],
      ["7"],
      ["escape", "3", "9", "1"],
      ["escape", "escape", "escape", "e"],
    ]) {
      expect(screen.press(...keys).overflows(), keys.join()).toEqual([]);
    }
  });

  test("every event with a choice fits, with no need to scroll", async () => {
    const table = established();
    const screen = await showCampaign(table, { language });
    const cast = {
      rival: "real-original",
      recipe: "whole-bird",
      product: "soy-garlic",
      branch: "station",
      staff: { family: "hwang", given: "dong-hyeon" },
    };
    for (const { id, title } of content.events.filter(({ choices }) => choices)) {
      screen.session.state.events.open = { event: id, cast: { ...cast, regular: cast.staff } };
      screen.press("escape", "escape");
      expect(screen.text()).toContain(title[language].split("{")[0]);
      expect([screen.overflows(), screen.text().includes("←→")], id).toEqual([[], false]);
    }
  });
});
