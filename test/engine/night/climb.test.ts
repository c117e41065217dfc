import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { entry } from "../../../src/engine/entries.js";
import { buildOf, placeOf } from "../../../src/engine/night/climb/build.js";
import { stepsOf } from "../../../src/engine/night/climb/map.js";
import { offerCards } from "../../../src/engine/night/climb/offers.js";
import { outlookFor, powerOf } from "../../../src/engine/night/climb/power.js";
import { damageShares } from "../../../src/engine/night/climb/shares.js";
import { lineOf } from "../../../src/engine/night/climb/village.js";
import { openFight } from "../../../src/engine/night/fight/fight.js";
import { PX } from "../../../src/engine/night/fight/space.js";
import { wispsFor } from "../../../src/engine/night/fight/spoils.js";
import { beginAmbush } from "../../../src/engine/night/fight/waves.js";
import { nightGame } from "../../../src/engine/night/game.js";
import { content } from "../../support/content.js";
import { Game, STAGES, unarmed } from "./support.js";

const ambushed = (plan, game = new Game({ rules: unarmed }).enter()) =>
  game.arrange((fight) => {
    fight.field.hero.guard = 1e6;
    beginAmbush(fight, { lasts: 1e6, crowd: 5, elites: 0, ...plan });
  });
const withPurse = (game, purse) => game.arrange(({ climb }) => Object.assign(climb, { purse }));

describe("waves", () => {
  test("the next comes as the field thins, and not before", () => {
    const game = ambushed({ enemies: { broom: 40 } }).wait(120);
    expect(game.field.foes).toHaveLength(8);
    expect(game.arrange(({ field }) => field.foes.splice(6)).wait(1).field.foes).toHaveLength(6);
    expect(game.arrange(({ field }) => field.foes.splice(5)).wait(1).field.foes).toHaveLength(8);
  });

  test("a pincer comes from both sides, and never on top of the hero", () => {
    const game = new Game({ rules: unarmed }).enter().arrange(({ field }) => (field.hero.x = 40 * PX));
    const gaps = ambushed({ enemies: { "paper-doll": 8 } }, game)
      .wait(1)
      .field.foes.map(({ x }) => x / PX - 40);
    expect(gaps.filter((gap) => gap <= -20)).toHaveLength(4);
    expect(gaps.filter((gap) => gap >= 20)).toHaveLength(4);
  });

  test("an ambush has as many elites as it says", () => {
    const { foes } = ambushed({ enemies: { imp: 6 }, elites: 2 }).wait(1).field;
    expect(foes.filter(({ elite }) => elite).map(({ hp }) => hp)).toEqual([120, 120]);
  });

  test.each(content.elites)("a $id elite fights unlike a plain enemy", ({ id }) => {
    const seen = (elite) => {
      const game = new Game({ rules: unarmed }).enter().arrange(({ field }) => (field.hero.guard = 1e6));
      const during = game.meet("imp", 40, { elite }).meet("imp", 44).wait(150).field;
      const after = game.arrange(({ field }) => (field.foes[0].hp = 0)).wait(1).field;
      return [during, after].map(({ foes, hazards }) => [
        foes.map(({ x, warded }) => [x, warded]),
        hazards.length,
      ]);
    };
    expect(seen(id)).not.toEqual(seen(""));
  });

  test("a life's first card comes within six small kills", () => {
    const game = new Game().enter();
    for (const kind of ["ghost-fire", "ghost-fire", "ghost-fire", "ember-mote", "ember-mote", "ghost-fire"])
      game.kill(kind);
    expect(game.night.choice.of).toBe("card");
  });

  test("a new level throws the crowd back", () => {
    const game = new Game({ rules: unarmed, exp: 135 }).enter().meet("imp", 8, { timer: 99 }).kill("broom");
    expect((game.field.foes[0].x - game.field.hero.x) / PX).toBe(content.nightRules.hero.shock);
  });
});

