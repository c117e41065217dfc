import { describe, expect, test } from "vitest";
import { playRun } from "../../../src/bots/bot.js";
import { labBots } from "../../../src/bots/lab/index.js";
import { copy, hashOf } from "../../../src/engine/json.js";
import { big } from "../../../src/engine/lab/big.js";
import { labGame } from "../../../src/engine/lab/game.js";
import { playLog } from "../../../src/engine/lab/play-log.js";
import { withEverything } from "../../../src/engine/lab/progress.js";
import { drawShelf } from "../../../src/engine/lab/shop/stock.js";
import { pick } from "../../../src/engine/random.js";
import { content } from "../../support/content.js";
import { checkContract } from "../../support/properties.js";
import { act, begun, clear, everything, fresh, pour, round, shop, start } from "./support.js";

const keepPlaying = (actions, stream) =>
  pick(
    stream,
    actions.filter(({ type }) => type !== "giveUp"),
  );
const record = (progress, taken) => labGame.recordProgress(content, progress, { ok: true, ...taken });

test("the contract holds in random play", () =>
  checkContract(labGame, content, { runs: 6, choose: keepPlaying }));

test("the contract holds through whole runs, with easy targets and money to spend", () => {
  const easy = {
    ...content,
    labRules: {
      ...content.labRules,
      money: 300,
      base: { ...content.labRules.base, pours: 30 },
      targets: Array(8).fill(1),
      steepTargets: Array(8).fill(1),
    },
  };
  checkContract(labGame, easy, { runs: 2, steps: 220, choose: keepPlaying, unlocks: everything() });
});

test("seeded runs keep their hashes", () => {
  const hashOfRun = (bot, seed) => {
    const { state, steps } = playRun(labGame, content, labBots[bot], seed);
    return `${bot} ${seed}: ${state.phase} in ante ${state.ante} after ${steps} steps, ${hashOf(state)}`;
  };
  expect([
    hashOfRun("random", "one"),
    hashOfRun("random", "둘"),
    hashOfRun("random", "three"),
  ]).toMatchSnapshot();
});

describe("the guided first run", () => {
  const guided = (seed) => act(start(seed, fresh()), "tutorial").state;

  test("is the same whatever the seed", () => expect(guided("a")).toEqual(guided("b")));

  test("teaches sand, then water, then fire on oil, and clears its round from any first aim", () => {
    for (const x of [0, 7, 15, 24, 32, 47]) {
      let state = guided("a");
      const taught = [];
      for (const aim of [pour(0, x), undefined, undefined]) {
        expect(state.table.hand).toHaveLength(1);
        state = act(state, aim ?? labGame.legalActions(content, state)[0]).state;
        taught.push(state.table.tallies.at(-1));
      }
      expect(taught.map(({ card }) => card.vial)).toEqual(["sand", "water", "ember"]);
      expect(taught.map(({ made }) => made.map(({ id }) => id))).toEqual([
        [],
        ["muddy"],
        expect.arrayContaining(["blaze", "rain"]),
      ]);
      expect(state.phase).toBe("cleared");
    }
  });

  test("refuses a pour that would teach nothing", () => {
    expect(labGame.reduce(content, act(guided("a"), pour(0, 5)).state, pour(0, 42)).code).toBe(
      "lab-lesson-missed",
    );
  });
});

