// Other Nodes and Windows, simulated by a module that runs before the game.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CLI, run, scratch } from "../support/command.js";
import { expectRestored, start } from "../support/terminals.js";
import { runFor, saveUnhurtable } from "../support/travel/terminal.js";
import { Trip } from "../support/travel/trips.js";

const after = (code) => [
  process.execPath,
  "--import",
  `data:text/javascript,${encodeURIComponent(code)}`,
  CLI,
];

test("Node 18 is told that Node 20 is needed, in both languages", () => {
  const [node, ...args] = after('Object.defineProperty(process.versions, "node", { value: "18.20.4" })');
  const { status, stdout, stderr } = spawnSync(node, [...args, "--version"], { encoding: "utf8" });
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^.*needs Node 20 or newer, and this is Node 18\.20\.4\.\n.*Node 20 이상.*\n$/);
});

test("a Node with small ICU, whose Intl.Segmenter crashes the process, plays", async () => {
  const command = after('Intl.Segmenter.prototype.segment = () => process.kill(process.pid, "SIGKILL")');
  const game = await start(["--lang", "ko"], { command }).waitFor("심야통닭");
  await game.send("\r").waitFor(() => game.raw.includes("\x1b[?25h"));
  await game.send("가👍🏽\x7f★").waitFor("> 가★");
  expect(await game.send("\x03").exited()).toBe(130);
});

describe("on Windows", () => {
  // There, process.kill ends the process outright. Linux has no SIGBREAK, so SIGUSR2 stands in for it.
  const command = after(`
    Object.defineProperty(process, "platform", { value: "win32" });
    const kill = process.kill.bind(process);
    process.kill = (pid, signal) => kill(pid, signal === 0 ? 0 : "SIGKILL");
    process.on("SIGUSR2", () => process.emit("SIGBREAK"));`);
  const locksIn = (saves) => readdirSync(saves, { recursive: true }).filter((path) => path.includes(".lock"));

  test.each([
    ["closing the window", "SIGHUP", 129],
    ["Ctrl+Break", "SIGUSR2", 149],
  ])("%s saves the run, drops the lock and restores the terminal", async (_, signal, code) => {
    const saves = scratch();
    const args = saveUnhurtable(saves, new Trip().start("new-york"));
    const saved = () => run(["headless", ...args.slice(1)]).lines[0].hash;
    const before = saved();
    const game = start(args, { command });
    await runFor(game, 0.3);
    expect(locksIn(saves)).toHaveLength(1);
    game.kill(signal);
    expect([await game.exited(), locksIn(saves)]).toEqual([code, []]);
    expectRestored(game);
    expect(saved()).not.toBe(before);
  });

  test("closing the window of a line-by-line game drops the lock", async () => {
    const saves = scratch();
    const game = start(["play", "campaign", "--plain", "--slot", "s", "--saves", saves], { command });
    await game.waitFor(() => game.raw !== "" && locksIn(saves).length === 1);
    game.kill("SIGHUP");
    expect([await game.exited(), locksIn(saves)]).toEqual([129, []]);
  });
});
