import { describe, expect, test } from "vitest";
import { content } from "../../support/content.js";
import { builtInEvents, openTable } from "../../support/shop.js";

/** The two rivals have these strategies, and launch nothing unprompted. */
const facing = (strategies, seed) =>
  openTable((content) => {
    content.rivals = content.rivals.filter(({ strategy }) => strategies.includes(strategy));
    for (const strategy of content.strategies) strategy.launchChance = 0;
  }, seed);
const rivalWith = (table, strategy) => table.rivals.find(({ keeper }) => keeper.strategy === strategy);
const answers = (events) => events.filter(({ type, by }) => type === "rivalAnswered" && by === "player");

describe("rivals", () => {
  test("there are at least four strategies, and a market's two rivals never share one", () => {
    expect(content.strategies.map(({ id }) => id)).toEqual(
      expect.arrayContaining(["aggressive", "defensive"]),
    );
    expect(content.strategies.length).toBeGreaterThanOrEqual(4);
    for (let seed = 0; seed < 30; seed++) {
      expect(
        new Set(openTable(undefined, `pair ${seed}`).rivals.map(({ keeper }) => keeper.strategy)).size,
      ).toBe(2);
    }
  });

  test("a price cut is answered 3 to 10 days later, never sooner, and the news names it", () => {
    const delays = new Set();
    for (let seed = 0; seed < 50; seed++) {
      const table = facing(["aggressive", "defensive"], `delay ${seed}`).do("setPrice", {
        recipe: "fried",
        price: 17_000,
      });
      const prices = [];
      const events = table.days(11, () =>
        prices.push(rivalWith(table.tend(), "aggressive").products[0].price),
      );
      const { days, move } = answers(events).find(({ answer }) => answer === "undercut");
      expect(move).toBe("priceCut");
      expect(prices.findIndex((price) => price < 19_000)).toBe(days);
      delays.add(days);
    }
    expect([...delays].sort((a, b) => a - b)).toEqual([3, 4, 5, 6, 7, 8, 9, 10]);
  });

  test("a price that is changed and changed back the same day is not noticed", () => {
    const table = facing(["aggressive", "copycat"]);
    table.do("setPrice", { recipe: "fried", price: 5000 }).do("setPrice", { recipe: "fried", price: 20_000 });
    expect(answers(table.days(12, () => table.tend()))).toEqual([]);
  });

  test("a defensive rival follows a price rise, which helps them both", () => {
    const table = facing(["aggressive", "defensive"]).do("setPrice", { recipe: "fried", price: 27_000 });
    const before = rivalWith(table, "defensive").products[0].price;
    table.days(11, () => table.tend());
    expect(rivalWith(table, "defensive").products[0].price).toBeGreaterThan(before);
  });

  test("a launch is answered in kind by a copycat, and with better cooking by a defender", () => {
    const table = facing(["copycat", "defensive"]);
    table.shopState.recipes.push({ recipe: "mala", mastery: 50 });
    table.work("launch", undefined, { recipe: "mala" });
    expect(
      answers(table.days(11, () => table.tend()))
        .map(({ answer }) => answer)
        .sort(),
    ).toEqual(["improve", "launch"]);
    expect(["karaage", "mala", "buffalo"]).toContain(rivalWith(table, "copycat").products[1].recipe);
  });

  test("online ads are answered with ads", () => {
    const table = facing(["aggressive", "artisan"]).work("online");
    expect(answers(table.days(11, () => table.tend()))).toMatchObject([
      { move: "advertise", answer: "advertise" },
    ]);
  });

  test("a rival buys its stock and pays the same rent", () => {
    const table = openTable((content) => {
      for (const strategy of content.strategies)
        Object.assign(strategy, { routine: {}, stats: { ...strategy.stats, management: 50 } });
    });
    const [{ stock, purse }] = table.rivals;
    expect(purse.cash).toBe(5_000_000 - stock[0].amount * stock[0].cost);
    table.rivals[0].modifiers.push({ what: "closed", by: 1, until: 1 });
    expect(table.do("endDay").rivals[0].purse.cash).toBe(purse.cash - 400_000);
  });

  test("after 30 days with no cash it goes, and 30 to 120 days later a different strategy takes its place", () => {
    for (let seed = 0; seed < 8; seed++) {
      const table = openTable(undefined, `bust ${seed}`);
      const [{ owner, keeper }, other] = table.rivals;
      table.rivals[0].purse.cash = -90_000_000;
      table.days(29, () => table.tend());
      expect(table.rivals).toHaveLength(2);
      expect(table.tend().do("endDay").event("rivalBankrupt").rival).toBe(owner);
      expect(table.market.customers.some(({ regularOf }) => regularOf === owner)).toBe(false);
      while (!table.tend().do("endDay").event("rivalArrived"))
        expect(table.shopState.day).toBeLessThan(30 + 120);
      expect(table.shopState.day).toBeGreaterThanOrEqual(30 + 30);
      expect([keeper.strategy, other.keeper.strategy]).not.toContain(table.rivals[1].keeper.strategy);
    }
  });
});

