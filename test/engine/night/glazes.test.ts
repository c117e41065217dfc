import { describe, expect, test } from "vitest";
import { offerNext } from "../../../src/engine/night/climb/offers.js";
import { refundFor } from "../../../src/engine/night/climb/stops.js";
import { PX } from "../../../src/engine/night/fight/space.js";
import { nightGame } from "../../../src/engine/night/game.js";
import { content } from "../../support/content.js";
import { Game, STAGES, unarmed } from "./support.js";

const GLAZES = content.cards.filter(({ rarity }) => rarity === "glaze").map(({ id }) => id);
const owed = (game, picks = 1) =>
  game.arrange(({ night }) => {
    night.picks = picks;
    offerNext(content, night);
  });
const offersGlazes = (game) => game.night.choice.offer.every((id) => GLAZES.includes(id));
const offered = (card, changes) =>
  new Game(changes).enter().set({ choice: { of: "card", offer: [card] }, picks: 1 });

/** A hero whose only weapon is chopsticks, with this glaze on them. */
const glazed = (glaze, changes = {}) =>
  new Game({
    rules: unarmed,
    cards: { chopsticks: 1, ...(glaze && { [glaze]: 1 }) },
    glazes: { [glaze]: "chopsticks" },
    cleared: STAGES,
    level: 4,
    ...changes,
  });
const dealt = (game) => game.night.climb.dealt.chopsticks ?? 0;

describe("an offer of glazes", () => {
  test("comes at every fourth level from the fifth, in its turn among the cards that are owed", () => {
    const game = owed(new Game({ level: 10, cards: { salt: 1 } }).enter(), 7);
    const kinds = Array.from({ length: 7 }, () => {
      const isGlazes = offersGlazes(game);
      game.do("pick", { card: game.night.choice.offer[0] });
      return isGlazes;
    });
    expect(kinds).toEqual([false, true, false, false, false, true, false]);
  });

  test("waits for a weapon to go on, and is not made again once it is passed", () => {
    expect(offersGlazes(owed(new Game({ level: 6 }).enter()))).toBe(false);
    const game = owed(new Game({ level: 6, cards: { salt: 1 } }).enter());
    expect(offersGlazes(game)).toBe(true);
    expect(offersGlazes(owed(game.do("pass")))).toBe(false);
  });
});

describe("a glaze", () => {
  const cards = { salt: 1, thunder: 5, "double-fry": 1 };

  test("goes on the weapon that is named, and else where it adds the most", () => {
    const onto = (fields) =>
      offered("lemon", { cards }).do("pick", { card: "lemon", ...fields }).night.kit.glazes;
    expect([onto({ onto: "salt" }), onto({})]).toEqual([{ lemon: "salt" }, { lemon: "thunder" }]);
  });

  test("is refused by what is no weapon, is not held or is full, and no other card takes a weapon", () => {
    const glazes = { soy: "salt", honey: "salt", mala: "salt" };
    const game = offered("lemon", { cards: { ...cards, soy: 1, honey: 1, mala: 1 }, glazes });
    for (const onto of ["double-fry", "gong", "salt"])
      expect(game.refusal("pick", { card: "lemon", onto })).toBe("night-no-glazing");
    expect(offered("gong", { cards }).refusal("pick", { card: "gong", onto: "salt" })).toBe(
      "night-no-glazing",
    );
    expect(nightGame.legalActions(content, game.state).filter(({ type }) => type === "pick")).toEqual([
      { type: "pick", card: "lemon", onto: "thunder" },
    ]);
  });

  test("changes its own weapon alone, and stays on through a union", () => {
    const blows = (held, glazes) => {
      const { shots } = new Game({ cards: held, glazes })
        .enter()
        .meet("straw-dummy", 20, { hp: 1e6 })
        .wait(1).field;
      return Object.fromEntries(shots.map(({ weapon, damage }) => [weapon, damage]));
    };
    const held = { thunder: 3, storm: 1, moonlight: 1 };
    const [plain, thick] = [
      blows(held),
      blows({ ...held, "thick-batter": 1 }, { "thick-batter": "thunder" }),
    ];
    expect(thick.storm / plain.storm).toBeCloseTo(3.4, 0);
    expect(thick.moonlight).toBe(plain.moonlight);
  });

  test("is given back with its weapon at a shrine, and is lost at a death", () => {
    const game = glazed("lemon").enter();
    expect(refundFor(content, game.night, "chopsticks")).toBe(2);
    expect(game.die().night.kit.glazes).toBeUndefined();
  });

  test("one plus one fires from the far side", () => {
    const reaches = (glaze) => {
      const game = glazed(glaze)
        .enter()
        .arrange(({ field }) => (field.hero.x = 4 * PX));
      return dealt(game.meet("straw-dummy", 62, { hp: 1e6 }).wait(30)) > 0;
    };
    expect([reaches(), reaches("one-plus-one")]).toEqual([false, true]);
  });

  test("takeaway fires from where a dash began, for six seconds", () => {
    const game = glazed("takeaway").enter().meet("straw-dummy", 40, { hp: 1e6 });
    game.wait(20, { walk: -1, dash: true }).wait(1, { walk: 0 });
    const [early, late, after] = [dealt(game.wait(40)), dealt(game.wait(330)), dealt(game.wait(120))];
    expect([late > early, after]).toEqual([true, late]);
  });

  test("wasabi breaks a wind-up, but not a boss's", () => {
    const modeOf = (kind) =>
      glazed("wasabi").enter().meet(kind, 14, { hp: 1e6, fullHp: 1e6, mode: "warn", timer: 60 }).wait(12)
        .field.foes[0].mode;
    expect([modeOf("imp"), modeOf("dokkaebi-chief")]).toEqual(["move", "warn"]);
  });

  test("soy turns a stage that hampers its weapon into one that favours it", () => {
    const blow = (glaze) =>
      glazed(glaze).enter("bamboo-graves").meet("straw-dummy", 30, { hp: 1e6 }).wait(1).field.shots[0].damage;
    expect([blow(), blow("soy")]).toEqual([3, 11]);
  });
});
