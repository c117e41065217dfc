import { describe, expect, test } from "vitest";
import { getsHungry, numericVisitors } from "../../../src/engine/shop/market/customers.js";
import { outlook } from "../../../src/engine/shop/market/outlook.js";
import { priceScore, standings } from "../../../src/engine/shop/market/share.js";
import { soldAt, trade } from "../../../src/engine/shop/market/trade.js";
import { buyChance, chancesFor } from "../../../src/engine/shop/store/menu.js";
import { fairPrice, kitchenOf } from "../../../src/engine/shop/store/store.js";
import { appetiteIn, tastesIn } from "../../../src/engine/shop/week/board.js";
import { average, flatTable, streamRolling } from "../../support/shop.js";

const mine = (table) => standings(table.shop, table.market)[0];
const product = (recipe, price, awareness = 0) => ({ recipe, mastery: 50, price, awareness });
/** Every day of the week alike, and kitchens that never fill. */
function even(content) {
  for (const day in content.shopRules.year.demand) content.shopRules.year.demand[day] = 100;
  content.shopRules.kitchen.base = 500;
}

describe("share", () => {
  test("three equal shops score 100 three times over, and take a third each", () => {
    const { scores, share } = mine(flatTable().level());
    for (const score of Object.values(scores)) expect(score).toBeCloseTo(100);
    expect(share).toBeCloseTo(1 / 3);
  });

  test("the price score is the average ÷ the price: 10, 20 and 30 thousand score 200, 100 and 67", () => {
    const table = flatTable().level();
    table.store.products[0].price = 10_000;
    table.rivals[1].products[0].price = 30_000;
    const all = standings(table.shop, table.market);
    expect(all.map(({ scores }) => Math.round(scores.price))).toEqual([200, 100, 67]);
    expect(all[0].share).toBeCloseTo(400 / (400 + 300 + 266.667));
  });

  test("the price score stops at 200, which a price of 0 gets, and an average of 0 gives 100", () => {
    expect([priceScore(1000, 20_000, 200), priceScore(0, 20_000, 200), priceScore(0, 0, 200)]).toEqual([
      200, 200, 100,
    ]);
  });

  test("quality and awareness are scored against the average shop's", () => {
    const table = flatTable().level();
    table.store.products[0] = { ...product("fried", 20_000, 6000), mastery: 95 };
    expect(mine(table).scores.quality).toBeCloseTo((65 / 55) * 100);
    expect(mine(table).scores.awareness).toBeCloseTo((6000 / 4000) * 100);
  });

  test("a product is judged in its category, or against the whole market if it is alone there", () => {
    const table = flatTable().level();
    table.store.products = [product("yangnyeom", 23_000)];
    expect(mine(table).scores.price).toBeCloseTo((21_000 / 23_000) * 100);
    table.rivals[0].products = [product("soy-garlic", 27_000)];
    expect(mine(table).scores.price).toBeCloseTo((25_000 / 23_000) * 100);
  });

  test("an equal second product does not cut the share", () => {
    const table = flatTable().level();
    table.store.products.push(product("rotisserie", 20_000));
    expect(mine(table).share).toBeCloseTo(1 / 3);
  });

  test("a decoy at ₩1,000,000 moves nobody's score", () => {
    const table = flatTable().level();
    table.store.products.push(product("scallion", 1_000_000));
    for (const { share } of standings(table.shop, table.market)) expect(share).toBeCloseTo(1 / 3);
  });

  test("the report says which score moved the share", () => {
    const table = flatTable().do("endDay").level();
    const before = table.do("endDay").level().shopState.report;
    const { shareMoved, shares } = table.do("setPrice", { recipe: "fried", price: 15_000 }).do("endDay")
      .shopState.report;
    expect(shareMoved.price).toBeGreaterThan(2);
    expect(shareMoved.price + shareMoved.quality + shareMoved.awareness).toBeCloseTo(
      shares.player - before.shares.player,
      0,
    );
  });
});