describe("branches", () => {
  function withBranch() {
    const table = openTable((content) => content.events.push(...builtInEvents("manager-wanted")));
    table.shopState.cash = 42_000_000;
    return table.work("branch", undefined, { district: "campus" });
  }
  const branch = (table) => table.shopState.markets[1].stores[0];

  test("a branch costs its deposit, and opens in its own district with its own rivals", () => {
    const table = withBranch();
    expect(table.shopState.cash).toBe(12_000_000);
    expect(table.shopState.markets[1]).toMatchObject({
      district: "campus",
      stores: { length: 3 },
      customers: { length: 125 },
    });
    expect(openTable().try("work", { work: "branch", district: "campus" }).code).toBe("no-cash");
    expect(openTable().try("work", { work: "branch", district: "foothill" }).code).toBe("no-such-district");
  });

  test("with no manager it sells nothing and still pays rent", () => {
    const [{ sold, profit }] = withBranch().do("endDay").shopState.report.branches;
    expect([sold, profit]).toEqual([0, -(270_000 + 100_000)]);
  });

  test("an event brings a manager with random stats, who then runs it as a rival would", () => {
    const table = withBranch().do("endDay").do("choose", { choice: 1 });
    const stats = Object.values(branch(table).keeper.stats);
    expect([Math.min(...stats) >= 40, Math.max(...stats) <= 65, new Set(stats).size > 1]).toEqual([
      true,
      true,
      true,
    ]);
    table.days(10, () => table.tend());
    expect(table.shopState.report.branches[0].sold).toBeGreaterThan(15);
    expect(branch(table).keeper.strategy).toBe("aggressive");
    expect(
      table.shopState.markets.flatMap(({ stores }) => stores.slice(1)).some(({ manager }) => manager),
    ).toBe(false);
  });

  test("a managed branch stays open while the owner is out", () => {
    const table = withBranch().do("endDay").do("choose", { choice: 0 }).do("endDay");
    table.shopState.outUntil = table.shopState.day;
    const { sold, branches } = table.do("endDay").shopState.report;
    expect([sold, branches[0].sold > 0]).toEqual([0, true]);
  });

  test("its menu is chosen from the first shop's, and follows a withdrawal", () => {
    const table = withBranch();
    const menu = () => branch(table).products.map(({ recipe }) => recipe);
    expect(table.try("branchMenu", { district: "campus", recipe: "mala", sell: true }).code).toBe(
      "not-on-menu",
    );
    table.store.products.push({ recipe: "mala", mastery: 50, price: 24_000, awareness: 0 });
    table
      .do("branchMenu", { district: "campus", recipe: "mala", sell: true })
      .do("branchMenu", { district: "campus", recipe: "fried", sell: false });
    expect(menu()).toEqual(["mala"]);
    table.do("withdraw", { recipe: "mala" });
    expect(menu()).toEqual(["fried"]);
  });

  test("closing it returns half the deposit", () => {
    expect(withBranch().do("closeBranch", { district: "campus" }).shopState).toMatchObject({
      cash: 27_000_000,
      markets: { length: 1 },
    });
  });
});
