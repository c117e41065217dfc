import { expect, test } from "vitest";
import { playRun } from "../../../src/bots/bot.js";
import { alarmsOf } from "../../../src/bots/night/alarms.js";
import { nightBots } from "../../../src/bots/night/index.js";
import { watchRun } from "../../../src/bots/night/notes.js";
import { nightGame } from "../../../src/engine/night/game.js";
import { content, en } from "../../support/content.js";

const ROAD = ["shrine-pass", "misty-mere", "bamboo-graves", "burnt-temple", "white-summit"];
const WON = { ticks: 14_400, bossTicks: 3600, metBoss: true, shut: 100, empty: 0, foes: 900, peak: 30 };
const LOST = { ...WON, ticks: null, bossTicks: null, metBoss: false };

/** A run through these stages, from the foot. */
function run(visits, notes = {}) {
  const stages = Object.fromEntries(
    visits.map((it, at) => [ROAD[at], { moved: true, found: 100, drunk: 0, ...it }]),
  );
  const won = visits.length === ROAD.length && visits.at(-1).ticks !== null;
  return { won, notes: { stages, weapons: [], banked: 100, ticks: 9000, ...notes } };
}

function raised(code, bot, ...kinds) {
  const runs = Array.from({ length: 600 }, (_, index) => kinds[index % kinds.length]);
  const alarms = alarmsOf(content, runs, en, { bot, unlocked: false }).filter((it) => it.code === code);
  return alarms.map(({ subject }) => subject ?? code);
}

const summit = (changes = {}, notes = {}) => run(Array(5).fill({ ...WON, ...changes }), notes);

test("one fixed plan that banks far more than the other", () => {
  const fall = run([WON, WON, LOST]);
  expect(raised("one-plan", "greedy", summit())).toEqual(["go-on"]);
  expect(raised("one-plan", "greedy", fall)).toEqual(["return"]);
  expect(raised("one-plan", "greedy", summit(), ...Array(20).fill(fall))).toEqual([]);
});

test("weak builds that win as often as strong ones", () => {
  const visit = (outlook, result) => run([WON, { ...result, outlook }]);
  const [strong, weak] = [visit("strong", WON), visit("weak", WON)];
  expect(raised("any-build-wins", "greedy", strong, weak)).toHaveLength(1);
  expect(raised("any-build-wins", "greedy", strong, weak, visit("weak", LOST))).toEqual([]);
});

test("one weapon in most winning builds", () => {
  const holding = (...weapons) => summit({}, { weapons });
  expect(raised("same-weapon", "greedy", holding("gong", "salt"), holding("gong"), holding())).toEqual([
    "gong",
  ]);
});

test("traits that one climb pays for, and a last stage with no swarm", () => {
  expect(
    [100, 50_000].map((banked) => raised("cheap-traits", "greedy", summit({}, { banked })).length),
  ).toEqual([0, 1]);
  expect([30, 20].map((peak) => raised("no-swarm", "greedy", summit({ peak })))).toEqual([
    [],
    ["white-summit"],
  ]);
});

test("standing still that reaches a boss, on the stages where the bot did stand still", () => {
  expect(raised("idle-survives", "late-idle", run([WON, { ...LOST, moved: false }]))).toEqual([]);
  expect(raised("idle-survives", "late-idle", run([WON, { ...WON, moved: false }]))).toEqual(["misty-mere"]);
});

test("a newcomer who dies at once, which `walker` does not", () => {
  expect(raised("early-death", "walker", run([LOST], { ticks: 300 }))).toHaveLength(1);
  const watcher = watchRun(content);
  const onStep = (action, state, events, before) => watcher.step(action, { state, events }, before);
  const { won, state } = playRun(nightGame, content, nightBots.walker, "a", { onStep });
  expect(raised("early-death", "walker", { won, notes: watcher.notes(state) })).toEqual([]);
});
