// The built command in a real terminal: its memory over long play, and its silence at rest.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Pty } from "../support/pty.js";
import { report } from "./measure.js";

const FRAMES = 150;
const saves = mkdtempSync(join(tmpdir(), "fryer-"));
const readings = join(saves, "memory.json");
const probe = `data:text/javascript,import{writeFileSync as w}from"node:fs";process.on("SIGUSR2",()=>{gc();w(${JSON.stringify(readings)},JSON.stringify(process.memoryUsage()))})`;
const command = [process.execPath, "--expose-gc", "--import", probe, "dist/cli.js"];
const game = await new Pty(["play", "campaign", "--seed", "bench", "--saves", saves], { command }).waitFor(
  "Who takes over",
);
const sleep = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
await game.send("\r").waitFor("Day 1");
await game.send("m").waitFor("forecast:");

/** Each frame is a new price, so that every one has text that Ink has not seen. */
let price = 20;
async function after(frames: number) {
  for (let frame = 0; frame < frames; frame++) {
    const step = Math.floor((frame + 1) / 900) % 2 === 0 && price < 1000 ? 1 : -1;
    price += step;
    await game.send(step > 0 ? "\x1b[C" : "\x1b[D").waitFor(`◀ ₩${(price * 1000).toLocaleString("en")} ▶`);
  }
  game.kill("SIGUSR2");
  await sleep(1000);
  return JSON.parse(readFileSync(readings, "utf8"));
}

const [first, later] = [await after(FRAMES), await after(FRAMES * 9)];
const written = game.raw.length;
await sleep(2000);
const idle = game.raw.length - written;
game.kill();
await game.exited();
rmSync(saves, { recursive: true });
const megabytes = (bytes) => (bytes / 2 ** 20).toFixed(1);
report([
  {
    name: "heap after ten times the frames ÷ the first reading",
    value: later.heapUsed / first.heapUsed,
    atMost: 1.2,
    note: `${megabytes(later.heapUsed)} MB ÷ ${megabytes(first.heapUsed)} MB`,
  },
  { name: "resident memory", value: later.rss / 2 ** 20, unit: " MB", atMost: 200 },
  { name: "bytes written by an idle menu in 2 s", value: idle, atMost: 0 },
]);
