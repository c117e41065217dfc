import * as z from "zod";
import { rollSchema, streamSchema, tableSchema } from "../schema.js";
import type { LabAction, LabEvent } from "./actions.js";
import type { Big } from "./big.js";
import type { LabContent } from "./content.js";
import { HEIGHT, WIDTH } from "./physics/grid.js";
import type { Made } from "./physics/trial.js";
import type { LabView } from "./view.js";
import { ARCHETYPES } from "./vocabulary.js";

export const STREAMS = ["draw", "shop", "pack", "boss", "visitor"] as const;

/** The physics keeps a bit for each. */
export const MOST_FINDS = 12;

const id = z.string();
const ids = z.array(id);
const count = z.int().min(0);
const byId = z.record(id, z.number());
const big = z.object({ m: z.number().min(0), e: z.number().min(0) }).readonly() satisfies z.ZodType<Big>;

/** A finished run. */
const pastRun = z.object({
  seed: z.string(),
  deck: id,
  stake: id,
  /** What had been unlocked, which decides what its shops held. */
  points: count,
  everything: z.boolean(),
  won: z.boolean(),
  ante: count,
  round: count,
  /** "won", or the first reason for the loss. */
  cause: z.string(),
  bestPour: big,
  build: ids,
  mainReaction: id.optional(),
});
export type PastRun = z.infer<typeof pastRun>;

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
  /** "Unlock all" has been used, so achievements stay off even without it. */
  forfeited: z.boolean().default(false),
  /** Those that have been solved. */
  puzzles: ids.default([]),
  /** The deck and stake that were begun last. */
  chosen: z.object({ deck: id, stake: id }).nullable().default(null),
  /** The latest first. */
  history: z.array(pastRun).readonly().default([]),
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

const point = {
  x: z
    .int()
    .min(0)
    .max(WIDTH - 1),
  y: z
    .int()
    .min(0)
    .max(HEIGHT - 1),
};

/** A find on the table, by its top left pixel. With a `family`, only a reaction of that family frees it whole. */
const find = z
  .object({
    id,
    ...point,
    freed: z.boolean(),
    family: z.enum(ARCHETYPES).optional(),
    /** Its setting is gone, so a reaction of another family frees it too, but cracks it. */
    loose: z.boolean().optional(),
    /** What it multiplies by if it is the last gem to be freed. Without it, the least of `labRules.sweeps`. */
    sweep: z.number().min(1).optional(),
    /** The guard that was built over it. */
    guard: id.optional(),
  })
  .readonly();
export type PlacedFind = z.infer<typeof find>;

/** A device on the table. The player may move and shut those that are not `fixed`. */
const device = z.object({ id, ...point, fixed: z.boolean(), shut: z.boolean().optional() }).readonly();
export type TableDevice = z.infer<typeof device>;

const pour = z.object({ card, x: z.int(), angle: z.int() });

/** A board as it was filled from the seed, before any pour. */
const layout = z
  .object({
    /** Of its template or puzzle. Null in the run's own beaker. */
    id: id.nullable(),
    beaker: z.string(),
    finds: z.array(find).max(MOST_FINDS),
    devices: z.array(device),
    /** The columns worth aiming at. */
    spots: z.array(point.x),
    /** Vials that free every gem. They are dealt first, and the player is not told which they are. */
    keys: cards,
    /** How each guarded gem can be freed, by its place among the finds. The player is told once the round is over. */
    ways: z.array(z.object({ gem: count, pours: z.array(pour), reactions: ids })).default([]),
  })
  .readonly();
export type Layout = z.infer<typeof layout>;

/** A pour, with the devices that were shut for it, or a tool used on the beaker. */
const move = z.union([pour.extend({ shut: ids.optional() }), z.object({ tool: id, ...point })]).readonly();
export type Move = z.infer<typeof move>;

const tallyLine = z.object({
  kind: z.enum(["chips", "mult", "times", "money", "perk"]),
  source: z.enum([
    "reaction",
    "muted",
    "base",
    "types",
    "depth",
    "catalyst",
    "mod",
    "tooFew",
    "toll",
    "find",
    "boss",
    "tool",
    "reward",
    "sweep",
  ]),
  /** Of the reaction, catalyst, modifier, find, boss rule, tool or reward. */
  id: id.optional(),
  amount: z.number(),
  /** A reaction's base chips, level and size; the count of types or the depth; a perk's effect. */
  detail: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
});
export type TallyLine = z.infer<typeof tallyLine>;

/** A pour's score, with its lines in the order of the sum. */
const tally = z
  .object({
    /** What was poured, or else the tool that was used. */
    card: card.optional(),
    tool: id.optional(),
    made: z.array(made),
    /** The finds that it freed, where they lay. */
    freed: z.array(z.object({ id, ...point, tick: count, by: id.optional() })).default([]),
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
  /** Null in a round that was saved before there were boards. */
  board: layout.nullable().default(null),
  finds: z.array(find).max(MOST_FINDS).default([]),
  devices: z.array(device).default([]),
  /** A device has been moved since the first pour, which is allowed once. */
  nudged: z.boolean().default(false),
  moves: z.array(move).default([]),
  /** Tools whose changes wait for the next pour. */
  primed: ids.default([]),
  /** What taking back the last pour restores. */
  beforePour: z
    .object({ beaker: z.string(), finds: z.array(find), score: big })
    .readonly()
    .nullable()
    .default(null),
});
export type Table = z.infer<typeof table>;

const goods = z
  .union([
    z.object({ kind: z.enum(["catalyst", "level", "mod", "beaker", "voucher", "tool"]), id }),
    z.object({ kind: z.enum(["vialPack", "levelPack"]), id: z.undefined().optional() }),
  ])
  .readonly();
export type Goods = z.infer<typeof goods>;

const payLine = z.object({
  source: z.enum(["round", "spare", "sweep", "overkill", "interest", "catalyst"]),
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
  phase: z.enum([
    "setup",
    "round",
    "cleared",
    "visitor",
    "shop",
    "pack",
    "won",
    "lost",
    "solved",
    "unsolved",
  ]),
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
    /** Cuts made to the next board's gems. */
    cuts: count.default(0),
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
  tools: ids.default([]),
  /** In the shop: the board of the round to come, and what skipping that round gives. */
  next: layout.nullable().default(null),
  reward: id.nullable().default(null),
  pastBoards: ids.default([]),
  /** For each reaction, the share of each round's target that it has scored, summed over the run. */
  creditBy: byId.default({}),
  /** Research points from this run. The profile cannot tell, because a share code brings unlocks of its own. */
  earned: count.default(0),
  gaveUp: z.boolean().default(false),
  /** The puzzle on the table, in place of a run. */
  puzzle: id.nullable().default(null),
});
export type LabState = z.infer<typeof labStateSchema>;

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

export type { LabAction, LabEvent };
