import { z } from "zod";
import type { Sight } from "../../../engine/campaign/types.js";
import type { Power, PremisesContent } from "../../../engine/shop/premises/content.js";
import { COUNTS, MOUNTS, ROOMS, SPOTS } from "../../../engine/shop/premises/vocabulary.js";
import {
  all,
  amount,
  colour,
  count,
  id,
  keyword,
  oneOrMany,
  percent,
  positive,
  problem,
  reference,
  rows,
  sprite,
  text,
} from "../../fields.js";
import { type ContentSystem, list, table } from "../../system.js";
import { condition, isSane, modifiable, shopCondition, shopEffects } from "./terms.js";

const mount = keyword("value", MOUNTS).default("floor");

export const sight: z.ZodType<Sight> = z.strictObject({
  id,
  prop: reference("props"),
  room: keyword("value", SPOTS),
  mount,
  when: condition.optional(),
});

const room = keyword("value", ROOMS);
const change = z.int().min(-100).max(1000);

export const powers: z.ZodType<Power[]> = oneOrMany(
  z.strictObject({
    when: shopCondition.optional(),
    at: reference("staffPosts").optional(),
    per: keyword("value", COUNTS).optional(),
    perPost: reference("staffPosts").optional(),
    most: positive.optional(),
    modifiers: z
      .partialRecord(modifiable, amount)
      .refine(
        (byWhat) => Object.entries(byWhat).every(([what, by]) => isSane({ what, by })),
        problem("modifier-too-large"),
      )
      .default({}),
    crowds: z.record(reference("crowds"), change).default({}),
    traits: z.record(reference("dishTraits"), change).default({}),
    daily: shopEffects.default([]),
  }),
).default([]);

const empowered = { id, name: text(), about: text(), powers };
const drawn = { room, mount, sprite };
const days = positive.max(1000);

export const PREMISES_SECTIONS: ContentSystem<PremisesContent>["sections"] = {
  premisesRules: table(
    z.strictObject({
      places: z.strictObject({
        start: all(ROOMS, count.max(20)),
        opened: z.array(room),
        win: count,
        entry: count,
      }),
      dealer: z.strictObject({
        from: positive,
        every: days,
        offers: positive.max(6),
        call: positive,
        resale: percent,
        means: positive,
        kin: count,
        barred: count,
      }),
      styleFrom: positive,
      regularsEach: positive,
      people: z.strictObject({
        levels: z.array(days),
        raise: percent,
        relief: count.max(10),
        stats: count,
        wishDays: days,
        wishGrowth: count,
        wishRest: days,
      }),
      lookIn: z.strictObject({
        hours: positive,
        fatigue: count,
        every: days,
        growth: count,
        effects: shopEffects,
      }),
      regulars: all(["from", "known", "days", "hearts", "friends"], positive),
      estimate: z.strictObject({
        kitchen: count,
        modifiers: z.partialRecord(modifiable, z.number()),
        daily: z.record(id, z.number()),
      }),
    }),
    { asWritten: true },
  ),
  fittings: list(
    z.strictObject({
      ...empowered,
      ...drawn,
      price: count,
      rank: count.default(0),
      style: reference("shopStyles").optional(),
      commits: z.boolean().default(false),
      excludes: oneOrMany(reference("fittings")).default([]),
      lease: z.boolean().default(false),
    }),
  ),
  shopStyles: list(
    z.strictObject({
      id,
      name: text(),
      wall: colour,
      panel: colour,
      trim: colour,
      pattern: rows.transform(([line = " "]) => line),
    }),
  ),
  extensions: list(z.strictObject({ ...empowered, ...drawn, price: positive, dearer: positive.max(1000) })),
  staffPosts: list(z.strictObject({ ...empowered, room })),
  staffTraits: list(
    z.strictObject({
      ...empowered,
      wage: positive.max(1000).default(100),
      learns: positive.max(1000).default(100),
      managers: z.boolean().default(false),
    }),
  ),
  wishes: list(
    z.strictObject({
      id,
      ask: text(),
      thanks: text(),
      when: shopCondition.optional(),
      post: reference("staffPosts").optional(),
    }),
  ),
  friendships: list(z.strictObject(empowered)),
};
