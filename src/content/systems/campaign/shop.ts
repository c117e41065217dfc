import { z } from "zod";
import type { ShopContent } from "../../../engine/shop/content.js";
import { ANSWERS, MOVES, SPECIAL_WORK, STATS, TRICKS, WORK_KINDS } from "../../../engine/shop/vocabulary.js";
import {
  all,
  count,
  id,
  keyword,
  oneOrMany,
  percent,
  positive,
  reference,
  sprite,
  text,
} from "../../fields.js";
import { type ContentSystem, list, table } from "../../system.js";
import { PREMISES_SECTIONS, powers } from "./premises.js";
import { shopRules, tastes } from "./rules.js";
import { category, check, family, line, shopCondition, shopEffects } from "./terms.js";
import { crowdChanges, WEEK_SECTIONS } from "./week.js";

const named = { id, name: text() };
const stats = all(STATS, z.int().min(1).max(100));
const move = keyword("move", MOVES);

export const character = z.strictObject({
  ...named,
  title: text(),
  story: text(),
  knack: text(),
  stats,
  portrait: sprite,
  trick: keyword("value", TRICKS).default("reroll"),
  tricks: count.max(9).default(1),
});

export const district = z.strictObject({
  ...named,
  about: text(),
  people: positive.max(20_000),
  rent: count,
  deposit: count,
  powers,
  tastes,
  crowds: crowdChanges,
});

export const SHOP_SECTIONS: ContentSystem<Omit<ShopContent, "dice">>["sections"] = {
  ...WEEK_SECTIONS,
  shopRules: table(shopRules, { asWritten: true }),
  ...PREMISES_SECTIONS,
  characters: list(character),
  recipes: list(
    z.strictObject({
      ...named,
      about: text(),
      category,
      traits: oneOrMany(reference("dishTraits")).default([]),
      price: positive,
      extras: count.default(0),
      time: z.number().min(0.1).max(10).default(1),
      difficulty: positive.default(40),
      secret: z.boolean().default(false),
      family: family.optional(),
      city: reference("travelStages").optional(),
    }),
  ),
  grades: list(z.strictObject({ ...named, quality: percent, price: positive })),
  work: list(
    z.strictObject({
      ...named,
      kind: keyword("kind", [...WORK_KINDS, "rivalry"]),
      about: text(),
      hours: positive,
      fatigue: count.default(0),
      cost: count.default(0),
      cooldown: positive.optional(),
      timesADay: positive.default(1),
      does: keyword("value", SPECIAL_WORK).optional(),
      purchase: z.boolean().default(false),
      line: line.optional(),
      exp: all(["success", "failure"], count).optional(),
      when: shopCondition.optional(),
      repeatWhen: shopCondition.optional(),
      noticed: move.optional(),
      check: check.optional(),
      success: shopEffects.optional(),
      failure: shopEffects.optional(),
      critical: shopEffects.optional(),
      fumble: shopEffects.optional(),
    }),
  ),
  strategies: list(
    z.strictObject({
      ...named,
      stats,
      ambition: count.max(1000).default(100),
      markup: positive,
      grade: reference("grades"),
      routine: z.record(reference("work"), percent),
      campaign: reference("work"),
      practice: z.number().min(0),
      launchChance: percent,
      menuSize: positive,
      answers: z.partialRecord(move, keyword("answer", ANSWERS)),
    }),
  ),
  rivals: list(
    z.strictObject({
      ...named,
      strategy: reference("strategies"),
      face: reference("faces").optional(),
      boast: text().optional(),
      grumble: text().optional(),
    }),
  ),
  districts: list(district),
  familyNames: list(z.strictObject(named)),
  givenNames: list(z.strictObject(named)),
};
