import { z } from "zod";
import { COLUMNS, MOST_ROWS, SIGNS } from "../../../engine/lab/board/drawing.js";
import {
  DEVICE_KINDS,
  type LabContent,
  NEIGHBOURS,
  OFFER_KINDS,
  SHOWN_PARTS,
  TOPICS,
  TRICKS,
} from "../../../engine/lab/content.js";
import { HEIGHT, WIDTH } from "../../../engine/lab/physics/grid.js";
import { DIALS, RARITIES, ROLES, STATES } from "../../../engine/lab/vocabulary.js";
import {
  all,
  colour,
  count,
  glyph,
  id,
  keyword,
  oneOrMany,
  percent,
  positive,
  problem,
  reference,
  rows,
  span,
  text,
} from "../../fields.js";
import { type ContentSystem, list, table } from "../../system.js";
import {
  archetype,
  between,
  changes,
  column,
  condition,
  effects,
  material,
  portion,
  reaction,
  rule,
  stroke,
} from "./powers.js";

const named = { id, name: text() };
const power = { changes: changes.optional(), rule: rule.optional() };
const ante = positive.default(1);
const several = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> =>
  oneOrMany(item).refine((items) => items.length > 0, problem("empty"));
const anyOf = (section: string): z.ZodType<string[]> => oneOrMany(reference(section)).default([]);
const chance = percent.gt(0);

const sweep = z.number().min(1).max(100);
const fill = z.record(glyph, several(material));
const drawing = {
  rows: rows.refine(
    (lines) => lines.length <= MOST_ROWS && lines.every((line) => line.length === COLUMNS),
    problem("lab-bad-board"),
  ),
  fill: fill.default({}),
  vents: anyOf("devices"),
};

const rules = z.strictObject({
  base: all(DIALS, between(-1000, 2000)),
  money: count,
  tickCap: between(1, 2000),
  targets: z.array(positive).min(1),
  steepTargets: z.array(positive).min(1),
  targetShares: z.array(positive).min(1),
  rounds: z.array(z.strictObject({ share: positive, pay: count })).length(3),
  endless: z.strictObject({ base: z.number().min(1).max(1000), step: z.number().min(0).max(1000) }),
  interestStep: positive,
  sweeps: z.array(sweep).min(1),
  sweepPay: count,
  overkill: z.array(z.number().min(1)),
  rescueShare: percent,
  smallestDeck: positive,
  prices: all(["vialPack", "levelPack", "voucher", "level", "beaker", "discard", "rerollStep"], positive),
  priceBands: all(RARITIES, span),
  rarityOdds: all(RARITIES, count),
  offerOdds: all(OFFER_KINDS, count),
  opens: all(["rare", "mod", "beaker"], positive),
  modChance: percent,
  gem: reference("finds"),
  crackedGem: reference("finds"),
  sealed: z.strictObject({ find: reference("finds"), gems: z.array(count).min(1), sweep, within: positive }),
  cut: z.strictObject({ ante: positive, price: positive, sweep: positive }),
  guarded: z.strictObject({
    find: reference("finds"),
    gems: z.array(count).min(1),
    sweep,
    guards: z.array(
      z.strictObject({
        id,
        note: text(),
        rows: rows.refine(
          (lines) =>
            lines.length <= MOST_ROWS &&
            lines.join("").split(SIGNS.gem).length === 2 &&
            lines.every((line) => line.length === lines[0]?.length),
          problem("lab-bad-guard"),
        ),
        fill: fill.default({}),
        ante,
        brings: anyOf("materials"),
      }),
    ),
  }),
  frail: z.strictObject({ letter: glyph, ante: positive, chance: percent }),
  fill,
  ownRound: count,
  ownAntes: z.array(positive),
  mounds: z.array(rows).min(1),
  visitorAntes: z.array(positive),
  points: all(["round", "discovery", "run", "win", "puzzle"], count),
  tutorial: z.strictObject({
    seed: z.string(),
    target: positive,
    share: positive.default(100),
    catalysts: anyOf("catalysts"),
    shown: all(SHOWN_PARTS, count),
    lessons: z
      .array(
        z.strictObject({
          vial: reference("vials"),
          text: text(),
          prepare: z.array(z.strictObject(portion)).optional(),
          expects: reaction.optional(),
          find: reference("finds").optional(),
        }),
      )
      .min(1),
  }),
});

