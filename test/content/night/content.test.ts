import { join } from "node:path";
import { expect, test } from "vitest";
import { BUILT_IN } from "../../../src/content/built-in.js";
import { loadContent } from "../../../src/content/load.js";
import {
  BODY_KINDS,
  FORMS,
  MISSILE_KINDS,
  PARTS,
  RARITIES,
  STATS,
  TRIGGERS,
} from "../../../src/engine/night/climb/content.js";
import { scratch } from "../../support/command.js";
import { content } from "../../support/content.js";

const ids = (list) => list.map(({ id }) => id);
const distinct = (values) => new Set(values.map((value) => JSON.stringify(value))).size;

test("there is enough of everything", () => {
  const least = { nightStages: 5, enemies: 20, bosses: 5, cards: 40, items: 30, traits: 15, recruitable: 12 };
  for (const [section, count] of Object.entries(least))
    expect(content[section].length, section).toBeGreaterThanOrEqual(count);
  expect(distinct(content.items.map(({ part }) => part))).toBe(5);
});

test("each stage has its own look, and 3 to 5 segments with its lair", () => {
  expect(distinct(content.nightStages.map(({ scenery }) => scenery.props))).toBe(content.nightStages.length);
  for (const { segments } of content.nightStages) expect([3, 4, 5]).toContain(segments.length + 1);
});

test("every enemy is met, and every recruit is an enemy", () => {
  const placed = content.nightStages.flatMap(({ segments }) =>
    segments.flatMap(({ strays, ambushes }) => [
      ...strays,
      ...ambushes.flatMap(({ enemies }) => Object.keys(enemies)),
    ]),
  );
  const met = new Set([...placed, ...content.enemies.flatMap(({ dying }) => dying?.enemy ?? [])]);
  expect([...met].sort()).toEqual(ids(content.enemies).sort());
  expect(ids(content.recruitable).filter((id) => !met.has(id))).toEqual([]);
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
  return loadContent([BUILT_IN, path]).problems.map(({ code }) => code);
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
