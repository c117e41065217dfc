import * as z from "zod";
import type { Roll } from "../dice.js";
import type { Refusal } from "../game.js";
import { tableSchema } from "../schema.js";
import type { Errand } from "./actions.js";
import type { Gap } from "./market/league.js";
import { type PersonName, personNameSchema } from "./person.js";
import type { PersonNews } from "./premises/vocabulary.js";
import type { RivalPlan } from "./state.js";
import type { Answer, Factor, Move, Perk, Season, Stat, WeekPart } from "./vocabulary.js";
import { FACTORS } from "./vocabulary.js";
import type { Order } from "./week/state.js";

export const TURNED_AWAY = ["price", "stock", "kitchen", "shut"] as const;
export type TurnedAway = Record<(typeof TURNED_AWAY)[number], number>;

export const COSTS = ["ingredients", "rent", "upkeep", "wages", "work", "fees", "waste"] as const;
export type Costs = Record<(typeof COSTS)[number], number>;

export const SCORES = ["price", "quality", "awareness"] as const;
export type Scores = Record<(typeof SCORES)[number], number>;

const names = z.array(personNameSchema);

/** One day of the first shop. */
export const reportSchema = z.object({
  day: z.int(),
  /** The id of the day's weather. */
  weather: z.string().optional(),
  sold: z.number(),
  products: z.array(z.object({ recipe: z.string(), sold: z.number(), revenue: z.number() })),
  turnedAway: tableSchema(TURNED_AWAY, z.number()),
  /** The D100 that set the size of the crowd. */
  footfall: z.int().optional(),
  /** With orders. */
  revenue: z.number(),
  /** The part of it that orders paid, and the boxes packed today. */
  orderRevenue: z.number().default(0),
  boxes: z.number().default(0),
  /** Won spent on what lasts. It is in neither the costs nor the profit. */
  purchases: z.number().default(0),
  /** Servings sold, by the id of the crowd. */
  crowds: z.record(z.string(), z.number()).default({}),
  costs: tableSchema(COSTS, z.number()),
  /** From events and royalties; may be below 0. */
  other: z.number(),
  branches: z.array(z.object({ district: z.string(), sold: z.number(), profit: z.number() })),
  /** Branches included. */
  profit: z.number(),
  /** Percent, by owner. */
  shares: z.record(z.string(), z.number()),
  /** The points of the player's share that each score earned. They sum to it. */
  shareFrom: tableSchema(SCORES, z.number()),
  /** The change in each since the day before. */
  shareMoved: tableSchema(SCORES, z.number()),
  /** What most lowered the profit, on a day that made a loss. */
  worst: z.object({ factor: z.enum(FACTORS), won: z.number() }).optional(),
  regulars: z.object({ came: names, won: names, lost: names }),
});
export type Report = z.infer<typeof reportSchema>;

export interface WeekSummary {
  /** Its Monday. */
  first: number;
  profit: number;
  revenue: number;
  /** The profit of the week before. */
  before: number | null;
  /** The three things that moved the profit most from the week before, or in a first week from an ordinary one. In won, the largest first. */
  movers: { factor: Factor | "usual"; won: number }[];
  /** Won of profit that each of Monday's choices brought. */
  bets: Record<"special" | "orders" | "dice", number>;
  /** The standings on Sunday night, and the won by which this week's takings beat that rival's. */
  race?: { gap: Gap; gained: number };
}

export type ShopEvent =
  /** `roll` is the check, if there was one; `dice` is a roll used as an amount. */
  | { type: "worked"; errand: Errand; roll?: Roll; dice?: number; progress?: number; paid: number }
  | { type: "skipped"; errand: Errand; why: Refusal }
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
      /** The work that it answers, if it was work. */
      work?: string;
    }
  | { type: "rivalLaunched"; district: string; rival: string; recipe: string }
  | { type: "rivalExpanded"; district: string; rival: string; outlets: number; site?: string }
  | { type: "rivalBacked"; district: string; rival: string; work: string }
  | { type: "rivalBankrupt"; district: string; rival: string }
  | { type: "rivalArrived"; district: string; rival: string }
  | { type: "rivalPlanned"; district: string; rival: string; day: number; plan: RivalPlan }
  /** A cook-off has put off or called off what it had announced. */
  | { type: "rivalSetBack"; district: string; rival: string; plan: RivalPlan }
  /** `awareness` is what the player won from that rival, or lost to it. */
  | { type: "cookedOff"; against: string; awareness: number }
  /** The player has signed for premises that this rival was to have. */
  | { type: "siteSigned"; site: string; from: string }
  | { type: "traditionsDealt"; traditions: string[] }
  | { type: "traditionMade"; tradition: string }
  /** `leader` had the highest takings of the season, by `lead` won. */
  | { type: "seasonEnded"; season: Season; leader: string; lead: number }
  | { type: "trendBegan"; trend: string }
  | { type: "partArrived"; part: WeekPart }
  | { type: "weekOpened"; first: number }
  | { type: "weekClosed"; summary: WeekSummary }
  /** A rival has an order that the player left. */
  | { type: "orderLost"; order: Order; to: string }
  /** `paid` is after the tip or the fine. A missed order has no `roll`. */
  | { type: "orderEnded"; order: Order; delivered: boolean; paid: number; roll?: Roll }
  | { type: "contestAnnounced"; contest: string; first: number }
  | { type: "contestEnded"; contest: string; winner: string; scores: Record<string, number> }
  | { type: "sauceBottled"; trait: string }
  | { type: "techniqueLearned"; technique: string }
  | { type: "dealerCame"; offers: string[] }
  | { type: "fitted" | "fittingSold"; fitting: string }
  | { type: "extended"; extension: string }
  /** `branch` is the district of a manager's shop. */
  | {
      type: "person";
      what: PersonNews;
      name: PersonName;
      branch?: string;
      level?: number;
      wish?: string;
      recipe?: string;
    }
  | { type: "dayClosed"; report: Report };
