import type { Roll } from "../dice.js";
import type { Errand } from "./actions.js";
import type { PersonName } from "./state.js";
import type { Answer, Move, Perk, Stat } from "./vocabulary.js";

export const TURNED_AWAY = ["price", "stock", "kitchen", "shut"] as const;
export type TurnedAway = Record<(typeof TURNED_AWAY)[number], number>;

export const COSTS = ["ingredients", "rent", "upkeep", "wages", "work", "fees", "waste"] as const;
export type Costs = Record<(typeof COSTS)[number], number>;

export const SCORES = ["price", "quality", "awareness"] as const;
export type Scores = Record<(typeof SCORES)[number], number>;

/** One day of the first shop. */
export interface Report {
  day: number;
  sold: number;
  products: { recipe: string; sold: number; revenue: number }[];
  turnedAway: TurnedAway;
  /** The D100 that set the size of the crowd. */
  footfall?: number;
  revenue: number;
  costs: Costs;
  /** From events and royalties; may be below 0. */
  other: number;
  branches: { district: string; sold: number; profit: number }[];
  /** Branches included. */
  profit: number;
  /** Percent, by owner. */
  shares: Record<string, number>;
  /** The points of the player's share that each score earned. They sum to it. */
  shareFrom: Scores;
  /** The change in each since the day before. */
  shareMoved: Scores;
  regulars: { came: PersonName[]; won: PersonName[]; lost: PersonName[] };
}

export type ShopEvent =
  /** `roll` is the check, if there was one; `dice` is a roll used as an amount. */
  | { type: "worked"; errand: Errand; roll?: Roll; dice?: number; progress?: number; paid: number }
  | { type: "skipped"; errand: Errand }
  | { type: "statUp"; stat: Stat; to: number }
  | { type: "fainted" }
  | { type: "stockThrown"; amount: number }
  | { type: "recipeLearned"; recipe: string }
  | { type: "mastered"; recipe: string }
  | { type: "researched"; perk: Perk; level: number }
  | { type: "staffJoined"; name: PersonName }
  | { type: "staffLeft"; name: PersonName }
  | { type: "branchOpened"; district: string }
  | { type: "managerHired"; district: string; name: PersonName }
  | {
      type: "rivalAnswered";
      district: string;
      rival: string;
      answer: Answer;
      move: Move;
      by: string;
      days: number;
    }
  | { type: "rivalLaunched"; district: string; rival: string; recipe: string }
  | { type: "rivalExpanded"; district: string; rival: string; outlets: number }
  | { type: "rivalBacked"; district: string; rival: string; work: string }
  | { type: "rivalBankrupt"; district: string; rival: string }
  | { type: "rivalArrived"; district: string; rival: string }
  | { type: "dayClosed"; report: Report };
