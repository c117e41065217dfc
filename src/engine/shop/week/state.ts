import * as z from "zod";
import { tableOf } from "../../records.js";
import { tableSchema } from "../../schema.js";
import { FACTORS } from "../vocabulary.js";

const boardDaySchema = z.object({
  weather: z.string(),
  occasions: z.array(z.string()),
  /** Won a chicken, before occasions and modifiers. */
  chicken: z.number(),
});
export type BoardDay = z.infer<typeof boardDaySchema>;

const orderSchema = z.object({
  /** The id of its entry in content. */
  kind: z.string(),
  /** The day on which it is due. */
  day: z.int(),
  boxes: z.int(),
  /** Won a box. */
  price: z.int(),
  /** A rival that has asked for it first, and must be underbid. */
  bidder: z.string().optional(),
  takenBy: z.string().optional(),
  packed: z.int(),
  /** Won that the packed boxes cost, booked when they are paid for. */
  goods: z.number(),
});
export type Order = z.infer<typeof orderSchema>;

/** The roll that a die is to stand in for. `next` is the owner's next, whatever it is for. */
export const dieUseSchema = z.discriminatedUnion("on", [
  z.object({ on: z.literal("next") }),
  z.object({ on: z.literal("crowd"), day: z.int() }),
  z.object({ on: z.literal("work"), day: z.int(), work: z.string() }),
  z.object({ on: z.literal("order"), order: z.int() }),
]);
export type DieUse = z.infer<typeof dieUseSchema>;

const dieSchema = z.object({
  roll: z.int().min(1).max(100),
  spent: z.boolean(),
  use: dieUseSchema.readonly().optional(),
});
export type Die = z.infer<typeof dieSchema>;

/** A week's books, so far or in full. */
export const weekBooksSchema = z
  .object({
    profit: z.number(),
    revenue: z.number(),
    /** Won that each moved the profit by. For `branches` it is their whole profit. */
    factors: tableSchema(FACTORS, z.number()),
  })
  .readonly();
export type WeekBooks = z.infer<typeof weekBooksSchema>;

export const NO_BOOKS: WeekBooks = { profit: 0, revenue: 0, factors: tableOf(FACTORS, () => 0) };

/** Dealt anew each Monday. A save from before boards existed has an empty one until then. */
export const weekSchema = z.object({
  /** From Monday to Sunday. */
  days: z.array(boardDaySchema).readonly().default([]),
  /** A trait that these crowds crave for the week, beside their own. */
  fad: z
    .object({ trait: z.string(), crowds: z.array(z.string()) })
    .readonly()
    .optional(),
  /** The trait of next week's. */
  nextFad: z.string().optional(),
  orders: z.array(orderSchema).default([]),
  dice: z.array(dieSchema).default([]),
  /** The ids of those on offer, and of those that have been taken. */
  openings: z.array(z.string()).readonly().default([]),
  taken: z.array(z.string()).readonly().default([]),
  tricksUsed: z.int().default(0),
  /** The day on which the special was changed. After that day it stays for the week. */
  specialChanged: z.int().optional(),
  books: weekBooksSchema.default(NO_BOOKS),
});
export type Week = z.infer<typeof weekSchema>;

export const standingRulesSchema = z.object({
  /** The plan's kitchen work is fitted again after every choice. */
  kitchen: z.boolean().default(false),
  stock: z.boolean().default(false),
  clean: z.boolean().default(false),
  research: z.boolean().default(false),
  /** The week does not stop for the mountain. */
  stayHome: z.boolean().default(false),
  /** Work that is done again as soon as it runs out. */
  renew: z.array(z.string()).readonly().default([]),
});

/** The fight for the town's vacant premises. */
export const sitesSchema = z
  .object({
    /** Ids, in the order in which the backer will go for them. */
    coming: z.array(z.string()).default([]),
    /** How many of its schedule's outlets the backer has announced. */
    announced: z.int().default(0),
    /** Up by one for each site that the player wins, and down by one for each that the rival does. */
    alarm: z.int().default(0),
    /** The ids of the player's. */
    held: z.array(z.string()).default([]),
  })
  .readonly();

const makingSchema = z.object({
  id: z.string(),
  /** Each takes one die in its range. */
  slots: z.array(z.object({ min: z.int(), max: z.int(), isFilled: z.boolean() })),
});
/** A tradition that dice can go into. */
export type Making = z.infer<typeof makingSchema>;

export const traditionsSchema = z
  .object({
    /** The ids of those on the wall, and of those that are still to be dealt, in order. */
    held: z.array(z.string()).default([]),
    coming: z.array(z.string()).default([]),
    open: z.array(makingSchema).default([]),
    /** The Monday on which the open ones lapse and others are dealt. */
    nextDeal: z.int().default(0),
  })
  .readonly();

/** From its announcement to the end of its week. */
export const contestSchema = z.object({
  id: z.string(),
  /** Its Monday. */
  first: z.int(),
  /** By owner. */
  scores: z.record(z.string(), z.number()),
});

export const contestResultSchema = z.object({
  id: z.string(),
  day: z.int(),
  winner: z.string(),
  /** The player's; 1 is a win. */
  place: z.int(),
});

/** What a shop has done in the days that the standings count. */
export const TALLY = ["counter", "orders", "outlets", "sold", "kitchen", "stock", "shut"] as const;
export type Tally = Readonly<Record<(typeof TALLY)[number], number>>;
export const NO_TALLY: Tally = tableOf(TALLY, () => 0);
