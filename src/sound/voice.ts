// The synthesiser: one sounding note.
import { hertzOf } from "./notation.js";
import type { Note } from "./score.js";

/** Samples a second, in one channel. */
export const RATE = 44_100;
/** Samples between two readings of a note's pitch and level. All sound is made in chunks of this size. */
export const CHUNK = 64;

const TURN = 2 * Math.PI;
const VIBRATO = { hertz: 5.5, onset: 0.35 };
/** Seconds in which a bent note covers two thirds of the way to its pitch. */
const BEND_TIME = 0.025;
/** A bell is a sine bent by another at this ratio, which is no harmonic. */
const BELL = { ratio: 3.5, depth: 1.4, fade: 0.25 };
/** The damping of the filter that gives noise its pitch. */
const NOISE_DAMPING = 0.7;
const CRACKLES_A_SECOND = 260;
/** A note that has faded to this level is over. */
const INAUDIBLE = 0.001;

/** Rounds the corner of a jump in a wave, which would otherwise fold back as false pitches. */
function corner(phase: number, stride: number): number {
  if (phase < stride) return -((phase / stride - 1) ** 2);
  return phase > 1 - stride ? ((phase - 1) / stride + 1) ** 2 : 0;
}

export class Voice {
  isOver = false;
  /** Seconds since the note began. Negative while it waits. */
  private time: number;
  private releasedAt: number;
  private release: number;
  private level = 0;
  private phase = 0;
  private overtone = 0;
  private smoothed = 0;
  private band = 0;
  private low = 0;

  /** `seed` starts its noise, so that the same commands always give the same samples. */
  constructor(
    private readonly note: Note,
    wait: number,
    private seed: number,
  ) {
    this.time = -wait;
    this.releasedAt = note.length;
    this.release = note.instrument.release / 1000;
  }

  /** Ends the note within these seconds. */
  fadeOut(seconds: number): void {
    if (this.time <= 0) this.isOver = true;
    if (this.time >= this.releasedAt) return;
    this.releasedAt = this.time;
    this.release = seconds;
  }

  /** Adds its next chunk to `out`. */
  addTo(out: Float32Array): void {
    this.time += CHUNK / RATE;
    if (this.time <= 0 || this.isOver) return;
    const { instrument, gain } = this.note;
    const envelope = this.envelope();
    this.isOver = envelope < INAUDIBLE && this.time * 1000 > instrument.attack;
    const slope = ((this.isOver ? 0 : (envelope * gain * instrument.volume) / 100) - this.level) / CHUNK;
    const stride = Math.min(0.45, hertzOf(this.pitch()) / RATE);
    const smoothing = 1 - Math.exp((-TURN * instrument.cutoff) / RATE);
    const colour = this.colour(stride);
    for (let at = 0; at < CHUNK; at++) {
      this.level += slope;
      this.smoothed += smoothing * (this.sample(stride, colour) - this.smoothed);
      out[at] = (out[at] ?? 0) + this.smoothed * this.level;
      this.phase += stride;
      if (this.phase >= 1) this.phase--;
    }
  }

  private envelope(): number {
    const { attack, decay, sustain } = this.note.instrument;
    const since = this.time * 1000 - attack;
    const floor = sustain / 100;
    const held = since < 0 ? 1 + since / attack : floor + (1 - floor) * Math.exp((-3 * since) / decay);
    return held * Math.max(0, 1 - Math.max(0, this.time - this.releasedAt) / this.release);
  }

  private pitch(): number {
    const { pitch, to, length, instrument } = this.note;
    const { time } = this;
    const shake = Math.min(1, time / VIBRATO.onset) * Math.sin(TURN * VIBRATO.hertz * time);
    const slid = pitch + (to - pitch) * Math.min(1, time / length);
    return slid + instrument.bend * Math.exp(-time / BEND_TIME) + (shake * instrument.vibrato) / 100;
  }

  /** The one number that shapes this wave for a chunk: a duty, a bell's brightness, or a filter's tuning. */
  private colour(stride: number): number {
    const { wave, duty } = this.note.instrument;
    if (wave === "bell") return BELL.depth * Math.exp(-this.time / BELL.fade);
    // The filter is stable only up to about a sixth of the sample rate.
    return wave === "pulse" ? duty / 100 : 2 * Math.sin(Math.PI * Math.min(stride, 1 / 6));
  }

  private sample(stride: number, colour: number): number {
    const { phase } = this;
    switch (this.note.instrument.wave) {
      case "pulse": {
        const fall = phase < colour ? phase + 1 - colour : phase - colour;
        return ((phase < colour ? 2 : 0) - 2 * colour + corner(phase, stride) - corner(fall, stride)) / 2;
      }
      case "saw":
        return 0.7 * (2 * phase - 1 - corner(phase, stride));
      case "triangle":
        return 4 * Math.abs(phase - 0.5) - 1;
      case "sine":
        return Math.sin(TURN * phase);
      case "bell":
        this.overtone = (this.overtone + stride * BELL.ratio) % 1;
        return 0.8 * Math.sin(TURN * phase + colour * Math.sin(TURN * this.overtone));
      case "noise":
        return this.filtered(this.random(), colour);
      case "crackle": {
        const pops = Math.abs(this.random()) < CRACKLES_A_SECOND / RATE;
        return this.filtered(this.random() * (pops ? 3 : 0.25), colour);
      }
    }
  }

  /** From -1 to 1. */
  private random(): number {
    this.seed = (Math.imul(this.seed, 1_664_525) + 1_013_904_223) | 0;
    return this.seed / 2 ** 31;
  }

  /** A band of the input around the note's pitch, about as loud at any pitch. */
  private filtered(input: number, tuning: number): number {
    this.low += tuning * this.band;
    this.band += tuning * (input - this.low - NOISE_DAMPING * this.band);
    return (0.6 * this.band) / Math.sqrt(tuning);
  }
}
