import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BODY_KINDS, MISSILE_KINDS } from "../../src/engine/night/climb/content.js";
import { closest } from "../../src/sound/content.js";
import { content } from "../support/content.js";
import { loadPack } from "../support/packs.js";

const tuneWith = (section, form = "[a]") =>
  `tunes:\n  - { id: lab, band: kitchen, tempo: 90, bar: 4, form: ${form}, sections: { a: { ${section} } } }`;

test.each([
  ["cues: [{ id: ui.move, play: { blip: c4 h4 } }]", "`h4` is not a note"],
  ["cues: [{ id: ui.move, play: { blip: c4>e4>g4 } }]", "`c4>e4>g4` is not a note"],
  ["cues: [{ id: ui.move, play: { kazoo: c4 } }]", "no instrument is called `kazoo`"],
  ["cues: [{ id: moo, play: { blip: c4 } }]", "warning: the game never asks for this id"],
  ["instruments: [{ id: kick, wave: sine, note: low }]", "`low` is not a note"],
  ["bands: [{ id: duo, parts: [{ instruments: bass, figures: [1 . 4 .] }] }]", "`4` is neither a tone"],
  ["bands: [{ id: duo, parts: [{ figures: [melody] }] }]", "no `instruments`"],
  [tuneWith("chords: C H, melody: c4 - - - | c4 - - -"), "`H` is not a chord"],
  [tuneWith("chords: C G, melody: c4 - - - | c4 - -"), "bar 2 has 3 steps, and a bar of this tune has 4"],
  [tuneWith("chords: C G, melody: c4 - - -"), "the melody's bars (1) and the chords (2)"],
  [tuneWith("chords: C, melody: c4 - - -", "[a, b]"), "no section `b`"],
])("%s is reported at its place", (pack, words) => {
  const { said } = loadPack(pack);
  expect(said).toEqual([expect.stringContaining(words)]);
  expect(said[0]).toMatch(/^[12]:\d\d? |^2:\d+ /);
});

test("the example of the manual loads, replaces a cue and gives one boss a tune", () => {
  const [, example] = /```yaml\n(.*?)```/s.exec(readFileSync("docs/content/sound.md", "utf8"));
  const { said, content: loaded } = loadPack(example);
  expect(said).toEqual([]);
  expect(loaded.cues).toHaveLength(content.cues.length);
  expect(closest(loaded.cues, "travel.mile").play).toHaveProperty("glass");
  expect(closest(loaded.tunes, "night.boss.imugi").id).toBe("night.boss.imugi");
  expect(closest(loaded.tunes, "night.boss.gumiho").id).toBe("night.boss");
});

test("each kind of warning, family of reactions, country and season has a sound of its own", () => {
  const missing = (entries, ids) => ids.filter((id) => closest(entries, id)?.id !== id);
  const warnings = [...MISSILE_KINDS, ...BODY_KINDS, "summon"].map((kind) => `night.warn.${kind}`);
  const families = content.reactions.flatMap(({ family }) => (family ? `lab.reaction.${family}` : []));
  expect(missing(content.cues, [...warnings, ...families])).toEqual([]);
  const seasons = ["spring", "summer", "autumn", "winter"].map((season) => `shop.${season}`);
  expect(missing(content.tunes, [...seasons, ...content.countries.map(({ id }) => `travel.${id}`)])).toEqual(
    [],
  );
});

test("every cue is named by a screen, or after an event that the engine still has", () => {
  const source = (folder) =>
    readdirSync(folder, { recursive: true })
      .filter((file) => /\.tsx?$/.test(file))
      .map((file) => readFileSync(`${folder}/${file}`, "utf8"))
      .join("");
  const [engine, hearing] = [source("src/engine"), source("src/sound") + source("src/ui")];
  const isAskedFor = (id) => {
    const [system, name, detail] = id.split(".");
    if (hearing.includes(`"${id}"`)) return true;
    const event = system === "recruits" ? `recruit-${name}` : name;
    const isKnown =
      hearing.includes(`\`${system}.${name}.\${`) || new RegExp(`type: [^;\n]*"${event}"`).test(engine);
    return isKnown && (detail === undefined || (engine + hearing).includes(`"${detail}"`));
  };
  expect(content.cues.map(({ id }) => id).filter((id) => !isAskedFor(id))).toEqual([]);
  expect(isAskedFor("lab.exploded")).toBe(false);
});
