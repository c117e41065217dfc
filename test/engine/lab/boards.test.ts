import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { playedOut } from "../../../src/bots/lab/targets.js";
import { big } from "../../../src/engine/lab/big.js";
import { dealerFor, fillTemplate } from "../../../src/engine/lab/board/deal.js";
import { findKeys, marked } from "../../../src/engine/lab/board/keys.js";
import { solve } from "../../../src/engine/lab/board/proof.js";
import { inspect, previewOf } from "../../../src/engine/lab/foresight/preview.js";
import { labGame } from "../../../src/engine/lab/game.js";
import { lawsOf } from "../../../src/engine/lab/laws.js";
import { mainReactionOf } from "../../../src/engine/lab/progress.js";
import { solutionOf } from "../../../src/engine/lab/puzzle.js";
import { knownMaterials } from "../../../src/engine/lab/sandbox.js";
import { wouldHaveAdded } from "../../../src/engine/lab/shop/replay.js";
import { content } from "../../support/content.js";
import { act, begun, board, fresh, pour, round, shop, start } from "./support.js";

const lastTally = ({ state }) => state.table.tallies.at(-1);
const gemsLeft = ({ table }) => table.finds.filter(({ id, freed }) => id === "gem" && !freed).length;

/** Soap holds a layering gem at column 7, and wood a burning one at column 35. */
const on = board(
  `#.....#.......#.......#
   #kk*kk#.......#ww*wwww#
   #kkkkk#.sssss.#wwwwwww#`,
  { gems: ["layers", "burning"] },
);
const wanting = (family) => ({
  ...on,
  finds: on.finds.map((find, at) => (at === 0 ? { ...find, family } : find)),
});

describe("a gem", () => {
  test("is freed by its own family, and doubles that pour and the next", () => {
    const first = act(round({ on, hand: ["water", "water"] }), pour(0, 7));
    const next = lastTally(act(first.state, pour(0, 19)));
    expect(lastTally(first).freed).toMatchObject([{ id: "gem", by: "suds" }]);
    for (const { lines } of [lastTally(first), next])
      expect(lines).toContainEqual({ kind: "times", source: "find", id: "gem", amount: 2 });
  });

  test("is left by any other family, unless a catalyst counts that family as its own", () => {
    const freed = (catalysts) =>
      lastTally(act(round({ on: wanting("growth"), hand: ["water"], catalysts }), pour(0, 7))).freed;
    expect(freed([])).toEqual([]);
    expect(freed(["greenhouse"])).toHaveLength(1);
  });
});

test("a gem that has lost its setting is cracked by another family, and freed whole by its own", () => {
  const wasted = act(round({ on: wanting("heat"), hand: ["water"] }), pour(0, 7)).state;
  const freedBy = (family) => {
    const finds = wasted.table.finds.map((find, at) => (at === 0 ? { ...find, family } : find));
    const state = { ...wasted, table: { ...wasted.table, finds, hand: [{ vial: "sand" }] } };
    return lastTally(act(state, pour(0, 7))).freed.map(({ id }) => id);
  };
  expect(wasted.table.finds.map(({ loose }) => !!loose)).toEqual([true, false]);
  expect([freedBy("heat"), freedBy("layers")]).toEqual([["cracked-gem"], ["gem"]]);
});

