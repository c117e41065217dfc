import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { campaign } from "../../../../src/engine/campaign/index.js";
import { takeEffect } from "../../../../src/engine/campaign/terms.js";
import { entry } from "../../../../src/engine/entries.js";
import { quotes, suggestFitting } from "../../../../src/engine/shop/premises/estimate.js";
import { fitted, placesIn, styleOf } from "../../../../src/engine/shop/premises/places.js";
import { modifier } from "../../../../src/engine/shop/store/modifiers.js";
import { kitchenOf } from "../../../../src/engine/shop/store/store.js";
import { content } from "../../../support/content.js";
import { flatTable } from "../../../support/shop.js";

const priceOf = (id) => entry(content.fittings, id).price;

/** The dealer's first morning, with money and with these on offer. */
function dealing(...offers) {
  const table = flatTable();
  table.days(10, () => table.tend());
  table.shopState.cash = 200_000_000;
  if (offers.length > 0) table.shopState.premises.offers = offers;
  return table;
}
const buy = (table, ...fittings) =>
  fittings.reduce((each, fitting) => each.do("buyFitting", { fitting }), table);
const refusalOf = (table, type, fields) => table.try(type, fields).code;

describe("the dealer", () => {
  test("first comes on day 11 with four that need no rank, and brings four others a fortnight later", () => {
    expect(refusalOf(flatTable(), "callDealer")).toBe("not-yet");
    const table = dealing();
    const first = table.shopState.premises.offers;
    expect(first.map((id) => entry(content.fittings, id)).map(({ rank, lease }) => [rank, lease])).toEqual(
      Array(4).fill([0, false]),
    );
    table.days(13, () => table.tend());
    expect(table.shopState.premises.offers).toEqual(first);
    table.days(1);
    expect(new Set([...first, ...table.shopState.premises.offers]).size).toBe(8);
  });

  test("keeps what is held, and charges double for each call", () => {
    const table = dealing();
    const [held] = table.shopState.premises.offers;
    table.do("holdFitting", { fitting: held }).do("callDealer").do("callDealer");
    expect([table.shopState.premises.offers[0], table.shopState.cash]).toEqual([held, 198_500_000]);
  });

  test("sells only what he has, and only for cash in hand", () => {
    const table = dealing("dishwasher");
    expect(refusalOf(table, "buyFitting", { fitting: "conveyor" })).toBe("not-on-offer");
    table.shopState.cash = priceOf("dishwasher") - 1;
    expect(refusalOf(table, "buyFitting", { fitting: "dishwasher" })).toBe("no-cash");
  });
});

describe("a fitting", () => {
  test("works from the moment that it is bought, and is a purchase and not a loss", () => {
    const table = dealing("pressure-fryer");
    const before = kitchenOf(table.shop, table.store);
    buy(table, "pressure-fryer");
    expect(kitchenOf(table.shop, table.store)).toBe(before + 28);
    const { report } = table.do("endDay").event("dayClosed");
    expect(report.purchases).toBe(priceOf("pressure-fryer"));
    expect(report.profit).toBeGreaterThan(-1_000_000);
  });

  test("needs a place, and another can be sold to make one", () => {
    const table = buy(dealing("air-dancer", "boot-wash"), "air-dancer");
    expect(refusalOf(table, "buyFitting", { fitting: "boot-wash" })).toBe("no-place");
    const { cash } = table.shopState;
    table.do("buyFitting", { fitting: "boot-wash", replace: "air-dancer" });
    expect(table.shopState.premises.fittings).toEqual(["boot-wash"]);
    expect(table.shopState.cash).toBe(cash - priceOf("boot-wash") + priceOf("air-dancer") * 0.4);
    expect(modifier(table.store, "ads")).toBe(0);
  });

  test("gets more places from a contest won than from one lost", () => {
    const table = flatTable();
    const places = (...results) => {
      table.shopState.contestResults = results.map((place) => ({ id: "", day: 1, winner: "", place }));
      return ["yard", "kitchen", "hall", "front"].reduce((all, room) => all + placesIn(table.shop, room), 0);
    };
    expect([places(), places(3), places(1), places(1, 1, 1, 1)]).toEqual([6, 7, 8, 12]);
  });

  test("that commits the shop turns out those that commit it to another style, and no others", () => {
    const table = buy(
      dealing("beer-taps", "radish-barrel", "blue-lantern", "kitchen-god"),
      "beer-taps",
      "radish-barrel",
    );
    expect(styleOf(content, fitted(table.shop))).toBe("beer");
    buy(table, "kitchen-god", "blue-lantern");
    expect(table.shopState.premises.fittings).toEqual(["radish-barrel", "kitchen-god", "blue-lantern"]);
    expect(styleOf(content, fitted(table.shop))).toBe("spirit");
  });

  test("that is given with no place for it is sold at once", () => {
    const table = buy(dealing("air-dancer"), "air-dancer");
    const { cash } = table.shopState;
    takeEffect(table.shop, [{ fitting: "boot-wash" }], {});
    expect([table.shopState.premises.fittings, table.shopState.cash - cash]).toEqual([
      ["air-dancer"],
      priceOf("boot-wash") * 0.4,
    ]);
  });

  test("with drinks adds them to the takings", () => {
    const { report } = buy(dealing("beer-taps"), "beer-taps").do("endDay").event("dayClosed");
    expect(report.revenue).toBe(report.sold * 21_100);
  });

  test("that sets a lowest crowd roll is never undercut by the dice", () => {
    const table = buy(dealing("booking-line"), "booking-line");
    const rolls = table.days(20, () => table.tend()).flatMap(({ report }) => report?.footfall ?? []);
    expect(Math.min(...rolls)).toBe(38);
  });
});

