import { z } from "zod";
import { findEntry } from "../../engine/entries.js";
import { isOneOf } from "../../engine/records.js";
import { type Band, type Cue, type SoundContent, type Tune, WAVES } from "../../sound/content.js";
import {
  NAMED_FIGURES,
  pitchOf,
  readChord,
  readLine,
  readNote,
  tonesOf,
  wordsOf,
} from "../../sound/notation.js";
import { id, keyword, oneOrMany, percent, problem, reference } from "../fields.js";
import type { Complaint } from "../problem.js";
import { type ContentSystem, type Finding, list, type Path } from "../system.js";

/** The first part of the id of each cue and tune that the game asks for. */
const PLACES = {
  cues: ["ui", "dice", "shop", "lab", "travel", "night", "recruits"],
  tunes: ["title", "shop", "lab", "travel", "night", "finale"],
};

const milliseconds = (least: number, usual: number) => z.number().min(least).max(10_000).default(usual);
const line = z
  .string()
  .max(4000)
  .refine((value) => wordsOf(value).length > 0, problem("empty"));

const instrument = z.strictObject({
  id,
  wave: keyword("wave", WAVES),
  duty: z.number().min(5).max(95).default(50),
  attack: milliseconds(1, 3),
  decay: milliseconds(5, 300),
  sustain: percent.default(0),
  release: milliseconds(5, 40),
  vibrato: z.number().min(0).max(1200).default(0),
  bend: z.number().min(-48).max(48).default(0),
  cutoff: z.number().min(50).max(20_000).default(6000),
  volume: percent.default(50),
  note: z.string().default("c4"),
});

const cue = z.strictObject({
  id,
  step: z.number().min(5).max(2000).default(60),
  play: z.record(id, line.max(400)),
  volume: percent.default(70),
  gap: milliseconds(0, 40),
  climbs: z.int().min(0).max(15).default(0),
  ducks: z.boolean().default(false),
});

const part = z.strictObject({
  instruments: oneOrMany(reference("instruments")).default([]),
  figures: z.array(line).min(1),
  octave: z.int().min(1).max(7).default(4),
  volume: percent.default(70),
});

const tune = z.strictObject({
  id,
  band: reference("bands"),
  tempo: z.number().min(20).max(300),
  beat: z.int().min(1).max(6).default(2),
  bar: z.int().min(2).max(32).default(8),
  swing: z.number().min(0).max(50).default(0),
  sections: z.record(id, z.strictObject({ chords: line, melody: line })),
  form: z.array(id).min(1),
});

type Flaw = Complaint & { path: Path };

function badNotes(notes: string, path: Path): Flaw[] {
  const bad = readLine(notes).find(({ word }) => !readNote(word));
  return bad ? [{ code: "sound-note", params: { word: bad.word }, path }] : [];
}

function cueFlaws({ instruments }: SoundContent, { play }: Cue): Flaw[] {
  if (Object.keys(play).length === 0) return [{ code: "empty", path: ["play"] }];
  return Object.entries(play).flatMap(([word, notes]): Flaw[] =>
    findEntry(instruments, word)
      ? badNotes(notes, ["play", word])
      : [{ code: "sound-instrument", params: { word }, path: ["play", word] }],
  );
}

function bandFlaws({ instruments: known }: SoundContent, { parts }: Band): Flaw[] {
  return parts.flatMap(({ instruments, figures }, at) =>
    figures.flatMap((figure, index): Flaw[] => {
      const path = ["parts", at, "figures", index];
      const pitched = readLine(figure).filter(({ word }) => tonesOf(word, []) || !findEntry(known, word));
      const bad = !isOneOf(NAMED_FIGURES, figure) && pitched.find(({ word }) => !tonesOf(word, []));
      if (bad) return [{ code: "sound-figure", params: { word: bad.word }, path }];
      const isUnplayed = pitched.length > 0 && figure !== "rest" && instruments.length === 0;
      return isUnplayed ? [{ code: "sound-no-instrument", path }] : [];
    }),
  );
}

function sectionFlaws({ bar: wanted }: Tune, name: string, chords: string, melody: string): Flaw[] {
  const [atChords, atMelody] = [
    ["sections", name, "chords"],
    ["sections", name, "melody"],
  ];
  const word = wordsOf(chords).find((each) => !readChord(each));
  if (word !== undefined) return [{ code: "sound-chord", params: { word }, path: atChords }];
  const bars = melody.split("|").flatMap((bar) => wordsOf(bar).length || []);
  const odd = bars.findIndex((steps) => steps !== wanted);
  if (odd >= 0)
    return [{ code: "sound-bar", params: { bar: odd + 1, steps: bars[odd] ?? 0, wanted }, path: atMelody }];
  const params = { bars: bars.length, chords: wordsOf(chords).length };
  return params.bars === params.chords
    ? badNotes(melody, atMelody)
    : [{ code: "sound-bars", params, path: atChords }];
}

function tuneFlaws(written: Tune): Flaw[] {
  const { sections, form } = written;
  return [
    ...Object.entries(sections).flatMap(([name, { chords, melody }]) =>
      sectionFlaws(written, name, chords, melody),
    ),
    ...form.flatMap((word, at): Flaw[] =>
      word in sections ? [] : [{ code: "sound-section", params: { word }, path: ["form", at] }],
    ),
  ];
}

function unheard(name: string, places: string[]): Flaw[] {
  if (places.includes(name.split(".")[0] ?? "")) return [];
  return [{ code: "sound-unheard", params: { known: places.join(", ") }, path: ["id"], severity: "warning" }];
}

function check(content: SoundContent): Finding[] {
  const within = <Name extends keyof SoundContent>(
    section: Name,
    flawsOf: (entry: SoundContent[Name][number]) => Flaw[],
  ): Finding[] =>
    content[section].flatMap((entry) => flawsOf(entry).map((flaw) => ({ ...flaw, section, id: entry.id })));
  return [
    ...within("instruments", ({ note: word }) =>
      pitchOf(word) === undefined ? [{ code: "sound-note", params: { word }, path: ["note"] }] : [],
    ),
    ...within("cues", (each) => [...cueFlaws(content, each), ...unheard(each.id, PLACES.cues)]),
    ...within("bands", (each) => bandFlaws(content, each)),
    ...within("tunes", (each) => [...tuneFlaws(each), ...unheard(each.id, PLACES.tunes)]),
  ];
}

export const sound: ContentSystem<SoundContent> = {
  sections: {
    instruments: list(instrument),
    cues: list(cue),
    bands: list(z.strictObject({ id, parts: z.array(part).min(1).max(12) })),
    tunes: list(tune),
  },
  check,
};
