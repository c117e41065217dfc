import * as z from "zod";
import { errandSchema } from "../shop/actions.js";
import { shopStateSchema } from "../shop/state.js";
import { outingsSchema, worldsSchema } from "./outings/state.js";
import { portraitSchema } from "./picture-state.js";
import { eventsStateSchema } from "./story/state.js";
import { NORMAL, YEAR_RESULTS } from "./types.js";

const runSchema = z.object({
  seed: z.string(),
  difficulty: z.string().default(NORMAL),
  /** The one-season game was asked for, until an owner is chosen. */
  short: z.boolean().optional(),
  /** The owners and districts that the profile had not opened. It goes once an owner is chosen. */
  locked: z.array(z.string()).readonly().optional(),
  /** Missing until an owner is chosen. */
  shop: shopStateSchema.optional(),
  events: eventsStateSchema,
  /** `due` is the last day on which it can be done. */
  favours: z.array(z.object({ id: z.string(), due: z.int() })).default([]),
  outings: outingsSchema.prefault({}),
  worlds: worldsSchema.default({}),
  /** Set at a year's end, until the player plays on; for good by bankruptcy, or `byStory` with an `end` effect. */
  ended: z
    .object({ result: z.enum(YEAR_RESULTS), ending: z.string(), byStory: z.literal(true).optional() })
    .readonly()
    .optional(),
});

export const campaignStateSchema = runSchema.extend({
  /** A check that has just failed, and the game as it was before, from which a push tries it again. */
  failed: z
    .object({
      attempt: z.union([errandSchema, z.object({ type: z.literal("choose"), choice: z.int() })]),
      before: runSchema,
    })
    .readonly()
    .optional(),
});
export type CampaignState = z.infer<typeof campaignStateSchema>;

const ids = z.array(z.string()).default([]);

/** What the profile keeps of every campaign. */
export const campaignProgressSchema = z.object({
  recipes: ids,
  events: ids,
  endings: ids,
  recruits: ids,
  /** Owners and starting districts. */
  opened: ids,
  /** The latest last. */
  portraits: z.array(portraitSchema).default([]),
  /** The richest first year at each difficulty. */
  records: z
    .record(
      z.string(),
      z.object({ cash: z.number(), character: z.string(), ending: z.string(), seed: z.string() }),
    )
    .default({}),
});
export type CampaignProgress = z.infer<typeof campaignProgressSchema>;