describe("the leases", () => {
  test("are still work, take no place, and cannot be had twice or sold", () => {
    const table = buy(dealing("air-dancer"), "air-dancer").work("terrace");
    expect(table.shopState.premises.fittings).toEqual(["air-dancer", "terrace"]);
    expect(modifier(table.store, "reach")).toBe(15);
    table.days(1);
    table.store.readyOn = {};
    expect([
      refusalOf(table, "work", { work: "terrace" }),
      refusalOf(table, "sellFitting", { fitting: "terrace" }),
    ]).toEqual(["not-needed", "leased"]);
  });

  test("in a save of version 0.1 become fittings, count once, and its part-timer becomes a person", () => {
    const saved = JSON.parse(readFileSync(new URL("leased-in-0.1.json", import.meta.url), "utf8"));
    const { shop } = campaign.restore(content, saved);
    const [store] = shop.markets[0].stores;
    expect(shop.premises.fittings).toEqual(["second-fryer", "terrace"]);
    expect(store.modifiers.filter(({ from }) => from === undefined)).toEqual([]);
    expect(modifier(store, "reach")).toBe(15);
    expect(store.staff[0]).toMatchObject({
      ...saved.shop.markets[0].stores[0].staff[0],
      life: { post: "fryer" },
    });
    expect(store.staff[0].life.traits).toHaveLength(2);
  });
});

test("the builder can always add kitchen, for more each time", () => {
  const table = dealing();
  const before = kitchenOf(table.shop, table.store);
  const paid = [1, 2, 3].map(
    () => table.shopState.cash - table.do("extend", { extension: "kitchen" }).shopState.cash,
  );
  expect(paid).toEqual([8_000_000, 12_400_000, 19_200_000]);
  expect(kitchenOf(table.shop, table.store)).toBe(before + 45);
});

test("the estimates favour kitchen for a full shop and visitors for an empty one", () => {
  const gains = (change) => {
    const table = dealing("pressure-fryer", "boot-wash");
    table.store.modifiers.push({ ...change, until: 99 });
    const [fryer, wash] = quotes(table.shop).map(({ revenue }) => revenue);
    return { fryer, wash, suggested: suggestFitting(table.shop)?.action };
  };
  const [full, empty] = [gains({ what: "reach", by: 400 }), gains({ what: "kitchen", by: 400 })];
  expect(Math.max(full.wash, empty.fryer)).toBeLessThanOrEqual(0);
  expect(Math.min(full.fryer, empty.wash)).toBeGreaterThan(0);
  expect(
    [full.suggested.fitting, full.suggested.extension].some(
      (id) => id === "pressure-fryer" || id === "kitchen",
    ),
  ).toBe(true);
});