describe("a sweep", () => {
  const sweeps = (tally) =>
    tally.lines.filter(({ source }) => source === "sweep").map(({ amount }) => amount);
  const swept = (table = {}) =>
    act(round({ on, hand: ["water", "ember", "water"], table }), pour(0, 7), pour(0, 35)).state;

  test("doubles the pour that frees the last gem, and no other", () => {
    expect(act(swept(), pour(0, 19)).state.table.tallies.map(sweeps)).toEqual([[], [2], []]);
  });

  test("multiplies by the last gem's own figure, which a crack takes away", () => {
    const figured = (changes) => ({
      ...on,
      finds: on.finds.map((find, at) => ({ ...find, sweep: [5, 3][at], ...(at === 0 && changes) })),
    });
    const last = (board, hand, ...pours) => sweeps(lastTally(act(round({ on: board, hand }), ...pours)));
    expect(last(figured(), ["water", "ember"], pour(0, 7), pour(0, 35))).toEqual([3]);
    expect(last(figured(), ["ember", "water"], pour(0, 35), pour(0, 7))).toEqual([5]);
    const cracking = figured({ family: "heat", loose: true });
    expect(last(cracking, ["ember", "water"], pour(0, 35), pour(0, 7))).toEqual([2]);
  });

  test("is worth most on the gem whose own chain is plainest", () => {
    const jars = board(
      `#.....#.......#.......#
       #kk*kk#.......#oo*oooo#
       #kkkkk#.......#wwwwwww#
       #kkkkk#.......#ggggggg#`,
    );
    const deck = [{ vial: "water" }, { vial: "ember" }];
    const { steps } = findKeys({
      content,
      lawsFor: () => lawsOf(content, round()),
      start: jars,
      deck,
      hints: [],
      openings: [],
    });
    const finds = marked(content, jars.finds, steps);
    expect(finds.map(({ family, sweep }) => [family, sweep])).toEqual([
      ["layers", 3],
      ["burning", 2],
    ]);
  });

  test("can be played for after the target is met, or left for the pours' pay", () => {
    const first = { ...pour(0, 7), stay: true };
    const start = round({ on, hand: ["water", "ember"], table: { target: big(1) } });
    const { state } = act(start, first);
    const paid = (action) => act(state, action).state.pay.filter(({ source }) => /spare|sweep/.test(source));
    expect(labGame.reduce(content, start, { type: "continue" }).code).toBe("not-now");
    expect(labGame.legalActions(content, state)).toContainEqual({ type: "continue" });
    expect([paid({ type: "continue" }), paid({ ...pour(0, 35), stay: true })]).toMatchObject([
      [{ amount: 3 }, { amount: 0 }],
      [{ amount: 2 }, { amount: 2 }],
    ]);
  });

  test("pays, unless the target is passed with a gem still in the board", () => {
    const paid = ({ pay }) => pay.find(({ source }) => source === "sweep").amount;
    const early = act(round({ on, hand: ["water"], table: { target: big(1) } }), pour(0, 7)).state;
    expect([paid(swept({ target: swept().table.score })), paid(early)]).toEqual([2, 0]);
  });
});

test("passing the target by far pays a dollar for each step", () => {
  const play = (target) => act(round({ on, hand: ["water"], table: { target } }), pour(0, 7)).state;
  const { m } = play(big(1e9)).table.score;
  const paid = (times) =>
    play(big(Math.floor(m / times))).pay.find(({ source }) => source === "overkill").amount;
  expect([2, 3, 10, 100].map(paid)).toEqual([0, 1, 2, 3]);
});

describe("scoring", () => {
  test("a pour with no reaction scores nothing, whatever is held", () => {
    const state = round({ hand: ["sand"], money: 200, catalysts: ["cash-drawer", "lucky-cat", "ruler"] });
    expect(lastTally(act(state, pour())).score).toEqual(big(0));
  });

  test("money scores only up to its cap", () => {
    const scoreWith = (money) =>
      lastTally(act(round({ on, hand: ["water"], money, catalysts: ["cash-drawer"] }), pour(0, 7))).score.m;
    expect(scoreWith(29)).toBeLessThan(scoreWith(30));
    expect(scoreWith(200)).toBe(scoreWith(30));
  });

  test("the mainstay is the reaction that met most targets, not the one with most chips", () => {
    expect(mainReactionOf({ chipsBy: { rain: 900, blaze: 200 }, creditBy: { rain: 0.4, blaze: 2 } })).toBe(
      "blaze",
    );
  });
});

describe("foresight", () => {
  const preview = (vial, x, changes = {}) =>
    previewOf(content, round({ on, ...changes }), { vial }, { x, angle: 0 });

  test("tells a likely gem from a buried one and from a wasted setting", () => {
    expect(preview("water", 7)).toMatchObject({ nears: [0], buries: [], spoils: [] });
    expect(preview("sand", 7)).toMatchObject({ nears: [], buries: [0], spoils: [] });
    expect(preview("water", 7, { on: wanting("heat") })).toMatchObject({ nears: [], spoils: [0] });
  });

  test("follows a chain only through reactions that have been discovered", () => {
    const stacked = board(`#iii*iii#
                           #sssssss#`);
    const chain = (reactions) => preview("ember", 9, { on: stacked, unlocks: fresh({ reactions }) }).chain;
    expect(chain([])).toMatchObject([{ id: "melt", known: false }]);
    expect(chain(["melt"])).toContainEqual(
      expect.objectContaining({ id: "muddy", cause: "melt", known: false }),
    );
  });

  test("draws the stream as a fan bends it", () => {
    const { path } = preview("sand", 10, { table: { devices: [{ id: "fan", x: 4, y: 12, fixed: false }] } });
    expect([path[5], path[20] > 17]).toEqual([10, true]);
  });

  test("the cursor names a pixel, its find and its partners", () => {
    const state = round({ on });
    expect(inspect(content, state, state.table, { x: 6, y: 37 })).toMatchObject({
      material: { id: "soap" },
      find: { family: "layers" },
      partners: expect.arrayContaining([{ material: "water", reaction: "suds", known: true }]),
    });
  });
});

