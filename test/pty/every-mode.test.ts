// Each way out, each size and each kind of terminal, from the middle of play in every mode.
import { describe, expect, test } from "vitest";
import { MODES } from "../../src/engine/game.js";
import { run, scratch } from "../support/command.js";
import { en } from "../support/content.js";
import { gameBehind, reopen, saveIn } from "../support/slots.js";
import { expectRestored, start, startInShell } from "../support/terminals.js";
import { clockOn, runFor, unhurtable } from "../support/travel/terminal.js";
import { Trip } from "../support/travel/trips.js";

const HELP = `? ${en("key.help")}`;

/** A moment of play, the key that sets it moving, and the way from a calm moment to the title. */
const PLAY = {
  campaign: { moment: () => gameBehind("campaign/pause"), key: "12", leave: "campaign.to-title" },
  lab: { moment: () => gameBehind("lab/menu"), key: "\r", leave: "lab.save-and-leave" },
  travel: { moment: () => unhurtable(new Trip().start("new-york")), key: " ", leave: "travel.leave" },
  night: {
    moment: () => gameBehind("night/pause"),
    key: "\x1b[C",
    calm: () => gameBehind("night/village"),
  },
};

async function savedAt(mode, moment = PLAY[mode].moment) {
  const saves = scratch();
  saveIn(saves, await moment());
  return { saves, args: ["play", mode, "--saves", saves] };
}

/** The bottom line is drawn, on the bottom row. */
const isDrawn = (screen) => screen.split("\n").at(-1).includes(HELP);

async function playing(mode, options) {
  const { saves, args } = await savedAt(mode);
  const game = await start(args, options).waitFor(isDrawn);
  return { saves, game: game.send(PLAY[mode].key) };
}

/** Nothing is left in the terminal's own colours, which on a light theme would hide text. */
const isPaintedOver = (game) =>
  game.cells().every((cell) => !cell.isBgDefault() && (cell.getChars().trim() === "" || !cell.isFgDefault()));

describe.each(MODES)("%s", (mode) => {
  test("is suspended, resumed, resized from 1×1 to 300×100 and ended by Ctrl+C, in a shell", async () => {
    const { saves, args } = await savedAt(mode);
    const shell = await startInShell(args).waitFor(isDrawn);
    for (const [columns, rows, notice] of [
      [1, 1, "!"],
      [300, 100],
      [5, 2, "80x24"],
      [79, 24, "79x24 < 80x24"],
      [81, 25],
      [300, 23, "300x23 < 80x24"],
      [80, 100],
      [80, 24],
    ]) {
      shell.send(PLAY[mode].key).resize(columns, rows);
      await shell.waitFor((screen) =>
        notice ? screen.includes(notice) && !screen.includes(HELP) : isDrawn(screen) && isPaintedOver(shell),
      );
    }
    await shell.send("\x1a").waitFor("Stopped");
    expectRestored(shell);
    await shell.command("fg").waitFor((screen) => isDrawn(screen) && isPaintedOver(shell));
    await shell.send("\x03").waitFor(() => shell.terminal.buffer.active.type === "normal");
    await shell.command('code=$?; [ "$before" = "$(stty -g)" ] && echo same-$code').waitFor("same-130");
    expectRestored(shell);
    await reopen(saves, mode);
  });

  test("is quit from its menu, in 16 colours on a light background", async () => {
    const { calm, leave } = PLAY[mode];
    const { args } = await savedAt(mode, calm);
    const game = start(args, { env: { TERM: "xterm", COLORTERM: "", TERM_PROGRAM: "", COLORFGBG: "0;15" } });
    await game.waitFor((screen) => isDrawn(screen) && isPaintedOver(game));
    // Lost focus only ever pauses the lane, so a stall that paused it first does no harm.
    game.send(mode === "travel" ? "\x1b[O" : "\x1b");
    if (leave) (await game.waitFor(en(leave))).clickOn(en(leave));
    await game.waitFor(en("title.new"));
    expect(await game.clickOn(en("title.quit")).exited()).toBe(0);
    expectRestored(game);
    expect(game.raw).not.toMatch(/[[;][34]8;[25];/);
  });

  test("is ended by SIGTERM, in 256 colours", async () => {
    const { saves, game } = await playing(mode, { env: { COLORTERM: "", TERM_PROGRAM: "" } });
    await game.waitFor(() => isPaintedOver(game));
    expect(game.cells().every((cell) => cell.isBgPalette() && cell.getBgColor() >= 16)).toBe(true);
    game.kill("SIGTERM");
    expect(await game.exited()).toBe(143);
    expectRestored(game);
    await reopen(saves, mode);
  });

  test("is ended by SIGHUP, under CI=true on a terminal that answers nothing", async () => {
    const { saves, game } = await playing(mode, { env: { CI: "true" }, answers: false });
    game.kill("SIGHUP");
    expect(await game.exited()).toBe(129);
    expectRestored(game);
    expect(game.raw).not.toContain("\x1b[3J");
    await reopen(saves, mode);
  });

  test("ends when its terminal goes away", async () => {
    const { saves, game } = await playing(mode);
    game.hangUp();
    expect(await game.exited()).toBe(129);
    await reopen(saves, mode);
  });

  test("says what to use instead on a dumb terminal, and with none", async () => {
    const dumb = start(["play", mode], { env: { TERM: "dumb" } });
    expect([await dumb.exited(), dumb.raw.includes("\x1b")]).toEqual([2, false]);
    expect(dumb.raw).toContain("TERM=dumb");
    expect(run(["play", mode])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("headless"),
    });
  });
});

test("a run that is ended by a signal is saved where it stood", async () => {
  const { saves, args } = await savedAt("travel");
  const game = start(args);
  await runFor(game, 0.5);
  const seen = clockOn(game.text());
  game.kill("SIGTERM");
  await game.exited();
  const { run: lane } = await reopen(saves, "travel");
  expect((lane.limit - lane.tick) / 60).toBeLessThanOrEqual(seen + 0.1);
});

test("the gallery opens a screen, works its script, and steps to the next", async () => {
  const gallery = await start(["gallery", "lab"]).waitFor("lab/setup");
  await gallery.send("\r").waitFor("[ ] screen");
  await gallery.send("[").waitFor(/ help ─/i);
  await gallery.send("\\").waitFor("> lab/help");
  expect(await gallery.send("q").exited()).toBe(0);
});
