import { describe, expect, test } from "vitest";
import { playRun } from "../../../src/bots/bot.js";
import { balance } from "../../../src/bots/lab/balance.js";
import { meanOf } from "../../../src/bots/lab/estimates.js";
import { labGame } from "../../../src/engine/lab/game.js";
import { ARCHETYPES } from "../../../src/engine/lab/vocabulary.js";
import { openStream, pick, random } from "../../../src/engine/random.js";
import { content, en, ko } from "../../support/content.js";

const kettle = content.catalysts.find(({ id }) => id === "kettle");
const clones = (count, changes = {}) =>
  Array.from({ length: count }, (_, at) => ({ ...kettle, id: `c${at}`, ...changes }));
const withCatalysts = (catalysts) => ({ ...content, catalysts });
const HUNDRED = withCatalysts(clones(100));

const findings = (runs, using = HUNDRED, bot = "greedy", t = en, conditions = {}) =>
  balance.findings(using, runs, t, { bot, chosen: {}, unlocked: false, ...conditions });
const raised = (...given) =>
  findings(...given).alarms.map(({ code, subject, excused }) =>
    [code, subject, excused && "excused"].filter(Boolean).join(" "),
  );

/**
 * Runs of a model game in which only `hazard` decides who lives. Each of its twelve shops offers five
 * catalysts, of which one is taken.
 */
function model(
  count,
  seed,
  { hazard = (_build) => 0.07, shelf = (ids, _round) => ids, power = (_build) => 0 } = {},
) {
  const stream = openStream(seed, "model");
  const ids = HUNDRED.catalysts.map(({ id }) => id);
  return Array.from({ length: count }, () => {
    const notes = {
      offers: {},
      takenAfter: {},
      shops: [],
      rounds: [],
      ante: 1,
      archetype: pick(stream, ARCHETYPES),
    };
    const build = [];
    for (let round = 1; round <= 12; round++) {
      const stock = shelf(ids, round);
      const offered = Array.from({ length: 5 }, () => pick(stream, stock));
      offered.forEach((id, at) => {
        const [times, taken] = notes.offers[`catalyst:${id}`] ?? [0, 0];
        notes.offers[`catalyst:${id}`] = [times + 1, taken + Number(at === 0)];
      });
      notes.takenAfter[`catalyst:${offered[0]}`] ??= round;
      build.push(offered[0]);
      notes.shops.push({ bought: 1 + (round % 2), rerolls: 1, affordable: true });
      notes.rounds.push({
        build: build.slice(-2),
        power: round / 4 + random(stream) + power(build.slice(-2)),
      });
      if (random(stream) < hazard(build)) return { won: false, notes };
    }
    return { won: true, notes };
  });
}

const FAIR = model(2000, "fair");
const edited = (edit) =>
  FAIR.slice(0, 400).map((run, at) => ({ ...run, notes: { ...run.notes, ...edit(run.notes, at) } }));

