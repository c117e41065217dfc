import { z } from "zod";
import { type LabContent, OFFER_KINDS, STATES } from "../../../engine/lab/content.js";
import { HEIGHT, WIDTH } from "../../../engine/lab/physics/grid.js";
import { DIALS, RARITIES, ROLES } from "../../../engine/lab/vocabulary.js";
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
  material,
  portion,
  reaction,
  rule,
} from "./powers.js";

const named = { id, name: text() };
const power = { changes: changes.optional(), rule: rule.optional() };
const ante = positive.default(1);
const several = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> =>
  oneOrMany(item).refine((items) => items.length > 0, problem("empty"));
const anyOf = (section: string): z.ZodType<string[]> => oneOrMany(reference(section)).default([]);
const chance = percent.gt(0);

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
  rescueShare: percent,
  smallestDeck: positive,
  prices: all(["vialPack", "levelPack", "voucher", "level", "beaker", "discard", "rerollStep"], positive),
  priceBands: all(RARITIES, span),
  rarityOdds: all(RARITIES, count),
  offerOdds: all(OFFER_KINDS, count),
  opens: all(["rare", "mod", "beaker"], positive),
  modChance: percent,
  visitorAntes: z.array(positive),
  points: all(["round", "discovery", "run", "win"], count),
  tutorial: z.strictObject({
    seed: z.string(),
    lessons: z
      .array(
        z.strictObject({
          vial: reference("vials"),
          text: text(),
          prepare: z.array(z.strictObject(portion)).optional(),
          expects: reaction.optional(),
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
      lasts: positive.optional(),
    }),
  ),
  vouchers: list(z.strictObject({ ...named, changes, needs: reference("vouchers").optional() })),
  bossRules: list(z.strictObject({ ...named, changes, ante })),
  beakers: list(z.strictObject({ ...named, about: text(), walls, spots: several(column) })),
  decks: list(
    z.strictObject({
      ...named,
      about: text(),
      vials: several(reference("vials")),
      beaker: reference("beakers"),
      changes: changes.optional(),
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
