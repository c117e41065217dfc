import { expect, test } from "vitest";
import { playRun } from "../../../src/bots/bot.js";
import { nightBots } from "../../../src/bots/night/index.js";
import { hashOf } from "../../../src/engine/json.js";
import { BODY_KINDS, MISSILE_KINDS } from "../../../src/engine/night/climb/content.js";
import { nightGame } from "../../../src/engine/night/game.js";
import { Game, STAGES, unarmed } from "../../engine/night/support.js";
import { content } from "../../support/content.js";
import { referee } from "./fairness.js";

/** Plays on from a prepared game until the hero dies, or `until`. */
function playOn(game, bot, seed, { until = (_night) => false, onStep = undefined } = {}) {
  const cut = {
    ...nightGame,
    start: () => ({ ok: true, state: game.state, events: [] }),
    verdict: (rules, state) => nightGame.verdict(rules, state) ?? (until(state.night) ? "won" : undefined),
  };
  onStep?.({}, game.state, []);
  return playRun(cut, game.content, bot, seed, { onStep });
}

/** A duel in a lair, with its boss sent far away. The enemy has only just appeared, as in an ambush. */
const facing = (rules, kind, seed) =>
  new Game({ rules, seed })
    .enter()
    .toLair()
    .arrange(({ field }) => Object.assign(field.foes[0], { x: 1e9 }))
    .meet(kind, 30, { seen: 0 });

function hitsOn(games, bot) {
  const hits = [];
  for (const [index, game] of games.entries()) {
    const onStep = referee(game.content, (hit) => hits.push(hit));
    playOn(game, bot, `${index}`, {
      onStep,
      until: ({ phase, field }) => phase !== "fight" || field.tick > 1500,
    });
  }
  return hits;
}

test("no hit of any kind lands without 400 ms of warning on screen", () => {
  const seeds = ["a", "b", "c", "d", "e", "f"];
  const duels = content.enemies.flatMap(({ id }) => seeds.map((seed) => facing(unarmed, id, seed)));
  const lairs = STAGES.flatMap((stage) => {
    const lair = () => new Game({ rules: unarmed, cleared: STAGES }).enter(stage).toLair();
    const { phases } = content.bosses.find(({ id }) => id === lair().field.foes[0].kind);
    return phases.flatMap(({ attacks }, phase) =>
      attacks.flatMap((_, attack) =>
        [0, 1].map(() => lair().arrange(({ field }) => Object.assign(field.foes[0], { phase, attack }))),
      ),
    );
  });
  const paths = STAGES.flatMap((stage) =>
    seeds.map((seed) => new Game({ seed, cleared: STAGES }).enter(stage)),
  );
  const reckless = () => (turn) => turn.actions().find(({ walk }) => walk === 1) ?? turn.actions()[0];
  const careful = paths.slice(-6);
  const hits = [
    ...hitsOn([...duels, ...lairs], nightBots.random),
    ...hitsOn(paths, reckless),
    ...hitsOn([...careful, ...lairs.slice(-6)], nightBots.greedy),
  ];
  expect(hits.filter(({ fair }) => !fair)).toEqual([]);
  const causes = [...MISSILE_KINDS, ...BODY_KINDS.filter((kind) => kind !== "blink"), "touch", "thorns"];
  expect([...new Set(hits.map(({ cause }) => cause))].sort()).toEqual(causes.sort());
});

test.each(["water-ghost", "iron-cub"])("the referee catches a %s whose warning is too short", (kind) => {
  const hasty = (attack) => ({ ...attack, warn: 20 });
  const rules = {
    ...unarmed,
    enemies: content.enemies.map((it) => ({ ...it, attacks: it.attacks.map(hasty) })),
  };
  const still = () => () => ({ type: "advance", ticks: 12 });
  expect(hitsOn([facing(rules, kind, "a")], still)).toMatchObject([{ fair: false }]);
});

test("the perfect bot clears the first stage, in 3 to 10 minutes", () => {
  const { state } = playOn(new Game(), nightBots.lookahead, "test", {
    until: ({ cleared }) => cleared.length > 0,
  });
  expect(state.night.phase).toBe("crossroads");
  expect(state.night.climb.ticks / 3600).toBeGreaterThan(3);
  expect(state.night.climb.ticks / 3600).toBeLessThan(10);
});

test.each(["lookahead", "greedy"])("the %s bot is held up by no path for long", (name) => {
  for (const { id } of content.terrains) {
    for (const walk of [0, 10, 20]) {
      const cards = [{ id: "pace", ranks: 1, effects: [{ walk }] }];
      const game = new Game({ rules: { ...content, cards }, cards: { pace: 1 } }).enter();
      game.arrange(({ field }) =>
        Object.assign(field, { route: ["clearing", id, "clearing"], ambushes: 99 }),
      );
      const until = ({ phase, field }) => phase !== "fight" || field.tick > 1800;
      expect(playOn(game, nightBots[name], "test", { until }).state.night.phase, `${id} +${walk}%`).not.toBe(
        "fight",
      );
    }
  }
});

test("the bot with a person's reactions does not answer a warning within 150 ms, and does answer it", () => {
  const answers = ["a", "b", "c", "d", "e", "f"].map((seed) => {
    const game = facing(content, "water-ghost", seed).arrange(({ field }) =>
      Object.assign(field.foes[1], { timer: 120, hp: 1e6 }),
    );
    const ticks = {};
    const onStep = (_action, { night: { field } }) => {
      if (field.hazards.length > 0) ticks.shown ??= field.tick - field.hazards[0].shown;
      if (ticks.shown && (field.hero.vx !== 0 || field.hero.vy !== 0)) ticks.moved ??= field.tick;
    };
    expect(playOn(game, nightBots.greedy, seed, { onStep, until: ({ field }) => field.tick > 300 }).won).toBe(
      true,
    );
    return ticks.moved - ticks.shown;
  });
  // 250 ms, less three times the spread of its timing.
  expect(Math.min(...answers)).toBeGreaterThanOrEqual(10);
});

test.each(["random", "greedy"])("the %s bot plays the same run twice", (name) => {
  const play = () =>
    hashOf(playOn(new Game(), nightBots[name], "test", { until: ({ field }) => field?.tick > 1500 }).state);
  expect(play()).toBe(play());
});
