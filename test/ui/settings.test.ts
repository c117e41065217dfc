import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Host } from "../../src/app/host.js";
import { MODES } from "../../src/engine/game.js";
import { gallery, mountExhibit, mountGame } from "../../src/gallery/testing.js";
import { readSettings } from "../../src/storage/settings.js";
import { scratch } from "../support/command.js";
import { content, en } from "../support/content.js";
import { closing } from "../support/screens.js";

const open = async (id, settings) =>
  closing(await mountExhibit(id, { reducedMotion: false, playback: 1, ...settings }));

/** Milliseconds until the screen has no timer left. */
function timeToRest(screen, isOver = (_screen) => false) {
  let passed = 0;
  for (; screen.clock.pending > 0 && !isOver(screen) && passed < 20_000; passed += 100) screen.advance(100);
  return passed;
}

test.each([
  ["dice", "campaign/first-morning", ["1", "2"]],
  ["a pour", "lab/aiming", ["enter"]],
])("at half speed %s takes twice as long", async (_name, id, keys) => {
  // The shop's picture goes on moving for a few seconds at any speed, so a roll is timed to its verdict.
  const isOver = (screen) =>
    id.startsWith("campaign") &&
    /success|failure|critical|fumble/i.test(screen.text().split("\n").slice(0, 22).join());
  const [full, half] = [await open(id, {}), await open(id, { speed: 50 })].map((screen) =>
    timeToRest(screen.press(...keys), isOver),
  );
  expect(Math.abs(half - 2 * full)).toBeLessThanOrEqual(200);
  expect(full).toBeGreaterThan(500);
});

test("older settings keep their slower game", () => {
  expect(
    [{ slower: true }, { slower: true, speed: 100 }, { speed: 3 }].map(
      (saved) => readSettings(saved, "en").speed,
    ),
  ).toEqual([70, 100, 100]);
});

test("with reduced motion the dice land at once, and the runner's scenery stands still", async () => {
  expect(timeToRest((await open("campaign/first-morning", { reducedMotion: true })).press("1", "2"))).toBe(0);
  async function skylineMoves(reducedMotion) {
    const screen = (await open("travel/lesson", { reducedMotion })).advance(1300);
    const skyline = () => screen.text().split("\n").slice(5, 9).join();
    return skyline() !== (screen.advance(400) && skyline());
  }
  expect([await skylineMoves(false), await skylineMoves(true)]).toEqual([true, false]);
});

test.each([
  ["campaign/first-morning", (screen) => screen.press("e", "enter", "1", "enter", "w")],
  ["lab/result", (screen) => screen],
  ["travel/lesson", (screen) => screen.advance(40_000)],
  ["night/fight", (screen) => screen.advance(4000)],
])("%s rings the bell only if it is on", async (id, play) => {
  const rung = async (bell) => play(await open(id, { bell, reducedMotion: true, playback: 0 })).bells > 0;
  expect([await rung(false), await rung(true)]).toEqual([false, true]);
});

test.each(MODES)("the play log of %s is written only when it is on", async (mode) => {
  const saves = scratch();
  const host = new Host({ options: { saves, content: [] }, t: en, version: "0" }, content, () => undefined);
  const log = join(saves, "play-log", `${mode}.jsonl`);
  const opened = await host.play(mode, { seed: "logged" });
  function decide({ session }) {
    session.send(session.game.legalActions(content, session.state)[0]);
  }
  decide(opened);
  expect(existsSync(log)).toBe(false);
  host.saveSettings({ playLog: true });
  decide({ session: opened.restart("again") });
  opened.close();
  const lines = readFileSync(log, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines[0]).toMatchObject({ event: "run_start", seed: "again" });
  if (mode !== "lab")
    expect(lines[1]).toMatchObject({ event: "decision", action: { type: expect.any(String) } });
});

const RESULTS = [
  "campaign/a-year-won",
  "campaign/bankruptcy",
  "lab/won",
  "lab/lost",
  "travel/cleared",
  "travel/failed",
  "travel/home",
  "night/death",
  "night/summit",
];

test.each(RESULTS)("%s shows the seed", async (id) => {
  expect((await open(id, { reducedMotion: true, playback: 0 })).text()).toMatch(/Seed \w+/);
});

test("a long seed is cut short, and pushes nothing off the screen", async () => {
  const { state } = (await gallery()).find(({ id }) => id === "travel/cleared").game(content);
  const screen = closing(
    await mountGame("travel", { state: { ...state, seed: "아주 긴 시드 ".repeat(20) } }),
  );
  expect([screen.text().includes("Seed 아주 긴 시드"), screen.overflows()]).toEqual([true, []]);
});
