// The built command in a real terminal, in every mode: its memory over long play, and its silence at rest.
// ONLY=lab measures one mode.
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { big } from "../../src/engine/lab/big.js";
import { openStream, pick } from "../../src/engine/random.js";
import { Pty } from "../support/pty.js";
import { gameBehind, saveIn } from "../support/slots.js";
import { unhurtable } from "../support/travel/terminal.js";
import { Trip } from "../support/travel/trips.js";
import { report } from "./measure.js";

const [LEFT, RIGHT, DOWN] = ["\x1b[D", "\x1b[C", "\x1b[B"];
let presses = 0;
const stream = openStream("memory", "bench");

/** Where play starts, the next key for a screen, the frames before the first reading, and a menu to rest on. */
const PLAY = {
  // Each frame is a new price, so that every one has text that Ink has not seen.
  campaign: {
    from: () => gameBehind("campaign/pause"),
    key: (screen) => (screen.includes("◀ ₩") ? (Math.floor(presses++ / 900) % 2 ? LEFT : RIGHT) : "m"),
    frames: 150,
    menu: "campaign/pause",
  },
  lab: {
    from: async () =>
      (await gameBehind("lab/menu")).edit(({ table }) =>
        Object.assign(table, { target: big(1e12), pours: 5 }),
      ),
    // Frames come from pours. A key that draws nothing costs a wait, and the guided run refuses a pour that misses.
    key(screen) {
      if (screen.includes("Enter skip")) return "";
      if (screen.includes("Enter pour")) return pick(stream, ["\t", "\r"]);
      if (screen.includes("n next")) return "n";
      return screen.includes("> 1 First run") ? DOWN : "\r";
    },
    frames: 600,
    menu: "lab/shop",
  },
  travel: {
    from: () => unhurtable(new Trip().start("new-york")),
    // It starts again now and then, so as never to arrive.
    key: (screen) =>
      screen.includes("Space/click")
        ? ++presses % 500
          ? pick(stream, [" ", DOWN, "", "", "", ""])
          : "r"
        : "1",
    frames: 600,
    menu: "travel/shop",
  },
  night: {
    from: () => gameBehind("night/pause"),
    key: (screen) => (screen.includes("←→ walk") ? pick(stream, [RIGHT, RIGHT, " ", "\t", "", ""]) : "\r"),
    frames: 600,
    menu: "night/village",
  },
};

const megabytes = (bytes) => (bytes / 2 ** 20).toFixed(1);

async function withGame(scenario, work) {
  const saves = mkdtempSync(join(tmpdir(), "fryer-"));
  const readings = join(saves, "memory.json");
  const probe = `data:text/javascript,import{writeFileSync as w}from"node:fs";process.on("SIGUSR2",()=>{gc();w(${JSON.stringify(readings)},JSON.stringify(process.memoryUsage()))})`;
  const command = [process.execPath, "--expose-gc", "--import", probe, "dist/cli.js"];
  if (scenario) saveIn(saves, scenario);
  const where = scenario ? ["play", scenario.game.mode] : [];
  const game = await new Pty([...where, "--lang", "en", "--saves", saves], { command }).waitFor("? help");
  async function memory() {
    rmSync(readings, { force: true });
    game.kill("SIGUSR2");
    await game.waitFor(() => existsSync(readings) && readFileSync(readings, "utf8").endsWith("}"));
    return JSON.parse(readFileSync(readings, "utf8"));
  }
  try {
    return await work(game, memory);
  } finally {
    game.kill();
    await game.exited();
    rmSync(saves, { recursive: true });
  }
}

/** The readings after this many frames, and after ten times as many. */
async function longPlay(game, memory, { key, frames }) {
  let drawn = 0;
  game.process.onData((data) => {
    drawn += data.split("\x1b[?2026l").length - 1;
  });
  async function until(wanted) {
    for (let stuck = 0; drawn < wanted; ) {
      const before = drawn;
      // A menu whose first choice is refused is moved on from.
      game.send(stuck % 10 === 9 ? DOWN : key(game.text()));
      await sleep(25);
      for (let waits = 0; drawn === before && waits < 20; waits++) await sleep(10);
      stuck = drawn === before ? stuck + 1 : 0;
      if (stuck > 100) throw new Error(`Play has stopped:\n${game.text()}`);
    }
    return memory();
  }
  return [await until(frames), await until(frames * 10)];
}

/** Bytes in two seconds, once whatever greets the player has played out. */
async function idle(game) {
  await sleep(3000);
  const written = game.raw.length;
  await sleep(2000);
  return game.raw.length - written;
}

report([{ name: "title: bytes written at rest", value: await withGame(undefined, idle), atMost: 0 }]);
for (const [mode, play] of Object.entries(PLAY)) {
  if (process.env.ONLY && process.env.ONLY !== mode) continue;
  const [first, later] = await withGame(await play.from(), (game, memory) => longPlay(game, memory, play));
  report([
    {
      name: `${mode}: heap after ${play.frames * 10} frames ÷ after ${play.frames}`,
      value: later.heapUsed / first.heapUsed,
      atMost: 1.2,
      note: `${megabytes(later.heapUsed)} MB ÷ ${megabytes(first.heapUsed)} MB`,
    },
    {
      name: `${mode}: resident memory then`,
      value: later.rss / 2 ** 20,
      unit: " MB",
      atMost: 200,
      note: `${megabytes(first.rss)} MB at first`,
    },
    {
      name: `${mode}: bytes written by a menu at rest`,
      value: await withGame(await gameBehind(play.menu), idle),
      atMost: 0,
    },
  ]);
}