describe("progress", () => {
  test("comes from a lost run too", () => {
    const lost = act(round({ hand: ["sand", "water"], table: { pours: 2 } }), pour(), pour());
    // One new reaction, and two points for the run.
    expect(record(fresh(), lost)).toMatchObject({ points: 3, reactions: ["muddy"] });
    expect(lost.state.earned).toBe(3);
  });

  test("is not earned by giving up, and is the same object when nothing changed", () => {
    const progress = fresh();
    expect(record(progress, act(begun(), "giveUp")).points).toBe(0);
    expect(record(progress, act(begun(), { type: "swap", vial: 0 }))).toBe(progress);
  });

  test("remembers the deck that was chosen, and each finished run", () => {
    const progress = record(
      fresh(),
      act(start("past"), { type: "begin", deck: "sapper", stake: "mild" }, "giveUp"),
    );
    expect(progress.chosen).toEqual({ deck: "sapper", stake: "mild" });
    expect(progress.history).toMatchObject([{ seed: "past", deck: "sapper", cause: "gaveUp", won: false }]);
  });

  test("earns no achievement ever again once everything has been unlocked", () => {
    const unlocks = withEverything(withEverything(fresh(), true), false);
    expect(record(unlocks, clear(round({ ante: 8, round: 2, unlocks }))).achievements).toEqual([]);
  });

  test("opens three archetypes at first, and more with points", () => {
    const archetypes = (points) => {
      const state = shop({ unlocks: fresh({ points }), ante: 3 });
      const ids = Array.from({ length: 400 }, () => drawShelf(content, state)[0].id);
      return [
        ...new Set(
          content.catalysts
            .filter(({ id, showpiece }) => ids.includes(id) && !showpiece)
            .flatMap((catalyst) => catalyst.archetypes),
        ),
      ].sort();
    };
    expect(archetypes(0)).toEqual(["burning", "heat", "layers"]);
    expect(archetypes(10)).toEqual(["burning", "economy", "heat", "layers"]);
    expect(archetypes(1000)).toHaveLength(8);
  });

  test("never changes a score", () => {
    const played = (unlocks) => act(begun({ unlocks }), pour()).state.table;
    expect(played(everything())).toEqual(played(fresh()));
  });

  test("a win opens the next stake and earns an achievement, but not under unlock all", () => {
    const winning = (unlocks) => record(unlocks, clear(round({ ante: 8, round: 2, unlocks })));
    expect(winning(fresh())).toMatchObject({
      wins: 1,
      stakes: ["plain"],
      achievements: expect.arrayContaining(["graduate"]),
    });
    expect(labGame.legalActions(content, start("s", winning(fresh())))).toContainEqual({
      type: "begin",
      deck: "back-room",
      stake: "mild",
    });
    expect(winning(everything()).achievements).toEqual([]);
  });
});

describe("a save", () => {
  test("is not restored if it is not a Lab state", () => {
    const state = begun();
    const broken = [
      null,
      3,
      {},
      { ...state, phase: "lunch" },
      { ...state, money: "4" },
      { ...state, catalysts: [{}] },
      { ...state, table: {} },
      { ...state, streams: { ...state.streams, shop: { c: 1, s0: 2, s1: 0, s2: 0 } } },
    ];
    for (const saved of broken) expect(labGame.restore(content, saved)).toBeUndefined();
  });

  test("plays on without what has been removed from the content", () => {
    const saved = act(
      round({
        hand: ["sand", "water", "ice"],
        catalysts: ["ruler", "kettle"],
        levels: { muddy: 1 },
        vouchers: ["apron"],
      }),
      pour(),
      pour(),
    ).state;
    const less = copy(content);
    for (const [section, id] of [
      ["catalysts", "ruler"],
      ["vials", "ice"],
      ["reactions", "muddy"],
      ["vouchers", "apron"],
      ["bossRules", saved.bosses[0]],
    ]) {
      less[section] = less[section].filter((each) => each.id !== id);
    }
    const state = labGame.restore(less, saved);
    expect(JSON.stringify({ ...state, unlocks: {}, table: { ...state.table, fired: [] } })).not.toMatch(
      /"(ruler|ice|muddy|apron)"/,
    );
    expect(state.catalysts).toMatchObject([{ id: "kettle" }]);
    expect(labGame.reduce(less, state, pour()).ok).toBe(true);
  });
});

test("the play log has its four shapes", () => {
  const opening = act(start("log"), { type: "begin", deck: "back-room", stake: "plain" });
  const poured = act(round({ hand: ["sand", "water"] }), pour(0, 7), pour(0, 8, 0));
  const left = act(
    shop({ money: 9, offers: [{ kind: "catalyst", id: "kettle" }] }),
    { type: "buy", offer: 0 },
    "continue",
    "giveUp",
  );
  const [first, , second, visit, end] = [opening, poured, left].flatMap(playLog);
  expect(first).toEqual({ event: "run_start", seed: "log", deck: "back-room", stake: "plain" });
  expect(second).toEqual({
    event: "pour",
    vial: "water",
    x: 8,
    angle: 0,
    reactions: ["muddy"],
    score: poured.state.table.score.m,
  });
  expect(visit).toEqual({
    event: "shop",
    offered: expect.arrayContaining(["vialPack"]),
    bought: ["catalyst:kettle"],
    rerolls: 0,
  });
  expect(end).toEqual({ event: "run_end", ante: 1, cause: "gaveUp", build: ["kettle"] });
  expect(
    playLog({
      events: [{ ...poured.events[0], tally: { ...poured.events[0].tally, score: big(2e14, 400) } }],
    })[0].score,
  ).toBe("200000000000000e400");
});
