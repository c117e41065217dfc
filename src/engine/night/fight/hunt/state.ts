// The hunt for a recruit. Lengths are units, and times are ticks.
import * as z from "zod";
import { ALLY_ROLES } from "../party/content.js";
import { TRICKS } from "./content.js";

/** What can win a soul over: things that the hero does while it is tied, and then ways in which it can have fallen. */
export const DEEDS = [
  ...["aloft", "still", "dashing", "close", "far", "behind", "unwatched", "commanded"],
  ...["burning", "chilled"],
] as const;
export type Deed = (typeof DEEDS)[number];

const number = z.number();
const prey = {
  kind: z.string(),
  /** Its soul struggles in the way of its role. */
  role: z.enum(ALLY_ROLES),
  deed: z.enum(DEEDS).nullable(),
  trick: z.enum(TRICKS).nullable().default(null),
};

/** Of those in an ambush, one of the highest `priority` is marked. */
const wantedSchema = z.object({ ...prey, priority: number });
export type Wanted = z.infer<typeof wantedSchema>;

const quarrySchema = z.object({
  ...prey,
  /** A `wild` one is still a foe. Its soul is then `loose`, `tied` by the cord, and `bound` until the fight is won. */
  step: z.enum(["wild", "loose", "tied", "bound"]),
  foe: number,
  rare: z.boolean(),
  x: number,
  y: number,
  facing: z.literal([1, -1]),
  /** Where it is making for, and the ticks for which the hero has been at its back. */
  goal: number,
  turning: number,
  /** Ticks left of being loose or tied. */
  left: number,
  /** Ticks for which the cord has held, and for which the deed has been done. */
  held: number,
  done: number,
  /** It is out of the cord, which must be thrown again. */
  slipped: z.boolean().default(false),
  /** Its roll as things stand, and the modifiers in it. Recruiting fills these in. */
  chance: number,
  changedBy: z.array(z.string()).readonly(),
});
export type Quarry = z.infer<typeof quarrySchema>;

export const huntSchema = z.object({
  wanted: z.array(wantedSchema).readonly(),
  /** Percent of quarries that have the rare colour. */
  rare: number,
  /** The last ambush that had a quarry, from 0. */
  ambush: number,
  quarry: quarrySchema.nullable(),
});
export type Hunt = z.infer<typeof huntSchema>;

export type HuntEvent =
  | {
      type: "quarry";
      step: "marked" | "loose" | "tied" | "won-over" | "shaken" | "bound" | "fled";
      character: string;
      x: number;
      y: number;
    }
  /** The cord was thrown with no soul in reach. */
  | { type: "cord-missed" }
  /** `grip` is a percent. */
  | { type: "character-bound"; character: string; grip: number; how: string[]; rare: boolean };
