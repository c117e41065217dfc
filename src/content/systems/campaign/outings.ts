import { z } from "zod";
import {
  AREAS,
  type NightSign,
  type OutingRules,
  type Post,
  type Quirk,
  type WispWare,
} from "../../../engine/campaign/outings/content.js";
import type { Keepsake } from "../../../engine/campaign/story/content.js";
import type { Difficulty } from "../../../engine/campaign/types.js";
import { count, id, keyword, percent, positive, reference, text } from "../../fields.js";
import { check, effects, family, standing, stat } from "./terms.js";

const link = { cost: effects, reward: effects, check, harder: count };
const lessons = { mastery: count.max(100), practice: count.max(100) };

export const outingRules: z.ZodType<OutingRules> = z.strictObject({
  share: z.strictObject({ settled: percent, failed: percent, again: percent }),
  lab: z.strictObject({
    ...link,
    ...lessons,
    every: positive,
    research: count,
    sauces: z.partialRecord(family, reference("dishTraits")),
  }),
  travel: z.strictObject({
    ...link,
    ...lessons,
    hours: count,
    fare: count,
    countries: z.record(
      reference("countries"),
      z.strictObject({ fare: count, vial: reference("vials").optional() }),
    ),
  }),
  night: z.strictObject({
    ...link,
    perTier: count,
    perOmen: count,
    onward: percent,
    perAlly: count,
    perTrait: count,
    wisps: count,
    exp: count,
    quality: count.max(300),
    remindFor: count,
  }),
  recruits: z.strictObject({
    shifts: count,
    shift: standing,
    meal: reference("supplies"),
    boutBonus: percent,
    perHeart: count.max(100),
  }),
});

const lasting = {
  id,
  name: text(),
  about: text(),
  modifiers: standing.default({}),
  daily: effects.default([]),
};

export const quirk: z.ZodType<Quirk> = z.strictObject({ ...lasting, post: reference("posts").optional() });

export const post: z.ZodType<Post> = z.strictObject({
  id,
  name: text(),
  area: keyword("shop-area", AREAS),
  modifiers: standing,
});

export const keepsake: z.ZodType<Keepsake> = z.strictObject({ ...lasting, face: id.optional() });

export const difficulty: z.ZodType<Difficulty> = z.strictObject({
  id,
  name: text(),
  about: text(),
  cash: positive.max(10_000).default(100),
  backers: count.max(1000).default(100),
  yours: standing.default({}),
  rivals: standing.default({}),
});

const described = { id, name: text(), about: text() };

export const wispWare: z.ZodType<WispWare> = z.strictObject({
  ...described,
  wisps: positive,
  every: positive,
  effects,
});

export const nightSign: z.ZodType<NightSign> = z.strictObject({
  ...described,
  stat,
  chance: z.int().min(-100).max(100).default(0),
  success: effects.default([]),
  failure: effects.default([]),
});