describe("dealing", () => {
  test("every template can be filled for the first deck, with a family for each gem", () => {
    const unproved = content.boards.filter((template) =>
      ["a", "b", "c"].every((seed) => {
        const { layout, proved } = fillTemplate(dealerFor(content, { ...round(), seed }), template);
        return !proved || layout.finds.filter(({ family }) => family).length !== layout.keys.length;
      }),
    );
    expect(unproved.map(({ id }) => id)).toEqual([]);
  });

  test.each(content.decks)("$id is dealt a hand that frees every gem and clears the round", ({ id }) => {
    const state = begun({ deck: id, seed: id });
    const { board: layout, hand, target } = state.table;
    const scene = { ...state.table, devices: state.table.devices.filter(({ fixed }) => fixed) };
    const laws = lawsOf(content, state);
    const aims = layout.spots.map((x) => ({ x, angle: 0 }));
    expect(hand).toEqual(expect.arrayContaining(layout.keys));
    expect(solve(content, laws, scene, layout.keys, aims)).toBeDefined();
    expect(playedOut(content, state).table.score.m).toBeGreaterThanOrEqual(target.m);
  });

  test("the shop shows the board that is then played, and seeds differ", () => {
    const before = shop();
    expect(act(before, "continue").state.table.beaker).toBe(before.next.beaker);
    expect(begun({ seed: "other" }).table.beaker).not.toBe(begun().table.beaker);
  });

  test("the last ante's boss is a finale, and no earlier one is", () => {
    const isFinale = (ante) => {
      const [boss] = act({ ...round({ ante: ante - 1, round: 2 }), phase: "cleared" }, "continue").state
        .bosses;
      return content.bossRules.find(({ id }) => id === boss).finale;
    };
    expect([isFinale(7), isFinale(8)]).toEqual([false, true]);
  });
});

describe("tools", () => {
  const wet = () =>
    act(round({ on, hand: ["water", "oil", "sand", "ember"] }), pour(0, 19), pour(0, 19)).state;

  test.each(content.tools)("$id is used up, costs no pour, and changes the round", ({ id }) => {
    const before = { ...wet(), tools: [id] };
    const visible = ({ table }) =>
      JSON.stringify({ ...table, tallies: [], moves: [], beforePour: null, pile: [], used: [] });
    const afters = [
      { x: 19, y: 37 },
      { x: 35, y: 34 },
      { x: 7, y: 25 },
    ].map((at) => act(before, { type: "use", tool: 0, vial: 0, ...at }).state);
    expect(afters.some((after) => visible(after) !== visible(before))).toBe(true);
    for (const { tools, table } of afters)
      expect([tools, table.pours >= before.table.pours]).toEqual([[], true]);
  });

  test("taking back a pour restores the beaker, the gem, the score and the vial", () => {
    const before = round({ on, hand: ["water"], tools: ["rewind"] });
    const { table } = act(before, pour(0, 7), { type: "use", tool: 0 }).state;
    const { beaker, finds, score, pours } = before.table;
    expect(table).toMatchObject({ beaker, finds, score, pours });
    expect(table.hand).toContainEqual({ vial: "water" });
  });

  test("a firecracker frees a gem of any family", () => {
    expect(
      gemsLeft(act(round({ on, tools: ["firecracker"] }), { type: "use", tool: 0, x: 7, y: 36 }).state),
    ).toBe(1);
  });
});

