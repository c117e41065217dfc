// Rendering sound and measuring it, with no help from the synthesiser's own code.
import { playTape } from "../../../src/sound/tape.js";
import { RATE } from "../../../src/sound/voice.js";
import { content } from "../content.js";

/** The samples of a tape. */
export function rendered(tape, seconds) {
  const blocks = [...playTape(tape, seconds * 1000)];
  const samples = new Float32Array(blocks.reduce((length, block) => length + block.length, 0));
  blocks.reduce((at, block) => {
    samples.set(block, at);
    return at + block.length;
  }, 0);
  return samples;
}

/** The samples of these commands at full volume. One with `at` is given at that millisecond. */
export function played(commands, seconds, sounds = content) {
  const tape = [{ type: "load", content: sounds }, ...commands].map(({ at = 0, ...command }) => ({
    at,
    command,
  }));
  return rendered(tape, seconds);
}

export const between = (samples, from, to) =>
  samples.subarray(Math.round(from * RATE), Math.round(to * RATE));
export const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
export const rmsOf = (samples) =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);

/** The largest change from one sample to the next. A click is a large one. */
export function largestJump(samples) {
  return samples.reduce(
    (jump, sample, at) => (at ? Math.max(jump, Math.abs(sample - samples[at - 1])) : 0),
    0,
  );
}

/** The amplitude at one frequency, by Goertzel's method under a smooth window. */
export function levelAt(samples, hertz) {
  const turn = 2 * Math.cos((2 * Math.PI * hertz) / RATE);
  let [last, beforeLast] = [0, 0];
  for (let at = 0; at < samples.length; at++) {
    const edge = (2 * at) / samples.length - 1;
    const taper = 1 - edge * edge;
    const next = samples[at] * taper * taper + turn * last - beforeLast;
    beforeLast = last;
    last = next;
  }
  return Math.sqrt(Math.max(0, last ** 2 + beforeLast ** 2 - turn * last * beforeLast)) / samples.length;
}

export const hertzOf = (pitch) => 440 * 2 ** ((pitch - 69) / 12);

/** The strongest pitch from `lowest` to `highest`, as a MIDI number, to the nearest `step` of a semitone. */
export function strongestPitch(samples, lowest = 36, highest = 108, step = 1) {
  const pitches = Array.from(
    { length: Math.round((highest - lowest) / step) + 1 },
    (_, at) => lowest + at * step,
  );
  const levels = pitches.map((pitch) => levelAt(samples, hertzOf(pitch)));
  return pitches[levels.indexOf(Math.max(...levels))];
}

/** A coarse spectrogram of the first 0.6 s, scaled to a length of 1, so that loudness alone makes no difference. */
export function fingerprint(samples) {
  const levels = [];
  for (let frame = 0; frame < 24; frame++) {
    const part = between(samples, frame / 40, (frame + 1) / 40);
    const isSilent = peakOf(part) === 0;
    for (let pitch = 36; pitch <= 118; pitch += pitch < 60 ? 4 : 1)
      levels.push(isSilent ? 0 : levelAt(part, hertzOf(pitch)));
  }
  const length = Math.hypot(...levels);
  return levels.map((level) => level / length);
}

/** 1 for two fingerprints that are the same, and 0 for two that share nothing. */
export const likeness = (one, other) => one.reduce((sum, level, at) => sum + level * other[at], 0);