describe("an object's worth", () => {
  test("raises no alarm among 100 identical catalysts, all of them measured", () => {
    expect(findings(FAIR)).toMatchObject({ alarms: [], data: { unmeasured: [] } });
  });

  test("catches the one that is broken, and excuses it only if it is rare", () => {
    const runs = model(1700, "broken", { hazard: (build) => (build.includes("c7") ? 0 : 0.07) });
    expect(raised(runs)).toEqual(["overpowered catalyst:c7"]);
    expect(raised(runs, withCatalysts(clones(100, { rarity: "rare" })))).toEqual([
      "overpowered catalyst:c7 excused",
    ]);
  });

  test("is not credited with the rounds survived before it was bought", () => {
    const runs = model(800, "late", {
      shelf: (ids, round) => (round > 10 ? ids.slice(0, 5) : ids.slice(5)),
    });
    const holders = runs.filter(({ notes }) => "catalyst:c0" in notes.takenAfter);
    const winRate = (some) => some.filter(({ won }) => won).length / some.length;
    expect(winRate(holders) - winRate(runs)).toBeGreaterThan(0.4);
    expect(findings(runs).data.unmeasured).not.toContain("catalyst:c0");
    expect(raised(runs)).toEqual([]);
  });

  test("is unmeasured under 100 runs, however those went", () => {
    const lucky = (count) =>
      FAIR.slice(0, 400).map(({ won, notes }, at) =>
        at < count
          ? {
              won: true,
              notes: { ...notes, offers: { "catalyst:new": [4, 1] }, takenAfter: { "catalyst:new": 1 } },
            }
          : { won, notes },
      );
    expect(findings(lucky(99)).data.unmeasured).toContain("catalyst:new");
    expect(raised(lucky(99))).toEqual([]);
    expect(raised(lucky(100))).toEqual(["overpowered catalyst:new"]);
  });

  test("catches a broken catalyst in runs of the real engine", () => {
    // A pinch of wet sand clears two rounds. Only the broken catalyst's chips can pass the boss.
    const flat = (id, chips) => ({ ...kettle, id, price: 2, rule: { on: "pour", effects: [{ chips }] } });
    const changes = { lace: [{ material: "water", amount: 4 }], amount: -90 };
    const game = {
      ...withCatalysts([...clones(5).map(({ id }) => flat(id, 1)), flat("broken", 1000)]),
      bossRules: [],
      boards: [],
      decks: [{ ...content.decks[0], vials: ["sand"], changes }],
      labRules: {
        ...content.labRules,
        mounds: [],
        targets: [1],
        rounds: [1, 1, 90_000].map((share) => ({ share, pay: 3 })),
      },
    };
    const WANTED = ["buy", "begin", "pour", "continue"];
    const shopper = () => (turn) => {
      const actions = turn.actions().filter(({ offer = 0 }) => offer === 0);
      const buys = turn.events.every(({ type }) => type !== "gained");
      return WANTED.slice(buys ? 0 : 1).flatMap((type) =>
        actions.filter((action) => action.type === type),
      )[0];
    };
    const runs = Array.from({ length: 400 }, (_, run) => {
      const watcher = balance.watch(game);
      const { won, state } = playRun(labGame, game, shopper, `planted-${run}`, {
        onStep: (action, now, events, before) => watcher.step(action, { state: now, events }, before),
      });
      return { won, notes: watcher.notes(state) };
    });
    expect(raised(runs, game, "shopper").filter((alarm) => alarm.startsWith("overpowered"))).toEqual([
      "overpowered catalyst:broken",
    ]);
  });
});

