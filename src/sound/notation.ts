// How notes, chords and figures are written. Pitches are MIDI numbers: c4 is 60, and a4 is 440 Hz.

const LETTERS: Record<string, number> = { c: 0, d: 2, e: 4, f: 5, g: 7, a: 9, b: 11 };
const ACCIDENTALS: Record<string, number> = { "#": 1, b: -1 };
/** The third, fifth and seventh of each kind of chord. A triad has the octave for a seventh. */
const CHORDS = new Map([
  ["", [4, 7, 12]],
  ["m", [3, 7, 12]],
  ["7", [4, 7, 10]],
  ["m7", [3, 7, 10]],
  ["maj7", [4, 7, 11]],
  ["sus", [5, 7, 12]],
  ["dim", [3, 6, 12]],
  ["5", [7, 7, 12]],
]);
const PENTATONIC = [0, 2, 4, 7, 9];

/** Figures that follow the melody, and the one that is silent. */
export const NAMED_FIGURES = ["melody", "low", "outline", "rest"] as const;

/** A word with the steps that it lasts. */
export interface Written {
  word: string;
  at: number;
  steps: number;
}

export interface Chord {
  /** 0 is C. */
  root: number;
  intervals: readonly number[];
}

export function wordsOf(line: string): string[] {
  return line.split(/[\s|]+/).filter((word) => word !== "");
}

/** One word a step. `.` is a rest, `-` holds what came before, and `|` is only a bar line. */
export function readLine(line: string): Written[] {
  const written: Written[] = [];
  for (const [at, word] of wordsOf(line).entries()) {
    const last = written.at(-1);
    if (word === "-" && last && last.at + last.steps === at) last.steps++;
    else if (word !== "." && word !== "-") written.push({ word, at, steps: 1 });
  }
  return written;
}

function classOf(letter: string, accidental: string): number {
  return (LETTERS[letter.toLowerCase()] ?? 0) + (ACCIDENTALS[accidental] ?? 0);
}

export function pitchOf(name: string): number | undefined {
  const [, letter, accidental = "", octave] = /^([a-g])([#b]?)([0-8])$/.exec(name) ?? [];
  return letter ? classOf(letter, accidental) + 12 * (Number(octave) + 1) : undefined;
}

/** `c4`, or `c4>g4`, which slides. */
export function readNote(word: string): { pitch: number; to: number } | undefined {
  const ends = word.split(">").map(pitchOf);
  const [pitch, to] = [ends[0], ends.at(-1)];
  return ends.length > 2 || pitch === undefined || to === undefined ? undefined : { pitch, to };
}

export function readChord(word: string): Chord | undefined {
  const [, letter, accidental = "", kind = ""] = /^([A-G])([#b]?)(.*)$/.exec(word) ?? [];
  const intervals = CHORDS.get(kind);
  return letter && intervals ? { root: (classOf(letter, accidental) + 12) % 12, intervals } : undefined;
}

/** Semitones above the root for a word of a figure: a tone of the chord, or `c` for the whole chord. */
export function tonesOf(word: string, intervals: readonly number[]): number[] | undefined {
  const [third = 0, fifth = 0, seventh = 0] = intervals;
  const tones = new Map([
    ["1", [0]],
    ["3", [third]],
    ["5", [fifth]],
    ["7", [seventh]],
    ["8", [12]],
    ["10", [12 + third]],
    ["12", [12 + fifth]],
    ["c", [...new Set([third, fifth, seventh])]],
  ]);
  return tones.get(word);
}

/** Semitones to a degree of the major pentatonic scale, in which no two notes clash. */
export function semitonesTo(degree: number): number {
  return 12 * Math.floor(degree / PENTATONIC.length) + (PENTATONIC.at(degree % PENTATONIC.length) ?? 0);
}

export function hertzOf(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}
