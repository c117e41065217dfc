import * as z from "zod";
import { streamSchema, tableSchema } from "../../schema.js";
import { CAUSES, type Cause, FORKS, fieldSchema, type Lesson } from "../fight/field.js";
import type { HuntEvent } from "../fight/hunt/state.js";
import { OUTCOMES, PARTS } from "./content.js";

/** Damage that is no weapon's. The colon keeps them apart from ids. */
export const OTHER_SOURCES = {
  party: ":party",
  moves: ":moves",
  burn: ":burn",
  chain: ":chain",
  bounce: ":bounce",
  boil: ":boil",
  lure: ":lure",
  trample: ":trample",
} as const;

export const STREAMS = ["cards", "loot", "land"] as const;

const ids = z.array(z.string()).readonly();
const ranks = z.record(z.string(), z.int().min(0)).readonly();

/** All that shapes the hero. Replaced, never changed, so that its build is worked out once. */
const kitSchema = z
  .object({
    cards: ranks,
    gear: z.partialRecord(z.enum(PARTS), z.string()).readonly(),
    traits: ranks,
    hero: z.string().optional(),
    /** The weapon card that each held glaze is on. */
    glazes: z.record(z.string(), z.string()).readonly().optional(),
  })
  .readonly();
export type Kit = z.infer<typeof kitSchema>;

const choiceSchema = z.object({ of: z.enum(["card", "item", "reward"]), offer: z.array(z.string()) });
export type Choice = z.infer<typeof choiceSchema>;

const deathSchema = z.object({
  /** An enemy or a boss; "" for the mountain itself, and for giving up. */
  by: z.string(),
  cause: z.enum([...CAUSES, "quit"]),
  /** The id of the foe or the hazard that struck, or 0. */
  source: z.number().default(0),
  /** Ticks for which it had been shown. */
  shown: z.number(),
  dashReady: z.boolean(),
  level: z.int(),
  cards: z.int(),
  wispsLost: z.int(),
  wispsKept: z.int(),
});
export type Death = z.infer<typeof deathSchema>;

/** From leaving the village to coming back. */
const climbSchema = z.object({
  stage: z.string(),
  /** Past the stage's list is the boss's lair. */
  segment: z.int().min(0),
  omen: z.int().min(0),
  /** Bosses beaten on this climb. */
  streak: z.int(),
  purse: z.int(),
  kills: z.int(),
  /** In this stage. */
  ticks: z.int(),
  slower: z.boolean(),
  rerolls: z.int(),
  /** The last boss has fallen. */
  summit: z.boolean(),
  /** The stages beaten on this climb. */
  path: ids.default([]),
  /** A boss fought again, with nothing to win or lose. */
  practice: z.boolean().default(false),
  /** What the hero really has, while practising with a build that is lent. */
  own: z.object({ level: z.int(), cards: ranks }).readonly().nullable().default(null),
  /** The woodcutter led the hero to this stage, and takes his cut of its wisps. */
  guided: z.boolean().default(false),
  /** Of the oil, up to `FULL_HEAT`. */
  heat: z.number().default(0),
  /** What the pedlar will have, from the time that his fork is offered. */
  wares: ids.default([]),
  /** At a rest: the ways on, and the shrine or the pedlar that is there. */
  forks: z.array(z.enum(FORKS)).readonly().default([]),
  stop: z
    .object({ kind: z.enum(["shrine", "pedlar"]), wares: ids })
    .nullable()
    .default(null),
  /** Damage in this stage, by weapon id, or under one of `OTHER_SOURCES`. */
  dealt: z.record(z.string(), z.number()).default({}),
});
export type Climb = z.infer<typeof climbSchema>;

