import { type Command, Mixer } from "./mixer.js";
import { CHUNK, RATE } from "./voice.js";
import { pcmOf, wavHeader } from "./wav.js";

/** Commands in order, each with the millisecond at which it was given. */
export type Tape = readonly { at: number; command: Command }[];

/** The most samples in one block, so that a long tape is never whole in memory. */
const BLOCK = 1024 * CHUNK;

export function samplesIn(milliseconds: number): number {
  return Math.ceil((milliseconds * RATE) / 1000 / CHUNK) * CHUNK;
}

/** What the speaker would have played in this many milliseconds. */
export function* playTape(tape: Tape, milliseconds: number): Generator<Float32Array> {
  const mixer = new Mixer();
  let rendered = 0;
  for (const { at, command } of [...tape, { at: milliseconds, command: undefined }]) {
    const until = samplesIn(Math.min(at, milliseconds));
    for (; rendered < until; rendered = Math.min(until, rendered + BLOCK))
      yield mixer.render(Math.min(BLOCK, until - rendered));
    if (command) mixer.obey(command);
  }
}

export function* wavOf(tape: Tape, milliseconds: number): Generator<Buffer> {
  yield wavHeader(samplesIn(milliseconds));
  for (const block of playTape(tape, milliseconds)) yield pcmOf(block);
}
