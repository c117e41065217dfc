import { expect, test } from "vitest";
import { modeEntry } from "../../src/app/modes/index.js";
import { MODES } from "../../src/engine/game.js";
import { labGame } from "../../src/engine/lab/game.js";
import { nightGame } from "../../src/engine/night/game.js";
import { decodeShare, encodeShare, shareCodeOf } from "../../src/engine/share-code.js";
import { run, scratch } from "../support/command.js";
import { content } from "../support/content.js";
import { act, begun, clear, fresh } from "./lab/support.js";

const started = (game, code, progress = game.freshProgress(content)) =>
  game.start(content, decodeShare(game, content, code, progress)).state;

test("a Lab code gives anybody the same board, hand and shop, and keeps their codex", () => {
  const own = begun({
    seed: "밤: 1/2*",
    deck: "gardener",
    stake: "mild",
    unlocks: fresh({ points: 60, stakes: ["plain"] }),
  });
  const code = shareCodeOf(labGame, own);
  const theirs = started(labGame, code, fresh({ everything: true, reactions: ["rain"] }));
  const shopOf = (state) => act(clear(state).state, "continue").state.shop.offers;
  expect(code).toMatch(/^[\w%:=.+-]+$/);
  expect(theirs).toMatchObject({
    seed: own.seed,
    table: own.table,
    unlocks: { reactions: ["rain"], everything: false },
  });
  expect(shopOf(theirs)).toEqual(shopOf(own));
});

test("a Night code carries traits and cleared stages", () => {
  const unlocks = { traits: { [content.traits[0].id]: 1 }, cleared: [content.nightStages[0].id] };
  const { night } = started(nightGame, encodeShare("night", { seed: "s", options: {}, unlocks }));
  expect([night.kit.traits, night.cleared]).toEqual([unlocks.traits, unlocks.cleared]);
});

test.each(MODES)("a new game of %s comes back from its own code", async (mode) => {
  const game = await modeEntry(mode).game();
  const options = mode === "lab" ? { deck: "back-room", stake: "plain" } : {};
  const { state } = game.start(content, { seed: "007", options, unlocks: game.freshProgress(content) });
  expect(started(game, shareCodeOf(game, state))).toEqual(state);
});

test("the command plays a code, and says what is wrong with a bad one", () => {
  const codeFor = (deck) => encodeShare("lab", { seed: "s", options: { deck, stake: "hot" }, unlocks: {} });
  const play = (mode, code) => run(["headless", mode, "--code", code, "--saves", scratch(), "--lang", "en"]);
  expect(play("lab", codeFor("tinker")).lines[0].view).toMatchObject({
    phase: "round",
    deck: "tinker",
    stake: "hot",
  });
  expect(play("night", codeFor("tinker"))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("play lab --code"),
  });
  const fault = (code) => decodeShare(labGame, content, code, fresh()).fault;
  expect(
    [codeFor("tinker").replace("hot", "hut"), "", "\x1b[2J", codeFor("no-such-deck")].map(fault),
  ).toEqual(["mistyped", "mistyped", "mistyped", "unknown"]);
});

test("`saves code` prints a code that starts the slot's game again", () => {
  const saves = scratch();
  const [{ hash }] = run(["headless", "night", "--seed", "shared", "--slot", "mine", "--saves", saves]).lines;
  const code = run(["saves", "code", "mine", "--saves", saves]).stdout.trim();
  expect(run(["headless", "night", "--code", code, "--saves", scratch()]).lines[0].hash).toBe(hash);
});
