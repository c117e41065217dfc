// What keeps the hero moving in an ambush: its clock, its prizes, and the swarm's approach.
import { describe, expect, test } from "vitest";
import { entry } from "../../../src/engine/entries.js";
import { newHazard } from "../../../src/engine/night/fight/attacks.js";
import { isHarmful } from "../../../src/engine/night/fight/hazards.js";
import { PX } from "../../../src/engine/night/fight/space.js";
import { beginAmbush } from "../../../src/engine/night/fight/waves.js";
import { content } from "../../support/content.js";
import { Game, STAGES, unarmed } from "./support.js";

const LASTS = 2000;
const { waking, lures } = content.nightRules;
const patient = { ...unarmed, nightRules: { ...content.nightRules, waking: { ...waking, loiter: 1e6 } } };

/** An ambush of one dummy, around a hero who cannot be hit. */
const shutIn = (stage, rules = patient, party = []) =>
  new Game({ rules, cleared: STAGES })
    .bring(...party)
    .enter(stage)
    .arrange((fight) => {
      Object.assign(fight.field, { hunt: null, hero: { ...fight.field.hero, guard: 1e6 } });
      beginAmbush(fight, { lasts: LASTS, crowd: 0, elites: 0, enemies: { "straw-dummy": 1 } });
    });
const ended = (game) => game.arrange(({ field }) => (field.foes.length = 0)).wait(1);

describe("the clock", () => {
  const patience = (LASTS * entry(content.nightStages, "misty-mere").patience) / 100;

  test("wakes the mountain when it runs out, which then attacks more and more often", () => {
    const game = shutIn("misty-mere").wait(patience - 1);
    const attacksIn = (ticks) => -game.field.ambush.waking.sent + game.wait(ticks).field.ambush.waking.sent;
    expect([game.field.hazards, game.wait(1).heard("mountain-woke").length]).toEqual([[], 1]);
    expect(attacksIn(400)).toBeLessThan(attacksIn(400));
  });

  test("then drinks from the purse each second, but only that of a hero who went on", () => {
    const late = (streak, ticks) =>
      shutIn("misty-mere")
        .arrange(({ climb }) => Object.assign(climb, { streak, purse: 1000 }))
        .wait(patience + ticks);
    const purses = [late(1, 59), late(1, 60), late(1, 120), late(0, 120)].map(
      ({ night }) => night.climb.purse,
    );
    expect(purses).toEqual([1000, 920, 847, 1000]);
  });

  test("pays for the seconds to spare, and not for none", () => {
    const purseAfter = (ticks) => ended(shutIn("misty-mere").wait(ticks)).night.climb.purse;
    expect(purseAfter(10)).toBeGreaterThan(purseAfter(400));
    expect([purseAfter(400) > 0, purseAfter(patience)]).toEqual([true, 0]);
  });

  test("does not run on the first stage", () => {
    const game = shutIn("shrine-pass", unarmed).wait(2400);
    expect([game.field.ambush.waking, game.heard("mountain-woke")]).toEqual([null, []]);
    // Standing still is answered there too.
    expect(game.heard("loitered").length).toBeGreaterThan(0);
  });

  test("holds a new level's card back until the ambush is over", () => {
    const game = shutIn("misty-mere").set({ picks: 1 }).wait(60);
    expect([game.night.choice, ended(game).night.choice?.of]).toEqual([null, "card"]);
  });
});

test("the mountain aims at a hero who stands still, and not at one who walks", () => {
  const aimed = (walk) =>
    shutIn("misty-mere", unarmed)
      .wait(90)
      .wait(waking.loiter - 80, { walk })
      .heard("loitered");
  expect([aimed(0).length, aimed(1).length]).toEqual([1, 0]);
});

describe("a stage's prize", () => {
  const prizeOf = ({ field }) => field.pickups.find(({ kind }) => kind === "lure");
  const setDown = (stage) => shutIn(stage, patient, ["crow"]).wait(lures.every);

  test("is set down away from the hero, and is gone if nobody comes", () => {
    const game = setDown("misty-mere");
    expect(Math.abs(prizeOf(game).x - game.field.hero.x)).toBeGreaterThanOrEqual(lures.away * PX);
    expect(prizeOf(game.wait(lures.lasts))).toBeUndefined();
  });

  test.each(content.nightStages)("on $id gives what it declares, and nothing else", ({ id, lure }) => {
    const outcome = (isTaken) => {
      const game = setDown(id).meet("straw-dummy", 40, { hp: 1e9 });
      game.arrange((fight) => {
        const { field } = fight;
        Object.assign(field, {
          shots: [],
          hazards: [{ ...newHazard(fight, "shoot", "orb", 0), life: 99, x: 60 * PX, y: 30 * PX, vx: 1 }],
        });
        field.allies[0].readyIn = 999;
        if (isTaken) Object.assign(field.hero, { x: prizeOf(fight).x, y: prizeOf(fight).y });
      });
      const { field, climb } = game.wait(1).night;
      return {
        time: field.ambush.waking?.at,
        heat: climb.heat,
        blow: climb.dealt[":lure"],
        chill: field.foes.at(-1).chilled,
        wisps: climb.purse,
        clears: field.hazards.filter(({ life }) => life > 0).length,
        rallies: field.allies[0].readyIn,
      };
    };
    const [taken, left] = [outcome(true), outcome(false)];
    const gifts = Object.keys(taken);
    expect(gifts.filter((gift) => taken[gift] !== left[gift])).toEqual(gifts.filter((gift) => lure[gift]));
  });
});

describe("a swarm", () => {
  test("hurries while it is far off, and the more so on a higher stage", () => {
    const walked = (stage, pixels) => {
      const game = shutIn(stage).meet("paper-doll", pixels);
      const from = game.field.foes[0].x;
      return from - game.wait(10).field.foes[0].x;
    };
    expect(walked("white-summit", 30)).toBeGreaterThan(2 * walked("shrine-pass", 30));
    expect(walked("white-summit", 11)).toBe(walked("shrine-pass", 11));
  });

  test("waits a while before it takes shape on top of the hero", () => {
    const game = shutIn("shrine-pass")
      .meet("moth", 2, { seen: 0, y: 6 * PX })
      .wait(100);
    const isMothHarmful = () => isHarmful(game.field.foes.find(({ kind }) => kind === "moth"));
    expect(isMothHarmful()).toBe(false);
    game.wait(30);
    expect(isMothHarmful()).toBe(true);
  });

  test("runs in while it cannot be hurt, but no nearer than leaves room to answer it", () => {
    const ranIn = (pixels) => {
      const game = shutIn("white-summit", content).meet("paper-doll", pixels, { seen: 0, hp: 1e6 });
      const [doll] = game.arrange(({ field }) => (field.ambush.waiting = [])).wait(30).field.foes;
      return [Math.round((doll.x - game.field.hero.x) / PX), doll.hp];
    };
    const [[far, farHp], near] = [ranIn(48), ranIn(22)];
    expect(far).toBeLessThan(40);
    expect([farHp, near]).toEqual([1e6, [22, 1e6]]);
  });
});
