import { describe, expect, test } from "vitest";
import { content } from "../../support/content.js";
import { builtInEvents, flatTable } from "../../support/shop.js";

function withRecipe() {
  const table = flatTable();
  table.shopState.recipes.push({ recipe: "mala", mastery: 50 });
  return table;
}

describe("products", () => {
  test("the shop opens with fried chicken at ₩20,000, and ₩5,000,000 in hand", () => {
    const { store, shopState } = flatTable();
    expect([store.products, shopState.cash, shopState.recipes]).toMatchObject([
      [{ recipe: "fried", price: 20_000 }],
      5_000_000,
      [],
    ]);
  });

  test("there are at least 12 recipes, in all four categories", () => {
    expect(content.recipes.length).toBeGreaterThanOrEqual(12);
    expect(new Set(content.recipes.map(({ category }) => category)).size).toBe(4);
  });

  test("a launch turns the recipe into a product", () => {
    const table = withRecipe().work("launch", undefined, { recipe: "mala" });
    expect([table.shopState.recipes, table.store.products[1]]).toEqual([
      [],
      { recipe: "mala", mastery: 50, price: 25_000, awareness: 0 },
    ]);
    expect(withRecipe().try("work", { work: "launch", recipe: "karaage" }).code).toBe("no-such-recipe");
  });

  test("withdrawal turns it back, keeping its mastery and losing its awareness", () => {
    const table = withRecipe()
      .work("launch", undefined, { recipe: "mala" })
      .do("withdraw", { recipe: "fried" });
    expect(table.shopState.recipes).toEqual([{ recipe: "fried", mastery: 50 }]);
    expect(table.try("withdraw", { recipe: "mala" }).code).toBe("last-product");
    expect(
      table.do("endDay").work("launch", undefined, { recipe: "fried" }).store.products[1].awareness,
    ).toBe(0);
  });

  test("a price goes from ₩0 to ₩1,000,000 in steps of ₩1,000", () => {
    const takes = (price) => flatTable().try("setPrice", { recipe: "fried", price }).ok;
    expect([0, 1000, 1_000_000].map(takes)).toEqual([true, true, true]);
    expect([-1000, 20_500, 1_001_000].map(takes)).toEqual([false, false, false]);
  });
});

describe("copying a rival", () => {
  /** One rival launches the only other open recipe on the morning of day 2. */
  function afterLaunch(known = []) {
    const table = flatTable((content) => {
      content.events = builtInEvents("rival-launch", "copy-");
      content.recipes = content.recipes.filter(({ id }) => id === "fried" || id === "mala");
      for (const strategy of content.strategies) Object.assign(strategy, { launchChance: 0, answers: {} });
    });
    table.shopState.recipes = known;
    table.rivals[0].keeper.plans.push({ what: "launch", recipe: "mala", due: 2 });
    return table.do("endDay");
  }

  test("its launch raises an event, unless the recipe is already known", () => {
    expect(afterLaunch().campaignState.events.open).toMatchObject({
      event: "rival-launch",
      cast: { recipe: "mala" },
    });
    expect(afterLaunch([{ recipe: "mala", mastery: 0 }]).campaignState.events.open).toBeUndefined();
  });

  test("a passed cooking check gives the recipe after 7 days, at mastery 0", () => {
    const table = afterLaunch().rig(1).do("choose", { choice: 0 });
    expect(table.shopState.exp.cook).toBe(10);
    table.days(6);
    expect(table.shopState.recipes).toEqual([]);
    expect(table.do("endDay").shopState.recipes).toEqual([{ recipe: "mala", mastery: 0 }]);
  });

  test("a failed one offers another try after 7 days", () => {
    const table = afterLaunch().rig(100).do("choose", { choice: 0 });
    table.days(7);
    expect([table.shopState.day, table.shopState.recipes]).toEqual([9, []]);
    expect(table.campaignState.events.open).toMatchObject({ event: "copy-again", cast: { recipe: "mala" } });
  });
});
