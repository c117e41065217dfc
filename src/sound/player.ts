// The player process, built as dist/sound.js. It reads commands as JSON lines and mixes them into the sound
// device. It is apart from the game because audio libraries write to stderr, can crash, and must not wait for a frame.
import { existsSync, readdirSync, readlinkSync, writeSync } from "node:fs";
import { createInterface } from "node:readline";
import { type Fault, READY } from "./faults.js";
import { Mixer } from "./mixer.js";
import { CHUNK, RATE } from "./voice.js";
import { pcmOf } from "./wav.js";

type Write = (pcm: Buffer, wanted: (error?: Error | null) => void) => void;

interface SpeakerPackage {
  default(options: object): Write;
}

/** Not a literal in the import: the package is optional, so neither the bundle nor the types may need it. */
const PACKAGE: string = "@audio/speaker";
/** Its other back ends start programs of their own, or play to nowhere. */
const DEVICE = { backend: "miniaudio", sampleRate: RATE, channels: 1, bitDepth: 16, bufferSize: 30 };
const DESCRIPTORS = "/proc/self/fd";
const BLOCK = 6 * CHUNK;
/** The device is given up after this many seconds in a row in which it took nothing, or far too much. */
const PATIENCE = 4;

/** An ordinary exit would wait for a write that a dead device never finishes. */
function end(): void {
  process.kill(process.pid, "SIGKILL");
}

function say(word: Fault | typeof READY): void {
  writeSync(1, `${word}\n`);
}

/**
 * The package opens even with nothing to play on, and its prebuilt addons list no devices even when there are some.
 * But a real output keeps a card or a socket to a sound server open. This counts those, where /proc shows them.
 */
function linksToSound(): number | undefined {
  const targetOf = (descriptor: string): string => {
    try {
      return readlinkSync(`${DESCRIPTORS}/${descriptor}`);
    } catch {
      // The listing's own descriptor has been closed by now.
      return "";
    }
  };
  if (!existsSync(DESCRIPTORS)) return undefined;
  return readdirSync(DESCRIPTORS).filter((each) => /^(socket:|\/dev\/(snd|dsp))/.test(targetOf(each))).length;
}

async function openDevice(): Promise<Write | Fault> {
  const speaker: SpeakerPackage | undefined = await import(PACKAGE).catch(() => undefined);
  if (!speaker) return "no-package";
  try {
    const before = linksToSound();
    const write = speaker.default(DEVICE);
    return before !== undefined && linksToSound() === before ? "no-device" : write;
  } catch (error) {
    return String(error).includes("addon not found") ? "no-package" : "no-device";
  }
}

function play(mixer: Mixer, write: Write): void {
  let [written, badSeconds] = [0, 0];
  function feed(error?: Error | null): void {
    if (error) end();
    written += BLOCK;
    write(pcmOf(mixer.render(BLOCK)), feed);
  }
  setInterval(() => {
    badSeconds = written === 0 || written > 4 * RATE ? badSeconds + 1 : 0;
    written = 0;
    if (badSeconds >= PATIENCE) end();
  }, 1000);
  feed();
}

const mixer = new Mixer();
// The pipe closes however the game ends, even by SIGKILL.
createInterface({ input: process.stdin })
  .on("close", end)
  .on("line", (line) => {
    const command = JSON.parse(line);
    // Where no shell can stop the game, it goes on after Ctrl+Z with no SIGCONT.
    if (command.type === "cue") mixer.isSuspended = false;
    mixer.obey(command);
  });
process.on("uncaughtException", end);
// Ctrl+Z signals the whole job. A stopped player could not notice the game's end, so it only falls silent.
for (const signal of process.platform === "win32" ? [] : ["SIGTSTP", "SIGCONT"]) {
  process.on(signal, () => {
    mixer.isSuspended = signal === "SIGTSTP";
  });
}

const device = await openDevice();
say(typeof device === "string" ? device : READY);
if (typeof device === "string") end();
else play(mixer, device);
