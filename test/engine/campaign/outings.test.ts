import { describe, expect, test } from "vitest";
import { campaign, createCampaignGame } from "../../../src/engine/campaign/index.js";
import { offerOf } from "../../../src/engine/campaign/outings/outing.js";
import { takeEffect } from "../../../src/engine/campaign/terms.js";
import { copy, hashOf } from "../../../src/engine/json.js";
import { pick, random } from "../../../src/engine/random.js";
import { kitchenOf, qualityOf } from "../../../src/engine/shop/store/store.js";
import { content } from "../../support/content.js";
import {
  beatBoss,
  labPlayer,
  outingTable,
  playOut,
  playWith,
  runner,
  withRecruits,
} from "../../support/outings.js";
import { checkContract } from "../../support/properties.js";
import { builtInEvents, openTable, storyEvent } from "../../support/shop.js";

const settle = (table, to, roll, plan = {}) => table.rig(roll).do("goOut", { to, settle: true, ...plan });
const refusal = (table, type, fields) => table.try(type, fields).code;
const lab = (table) => table.campaignState.worlds.lab.state;
const trip = (table) => table.campaignState.worlds.travel.state;
const mountain = (table) => table.campaignState.worlds.night.state;
const masteryOf = (table, id) => table.shopState.recipes.find(({ recipe }) => recipe === id)?.mastery;
const recipeFrom = (city) => content.recipes.find((recipe) => recipe.city === city).id;
const wildBirds = (table) => table.store.stock.find(({ quality }) => quality === 130)?.amount;
const toNextNight = (table) => {
  while (table.campaignState.outings.nextNight !== table.shopState.day) table.tend().do("endDay");
  return table;
};

describe("the back room", () => {
  const easy = (all) => all.labRules.targets.fill(20);

  test("an ante costs hours, and brings research by score and the sauce of the main reaction", () => {
    const table = outingTable(easy).do("goOut", { to: "lab", line: "management" });
    expect(table.shopState).toMatchObject({ hours: 8, fatigue: 10, cash: 4_950_000 });
    expect(refusal(table, "endDay")).toBe("away");
    playWith(table, labPlayer(table));

    const [main] = Object.entries(lab(table).creditBy).sort((a, b) => b[1] - a[1])[0];
    const { family } = content.reactions.find(({ id }) => id === main);
    const sauce = content.recipes.find((recipe) => recipe.family === family).id;
    expect(table.shopState.recipes).toEqual([{ recipe: sauce, mastery: 50 }]);
    const par = offerOf(outingTable().shop, { to: "lab", line: "management" }).reward[0].research.management;
    expect(table.event("cameHome").haul[0].research.management).toBeGreaterThan(par);
    expect(table.shopState.progress.management + 100 * table.shopState.levels.management).toBeGreaterThan(
      par,
    );
    expect(table.shopState.day).toBe(1);
    expect(lab(table)).toMatchObject({ ante: 2, phase: "shop" });
  });

  test("the next visit takes up the same run, once the room has aired", () => {
    const table = outingTable(easy).do("goOut", { to: "lab" });
    playWith(table, labPlayer(table));
    const left = hashOf(lab(table));
    expect(table.try("goOut", { to: "lab" })).toMatchObject({ code: "lab-airing", params: { days: 3 } });
    table.days(3);
    expect(hashOf(lab(table.do("goOut", { to: "lab" })))).toBe(left);
  });

  test("a lost run keeps its cost, gives a little, and starts anew on another seed", () => {
    const table = outingTable().do("goOut", { to: "lab", line: "service" });
    playOut(table, "begin", { deck: content.decks[0].id, stake: content.stakes[0].id });
    const { seed } = lab(table);
    playOut(table, "giveUp").do("comeHome");
    expect(table.shopState).toMatchObject({ hours: 8, recipes: [] });
    expect(table.shopState.progress.service).toBeGreaterThan(0);
    expect(lab(table)).toMatchObject({ phase: "setup", ante: 1 });
    expect(lab(table).seed).not.toBe(seed);
  });

  test("the dice advance an ante for half the reward, and leave a run that can be played on", () => {
    const table = outingTable();
    const offer = offerOf(table.shop, { to: "lab", line: "advertising" });
    expect(offer.chance).toBe(80);
    settle(table, "lab", 80, { line: "advertising" });
    expect(table.shopState.progress.advertising).toBe(Math.round(offer.reward[0].research.advertising / 2));
    expect(table.shopState.recipes.map(({ mastery }) => mastery)).toEqual([25]);
    expect(lab(table)).toMatchObject({ ante: 2, phase: "shop", money: content.labRules.money + 12 });
    expect(table.campaignState.worlds.lab.progress).toMatchObject({ bestAnte: 0, points: 0 });
    table.days(3);
    table.shopState.mood = 50;
    expect(offerOf(table.shop, { to: "lab" }).chance).toBe(74);
    const { next } = lab(table.do("goOut", { to: "lab" }));
    expect(next.finds.length).toBeGreaterThan(0);
    expect(lab(playOut(table, "continue"))).toMatchObject({ phase: "round", table: { beaker: next.beaker } });
  });

  test("a failed check loses the run", () => {
    const table = settle(outingTable(), "lab", 1);
    table.days(3);
    expect(lab(settle(table, "lab", 100))).toMatchObject({ phase: "setup", ante: 1 });
    expect(table.campaignState.outings.deeds).toMatchObject({ labCleared: 1, labLost: 1 });
  });

  test("a won run goes on as Endless, for less", () => {
    const table = outingTable((all) => all.labRules.targets.splice(1));
    const cook = () => offerOf(table.shop, { to: "lab" }).reward.find(({ exp }) => exp).exp.cook;
    expect(cook()).toBe(20);
    settle(table, "lab", 1);
    expect([cook(), lab(table).won, table.campaignState.outings.deeds.labWon]).toEqual([12, true, 1]);
  });

  test("a vial from the shelf joins one run's deck, once", () => {
    const table = outingTable();
    expect(refusal(table, "goOut", { to: "lab", vial: "chili" })).toBe("not-on-shelf");
    takeEffect(table.shop, [{ vial: "chili" }], {});
    settle(table, "lab", 1, { vial: "chili" }).days(3);
    expect(lab(table).cards.filter(({ vial }) => vial === "chili")).toHaveLength(1);
    expect(refusal(table, "goOut", { to: "lab", vial: "chili" })).toBe("not-on-shelf");
    settle(table, "lab", 100).days(3);
    expect(table.try("goOut", { to: "lab", vial: "chili" }).ok).toBe(true);
  });

  test("the guided run is offered as done to the runs after it", () => {
    const table = outingTable().do("goOut", { to: "lab" });
    playOut(table, "tutorial");
    playWith(
      table,
      (turn) => turn.actions()[0],
      ({ lesson }) => lesson === null,
    );
    table.do("comeHome").days(3);
    expect(lab(settle(table, "lab", 100))).toMatchObject({ phase: "setup", unlocks: { taught: true } });
  });
});

