// Cues and tunes as lists of timed notes.
import { findEntry } from "../engine/entries.js";
import type { Cue, Instrument, Part, Section, SoundContent, Tune } from "./content.js";
import { pitchOf, readChord, readLine, readNote, semitonesTo, tonesOf, wordsOf } from "./notation.js";

/** Times are seconds. */
export interface Note {
  instrument: Instrument;
  at: number;
  length: number;
  pitch: number;
  /** The pitch that it has slid to by its end. */
  to: number;
  gain: number;
}

export interface Score {
  /** In order of time. */
  notes: Note[];
  length: number;
}

/** A note counted in steps. A drum names its own instrument. */
interface Stroke {
  at: number;
  steps: number;
  pitch: number;
  to: number;
  drum?: Instrument;
}

/** The share of its last step that a note leaves silent, so that repeated notes are heard apart. */
const BREATH = 0.12;
const OFFBEAT_GAIN = 0.8;
/** Roots above F# are taken from the octave below, which keeps a bass line within one octave. */
const HIGHEST_ROOT = 6;

const byTime = (a: Note, b: Note): number => a.at - b.at;

function strokesOf(line: string, semitones: number): Stroke[] {
  return readLine(line).flatMap(({ word, at, steps }) => {
    const note = readNote(word);
    return note ? [{ at, steps, pitch: note.pitch + semitones, to: note.to + semitones }] : [];
  });
}

/** `degree` moves it up the scale. */
export function cueScore({ instruments }: SoundContent, cue: Cue, degree = 0): Score {
  const step = cue.step / 1000;
  const notes = Object.entries(cue.play).flatMap(([id, line]) => {
    const instrument = findEntry(instruments, id);
    if (!instrument) return [];
    return strokesOf(line, semitonesTo(degree)).map(({ at, steps, pitch, to }) => ({
      instrument,
      at: at * step,
      length: (steps - BREATH) * step,
      pitch,
      to,
      gain: cue.volume / 100,
    }));
  });
  const ends = notes.map(({ at, length, instrument }) => at + length + instrument.release / 1000);
  return { notes: notes.sort(byTime), length: Math.max(0, ...ends) };
}

/** Only the first note of each half bar, held until the next. */
function outline(melody: Stroke[], bar: number): Stroke[] {
  const half = bar % 2 === 0 ? bar / 2 : bar;
  const strong = melody.filter(({ at }) => at % half === 0);
  return strong.map((stroke) => ({ ...stroke, steps: Math.max(stroke.steps, half) }));
}

function accompaniment(content: SoundContent, tune: Tune, section: Section, part: Part, figure: string) {
  const chords = wordsOf(section.chords).map(readChord);
  const [total, period] = [chords.length * tune.bar, wordsOf(figure).length];
  const strokes: Stroke[] = [];
  for (let start = 0; start < total; start += period) {
    for (const { word, at: offset, steps } of readLine(figure)) {
      const at = start + offset;
      const chord = chords[Math.floor(at / tune.bar)];
      if (!chord) continue;
      const root = 12 * (part.octave + 1) + chord.root - (chord.root > HIGHEST_ROOT ? 12 : 0);
      const tones = tonesOf(word, chord.intervals);
      const drum = tones ? undefined : findEntry(content.instruments, word);
      const pitches = drum ? [pitchOf(drum.note) ?? 0] : (tones ?? []).map((tone) => root + tone);
      for (const pitch of pitches) strokes.push({ at, steps, pitch, to: pitch, ...(drum && { drum }) });
    }
  }
  return strokes;
}

function partStrokes(
  content: SoundContent,
  tune: Tune,
  section: Section,
  part: Part,
  turn: number,
): Stroke[] {
  const figure = part.figures[turn % part.figures.length] ?? "rest";
  if (figure === "rest") return [];
  if (figure === "melody" || figure === "low") return strokesOf(section.melody, figure === "low" ? -12 : 0);
  if (figure === "outline") return outline(strokesOf(section.melody, 0), tune.bar);
  return accompaniment(content, tune, section, part, figure);
}

/**
 * The section that a tune plays on its `turn`, counted from 0 without end. The form, and each part's
 * instruments and figures, go round at their own lengths, so a section seldom comes back in the same arrangement.
 */
export function sectionScore(content: SoundContent, tune: Tune, turn: number): Score {
  const section = tune.sections[tune.form[turn % tune.form.length] ?? ""];
  if (!section) return { notes: [], length: 1 };
  const step = 60 / tune.tempo / tune.beat;
  const timeOf = (steps: number): number => (steps + ((steps % 2) * tune.swing) / 100) * step;
  const notes = (findEntry(content.bands, tune.band)?.parts ?? []).flatMap((part) => {
    const player = findEntry(content.instruments, part.instruments[turn % part.instruments.length] ?? "");
    return partStrokes(content, tune, section, part, turn).flatMap(({ at, steps, pitch, to, drum }) => {
      const instrument = drum ?? player;
      const length = Math.max(step / 4, timeOf(at + steps) - timeOf(at) - BREATH * step);
      const gain = (part.volume / 100) * (at % tune.beat === 0 ? 1 : OFFBEAT_GAIN);
      return instrument ? [{ instrument, at: timeOf(at), length, pitch, to, gain }] : [];
    });
  });
  return { notes: notes.sort(byTime), length: wordsOf(section.chords).length * tune.bar * step };
}

/** Seconds for once through the form. */
export function formLength(content: SoundContent, tune: Tune): number {
  return tune.form.reduce((length, _, turn) => length + sectionScore(content, tune, turn).length, 0);
}
