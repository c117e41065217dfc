import { describe, expect, test } from "vitest";
import { newPickup } from "../../../src/engine/night/fight/spoils.js";
import { createNightGame, nightGame } from "../../../src/engine/night/game.js";
import { pick } from "../../../src/engine/random.js";
import { content } from "../../support/content.js";
import { checkContract } from "../../support/properties.js";
import { Game, STAGES, unarmed } from "./support.js";

const certain = { ...content, recruitable: content.recruitable.map((it) => ({ ...it, chance: 100 })) };
const saved = (game) => JSON.parse(JSON.stringify(game.state));

test("the contract holds from a fresh start", () =>
  checkContract(nightGame, content, { runs: 4, steps: 150 }));

test("the contract holds in every stage, with every trait", () => {
  const traits = Object.fromEntries(content.traits.map(({ id }) => [id, 9]));
  const unlocks = { ...nightGame.freshProgress(content), traits, cleared: STAGES, omens: 1 };
  const choose = (actions, stream) => pick(stream, [...actions, ...actions.filter(({ walk }) => walk === 1)]);
  checkContract(nightGame, content, { runs: 8, steps: 150, unlocks, choose });
});

describe("recruits on the mountain", () => {
  test("a cleared segment is a victory, and a death is not", () => {
    const fought = () => new Game({ rules: certain }).enter().kill("broom");
    expect(fought().roster.recruits).toEqual([]);
    expect(fought().clearSegment().roster.recruits).toMatchObject([{ id: "broom", hp: 10 }]);
    expect(fought().die().do("return").enter().clearSegment().roster.recruits).toEqual([]);
  });

  test("the game takes mods", () => {
    const game = createNightGame([{ conditions: [{ id: "never", allows: () => false }] }]);
    const { state } = new Game()
      .enter()
      .toLair()
      .kill("broom")
      .arrange(({ field }) => field.foes.pop());
    const { roster } = game.reduce(content, state, { type: "advance", ticks: 1 }).state;
    expect(roster.captures).toMatchObject([{ result: "forbidden", condition: "never" }]);
  });

  test("only the party fights", () => {
    const hp = (game) => game.enter().meet("jangseung", 6, { timer: 999, hp: 56 }).wait(30).field.foes[0].hp;
    expect([
      hp(new Game({ rules: unarmed }).recruit("imp")),
      hp(new Game({ rules: unarmed }).bring("imp")),
    ]).toEqual([56, 42]);
  });

  test("a member is wounded, gains EXP, and keeps both when the hero dies", () => {
    const game = new Game()
      .bring("toad")
      .enter()
      .wait(60)
      .kill("imp")
      .meet("jangseung", -8, { timer: 999, hp: 1e6 })
      .wait(5)
      .die();
    expect(game.roster.recruits).toMatchObject([{ hp: 9, exp: 16, inParty: true }]);
    expect(game.do("return").enter().field.allies).toMatchObject([{ hp: 9 }]);
  });

  test("one at 0 HP sits out until it is fed", () => {
    const game = new Game()
      .bring("toad")
      .enter()
      .arrange(({ field }) => Object.assign(field.allies[0], { hp: 0 }));
    expect(game.refusal("use-supply", { recruit: "toad", supply: "chicken" })).toBe("night-busy");
    expect(game.clearSegment().do("go-on").field.allies).toEqual([]);
    game.clearSegment().do("use-supply", { recruit: "toad", supply: "chicken" }).do("go-on");
    expect(game.field.allies).toMatchObject([{ id: "toad", hp: 20 }]);
  });

  test("giving up between segments does not count the last one's EXP twice", () => {
    expect(
      new Game().bring("toad").enter().kill("imp").clearSegment().do("abandon").roster.recruits[0].exp,
    ).toBe(16);
  });

  test("a stage is six hours, won or lost", () => {
    expect(new Game().enter().toLair().roster.hour).toBe(0);
    expect(new Game().enter().toCrossroads().do("go-on").die().roster.hour).toBe(12);
  });

  test("food is bought in the village or found on the way", () => {
    expect(new Game({ wisps: 10 }).do("buy", { supply: "chicken" }).state).toMatchObject({
      night: { wisps: 2 },
      roster: { supplies: { chicken: 3 } },
    });
    const game = new Game({ wisps: 10 })
      .enter()
      .arrange(({ field }) => field.pickups.push(newPickup("supply", field.hero.x, field.hero.y)));
    expect(Object.values(game.wait(1).roster.supplies).reduce((a, b) => a + b)).toBe(3);
    expect(game.refusal("buy", { supply: "chicken" })).toBe("not-now");
  });
});

describe("a save on changed content", () => {
  const without = (section, id) => ({ ...content, [section]: content[section].filter((it) => it.id !== id) });

  test("drops what is gone", () => {
    const state = saved(
      new Game({ cards: { gong: 1, salt: 1 }, gear: { hat: "gat" }, known: ["gat"] }).bring("imp"),
    );
    expect(nightGame.restore(without("cards", "gong"), state).night.kit.cards).toEqual({ salt: 1 });
    expect(nightGame.restore(without("items", "gat"), state).night).toMatchObject({
      known: [],
      kit: { gear: {} },
    });
    expect(nightGame.restore(without("recruitable", "imp"), state).roster.recruits).toEqual([]);
  });

  test("ends a climb whose stage is gone in the village, with its level and purse", () => {
    const state = saved(new Game({ level: 20 }).enter().toCrossroads());
    expect(nightGame.restore(without("nightStages", STAGES[0]), state).night).toMatchObject({
      phase: "village",
      level: 20,
      wisps: 30,
    });
  });

  test("is refused if it is not a night, or its dice are broken", () => {
    const state = saved(new Game());
    expect(nightGame.restore(content, { day: 3 })).toBeUndefined();
    expect(nightGame.restore(content, { ...state, roster: { ...state.roster, dice: {} } })).toBeUndefined();
  });
});

test("the profile keeps traits, stages and the best time, and a slower run never beats a full-speed one", () => {
  const fold = (progress, ...events) =>
    nightGame.recordProgress(content, progress, { state: new Game().state, events });
  const cleared = (ticks, slower) => ({
    type: "stage-ended",
    result: { stage: STAGES[0], cleared: true, ticks, slower, level: 8 },
  });
  const learned = (rank) => ({ type: "trait-learned", trait: "wrist", rank });
  const progress = fold(
    nightGame.freshProgress(content),
    learned(2),
    cleared(500, true),
    cleared(900, false),
    cleared(100, true),
  );
  expect(progress.records).toEqual({ [STAGES[0]]: { ticks: 900, slower: false } });
  expect(fold(progress, learned(1))).toBe(progress);
  const { night } = nightGame.start(content, { seed: "next", options: {}, unlocks: progress }).state;
  expect(night).toMatchObject({ kit: { traits: { wrist: 2 } }, cleared: [STAGES[0]] });
});
