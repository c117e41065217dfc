import { join } from "node:path";
import { expect, test } from "vitest";
import { BUILT_IN } from "../../../src/content/built-in.js";
import { loadOnTop } from "../../../src/content/load.js";
import {
  BODY_KINDS,
  FORMS,
  MISSILE_KINDS,
  PARTS,
  RARITIES,
  STATS,
  TRIGGERS,
} from "../../../src/engine/night/climb/content.js";
import { sceneryOf } from "../../../src/ui/night/scene/backdrop.js";
import { scratch } from "../../support/command.js";
import { content } from "../../support/content.js";

const ids = (list) => list.map(({ id }) => id);
const distinct = (values) => new Set(values.map((value) => JSON.stringify(value))).size;

test("there is enough of everything", () => {
  const least = {
    nightStages: 8,
    enemies: 36,
    bosses: 8,
    cards: 80,
    heroes: 3,
    items: 30,
    traits: 15,
    recruitable: 12,
  };
  for (const [section, count] of Object.entries(least))
    expect(content[section].length, section).toBeGreaterThanOrEqual(count);
  expect(distinct(content.items.map(({ part }) => part))).toBe(5);
});

test("each stage has its own look, and 3 to 5 segments with its lair", () => {
  expect(distinct(content.nightStages.map((stage) => sceneryOf(content, stage).props))).toBe(
    content.nightStages.length,
  );
  for (const { segments } of content.nightStages) expect([3, 4, 5]).toContain(segments.length + 1);
});

test("every enemy is met, and every recruit is an enemy or a boss", () => {
  const placed = content.nightStages.flatMap(({ segments }) =>
    segments.flatMap(({ strays, ambushes }) => [
      ...strays,
      ...ambushes.flatMap(({ enemies }) => Object.keys(enemies)),
    ]),
  );
  const met = new Set([
    ...placed,
    ...content.enemies.flatMap(({ dying }) => dying?.enemy ?? []),
    ...content.bosses.flatMap(({ mechanic }) => mechanic?.enemy ?? []),
    ...content.nightStages.map(({ miniboss }) => miniboss),
    content.nightRules.lesson.target,
  ]);
  expect([...met].sort()).toEqual(ids(content.enemies).sort());
  expect(ids(content.recruitable).filter((id) => !met.has(id) && !ids(content.bosses).includes(id))).toEqual(
    [],
  );
});

test("every card has an icon of its own, and every creature a figure", () => {
  expect(ids(content.cardIcons).sort()).toEqual(ids(content.cards).sort());
  expect(distinct(content.cardIcons.map(({ sprite }) => sprite))).toBe(content.cards.length);
  const creatures = ids([...content.enemies, ...content.bosses]);
  expect(creatures.filter((id) => !ids(content.figures).includes(id))).toEqual([]);
});

test("a quarter of the cards are trade-offs, or change how the hero moves", () => {
  const moves = ["walk", "spring", "airJumps", "glide", "bounce", "plunge", "restless"];
  const isShaping = ([stat, amount]) =>
    amount < 0 || moves.includes(stat) || stat.startsWith("dash") || stat === "blinkers" || stat === "crowd";
  const shaping = content.cards.filter(({ effects }) => effects.flatMap(Object.entries).some(isShaping));
  expect(shaping.length / content.cards.length).toBeGreaterThanOrEqual(0.25);
});

test("every boss has a wind-up pose, an arena that changes, and a rule that no other has", () => {
  for (const { id, phases } of content.bosses) {
    expect(content.figures.find((it) => it.id === id).sprite.poses.windup, id).toBeDefined();
    expect(
      phases.some(({ terrain }) => terrain),
      id,
    ).toBe(true);
  }
  const floods = ({ phases }) => phases.some(({ attacks }) => attacks.some(({ kind }) => kind === "flood"));
  const rules = content.bosses.flatMap((boss) => boss.mechanic?.kind ?? (floods(boss) ? "flood" : []));
  expect(distinct(rules)).toBe(content.bosses.length);
});

test("every word of the closed sets has its message", () => {
  const causes = [
    ...MISSILE_KINDS,
    ...BODY_KINDS.filter((kind) => kind !== "blink"),
    "touch",
    "thorns",
    "quit",
  ];
  const sets = {
    stat: STATS,
    form: FORMS,
    trigger: TRIGGERS,
    part: PARTS,
    rarity: RARITIES.slice(1),
    cause: causes,
  };
  const keys = Object.entries(sets).flatMap(([set, words]) => words.map((word) => `night.${set}.${word}`));
  expect(keys.filter((key) => !content.messages[key])).toEqual([]);
});

const SPRITE = '{ palette: { a: "#ffffff" }, pixels: a, ascii: a }';
const enemy = (id, rest) =>
  `  - { id: ${id}, name: &${id} { ko: 가, en: A }, tip: *${id}, sprite: ${SPRITE}, hp: 1, exp: 1, wisps: 1, move: { kind: walk }, ${rest} }\n`;
const FLOOR = "#".repeat(20);
const map = (id, ...rows) => `  - id: ${id}\n    map: |\n${rows.map((row) => `      ${row}\n`).join("")}`;

function problemsOf(pack) {
  const path = join(scratch({ "pack.yaml": pack }), "pack.yaml");
  return loadOnTop(content, BUILT_IN, [path]).problems.map(({ code }) => code);
}

test("a pack cannot make an unfair attack, an impassable path or an outsize portrait", () => {
  const enemies =
    enemy("hasty", "attacks: [{ kind: charge, warn: 399 }]") +
    enemy("fair", "attacks: [{ kind: charge, warn: 400 }]");
  const terrains =
    map("wall", ".#", ".#", ".#", ".#", FLOOR) + map("short", "####") + map("odd", "..Q", FLOOR);
  const wide = `  - { id: imp, name: *fair, about: *fair, chance: 1, hp: 10, actions: [], portrait: ${SPRITE.replace("ascii: a", "ascii: aaaaaaaaaaa")} }\n`;
  expect(problemsOf(`enemies:\n${enemies}terrains:\n${terrains}recruitable:\n${wide}`)).toEqual([
    "night-short-warning",
    "night-wall",
    "night-map-size",
    "night-tile",
    "recruits-portrait",
  ]);
});

test("a pack cannot make an ambush that never ends, or a weapon that is not one", () => {
  const stick =
    "  - { id: stick, name: &n { ko: 가, en: A }, about: *n, part: weapon, tier: 1, effects: { damage: 5 } }\n";
  const pack = `enemies:\n${enemy("hydra", "dying: { kind: summon, enemy: hydra }")}items:\n${stick}`;
  expect(problemsOf(pack)).toEqual(["night-endless-split", "night-unarmed"]);
});

test("a pack cannot make a glaze whose effects no weapon has", () => {
  const glaze = (id, effects) =>
    `  - { id: ${id}, name: &${id} { ko: 가, en: A }, about: *${id}, rarity: glaze, effects: ${effects} }\n`;
  expect(problemsOf(`cards:\n${glaze("brisk", "{ walk: 5 }")}${glaze("sharp", "{ pierce: 2 }")}`)).toEqual([
    "night-glaze",
  ]);
});
