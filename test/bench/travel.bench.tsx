// The lane's drawing and input, on the built game in a real pseudo-terminal, and the solver's cost.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { provePatterns } from "../../src/content/systems/travel/proofs.js";
import { mountGame } from "../../src/gallery/testing.js";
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
  pty.terminal.write = (data, done) => {
    free = Math.max(free, performance.now()) + (Buffer.byteLength(data) * 1000) / rate;
    setTimeout(deliver, free - performance.now(), data, done);
  };
}

/** Three seconds of the lane. It is `whole` if the ground has the marks that a plain scene leaves out. */
async function watch(pty) {
  const marked = () => /[▀▄]/.test(pty.text().split("\n")[21]);
  const [from, began, gameTime, wasMarked] = [
    pty.raw.length,
    performance.now(),
    clockOn(pty.text()),
    marked(),
  ];
  await sleep(3000);
  const seconds = (performance.now() - began) / 1000;
  const sent = pty.raw.slice(from);
  return {
    frames: (sent.split("\x1b[?2026l").length - 1) / seconds,
    bytes: Buffer.byteLength(sent) / seconds,
    pace: (gameTime - clockOn(pty.text())) / seconds,
    whole: wasMarked && marked(),
  };
}

/** Runs in New York, sliding and standing by turns, and times each input until the terminal shows it. */
async function play(rate = undefined) {
  const saves = mkdtempSync(join(tmpdir(), "fryer-"));
  const pty = new Pty([...saveUnhurtable(saves, newYork()), "--lang", "en"]);
  if (rate) throttle(pty, rate);
  await runFor(pty, 3);
  // The cell of a standing runner's face, which is bare street when the runner is down.
  const street = content.travelScenery.find(({ id }) => id === "new-york").street[1];
  const down = () => pty.terminal.buffer.active.getLine(16).getCell(14).getBgColor() === street;
  const stretches = [];
  for (let stretch = 0; stretch < 5; stretch++) stretches.push(await watch(pty));
  const delays = [];
  for (let input = 0; input < 40; input++) {
    await sleep(150 + ((input * 37) % 100));
    const slides = input % 2 === 0;
    // Something that hangs may be over that cell, and then it tells nothing.
    const readable = down() !== slides;
    const at = performance.now();
    pty.send(`\x1b[<2;40;12${slides ? "M" : "m"}`);
    while (down() !== slides) {
      if (pty.text().includes("Paused"))
        throw new Error("The machine is too busy: the game stalled and paused");
      await sleep(1);
    }
    if (readable) delays.push(performance.now() - at);
  }
  pty.kill();
  await pty.exited();
  rmSync(saves, { recursive: true, force: true });
  return { stretches, delay: median(delays) };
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
const { canvas, ink } = compareDrawing(screen, 180, { scene, eachFrame });
screen.unmount();

const [open, slow] = [await play(), await play(SLOW_LINK)];
const whole = open.stretches.filter((stretch) => stretch.whole);
const typical = (stretches, figure) => median(stretches.map((stretch) => stretch[figure]));
const ms = (value) => `${value.toFixed(1)} ms`;
report([
  {
    name: "frames a second, with the whole scene",
    value: Math.round(typical(whole, "frames")),
    atLeast: 60,
    note: `${Math.round(typical(whole, "bytes") / 1000)} KB/s, in ${whole.length} of 5 stretches`,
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
  {
    name: "at 50 KB/s: frames a second",
    value: typical(slow.stretches, "frames"),
    note: `${Math.round(typical(slow.stretches, "bytes") / 1000)} KB/s`,
  },
  { name: "at 50 KB/s: game time ÷ real time", value: typical(slow.stretches, "pace"), atLeast: 0.97 },
  { name: "at 50 KB/s: input to screen, median", value: slow.delay, unit: " ms", atMost: 100 },
  { name: "proving every pattern", value: proof, unit: " ms of CPU" },
]);
