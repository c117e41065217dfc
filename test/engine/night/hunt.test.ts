import { describe, expect, test } from "vitest";
import { soulWish } from "../../../src/bots/night/hunting.js";
import { entry } from "../../../src/engine/entries.js";
import { hashOf } from "../../../src/engine/index.js";
import { gripOf } from "../../../src/engine/night/fight/hunt/hunt.js";
import { DEEDS } from "../../../src/engine/night/fight/hunt/state.js";
import { PX } from "../../../src/engine/night/fight/space.js";
import { lairAmbush } from "../../../src/engine/night/fight/waves.js";
import { nightGame } from "../../../src/engine/night/game.js";
import { content } from "../../support/content.js";
import { Game, STAGES, unarmed } from "./support.js";

const { hunt: RULES } = content.nightRules;
const sure = { ...content, recruitable: content.recruitable.map((it) => ({ ...it, bound: 100 })) };
const quarryOf = ({ field }) => field.hunt.quarry;
const steps = (game) => game.heard("quarry").map(({ step }) => step);
const rollOf = (game) => game.heard("capture")[0].capture;
/** The way is shut, and these are still to come. */
const ambushed = (game, waiting) =>
  game.arrange(({ field }) => {
    field.ambush = { ...lairAmbush(), waiting, gap: 1, total: waiting.length };
  });

/** Walks after the soul, doing what it wants if `obliges`. */
function follow(game, obliges = true) {
  while (quarryOf(game)?.step === "tied") {
    const seen = nightGame.view(content, game.state).field;
    const quarry = { ...seen.quarry, deed: obliges ? seen.quarry.deed : null };
    const { walk, ...moves } = soulWish(content, { ...seen, quarry }, seen.hero);
    // Stop, pressed again in the air, would be a plunge.
    game.wait(6, { ...moves, ...(walk !== seen.hero.walk && { walk }), command: 0, bind: quarry.slipped });
  }
  return game.wait(1);
}

describe("the quarry", () => {
  const marked = (game) =>
    quarryOf(ambushed(game.enter(), ["broom", "imp", "toad", "ember-mote"]).wait(20))?.kind;

  test("is a stranger, and the one who loves the bait if there is one", () => {
    const baited = (dish) => new Game({ rules: unarmed, wisps: 99 }).do("bait", { dish });
    expect([marked(baited("whole-bird")), marked(baited("soy-garlic"))]).toEqual(["imp", "toad"]);
    expect(marked(new Game({ rules: unarmed }).recruit("imp", "toad"))).toBe("broom");
    expect(marked(new Game({ rules: unarmed }).recruit("imp", "toad", "broom"))).toBeUndefined();
  });

  test("is never one that step 3 would forbid", () => {
    const game = new Game({ rules: unarmed });
    game.state.skills = [];
    expect(marked(game)).toBeUndefined();
    const wanted = (omen) =>
      new Game({ cleared: STAGES, omens: 1 })
        .do("enter", { stage: STAGES[0], omen })
        .field.hunt.wanted.map(({ kind }) => kind);
    expect([0, 1].map((omen) => wanted(omen).includes("jangsanbeom"))).toEqual([false, true]);
  });

  test("cannot be tied from afar, and is spared if its soul is left", () => {
    const game = new Game().enter().tie("fox-kit", RULES.throw + 4);
    expect([quarryOf(game).step, game.heard("cord-missed").length]).toEqual(["loose", 1]);
    expect([quarryOf(game.wait(RULES.lingers)), game.roster.spared]).toEqual([null, ["fox-kit"]]);
    expect(rollOf(follow(game.tie("fox-kit"))).changedBy).toEqual(["binding", "condition"]);
  });
});