describe("a build", () => {
  const full = { salt: 1, gong: 1, cola: 1, kite: 1, skewer: 1, static: 1, patience: 1, seesaw: 1 };

  test("with its eight places taken is offered only the cards that it holds", () => {
    const { night } = new Game({ cards: full }).enter();
    expect(offerCards(content, night, 99).sort()).toEqual(Object.keys(full).sort());
  });

  test("loses a weapon to its union, which keeps its ranks", () => {
    const { weapons } = buildOf(content, new Game({ cards: { thunder: 4, static: 1, storm: 1 } }).night.kit);
    expect(weapons.map(({ weapon, rank }) => [weapon.id, rank])).toEqual([
      ["bones", 1],
      ["storm", 4],
    ]);
  });

  test("has its damage counted by weapon", () => {
    const game = new Game({ cards: { moonlight: 1 } }).enter().meet("straw-dummy", 10, { hp: 1e6 }).wait(20);
    expect(damageShares(game.night.climb)).toEqual([
      ["moonlight", 72],
      ["bones", 28],
    ]);
  });

  test("each hero has another weapon and another way of moving", () => {
    const ways = content.heroes.map(({ id }) => {
      const game = new Game({ hero: id }).enter().wait(20, { jump: true, walk: 1 }).wait(32, { walk: 0 });
      return [
        buildOf(content, game.night.kit).weapons[0].weapon.id,
        `${game.field.hero.x} ${game.field.hero.y}`,
      ];
    });
    expect(new Set(ways.flat()).size).toBe(2 * content.heroes.length);
  });
});

describe("routes", () => {
  const taking = (fork, changes = {}) =>
    new Game(changes)
      .enter()
      .clearSegment()
      .arrange(({ climb }) => (climb.forks = [fork]))
      .do("go-on", { fork });

  test("the map has eight stages, five to a climb, and either road opens the next step", () => {
    expect(stepsOf(content).map((step) => step.length)).toEqual([1, 2, 2, 2, 1]);
    const game = new Game().enter().toCrossroads();
    expect(game.refusal("go-on", { stage: "white-summit" })).toBe("not-now");
    game.do("go-on", { stage: "ghost-market" }).toCrossroads().do("return");
    expect(game.refusal("enter", { stage: "bamboo-graves" })).toBeUndefined();
  });

  test("a rest offers one quiet way and one dangerous, and never the way just taken", () => {
    expect(taking("shrine").clearSegment().night.climb.forks).toEqual([
      "pedlar",
      expect.stringMatching(/hard|miniboss/),
    ]);
  });

  test("a shrine grants one thing: a rank, or a card's ranks to pick again", () => {
    const at = () => taking("shrine", { cards: { gong: 2 } }).clearSegment();
    const raised = at().do("raise", { card: "gong" });
    expect([raised.night.kit.cards, raised.refusal("forget", { card: "gong" })]).toEqual([
      { gong: 3 },
      "not-now",
    ]);
    const { kit, picks } = at().do("forget", { card: "gong" }).night;
    expect([kit.cards, picks]).toEqual([{}, 2]);
  });

  test("the pedlar sells out of the purse", () => {
    const game = taking("pedlar").clearSegment();
    const [card] = game.night.climb.stop.wares;
    expect(game.refusal("trade", { card })).toBe("night-wisps");
    const { kit, climb } = withPurse(game, 50).do("trade", { card }).night;
    expect([kit.cards, climb.purse < 50, climb.stop.wares.includes(card)]).toEqual([
      { [card]: 1 },
      true,
      false,
    ]);
  });

  test("a miniboss guards one more chest, and a hard room pays a card", () => {
    expect(taking("miniboss").field.pickups.length).toBe(taking("shrine").field.pickups.length + 1);
    expect(taking("hard").clearSegment().night.choice.of).toBe("card");
  });

  test.each(content.omens.map(({ id }, index) => [id, index + 1]))(
    "the omen %s changes a rule",
    (_id, omen) => {
      const rules = {
        ...unarmed,
        nightRules: { ...content.nightRules, omen: { toughness: 0, haste: 0, wisps: 0 } },
      };
      const seen = (level) => {
        const cards = { salt: 1, gong: 1, cola: 1 };
        const game = new Game({ rules, omens: 9, cards }).do("enter", { stage: STAGES[0], omen: level });
        const open = offerCards(rules, game.night, 99).length;
        const { hero, nextId, foes } = ambushed({ enemies: { jangseung: 3 } }, game)
          .wait(280)
          .takeCards().field;
        game.set({ exp: 1e3 }).kill("broom");
        return [
          open,
          hero.x,
          nextId,
          foes.map(({ elite }) => elite),
          game.field.nextId,
          game.night.choice.offer.length,
        ];
      };
      expect(seen(omen)).not.toEqual(seen(omen - 1));
    },
  );
});

