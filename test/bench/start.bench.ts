import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { spawn } from "@lydell/node-pty";
import { median, report } from "./measure.js";

const ROUNDS = 15;
const saves = mkdtempSync(join(tmpdir(), "fryer-"));
// Laid out as npm installs it.
const installed = join(saves, "package");
for (const part of ["package.json", "content", "dist"])
  cpSync(part, join(installed, part), { recursive: true });
// Inside the checkout, so that it finds Ink unbundled in node_modules.
const hello = ".bench/hello.mjs";
writeFileSync(
  hello,
  'import{render,Text}from"ink";import{createElement}from"react";render(createElement(Text,null,"hello"));',
);

/** Milliseconds from starting the process until this text reaches the terminal. */
function untilSeen(args: string[], text: string): Promise<number> {
  const { CI: _ci, ...env } = process.env;
  const start = performance.now();
  const child = spawn(process.execPath, args, {
    cols: 80,
    rows: 24,
    env: { ...env, TERM: "xterm-256color" },
  });
  let [output, elapsed] = ["", Number.NaN];
  child.onData((data) => {
    output += data;
    if (!Number.isNaN(elapsed) || !output.includes(text)) return;
    elapsed = performance.now() - start;
    child.kill("SIGKILL");
  });
  return new Promise((resolve) => child.onExit(() => resolve(elapsed)));
}

const [ink, game]: [number[], number[]] = [[], []];
for (let round = 0; round < ROUNDS; round++) {
  ink.push(await untilSeen([hello], "hello"));
  game.push(
    await untilSeen([join(installed, "dist", "cli.js"), "--lang", "en", "--saves", saves], "campaign"),
  );
}
rmSync(saves, { recursive: true });
report([
  {
    name: 'first screen ÷ an unbundled Ink "hello"',
    value: median(game) / median(ink),
    atMost: 0.55,
    note: `${median(game).toFixed(0)} ms ÷ ${median(ink).toFixed(0)} ms, medians of ${ROUNDS}`,
  },
]);
