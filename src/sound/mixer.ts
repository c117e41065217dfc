import { findEntry } from "../engine/entries.js";
import type { SoundContent, Tune } from "./content.js";
import { cueScore, type Note, type Score, sectionScore } from "./score.js";
import { CHUNK, RATE, Voice } from "./voice.js";

/** All that the game tells the mixer. Ids are exact, volumes are percent, and `wait` is milliseconds. */
export type Command =
  | { type: "load"; content: SoundContent }
  | { type: "volumes"; music: number; effects: number }
  | { type: "cue"; id: string; degree?: number; wait?: number }
  | { type: "tune"; id?: string }
  | { type: "silence"; on: boolean };

const CHUNK_SECONDS = CHUNK / RATE;
/** The gain of each bus at full volume. */
const HEADROOM = { music: 0.42, effects: 0.8 };
/** No sample is louder than this. */
export const CEILING = 0.89;
/** Beyond this many notes of cues, the oldest make way. */
const MOST_VOICES = 64;
/** Seconds. */
const FADES = { tune: 0.3, stolen: 0.01, silence: 0.02, volume: 0.15, limiter: 0.4 };
const DUCKED = 0.3;
/** Seconds within which a cue must come again to climb. */
const STREAK = 0.9;
const ECHO = { seconds: 0.23, feedback: 0.22 };

interface Playing {
  tune: Tune;
  score: Score;
  /** Seconds into the section, and the first note that has not begun. */
  time: number;
  next: number;
}

function towards(value: number, target: number, seconds: number): number {
  const most = CHUNK_SECONDS / seconds;
  return value + Math.max(-most, Math.min(most, target - value));
}

function mixInto(bus: Float32Array, voices: Voice[]): Voice[] {
  bus.fill(0);
  for (const voice of voices) voice.addTo(bus);
  return voices.some(({ isOver }) => isOver) ? voices.filter(({ isOver }) => !isOver) : voices;
}

/** Turns commands into samples. It has no clock and no device: time passes as samples are asked for. */
export class Mixer {
  /** Silent whatever the game last said, while the game is suspended. */
  isSuspended = false;
  private content: SoundContent = { instruments: [], cues: [], bands: [], tunes: [] };
  private now = 0;
  private isSilenced = false;
  private playing: Playing | undefined;
  /** A tune that comes back goes on with its next section. */
  private readonly turns = new Map<string, number>();
  private readonly lastPlayed = new Map<string, { at: number; streak: number; degree: number }>();
  private duckedUntil = 0;
  private notesBegun = 0;
  private musicVoices: Voice[] = [];
  private cueVoices: Voice[] = [];
  private volumes = { music: 1, effects: 1 };
  private readonly gains = { music: 0, effects: 1, master: 1, limiter: 1 };
  private readonly music = new Float32Array(CHUNK);
  private readonly effects = new Float32Array(CHUNK);
  /** The limiter holds one chunk back, so that it has turned down before a peak comes. */
  private readonly held = new Float32Array(CHUNK);
  private heldLimit = 1;
  private readonly echo = new Float32Array(Math.round(ECHO.seconds * RATE));
  private echoAt = 0;

  obey(command: Command): void {
    switch (command.type) {
      case "load":
        this.content = command.content;
        this.turns.clear();
        this.startTune(this.playing?.tune.id);
        break;
      case "volumes":
        // Loudness is heard roughly as the root of the gain.
        this.volumes = { music: (command.music / 100) ** 2, effects: (command.effects / 100) ** 2 };
        if (this.now === 0) Object.assign(this.gains, this.volumes);
        break;
      case "cue":
        this.startCue(command.id, command.degree ?? 0, (command.wait ?? 0) / 1000);
        break;
      case "tune":
        if (command.id !== this.playing?.tune.id) this.startTune(command.id);
        break;
      case "silence":
        this.isSilenced = command.on;
    }
  }

  /** The next samples, from -1 to 1. Their number is rounded up to whole chunks. */
  render(samples: number): Float32Array {
    const out = new Float32Array(Math.ceil(samples / CHUNK) * CHUNK);
    for (let at = 0; at < out.length; at += CHUNK) {
      this.mixChunk();
      this.limit(out, at);
    }
    return out;
  }

  private voiceOf(note: Note, wait: number): Voice {
    return new Voice(note, wait, Math.imul(++this.notesBegun, 0x9e3779b1));
  }

