import * as z from "zod";
import { tableSchema } from "../schema.js";
import { FACTS, OBSTACLE_KINDS, type ObstacleKind, type TravelContent } from "./content.js";
import type { TravelView } from "./view.js";

const ids = z.array(z.string()).readonly();
const numbers = z.array(z.int()).readonly();

const bodySchema = z.object({
  x: z.int(),
  speed: z.int().positive(),
  /** Where the latest jump began. */
  takeoff: z.int(),
  /** Ticks for which a jump pressed in the air is still kept. */
  kept: z.int(),
  /** Ticks of sliding left. They wait while the runner is in the air. */
  slide: z.int(),
  held: z.boolean(),
});
export type Body = z.infer<typeof bodySchema>;

/** One pattern on a course. */
const pieceSchema = z.object({
  pattern: z.string(),
  /** Pixels from the start line to its first margin. */
  at: z.int(),
  /** What its item is, if it has one. */
  good: z.string().optional(),
  /** Which of the stage's lessons it teaches. */
  lesson: z.int().optional(),
});
export type Piece = z.infer<typeof pieceSchema>;

/** What the runner brings to a stage. `bag` and `sneakers` hold ids of goods. */
const kitSchema = z.object({
  lives: z.int().nonnegative(),
  slots: z.int().positive(),
  bag: ids,
  sneakers: z.string().nullable(),
});
export type Kit = z.infer<typeof kitSchema>;

const travellerSchema = kitSchema.extend({ miles: z.int() });
export type Traveller = z.infer<typeof travellerSchema>;

const endingSchema = z.enum(["cleared", "late", "hurt"]);
export type Ending = z.infer<typeof endingSchema>;

export const runSchema = kitSchema.extend({
  stage: z.string(),
  course: z.array(pieceSchema).readonly(),
  /** All the mileage tokens on the course. */
  tokens: z.int(),
  tick: z.int(),
  limit: z.int(),
  body: bodySchema,
  /** Speed lost to hits and not yet regained. */
  lag: z.int(),
  /** Ticks of sliding not yet rested off. */
  strain: z.int(),
  /** Ticks left of the safety after a hit, and of invincibility. */
  mercy: z.int(),
  dash: z.int(),
  /** Where each invincibility in the bag will start, nearest first. */
  dashesAt: numbers,
  /** How many of the course's things are behind the runner, and which were taken or knocked over. */
  passed: z.int().nonnegative(),
  gone: numbers,
  tally: z.object({
    tokens: z.int(),
    streak: z.int(),
    bestStreak: z.int(),
    smashed: z.int(),
    itemsUsed: z.int(),
    /** Ticks spent losing speed to a long slide. */
    dragged: z.int(),
    hits: z.array(z.object({ kind: z.enum(OBSTACLE_KINDS), x: z.int() })).readonly(),
  }),
  trace: numbers,
  /** Some of it was played with the slower setting. */
  slower: z.boolean(),
  ending: endingSchema.nullable(),
});
export type Run = z.infer<typeof runSchema>;

const resultSchema = z.object({
  stage: z.string(),
  ending: endingSchema,
  ticks: z.int(),
  metres: z.int(),
  /** All zeros unless the stage was cleared, as are `miles`. */
  score: tableSchema(["clear", "time", "mileage", "perfect", "total"], z.int()),
  miles: z.int(),
  facts: tableSchema(FACTS, z.number()),
  souvenirs: ids,
  /** What the runner has left. */
  kit: kitSchema,
  slower: z.boolean(),
});
export type RunResult = z.infer<typeof resultSchema>;

/** One attempt at a stage. A failed one scores 0, and is ranked by how far it got. */
const attemptSchema = z.object({
  seed: z.string(),
  score: z.int(),
  ticks: z.int(),
  metres: z.int(),
  mileage: z.int(),
  slower: z.boolean(),
  trace: numbers,
});
export type Attempt = z.infer<typeof attemptSchema>;
const attempts = z.record(z.string(), attemptSchema).readonly();

export const travelProgressSchema = z.object({
  /** The best clear of each stage, on any seed. */
  records: attempts,
  souvenirs: ids,
});
export type TravelProgress = z.infer<typeof travelProgressSchema>;

const tripSchema = z.object({
  seed: z.string(),
  /** The stage being played, or the one that comes next. */
  stage: z.string(),
  /** The stage that a tour of a country has reached, which waits while the traveller is at the map. */
  tour: z.string().nullable(),
  /** As the traveller entered this stage. A run changes it only when the trip moves on. */
  traveller: travellerSchema,
  /** As the traveller landed in this country. */
  landed: travellerSchema,
  /** A day trip to one city: three lives, an empty bag, and nothing carried home but souvenirs. */
  dayTrip: z.boolean(),
  failures: z.int(),
  /** The best attempt at each stage on this seed, which runs as the ghost. */
  ghosts: attempts,
  /** The best score of each stage ever cleared. */
  scores: z.record(z.string(), z.int()).readonly(),
  souvenirs: ids,
});

export const travelStateSchema = z.discriminatedUnion("phase", [
  tripSchema.extend({
    phase: z.enum(["map", "flight", "shop", "briefing", "home"]),
    run: z.null(),
    result: z.null(),
  }),
  tripSchema.extend({ phase: z.literal("running"), run: runSchema, result: z.null() }),
  tripSchema.extend({
    phase: z.enum(["cleared", "failed"]),
    run: runSchema,
    result: resultSchema.extend({ record: z.boolean(), newSouvenirs: ids }),
  }),
]);
export type TravelState = z.infer<typeof travelStateSchema>;
export type Phase = TravelState["phase"];
export type BetweenRuns = Extract<TravelState, { run: null }>;
export type InRun = Extract<TravelState, { phase: "running" }>;
export type AfterRun = Exclude<TravelState, { result: null }>;

/** `slide` is a key with no release. `hold` and `release` are a button, or a key that reports both. */
export const PRESSES = ["jump", "slide", "hold", "release"] as const;
export type Press = (typeof PRESSES)[number];

export type TravelAction =
  | { type: "depart"; country: string }
  | { type: "visit"; stage: string }
  | { type: "continue" }
  | { type: "buy"; good: string }
  | { type: "discard"; good: string }
  | { type: "run"; ticks: number; press?: Press; slower?: boolean }
  | { type: "pause" }
  | { type: "retry" }
  | { type: "restart-country" }
  | { type: "map" };

export type RunEvent =
  | { type: "mile"; thing: number }
  | { type: "hit" | "shielded" | "smashed"; kind: ObstacleKind; thing: number }
  | { type: "found" | "bag-full" | "ate" | "dash"; good: string };

export type TravelEvent =
  | RunEvent
  | { type: "flight"; country: string }
  | { type: "bought" | "discarded"; good: string }
  | { type: "started"; stage: string }
  | { type: "cleared"; stage: string; score: number }
  | { type: "failed"; stage: string; why: "late" | "hurt" }
  | { type: "souvenir"; souvenir: string }
  | { type: "home" };

export interface TravelParts {
  content: TravelContent;
  state: TravelState;
  action: TravelAction;
  event: TravelEvent;
  view: TravelView;
  progress: TravelProgress;
}
