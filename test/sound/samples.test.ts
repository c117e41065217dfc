import { describe, expect, test } from "vitest";
import { closest } from "../../src/sound/content.js";
import { reactionSound } from "../../src/sound/hearing/pour.js";
import { CEILING } from "../../src/sound/mixer.js";
import { cueScore, sectionScore } from "../../src/sound/score.js";
import { content } from "../support/content.js";
import { loadPack } from "../support/packs.js";
import {
  between,
  fingerprint,
  largestJump,
  likeness,
  peakOf,
  played,
  rmsOf,
  strongestPitch,
} from "../support/sound/samples.js";

const cue = (id, more = {}) => ({ type: "cue", id, ...more });
const tune = (id) => ({ type: "tune", id });

describe("cues", () => {
  const lengthOf = (each) => cueScore(content, each).length;
  const renders = content.cues.map((each) => ({
    ...each,
    samples: played([cue(each.id)], Math.max(0.6, lengthOf(each) + 0.05)),
  }));

  test("there are at least a hundred", () => expect(renders.length).toBeGreaterThanOrEqual(100));

  test("each is audible: its loudest 20 ms is above -36 dB", () => {
    const loudest = (samples) =>
      Math.max(
        ...Array.from({ length: 60 }, (_, at) => rmsOf(between(samples, at / 100, at / 100 + 0.02)) || 0),
      );
    const faint = renders.map(({ id, samples }) => [id, 20 * Math.log10(loudest(samples))]);
    expect(faint.filter(([, decibels]) => decibels < -36)).toEqual([]);
  });

  test("each begins and ends in silence", () => {
    const isCut = ({ samples }) => samples[0] !== 0 || peakOf(samples.subarray(-256)) > 0;
    expect(renders.filter(isCut).map(({ id }) => id)).toEqual([]);
  });

  test("no two have the same spectrogram", () => {
    const prints = renders.map(({ id, samples }) => ({ id, print: fingerprint(samples) }));
    const alike = prints.flatMap((one, at) =>
      prints
        .slice(0, at)
        .flatMap((other) => (likeness(one.print, other.print) > 0.9 ? [`${one.id} ${other.id}`] : [])),
    );
    expect(alike).toEqual([]);
    // The measure does notice a cue that differs only in loudness.
    const quieter = played([{ type: "volumes", music: 0, effects: 50 }, cue(prints[0].id)], 0.6);
    expect(likeness(fingerprint(quieter), prints[0].print)).toBeGreaterThan(0.99);
  });

  test("all of them at once, over the loudest tune, do not clip", () => {
    const peak = peakOf(
      played([tune("night.boss"), ...content.cues.map(({ id }, at) => cue(id, { at }))], 1),
    );
    expect(peak).toBeGreaterThan(0.8);
    expect(peak).toBeLessThanOrEqual(CEILING + 1e-6);
  });

  test("one that climbs rises while it keeps coming, and then starts again", () => {
    const times = [0, 0.4, 0.8, 1.2, 2.5];
    const samples = played(
      times.map((at) => cue("night.wisp", { at: at * 1000 })),
      3,
    );
    expect(times.map((at) => strongestPitch(between(samples, at, at + 0.1)))).toEqual([72, 74, 76, 79, 72]);
  });
});