describe("buying", () => {
  test.each([
    [0, 1],
    [20_000, 1],
    [25_000, 0.75],
    [30_000, 0.5],
    [40_000, 0],
    [1_000_000, 0],
  ])("at ₩%i, with ₩20,000 fair, the chance of a sale is %d", (price, chance) => {
    expect(buyChance(price, 20_000)).toBe(chance);
  });

  test("the fair price rises with quality", () => {
    expect([0, 50, 100].map((quality) => fairPrice(flatTable().shop, "fried", quality))).toEqual([
      17_000, 20_000, 23_000,
    ]);
  });

  test("customers pay 10% more in the category that they like", () => {
    const table = flatTable().level();
    table.store.products[0].price = 22_000;
    const [crowd] = appetiteIn(table.shop, table.market).crowds;
    const chanceOf = (taste) => chancesFor(table.shop, table.store, mine(table).dishes, crowd, taste)[0];
    expect([chanceOf("fried"), chanceOf("sauced")]).toEqual([1, expect.closeTo(0.9)]);
  });

  test("tastes move with the season and with events", () => {
    const table = flatTable();
    const fried = () => tastesIn(table.shop, table.market).fried;
    expect(fried()).toBeCloseTo(35 / (35 + 30 + 20 + 18));
    table.shopState.day = 93;
    expect(fried()).toBeCloseTo(47.25 / (47.25 + 27 + 14 + 15));
    table.store.modifiers.push({ what: "fried", by: -100, until: 99 });
    expect(fried()).toBe(0);
  });

  test("each point of Tech over the average adds to the kitchen, and each under it takes from it", () => {
    const kitchenAt = (tech) => {
      const table = flatTable().level();
      table.shopState.stats.tech = tech;
      return kitchenOf(table.shop, table.store);
    };
    expect([25, 50, 100].map(kitchenAt)).toEqual([45, 50, 60]);
  });

  test("each product after the first takes some of the kitchen, and a slow one takes more of it", () => {
    const table = flatTable().level();
    table.store.products.push(product("mala", 24_000), product("karaage", 21_000));
    expect(kitchenOf(table.shop, table.store)).toBe(40);
    table.store.products = [product("charcoal", 1000, 9000)];
    expect(table.do("endDay").shopState.report.sold).toBe(Math.floor(50 / 1.6));
  });
});

