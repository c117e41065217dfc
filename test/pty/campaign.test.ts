import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { CLI, run, scratch } from "../support/command.js";
import { Pty } from "../support/pty.js";

function start(args, options = {}) {
  const game = new Pty(args.includes("--saves") ? args : [...args, "--saves", scratch()], options);
  onTestFinished(() => game.kill());
  return game;
}
const title = (options) => start([], options).waitFor("New campaign");

function expectRestored({ terminal, raw }) {
  const { mouseTrackingMode, bracketedPasteMode, sendFocusMode, wraparoundMode } = terminal.modes;
  expect([
    terminal.buffer.active.type,
    mouseTrackingMode,
    bracketedPasteMode,
    sendFocusMode,
    wraparoundMode,
  ]).toEqual(["normal", "none", false, false, true]);
  expect(raw.lastIndexOf("\x1b[?25h")).toBeGreaterThan(raw.lastIndexOf("\x1b[?25l"));
}

test("plays several days, quits, and carries on where it left off", async () => {
  const saves = scratch();
  const args = ["play", "campaign", "--seed", "pty", "--slot", "우리 가게", "--saves", saves];
  const game = await start(args).waitFor("Who takes over");
  await game.send("\r").waitFor("Day 1 Mon");
  await game.send("12").waitFor(/\d+ [≤>] 75 {2}(Success|Failure)/);
  await game.send("s").waitFor("Top up each morning");
  await game.send("\re").waitFor("Day 1 (Mon): the till");
  for (const day of [2, 3, 4]) {
    await game.send("\r").waitFor(/Esc leave/);
    if (!game.text().includes("e end day")) {
      // An event is waiting, and its last choice is open.
      await game.send("\x1b[F\r").waitFor(/Enter continue/);
      await game.waitFor((screen) => !screen.includes("or under passes"));
      await game.send("\r").waitFor("e end day");
    }
    await game.send("r").waitFor(new RegExp(`Day ${day} \\(\\w+\\): the till`));
  }
  const [topLine] = game.text().split("\n");
  expect(topLine).toContain("Day 5 Fri");
  expect(await game.send("\x03").exited()).toBe(130);
  expectRestored(game);

  const again = await start(["--saves", saves]).waitFor("우리 가게");
  await again.send("\r\r").waitFor(topLine);
  expect(run(["headless", "campaign", "--slot", "우리 가게", "--saves", saves]).stderr).toContain(
    "open in another copy",
  );
});

describe("the terminal is put back", () => {
  test("after Quit, clicked with the mouse", async () => {
    const game = await title();
    expect(game.terminal.buffer.active.type).toBe("alternate");
    const row =
      game
        .text()
        .split("\n")
        .findIndex((line) => line.includes("6 Quit")) + 1;
    expect(await game.send(`\x1b[<0;60;${row}M`).exited()).toBe(0);
    expectRestored(game);
  });

  test.each([
    ["SIGTERM", 143],
    ["SIGHUP", 129],
    ["SIGINT", 130],
  ])("after %s", async (signal, code) => {
    const game = await title();
    game.kill(signal);
    expect(await game.exited()).toBe(code);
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

  test("on Ctrl+Z, and taken again on fg; and the shell's own modes are as they were", async () => {
    const shell = new Pty([], { command: ["bash", "--norc", "-i"], env: { PS1: "$ " } });
    onTestFinished(() => shell.kill());
    const play = `"${process.execPath}" "${CLI}" --saves "${scratch()}"`;
    await shell.send(`before=$(stty -g); ${play}\r`).waitFor("New campaign");
    await shell.send("\x1a").waitFor("Stopped");
    expect([shell.terminal.buffer.active.type, shell.terminal.modes.mouseTrackingMode]).toEqual([
      "normal",
      "none",
    ]);
    await shell.send("fg\r").waitFor("New campaign");
    await shell.send("q").waitFor("Stopped");
    await shell.send('[ "$before" = "$(stty -g)" ] && echo same-$((1+1))\r').waitFor("same-2");
  });
});

describe("terminals", () => {
  test("a resize redraws at the new size", async () => {
    const game = await title();
    game.resize(30, 8);
    await game.waitFor("30x8 < 80x24");
    game.resize(120, 40);
    await game.waitFor(
      (screen) => screen.split("\n")[39].includes("? help") && screen.split("\n")[1].length === 120,
    );
  });

  test("CI=true, and a terminal that answers nothing, still get the screen", async () => {
    await title({ env: { CI: "true" }, answers: false });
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

  test("a dumb terminal is told so", async () => {
    const game = start([], { env: { TERM: "dumb" } });
    expect([await game.exited(), game.raw.includes("\x1b"), game.text()]).toEqual([
      2,
      false,
      expect.stringContaining("TERM=dumb"),
    ]);
  });
});
