import { expect, test } from "vitest";
import { takeEffect } from "../../../../src/engine/campaign/terms.js";
import { outlook } from "../../../../src/engine/shop/market/outlook.js";
import { traitsOf } from "../../../../src/engine/shop/store/menu.js";
import {
  appetiteIn,
  comingHolidays,
  occasionsOn,
  ordinaryAppetite,
  traitBits,
} from "../../../../src/engine/shop/week/board.js";
import { content } from "../../../support/content.js";
import { average, mondayTable, openTable } from "../../../support/shop.js";

const view = (table) => outlook(table.shop, table.market, table.store);
const drawOf = (table, crowd) => view(table).menu.draws[content.crowds.findIndex(({ id }) => id === crowd)];
function knowing(...recipes) {
  const table = mondayTable();
  table.shopState.recipes = recipes.map((recipe) => ({ recipe, mastery: 50 }));
  delete table.shopState.week.fad;
  delete table.shopState.trend;
  table.shopState.dealt = {};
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

test("people tire of the traits of last week's special, and a rival's special shares the draw of its own", () => {
  const table = knowing("mala").do("setSpecial", { recipe: "mala" });
  const { repeated, shared } = content.weekRules.special;
  const theirs = table.rivals[0];
  const drawn = (store = table.store) => outlook(table.shop, table.market, store).menu.specialTraffic;
  for (const rival of table.rivals) delete rival.special;
  const fresh = drawn();
  table.store.lastSpecial = "fried";
  expect(drawn()).toBe(fresh);
  table.store.lastSpecial = "buffalo";
  expect(drawn()).toBeLessThan(fresh * 0.8);
  table.store.lastSpecial = "mala";
  expect(drawn()).toBeCloseTo((fresh * repeated) / 100);
  delete table.store.lastSpecial;
  theirs.special = { ...table.store.special };
  const together = drawn(theirs);
  expect(drawn()).toBeCloseTo((fresh * shared) / 100);
  delete table.store.special;
  expect(together).toBeCloseTo((drawn(theirs) * shared) / 100);
});

test("each Monday deals four recipes beside the menu, soon comes round to all, and names next week's fad", () => {
  const recipes = content.recipes.slice(1, 9).map(({ id }) => id);
  const table = knowing(...recipes);
  const hands = [1, 2].map(() => {
    const { nextFad } = table.shopState.week;
    table.days(7, () => table.tend());
    expect(table.shopState.week.fad.trait).toBe(nextFad);
    return recipes.filter((recipe) => table.try("setSpecial", { recipe }).code !== "not-in-market");
  });
  expect(hands.map((hand) => hand.length)).toEqual([4, 4]);
  expect(hands.flat().sort()).toEqual(recipes.toSorted());
  expect(table.try("setSpecial", { recipe: "fried" }).ok).toBe(true);
});

test("a special that the market no longer has comes off on Monday", () => {
  const table = knowing("mala").do("setSpecial", { recipe: "mala" });
  table.content.weekRules.special.dealt = 0;
  table.days(7, () => table.tend());
  expect([table.store.special, table.store.lastSpecial]).toEqual([undefined, "mala"]);
});

test("a year's trend changes who comes and what they crave, but not how many", () => {
  const table = mondayTable();
  expect(content.trends.map(({ id }) => id)).toContain(table.shopState.trend);
  const [plain, crammed] = [undefined, "cram-schools"].map((trend) => {
    table.shopState.trend = trend;
    return ordinaryAppetite(table.shop, table.market).crowds;
  });
  expect(crammed[0].heads).toBeGreaterThan(plain[0].heads * 1.5);
  expect(crammed[0].craves).toBe(traitBits(table.content)(["sweet", "rich"]));
  expect(crammed.reduce((total, { heads }) => total + heads, 0)).toBeCloseTo(1);
});
