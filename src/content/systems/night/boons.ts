import { z } from "zod";
import {
  type Card,
  type ConditionArgs,
  type EffectArgs,
  FORMS,
  type Item,
  PARTS,
  type Playable,
  RARITIES,
  STATS,
  TRIGGERS,
  type Trait,
  type Weapon,
} from "../../../engine/night/climb/content.js";
import { tableOf } from "../../../engine/records.js";
import {
  conditionOf,
  count,
  effectsOf,
  id,
  keyword,
  positive,
  range,
  reference,
  text,
} from "../../fields.js";
import { duration, pixels, several, speed } from "./creatures.js";

export const weapon: z.ZodType<Weapon> = z.strictObject({
  id,
  name: text(),
  form: keyword("night-form", FORMS),
  look: reference("looks"),
  on: keyword("night-trigger", TRIGGERS).default("time"),
  every: duration,
  damage: count.max(1e6),
  count: several.default(1),
  more: count.max(10).default(0),
  reach: pixels.min(1),
  speed: speed.default(70),
  pierce: count.max(99).default(0),
  blast: pixels.default(0),
  lasts: duration.prefault(150),
  homing: z.boolean().default(false),
  parries: z.boolean().default(false),
  burn: count.max(1000).default(0),
  chill: count.max(100).default(0),
  shove: pixels.default(0),
});

const amounts = tableOf(STATS, () => z.int().min(-90).max(1000));
const effects = effectsOf<EffectArgs>({ ...amounts, weapon: reference("weapons") });
const boon = { id, name: text(), about: text(), effects };

export const card: z.ZodType<Card> = z.strictObject({
  ...boon,
  rarity: keyword("night-rarity", RARITIES).default("common"),
  ranks: several.default(1),
  when: conditionOf<ConditionArgs>({ card: reference("cards"), level: range, party: z.boolean() }).optional(),
  transforms: reference("cards").optional(),
});

export const item: z.ZodType<Item> = z.strictObject({
  ...boon,
  part: keyword("night-part", PARTS),
  tier: several,
});

export const hero: z.ZodType<Playable> = z.strictObject({
  ...boon,
  effects: effects.default([]),
  weapon: reference("weapons").optional(),
  ending: text(),
});

export const trait: z.ZodType<Trait> = z.strictObject({ ...boon, costs: z.array(positive).min(1).max(5) });