describe("a trip", () => {
  test("a city costs its fare and a shut day, and brings rest, its recipe and the country's vial", () => {
    const table = outingTable();
    table.shopState.cash = 90_000_000;
    table.work("branch", undefined, { district: "campus" });
    takeEffect(table.shop, [{ manager: { stats: { min: 50, max: 50 }, wage: 1 } }], {});
    table.do("endDay");
    Object.assign(table.shopState, { fatigue: 45, mood: 50 });
    const { cash } = table.shopState;
    table.do("goOut", { to: "travel" });
    expect(cash - table.shopState.cash).toBe(100_000);
    playWith(table, runner(table));

    const { report } = table.event("dayClosed");
    expect([report.day, report.sold, table.shopState.day]).toEqual([2, 0, 3]);
    expect(report.branches[0].sold).toBeGreaterThan(0);
    expect(masteryOf(table, recipeFrom("incheon"))).toBe(80);
    expect(table.shopState.fatigue).toBe(0);
    expect(table.shopState.mood).toBeGreaterThan(70);
    expect(table.campaignState.outings.vials).toEqual(["chili"]);
    expect(trip(table).traveller.miles).toBeGreaterThan(0);
    expect(table.campaignState.worlds.travel.progress.records.incheon.score).toBeGreaterThan(0);
    expect(table.do("endDay").event("dayClosed").report.sold).toBeGreaterThan(0);
  });

  test("a missed appointment is run again at the price of a day, and the ticket keeps", () => {
    const table = outingTable().do("goOut", { to: "travel" });
    const miss = () => {
      while (trip(table).phase !== "failed") playOut(table, "run", { ticks: 600 });
    };
    playOut(table, "continue");
    miss();
    expect(refusal(table, "restart-country", { system: "travel" })).toBe("not-now");
    expect(playOut(table, "retry").event("dayClosed").report.sold).toBe(0);
    expect([table.shopState.day, trip(table).phase]).toEqual([2, "running"]);
    miss();
    expect(playOut(table, "map").event("dayClosed").report.sold).toBe(0);
    expect(table.event("cameHome").haul).toEqual([{ happiness: 6 }, { fatigue: -8 }]);
    expect([
      table.shopState.day,
      table.shopState.recipes.some(({ recipe }) => recipe === "harbour-bites"),
    ]).toEqual([3, false]);
    expect(offerOf(table.shop, { to: "travel" })).toMatchObject({ plan: { where: "incheon" }, cost: [] });
  });

  test("the dice advance a city for half, with no score, and the next can be run by hand", () => {
    const table = settle(outingTable(), "travel", 90);
    expect(masteryOf(table, recipeFrom("incheon"))).toBe(40);
    expect([trip(table).scores, table.campaignState.worlds.travel.progress.records]).toEqual([
      { incheon: 0 },
      {},
    ]);
    expect(refusal(table, "goOut", { to: "travel", where: "osaka" })).toBe("too-far");
    settle(table, "travel", 1);
    expect(table.campaignState.outings.vials).toEqual(["chili"]);
    expect(trip(table.do("goOut", { to: "travel" }))).toMatchObject({ stage: "osaka", phase: "shop" });
  });

  test("a return trip improves the recipe, and rests less", () => {
    const table = settle(outingTable(), "travel", 1);
    const { reward } = offerOf(table.shop, { to: "travel", where: "incheon" });
    expect(reward).toEqual([
      { learn: { recipe: recipeFrom("incheon"), mastery: 24 } },
      { happiness: 18 },
      { fatigue: -24 },
    ]);
    expect(masteryOf(settle(table, "travel", 1, { where: "incheon" }), recipeFrom("incheon"))).toBe(52);
  });

  test("it needs the morning, and the fare", () => {
    const [late, poor] = [outingTable(), outingTable()];
    late.shopState.hours = 7;
    poor.shopState.cash = 99_999;
    expect([late, poor].map((table) => refusal(table, "goOut", { to: "travel" }))).toEqual([
      "no-hours",
      "no-cash",
    ]);
  });
});