describe("going on", () => {
  const onward = () => withPurse(new Game().enter().toCrossroads(), 100).do("go-on");

  test("shows how the build compares with what the next stage asks for", () => {
    const outlook = (cards) =>
      outlookFor(content, new Game({ cards }).night.kit, content.nightStages[1]).verdict;
    expect([outlook({}), outlook({ thunder: 5, salt: 5, "double-fry": 5, "rush-hour": 5 })]).toEqual([
      "weak",
      "strong",
    ]);
  });

  test("multiplies the purse by more on the road that suits the build clearly less", () => {
    const purses = (cards) =>
      ["misty-mere", "ghost-market"].map(
        (stage) =>
          withPurse(new Game().enter().toCrossroads().set({ cards }), 100).do("go-on", { stage }).night.climb
            .purse,
      );
    // The Mere favours what falls and hampers what is close, and the Market does the opposite.
    expect([purses({ thunder: 5 }), purses({ gong: 5 })]).toEqual([
      [180, 230],
      [230, 180],
    ]);
  });

  test("lends a pact until the hero returns", () => {
    expect(onward().night.kit.cards["dragon-scale"]).toBe(1);
    expect(onward().toCrossroads().do("return").night.kit.cards).not.toHaveProperty("dragon-scale");
  });

  test("risks more than a quarter of the purse", () => expect(onward().die().night.wisps).toBeLessThan(75));
});

describe("the woodcutter", () => {
  const village = (changes) => new Game({ cleared: STAGES, ...changes });
  const guided = (stage) => ({ stage, guided: true });

  test("brings the hero over the stage's level, and each level is owed as a card", () => {
    const { night } = village({ level: 3 }).do("enter", guided("misty-mere"));
    expect([night.level, night.picks, night.choice.of]).toEqual([12, 9, "card"]);
  });

  test("leaves the hero three weapons and the last two cards to choose, and packs the rest", () => {
    const game = village().do("enter", guided("bamboo-graves"));
    const offers = [];
    for (; game.night.choice; game.do("pick", { card: game.night.choice.offer[0] }))
      offers.push(game.night.choice.offer.map((id) => placeOf(entry(content.cards, id))));
    expect(offers).toHaveLength(5);
    expect(offers.slice(0, 3).flat()).toEqual(Array(9).fill("weapon"));
    // A card for each of 20 levels and 6 gifts. A weapon that is taken late brings more than one rank.
    expect(Object.values(game.night.kit.cards).reduce((a, b) => a + b)).toBeGreaterThanOrEqual(26);
  });

  test("packs none of the cards that are earned in the stage", () => {
    const game = village({ cards: { thunder: 1, salt: 1, gong: 1 } }).do("enter", guided("misty-mere"));
    game.do("pass").do("pass").wait(1).set({ picks: 5 }).wait(1).do("pass");
    expect(game.night.picks).toBe(4);
  });

  test("takes half the wisps of that stage, and none of the next", () => {
    const found = (game) => wispsFor(openFight(content, game.night), 100);
    const led = () => village().do("enter", guided("misty-mere")).set({ picks: 0, choice: null });
    expect([found(led()), found(led().toCrossroads().do("go-on"))]).toEqual([50, 100]);
  });

  test("lends no pact, and stakes no more of the purse than a first stage", () => {
    const game = withPurse(village().do("enter", guided("ghost-market")), 100).do("abandon");
    expect([game.night.death.wispsKept, game.heard("card-taken")]).toEqual([50, []]);
  });

  test("is not needed to set out alone", () => {
    expect(village().enter("misty-mere").night.level).toBe(1);
  });

  test.each([
    ["the first stage", "shrine-pass", {}, "night-no-guide"],
    ["the upper mountain", "burnt-temple", {}, "night-no-guide"],
    ["a hero of the stage's level", "misty-mere", { level: 8 }, "night-no-guide"],
    ["a stage that is not open", "misty-mere", { cleared: [] }, "night-locked"],
  ])("refuses %s", (_name, stage, changes, code) => {
    expect(village(changes).refusal("enter", guided(stage))).toBe(code);
  });
});