  private startCue(id: string, degree: number, wait: number): void {
    const cue = findEntry(this.content.cues, id);
    if (!cue || this.isSilenced) return;
    const last = this.lastPlayed.get(id);
    const at = this.now + wait;
    const since = last ? Math.abs(at - last.at) : Number.POSITIVE_INFINITY;
    if (since < cue.gap / 1000 && degree === last?.degree) return;
    const streak = last && since < STREAK ? Math.min(cue.climbs, last.streak + 1) : 0;
    this.lastPlayed.set(id, { at, streak, degree });
    const { notes, length } = cueScore(this.content, cue, degree + streak);
    if (cue.ducks) this.duckedUntil = Math.max(this.duckedUntil, at + length);
    const spare = Math.max(0, MOST_VOICES - notes.length);
    for (const voice of this.cueVoices.slice(0, Math.max(0, this.cueVoices.length - spare)))
      voice.fadeOut(FADES.stolen);
    this.cueVoices.push(...notes.map((note) => this.voiceOf(note, wait + note.at)));
  }

  private startTune(id: string | undefined): void {
    for (const voice of this.musicVoices) voice.fadeOut(FADES.tune);
    const tune = id === undefined ? undefined : findEntry(this.content.tunes, id);
    this.playing = tune && this.nextSection(tune, this.playing ? -FADES.tune : 0);
  }

  private nextSection(tune: Tune, time: number): Playing {
    const turn = this.turns.get(tune.id) ?? 0;
    this.turns.set(tune.id, turn + 1);
    return { tune, score: sectionScore(this.content, tune, turn), time, next: 0 };
  }

  private playOn(playing: Playing): void {
    const { tune, score } = playing;
    for (let note = score.notes[playing.next]; note && note.at <= playing.time; ) {
      if (this.volumes.music > 0) this.musicVoices.push(this.voiceOf(note, 0));
      note = score.notes[++playing.next];
    }
    playing.time += CHUNK_SECONDS;
    if (playing.time >= score.length) this.playing = this.nextSection(tune, playing.time - score.length);
  }

  /** Leaves the whole mix in `effects`. */
  private mixChunk(): void {
    const { gains, music, effects, echo } = this;
    const before = { ...gains };
    this.now += CHUNK_SECONDS;
    gains.master = towards(gains.master, this.isSilenced || this.isSuspended ? 0 : 1, FADES.silence);
    if (before.master === 0 && gains.master === 0) {
      // The tune keeps its place, and what was sounding is forgotten.
      this.cueVoices = [];
      effects.fill(0);
      return;
    }
    const ducking = this.now < this.duckedUntil ? DUCKED : 1;
    gains.music = towards(gains.music, this.volumes.music * ducking, FADES.volume);
    gains.effects = towards(gains.effects, this.volumes.effects, FADES.volume);
    if (this.playing) this.playOn(this.playing);
    this.musicVoices = mixInto(music, this.musicVoices);
    this.cueVoices = mixInto(effects, this.cueVoices);
    const [musicFrom, effectsFrom] = [before.music * before.master, before.effects * before.master];
    const musicSlope = (gains.music * gains.master - musicFrom) / CHUNK;
    const effectsSlope = (gains.effects * gains.master - effectsFrom) / CHUNK;
    for (let at = 0; at < CHUNK; at++) {
      const echoed = (music[at] ?? 0) + (echo[this.echoAt] ?? 0) * ECHO.feedback;
      echo[this.echoAt] = echoed;
      this.echoAt = (this.echoAt + 1) % echo.length;
      effects[at] =
        echoed * HEADROOM.music * (musicFrom + musicSlope * at) +
        (effects[at] ?? 0) * HEADROOM.effects * (effectsFrom + effectsSlope * at);
    }
  }

  private limit(out: Float32Array, offset: number): void {
    const { gains, held, effects: mixed } = this;
    let peak = CEILING;
    for (const sample of mixed) peak = Math.max(peak, Math.abs(sample));
    const from = gains.limiter;
    gains.limiter = Math.min(towards(from, 1, FADES.limiter), this.heldLimit, CEILING / peak);
    for (let at = 0; at < CHUNK; at++)
      out[offset + at] = (held[at] ?? 0) * (from + ((gains.limiter - from) * at) / CHUNK);
    held.set(mixed);
    this.heldLimit = CEILING / peak;
  }
}