describe("the mountain", () => {
  const climbing = (table = outingTable()) =>
    playOut(table.do("goOut", { to: "night" }), "enter", { stage: "shrine-pass" });

  test("a night follows the day's trade, and costs a tired late morning for birds that money cannot buy", () => {
    const table = outingTable().do("goOut", { to: "night" });
    expect(table.event("dayClosed").report.sold).toBeGreaterThan(0);
    expect(mountain(table).skills).toEqual(["slave_master"]);
    playOut(table, "enter", { stage: "shrine-pass" });
    expect(refusal(table, "comeHome")).toBe("night-busy");
    playOut(beatBoss(table), "return");

    expect(table.shopState).toMatchObject({ day: 2, hours: 9, fatigue: 25 });
    expect(table.store.stock[0]).toMatchObject({ amount: 40, quality: 130, cost: 0 });
    const best = Math.max(...content.grades.map(({ quality }) => quality));
    expect(content.outingRules.night.quality).toBeGreaterThan(best);
    const withBirds = qualityOf(table.shop, table.store, 50);
    expect(withBirds).toBeGreaterThan(qualityOf(table.stockUp(500, best).shop, table.store, 50));
  });

  test("an owner who has done no work today does the routine before going up", () => {
    const worked = (table) =>
      table.events.flatMap(({ type, errand }) => (type === "worked" ? [errand.work] : []));
    const morning = () => toNextNight(outingTable().work("cook").do("endDay"));
    expect(worked(morning().do("goOut", { to: "night" }))).toEqual(["cook"]);
    const byHand = morning().work("prepare").do("goOut", { to: "night" });
    expect([worked(byHand), byHand.shopState.plan.map(({ work }) => work)]).toEqual([[], ["prepare"]]);
  });

  test("a death ends the night, with a little", () => {
    const table = playOut(playOut(climbing(), "abandon"), "return");
    expect([table.campaignState.outings.away, table.shopState.hours, wildBirds(table)]).toEqual([
      undefined,
      9,
      4,
    ]);
  });

  test("a second stage in one night, and a stage cleared before, bring less", () => {
    const table = beatBoss(playOut(beatBoss(climbing()), "go-on"));
    expect(wildBirds(playOut(table, "return"))).toBe(40 + 15);
    expect(offerOf(table.shop, { to: "night", where: "shrine-pass" }).reward).toEqual([{ wild: 24 }]);
  });

  test("one night is announced for each week, and no other will do", () => {
    const table = outingTable();
    const nights = new Set();
    table.days(70, () => {
      const { nextNight } = table.tend().campaignState.outings;
      nights.add(nextNight);
      expect(table.try("goOut", { to: "night" }).ok).toBe(nextNight === table.shopState.day);
    });
    expect([...nights].slice(0, 10).map((day) => Math.ceil(day / 7))).toEqual([
      1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
    ]);
    expect(new Set([...nights].map((day) => day % 7)).size).toBeGreaterThan(2);
  });

  test("running the week stops for the night, until the owner has long stayed away", () => {
    const table = outingTable();
    const stops = [];
    while (table.shopState.day < 50) {
      if (table.tend().do("runWeek").event("weekStopped")?.reason === "night")
        stops.push(table.shopState.day);
    }
    expect(stops.length).toBeGreaterThan(0);
    expect(Math.max(...stops)).toBeLessThanOrEqual(22);
  });

  test("the dice clear a stage for half, with capture rolls and no record", () => {
    const table = outingTable((all) =>
      Object.assign(
        all.recruitable.find(({ id }) => id === "broom"),
        { chance: 100 },
      ),
    );
    settle(table, "night", 70);
    expect([wildBirds(table), table.shopState.hours, mountain(table).night.cleared]).toEqual([
      20,
      9,
      ["shrine-pass"],
    ]);
    expect(mountain(table).roster.recruits.map(({ id }) => id)).toContain("broom");
    expect(mountain(table).night.wisps).toBe(20);
    expect(table.campaignState.worlds.night.progress.records).toEqual({});
    expect(offerOf(toNextNight(table).shop, { to: "night" }).plan.where).toBe("misty-mere");
  });

  test("the party improves the check and learns from it", () => {
    const table = withRecruits(outingTable(), "imp").do("add-to-party", { recruit: "imp" });
    expect(offerOf(table.shop, { to: "night" }).chance).toBe(78);
    expect(mountain(settle(table, "night", 78)).roster.recruits[0].exp).toBe(300);
  });

  test("a shop that goes bankrupt at closing does not climb", () => {
    const table = outingTable();
    Object.assign(table.shopState, { cash: -90_000_000, brokeDays: 99 });
    table.do("goOut", { to: "night" });
    expect([table.campaignState.ended.result, table.campaignState.outings.away]).toEqual([
      "bankrupt",
      undefined,
    ]);
  });
});

