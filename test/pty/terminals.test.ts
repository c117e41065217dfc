import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLI, run, scratch } from "../support/command.js";
import { expectRestored, start, startInShell } from "../support/terminals.js";

const title = (options) => start([], options).waitFor("New campaign");

describe("the terminal is put back", () => {
  test("after SIGINT from outside", async () => {
    const game = await title();
    game.kill("SIGINT");
    expect(await game.exited()).toBe(130);
    expectRestored(game);
  });

  test("after a fault of the game's own, which leaves a report and a recording", async () => {
    const saves = scratch();
    const fault = 'data:text/javascript,process.on("SIGUSR2",()=>{throw new Error("boom")})';
    const command = [process.execPath, "--import", fault, CLI];
    const game = await start(["play", "campaign", "--slot", "s", "--saves", saves], { command }).waitFor(
      "Who takes over",
    );
    await game.send("\r12").waitFor("9 h left");
    game.kill("SIGUSR2");
    expect(await game.exited()).toBe(1);
    expectRestored(game);
    expect(game.raw).toContain("Your last save is safe");
    const report = join(saves, "reports", readdirSync(join(saves, "reports"))[0]);
    expect(readFileSync(join(report, "error.txt"), "utf8")).toContain("boom");
    const [saved] = run(["headless", "campaign", "--slot", "s", "--saves", saves]).lines;
    expect(run(["replay", join(report, "recording.jsonl"), "--json"]).lines).toEqual([
      { hash: saved.hash, steps: 1 },
    ]);
  });

  test("and the game ends, when it is killed while suspended", async () => {
    const shell = await startInShell(["--saves", scratch()]).waitFor("New campaign");
    await shell.send("\x1a").waitFor("Stopped");
    await shell.send("set -b; kill %1\r").waitFor("Terminated");
    expectRestored(shell);
  });
});

describe("terminals", () => {
  test("after a stop that gave no warning, the terminal is taken again", async () => {
    const stop = 'data:text/javascript,process.stdin.once("data",()=>process.kill(process.pid,"SIGSTOP"))';
    const shell = await startInShell(["--saves", scratch()], ["--import", stop]).waitFor("Stopped");
    await shell
      .send("clear; fg\r")
      .waitFor((screen) => !screen.includes("Stopped") && screen.includes("Quit"));
    // With no Enter after it, this key arrives only in raw mode.
    await shell.send("q").waitFor(() => shell.terminal.buffer.active.type === "normal");
  });

  test("NO_COLOR has no colour and draws scenes in ASCII", async () => {
    const game = await title({ env: { NO_COLOR: "1" } });
    expect(game.raw).not.toMatch(/[[;][34]8;[25];/);
    expect(game.text()).toContain("(o,o)");
  });

  test("a terminal that draws symbols two cells wide is given ASCII", async () => {
    const game = await title({ answers: false });
    await game.send("\x1b[2;9R").waitFor(/^[\n -~]*$/);
    expect(game.text()).toContain("+-----");
  });

  test("key releases are asked for only where they are offered, ignored in menus, and given back", async () => {
    const game = await title({ answers: false });
    expect(game.raw).not.toContain("\x1b[>3u");
    await game.send("\x1b[?0u").waitFor(() => game.raw.includes("\x1b[>3u"));
    await game.send("\x1b[B\x1b[1;1:3B\x1b[B\x1b[1;1:3B\x1b[13u").waitFor("Collection ─");
    await game.send("\x1b[99;5u").exited();
    expect(game.raw).toContain("\x1b[<u");
  });
});
