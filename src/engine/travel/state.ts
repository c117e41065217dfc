import * as z from "zod";
import { tableOf } from "../records.js";
import { tableSchema } from "../schema.js";
import {
  ARCS,
  type Arc,
  FACTS,
  type Finale,
  HURTFUL_FEATURES,
  type Medal,
  OBSTACLE_KINDS,
  type ObstacleKind,
  type TravelContent,
} from "./content.js";
import { NO_EDGE } from "./things.js";
import type { TravelView } from "./view.js";

const ids = z.array(z.string()).readonly();
const numbers = z.array(z.int()).readonly();

/** A place that no runner has been. */
export const NEVER = -1_000_000;

export const PACE_SOURCES = ["close", "roll", "streak", "tailwind", "beat"] as const;
export type PaceSource = (typeof PACE_SOURCES)[number];

/** The trip's own road for a city, its fixed time trial, or a leg of the world tour. */
const roadSchema = z.enum(["trip", "trial", "world"]).default("trip");
export type Road = z.infer<typeof roadSchema>;

/** Places and heights are in parts of a pixel. */
const bodySchema = z.object({
  x: z.int(),
  speed: z.int().positive(),
  /** The latest arc: where it began, at what height, and how much longer it is than a plain jump. */
  takeoff: z.int(),
  base: z.int().default(0),
  arc: z.enum(ARCS).default("jump"),
  overshoot: z.int().default(0),
  /** The height that it comes down on, and where and how the runner leaves that unless by a jump. */
  floor: z.int().default(0),
  edge: z.int().default(NO_EDGE),
  onward: z.enum(ARCS).default("fall"),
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
  finale: z.boolean().optional(),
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

const travellerSchema = kitSchema.extend({
  miles: z.int(),
  /** The miles that each city has paid on this trip. Running it again pays only what is more. */
  paid: z.record(z.string(), z.int()).readonly().default({}),
});
export type Traveller = z.infer<typeof travellerSchema>;

const endingSchema = z.enum(["cleared", "late", "hurt"]);
export type Ending = z.infer<typeof endingSchema>;

export const runSchema = kitSchema.extend({
  stage: z.string(),
  road: roadSchema,
  course: z.array(pieceSchema).readonly(),
  /** All the mileage tokens on the course. */
  tokens: z.int(),
  tick: z.int(),
  limit: z.int(),
  /** The ticks of a clean run, by the content that the limit was set from. */
  clean: z.int().default(0),
  body: bodySchema,
  /** Speed lost to hits and not yet regained. */
  lag: z.int(),
  /** Ticks of sliding not yet rested off. */
  strain: z.int(),
  /** Speed earned, in metres an hour, and the close calls made in a row. */
  pace: z.int().nonnegative().default(0),
  chain: z.int().nonnegative().default(0),
  /** Where these began: the latest dodge that was judged, the latest slide, and the arc that a roll was tried on. */
  judged: z.int().default(NEVER),
  downAt: z.int().default(NEVER),
  rollTried: z.int().default(NEVER),
  /** A roll was pressed in time, and waits for the landing. */
  rolling: z.boolean().default(false),
  /** Where the finale's pursuer is, once the chase is on. */
  pursuer: z.int().nullable().default(null),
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
    /** Tokens passed over on a high way. */
    forgone: z.int().default(0),
    /** Tokens left on the way that was taken, or lost to a pursuer. */
    missed: z.int().default(0),
    streak: z.int(),
    bestStreak: z.int(),
    smashed: z.int(),
    itemsUsed: z.int(),
    /** Ticks spent losing speed to a long slide. */
    dragged: z.int(),
    /** Parts of a pixel won by pace and invincibility, and lost to hits and to long slides. */
    ground: tableSchema(["won", "hits", "slides"], z.int()).default({ won: 0, hits: 0, slides: 0 }),
    /** How often each source gave pace. */
    gains: tableSchema(PACE_SOURCES, z.int().default(0)).default(() => tableOf(PACE_SOURCES, () => 0)),
    hits: z
      .array(
        z.object({ kind: z.enum(OBSTACLE_KINDS), x: z.int(), feature: z.enum(HURTFUL_FEATURES).optional() }),
      )
      .readonly(),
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

const worldRecordSchema = z.object({ seed: z.string(), metres: z.int(), slower: z.boolean() });
export type WorldRecord = z.infer<typeof worldRecordSchema>;

/** `leg` counts from 0. */
const worldTourSchema = z.object({ seed: z.string(), leg: z.int().nonnegative() });
export type WorldTour = z.infer<typeof worldTourSchema>;

/** What both a trip and the profile keep. */
const feats = {
  souvenirs: ids,
  /** The quickest clear of each time trial. */
  trials: attempts.default({}),
  /** The furthest world tour of all, then the furthest on the latest seed if that is another. */
  worldTours: z.array(worldRecordSchema).readonly().default([]),
};

export const travelProgressSchema = z.object({
  /** The best clear of each stage, on any seed. */
  records: attempts,
  ...feats,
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
  /** A day trip to one city: three lives, and no miles carried home. Time trials and world tours are day trips. */
  dayTrip: z.boolean(),
  road: roadSchema,
  world: worldTourSchema.nullable().default(null),
  /** The bag for day trips and what is left of its allowance, once it has been packed. */
  packed: travellerSchema.nullable().default(null),
  failures: z.int(),
  /** The best attempt at each stage on this seed, which runs as the ghost. */
  ghosts: attempts,
  /** The best score of each stage ever cleared. */
  scores: z.record(z.string(), z.int()).readonly(),
  ...feats,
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
    result: resultSchema.extend({
      record: z.boolean(),
      newSouvenirs: ids,
      /** The ticks at each quarter of the way that was reached, and the ghost's. */
      splits: z
        .array(z.object({ tick: z.int(), ghost: z.int().nullable() }))
        .readonly()
        .default([]),
    }),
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
  | { type: "trial"; stage: string }
  | { type: "world-tour"; seed?: string }
  | { type: "pack" }
  | { type: "continue" }
  | { type: "buy"; good: string }
  | { type: "discard"; good: string }
  | { type: "run"; ticks: number; press?: Press; slower?: boolean }
  | { type: "pause" }
  | { type: "retry" }
  | { type: "restart-country" }
  | { type: "map" };

export type RunEvent =
  | { type: "took-off"; arc: Arc }
  | { type: "landed" }
  | { type: "slid" }
  | { type: "gate-moved" }
  | { type: "finale"; kind: Finale["kind"] }
  | { type: "mile"; thing: number }
  | { type: "hit" | "shielded" | "smashed" | "practised"; kind: ObstacleKind; thing: number }
  | { type: "pace"; source: PaceSource; gain: number; chain: number }
  | { type: "caught"; tokens: number }
  | { type: "found" | "bag-full" | "ate" | "dash"; good: string };

export type TravelEvent =
  | RunEvent
  | { type: "flight"; country: string }
  | { type: "bought" | "discarded"; good: string }
  | { type: "started"; stage: string }
  | { type: "cleared"; stage: string; score: number }
  | { type: "failed"; stage: string; why: "late" | "hurt" }
  | { type: "medal"; stage: string; medal: Medal }
  | { type: "leg"; stage: string; leg: number }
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
