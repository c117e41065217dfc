import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { listSlots } from "../../src/storage/slot-list.js";
import { widthOf } from "../../src/terminal/text.js";
import { CLI, run, scratch } from "../support/command.js";
import { expectRestored, start, startInShell } from "../support/terminals.js";
import { runFor, saveUnhurtable } from "../support/travel/terminal.js";
import { Trip } from "../support/travel/trips.js";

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
      "Shop for sale",
    );
    await game.send("\r\r\r12").waitFor("9 h left");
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
    await shell.command("set -b; kill %1").waitFor("Terminated");
    expectRestored(shell);
  });
});

describe("terminals", () => {
  test("after a stop that gave no warning, the terminal is taken again", async () => {
    const stop = 'data:text/javascript,process.stdin.once("data",()=>process.kill(process.pid,"SIGSTOP"))';
    const shell = await startInShell(["--saves", scratch()], ["--import", stop]).waitFor("Stopped");
    await shell
      .command("clear; fg")
      .waitFor((screen) => !screen.includes("Stopped") && screen.includes("Quit"));
    // With no Enter after it, this key arrives only in raw mode.
    await shell.send("q").waitFor(() => shell.terminal.buffer.active.type === "normal");
  });

  test("a name is typed, with the real cursor in it, through all that trips Ink's own input", async () => {
    const saves = scratch();
    const game = await start(["--saves", saves]).waitFor("New campaign");
    await game.clickOn("New campaign").waitFor(() => game.raw.includes("\x1b[?25h"));
    // A burst, Ctrl+F3, a mouse report, a key's release, and a paste with an escape code and an Enter in it.
    game.send("jjj\x1b[1;5R\x1b[<35;9;9M\x1b[107;1:3u\x1b[200~../\x1b[2J\r\x1b[201~통닭");
    const name = "jjj../\ufffd[2J\ufffd통닭";
    await game.waitFor((screen) => {
      const { cursorX, cursorY } = game.terminal.buffer.active;
      const [before, after] = screen.split("\n")[cursorY].split(name);
      return after !== undefined && cursorX === widthOf(before + name);
    });
    await game.send("\r").waitFor(() => listSlots(saves).length > 0);
    expect(listSlots(saves).map(({ slot }) => slot)).toEqual([name]);
  });

  test.each([
    ["a Korean input method", `\x1b[${"ㅊ".codePointAt(0)};5u`],
    ["a Russian layout", "\x1b[1089;5u"],
  ])("Ctrl+C is understood with %s", async (_, bytes) => {
    const game = await title();
    expect(await game.send(bytes).exited()).toBe(130);
  });

  test("GNU screen is sent no true colour, and is left clear though it has no alternate screen", async () => {
    const game = await title({ env: { STY: "1.pts-0", TERM: "screen.xterm-256color" } });
    await game.send("q").exited();
    expect([game.raw.includes("38;5;"), game.raw.includes("38;2;")]).toEqual([true, false]);
    await new Promise((done) => game.terminal.write(game.raw.replace(/.\[\?1049[hl]/g, ""), done));
    expect([game.text().trim(), game.terminal.buffer.active.cursorY]).toEqual(["", 0]);
  });

  test("a locale that is not UTF-8 is sent nothing but ASCII", async () => {
    const game = await title({ env: { LC_ALL: "C" } });
    expect(game.raw).not.toMatch(/\P{ASCII}/u);
    expect(game.text()).toContain("^v choose");
  });

  test("a link that stops answering is sent no more than a window of frames a second", async () => {
    const args = saveUnhurtable(scratch(), new Trip().start("new-york"));
    const game = await start(args, { answers: false }).waitFor("? help");
    await runFor(game.send("\x1b[0n"), 0.1);
    const [from, since] = [game.raw.length, performance.now()];
    await runFor(game, 1.5);
    const seconds = Math.ceil((performance.now() - since) / 1000) + 1;
    // Each frame asks for a receipt once a kilobyte is due, and a slower machine only sends fewer.
    expect(game.raw.slice(from).split("\x1b[5n").length - 1).toBeLessThanOrEqual(5 * seconds);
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

  test("the kitty protocol is used only where it is offered, without releases in menus, and is given back", async () => {
    const game = await title({ answers: false });
    expect(game.raw).not.toContain("\x1b[>");
    await game.send("\x1b[?0u").waitFor(() => game.raw.includes("\x1b[>5u"));
    await game.send("\x1b[B\x1b[1;1:3B\x1b[B\x1b[1;1:3B\x1b[13u").waitFor("Today's seed ─");
    await game.send("\x1b[99;5u").exited();
    expect([game.raw.includes("\x1b[="), game.raw.includes("\x1b[<u")]).toEqual([false, true]);
  });

  test("key releases are asked for during real-time play", async () => {
    const game = await start(saveUnhurtable(scratch(), new Trip().start("new-york"))).waitFor("? help");
    await game.send("\x1b[?0u").waitFor(() => game.raw.includes("\x1b[=31u"));
    expect(await game.send("\x1b[1089::99;5u").exited()).toBe(130);
  });
});
