import { describe, expect, test } from "vitest";
import { choosePour } from "../../../src/bots/lab/aim.js";
import { Appraiser } from "../../../src/bots/lab/appraiser.js";
import { labBots } from "../../../src/bots/lab/index.js";
import { planPours } from "../../../src/bots/lab/plan.js";
import { readPour } from "../../../src/bots/lab/reader.js";
import { chooseInShop } from "../../../src/bots/lab/shopping.js";
import { playedOut } from "../../../src/bots/lab/targets.js";
import { big } from "../../../src/engine/lab/big.js";
import { labGame } from "../../../src/engine/lab/game.js";
import { runTrial } from "../../../src/engine/lab/physics/pouring.js";
import { tryPour } from "../../../src/engine/lab/scoring/pour.js";
import { STREAMS } from "../../../src/engine/lab/state.js";
import { openStreams } from "../../../src/engine/random.js";
import { act, BARE, board, everything, pour, round, shop } from "../../engine/lab/support.js";
import { run } from "../../support/command.js";
import { content } from "../../support/content.js";

describe("pouring", () => {
  test("greedy takes the vial and the well that react", () => {
    const { state } = act(
      round({ hand: ["oil", "sand", "ice", "ember"], table: { target: big(30) } }),
      pour(0, 40),
    );
    const { made } = act(state, choosePour(content, state)).state.table.tallies.at(-1);
    expect(made.map(({ id }) => id)).toContain("blaze");
  });

  /** The wood is the richest pour, and the soap is only worth its gem. */
  const on = board(
    `#.....#.......#ww*wwww#
     #kk*kk#.......#ppppppp#
     #kkkkk#.......#iiiiiii#`,
    { gems: ["burning", "layers"] },
  );
  const twoPours = () =>
    round({
      on,
      hand: ["ember", "water", "sand"],
      table: { pours: 2, swaps: 0, pile: Array(4).fill({ vial: "sand" }) },
    });
  const order = (choose) => playedOut(content, twoPours(), choose).table.tallies.map(({ card }) => card.vial);

  test("greedy takes the richest pour first, where lookahead and the reader keep it for last", () => {
    expect(order(choosePour)).toEqual(["ember", "water"]);
    expect(order((_, state) => planPours(content, state).action)).toEqual(["water", "ember"]);
    expect(order(readPour)).toEqual(["water", "ember"]);
  });

  test("a scoring catalyst does not make the physics run again", () => {
    const result = (catalysts) =>
      runTrial(content, tryPour(content, round({ catalysts }), { vial: "oil" }, { x: 9, angle: 1 }).trial);
    expect(result(["kettle"])).toBe(result([]));
    expect(result(["ice-machine"])).not.toBe(result([]));
  });
});

