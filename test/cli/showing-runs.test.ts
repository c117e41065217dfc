// Keeping a pour, a run or a fight, and exporting it.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import xterm from "@xterm/headless";
import { describe, expect, onTestFinished, test } from "vitest";
import { Takes } from "../../src/app/takes.js";
import { hashOf } from "../../src/engine/json.js";
import { ClimbScenario } from "../../src/gallery/climb.js";
import { narrow } from "../../src/terminal/narrow.js";
import { run, scratch } from "../support/command.js";
import { content } from "../support/content.js";
import { outingTable, playOut } from "../support/outings.js";
import { Pty } from "../support/pty.js";
import { gameBehind } from "../support/slots.js";
import { listening } from "../support/sound/listening.js";
import { between, rmsOf } from "../support/sound/samples.js";
import { Trip } from "../support/travel/trips.js";

const trimmed = (text) => text.split("\n").map((line) => line.trimEnd());
/** As a terminal gets it in the ASCII look, without the bottom line, which also lists the keys of the app around the game. */
const aboveKeys = (text) =>
  trimmed([...text].map((glyph) => (glyph > "~" ? narrow(glyph) : glyph)).join("")).slice(0, 23);

/** Plays to a result screen with sound off, and presses the key. */
async function kept(game, kind, play) {
  const app = await listening(game, { sound: false });
  onTestFinished(app.close);
  const { screen, host, saves } = app;
  const file = join(saves, "recordings", `${kind}-1.jsonl`);
  screen.press("y");
  expect(existsSync(file)).toBe(false);
  play(screen);
  const result = screen.text();
  expect(result).toContain(`y keep ${kind}`);
  expect(screen.press("y").text()).toContain(file);
  screen.press("enter", "y");
  expect(existsSync(file.replace("-1.", "-2."))).toBe(false);
  return { file, result, hash: hashOf(host.current.session.state) };
}

const keptPour = async () =>
  kept(await gameBehind("lab/result"), "pour", (screen) => screen.press("enter").advance(7000));

async function lastScreenOf(cast) {
  const [header, ...events] = readFileSync(cast, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const terminal = new xterm.Terminal({ cols: header.width, rows: header.height, allowProposedApi: true });
  await new Promise((done) => terminal.write(events.map(([, , text]) => text).join(""), done));
  const rows = Array.from({ length: header.height }, (_, y) =>
    terminal.buffer.active.getLine(y).translateToString(true),
  );
  return { header, events, text: rows.join("\n") };
}

describe("one key keeps the last", () => {
  test("run, from its start to the state that it ended in", async () => {
    const trip = new Trip().start("tokyo", { lives: 1 });
    const { file, hash } = await kept(trip, "run", (screen) => screen.advance(12_000));
    expect(run(["replay", file, "--json"]).lines[0].hash).toBe(hash);
  });

  test("fight, whose cast ends on the screen that the game did", async () => {
    const climb = new ClimbScenario(content).enter().meet("water-ghost", 40, { hp: 1e6 });
    const { file, result } = await kept(climb, "fight", (screen) => screen.advance(7000));
    expect(run(["replay", file, "--cast", `${file}.cast`, "--ascii"]).status).toBe(0);
    expect(aboveKeys((await lastScreenOf(`${file}.cast`)).text)).toEqual(aboveKeys(result));
  });

  test("pour of an outing, which is forgotten once the owner is back at work", () => {
    const table = outingTable().do("goOut", { to: "lab" });
    const takes = new Takes("campaign");
    function follow(step) {
      const before = table.campaignState;
      step();
      takes.follow(before, { type: "any" }, { state: table.campaignState, events: table.events });
    }
    follow(() => playOut(table, "begin", { deck: content.decks[0].id, stake: content.stakes[0].id }));
    expect(takes.last).toBeUndefined();
    follow(() => playOut(table, "pour", { vial: 0, x: 20, angle: 0 }));
    follow(() => table.do("comeHome"));
    expect(takes.last.kind).toBe("pour");
    follow(() => table.do("endDay"));
    expect(takes.last).toBeUndefined();
  });
});

test("a kept pour becomes a cast and a WAV of the same length, with no terminal", async () => {
  const { file, result } = await keptPour();
  const [cast, wav] = [`${file}.cast`, `${file}.wav`];
  const { lines } = run(["replay", file, "--cast", cast, "--wav", wav, "--ascii", "--json"]);
  const { header, events, text } = await lastScreenOf(cast);
  expect(header).toMatchObject({ version: 2, width: 80, height: 24 });
  expect(events.length).toBeGreaterThan(50);
  expect(aboveKeys(text)).toEqual(aboveKeys(result));

  const bytes = readFileSync(wav);
  expect([bytes.toString("ascii", 0, 4), bytes.readUInt32LE(4), bytes.readUInt32LE(24)]).toEqual([
    "RIFF",
    bytes.length - 8,
    44_100,
  ]);
  const samples = Float32Array.from(
    { length: (bytes.length - 44) / 2 },
    (_, at) => bytes.readInt16LE(44 + 2 * at) / 32_768,
  );
  expect(samples.length / 44_100).toBeCloseTo(events.at(-1)[0], 1);
  expect(lines[0].seconds).toBeCloseTo(events.at(-1)[0], 0);
  // The music alone, and then the pour over it.
  expect(rmsOf(between(samples, 0, 0.7))).toBeGreaterThan(0.01);
  expect(rmsOf(between(samples, 0.8, 6))).toBeGreaterThan(1.3 * rmsOf(between(samples, 0, 0.7)));

  if (spawnSync("asciinema", ["--version"]).status !== 0) return;
  const env = { ASCIINEMA_CONFIG_HOME: scratch() };
  const player = new Pty(["play", "--speed", "20", cast], { command: ["asciinema"], env });
  expect(await player.exited()).toBe(0);
  expect(aboveKeys(player.text())).toEqual(aboveKeys(result));
});

test("--from and --to take a stretch, and wrong calls are refused before anything is written", async () => {
  const folder = scratch();
  const [file, cast] = [join(folder, "trip.jsonl"), join(folder, "trip.cast")];
  run(["simulate", "travel", "--bot", "random", "--runs", "1", "--record", file]);
  const lines = readFileSync(file, "utf8").split("\n");
  writeFileSync(join(folder, "head.jsonl"), lines.slice(0, 7).join("\n"));
  const head = run(["replay", join(folder, "head.jsonl"), "--json"]).lines[0];
  expect(run(["replay", file, "--from", "4", "--to", "6", "--json"]).lines).toEqual([
    { hash: head.hash, steps: 2 },
  ]);
  for (const [flags, words] of [
    [["--cast", cast, "--from", "5", "--to", "4"], "no stretch from 5 to 4"],
    [["--cast", cast, "--size", "10x10"], "from 80x24"],
    [["--cast", file], "named twice"],
  ]) {
    const { status, stderr } = run(["replay", file, ...flags]);
    expect([status, stderr, existsSync(cast)]).toEqual([2, expect.stringContaining(words), false]);
  }
  run(["replay", file, "--to", "1", "--cast", cast, "--size", "100x30"]);
  expect((await lastScreenOf(cast)).header).toMatchObject({ width: 100, height: 30 });
});
