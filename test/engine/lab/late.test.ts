import { describe, expect, test } from "vitest";
import { dealBoard } from "../../../src/engine/lab/board/deal.js";
import { previewOf, shadowOf } from "../../../src/engine/lab/foresight/preview.js";
import { labGame } from "../../../src/engine/lab/game.js";
import { targetOf } from "../../../src/engine/lab/laws.js";
import { runTrial } from "../../../src/engine/lab/physics/pouring.js";
import { scratchCopy } from "../../../src/engine/lab/scoring/pour.js";
import { replayRound } from "../../../src/engine/lab/shop/replay.js";
import { content } from "../../support/content.js";
import { act, beakerOf, board, pour, round, shop, trial } from "./support.js";

const refusalOf = (state, action) => labGame.reduce(content, state, action).code;
const glyphOf = (id) => content.materials.find((material) => material.id === id).glyph;

/** One well of oil across half of the beaker, with a gem at its left end. */
const OIL = board("#o*oooooooooo#\n#oooooooooooo#", { gems: ["burning"] });
const SEALED = { ...OIL, finds: [{ ...OIL.finds[0], id: "sealed-gem", sweep: 5 }] };
const [OVER, FAR] = [OIL.finds[0].x + 1, 20];

describe("a sealed gem", () => {
  const frees = (state, ...actions) => act(state, ...actions).state.table.finds[0].freed;

  test("is freed by a vial aimed at it, and not by a fire that spreads to it", () => {
    const lit = (on, x) => frees(round({ on, hand: ["ember"] }), pour(0, x));
    expect([lit(OIL, FAR), lit(SEALED, FAR), lit(SEALED, OVER)]).toEqual([true, false, true]);
  });

  test("is not freed by a toy while another vial is poured on it", () => {
    const burnt = (on) =>
      frees(
        round({ on, hand: ["sand"], catalysts: ["pilot-light"] }),
        { type: "place", device: 0, x: 9 },
        pour(0, OVER),
      );
    expect([burnt(OIL), burnt(SEALED)]).toEqual([true, false]);
  });

  test("is forecast as wasted by a pour that would burn its setting from afar", () => {
    const at = (x) => previewOf(content, round({ on: SEALED }), { vial: "ember" }, { x, angle: 0 });
    expect([at(FAR), at(OVER)]).toMatchObject([
      { nears: [], spoils: [0] },
      { nears: [0], spoils: [] },
    ]);
  });

  test("is dealt from ante 3", () => {
    const seals = (ante) =>
      [..."abc"].filter((seed) =>
        dealBoard(content, round({ seed, ante })).finds.some(({ id }) => id === "sealed-gem"),
      );
    expect(seals(2)).toEqual([]);
    expect(seals(3).length).toBeGreaterThanOrEqual(2);
  });
});

describe("a cut", () => {
  const cut = { type: "cut", gem: 0 };
  const cutter = (changes = {}) => shop({ ante: 3, money: 20, next: SEALED, ...changes });

  test("raises the sweep that the next round scores, and costs more each time", () => {
    const { state } = act(cutter(), cut, cut);
    expect([state.money, refusalOf(state, cut)]).toEqual([5, "lab-too-dear"]);
    const started = act(state, "continue").state;
    const { tallies } = act(
      { ...started, table: { ...started.table, hand: [{ vial: "ember" }] } },
      pour(0, OVER),
    ).state.table;
    expect(tallies[0].lines.find(({ source }) => source === "sweep").amount).toBe(11);
  });

  test("needs a gem and a late enough ante", () => {
    expect(refusalOf(cutter(), { ...cut, gem: 1 })).toBe("lab-no-gem");
    expect(refusalOf(cutter({ ante: 2 }), cut)).toBe("lab-no-cutter");
  });

  test("is refunded when a new beaker replaces the board", () => {
    const offers = [{ kind: "beaker", id: "twins" }];
    expect(act(cutter({ offers }), cut, cut, { type: "buy", offer: 0 }).state.money).toBe(
      20 - content.labRules.prices.beaker,
    );
  });
});

describe("a device", () => {
  const tapped = () => round({ hand: ["sand", "sand", "sand"], catalysts: ["leaky-tap"] });
  const shut = { type: "shut", device: 0 };
  const place = (x) => ({ type: "place", device: 0, x });

  test("rests while it is shut, and so it does in a replay", () => {
    const closed = act(tapped(), shut, pour()).state;
    const reopened = act(closed, shut, pour()).state;
    expect([closed, reopened].map(({ table }) => table.beaker.includes("water"))).toEqual([false, true]);
    const copy = scratchCopy(reopened);
    replayRound(content, copy, reopened.table);
    expect(copy.table.beaker).toBe(reopened.table.beaker);
  });

  test("does nothing until it is placed", () => {
    const { state } = act(shop({ catalysts: ["leaky-tap"] }), "continue");
    const working = (...actions) =>
      act(state, ...actions, pour()).events.find(({ trial }) => trial).trial.devices.length;
    expect([working(), working(place(9))]).toEqual([0, 1]);
  });

  test("moves freely before the first pour, and once after it", () => {
    const { state } = act(tapped(), place(9), place(10), pour(), place(11));
    expect(refusalOf(state, place(12))).toBe("lab-device-set");
  });
});

test("a toy's blast does not keep the deal from proving a board", () => {
  const { finds, keys } = dealBoard(content, round({ ante: 2, catalysts: ["meteor"] }));
  expect(keys.length).toBeGreaterThanOrEqual(finds.filter(({ family }) => family).length);
  expect(keys.length).toBeGreaterThanOrEqual(3);
});

test("the guided run's first ante has lower targets and no guard", () => {
  const second = (seed) => round({ seed, round: 1 });
  const guided = second(content.labRules.tutorial.seed);
  expect([guided, second("other")].map((state) => targetOf(content, state, 1).m)).toEqual([3300, 8200]);
  expect(dealBoard(content, guided).ways).toEqual([]);
});

test("ash between a vine and brine comes to rest", () => {
  const rows = ["brine", "ash", "vine"].map((id) => glyphOf(id).repeat(8));
  const { made, ticks } = runTrial(content, trial(beakerOf(rows.join("\n"))));
  expect(made.map(({ id }) => id)).toContain("bloom");
  expect(ticks).toBeLessThan(200);
});

test("the shadow of a quiet pour is the whole vial, in the well under it", () => {
  const shadow = shadowOf(content, round(), { vial: "ember" }, { x: 7, angle: 0 });
  expect([shadow.length, shadow.filter(({ x }) => x > 14)]).toEqual([35, []]);
});
