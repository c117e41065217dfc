// What lets a grown build mow a crowd down, and keeps the crowd readable.
import { describe, expect, test } from "vitest";
import { entry } from "../../../src/engine/entries.js";
import { offerCards } from "../../../src/engine/night/climb/offers.js";
import { outlookFor } from "../../../src/engine/night/climb/power.js";
import { refundFor } from "../../../src/engine/night/climb/stops.js";
import { wound } from "../../../src/engine/night/fight/damage.js";
import { FULL_HEAT } from "../../../src/engine/night/fight/heat.js";
import { PX } from "../../../src/engine/night/fight/space.js";
import { beginAmbush } from "../../../src/engine/night/fight/waves.js";
import { content } from "../../support/content.js";
import { Game, STAGES, unarmed } from "./support.js";

const stageOf = (id) => content.nightStages.find((stage) => stage.id === id);
const hot = (game) => game.arrange(({ climb }) => (climb.heat = FULL_HEAT));

describe("the oil", () => {
  test("is heated by kills, and cannot boil over before it is hot", () => {
    const game = new Game({ level: 30 }).enter();
    expect(game.wait(1, { boil: true }).field.boil).toBeNull();
    for (let kills = 0; kills < 13; kills++) game.kill("broom");
    expect(game.heard("oil-hot")).toHaveLength(0);
    expect(game.kill("broom").heard("oil-hot")).toHaveLength(1);
  });

  test("fells a swarm on both sides, and sweeps a missile away", () => {
    const fate = (boil) => {
      const game = hot(new Game({ rules: unarmed, level: 30, cards: {} }).enter());
      game.meet("ember-mote", -24, { hp: 1 }).meet("ember-mote", 46, { hp: 1 });
      game.meet("snail-bride", 40, { hp: 1e6 }).wait(60).wait(30, { boil });
      return [game.field.foes.length, game.field.hazards.length];
    };
    expect([fate(false), fate(true)]).toEqual([
      [3, 1],
      [1, 0],
    ]);
  });

  test("doubles the hero's fire while it lasts, and is then cold", () => {
    const dealt = (boil) => {
      const game = hot(new Game().enter()).meet("straw-dummy", 12, { hp: 1e6 }).wait(240, { boil });
      return [game.night.climb.dealt.bones, game.night.climb.heat, game.field.boil];
    };
    const [[plain], [racing, ...after]] = [dealt(false), dealt(true)];
    expect(racing / plain).toBeGreaterThan(1.7);
    expect(after).toEqual([0, null]);
  });
});

test("what is left of a killing blow leaps on, as far as it can kill", () => {
  const game = new Game({ level: 30 }).enter();
  for (const [pixels, hp] of [
    [10, 2],
    [20, 2],
    [30, 2],
    [40, 2],
  ])
    game.meet("straw-dummy", pixels, { hp });
  // A blow of 10 leaves 8, of which 6 leap; then 3; then too little.
  expect(game.wait(12).field.foes.map(({ hp }) => hp)).toEqual([2]);
});

test("a boss grows tougher more slowly than other enemies", () => {
  const growth = (kind, all) => {
    const game = new Game().enter().arrange(({ field }) => (field.level = 40));
    return game.meet(kind, 30).field.foes[0].hp / entry(all, kind).hp;
  };
  expect(growth("imugi", content.bosses) * 2).toBeLessThan(growth("imp", content.enemies));
});

describe("an ambush", () => {
  const ambushed = (plan) =>
    new Game({ rules: unarmed }).enter().arrange((fight) => {
      Object.assign(fight.field.hero, { guard: 1e6, x: 8 * PX });
      beginAmbush(fight, { lasts: 1, crowd: 20, elites: 0, ...plan });
    });

  test("holds back those who come singly, and not the packs behind them", () => {
    const kinds = ambushed({ enemies: { imp: 9, bat: 12 }, singles: 2 })
      .wait(5)
      .field.foes.map(({ kind }) => kind);
    expect([kinds.filter((kind) => kind === "imp").length, kinds.length]).toEqual([2, 14]);
  });

  test("keeps its enemies out of one another", () => {
    const { foes } = ambushed({ enemies: { "shoe-thief": 3 } }).wait(400).field;
    const [a, b, c] = foes.map(({ x }) => x).sort((left, right) => left - right);
    expect(Math.min(b - a, c - b)).toBeGreaterThan(foes[0].w * 1.5);
  });
});

describe("a stage's lie", () => {
  test("changes what a sort of weapon deals", () => {
    const dealt = (stage) =>
      new Game({ cleared: STAGES }).enter(stage).meet("straw-dummy", 10, { hp: 1e6 }).wait(15).night.climb
        .dealt.bones;
    expect(["shrine-pass", "sunken-palace", "bamboo-graves"].map(dealt)).toEqual([10, 16, 4]);
  });

  test("makes the better road depend on the build, and the outlook on the party", () => {
    const percent = (cards, stage, standing) =>
      outlookFor(content, new Game({ cards }).night.kit, stageOf(stage), standing).percent;
    const prefersMere = (cards) => percent(cards, "misty-mere") > percent(cards, "ghost-market");
    expect([prefersMere({ thunder: 5 }), prefersMere({ gong: 5 })]).toEqual([true, false]);
    expect(percent({ thunder: 5 }, "misty-mere", 3)).toBeGreaterThan(
      percent({ thunder: 5 }, "misty-mere", 0),
    );
  });
});

