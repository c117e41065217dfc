// What lets a grown build mow a crowd down, and keeps the crowd readable.
import { describe, expect, test } from "vitest";
import { entry } from "../../../src/engine/entries.js";
import { offerCards } from "../../../src/engine/night/climb/offers.js";
import { outlookFor } from "../../../src/engine/night/climb/power.js";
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

test("packs grow tougher more slowly than those who come singly", () => {
  const growth = (kind) => {
    const game = new Game().enter().arrange(({ field }) => (field.level = 40));
    return game.meet(kind, 30).field.foes[0].hp / content.enemies.find(({ id }) => id === kind).hp;
  };
  expect(growth("bat") * 2).toBeLessThan(growth("imp"));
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
    expect(["shrine-pass", "sunken-palace", "misty-mere"].map(dealt)).toEqual([10, 15, 5]);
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

  /** Fights it by taking this share of its written health each second. */
  function fought(pace) {
    const game = new Game({ rules: unarmed, level: 7 }).enter().toLair();
    const written = game.field.foes[0].fullHp;
    game.arrange(({ field }) => Object.assign(field, { hunt: null, hero: { ...field.hero, guard: 1e6 } }));
    while (game.night.phase === "fight")
      game
        .arrange((fight) => wound(fight, fight.field.foes[0], Math.ceil((written * pace) / 2), "bones"))
        .wait(30)
        .takeCards();
    return {
      seconds: game.field.tick / 60,
      roused: game.field.roused.percent,
      purse: game.night.climb.purse,
    };
  }

  test("is roused by a build that would fell it early, and then pays more", () => {
    const [fair, strong] = [fought(1 / 65), fought(1 / 20)];
    expect([fair.roused, strong.roused > 250, strong.purse > 1.3 * fair.purse]).toEqual([100, true, true]);
    expect(strong.seconds).toBeGreaterThan(50);
    expect(strong.seconds).toBeLessThan(fair.seconds);
  });

  test("holds on at its last breath against a build that no rousing can match", () => {
    const { seconds, roused } = fought(10);
    expect([Math.floor(seconds), roused]).toEqual([45, content.nightRules.boss.mostRoused]);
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

describe("an ambush's clock", () => {
  const shutIn = (stage) =>
    new Game({ rules: unarmed, cleared: STAGES }).enter(stage).arrange((fight) => {
      fight.field.hero.guard = 1e6;
      beginAmbush(fight, { lasts: 2000, crowd: 0, elites: 0, enemies: { "straw-dummy": 1 } });
    });
  const patience = 20 * stageOf("misty-mere").patience;

  test("wakes the mountain when it runs out, which then attacks more and more often", () => {
    const game = shutIn("misty-mere").wait(patience - 1);
    const attacksIn = (ticks) => -game.field.nextId + game.wait(ticks).field.nextId;
    expect([game.field.hazards, game.wait(1).heard("mountain-woke").length]).toEqual([[], 1]);
    expect(attacksIn(400)).toBeLessThan(attacksIn(400));
  });

  test("pays for the seconds to spare, and not for none", () => {
    const purseAfter = (ticks) =>
      shutIn("misty-mere")
        .wait(ticks)
        .arrange(({ field }) => (field.foes.length = 0))
        .wait(1).night.climb.purse;
    expect(purseAfter(10)).toBeGreaterThan(purseAfter(400));
    expect([purseAfter(400) > 0, purseAfter(patience)]).toEqual([true, 0]);
  });

  test("does not run on the first stage", () => {
    expect(shutIn("shrine-pass").wait(2400).field.hazards).toEqual([]);
  });
});

test("garnishes fill an offer only when the other cards run short, and take no place", () => {
  const rarities = (cards) =>
    offerCards(content, new Game({ cards }).enter().night, 3).map((id) => entry(content.cards, id).rarity);
  const held = "thunder gong cola kite regulars second-wind thick-air big-order".split(" ");
  const full = Object.fromEntries(held.map((id) => [id, entry(content.cards, id).ranks]));
  expect(rarities({})).not.toContain("garnish");
  expect(rarities({ ...full, gong: 4 })).toEqual(["common", "garnish", "garnish"]);
  expect(rarities({ ...full, "pepper-salt": 1 })).toEqual(["garnish", "garnish", "garnish"]);
});

test("practice lends a build of the boss's level", () => {
  const { level, kit, field } = new Game({ met: ["yeomra"] }).do("practise", { boss: "yeomra" }).night;
  expect([level, field.level, Object.values(kit.cards).reduce((a, b) => a + b)]).toEqual([32, 32, 31]);
});

test("the pedlar has what was shown at his fork", () => {
  const games = [..."abcdef"].map((seed) => new Game({ seed }).enter().clearSegment());
  const game = games.find(({ night }) => night.climb.forks.includes("pedlar"));
  const { wares } = game.night.climb;
  expect(wares).toHaveLength(3);
  expect(game.do("go-on", { fork: "pedlar" }).clearSegment().night.climb.stop.wares).toEqual(wares);
});
