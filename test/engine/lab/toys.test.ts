import { expect, test } from "vitest";
import { lookInto } from "../../../src/engine/lab/board/finds.js";
import { previewOf } from "../../../src/engine/lab/foresight/preview.js";
import { runTrial } from "../../../src/engine/lab/physics/pouring.js";
import { rehearsalOf } from "../../../src/engine/lab/rehearsal.js";
import { censusIn } from "../../../src/engine/lab/scoring/facts.js";
import { tryPour } from "../../../src/engine/lab/scoring/pour.js";
import { isPhysical, isToy } from "../../../src/engine/lab/shop/stock.js";
import { content } from "../../support/content.js";
import { comparable, referencePour } from "./reference.js";
import { act, BARE, board, clear, fresh, pour, round, shop } from "./support.js";

/** Soap holds a layering gem at column 7, level with a burning one in wood at column 35. */
const on = board(
  `#.....#.......#.......#
   #kk*kk#.......#ww*wwww#
   #kkkkk#.sssss.#wwwwwww#`,
  { gems: ["layers", "burning"] },
);
const poured = (id, vial = "water", x = 7) =>
  tryPour(content, round({ on, catalysts: [id] }), { vial }, { x, angle: 0 });
const catalyst = (id) => content.catalysts.find((each) => each.id === id);

test("what bursts from a gem lengthens the chain that freed it, and waits for the gem", () => {
  expect(poured("booby-trap").tally.made).toContainEqual(
    expect.objectContaining({ id: "bang", cause: "suds" }),
  );
  expect(poured("booby-trap", "water", 21).tally.made.map(({ id }) => id)).toEqual(["muddy"]);
});

test("the likely chain has what would burst from a gem that it reaches", () => {
  const state = round({ on, catalysts: ["booby-trap"] });
  const chainAt = (x) =>
    previewOf(content, state, { vial: "water" }, { x, angle: 0 }).chain.map(({ id }) => id);
  expect(chainAt(7)).toEqual(expect.arrayContaining(["suds", "bang"]));
  expect(chainAt(21)).not.toContain("bang");
});

test("a beam passes through walls, and frees a gem of its family on the same row", () => {
  expect(poured("lighthouse").tally.freed.map(({ by }) => by)).toEqual(["suds", "char"]);
});

test("a blast where the stream lands frees a gem of any family", () => {
  expect(poured("meteor", "sand", 35).tally.freed).toHaveLength(1);
});

test.each(["booby-trap", "magic-bean", "glass-cutter", "meteor", "churn", "prism", "ring-of-fire"])(
  "the stepper equals the full scan with %s",
  (id) => {
    const { trial } = poured(id, "water", catalyst(id).changes.device ? 24 : 7);
    expect(comparable(runTrial(content, trial))).toEqual(referencePour(content, trial));
  },
);

const CENTRED = { type: "place", device: 0, x: 24 };

test("a prism sends a stream to both sides, and none straight down", () => {
  const flat = { ...BARE, beaker: "air*1920" };
  const { beaker } = act(round({ on: flat, hand: ["ember"], catalysts: ["prism"] }), CENTRED, pour(0, 24))
    .state.table;
  const at = lookInto(content, beaker);
  expect([16, 24, 32].map((x) => at(x, 39).id)).toEqual(["ember", "air", "ember"]);
});

test("a hoop changes the tail of a stream that falls through it", () => {
  const left = (x) =>
    censusIn(
      content,
      act(round({ hand: ["oil"], catalysts: ["acid-hoop"] }), CENTRED, pour(0, x)).state.table.beaker,
    ).amounts;
  expect([left(24), left(7)]).toEqual([{ oil: 30, acid: 35 }, { oil: 65 }]);
});

test("a new profile's first shop has three showpieces, and a later ante's has a toy", () => {
  const shelf = (changes) =>
    act(clear(round({ unlocks: fresh(), ...changes })).state, "continue")
      .state.shop.offers.filter(({ kind }) => kind === "catalyst")
      .map(({ id }) => catalyst(id));
  expect(shelf({}).map((each) => each.showpiece && isToy(each))).toEqual([true, true, true]);
  expect(isToy(shelf({ ante: 2 })[0])).toBe(true);
  expect(isPhysical(shelf({ ante: 2, round: 1 })[0])).toBe(true);
});

test("the shop can play the last round's best pour with a catalyst, and changes nothing by it", () => {
  const { table } = act(round({ on, hand: ["sand", "water"] }), pour(0, 21), pour(0, 7)).state;
  const state = shop({ table });
  const before = JSON.stringify(state);
  const { tally } = rehearsalOf(content, state, { kind: "catalyst", id: "booby-trap" }).event;
  expect([tally.card.vial, tally.made.some(({ id }) => id === "bang")]).toEqual(["water", true]);
  expect(JSON.stringify(state)).toBe(before);
});