describe("a boss", () => {
  const lair = (cards) =>
    new Game({ cards, level: 30 })
      .enter()
      .toLair()
      .arrange(({ field }) => (field.hero.guard = 1e6));

  /** Fights it by taking this share of its health each second. */
  function fought(pace) {
    const game = new Game({ rules: unarmed, level: 7, cards: { "tip-jar": 9 } }).enter().toLair();
    const blow = Math.ceil((game.field.foes[0].fullHp * pace) / 2);
    game.arrange(({ field }) => Object.assign(field, { hunt: null, hero: { ...field.hero, guard: 1e6 } }));
    while (game.night.phase === "fight")
      game
        .arrange((fight) => wound(fight, fight.field.foes[0], blow, "bones"))
        .wait(30)
        .takeCards();
    return { seconds: game.field.tick / 60, falls: game.field.rounds.falls, purse: game.night.climb.purse };
  }

  test("is floored more often by a stronger build, pays each time, and stays down only after 45 seconds", () => {
    const fights = [1 / 65, 1 / 15, 10].map(fought);
    expect(fights.map(({ falls }) => falls)).toEqual([0, 2, expect.toSatisfy((falls) => falls > 4)]);
    expect(fights.map(({ purse }) => purse)).toEqual(
      fights.map(({ purse }) => purse).toSorted((a, b) => a - b),
    );
    for (const { seconds } of fights.slice(1)) expect(seconds).toSatisfy((it) => it >= 45 && it < 56);
  });

  test("loses all that is dealt to it", () => {
    const game = lair({ thunder: 1 }).wait(300);
    const { hp, fullHp } = game.field.foes[0];
    expect(fullHp - hp).toBe(Object.values(game.night.climb.dealt).reduce((a, b) => a + b));
  });

  test("attacks more often once it is frantic", () => {
    const attacks = (tick) => {
      const game = new Game({ rules: unarmed }).enter().toLair();
      game.arrange(({ field }) => Object.assign(field, { tick, hero: { ...field.hero, guard: 1e6 } }));
      return game.wait(900).field.nextId;
    };
    expect(attacks(90 * 60)).toBeGreaterThan(attacks(1));
  });
});

describe("late cards", () => {
  const offered = (level, cards) => offerCards(content, new Game({ level, cards }).enter().night, 999);

  test("garnishes come to a grown hero, who can hold three", () => {
    const three = { "pepper-salt": 1, toothpick: 1, "ice-water": 1 };
    const garnishes = (...hero) =>
      offered(...hero).filter((id) => entry(content.cards, id).rarity === "garnish");
    expect([garnishes(15, {}).length, garnishes(16, {}).length]).toEqual([0, 12]);
    expect(garnishes(16, three).sort()).toEqual(Object.keys(three).sort());
  });

  test("secrets come later still, and four can be held", () => {
    const secrets = (...hero) =>
      offered(...hero).filter((id) => entry(content.cards, id).rarity === "secret");
    const four = { "flash-fry": 1, "mother-oil": 1, "word-of-mouth": 1, "second-branch": 2 };
    const counts = [secrets(21, {}), secrets(22, {}), secrets(22, four)];
    expect(counts.map(({ length }) => length)).toEqual([0, 9, 0]);
  });

  test("a finished build is offered its weapons past their last rank", () => {
    const held = "thunder gong cola kite regulars second-wind thick-air big-order".split(" ");
    const cards = Object.fromEntries(held.map((id) => [id, entry(content.cards, id).ranks]));
    const game = new Game({ cards }).enter().set({ picks: 1 }).wait(1);
    const { offer } = game.night.choice;
    expect(offer.filter((id) => held.slice(0, 4).includes(id))).toHaveLength(3);
    expect(game.do("pick", { card: offer[0] }).night.kit.cards[offer[0]]).toBe(8);
  });

  test("a new weapon comes with ranks, which laying it down does not turn into picks", () => {
    const taken = (card) =>
      new Game({ level: 26 })
        .enter()
        .set({ picks: 1, choice: { of: "card", offer: [card] } })
        .do("pick", { card }).night;
    expect([taken("gong").kit.cards, taken("double-fry").kit.cards]).toEqual([
      { gong: 4 },
      { "double-fry": 1 },
    ]);
    expect(refundFor(content, taken("gong"), "gong")).toBe(1);
  });
});

test("practice lends a build of the boss's level", () => {
  const { level, kit, field } = new Game({ met: ["yeomra"] }).do("practise", { boss: "yeomra" }).night;
  expect([level, field.level]).toEqual([32, 32]);
  // A pick for each level, and a weapon that is taken late brings more than one rank.
  expect(Object.values(kit.cards).reduce((a, b) => a + b)).toBeGreaterThanOrEqual(31);
});

test("the pedlar has what was shown at his fork", () => {
  const games = [..."abcdef"].map((seed) => new Game({ seed }).enter().clearSegment());
  const game = games.find(({ night }) => night.climb.forks.includes("pedlar"));
  const { wares } = game.night.climb;
  expect(wares).toHaveLength(3);
  expect(game.do("go-on", { fork: "pedlar" }).clearSegment().night.climb.stop.wares).toEqual(wares);
});

test("a card that would add next to nothing is not offered", () => {
  const offered = (cards) => offerCards(content, new Game({ level: 14, cards }).enter().night, 999);
  const strong = { thunder: 5, storm: 3, static: 3, lemon: 1, mala: 1 };
  const glazed = new Game({ level: 14, cards: strong, glazes: { lemon: "thunder", mala: "thunder" } });
  expect(offered({ thunder: 1 })).toContain("pot-lid");
  const late = offerCards(content, glazed.enter().night, 999);
  expect(["pot-lid", "double-fry", "quick-feet"].filter((id) => late.includes(id))).toEqual([
    "double-fry",
    "quick-feet",
  ]);
});
