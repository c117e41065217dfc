// A save must open and play on, whatever has since been edited in the content or taken out of it.
import { expect, test } from "vitest";
import { modeEntry } from "../../src/app/modes/index.js";
import { MODES } from "../../src/engine/game.js";
import { isRecord } from "../../src/engine/json.js";
import { openStream, pick } from "../../src/engine/random.js";
import { gallery, mountGame } from "../../src/gallery/testing.js";
import { content } from "../support/content.js";
import { monkey } from "../support/monkey.js";
import { closing } from "../support/screens.js";

const STEPS = 5;
const SECTIONS = Object.keys(content).filter((section) => content[section][0]?.id);
/** The schemas' own field names, and their fixed values as `field:value`. An id may be the same word, but no edit renames these. */
const OURS = new Set(["seed", "won", "hand"].flatMap((word) => [word, `*:${word}`]));
for (const mode of MODES) learnWords((await modeEntry(mode).game()).schema, "", new Set());

function learnWords(node, field, above) {
  if (typeof node !== "object" || node === null || above.has(node)) return;
  const def = node._zod?.def;
  const inside = new Set([...above, node]);
  if (Array.isArray(node)) for (const item of node) learnWords(item, field, inside);
  else if (def?.type === "object")
    for (const [key, inner] of Object.entries(def.shape)) {
      OURS.add(key);
      learnWords(inner, key, inside);
    }
  else if (def?.type === "enum" || def?.type === "literal")
    for (const word of node._zod.values) OURS.add(`${field}:${word}`);
  else if (def) {
    for (const word of def.keyType?._zod.values ?? []) OURS.add(word);
    learnWords(def.getter?.() ?? Object.values(def), field, inside);
  }
}
/** Lists that a state may be part of the way through. */
const LISTS = {
  events: "choices",
  nightStages: "segments",
  bosses: "phases",
  enemies: "attacks",
  traits: "costs",
  recruitable: "actions",
  travelStages: "lessons",
};

/** Each word in a state, with its place, such as `.catalysts[].id`. */
function wordsIn(value, place = "") {
  if (typeof value === "string") return [[value, place]];
  if (Array.isArray(value)) return value.flatMap((item) => wordsIn(item, `${place}[]`));
  if (!isRecord(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    [key, place],
    ...wordsIn(inner, `${place}.${key}`),
  ]);
}

/** As if the entries of these sections had been a pack's, which has dropped them. */
function orphaned(whole, sections) {
  const ids = idsOf(sections);
  const gone = (word, isOurs) => (ids.has(word) && !isOurs ? `${word}-gone` : word);
  function rename(value, field) {
    if (typeof value === "string")
      return gone(value, OURS.has(`${field}:${value}`) || OURS.has(`*:${value}`));
    if (Array.isArray(value)) return value.map((item) => rename(item, field));
    if (!isRecord(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, inner]) => [gone(key, OURS.has(key)), rename(inner, key)]),
    );
  }
  return whole && rename(JSON.parse(JSON.stringify(whole)), "");
}

const idsOf = (sections) => new Set(sections.flatMap((section) => content[section].map(({ id }) => id)));

function playOn(game, using, saved, label) {
  const stream = openStream(label, "test");
  try {
    let state = game.restore(using, saved);
    if (state === undefined) throw new Error("It does not open");
    for (let step = 0; step < STEPS && !game.isOver(state); step++) {
      game.view(using, state);
      const outcome = game.reduce(using, state, pick(stream, game.legalActions(using, state)));
      if (!outcome.ok) throw new Error(`A listed action was refused: ${outcome.code}`);
      state = outcome.state;
    }
    return [];
  } catch (error) {
    return [`${label}: ${error.stack.split("\n").slice(0, 4).join("\n")}`];
  }
}

const phasesIn = (words) => words.filter(([, place]) => place.endsWith(".phase")).join();

/** The gallery's games, less those whose states have the same places and phases as an earlier one. */
async function momentsOf(mode) {
  const moments = new Map();
  for (const { id, game: stage } of (await gallery([mode])).filter(({ game }) => game)) {
    const staged = stage(content);
    const words = wordsIn(staged.state);
    const shape = [...new Set(words.map(([, place]) => place))] + phasesIn(words);
    if (!moments.has(shape)) moments.set(shape, { ...staged, id, words });
  }
  return [...moments.values()];
}

test.each(MODES)("a save of %s plays on after a change to any section", async (mode) => {
  const shortened = { ...content };
  for (const [section, list] of Object.entries(LISTS))
    shortened[section] = content[section].map((entry) => ({ ...entry, [list]: entry[list]?.slice(0, 1) }));
  const [faults, tried] = [[], new Set()];
  const moments = await momentsOf(mode);
  for (const { id, game, state, words } of moments) {
    faults.push(...playOn(game, shortened, state, `${id}, lists shortened`));
    for (const section of SECTIONS) {
      const ids = idsOf([section]);
      const places = [...new Set(words.filter(([word]) => ids.has(word)).map(([, place]) => place))];
      const trial = section + places + phasesIn(words);
      if (places.length === 0 || tried.has(trial)) continue;
      tried.add(trial);
      faults.push(...playOn(game, content, orphaned(state, [section]), `${id}, ${section} gone`));
    }
  }
  expect([faults, tried.size > moments.length]).toEqual([[], true]);

  for (const { id, game, state, progress } of moments) {
    const restored = game.restore(content, orphaned(state, SECTIONS));
    const screen = await mountGame(mode, {
      state: restored,
      progress: orphaned(progress, SECTIONS),
      playback: 0,
    });
    await monkey(closing(screen), id, 3);
  }
});