describe("recruits at the shop", () => {
  const household = (change) => withRecruits(outingTable(change), "broom", "imp", "toad");
  const ids = (table) => mountain(table).roster.recruits.map(({ id }) => id);

  test("each eats one chicken a day from stock, before the sales", () => {
    const table = household().stockUp(10);
    const { report } = table.do("endDay").event("dayClosed");
    expect([report.sold, table.stock, report.costs.wages]).toEqual([7, 0, 27_000]);
    expect(mountain(table).roster.hour).toBe(24);
    table.days(9, () => table.stockUp(3));
    expect(ids(table)).toHaveLength(3);
  });

  test("they are fed while the owner is abroad, and a stage adds no hours", () => {
    const table = household();
    expect(settle(table, "travel", 1).stock).toBe(497);
    toNextNight(table).do("goOut", { to: "night" });
    const { hour } = mountain(table).roster;
    playOut(playOut(table, "enter", { stage: "shrine-pass" }), "abandon");
    expect([hour, mountain(table).roster.hour]).toEqual([24 * table.shopState.day, hour]);
  });

  test("with meals off they stop working, and leave after three days unless fed by hand", () => {
    const table = household().do("auto-feed", { on: false }).do("shift", { recruit: "imp", on: true });
    const events = table.days(2);
    expect(table.store.modifiers.filter(({ from }) => from === "imp")).toEqual([]);
    const before = table.stock;
    expect(table.do("use-supply", { recruit: "toad", supply: "chicken" }).stock).toBe(before - 1);
    events.push(...table.days(1));
    expect([ids(table), table.campaignState.outings.shift]).toEqual([["toad"], []]);
    expect(events.some(({ event }) => event?.type === "recruit-notice")).toBe(true);
  });

  test("a shift adds hands and a quirk, until it is ended", () => {
    const table = household((all) => {
      all.quirks = [{ id: "broom", modifiers: { kitchen: 2 }, daily: [{ cash: 777 }] }];
    });
    const alone = kitchenOf(table.shop, table.store);
    table.do("shift", { recruit: "broom", on: true });
    expect(kitchenOf(table.shop, table.store)).toBe(alone + 7);
    expect(table.do("endDay").event("dayClosed").report.other).toBe(777);
    expect(kitchenOf(table.tend().shop, table.store)).toBe(alone + 7);
    expect(kitchenOf(table.do("shift", { recruit: "broom", on: false }).shop, table.store)).toBe(alone);
  });

  test("nobody both works and fights on one day", () => {
    const table = household().do("add-to-party", { recruit: "imp" });
    table.do("shift", { recruit: "imp", on: true }).do("shift", { recruit: "broom", on: true });
    expect(mountain(table).roster.recruits.some(({ inParty }) => inParty)).toBe(false);
    expect(refusal(table, "shift", { recruit: "toad", on: true })).toBe("shift-full");
    // Before the first hour is spent, nobody has worked.
    expect(table.try("add-to-party", { recruit: "imp" }).ok).toBe(true);
    table.work("cook").do("shift", { recruit: "imp", on: false });
    expect(refusal(table, "add-to-party", { recruit: "imp" })).toBe("worked-today");
    table.do("goOut", { to: "night" });
    const joins = (recruit) => refusal(table, "add-to-party", { system: "night", recruit });
    expect(["imp", "broom", "toad"].map(joins)).toEqual(["worked-today", "worked-today", undefined]);
    expect(table.do("comeHome").try("add-to-party", { recruit: "imp" }).ok).toBe(true);
  });

  test("every recruit has a quirk that changes the shop", () => {
    expect(content.quirks.map(({ id }) => id).sort()).toEqual(content.recruitable.map(({ id }) => id).sort());
    for (const { modifiers, daily } of content.quirks)
      expect(Object.keys(modifiers).length + daily.length).toBeGreaterThan(0);
  });

  test("a pack's behaviours run at the shop too", () => {
    const ticks = { id: "count", setUp: () => 0, tick: (_life, count) => count + 1 };
    const table = household();
    const { state } = createCampaignGame([{ behaviours: [ticks] }]).reduce(
      table.content,
      table.campaignState,
      {
        system: "campaign",
        type: "endDay",
      },
    );
    expect(state.worlds.night.state.roster.recruits[0].behaviours.count).toBe(24);
  });
});

