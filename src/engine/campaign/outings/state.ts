import * as z from "zod";
import type { Roll } from "../../dice.js";
import type { Parts } from "../../game.js";
import type { LabAction, LabEvent, LabParts } from "../../lab/state.js";
import { labProgressSchema, labStateSchema } from "../../lab/state.js";
import type { NightParts } from "../../night/game.js";
import { nightProgressSchema } from "../../night/progress.js";
import type { NightAction, NightEvent } from "../../night/reduce.js";
import { nightStateSchema } from "../../night/state.js";
import type { RecruitEvent, RosterAction } from "../../recruits/index.js";
import { tableSchema } from "../../schema.js";
import { castSchema } from "../../shop/cast.js";
import { LINES } from "../../shop/vocabulary.js";
import type { TravelAction, TravelEvent, TravelParts } from "../../travel/state.js";
import { travelProgressSchema, travelStateSchema } from "../../travel/state.js";
import { effectsSchema } from "../story/state.js";
import { OUTINGS, type Outing } from "./content.js";

/** What happens away from the shop that the story can wait for. */
export const DEEDS = [
  "labCleared",
  "labLost",
  "labWon",
  "cityCleared",
  "cityMissed",
  "stageCleared",
  "nightDied",
  "recruitJoined",
  "recruitLeft",
] as const;

const deedSchema = z.object({ type: z.literal("deed"), what: z.enum(DEEDS), cast: castSchema });
export type Deed = z.infer<typeof deedSchema>;

export interface OutingParts {
  lab: LabParts;
  travel: TravelParts;
  night: NightParts;
}

/** One of the other systems, as this campaign has left it. Its progress is not the arcade's. */
export interface World<P extends Parts> {
  state: P["state"];
  progress: P["progress"];
}

/** Each is missing until it is first needed. */
export const worldsSchema = z
  .object({
    lab: z.object({ state: labStateSchema, progress: labProgressSchema }),
    travel: z.object({ state: travelStateSchema, progress: travelProgressSchema }),
    night: z.object({ state: nightStateSchema, progress: nightProgressSchema }),
  })
  .partial()
  .readonly();
export type Worlds = z.infer<typeof worldsSchema>;

const planSchema = z.object({
  to: z.enum(OUTINGS),
  /** A city or a stage of the mountain. Left out, it is the next one. */
  where: z.string().optional(),
  /** The research that a visit to the Lab serves. Left out, it is the first unfinished line. */
  line: z.enum(LINES).optional(),
  /** A vial from the shelf, to take into the Lab's run. */
  vial: z.string().optional(),
  /** A dish from the menu, to take up the mountain. Left out, the bait is as it was. */
  bait: z.string().optional(),
});
export type Plan = z.infer<typeof planSchema>;

/** An outing under way. */
const awaySchema = planSchema.extend({
  /** Earned so far, and handed over on coming home. */
  haul: effectsSchema,
  deeds: z.array(deedSchema),
});
export type Away = z.infer<typeof awaySchema>;

const ids = z.array(z.string()).default([]);
const zero = z.int().default(0);

export const outingsSchema = z.object({
  open: z.array(z.enum(OUTINGS)).default([]),
  away: awaySchema.optional(),
  /** How often the owner has gone out to each, and how often each deed was done. */
  trips: tableSchema(OUTINGS, zero).prefault({}),
  deeds: tableSchema(DEEDS, zero).prefault({}),
  /** The first day on which the back room can be used again. */
  labReady: zero,
  /** Vials on the shelf, and those of them that the Lab's present run has taken. */
  vials: ids,
  packed: ids,
  /** A city whose fare is paid and whose appointment is still to be kept. */
  ticket: z.string().optional(),
  /** The announced night, and the last on which the owner went up or was first asked to. */
  nextNight: zero,
  lastNight: zero,
  /** The sign over the announced night. */
  sign: z.string().optional(),
  /** The first day on which each ware of the night market can be had again. */
  waresReady: z.record(z.string(), z.int()).readonly().default({}),
  /** Recruits who work by day, and those who have worked today and so cannot fight tonight. */
  shift: ids,
  worked: ids,
});
export type Outings = z.infer<typeof outingsSchema>;

export type OutingAction =
  /** `settle` decides it by one D100 check. */
  ({ type: "goOut"; settle?: boolean } & Plan) | { type: "comeHome" };

export type CareAction = RosterAction | { type: "shift"; recruit: string; on: boolean };

/** An action of the system that the owner is out in. */
export type PlayAction =
  | ({ system: "lab" } & LabAction)
  | ({ system: "travel" } & TravelAction)
  | ({ system: "night" } & NightAction);

export type OutingEvent =
  | Deed
  | { type: "opened"; to: Outing }
  | { type: "wentOut"; to: Outing }
  | ({ type: "cameHome"; roll?: Roll } & Away)
  | { type: "played"; system: Outing; event: LabEvent | TravelEvent | NightEvent }
  | { type: "recruits"; event: RecruitEvent };

/** Either a ware for the shop, or the next rank of one of the village's traits. */
export interface SpendWisps {
  type: "spendWisps";
  ware?: string;
  trait?: string;
}