describe("the other alarms", () => {
  const offering = (object, counts) => (notes, at) => ({ offers: { ...notes.offers, [object]: counts(at) } });
  const shopping = (changes) => (notes) => ({ shops: notes.shops.map((shop) => ({ ...shop, ...changes })) });
  const endingOn = (tenths) => (notes, at) => ({
    rounds: notes.rounds.map((round) => ({ ...round, vial: at % 10 < tenths ? "ember" : "water" })),
  });

  test.each([
    [["dead voucher:v"], offering("voucher:v", () => [1, 0])],
    [[], offering("voucher:v", (at) => [1, Number(at < 8)])],
    [["must-pick mod:m"], offering("mod:m", (at) => [1, Number(at < 200)])],
    [[], offering("mod:m", (at) => [1, Number(at < 180)])],
    [[], offering("vial:oil", () => [1, 1])],
    [["dominant heat"], (notes, at) => ({ archetype: at % 3 > 0 ? "heat" : notes.archetype })],
    [["one-vial ember"], endingOn(9)],
    [[], endingOn(6)],
    [["purchases"], shopping({ bought: 0 })],
    [["purchases"], shopping({ bought: 3 })],
    [["starved"], shopping({ affordable: false })],
    [["few-rerolls"], shopping({ rerolls: 0 })],
    [["many-rerolls"], shopping({ rerolls: 3 })],
    [["many-rerolls", "cheap-rerolls"], shopping({ rerolls: 6 })],
  ])("%#: %j", (expected, edit) => {
    expect(raised(edited(edit))).toEqual(expected);
  });

  test("a pair that scores thirty times the median runs away, and one that scores five times does not", () => {
    const pair = (factor) =>
      model(300, "pair", {
        shelf: (ids) => ids.slice(0, 6),
        power: (build) => (build.includes("c1") && build.includes("c2") ? Math.log10(factor) : 0),
      });
    expect([raised(pair(30)), raised(pair(5))]).toEqual([["runaway c1+c2"], []]);
  });

  test("economy catalysts may not win more than payoffs", () => {
    const isEconomy = (id) => Number(id.slice(1)) < 30;
    const roles = withCatalysts(
      clones(100).map((each) => (isEconomy(each.id) ? { ...each, role: "economy" } : each)),
    );
    const runs = model(1200, "money", { hazard: (build) => (isEconomy(build.at(-1)) ? 0 : 0.2) });
    expect([raised(runs, roles), raised(FAIR.slice(0, 800), roles)]).toEqual([["money-first"], []]);
  });

  test("the strong bot may not always win, but a few wins prove nothing", () => {
    const unbeaten = (count) => model(count, "strong", { hazard: () => 0 });
    expect([600, 100].map((count) => raised(unbeaten(count), HUNDRED, "lookahead"))).toEqual([
      ["too-easy"],
      [],
    ]);
  });

  test.each([
    ["greedy", undefined, 40, []],
    ["greedy", undefined, 60, ["off-band greedy"]],
    ["greedy", "sapper", 60, []],
    ["greedy", "sapper", 15, ["off-band greedy"]],
    ["reader", undefined, 5, ["off-band reader"]],
    ["lookahead", undefined, 60, ["off-band lookahead"]],
    ["random", undefined, 15, ["off-band random"]],
    ["recipe", undefined, 10, ["lazy-wins recipe"]],
    ["matcher", undefined, 10, ["lazy-wins matcher"]],
    ["hoarder", undefined, 10, ["lazy-wins hoarder"]],
    ["recipe", undefined, 2, []],
  ])("%s with the deck %s, winning %i in 100: %j", (bot, deck, wins, expected) => {
    const runs = FAIR.slice(0, 400).map((run, at) => ({ ...run, won: at % 100 < wins }));
    expect(raised(runs, HUNDRED, bot, en, { chosen: { deck }, unlocked: true })).toEqual(expected);
  });

  test("with every archetype open, one that never wins or wins too often is lopsided", () => {
    const runs = FAIR.map((run, at) => {
      const isMoved = run.notes.archetype === "growth" || at % 10 === 0;
      return isMoved ? { ...run, notes: { ...run.notes, archetype: "heat" } } : run;
    });
    expect(raised(runs, HUNDRED, "reader", en, { unlocked: true })).toEqual(
      expect.arrayContaining(["lopsided heat", "lopsided growth"]),
    );
    expect(raised(runs, HUNDRED, "reader")).toEqual([]);
  });

  test("is worded in the player's language", () => {
    const [alarm] = findings(edited(offering("voucher:v", () => [1, 0])), HUNDRED, "greedy", ko).alarms;
    expect(alarm.message).toBe("voucher:v: 나와도 고르는 비율이 3%가 안 됩니다");
  });

  test("no runs give an empty report", () => expect(findings([])).toMatchObject({ alarms: [], tables: [] }));
});

test("a small sample's interval is Student's", () => {
  // The standard error is 1, and t at 99.9% with 9 degrees of freedom is 4.781.
  expect(meanOf(Array.from({ length: 10 }, (_, at) => (at % 2 === 0 ? 3 : -3))).high).toBeCloseTo(4.781, 2);
});