describe("the story", () => {
  const told = (events) => events.filter(({ type }) => type === "story");

  test("opens the Lab in the first week, Night in the second and Travel by the fourth", () => {
    for (const seed of ["a", "b", "c"]) {
      const table = openTable((all) => all.events.push(...content.events), seed);
      expect(refusal(table, "goOut", { to: "lab" })).toBe("not-open");
      const opened = {};
      while (table.shopState.day <= 28) {
        const { open } = table.tend().campaignState.events;
        const { type, choice } = open
          ? campaign.legalActions(table.content, table.campaignState)[0]
          : { type: "endDay" };
        for (const { type: what, to } of table.do(type, { choice }).events)
          if (what === "opened") opened[to] = Math.ceil(table.shopState.day / 7);
      }
      expect(opened).toEqual({ lab: 1, night: 2, travel: 4 });
    }
  });

  test("hears of a deed the next morning, and knows what it was about", () => {
    const table = outingTable((all) =>
      all.events.push(
        storyEvent("seoul", { trigger: "cityCleared", when: { city: ["incheon"] } }),
        storyEvent("osaka", { trigger: "cityCleared", when: { city: ["osaka"] } }),
      ),
    );
    expect(told(settle(table, "travel", 1).events)).toMatchObject([
      { event: "seoul", cast: { city: "incheon" } },
    ]);
  });

  const asking = () =>
    outingTable((all) => {
      all.events.push(storyEvent("thanks", { kind: "chain" }), storyEvent("sulk", { kind: "chain" }));
      const when = { stage: ["shrine-pass"] };
      all.favours = [{ id: "herb", trigger: "stageCleared", when, days: 2, done: "thanks", missed: "sulk" }];
    });

  test("a favour is done by its deed, or missed after its last day", () => {
    const [done, failed] = [asking(), asking()];
    for (const table of [done, failed]) takeEffect(table.shop, [{ favour: "herb" }], {});
    expect(told(settle(done, "night", 1).events)).toMatchObject([{ event: "thanks" }]);
    expect(told([...settle(failed, "night", 100).events, ...failed.days(1)])).toEqual([]);
    expect(told(failed.days(1))).toMatchObject([{ event: "sulk" }]);
    expect([done.campaignState.favours, failed.campaignState.favours]).toEqual([[], []]);
  });

  test("the loser of a bout can be recruited, by an owner who has been up the mountain", () => {
    const bout = storyEvent("bout", {
      choices: [
        { label: {}, check: { chance: 50 }, success: { effects: [{ capture: "imp" }] }, failure: {} },
      ],
    });
    const recruitsAfter = (roll, climbed) => {
      const table = outingTable((all) => {
        all.events.push(bout);
        all.outingRules.recruits.boutBonus = 100;
      });
      if (climbed) settle(table, "night", 100);
      else table.do("endDay");
      return table
        .rig(roll)
        .do("choose", { choice: 0 })
        .campaignState.worlds.night.state.roster.recruits.map(({ id }) => id);
    };
    expect([recruitsAfter(50, true), recruitsAfter(51, true), recruitsAfter(50, false)]).toEqual([
      ["imp"],
      [],
      [],
    ]);
  });

  test("a story event takes its day before one that was waiting", () => {
    const table = openTable((all) =>
      all.events.push(
        storyEvent("waiting", { kind: "chain" }),
        storyEvent("story", { story: true, once: true }),
      ),
    );
    table.campaignState.events.queue.push({ event: "waiting", cast: {}, due: 2 });
    expect(told(table.days(2)).map(({ event }) => event)).toEqual(["story", "waiting"]);
  });

  test("an event that names a rival is about that rival", () => {
    const table = openTable();
    const [, { owner }] = table.rivals;
    table.content.events = [storyEvent("face", { when: { rival: ["nobody", owner] }, cooldown: 0 })];
    expect(told(table.days(6)).map(({ cast }) => cast.rival)).toEqual(Array(6).fill(owner));
  });
});