test("a life's first offer is of weapons, and later ones are not only of those", () => {
  const places = (cards) =>
    Array.from({ length: 10 }, (_, seed) =>
      new Game({ seed: `${seed}`, cards }).enter().set({ picks: 1 }).wait(1),
    )
      .flatMap(({ night }) => night.choice.offer)
      .map((id) => placeOf(entry(content.cards, id)));
  expect([new Set(places({})).size, places({})[0], new Set(places({ salt: 1 })).size]).toEqual([
    1,
    "weapon",
    2,
  ]);
});

test("a bargain multiplies a build however much damage it has already", () => {
  const power = (cards) => powerOf(content, new Game({ cards }).night.kit, undefined, "boss");
  for (const cards of [{ salt: 1 }, { salt: 5, "double-fry": 5, "iron-pot": 4 }])
    expect(power({ ...cards, "rubber-boots": 1 }) / power(cards)).toBeCloseTo(1.4);
});

test("every villager has something new to say after a death, and after the summit", () => {
  const fresh = new Game();
  const killed = new Game().enter().die().do("return");
  const crowned = new Game({ cleared: STAGES }).enter(STAGES.at(-1)).toCrossroads().do("return");
  for (const villager of content.villagers)
    expect(new Set([fresh, killed, crowned].map(({ night }) => lineOf(content, night, villager))).size).toBe(
      3,
    );
});

describe("the lesson", () => {
  const first = (seed = "test") => new Game({ seed, taught: false }).enter();
  const nearing = (game, pixels) => {
    const isNear = ({ hazards: [it], hero }) => it?.warn === 0 && Math.abs(it.x - hero.x) < pixels * PX;
    while (!isNear(game.field)) game.wait(1);
    return game;
  };

  test("teaches walking, stopping, the jump and the dash in turn, and only once", () => {
    const game = first().wait(50, { walk: 1 }).wait(1, { walk: 0 });
    nearing(game, 12).wait(60, { jump: true });
    nearing(game.wait(1, { walk: -1 }).wait(1, { walk: 0 }), 12).wait(400, { dash: true });
    const passed = game.heard("lesson").map(({ step, passed }) => passed && step);
    expect(passed).toEqual(["walk", "stop", "jump", "dash", "strike"]);
    while (game.field.lesson) game.takeCards().wait(600);
    expect(game.takeCards().die().do("return").enter().field.lesson).toBeNull();
  });

  test("is not given again to someone who only sat through it", () =>
    expect(first().wait(3600).takeCards().die().do("return").enter().field.lesson).toBeNull());

  test("nobody dies in the first 20 seconds by only walking", () => {
    for (let seed = 0; seed < 10; seed++)
      for (const walk of [1, -1]) expect(first(`s${seed}`).wait(1200, { walk }).night.phase).toBe("fight");
  });
});

describe("a hero of version 0.1, with every card", () => {
  const saves = JSON.parse(readFileSync(new URL("released-heroes.json", import.meta.url), "utf8"));
  const opened = (saved) => Object.assign(new Game(), { state: nightGame.restore(content, saved) });

  test.each(Object.keys(saves))("keeps every card, item and trait in the %s", (place) => {
    const { kit, known, level, phase } = saves[place].night;
    expect(Object.keys(kit.cards).length).toBeGreaterThan(40);
    expect(opened(saves[place]).night).toMatchObject({ kit, known, level, phase });
  });

  test("fights with them all, past the eight places", () => {
    const game = opened(saves.crossroads).do("go-on").toCrossroads().do("return");
    expect(game.night.kit.cards).toMatchObject(saves.village.night.kit.cards);
    expect(buildOf(content, game.night.kit).weapons.length).toBeGreaterThan(12);
    expect(opened(saves.lair).wait(60).field.foes[0].lost).toBeGreaterThan(0);
  });
});
