import { expect, onTestFinished } from "vitest";
import { CLI, scratch } from "./command.js";
import { Pty } from "./pty.js";

/** The built command in a pseudo-terminal, away from the real user's saves. */
export function start(args, options = {}) {
  const game = new Pty(args.includes("--saves") ? args : [...args, "--saves", scratch()], options);
  onTestFinished(() => game.kill());
  return game;
}

/** The same as a job of an interactive shell, which first notes the terminal's modes in `$before`. */
export function startInShell(args, nodeFlags = []) {
  const words = [process.execPath, ...nodeFlags, CLI, ...args].map((word) => `'${word}'`);
  const env = { PS1: "$ ", HISTFILE: "/dev/null" };
  const shell = new Pty([], { command: ["bash", "--norc", "-i"], env });
  onTestFinished(() => shell.kill("SIGHUP"));
  return shell.send(`before=$(stty -g); ${words.join(" ")}\r`);
}

export function expectRestored({ terminal, raw }) {
  const { mouseTrackingMode, sendFocusMode, wraparoundMode } = terminal.modes;
  expect([terminal.buffer.active.type, mouseTrackingMode, sendFocusMode, wraparoundMode]).toEqual([
    "normal",
    "none",
    false,
    true,
  ]);
  // A shell turns bracketed paste on again for itself, so the order of the game's own codes is read.
  const leaving = raw.slice(raw.lastIndexOf("\x1b[?1049h"), raw.lastIndexOf("\x1b[?1049l"));
  expect(leaving).toContain("\x1b[?2004l");
  expect(raw.lastIndexOf("\x1b[?25h")).toBeGreaterThan(raw.lastIndexOf("\x1b[?25l"));
}
