import { expect, test } from "vitest";
import { takeEffect } from "../../../../src/engine/campaign/terms.js";
import { outlook } from "../../../../src/engine/shop/market/outlook.js";
import { noveltyOf, traitsOf } from "../../../../src/engine/shop/store/menu.js";
import { appetiteIn, comingHolidays, occasionsOn } from "../../../../src/engine/shop/week/board.js";
import { content } from "../../../support/content.js";
import { average, mondayTable, openTable } from "../../../support/shop.js";

const view = (table) => outlook(table.shop, table.market, table.store);
const drawOf = (table, crowd) => view(table).menu.draws[content.crowds.findIndex(({ id }) => id === crowd)];
function knowing(...recipes) {
  const table = mondayTable();
  table.shopState.recipes = recipes.map((recipe) => ({ recipe, mastery: 50 }));
  delete table.shopState.week.fad;
  return table;
}

test("every recipe has traits of its own, and the story's have three or more", () => {
  const sets = content.recipes.map(({ traits }) => traits.toSorted().join());
  expect(new Set(sets).size).toBe(content.recipes.length);
  expect(sets).not.toContain("");
  for (const id of ["cauldron", "moon-honey", "muran-feast"])
    expect(content.recipes.find((recipe) => recipe.id === id).traits.length).toBeGreaterThan(2);
});

test("the parts of the week arrive one at a time in the first four weeks", () => {
  const table = openTable();
  expect(table.try("setSpecial", { recipe: "fried" }).code).toBe("not-yet");
  const arrivals = [];
  for (let day = 1; day < 28; day++)
    if (table.tend().do("endDay").event("partArrived"))
      arrivals.push([table.shopState.day, table.event("partArrived").part]);
  expect(arrivals).toEqual([
    [2, "special"],
    [8, "orders"],
    [15, "dice"],
    [22, "rivalry"],
  ]);
});

test("Monday's board is what the week then brings, and a holiday is seen two weeks ahead", () => {
  const table = openTable();
  table.days(21, () => table.tend());
  expect(comingHolidays(table.shop)).toMatchObject([{ occasion: { id: "blossoms" }, day: 36 }]);
  const shown = [22, 23, 24, 25, 26, 27, 28].map((day) => appetiteIn(table.shop, table.market, day).crowds);
  const came = [];
  table.days(7, () => came.push(appetiteIn(table.tend().shop, table.market).crowds));
  expect(came).toEqual(shown);
  table.days(7, () => table.tend());
  expect(occasionsOn(table.shop).map(({ id }) => id)).toContain("blossoms");
});

test("a special draws the crowds that crave it, and no others", () => {
  const table = knowing("mala");
  const before = ["students", "families"].map((crowd) => drawOf(table, crowd));
  table.do("setSpecial", { recipe: "mala" });
  expect(drawOf(table, "students")).toBeGreaterThan(before[0] * 1.5);
  expect(drawOf(table, "families")).toBe(before[1]);
  expect(table.shopState).toMatchObject({ hours: 12, cash: 5_000_000 });
});

test("a fad is a craving of its own crowds alone", () => {
  const table = knowing().do("setSpecial", { recipe: "fried" });
  const before = ["hikers", "students"].map((crowd) => drawOf(table, crowd));
  table.shopState.week.fad = { trait: "crisp", crowds: ["hikers"] };
  expect(drawOf(table, "hikers")).toBeGreaterThan(before[0]);
  expect(drawOf(table, "students")).toBe(before[1]);
});

test("the special can be changed on one day of a week", () => {
  const table = knowing("mala", "scallion")
    .do("setSpecial", { recipe: "mala" })
    .do("setSpecial", { recipe: "scallion" });
  expect(table.do("endDay").try("setSpecial", { recipe: "mala" }).code).toBe("special-fixed");
  table.days(6, () => table.tend());
  expect(table.try("setSpecial", { recipe: "mala" }).ok).toBe(true);
});

test("a sauce adds its trait to one of the player's dishes, and not to a rival's", () => {
  const table = knowing();
  takeEffect(table.shop, [{ sauce: "hot" }], {});
  const before = drawOf(table, "students");
  table.do("applySauce", { trait: "hot", recipe: "fried" });
  expect([traitsOf(table.shop, "fried"), traitsOf(table.shop, "fried", table.rivals[0].owner)]).toEqual([
    ["crisp", "hot"],
    ["crisp"],
  ]);
  expect(drawOf(table, "students")).toBeGreaterThan(before);
  expect(table.try("applySauce", { trait: "hot", recipe: "fried" }).code).toBe("no-such-sauce");
});

test("mountain birds draw the spirits, and a second haul does not draw more", () => {
  const table = knowing();
  const draws = [0, 1, 2].map((hauls) => {
    if (hauls > 0) takeEffect(table.shop, [{ wild: 1 }], {});
    return drawOf(table, "spirits");
  });
  expect(draws[1] / draws[0]).toBeCloseTo(1 + content.weekRules.cravings.lure / 100);
  expect(draws[2]).toBe(draws[1]);
});

test("two weeks with hygiene and fryer under 20 lose a third of sales", () => {
  const soldAt = (condition) =>
    average(
      [0, 1, 2].map((seed) => {
        const table = openTable(undefined, `dirt ${seed}`);
        table.days(14, () =>
          Object.assign(table.tend().work("prepare").store, { hygiene: condition, fryer: condition }),
        );
        return average(table.shopState.history.sold);
      }),
    );
  expect(soldAt(19) / soldAt(100)).toBeLessThan(2 / 3);
});

test("people tire of last week's special, and have forgotten it a week later", () => {
  const table = knowing("mala").do("setSpecial", { recipe: "mala" });
  const draws = ["fried", "mala"].map((next) => {
    table.days(7, () => table.tend());
    const novelty = noveltyOf(table.shop, table.store, "mala");
    table.do("setSpecial", { recipe: next });
    return novelty;
  });
  expect(draws).toEqual([0.4, 1]);
  const fresh = view(table).menu.specialTraffic;
  table.store.lastSpecial = "mala";
  expect(view(table).menu.specialTraffic).toBeCloseTo(fresh * 0.4);
});