describe("a tied soul", () => {
  test("has odds that rise while the hero stays near, and those are the odds of its roll", () => {
    const game = ambushed(
      new Game({ rules: unarmed }).enter().meet("jangseung", 45, { timer: 9999 }),
      [],
    ).tie("broom", 4);
    const seen = [0, 1, 2].map(() => quarryOf(game.wait(30)).chance);
    expect(seen).toEqual([...new Set(seen)].sort((a, b) => a - b));
    const { step, chance } = quarryOf(game.wait(RULES.lasts));
    expect([step, game.heard("capture")]).toEqual(["bound", []]);
    game.arrange(({ field }) => field.foes.splice(0)).wait(1);
    expect(rollOf(game).roll.chance).toBe(chance);
  });

  test.each(["broom", "imp", "ghost-fire", "shoe-thief"])(
    "%s gets away from a hero who only stands",
    (kind) => {
      expect(
        new Game({ rules: unarmed }).enter().tie(kind).wait(600).heard("character-bound")[0].grip,
      ).toBeLessThan(90);
    },
  );

  test.each([
    ["gangsi", "brace"],
    ["crow", "bolt"],
    ["reaper", "charge"],
    ["maiden", "slip"],
  ])("%s will %s: only following does not hold it, and the answer does", (kind, trick) => {
    const held = () =>
      new Game({ rules: unarmed }).enter().meet("jangseung", -27, { timer: 9999, seen: -9999 });
    const tied = () => ambushed(held(), []).tie(kind);
    const grip = (game) => gripOf(RULES, quarryOf(game));
    const game = tied();
    expect(quarryOf(game).trick).toBe(trick);
    while (quarryOf(game).step === "tied") {
      const gap = (quarryOf(game).x - game.field.hero.x) / PX;
      game.wait(6, { walk: Math.abs(gap) > 14 ? Math.sign(gap) : 0 });
    }
    expect(grip(game)).toBeLessThan(100);
    expect(grip(follow(tied()))).toBe(100);
  });

  const tiedDeeds = DEEDS.filter((deed) => deed !== "burning" && deed !== "chilled");
  test.each(content.recruitable.filter(({ condition }) => tiedDeeds.includes(condition)))(
    "$id can be held and won over by being $condition",
    ({ id, bound = content.recruitRules.capture.bound }) => {
      const game = new Game({ rules: unarmed }).bring(id === "toad" ? "crow" : "toad").enter();
      ambushed(game.meet("jangseung", -27, { timer: 9999, seen: -9999 }), []);
      expect(quarryOf(follow(game.tie(id)))?.chance ?? rollOf(game).roll.chance).toBe(
        Math.min(100, 3 * bound),
      );
    },
  );

  test("that fell burning has been won over already", () => {
    const game = ambushed(new Game({ rules: unarmed }).enter(), ["iron-cub"]).wait(2);
    game.arrange(({ field }) => Object.assign(field.foes[0], { hp: 0, burning: 99 })).wait(1);
    expect(quarryOf(game).changedBy).toEqual(["condition"]);
  });

  test("joins the party on the spot, and no other is marked in that segment", () => {
    const game = follow(new Game({ rules: sure }).enter().tie("broom"));
    expect(game.roster.recruits).toMatchObject([{ id: "broom", hp: 10, inParty: true, bond: 6 }]);
    expect(game.field.allies).toMatchObject([{ id: "broom", hp: 10 }]);
    expect(quarryOf(ambushed(game, ["imp"]).wait(5))).toBeNull();
    expect(game.clearSegment().roster.captures).toMatchObject([{ character: "broom", result: "joined" }]);
  });

  test("is lost with the hero", () => {
    const game = ambushed(
      new Game({ rules: sure }).enter().meet("jangseung", 48, { timer: 9999, hp: 1e6 }),
      [],
    );
    expect(game.tie("broom").wait(600).die().roster.recruits).toEqual([]);
  });

  test("comes to the same however the ticks are batched", () => {
    const played = (batch) => {
      const game = new Game({ rules: sure }).enter().tie("broom");
      while (game.field.tick < 600) game.wait(Math.min(batch, 600 - game.field.tick));
      return hashOf(game.state);
    };
    expect(played(7)).toBe(played(250));
  });
});

test("a boss's soul is tied in safety, before the stage is won", () => {
  const game = new Game({ rules: sure }).enter().toLair().wait(1).meet("imp", 5);
  game
    .arrange(({ field }) => Object.assign(field.foes[0], { hp: 0, x: field.hero.x + 20 * PX }))
    .wait(1)
    .takeCards();
  expect([game.night.phase, game.field.foes]).toEqual(["fight", []]);
  game.wait(1, { bind: true });
  while (game.night.phase === "fight")
    game.wait(6, soulWish(content, nightGame.view(content, game.state).field, game.field.hero));
  expect(game.roster.recruits).toMatchObject([{ id: entry(content.nightStages, STAGES[0]).lair.boss }]);
});

test("the first climb's lesson ends with a catch that is certain if it is done as taught", () => {
  const game = new Game({ taught: false }).enter();
  game.arrange(({ field }) => Object.assign(field.lesson, { step: "bind" }));
  while (quarryOf(game)?.step !== "loose") game.wait(10).takeCards();
  follow(game.wait(1, { bind: true })).wait(1);
  expect(steps(game)).toEqual(["marked", "loose", "tied", "won-over", "bound"]);
  expect([rollOf(game).roll.chance, game.night.taught]).toEqual([100, true]);
});