describe("toys", () => {
  test("a burner works where it is put", () => {
    const burnt = (x) =>
      act(
        round({ on, hand: ["sand"], catalysts: ["pilot-light"] }),
        { type: "place", device: 0, x },
        pour(0, 24),
      ).state;
    expect([gemsLeft(burnt(35)), gemsLeft(burnt(3))]).toEqual([1, 2]);
  });

  test("a copy depends on the order, which the shop can change", () => {
    const mult = (catalysts) => lastTally(act(round({ on, hand: ["water"], catalysts }), pour(0, 7))).mult;
    expect(mult(["pickaxe", "echo"]) - mult(["echo", "pickaxe"])).toBe(5);
    const { state } = act(shop({ catalysts: ["echo", "pickaxe"] }), { type: "move", slot: 1, to: 0 });
    expect(state.catalysts.map(({ id }) => id)).toEqual(["pickaxe", "echo"]);
  });
});

describe("the shop", () => {
  test("says what a catalyst would have added, which is what it does add", () => {
    const played = (catalysts) =>
      act(round({ on, hand: ["water", "ember"], catalysts }), pour(0, 7), pour(0, 35)).state;
    expect(wouldHaveAdded(content, played([]), { kind: "catalyst", id: "tailings" })).toEqual({
      without: played([]).table.score,
      with: played(["tailings"]).table.score,
      movesMatter: false,
      caused: [],
    });
  });

  test("replays a round with its device where the player put it", () => {
    const before = round({ on, hand: ["water", "ember"], catalysts: ["desk-fan"] });
    const scores = [2, 12, 30].map((x) => {
      const { state } = act(before, { type: "place", device: 0, x }, pour(0, 7), pour(0, 35));
      const replayed = wouldHaveAdded(content, state, { kind: "catalyst", id: "tailings" });
      expect(replayed?.without.m ?? 0).toBe(state.table.score.m);
      return state.table.score.m;
    });
    expect(new Set(scores).size).toBeGreaterThan(1);
  });

  test("has no figure for a round of lessons", () => {
    let { state } = act(start(), "tutorial");
    while (state.phase === "round") state = act(state, labGame.legalActions(content, state)[0]).state;
    expect(wouldHaveAdded(content, state, { kind: "catalyst", id: "kettle" })).toBeUndefined();
  });

  test("lets a round be skipped for its reward, but never a boss", () => {
    const { state } = act(shop({ money: 0, reward: "envelope" }), "skip");
    expect(state).toMatchObject({ phase: "shop", round: 2, money: 9 });
    expect(labGame.reduce(content, state, { type: "skip" }).code).toBe("lab-no-skip");
  });

  test("lets the run be given up", () => expect(act(shop(), "giveUp").state.phase).toBe("lost"));
});

describe("a puzzle", () => {
  const opened = () => act(start("any", fresh()), { type: "puzzle", id: "two-locks" }).state;

  test("is solved by the solver's pours, and earns its point once", () => {
    const solution = solutionOf(
      content,
      content.puzzles.find(({ id }) => id === "two-locks"),
    );
    const taken = act(opened(), ...solution.map(({ x }) => pour(0, x)));
    const points = (progress) => labGame.recordProgress(content, progress, { ok: true, ...taken }).points;
    expect(taken.state.phase).toBe("solved");
    expect(points(fresh()) - points(fresh({ puzzles: ["two-locks"] }))).toBe(1);
  });

  test("fails when its hand is spent, and is not a lost run", () => {
    const { state } = act(opened(), pour(0, 46), pour(0, 1));
    expect([state.phase, labGame.isOver(state), act(state, "continue").state.phase]).toEqual([
      "unsolved",
      false,
      "setup",
    ]);
  });
});

test("the sandbox has only materials that have been met", () => {
  const known = (reactions) => knownMaterials(content, fresh({ reactions })).map(({ id }) => id);
  expect(known([])).not.toContain("mud");
  expect(known(["muddy"])).toEqual(expect.arrayContaining(["wall", "sand", "mud"]));
});

test("a round saved by version 0.1 plays on in its own beaker, and the next has a board", () => {
  const saved = JSON.parse(readFileSync("test/engine/lab/mid-round-0.1.json", "utf8"));
  const state = labGame.restore(content, saved);
  expect(state.table).toMatchObject({
    beaker: saved.table.beaker,
    target: saved.table.target,
    hand: saved.table.hand,
    finds: [],
  });
  const ember = state.table.hand.findIndex(({ vial }) => vial === "ember");
  const next = act(state, pour(ember), "continue", "continue").state;
  expect(gemsLeft(next)).toBeGreaterThan(0);
});
