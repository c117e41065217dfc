import { describe, expect, test } from "vitest";
import { newPickup } from "../../../src/engine/night/fight/spoils.js";
import { createNightGame, nightGame } from "../../../src/engine/night/game.js";
import { firstAid } from "../../../src/engine/night/reduce.js";
import { pick } from "../../../src/engine/random.js";
import { hoursUnfed } from "../../../src/engine/recruits/index.js";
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
      .takeCards()
      .arrange(({ field }) => field.foes.pop());
    const { roster } = game.reduce(content, state, { type: "advance", ticks: 1 }).state;
    expect(roster.captures).toMatchObject([{ result: "forbidden", condition: "never" }]);
  });

  test("only the party fights", () => {
    const hp = (game) => game.enter().meet("jangseung", 6, { timer: 999, hp: 56 }).wait(30).field.foes[0].hp;
    expect(hp(new Game({ rules: unarmed }).recruit("imp"))).toBe(56);
    expect(hp(new Game({ rules: unarmed }).bring("imp"))).toBeLessThan(56);
  });

  test("a member is wounded, gains EXP, and keeps both when the hero dies", () => {
    const game = new Game().bring("ghost-fire").enter().wait(60).kill("imp");
    game.meet("broom", 0, { hp: 1e6, mode: "rush", timer: 99 });
    game.arrange(({ field }) => Object.assign(field.foes[0], { x: field.allies[0].x, y: field.allies[0].y }));
    const [{ exp }] = game.wait(2).field.allies;
    expect(exp).toBeGreaterThan(0);
    expect(game.die().roster.recruits).toMatchObject([{ hp: 8, exp, inParty: true }]);
    expect(game.do("return").enter().field.allies).toMatchObject([{ hp: 8 }]);
  });

  const withToadAt = (hp) =>
    new Game()
      .bring("toad")
      .recruit("imp")
      .enter()
      .arrange(({ field }) => Object.assign(field.allies[0], { hp }));

  test("one at 0 HP sits out until it is fed", () => {
    const game = withToadAt(0);
    expect(game.clearSegment().do("go-on").field.allies).toEqual([]);
    game.clearSegment().do("use-supply", { recruit: "toad", supply: "chicken" }).do("go-on");
    expect(game.field.allies).toMatchObject([{ id: "toad", hp: 20 }]);
  });

  test("in a fight a supply can be used on a member, and nothing else can be done", () => {
    const game = withToadAt(3);
    expect(game.refusal("use-supply", { recruit: "imp", supply: "chicken" })).toBe("night-busy");
    expect(game.refusal("remove-from-party", { recruit: "toad" })).toBe("night-busy");
    game.send(firstAid(content, game.state));
    expect([game.field.allies[0].hp, game.roster.supplies.chicken]).toEqual([23, 1]);
    expect(game.clearSegment().roster.recruits[0].hp).toBe(23);
  });

  test("giving up between segments does not count the last one's EXP twice", () => {
    const game = new Game().bring("toad").enter().kill("imp");
    const [{ exp }] = game.field.allies;
    expect(game.clearSegment().do("abandon").roster.recruits[0].exp).toBe(exp);
  });

  test("a whole stage is six hours, and one that is cut short counts the time played", () => {
    const after = (ticks) =>
      new Game()
        .enter()
        .arrange(({ climb }) => Object.assign(climb, { ticks }))
        .die().roster.hour;
    expect([0, 100 * 60, 9999 * 60].map(after)).toEqual([0, 2, 6]);
    expect(new Game().enter().toCrossroads().do("go-on").die().roster.hour).toBe(6);
  });

  test("bait is bought before a climb, can be changed until then, and is spent by it", () => {
    const game = new Game({ wisps: 20 }).do("bait", { dish: "fried" }).do("bait", { dish: "scallion" });
    expect([game.night.wisps, game.roster.bait]).toEqual([5, "scallion"]);
    expect(game.enter().tie("broom").wait(600).clearSegment().roster.captures[0].changedBy).toContain("bait");
    expect(game.refusal("bait", { dish: "fried" })).toBe("recruits-on-trip");
    expect(game.do("abandon").do("return").roster).toMatchObject({ bait: null, moon: "full-moon" });
    expect(game.refusal("bait", { dish: "fried" })).toBe("night-wisps");
  });

  test("one that is left standing has been spared", () => {
    const game = new Game().enter().meet("fox-kit", -30).wait(1);
    expect(game.roster.spared).toEqual(["fox-kit"]);
  });

  test("an errand's wisps are paid, by the recruit's level", () => {
    const sure = { ...content, errands: content.errands.map((it) => ({ ...it, chance: 100 })) };
    const wisps = (game) => game.enter().toCrossroads().night.wisps;
    const sent = new Game({ rules: sure })
      .recruit("toad")
      .do("errand", { recruit: "toad", errand: "night-watch" });
    sent.roster.recruits[0].level = 5;
    expect(wisps(sent)).toBe(40);
  });

  test("automatic meals buy what is short from the bank, as far as it goes", () => {
    const climbed = (wisps, autoFeed = true) => {
      const game = new Game({ wisps }).bring("mountain-lord");
      game.state.roster = { ...game.roster, hour: 20, autoFeed };
      const { night, roster } = game.enter().toCrossroads();
      return [night.wisps, hoursUnfed(roster, roster.recruits[0])];
    };
    // It eats five, and there are two in hand.
    expect([climbed(100), climbed(10), climbed(100, false)]).toEqual([
      [76, 2],
      [2, 26],
      [100, 26],
    ]);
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
      wisps: state.night.climb.purse,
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