describe("difficulty", () => {
  const start = (difficulty) => {
    const fresh = campaign.start(content, {
      seed: "level",
      options: {},
      unlocks: campaign.freshProgress(content),
    });
    return campaign.reduce(content, fresh.state, {
      system: "campaign",
      type: "pickCharacter",
      character: "chef",
      difficulty,
    });
  };

  test("three levels set the savings and the first day's profit apart", () => {
    const days = ["easy", "normal", "hard"].map((level) => {
      const { state } = start(level);
      return [state.shop.cash, campaign.view(content, state).shop.outlook.profit];
    });
    for (const figure of [0, 1]) {
      expect(days[0][figure]).toBeGreaterThan(days[1][figure]);
      expect(days[1][figure]).toBeGreaterThan(days[2][figure]);
    }
    expect(start("nightmare").code).toBe("no-such-difficulty");
  });
});

describe("saves", () => {
  test("one whose city has been removed opens at the shop", () => {
    const table = settle(outingTable(), "travel", 1).do("goOut", { to: "travel" });
    const less = copy(table.content);
    less.countries[1].stages.shift();
    const state = campaign.restore(less, copy(table.campaignState));
    expect(campaign.view(less, state).phase).toBe("day");
    expect(campaign.reduce(less, state, { system: "campaign", type: "endDay" }).ok).toBe(true);
  });

  test("one whose Lab run is damaged is not restored", () => {
    const table = outingTable().do("goOut", { to: "lab" });
    lab(table).streams = {};
    expect(campaign.restore(table.content, table.campaignState)).toBeUndefined();
  });

  test("random play that is always going out keeps the engine's contract", () => {
    const events = builtInEvents("back-room-key", "lights-on-the-mountain", "passport-in-the-drawer");
    const early = { ...content, events: events.map((event) => ({ ...event, when: undefined })) };
    const met = new Set();
    const restless = (actions, stream) => {
      const outward = actions.filter(
        ({ type }) => type === "goOut" || type === "endDay" || type === "comeHome",
      );
      const odds = actions.some(({ system }) => system === "shop") ? 0.8 : 0.03;
      const action = (random(stream) < odds && pick(stream, outward)) || pick(stream, actions);
      met.add(action.system);
      return action;
    };
    checkContract(campaign, early, { runs: 3, steps: 300, choose: restless });
    expect([...met]).toEqual(expect.arrayContaining(["lab", "travel", "night"]));
  });
});
