import { describe, expect, test } from "vitest";
import { PX, VIEW } from "../../../src/engine/night/fight/space.js";
import { content } from "../../support/content.js";
import { Game, STAGES, unarmed } from "./support.js";

const watching = (changes = {}) => new Game({ rules: unarmed, ...changes }).enter();
const x = (game) => game.field.hero.x / PX;

test.each([
  ["leaps from high up", { y: 30 * PX, mode: "rush", timer: 52, vy: 78, rushY: 78, rushFall: 3 }],
  ["was saved above the screen", { y: VIEW.h + 17, seen: 0 }],
])("a foe that %s comes down again", (_name, changes) => {
  const game = watching().meet("broom", 40, { hp: 1e9, ...changes });
  const { id } = game.field.foes.at(-1);
  const foe = game.wait(100).field.foes.find((each) => each.id === id);
  expect(foe.y).toBeLessThan(10 * PX);
});

describe("the hero", () => {
  test("keeps walking until told to stop", () => {
    const game = watching();
    const start = x(game);
    expect(x(game.wait(30, { walk: 1 }).wait(30)) - start).toBe(24);
    expect(x(game.wait(30, { walk: 0 })) - start).toBe(24);
  });

  test("can jump a broom that would otherwise kill", () => {
    const facing = () => watching().meet("broom", 20).wait(8, { walk: 1 });
    expect(facing().wait(60).night.phase).toBe("dead");
    expect(facing().wait(60, { jump: true }).night.phase).toBe("fight");
  });

  test("a jump pressed just before landing is kept", () => {
    const game = watching().wait(45, { jump: true });
    expect(game.wait(15, { jump: true }).field.hero.vy).toBeGreaterThan(0);
    expect(watching().wait(20, { jump: true }).wait(40, { jump: true }).field.hero.airborne).toBe(0);
  });

  test("dashes through danger, and then must wait for the dash", () => {
    const game = watching().meet("jangseung", 10, { timer: 999 }).wait(25, { dash: true });
    expect([game.night.phase, x(game)]).toEqual(["fight", 28 + 21]);
    expect(x(game.wait(60, { dash: true }))).toBe(49);
    expect(x(game.wait(15).wait(14, { dash: true }))).toBe(70);
  });

  test("no build is safe all the time", () => {
    const game = watching({
      level: 9,
      cards: { "quick-feet": 3, "shrink-earth": 2 },
      traits: { lungs: 3, slip: 2 },
      gear: { hat: "gamtu", shoes: "cloud-shoes" },
    });
    const guards = Array.from({ length: 120 }, () => game.wait(1, { walk: -1, dash: true }).field.hero.guard);
    expect(guards).toContain(0);
  });

  test("strikes by itself, but only what is in reach", () => {
    const hpAt = (pixels) =>
      new Game().enter().meet("jangseung", pixels, { timer: 999, hp: 56 }).wait(30).field.foes[0].hp;
    expect([hpAt(20), hpAt(45)]).toEqual([46, 56]);
  });
});

describe("enemies", () => {
  test("an egg ghost moves only behind the hero's back", () => {
    const moved = (pixels) =>
      watching().meet("egg-ghost", pixels).wait(48).field.foes[0].x / PX - 28 - pixels;
    expect(moved(20)).toBe(0);
    expect(moved(-20)).toBeGreaterThan(5);
  });

  test("a shell turns blows from the front only", () => {
    const lost = (facing) =>
      100 -
      new Game().enter().meet("snail-bride", 14, { facing, timer: 999, hp: 100 }).wait(15).field.foes[0].hp;
    expect([lost(-1), lost(1)]).toEqual([4, 10]);
  });

  test("the looming dark falls into three", () => {
    expect(
      watching()
        .kill("shade")
        .field.foes.map(({ kind }) => kind),
    ).toEqual(["shadeling", "shadeling", "shadeling"]);
  });

  test("an attack dies with an enemy that falls during its warning", () => {
    const game = watching().meet("water-ghost", 20).wait(20);
    expect(game.field.hazards).toHaveLength(1);
    expect(game.arrange(({ field }) => Object.assign(field.foes[0], { hp: 0 })).wait(90).night.phase).toBe(
      "fight",
    );
    expect(watching().meet("water-ghost", 20).wait(110).night.death).toMatchObject({
      by: "water-ghost",
      cause: "erupt",
    });
  });

  test("nothing attacks from off screen", () => {
    expect(watching().meet("jangseung", 60).wait(600).field.hazards).toEqual([]);
    expect(watching().meet("jangseung", 50).wait(600).night.death.cause).toBe("beam");
  });

  test("tongs pick a missile out of the air", () => {
    const fate = (gear) =>
      new Game({ gear }).enter().meet("snail-bride", 40, { hp: 1e6 }).wait(150).night.phase;
    expect([fate({}), fate({ weapon: "tongs" })]).toEqual(["dead", "fight"]);
  });

  test.each(STAGES)("no build skips a phase of the boss of %s, or fells it within 45 seconds", (stage) => {
    const mighty = {
      ...content,
      weapons: content.weapons.map((weapon) => ({ ...weapon, damage: 1e9, reach: 99 })),
    };
    const game = new Game({ rules: mighty, cleared: STAGES })
      .enter(stage)
      .toLair()
      .arrange(({ field }) => Object.assign(field, { hunt: null, hero: { ...field.hero, guard: 3600 } }))
      .wait(45 * 60);
    expect(game.night.phase).toBe("fight");
    while (game.night.phase === "fight") game.takeCards().wait(600);
    expect(game.field.tick / 60).toBeGreaterThan(45);
    expect(game.field.tick / 60).toBeLessThan(55);
    const { phases } = content.bosses.find(({ id }) => id === game.heard("boss-phase")[0].boss);
    const firstRound = game.heard("boss-phase").slice(0, phases.length);
    expect(firstRound.map(({ phase }) => phase)).toEqual(phases.map((_, index) => index));
    expect(game.night.phase).toBe("crossroads");
  });
});

test("an ambush shuts the way until its last enemy has fallen", () => {
  const game = watching().arrange(({ field }) => {
    Object.assign(field, { camera: 240 * PX, revealed: 80 });
    Object.assign(field.hero, { x: 270 * PX, guard: 9999 });
  });
  game.wait(1500, { walk: 1 });
  expect([game.field.camera / PX, game.field.foes.length]).toEqual([
    240,
    game.field.ambush.total - game.field.ambush.waiting.length,
  ]);
  game.arrange(({ field }) => {
    field.ambush.waiting = [];
    for (const foe of field.foes) foe.hp = 0;
  });
  expect(game.wait(1).takeCards().wait(10).field.camera / PX).toBeGreaterThan(240);
});
