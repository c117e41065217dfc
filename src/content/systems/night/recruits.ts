import { z } from "zod";
import type { Sprite } from "../../../engine/entries.js";
import { type HuntRules, STRUGGLE_WAYS, TRICKS } from "../../../engine/night/fight/hunt/content.js";
import { DEEDS } from "../../../engine/night/fight/hunt/state.js";
import {
  type AllyRules,
  OPENINGS,
  type Signature,
  type SignatureArgs,
} from "../../../engine/night/fight/party/content.js";
import { CIRCUMSTANCES } from "../../../engine/night/hunt.js";
import {
  LESSONS,
  MOONS,
  PERKS,
  type RecruitContent,
  ROLES,
  WILLINGNESS,
} from "../../../engine/recruits/index.js";
import {
  all,
  colour,
  count,
  effectsOf,
  id,
  keyword,
  percent,
  positive,
  problem,
  reference,
  sprite,
  text,
} from "../../fields.js";
import { type ContentSystem, list, table } from "../../system.js";
import { duration, pixels, several, speed } from "./creatures.js";

/** What can raise a capture roll. Each has the message `recruits.how.<condition>`. */
export const CAPTURE_CONDITIONS = [
  "spared",
  "kindred",
  "favour",
  ...MOONS,
  ...DEEDS,
  ...CIRCUMSTANCES,
] as const;

const yes = z.literal(true);
const damage = count.max(1e6);

export const moveEffects: z.ZodType<Signature["effects"]> = effectsOf<SignatureArgs>({
  strike: reference("weapons"),
  ...{ smite: damage, counter: damage, reflect: damage, burn: damage },
  ...{ hex: duration, stun: duration, ward: duration, rally: duration },
  ...{ chill: count.max(100), execute: count.max(100), heal: count.max(100), fetch: count.max(1000) },
  ...{ gather: yes, strip: yes, clear: yes, hush: yes, dash: yes, reload: yes },
  ...{ push: pixels, lift: speed, devour: several, rob: several },
});

export const mastery: z.ZodType<AllyRules["mastery"]> = z.strictObject({
  damage: moveEffects,
  guard: moveEffects,
  haste: moveEffects,
});

export const signature: z.ZodType<Signature> = z.strictObject({
  id,
  name: text(),
  every: duration,
  reach: pixels.default(80),
  opening: keyword("recruit-opening", OPENINGS).default("wind-up"),
  effects: moveEffects,
  mastery: mastery.optional(),
});

export const huntRules: z.ZodType<HuntRules> = z.strictObject({
  ...{ lingers: duration, lasts: duration, hold: duration, deed: duration, throw: pixels, reach: pixels },
  sturdy: positive.max(1000),
  struggles: all(
    ROLES,
    z.strictObject({
      way: keyword("recruit-struggle", STRUGGLE_WAYS),
      trick: keyword("recruit-trick", TRICKS),
      every: duration,
      flees: pixels,
      speed,
    }),
  ),
  lesson: reference("enemies"),
});

const perks = z.partialRecord(keyword("recruit-perk", PERKS), count.max(1000));
const role = keyword("recruit-role", ROLES);
const figure = sprite.refine(
  ({ pixels, ascii }) =>
    pixels.length <= 10 && ascii.length <= 5 && [...pixels, ...ascii].every((row) => row.length <= 12),
  problem("recruits-figure"),
);

const fitsItsRow = ({ pixels, ascii }: Sprite): boolean =>
  pixels.length <= 8 && ascii.length <= 4 && [...pixels, ...ascii].every((row) => row.length <= 10);

export const recruitSections: ContentSystem<RecruitContent>["sections"] = {
  recruitRules: table(
    z.strictObject({
      skill: id,
      joinHp: positive,
      partySize: positive.max(3),
      hungryAfter: positive,
      leavesAfter: positive,
      morning: count.max(23),
      expStep: positive,
      hpPerLevel: count,
      topLevel: positive.max(99),
      catchUp: all(["joins", "victory"], count.max(100)),
      capture: z.strictObject({
        bait: positive,
        condition: positive,
        bound: count.max(100),
        miss: count,
        knots: positive,
        rare: count.max(100),
        rareColour: colour,
      }),
      home: perks,
      dishPrice: count,
      bond: z.strictObject({
        hearts: z
          .array(positive)
          .min(1)
          .max(5)
          .refine((steps) => steps.every((it, at) => it > (steps[at - 1] ?? 0)), problem("recruits-hearts")),
        points: all(["meal", "victory", "shift", "errand", "teamwork", "wonOver", "reunion"], count),
        mealEvery: count,
        lessons: all(LESSONS, count.max(1000)),
        form: perks,
      }),
      errand: z.strictObject({ least: count, suited: count, perHeart: count, wound: count.max(100) }),
    }),
  ),
  recruitable: list(
    z.strictObject({
      id,
      name: text(),
      about: text(),
      portrait: sprite.refine(fitsItsRow, problem("recruits-portrait")),
      figure: figure.optional(),
      rareColour: colour.optional(),
      chance: count.max(100),
      bound: count.max(100).optional(),
      comes: keyword("recruit-willingness", WILLINGNESS).optional(),
      dish: reference("recipes").optional(),
      condition: keyword("recruit-condition", CAPTURE_CONDITIONS).optional(),
      hint: text().optional(),
      hp: positive,
      appetite: several.optional(),
      role: role.optional(),
      kindred: reference("kindreds").optional(),
      home: reference("nightStages").optional(),
      signature: reference("signatures").optional(),
      actions: z.array(z.strictObject({ action: reference("weapons"), level: positive.default(1) })),
    }),
  ),
  kindreds: list(z.strictObject({ id, name: text(), perks })),
  recruitStories: list(
    z.strictObject({
      id,
      greeting: text().optional(),
      cry: text().optional(),
      talks: z.array(
        z.strictObject({
          text: text(),
          choices: z
            .array(z.strictObject({ label: text(), text: text(), teaches: keyword("recruit-perk", LESSONS) }))
            .min(1)
            .max(4),
        }),
      ),
      farewell: text(),
      epilogue: all(["distant", "close"], text()),
    }),
  ),
  recruitForms: list(z.strictObject({ id, name: text(), sprite: figure })),
  errands: list(
    z.strictObject({
      id,
      name: text(),
      about: text(),
      chance: count.max(100),
      suits: role,
      hearts: count.default(0),
      supplies: z.record(reference("supplies"), positive).default({}),
      wisps: count.default(0),
      exp: count.default(0),
      favours: reference("recruitable").optional(),
    }),
  ),
  supplies: list(
    z.strictObject({
      id,
      name: text(),
      about: text(),
      price: count,
      drops: count,
      meal: z.boolean().default(false),
      heals: percent.default(0),
      exp: count.default(0),
    }),
  ),
};
