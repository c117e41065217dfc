import { describe, expect, test } from "vitest";
import { hashOf } from "../../../src/engine/json.js";
import { expFor } from "../../../src/engine/night/fight/spoils.js";
import { nightGame } from "../../../src/engine/night/game.js";
import { content } from "../../support/content.js";
import { Game, STAGES } from "./support.js";

const withPurse = (game, purse) => game.set({ climb: { ...game.night.climb, purse } });

describe("what death keeps", () => {
  const veteran = {
    level: 9,
    exp: 50,
    cards: { gong: 2 },
    gear: { hat: "hairnet" },
    traits: { wrist: 3 },
    wisps: 10,
  };
  const dead = () => withPurse(new Game(veteran).enter(), 101).die();

  test("the level goes back to 1", () => expect(dead().night).toMatchObject({ level: 1, exp: 0 }));
  test("every card is lost", () => expect(dead().night.kit.cards).toEqual({}));
  test("items are kept", () => expect(dead().night.kit.gear).toEqual({ hat: "hairnet" }));
  test("traits are kept", () => expect(dead().night.kit.traits).toEqual({ wrist: 3 }));
  test("half the purse is kept, and all that was banked", () =>
    expect(dead().do("return").night.wisps).toBe(60));

  test("there is one life, whatever is held", () => {
    const all = (boons) =>
      Object.fromEntries(boons.map(({ id, ranks, costs }) => [id, ranks ?? costs.length]));
    const game = new Game({ level: 50, cards: all(content.cards), traits: all(content.traits) })
      .enter()
      .die();
    expect(game.night.phase).toBe("dead");
  });

  test("the only way on is the village, and the next climb starts at the first segment", () => {
    const game = new Game().enter().toSegment(2).die();
    expect(game.refusal("go-on")).toBe("not-now");
    expect(game.refusal("advance", { ticks: 1 })).toBe("not-now");
    expect(game.do("return").enter().night.climb.segment).toBe(0);
  });

  test("it says what killed you", () => {
    expect(dead().night.death).toMatchObject({
      by: "broom",
      cause: "touch",
      dashReady: true,
      level: 9,
      cards: 2,
      wispsLost: 51,
    });
  });
});

describe("levels and cards", () => {
  const levelled = (changes = {}) => new Game({ exp: 135, ...changes }).enter().kill("broom");

  test("a level stops time on three different cards", () => {
    const game = levelled();
    expect(game.night.level).toBe(2);
    expect(new Set(game.night.choice.offer).size).toBe(3);
    expect(game.refusal("advance", { ticks: 1 })).toBe("not-now");
    const [card] = game.night.choice.offer;
    expect(game.do("pick", { card }).wait(1).night.kit.cards).toEqual({ [card]: 1 });
  });

  test("only a card on offer can be taken", () => {
    const game = levelled();
    const { id } = content.cards.find((card) => !game.night.choice.offer.includes(card.id));
    expect(game.refusal("pick", { card: id })).toBe("not-now");
  });

  test("a union is offered only to someone who holds both halves, with the weapon at rank 3", () => {
    const offers = (cards) =>
      Array.from(
        { length: 40 },
        (_, seed) => levelled({ seed: `s${seed}`, cards }).night.choice.offer,
      ).flat();
    expect(offers({ thunder: 3 })).not.toContain("storm");
    expect(offers({ thunder: 2, static: 1 })).not.toContain("storm");
    expect(offers({ thunder: 3, static: 1 })).toContain("storm");
    expect(offers({ thunder: 3, static: 1, storm: 3 })).not.toContain("storm");
  });

  test("redraws come from a trait, and run out", () => {
    expect(levelled().refusal("reroll")).toBe("night-no-rerolls");
    const game = levelled({ traits: { haggle: 1 } });
    const first = game.night.choice.offer;
    expect(game.do("reroll").night.choice.offer).not.toEqual(first);
    expect(game.refusal("reroll")).toBe("night-no-rerolls");
  });

  test("a head start is given once in a life", () => {
    const game = new Game({ traits: { prep: 2 } }).enter();
    expect(game.night).toMatchObject({ level: 3, picks: 2 });
    expect(game.toCrossroads().do("return").enter().night.picks).toBe(0);
  });

  test("enemies far below the hero give next to no EXP", () => {
    const exp = (heroLevel) => expFor(content.nightRules, 10, 7, heroLevel);
    expect([1, 9, 10, 12, 13, 40].map(exp)).toEqual([100, 100, 75, 25, 2, 2]);
  });
});

