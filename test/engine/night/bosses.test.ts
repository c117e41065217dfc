import { describe, expect, test } from "vitest";
import { PX } from "../../../src/engine/night/fight/space.js";
import { ARRIVAL } from "../../../src/engine/night/fight/spawn.js";
import { content } from "../../support/content.js";
import { Game, STAGES, unarmed } from "./support.js";

/** A lair, with a hero who cannot be hit. */
const lair = (stage, rules = unarmed, changes = {}) =>
  new Game({ rules, cleared: STAGES, level: 90, ...changes })
    .enter(stage)
    .toLair()
    .arrange(({ field }) => Object.assign(field.hero, { guard: 1e6 }));
const bossOf = (game) => game.field.foes.find(({ phase }) => phase >= 0);
const others = (game) => game.field.foes.filter(({ phase }) => phase < 0);

function until(game, isDone, controls = {}) {
  for (let tick = 0; tick < 1500; tick++) if (isDone(game.wait(1, controls))) return game;
  throw new Error("It never happened");
}

test("the chief is thrown by a dash through his wind-up, and is then harmless", () => {
  const game = until(lair("shrine-pass"), (it) => bossOf(it).mode === "warn");
  game.arrange(({ field }) => Object.assign(field.hero, { x: field.foes[0].x - 10 * PX, guard: 0 }));
  expect(bossOf(game.wait(8, { dash: true })).mode).toBe("dazed");
  game.arrange(({ field }) => Object.assign(field.hero, { x: field.foes[0].x, dashing: 0, guard: 0 }));
  expect(game.wait(60).night.phase).toBe("fight");
});

test("the imugi's flood drowns the low ground and spares the high", () => {
  const fate = (pixels) =>
    until(lair("misty-mere"), ({ field }) =>
      field.hazards.some(({ cause, warn }) => cause === "flood" && warn === 1),
    )
      .arrange(({ field }) =>
        Object.assign(field.hero, { x: pixels * PX, y: (pixels < 30 ? 8 : 4) * PX, guard: 0 }),
      )
      .wait(5).night.death?.cause;
  expect([fate(38), fate(18)]).toEqual(["flood", undefined]);
});

test("the centipede is shielded until her last coil breaks, and then she drops", () => {
  const game = lair("ghost-market").wait(ARRIVAL + 2);
  expect([others(game).length, bossOf(game).warded]).toEqual([4, true]);
  game.arrange(({ field }) => field.foes.splice(1)).wait(1);
  expect(bossOf(game)).toMatchObject({ warded: false, mode: "dazed" });
});

test("the fox's doubles vanish when the real one is hurt", () => {
  const game = until(lair("bamboo-graves"), (it) => others(it).length > 0);
  expect(others(game).every(({ kind }) => kind === "fox-double")).toBe(true);
  game.arrange(({ field }) => Object.assign(field.foes[0], { hp: field.foes[0].fullHp * 0.9 })).wait(1);
  expect([others(game), bossOf(game).mode]).toEqual([[], "dazed"]);
});

test("the dragon king's current carries a hero who stands still, and shows its turn a second ahead", () => {
  const game = lair("sunken-palace");
  const { x } = game.field.hero;
  expect(game.wait(60).field.hero.x).toBeGreaterThan(x + 5 * PX);
  const { wind } = until(game, ({ field }) => field.windNext !== field.wind).field;
  expect([game.wait(59).field.wind, game.wait(1).field.wind]).toEqual([wind, -wind]);
});

test("the iron-eater grows on shots at its face, and not on those at its back", () => {
  const grown = (facing) =>
    bossOf(
      lair("burnt-temple", content)
        .arrange(({ field }) =>
          Object.assign(field.foes[0], { x: 40 * PX, seen: ARRIVAL, facing, mode: "dazed", timer: 999 }),
        )
        .wait(120),
    ).grown;
  expect(grown(-1)).toBeGreaterThan(0);
  expect(grown(1)).toBe(0);
});

describe("Yeomra's decree", () => {
  const decreed = (forbids) =>
    lair("underworld-gate")
      .wait(ARRIVAL)
      .arrange(({ field }) => (field.decree = { forbids, startsIn: 0, left: 60 }));

  test.each([
    ["jump", { jump: true }],
    ["dash", { dash: true }],
    ["stand", {}],
  ])("against a %s is punished when broken", (forbids, controls) =>
    expect(decreed(forbids).wait(60, controls).heard("decree-broken")).toHaveLength(1),
  );

  test("dazes him when kept", () => expect(bossOf(decreed("jump").wait(61)).mode).toBe("dazed"));
});

test("the tiger is dazed if the hero gets to the rice cake first", () => {
  const offered = () => until(lair("white-summit"), ({ field }) => field.pickups.length > 0);
  const taken = offered().arrange(({ field }) =>
    Object.assign(field.hero, { x: field.pickups[0].x, y: field.pickups[0].y }),
  );
  expect(bossOf(taken.wait(1)).mode).toBe("dazed");
  const missed = until(offered(), ({ field }) => field.pickups.length === 0);
  expect([missed.heard("boss-dazed"), missed.field.hazards.at(-1).cause]).toEqual([[], "ring"]);
});

test.each(STAGES)(
  "the boss of %s falls within two minutes to a hero who only survives, as its arena changes",
  (stage) => {
    const game = lair(stage).arrange(({ field }) => (field.hunt = null));
    while (game.night.phase === "fight") game.wait(600);
    expect(game.field.tick / 60).toBeLessThanOrEqual(120);
    expect(game.heard("arena-changed").length).toBeGreaterThan(0);
  },
);

describe("practice", () => {
  const met = () => new Game({ level: 5, wisps: 9, cards: { gong: 1 }, met: ["imugi"] });

  test("is only against a boss that has been met", () => {
    expect(new Game().refusal("practise", { boss: "dokkaebi-chief" })).toBe("night-not-met");
    const game = new Game().enter().toLair().die().do("return");
    expect(game.refusal("practise", { boss: "dokkaebi-chief" })).toBeUndefined();
  });

  test.each([
    ["win", (game) => game.beatBoss()],
    ["death", (game) => game.die()],
  ])("changes nothing by a %s", (_name, end) => {
    const { streams: _streams, ...before } = met().night;
    expect(end(met().do("practise", { boss: "imugi" })).do("return").night).toMatchObject(before);
  });
});

test.each(STAGES)(
  "a build that floors the boss of %s at will still dies if it stands at the wall",
  (stage) => {
    const overwhelming = {
      ...content,
      weapons: content.weapons.map((it) =>
        it.id === "moonlight" ? { ...it, damage: 1e7, every: 6, reach: 90, parries: true } : it,
      ),
    };
    const game = lair(stage, overwhelming, { cards: { moonlight: 1 } });
    game
      .arrange(({ field }) => Object.assign(field.hero, { x: 4 * PX, guard: 0 }))
      .wait(content.nightRules.boss.shortest - 60);
    expect([game.heard("boss-phase").length > 1, game.night.phase]).toEqual([true, "dead"]);
  },
);
