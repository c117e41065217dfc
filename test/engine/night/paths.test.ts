import { expect, test } from "vitest";
import { buildOf } from "../../../src/engine/night/climb/build.js";
import { gaitOf } from "../../../src/engine/night/fight/hero.js";
import { hangLanterns } from "../../../src/engine/night/fight/paths.js";
import { PX } from "../../../src/engine/night/fight/space.js";
import { content } from "../../support/content.js";
import { Game, STAGES } from "./support.js";

test("one jump from a walk takes a whole string of lanterns, and walking takes none", () => {
  const taken = (jump) => {
    const game = new Game().enter().arrange((fight) => hangLanterns(fight, fight.field.hero.x + 2 * PX));
    game.wait(55, { walk: 1, jump });
    return [game.heard("lantern").map(({ whole }) => whole), game.night.exp > 0, game.night.climb.heat > 0];
  };
  expect(taken(false)).toEqual([[], false, false]);
  expect(taken(true)).toEqual([[false, false, false, false, true], true, true]);
});

test("packs come down a path at a hero who waits on it, but not for ever", () => {
  const game = new Game({ cleared: STAGES, level: 60, cards: { thunder: 5, storm: 3, moonlight: 5 } });
  game.enter("misty-mere").arrange(({ field }) => (field.hero.guard = 1e6));
  const early = game.wait(1800).night.climb.kills;
  expect([early > 20, game.wait(600).night.climb.kills]).toEqual([true, early]);
});

test("no build walks more than 30% slower, or a jump could not clear a pair of thorns", () => {
  const pace = (cards) => gaitOf(content.nightRules, buildOf(content, new Game({ cards }).night.kit)).walk;
  expect(pace({ "iron-pot": 4, "iron-stomach": 1, "rubber-boots": 1 }) / pace({})).toBeCloseTo(0.7, 1);
});