describe("shopping", () => {
  const remembered = [
    { board: BARE, moves: ["water", "oil", "ember"].map((vial) => ({ card: { vial }, x: 24, angle: 0 })) },
  ];
  function choice(ids, changes, depth = 1, using = content) {
    const state = shop({ offers: ids.map((id) => ({ kind: "catalyst", id })), ...changes });
    const appraiser = new Appraiser(using, state, remembered);
    return chooseInShop(using, state, appraiser, { depth, width: 3, wary: false });
  }

  test("buys what would have fired in its last rounds, and passes on what would not", () => {
    expect(choice(["litmus", "oven-mitt"], { money: 5 })).toEqual([{ type: "buy", offer: 1 }]);
    expect(choice(["litmus"], { money: 5 })).toEqual([{ type: "continue" }]);
  });

  test("rerolls a poor shelf if it could then afford something, but not a good one", () => {
    expect(choice(["litmus"], { money: 9 })).toEqual([{ type: "reroll" }]);
    expect(choice(["oven-mitt"], { money: 9 })).toEqual([{ type: "buy", offer: 0 }]);
  });

  test("sells the catalyst that it would miss least to make room", () => {
    const catalysts = ["kettle", "ruler", "litmus", "parfait", "pantry"];
    expect(choice(["hell-kitchen"], { money: 8, catalysts })).toEqual([
      { type: "sell", slot: 2 },
      { type: "buy", offer: 0 },
    ]);
  });

  test("a wary bot discards the vial that it never pours, once a round cannot show the whole deck", () => {
    const thinned = (vials, wary = true) => {
      const state = shop({ offers: [], money: 3, cards: vials.split(" ").map((vial) => ({ vial })) });
      const foresight = { depth: 2, width: 2, wary };
      const [action] = chooseInShop(content, state, new Appraiser(content, state, remembered), foresight);
      return action.type === "discard" ? state.cards[action.vial].vial : action.type;
    };
    const large = "water water oil oil radish ember ember water oil";
    expect(thinned(large)).toBe("radish");
    expect(thinned(large, false)).toBe("continue");
    expect(thinned("water oil radish ember ember water oil")).toBe("continue");
    // The newest has had no chance yet.
    expect(thinned("water water oil oil ember ember water oil radish")).not.toBe("radish");
  });

  test("looking ahead, takes two cheap goods that together beat one dear one", () => {
    const kettle = content.catalysts.find(({ id }) => id === "kettle");
    const flat = (id, price, effect) => ({ ...kettle, id, price, rule: { on: "pour", effects: [effect] } });
    const catalysts = [
      flat("dear", 8, { mult: 18 }),
      flat("a", 4, { mult: 9 }),
      flat("b", 4, { chips: 150 }),
    ];
    const first = (depth) =>
      choice(["dear", "a", "b"], { money: 8 }, depth, { ...content, catalysts })[0].offer;
    expect([first(1) === 0, first(2) === 0]).toEqual([true, false]);
  });
});

const ONE_ANTE = {
  ...content,
  labRules: { ...content.labRules, targets: [4000], money: 12 },
};

describe.each(["greedy", "lookahead", "reader"])("%s", (name) => {
  test("decides the same whatever the pile's order and the dice to come", () => {
    const twin = labBots[name](ONE_ANTE, "bot");
    const phases = new Set();
    let events = [];
    const turnOn = (state) => ({
      events,
      view: () => labGame.view(ONE_ANTE, state),
      actions: () => labGame.legalActions(ONE_ANTE, state),
      imagine: () => labGame.reshuffle(ONE_ANTE, state, "imagined"),
    });
    const player = labBots[name](ONE_ANTE, "bot");
    let { state } = labGame.start(ONE_ANTE, { seed: "hidden", options: {}, unlocks: everything() });
    while (!labGame.isOver(state)) {
      const table = { ...state.table, pile: state.table.pile.toReversed() };
      const other = { ...state, table, seed: "other", streams: openStreams("other", STREAMS) };
      const action = player(turnOn(state));
      expect(twin(turnOn(other))).toEqual(action);
      phases.add(state.phase);
      ({ state, events } = labGame.reduce(ONE_ANTE, state, action));
    }
    expect([...phases]).toEqual(
      expect.arrayContaining(name === "reader" ? ["round", "shop"] : ["round", "shop", "pack"]),
    );
  });
});

test("a seeded sample keeps its results", () => {
  const sample = (bot, runs) => {
    const flags = ["--bot", bot, "--runs", runs, "--seed", "sample", "--unlocked", "--json"];
    const { results, alarms, faults, hash } = JSON.parse(run(["simulate", "lab", ...flags]).stdout);
    expect([...alarms, ...faults]).toEqual([]);
    return `${bot}: ${results.map(({ won, summary }) => (won ? "won" : summary.ante)).join(" ")}, ${hash}`;
  };
  const [random, greedy, hoarder] = [sample("random", "10"), sample("greedy", "1"), sample("hoarder", "5")];
  expect(random).not.toContain("won");
  expect(hoarder).not.toContain("won");
  expect([random, greedy, hoarder]).toMatchSnapshot();
}, 120_000);
