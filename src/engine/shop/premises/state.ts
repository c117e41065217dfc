import * as z from "zod";
import { personNameSchema } from "../person.js";

const ids = z.array(z.string()).readonly().default([]);
const byId = z.record(z.string(), z.number());

/** What makes one of the player's part-timers or managers a person. A rival's staff have none. */
export const lifeSchema = z.object({
  traits: z.array(z.string()),
  /** A manager has none. */
  post: z.string().optional(),
  /** Days of work, as their traits and granted wishes have swelled them. It sets their level. */
  growth: z.number(),
  wish: z.string().optional(),
  /** The day on which the wish is given up, or with none, on which the next is made. */
  wishDue: z.int(),
});
export type Life = z.infer<typeof lifeSchema>;

/** The sums of the powers' `crowds` and `traits`, as they stand today. */
export const appealSchema = z.object({ crowds: byId, traits: byId }).readonly();

/** A regular whom the owner knows by name. */
const familiarSchema = z
  .object({
    name: personNameSchema,
    /** Their favourite recipe. */
    dish: z.string(),
    /** Requests met. */
    hearts: z.int(),
    request: z.object({ recipe: z.string(), until: z.int() }).optional(),
    friendship: z.string().optional(),
  })
  .readonly();
export type Familiar = z.infer<typeof familiarSchema>;

export const premisesSchema = z.object({
  fittings: ids,
  /** How often each has been built. */
  extensions: byId.readonly().default({}),
  offers: ids,
  /** The offer that stays through the dealer's next round. */
  held: z.string().optional(),
  /** Times that the dealer has been called back since the last round. */
  calls: z.int().default(0),
  familiars: z.array(familiarSchema).readonly().default([]),
  /** The recruits at work. The campaign keeps it up to date. */
  recruits: z.int().default(0),
});
