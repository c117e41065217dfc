import * as z from "zod";
import { rollSchema, streamSchema, tableSchema } from "../schema.js";
import type { Big } from "./big.js";
import type { LabContent } from "./content.js";
import type { Made, Trial } from "./physics/trial.js";
import type { LabView } from "./view.js";

export const STREAMS = ["draw", "shop", "pack", "boss", "visitor"] as const;

const id = z.string();
const ids = z.array(id);
const count = z.int().min(0);
const byId = z.record(id, z.number());
const big = z.object({ m: z.number().min(0), e: z.number().min(0) }).readonly() satisfies z.ZodType<Big>;

/** What the profile keeps. None of it makes a number larger in a run. */
export const labProgressSchema = z.object({
  points: count,
  runs: count,
  wins: count,
  /** The stakes that have been won. */
  stakes: ids,
  reactions: ids,
  catalysts: ids,
  achievements: ids,
  /** "Unlock all". It turns achievements off. */
  everything: z.boolean(),
  taught: z.boolean(),
  bestPour: big,
  bestAnte: count,
});
export type LabProgress = z.infer<typeof labProgressSchema>;

/** A vial in the deck. */
const card = z.object({ vial: id, mod: id.optional() }).readonly();
const cards = z.array(card);
export type Card = z.infer<typeof card>;

/** A catalyst in a slot, with all that it has grown. */
const held = z.object({
  id,
  chips: z.number(),
  mult: z.number(),
  times: z.number(),
  worth: z.number(),
  rounds: count,
});
export type Held = z.infer<typeof held>;

const made = z.object({
  id,
  cells: count,
  tick: count,
  x: z.int(),
  y: z.int(),
  depth: count,
  cause: id.optional(),
}) satisfies z.ZodType<Made>;

const tallyLine = z.object({
  kind: z.enum(["chips", "mult", "times", "money", "perk"]),
  source: z.enum(["reaction", "muted", "base", "types", "depth", "catalyst", "mod", "tooFew", "toll"]),
  /** Of the reaction, catalyst or modifier. */
  id: id.optional(),
  amount: z.number(),
  /** A reaction's base chips, level and size; the count of types or the depth; a perk's effect. */
  detail: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
});
export type TallyLine = z.infer<typeof tallyLine>;

/** A pour's score, with its lines in the order of the sum. */
const tally = z
  .object({
    card,
    made: z.array(made),
    lines: z.array(tallyLine),
    chips: z.number(),
    mult: z.number(),
    score: big,
  })
  .readonly();
export type Tally = z.infer<typeof tally>;

/** The round on the table. */
const table = z.object({
  beaker: z.string(),
  hand: cards,
  pile: cards,
  used: cards,
  pours: z.int(),
  swaps: z.int(),
  score: big,
  target: big,
  tallies: z.array(tally),
  /** The catalysts that have fired this round. */
  fired: ids,
});
export type Table = z.infer<typeof table>;

const goods = z
  .union([
    z.object({ kind: z.enum(["catalyst", "level", "mod", "beaker", "voucher"]), id }),
    z.object({ kind: z.enum(["vialPack", "levelPack"]), id: z.undefined().optional() }),
  ])
  .readonly();
export type Goods = z.infer<typeof goods>;

const payLine = z.object({
  source: z.enum(["round", "spare", "interest", "catalyst"]),
  id: id.optional(),
  amount: z.number(),
});
export type PayLine = z.infer<typeof payLine>;

const visit = z.object({
  id,
  gift: id,
  outcome: z.object({ given: z.boolean(), roll: rollSchema.optional() }).optional(),
});
export type Visit = z.infer<typeof visit>;

export const labStateSchema = z.object({
  phase: z.enum(["setup", "round", "cleared", "visitor", "shop", "pack", "won", "lost"]),
  seed: z.string(),
  streams: tableSchema(STREAMS, streamSchema),
  /** The profile when the run began, with this run's discoveries and achievements added. */
  unlocks: labProgressSchema,
  deck: id,
  stake: id,
  shape: id,
  ante: z.int().min(1),
  /** From 0; the last is the boss. In the shop, it is the round to come. */
  round: count,
  money: z.number(),
  cards,
  catalysts: z.array(held),
  vouchers: ids,
  /** Visitors whose price is still being paid, and all who have called. */
  pacts: ids,
  visitors: ids,
  /** Levels above 1, by reaction. */
  levels: byId,
  /** This ante's boss rules, and those of the antes before. */
  bosses: ids,
  pastBosses: ids,
  /** This ante's voucher, until it is bought. */
  voucher: id.nullable(),
  table,
  /** The next lesson of the guided first run. */
  lesson: count.nullable(),
  pay: z.array(payLine),
  shop: z.object({
    offers: z.array(goods),
    rerolls: count,
    discarded: z.boolean(),
    offered: ids,
    bought: ids,
  }),
  pack: z.object({ cards, levels: ids }),
  visit: visit.nullable(),
  /** Chips scored by each reaction in this run. */
  chipsBy: byId,
  bestPour: big,
  total: big,
  /** The last ante has been beaten. It stays true in Endless. */
  won: z.boolean(),
});
export type LabState = z.infer<typeof labStateSchema>;

export type LabAction =
  | { type: "begin"; deck: string; stake: string }
  | { type: "tutorial" }
  | { type: "pour"; vial: number; x: number; angle: number }
  | { type: "swap"; vial: number }
  | { type: "continue" }
  | { type: "accept" }
  | { type: "buy"; offer: number; vial?: number }
  | { type: "sell"; slot: number }
  | { type: "discard"; vial: number }
  | { type: "reroll" }
  | { type: "pick"; choice: number }
  | { type: "endless" }
  | { type: "giveUp" };

export type LabEvent =
  | { type: "runStarted"; seed: string; deck: string; stake: string }
  | { type: "roundStarted"; ante: number; round: number }
  | { type: "poured"; x: number; angle: number; trial: Trial; ticks: number; tally: Tally }
  | { type: "swapped"; vial: string }
  | { type: "discovered"; reaction: string }
  | { type: "achieved"; achievement: string }
  | { type: "taught" }
  | { type: "fired"; lines: TallyLine[] }
  | { type: "spent"; catalyst: string; rescued: boolean }
  | { type: "roundCleared"; ante: number; round: number; score: Big }
  | { type: "anteCleared"; ante: number }
  | { type: "gained"; goods: Goods }
  | { type: "sold"; catalyst: string; price: number }
  | { type: "shopLeft"; offered: string[]; bought: string[]; rerolls: number }
  | { type: "runWon"; stake: string }
  | { type: "runEnded"; ante: number; cause: string; build: string[] };

export interface LabParts {
  content: LabContent;
  state: LabState;
  action: LabAction;
  event: LabEvent;
  view: LabView;
  progress: LabProgress;
}

/** A step being worked out: a copy of the state to change, and the events so far. */
export interface Draft {
  content: LabContent;
  state: LabState;
  events: LabEvent[];
}