describe("pitches are the ones written", () => {
  test.each(["pulse", "triangle", "saw", "sine"])("on a %s, to a twentieth of a semitone", (wave) => {
    const pack = loadPack(`
instruments: [{ id: plain, wave: ${wave}, sustain: 100 }]
cues: [{ id: ui.move, step: 300, play: { plain: "a4 c#5 . bb2 - e7" } }]`);
    const samples = played([cue("ui.move")], 1.8, pack.content);
    for (const [from, pitch] of [
      [0, 69],
      [0.3, 73],
      [0.9, 46],
      [1.5, 100],
    ]) {
      const note = between(samples, from + 0.02, from + 0.25);
      expect(strongestPitch(note)).toBe(pitch);
      expect(strongestPitch(note, pitch - 0.5, pitch + 0.5, 0.05)).toBeCloseTo(pitch);
    }
    expect(peakOf(between(samples, 0.65, 0.89))).toBe(0);
  });

  test("the mountain's theme is D A G F D, and the finale has it in the major", () => {
    const opening = (id) => {
      const { tempo, beat } = content.tunes.find((each) => each.id === id);
      const step = 60 / tempo / beat;
      const samples = played([tune(id)], 22 * step);
      return [0, 6, 12, 15, 18].map((at) =>
        strongestPitch(between(samples, (at + 0.5) * step, (at + 2.5) * step), 72, 84),
      );
    };
    expect(opening("night")).toEqual([74, 81, 79, 77, 74]);
    expect(opening("night.boss.mountain-lord")).toEqual([74, 81, 79, 77, 74]);
    expect(opening("finale")).toEqual([74, 81, 79, 78, 74]);
  });

  test("no two reactions share a voice and a pitch", () => {
    const sounds = content.reactions.map(({ id }) => reactionSound(content, id));
    const heard = sounds.map(({ id, degree }) => `${closest(content.cues, id).id} ${degree}`);
    expect(new Set(heard).size).toBe(content.reactions.length);
  });

  test("a chain climbs the pentatonic scale", () => {
    const top = (degree) =>
      strongestPitch(between(played([cue("lab.chain", { degree })], 0.4), 0.25, 0.4), 72 + degree, 96);
    expect([0, 1, 2, 3, 4, 5].map(top)).toEqual([72, 74, 76, 79, 81, 84]);
  });
});

describe("tunes", () => {
  test("there are at least twelve", () => expect(content.tunes.length).toBeGreaterThanOrEqual(12));

  // Each tune is cut to the last bar of its form and the first, which are all that meet at the loop.
  test.each(content.tunes)("$id has no click and no gap where it loops", (whole) => {
    const barOf = (name, at) => ({
      chords: whole.sections[name].chords.split(" ").at(at),
      melody: whole.sections[name].melody.split("|").at(at),
    });
    const sections = { last: barOf(whole.form.at(-1), -1), first: barOf(whole.form[0], 0) };
    const cut = { ...whole, sections, form: ["last", "first"] };
    const seam = sectionScore(content, cut, 0).length;
    const samples = played([tune(whole.id)], seam + 0.2, { ...content, tunes: [cut] });
    // A click would be as steep as the note is loud. A note's attack takes a millisecond or more to get there.
    const atSeam = largestJump(between(samples, seam - 0.002, seam + 0.0035));
    expect(atSeam).toBeLessThanOrEqual(largestJump(between(samples, seam + 0.0035, seam + 0.2)));
    expect(rmsOf(between(samples, seam, seam + 0.05))).toBeGreaterThan(0.02);
  });

  test.each(content.tunes)("$id plays no section twice in the same way in ten minutes", (each) => {
    const sections = [];
    for (let seconds = 0; seconds < 600; ) {
      const { notes, length } = sectionScore(content, each, sections.length);
      sections.push(notes.map(({ instrument, at, pitch }) => `${instrument.id} ${at} ${pitch}`).join());
      seconds += length;
    }
    expect(new Set(sections).size).toBe(sections.length);
  });

  test("silence comes within 30 ms, and the tune then goes on", () => {
    const silence = (at, on) => ({ type: "silence", on, at });
    const samples = played(
      [tune("travel.korea"), silence(500, true), cue("ui.go", { at: 700 }), silence(1000, false)],
      1.3,
    );
    expect(rmsOf(between(samples, 0.3, 0.5))).toBeGreaterThan(0.02);
    expect(peakOf(between(samples, 0.53, 1))).toBe(0);
    expect(rmsOf(between(samples, 1.05, 1.3))).toBeGreaterThan(0.02);
  });

  test("each volume moves its own sound only", () => {
    const level = (command, music, effects) =>
      rmsOf(played([{ type: "volumes", music, effects }, command], 0.3));
    expect(level(tune("lab"), 0, 100)).toBe(0);
    expect(level(cue("ui.go"), 100, 0)).toBe(0);
    expect(level(tune("lab"), 50, 0) / level(tune("lab"), 100, 0)).toBeCloseTo(0.25);
    expect(level(cue("ui.go"), 0, 50) / level(cue("ui.go"), 0, 100)).toBeCloseTo(0.25);
  });
});
