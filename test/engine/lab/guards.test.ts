import { describe, expect, test } from "vitest";
import { dealBoard, dealerFor, fillTemplate } from "../../../src/engine/lab/board/deal.js";
import { withWallsOf } from "../../../src/engine/lab/board/drawing.js";
import { settingOf } from "../../../src/engine/lab/board/finds.js";
import { partnersOf } from "../../../src/engine/lab/foresight/partners.js";
import { labGame } from "../../../src/engine/lab/game.js";
import { demonstrationOf } from "../../../src/engine/lab/rehearsal.js";
import { makeMove, scratchCopy } from "../../../src/engine/lab/scoring/pour.js";
import { slotRefusal } from "../../../src/engine/lab/shop/shop.js";
import { content } from "../../support/content.js";
import { act, pour, round, shop } from "./support.js";

const { labRules } = content;
const isGuarded = ({ id }) => id === "guarded-gem";
const dealt = (seed, changes = {}) => dealBoard(content, round({ seed, ante: 2, ...changes }));
const BOARDS = [..."abcdefgh"].map((seed) => dealt(seed)).filter(({ finds }) => finds.some(isGuarded));

describe("a guarded gem", () => {
  test("is on most boards, but never on a run's first", () => {
    expect(BOARDS.length).toBeGreaterThanOrEqual(6);
    expect([..."abc"].flatMap((seed) => dealt(seed, { ante: 1 }).finds.filter(isGuarded))).toEqual([]);
  });

  test("is freed by its way, with vials that the first hand holds, and sweeps for most", () => {
    for (const on of BOARDS) {
      const state = scratchCopy(round({ on }));
      const [{ gem, pours }] = on.ways;
      for (const each of pours) makeMove(content, state, each);
      expect(state.table.finds[gem]).toMatchObject({ id: "guarded-gem", freed: true, sweep: 4 });
      expect(on.keys).toEqual(expect.arrayContaining(pours.map(({ card }) => card)));
    }
  });

  test("is not freed by the vial that matches it, from straight above", () => {
    const freed = BOARDS.flatMap((on) => {
      const gem = on.finds.find(isGuarded);
      const partners = partnersOf(content, settingOf(content, on.beaker, gem).id);
      return content.decks[0].vials
        .filter((vial) => partners.get(vial)?.family === gem.family)
        .map(
          (vial) =>
            act(round({ on, hand: [vial] }), pour(0, gem.x + 1)).state.table.finds.find(isGuarded).freed,
        );
    });
    expect(freed.length).toBeGreaterThan(0);
    expect(freed).not.toContain(true);
  });

  test("can be watched being freed once the round is over, and bots never see its way", () => {
    const state = round({ on: BOARDS[0], hand: ["sand"] });
    expect(demonstrationOf(content, state)).toBeUndefined();
    expect(labGame.reshuffle(content, state, "s").table.board.ways).toEqual([]);
    const { after } = demonstrationOf(content, act(state, "giveUp").state);
    expect(after.table.finds.find(isGuarded).freed).toBe(true);
  });
});

test.each(labRules.guarded.guards.map((guard, at) => [at, guard]))("guard %i can be dealt", (_at, guard) => {
  const only = { ...content, labRules: { ...labRules, guarded: { ...labRules.guarded, guards: [guard] } } };
  const isDealt = (template) =>
    fillTemplate(dealerFor(only, round({ ante: 3, seed: template.id })), template).layout.finds.some(
      isGuarded,
    );
  expect(content.boards.filter(({ arena }) => !arena).some(isDealt)).toBe(true);
});

test("walls that touch give way together", () => {
  const answers = [true, false];
  expect(withWallsOf(["#a#.#", ".#..#"], "W", () => answers.shift())).toEqual(["WaW.#", ".W..#"]);
});

test("the deck's beaker comes up in two antes, and one that was bought in all", () => {
  const own = (shape) => [1, 2, 5].map((ante) => dealt("own", { ante, round: 1, shape }).id === null);
  expect([own("wells"), own("twins")]).toEqual([
    [true, false, true],
    [true, true, true],
  ]);
});

test("two devices take no slot, and a third does", () => {
  const five = ["kettle", "umbrella", "litmus", "ruler", "pantry"];
  const fits = (catalysts, id) => !slotRefusal(content, shop({ catalysts }), id);
  expect([
    fits(five, "sampler"),
    fits(five, "desk-fan"),
    fits([...five, "desk-fan"], "sandbag"),
    fits([...five, "desk-fan", "sandbag"], "funnel"),
    fits([...five.slice(1), "desk-fan", "sandbag"], "sampler"),
  ]).toEqual([false, true, true, false, true]);
});
