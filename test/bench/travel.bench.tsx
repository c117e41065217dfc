// The lane's drawing and input, on the built game in a real pseudo-terminal, and the solver's cost.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { mountGame } from "../../src/cli/testing.js";
import { provePatterns } from "../../src/content/systems/travel/checks.js";
import { content } from "../support/content.js";
import { Pty } from "../support/pty.js";
import { clockOn, runFor, saveUnhurtable } from "../support/travel/terminal.js";
import { Trip } from "../support/travel/trips.js";
import { compareDrawing } from "./drawing.js";
import { cpu, median, report } from "./measure.js";

const FRAME = 1000 / 60;
const SLOW_LINK = 50_000;
const sleep = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
const newYork = () => new Trip().start("new-york");

/** Puts a link of this many bytes a second, with an endless queue, between the game and its terminal. */
function throttle(pty, rate) {
  const deliver = pty.terminal.write.bind(pty.terminal);
  let free = 0;
  pty.terminal.write = (data) => {
    free = Math.max(free, performance.now()) + (Buffer.byteLength(data) * 1000) / rate;
    setTimeout(deliver, free - performance.now(), data);
  };
}

/** Runs in New York, sliding and standing by turns, and times each input until the terminal shows it. */
async function play(rate = undefined) {
  const saves = mkdtempSync(join(tmpdir(), "fryer-"));
  const pty = new Pty([...saveUnhurtable(saves, newYork()), "--lang", "en"]);
  if (rate) throttle(pty, rate);
  const clock = () => clockOn(pty.text());
  await runFor(pty, 3);
  // The cell of a standing runner's face, which is bare street when the runner is down.
  const street = content.travelScenery.find(({ id }) => id === "new-york").street[1];
  const down = () => pty.terminal.buffer.active.getLine(16).getCell(14).getBgColor() === street;
  const [from, began, gameTime] = [pty.raw.length, performance.now(), clock()];
  const delays = [];
  for (let input = 0; input < 40; input++) {
    await sleep(150 + ((input * 37) % 100));
    const slides = input % 2 === 0;
    // Something that hangs may be over that cell, and then it tells nothing.
    const readable = down() !== slides;
    const sent = performance.now();
    pty.send(`\x1b[<2;40;12${slides ? "M" : "m"}`);
    while (down() !== slides) {
      if (pty.text().includes("Paused"))
        throw new Error("The machine is too busy: the game stalled and paused");
      await sleep(1);
    }
    if (readable) delays.push(performance.now() - sent);
  }
  const seconds = (performance.now() - began) / 1000;
  const sent = pty.raw.slice(from);
  const pace = (gameTime - clock()) / seconds;
  pty.kill();
  await pty.exited();
  rmSync(saves, { recursive: true, force: true });
  // Each input is answered with a frame of its own, which is not one of the loop's.
  const frames = sent.split("\x1b[?2026l").length - 1 - (rate ? 0 : 40);
  return { frames: frames / seconds, bytes: Buffer.byteLength(sent) / seconds, delay: median(delays), pace };
}

const proof = cpu(() => provePatterns(content));

const { state } = newYork();
const screen = await mountGame("travel", {
  state: { ...state, run: { ...state.run, mercy: 1e6 } },
  ascii: false,
});
screen.advance(4000);
const scene = { x: 0, y: 1, width: 80, height: 22 };
const eachFrame = (frame) => frame % 45 === 0 && screen.press("space");
const { canvas, ink } = compareDrawing(screen, 300, { scene, eachFrame });
screen.unmount();

const [open, slow] = [await play(), await play(SLOW_LINK)];
const ms = (value) => `${value.toFixed(1)} ms`;
report([
  {
    name: "frames a second",
    value: Math.round(open.frames),
    atLeast: 60,
    note: `${Math.round(open.bytes / 1000)} KB/s`,
  },
  {
    name: "input to screen, median",
    value: open.delay / FRAME,
    unit: " frames",
    atMost: 2,
    note: ms(open.delay),
  },
  {
    name: "CPU a frame ÷ Ink rows",
    value: canvas.cpu / ink.cpu,
    atMost: 0.2,
    note: `${ms(canvas.cpu)} against ${ms(ink.cpu)}`,
  },
  {
    name: "bytes a frame ÷ Ink rows",
    value: canvas.bytes / ink.bytes,
    note: `${Math.round(canvas.bytes)} against ${Math.round(ink.bytes)}`,
  },
  { name: "at 50 KB/s: frames a second", value: slow.frames, note: `${Math.round(slow.bytes / 1000)} KB/s` },
  { name: "at 50 KB/s: game time ÷ real time", value: slow.pace, atLeast: 0.97 },
  { name: "at 50 KB/s: input to screen, median", value: slow.delay, unit: " ms", atMost: 100 },
  { name: "proving every pattern", value: proof, unit: " ms of CPU" },
]);
