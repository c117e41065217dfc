import { expect, test } from "vitest";
import { FULL_HEAT } from "../../../src/engine/night/fight/heat.js";
import { PX } from "../../../src/engine/night/fight/space.js";
import { Game, unarmed } from "./support.js";

const facing = (kinds) =>
  kinds.reduce(
    (game, kind, at) => game.meet(kind, 8 + 4 * at, { hp: 1e6, timer: 999 }),
    new Game({ rules: unarmed, level: 30 }).enter(),
  );
const dolls = (count) => Array(count).fill("paper-doll");

test("a dash fells a swarm however tough, and nothing else", () => {
  const { foes } = facing([...dolls(2), "broom"]).wait(14, { dash: true }).field;
  expect(foes.map(({ kind }) => kind)).toEqual(["broom"]);
});

test("three in one dash give it back, and two do not", () => {
  const waits = [2, 3].map((count) => facing(dolls(count)).wait(14, { dash: true }).field.hero.dashIn > 0);
  expect(waits).toEqual([true, false]);
});

test("while the oil boils a swarm can be walked through, and its end throws the rest back", () => {
  const walked = (boil) =>
    facing(dolls(3))
      .arrange(({ climb }) => (climb.heat = FULL_HEAT))
      .wait(60, { boil, walk: 1 });
  const game = walked(true);
  expect([walked(false).night.phase, game.night.phase, game.night.climb.kills]).toEqual(["dead", "fight", 3]);
  game.wait(178, { walk: 0 }).meet("paper-doll", 10, { hp: 1e6 }).wait(3);
  expect(game.field.boil).toBeNull();
  expect(game.field.foes.at(-1).x - game.field.hero.x).toBeGreaterThan(20 * PX);
});