describe("items", () => {
  const offered = (gear, item) => new Game({ gear }).enter().set({ choice: { of: "item", offer: [item] } });

  test("a chest offers one item of the stage's tier", () => {
    const { offer } = new Game().enter().openChest().night.choice;
    expect(offer.map((id) => content.items.find((item) => item.id === id).tier)).toEqual([1]);
  });

  test("an item is equipped, swapped for the one on its part, or left", () => {
    const gear = { hat: "hairnet" };
    expect(offered(gear, "apron").do("equip", { item: "apron" }).night.kit.gear).toEqual({
      hat: "hairnet",
      robe: "apron",
    });
    expect(offered(gear, "helmet").do("equip", { item: "helmet" }).night.kit.gear).toEqual({ hat: "helmet" });
    expect(offered(gear, "helmet").do("leave-item").night.kit.gear).toEqual(gear);
  });

  test("the village sells back only what has been worn", () => {
    const game = new Game({ wisps: 100, known: ["ladle"] });
    expect(game.refusal("forge", { item: "tongs" })).toBe("night-never-worn");
    expect(game.do("forge", { item: "ladle" }).night).toMatchObject({
      wisps: 20,
      kit: { gear: { weapon: "ladle" } },
    });
  });
});

describe("after a boss", () => {
  test("there is a reward, and then nothing moves until the player chooses", () => {
    const game = new Game().enter().beatBoss();
    expect(game.night.choice).toMatchObject({ of: "reward", offer: { length: 2 } });
    game.do("leave-item").takeCards();
    const types = nightGame.legalActions(content, game.state).map(({ type }) => type);
    expect(types.filter((type) => type !== "auto-feed")).toEqual(["go-on", "return", "go-on"]);
  });

  test("returning banks the purse and keeps the level and the cards", () => {
    const game = withPurse(new Game({ level: 30, cards: { gong: 1 } }).enter().toCrossroads(), 100).do(
      "return",
    );
    expect(game.night).toMatchObject({
      phase: "village",
      wisps: 100,
      level: 30,
      kit: { cards: { gong: 1 } },
    });
  });

  test("going on multiplies the purse and improves the next reward", () => {
    const game = withPurse(new Game().enter().toCrossroads(), 100)
      .set({ cards: { thunder: 5 } })
      .do("go-on");
    expect(game.night).toMatchObject({ wisps: 0, climb: { stage: STAGES[1], purse: 180 } });
    const tiers = ({ night }) =>
      night.choice.offer.map((id) => content.items.find((item) => item.id === id).tier);
    const fromVillage = new Game({ cleared: STAGES }).enter(STAGES[1]).beatBoss();
    expect(tiers(fromVillage)).toHaveLength(2);
    expect(Math.max(...tiers(fromVillage))).toBe(2);
    expect(tiers(game.beatBoss())).toHaveLength(3);
    expect(Math.max(...tiers(game))).toBe(3);
  });

  test("the next stage opens", () => {
    const game = new Game();
    expect(game.refusal("enter", { stage: STAGES[1] })).toBe("night-locked");
    expect(game.enter().toCrossroads().do("return").refusal("enter", { stage: STAGES[1] })).toBeUndefined();
  });

  test("the summit is a win, and opens a harder night", () => {
    const game = new Game({ cleared: STAGES });
    expect(game.refusal("enter", { stage: STAGES[0], omen: 1 })).toBe("night-omen");
    game.enter(STAGES.at(-1)).toCrossroads();
    expect(nightGame.verdict(content, game.state)).toBe("won");
    expect(game.refusal("go-on")).toBe("night-summit");
    game.do("return").do("enter", { stage: STAGES[0], omen: 1 }).meet("broom", 40);
    expect(game.field.foes[0].hp).toBe(24 * 1.25);
  });
});

test("a trait costs more with each rank, and has a last one", () => {
  const game = new Game({ wisps: 600 }).do("learn", { trait: "slip" });
  expect(game.night.wisps).toBe(560);
  expect(game.do("learn", { trait: "slip" }).refusal("learn", { trait: "slip" })).toBe("night-mastered");
  expect(game.refusal("learn", { trait: "spring" })).toBe("night-wisps");
});

test("advancing a then b ticks equals advancing a + b", () => {
  const start = () =>
    new Game({ cards: { salt: 1, drumsticks: 1 } })
      .bring("imp")
      .enter()
      .meet("shoe-thief", 45)
      .meet("toad", 48);
  const whole = start().wait(100, { walk: -1, jump: true });
  const parts = start().wait(37, { walk: -1, jump: true }).wait(1).wait(62);
  expect(whole.field.tick).toBe(100);
  expect(hashOf(parts.state)).toBe(hashOf(whole.state));
});