const walls = rows.refine(
  (lines) =>
    lines.length < HEIGHT / 2 && lines.every((line) => line.length === WIDTH / 2 && /^[#.]+$/.test(line)),
  problem("lab-bad-walls"),
);

export const sections: ContentSystem<LabContent>["sections"] = {
  labRules: table(rules),
  materials: list(
    z.strictObject({
      ...named,
      state: keyword("state", STATES),
      density: between(-100, 1000).default(0),
      pace: chance.default(100),
      life: between(1, 170).optional(),
      colours: several(colour),
      glyph,
      rubble: material.optional(),
    }),
  ),
  reactions: list(
    z.strictObject({
      ...named,
      family: archetype.optional(),
      of: several(material),
      with: anyOf("materials"),
      becomes: material.optional(),
      leaves: material.optional(),
      burst: between(0, 6).default(0),
      blast: between(0, 9).default(0),
      climb: between(0, 40).default(0),
      chance: chance.default(100),
      chips: between(0, 1e6).default(0),
      dormant: z.boolean().default(false),
      colour: colour.default(0xffffff),
      glyph: glyph.default("*"),
    }),
  ),
  vials: list(z.strictObject({ ...named, ...portion, ante })),
  vialMods: list(
    z.strictObject({
      ...named,
      ...power,
      kind: keyword("modKind", ["heat", "purity", "enchantment"]),
      price: positive,
    }),
  ),
  catalysts: list(
    z.strictObject({
      ...named,
      ...power,
      rarity: keyword("rarity", RARITIES),
      role: keyword("role", ROLES),
      archetypes: several(archetype),
      price: positive,
      note: text(),
      icon: z.string().optional(),
      showpiece: z.boolean().optional(),
      lasts: positive.optional(),
      copies: keyword("neighbour", NEIGHBOURS).optional(),
    }),
  ),
  vouchers: list(z.strictObject({ ...named, changes, needs: reference("vouchers").optional() })),
  bossRules: list(
    z.strictObject({
      ...named,
      ...power,
      ante,
      board: reference("boards").optional(),
      note: text().optional(),
      finale: z.boolean().default(false),
    }),
  ),
  beakers: list(z.strictObject({ ...named, about: text(), walls, spots: several(column) })),
  decks: list(
    z.strictObject({
      ...named,
      about: text(),
      vials: several(reference("vials")),
      beaker: reference("beakers"),
      changes: changes.optional(),
      advice: text().optional(),
    }),
  ),
  boards: list(z.strictObject({ ...named, ...drawing, ante, arena: z.boolean().default(false) })),
  finds: list(
    z.strictObject({
      ...named,
      times: z.number().min(1).max(100).optional(),
      effects: effects.optional(),
      odds: count.default(0),
      glyph,
      colour,
    }),
  ),
  devices: list(
    z.strictObject({
      ...named,
      kind: keyword("deviceKind", DEVICE_KINDS),
      material: material.optional(),
      amount: between(1, 1000).default(20),
      range: between(1, 24).default(10),
      icon: z.string().optional(),
      hangs: between(0, HEIGHT - 1).optional(),
      glyph,
      colour,
    }),
  ),
  tools: list(
    z.strictObject({
      ...named,
      price: positive,
      note: text(),
      icon: z.string().optional(),
      stroke: stroke.optional(),
      primes: changes.optional(),
      effects: effects.optional(),
      trick: keyword("trick", TRICKS).optional(),
    }),
  ),
  skipRewards: list(
    z.strictObject({
      ...named,
      effects: effects.optional(),
      catalyst: keyword("rarity", RARITIES).optional(),
      pack: keyword("packKind", ["vialPack", "levelPack"]).optional(),
    }),
  ),
  puzzles: list(
    z.strictObject({
      ...named,
      ...drawing,
      teaches: keyword("topic", TOPICS),
      hint: text(),
      gems: oneOrMany(archetype).default([]),
      hand: several(reference("vials")).refine((hand) => hand.length <= 4, problem("lab-long-puzzle")),
    }),
  ),
  stakes: list(z.strictObject({ ...named, changes: changes.optional() })),
  labVisitors: list(
    z.strictObject({
      ...named,
      text: text(),
      chance: between(1, 99).optional(),
      takes: z.strictObject({
        money: z.strictObject({ percent, least: count }).optional(),
        catalysts: positive.optional(),
        vials: positive.optional(),
        changes: changes.optional(),
      }),
      success: text(),
      failure: text().optional(),
    }),
  ),
  labUnlocks: list(
    z.strictObject({
      ...named,
      points: positive,
      archetypes: oneOrMany(archetype).default([]),
      vials: anyOf("vials"),
      decks: anyOf("decks"),
      beakers: anyOf("beakers"),
    }),
  ),
  labAchievements: list(
    z.strictObject({
      ...named,
      on: keyword("labTrigger", ["pour", "roundEnd", "win"]),
      when: condition.optional(),
    }),
  ),
};