describe("customers", () => {
  test("a tenth of 1,000 people have names", () => {
    expect(new Set(flatTable().market.customers.map(({ name }) => `${name.family} ${name.given}`)).size).toBe(
      100,
    );
  });

  test.each([
    [50, 90 / 7],
    [20, 9],
    [90, 18],
  ])("a 10% share is a pool of 90, and a roll of %i brings %d of them", (roll, visitors) => {
    const table = flatTable(even);
    expect(numericVisitors(table.shop, table.market, table.store, 0.1, roll)).toBeCloseTo(visitors);
  });

  test("desire grows by a tenth of a roll, rounded down, and is the chance of wanting chicken", () => {
    const { shop } = flatTable();
    const hungry = (rolls) => {
      const customer = { desire: 10 };
      shop.shopState.streams.customers = streamRolling(...rolls);
      return [getsHungry(shop, customer), customer.desire];
    };
    expect([hungry([79, 17]), hungry([79, 18])]).toEqual([
      [true, 17],
      [false, 17],
    ]);
  });

  test("a purchase resets desire, so an individual buys every 5.7 days", () => {
    const table = flatTable((content) => {
      even(content);
      content.shopRules.customers.individuals = 100;
      content.districts[0].people = 300;
    }).level();
    const days = Array.from({ length: 200 }, () =>
      trade(table.shop, table.market).reduce((sold, till) => sold + soldAt(till), 0),
    );
    expect(300 / average(days.slice(20))).toBeCloseTo(5.7, 0);
    expect(Math.abs(300 / average(days.slice(20)) - 5.7)).toBeLessThan(0.15);
  });

  test("the outlook matches what trade brings on average", () => {
    const table = flatTable((content) =>
      Object.assign(content.shopRules.customers, { regularChance: 0 }),
    ).level();
    table.shopState.day = 7;
    for (const rival of table.rivals) rival.modifiers.push({ what: "kitchen", by: 100, until: 9 });
    const sold = Array.from({ length: 600 }, () => soldAt(trade(table.shop, table.market)[0]));
    expect(average(sold) / outlook(table.shop, table.market, table.store).sold).toBeCloseTo(1, 1);
  });

  test("sales are capped by stock, and those turned away go to the other shops", () => {
    const soldWith = (stock) => {
      const table = flatTable(even).level().stockUp(stock);
      const [own, ...others] = trade(table.shop, table.market);
      return {
        own: soldAt(own),
        missed: own.turnedAway.stock,
        others: soldAt(others[0]) + soldAt(others[1]),
      };
    };
    const [full, empty] = [soldWith(500), soldWith(7)];
    expect([empty.own, full.missed]).toEqual([7, 0]);
    expect(empty.missed).toBeGreaterThan(15);
    expect(empty.others).toBeGreaterThan(empty.missed + 40);
    const total = (stock) =>
      average(
        Array.from({ length: 60 }, (_, seed) => {
          const table = flatTable(even, `spill ${seed}`).level().stockUp(stock);
          return trade(table.shop, table.market).reduce((sold, till) => sold + soldAt(till), 0);
        }),
      );
    expect(total(0) / total(500)).toBeCloseTo(1, 1);
  });

  test("better service wins more regulars, who are named in the report", () => {
    const regularsAfter = (service) => {
      const table = flatTable(even);
      table.shopState.stats.service = service;
      const reports = table.days(60, () => table.tend()).flatMap(({ report }) => report ?? []);
      const regulars = table.market.customers.filter(({ regularOf }) => regularOf === "player");
      for (const { name } of regulars)
        expect(reports.flatMap((report) => report.regulars.won)).toContainEqual(name);
      return regulars.length;
    };
    expect(regularsAfter(100)).toBeGreaterThan(regularsAfter(10) * 3);
  });
});

describe("awareness", () => {
  function afterDay(ads, rivalAds) {
    const table = flatTable((content) =>
      Object.assign(content.shopRules.customers, { regularChance: 0 }),
    ).level();
    for (const [index, store] of table.market.stores.entries())
      store.modifiers.push({ what: "ads", by: index === 0 ? ads : rivalAds, until: 1 });
    table.do("endDay");
    return table.store.products[0].awareness - table.shopState.report.sold * 3;
  }
  // From 3,000: 2% fades, 1 is lost, and a third of the market brings 3.3.
  const unadvertised = 2940 - 1 + 3;

  test("each sale adds 3, and with no lead in advertising a day adds 1", () => {
    expect([afterDay(0, 0), afterDay(50_000, 50_000), afterDay(0, 90_000)]).toEqual(
      Array(3).fill(unadvertised + 1),
    );
  });

  test("a lead in advertising adds 1 for each ₩500", () => {
    expect(afterDay(80_000, 30_000)).toBe(unadvertised + 100);
  });
});

test("the report gives the roll that decided how many came", () => {
  const table = flatTable((content) => {
    content.shopRules.customers.individuals = 0;
    content.shopRules.kitchen.base = 500;
  });
  const { footfall, sold } = table.level().do("endDay").shopState.report;
  // A third of the district, once a week, on a Monday.
  expect(sold).toBe(Math.floor((1000 / 3 / 7) * ((50 + footfall) / 100) * 0.85));
});

test("a dirty shop puts customers off, beyond the quality that it loses", () => {
  const buyersAt = (hygiene) => {
    const table = flatTable((content) => {
      content.shopRules.customers.individuals = 0;
      content.shopRules.hygiene.qualityLoss = 0;
    }).level();
    table.store.hygiene = hygiene;
    return outlook(table.shop, table.market, table.store).buyers;
  };
  expect(buyersAt(65)).toBe(buyersAt(100));
  expect(buyersAt(5) / buyersAt(65)).toBeCloseTo(0.61);
});