const inEveryPhase = {
  seed: z.string(),
  level: z.int().min(1),
  exp: z.int(),
  /** Cards that are owed. */
  picks: z.int().min(0),
  /** Offers of glazes that were passed in this life. */
  declined: z.int().default(0),
  kit: kitSchema,
  wisps: z.int(),
  /** Items that have been worn, which the village can make again. */
  known: ids,
  cleared: ids,
  /** The hardest omen that is open. */
  omens: z.int(),
  deaths: z.int(),
  /** While there is one, time stands still. */
  choice: choiceSchema.nullable(),
  death: deathSchema.nullable(),
  /** Bosses that have been faced. */
  met: ids.default([]),
  /** The first climb's lesson is over. */
  taught: z.boolean().default(false),
  /** How the last climb ended, for the village to talk about. */
  last: z
    .object({ outcome: z.enum(OUTCOMES), stage: z.string(), level: z.int(), death: deathSchema.nullable() })
    .readonly()
    .nullable()
    .default(null),
  streams: tableSchema(STREAMS, streamSchema),
};

export const climbingSchema = z.object({
  ...inEveryPhase,
  /** `rest` is between two segments, and `crossroads` after a boss. */
  phase: z.enum(["fight", "rest", "crossroads", "dead"]),
  climb: climbSchema,
  field: fieldSchema,
});
export type Climbing = z.infer<typeof climbingSchema>;

export const nightSchema = z.discriminatedUnion("phase", [
  z.object({ ...inEveryPhase, phase: z.literal("village"), climb: z.null(), field: z.null() }),
  climbingSchema,
]);
export type Night = z.infer<typeof nightSchema>;

/** What one stage came to. */
export interface StageResult {
  stage: string;
  cleared: boolean;
  ticks: number;
  omen: number;
  slower: boolean;
  level: number;
  purse: number;
}

export type ClimbEvent =
  | { type: "character-defeated"; character: string; x: number; y: number }
  | HuntEvent
  /** It got away, or was left behind. */
  | { type: "character-spared"; character: string }
  /** `link` is its place in a chain of well-timed moves, or 0, and `power` is percent of its damage. */
  | { type: "commanded"; ally: string; signature: string; link: number; power: number }
  | { type: "move-held"; ally: string }
  | { type: "barrier-raised"; kindred: string }
  | { type: "barrier-broken"; ally: string; wisps: number }
  | { type: "victory" }
  | { type: "defeat" }
  | { type: "segment-began"; stage: string; segment: number }
  | { type: "stage-ended"; result: StageResult }
  | { type: "ambush"; over: boolean }
  | { type: "boss-phase"; boss: string; phase: number }
  | { type: "boss-dazed"; boss: string }
  | { type: "boss-floored"; boss: string; falls: number; wisps: number }
  /** A stage's prize is set down, or taken. */
  | { type: "lure"; stage: string; taken: boolean }
  /** The hero has stood too long in one place, and the mountain aims at it. */
  | { type: "loitered" }
  /** An ambush has run late, or has ended early. */
  | { type: "mountain-woke" }
  | { type: "time-spared"; seconds: number; wisps: number }
  /** The woken mountain has taken these from the purse of a hero who went on. */
  | { type: "purse-drunk"; wisps: number }
  | { type: "arena-changed" }
  | { type: "wave" }
  /** The oil is ready to boil over, and it does. */
  | { type: "oil-hot" }
  | { type: "boiled" }
  | { type: "bounced" }
  /** `refunded`: this one has given the dash back. */
  | { type: "trampled"; x: number; y: number; wisps: number; refunded: boolean }
  /** A lantern on a path is taken. `whole`: its whole string was, in one jump. */
  | { type: "lantern"; whole: boolean }
  | { type: "decree-broken" }
  /** A try at one step of the lesson. */
  | { type: "lesson"; step: Lesson; passed: boolean }
  | { type: "taught" }
  | { type: "level-up"; level: number }
  | { type: "card-taken"; card: string }
  | { type: "item-equipped"; item: string }
  | { type: "trait-learned"; trait: string; rank: number }
  | { type: "supply-found" }
  | { type: "ally-down"; ally: string }
  | { type: "returned"; wisps: number }
  /** `source` is the id of the foe or the hazard. */
  | { type: "hit"; source: number; by: string; cause: Cause };
