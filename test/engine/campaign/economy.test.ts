// What must hold of the economy as a whole. Each figure is a mean over seeded runs.
import { expect, test } from "vitest";
import { playRun } from "../../../src/bots/bot.js";
import { campaign } from "../../../src/engine/campaign/index.js";
import { outlook } from "../../../src/engine/shop/market/outlook.js";
import { adsOf } from "../../../src/engine/shop/store/books.js";
import { content } from "../../support/content.js";
import { average, flatTable, openTable, Table } from "../../support/shop.js";

/** The mean daily profit of a tidy, well-stocked shop that does `morning` each day. */
function dailyProfit(days, morning, seeds = 3, tableOf = flatTable) {
  const runs = Array.from({ length: seeds }, (_, seed) => {
    const table = tableOf((own) => Object.assign(own, { contests: [] }), `economy ${seed}`);
    table.days(days, () => morning(table.tend().work("prepare")));
    return average(table.shopState.history.profit);
  });
  return average(runs);
}
const atPrice = (price) => (table) => Object.assign(table.store.products[0], { price });

test("of all 1,001 prices, the best is near the fair one and earns nothing absurd", () => {
  const table = flatTable().level().work("prepare", 1);
  const profits = Array.from({ length: 1001 }, (_, thousands) => {
    atPrice(thousands * 1000)(table);
    return outlook(table.shop, table.market, table.store).profit + 400_000;
  });
  const best = profits.indexOf(Math.max(...profits));
  expect(best).toBeGreaterThanOrEqual(20);
  expect(best).toBeLessThanOrEqual(24);
  expect(profits[best] / profits[20]).toBeLessThan(1.2);
  // Twice what a fan thinks fair is ₩45,600.
  expect(Math.max(...profits.slice(46))).toBe(0);
});

test("no price for a second product beats selling it at a sensible one", () => {
  const table = flatTable().level().work("prepare", 1);
  const profits = Array.from({ length: 1001 }, (_, thousands) => {
    table.store.products[1] = { recipe: "yangnyeom", mastery: 50, price: thousands * 1000, awareness: 0 };
    return outlook(table.shop, table.market, table.store).profit;
  });
  expect(Math.max(...profits)).toBe(Math.max(...profits.slice(21, 28)));
});

test.each([0, 1000, 9000, 14_000, 32_000, 40_000, 100_000, 1_000_000])(
  "two months at ₩%i earn less than at ₩21,000",
  (price) => {
    expect(dailyProfit(60, atPrice(price), 1)).toBeLessThan(dailyProfit(60, atPrice(21_000), 1));
  },
);

test("a free fortnight to buy awareness does not pay for itself", () => {
  const giveaway = (table) => atPrice(table.shopState.day <= 14 ? 0 : 21_000)(table);
  expect(dailyProfit(120, giveaway, 1)).toBeLessThan(dailyProfit(120, atPrice(21_000), 1));
});

test("a good new recipe raises profit, and an endless menu does not", () => {
  const selling =
    (...recipes) =>
    (table) => {
      for (const recipe of table.shopState.day === 1 ? recipes : []) {
        const { price } = content.recipes.find(({ id }) => id === recipe);
        table.store.products.push({
          recipe,
          mastery: 50,
          price: Math.round((price * 1.05) / 1000) * 1000,
          awareness: 0,
        });
      }
      atPrice(21_000)(table);
    };
  // A recipe pays through the cravings that it meets as well as its category, so the crowds are the real ones.
  const profitOf = (...recipes) => dailyProfit(90, selling(...recipes), 3, openTable);
  const [one, two] = [profitOf(), profitOf("yangnyeom")];
  expect(two).toBeGreaterThan(one * 1.05);
  expect(profitOf("yangnyeom", "soy-garlic", "dakgangjeong", "scallion", "whole-bird")).toBeLessThan(two);
});

test("moderate advertising pays", () => {
  expect(dailyProfit(150, (table) => table.work("flyers"), 8)).toBeGreaterThan(
    dailyProfit(150, () => {}, 8) * 1.05,
  );
});

test("television wears thin: aired all autumn, it has nothing left to give by the new year", () => {
  const adsAfter = (airings) => {
    const table = flatTable();
    table.shopState.day = 185;
    const air = () => {
      table.tend().shopState.cash = 1e9;
      table.work("television", 1);
    };
    for (let aired = 1; aired < airings; aired++) {
      air();
      table.days(14, () => table.tend());
    }
    air();
    return adsOf(table.shop, table.store);
  };
  expect([1, 4, 8].map(adsAfter)).toEqual([165_000, 60_000, 0]);
});

/** Takes the last choice of each event, and otherwise lets the weeks go by. */
const idler = (first) => (_content, seed) => {
  const opening = [...first];
  return (turn) => {
    const actions = turn.actions();
    if (actions[0].type === "pickCharacter") return actions[Number.parseInt(seed.slice(0, 4), 16) % 3];
    if (actions[0].type === "choose") return actions.at(-1);
    return opening.shift() ?? { system: "campaign", type: "runWeek" };
  };
};
const runs = (count, bot) =>
  Array.from({ length: count }, (_, seed) => playRun(campaign, content, bot, `idle ${seed}`));

test("never restocking goes bankrupt", () => {
  expect(runs(12, idler([])).map(({ state }) => state.ended.result)).toEqual(Array(12).fill("bankrupt"));
});

test("a standing order alone wins under 5%", () => {
  const all = runs(60, idler([{ system: "shop", type: "standingOrder", grade: "standard", upTo: 150 }]));
  expect(all.filter(({ won }) => won).length / all.length).toBeLessThan(0.05);
});

test.each(content.characters.filter(({ opens }) => !opens).map(({ id }) => id))(
  "the %s's first week of cooking and flyers makes a small profit",
  (id) => {
    const weeks = Array.from({ length: 8 }, (_, seed) => {
      const table = new Table({ ...content, events: [] }, `first week ${seed}`, id);
      table.do("standingOrder", { grade: "standard", upTo: 120 });
      table.days(7, () => table.work("cook").work("flyers"));
      return average(table.shopState.history.profit);
    });
    expect(average(weeks)).toBeGreaterThan(20_000);
    expect(average(weeks)).toBeLessThan(200_000);
  },
);
