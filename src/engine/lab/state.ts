import type { Roll } from "../dice.js";
import type { Params } from "../game.js";
import type { Stream } from "../random.js";
import type { Big } from "./big.js";
import type { LabContent } from "./content.js";
import type { Beaker } from "./physics/grid.js";
import type { Made, Trial } from "./physics/trial.js";
import type { LabView } from "./view.js";

export const PHASES = ["setup", "round", "cleared", "visitor", "shop", "pack", "won", "lost"] as const;
export const STREAMS = ["draw", "shop", "pack", "boss", "visitor"] as const;

/** What the profile keeps. None of it makes a number larger in a run. */
export interface LabProgress {
  points: number;
  runs: number;
  wins: number;
  /** The stakes that have been won. */
  stakes: string[];
  reactions: string[];
  catalysts: string[];
  achievements: string[];
  /** "Unlock all". It turns achievements off. */
  everything: boolean;
  taught: boolean;
  bestPour: Big;
  bestAnte: number;
}

/** A vial in the deck. */
export interface Card {
  vial: string;
  mod?: string;
}

/** A catalyst in a slot, with all that it has grown. */
export interface Held {
  id: string;
  chips: number;
  mult: number;
  times: number;
  worth: number;
  rounds: number;
}

export interface TallyLine {
  kind: "chips" | "mult" | "times" | "money" | "perk";
  source: "reaction" | "muted" | "base" | "types" | "depth" | "catalyst" | "mod" | "tooFew" | "toll";
  /** Of the reaction, catalyst or modifier. */
  id?: string;
  amount: number;
  /** A reaction's base chips, level and size; the count of types or the depth; a perk's effect. */
  detail?: Params;
}

/** A pour's score, with its lines in the order of the sum. */
export interface Tally {
  card: Card;
  made: Made[];
  lines: TallyLine[];
  chips: number;
  mult: number;
  score: Big;
}

/** The round on the table. */
export interface Table {
  beaker: Beaker;
  hand: Card[];
  pile: Card[];
  used: Card[];
  pours: number;
  swaps: number;
  score: Big;
  target: Big;
  tallies: Tally[];
  /** The catalysts that have fired this round. */
  fired: string[];
}

export type Goods =
  | { kind: "catalyst" | "level" | "mod" | "beaker" | "voucher"; id: string }
  | { kind: "vialPack" | "levelPack"; id?: undefined };

export interface Shop {
  offers: Goods[];
  rerolls: number;
  discarded: boolean;
  offered: string[];
  bought: string[];
}

export interface PayLine {
  source: "round" | "spare" | "interest" | "catalyst";
  id?: string;
  amount: number;
}

export interface Visit {
  id: string;
  gift: string;
  outcome?: { given: boolean; roll?: Roll };
}

export interface LabState {
  phase: (typeof PHASES)[number];
  seed: string;
  streams: Record<(typeof STREAMS)[number], Stream>;
  /** The profile when the run began, with this run's discoveries and achievements added. */
  unlocks: LabProgress;
  deck: string;
  stake: string;
  shape: string;
  /** From 1. */
  ante: number;
  /** From 0; the last is the boss. In the shop, it is the round to come. */
  round: number;
  money: number;
  cards: Card[];
  catalysts: Held[];
  vouchers: string[];
  /** Visitors whose price is still being paid, and all who have called. */
  pacts: string[];
  visitors: string[];
  /** Levels above 1, by reaction. */
  levels: Record<string, number>;
  /** This ante's boss rules, and those of the antes before. */
  bosses: string[];
  pastBosses: string[];
  /** This ante's voucher, until it is bought. */
  voucher: string | null;
  table: Table;
  /** The next lesson of the guided first run. */
  lesson: number | null;
  pay: PayLine[];
  shop: Shop;
  pack: { cards: Card[]; levels: string[] };
  visit: Visit | null;
  /** Chips scored by each reaction in this run. */
  chipsBy: Record<string, number>;
  bestPour: Big;
  total: Big;
  /** The last ante has been beaten. It stays true in Endless. */
  won: boolean;
}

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
