import * as z from "zod";
import type { ActionShapes } from "../action-shape.js";
import { PREMISES_ACTIONS, type PremisesAction } from "./premises/actions.js";
import { STATS, SWITCHED_RULES, WEEKDAYS, type Weekday } from "./vocabulary.js";
import { type DieUse, dieUseSchema } from "./week/state.js";
import type { Building } from "./week/traditions.js";

/** An action that takes hours. `work` is the id of its entry in content. */
export const errandSchema = z.object({
  type: z.literal("work"),
  work: z.string(),
  /** To order. */
  grade: z.string().optional(),
  amount: z.int().optional(),
  /** To study. */
  stat: z.enum(STATS).optional(),
  /** To launch, or to master; recipe research with none looks for a new one. */
  recipe: z.string().optional(),
  /** To open a branch in. */
  district: z.string().optional(),
  /** To act against, or to buy up. */
  rival: z.string().optional(),
  /** To underbid for: its place on the board. */
  order: z.int().optional(),
});
export type Errand = z.infer<typeof errandSchema>;

/** What the player decides about the week. None of it takes hours. */
export type WeekAction =
  /** With no recipe, there is no special. */
  | { type: "setSpecial"; recipe?: string }
  | { type: "applySauce"; trait: string; recipe: string }
  /** `order` is its place on the board. */
  | { type: "takeOrder"; order: number; take: boolean }
  /** With no `use`, the die is picked up again. */
  | { type: "placeDie"; die: number; use?: DieUse }
  | { type: "trickDie"; die: number }
  | { type: "takeOpening"; dice: number[]; opening: string }
  /** Gives a die's pips to the landlord of a site that a backer is after. */
  | { type: "courtSite"; die: number; site: string }
  | { type: "signSite"; site: string }
  | ({ type: "buildTradition" } & Building)
  | { type: "planDay"; weekday: Weekday; errands: Errand[] }
  | { type: "standingRule"; rule: (typeof SWITCHED_RULES)[number]; on: boolean }
  | { type: "renew"; work: string; on: boolean }
  | { type: "suggestWeek" };

export type ShopAction =
  | Errand
  | WeekAction
  | PremisesAction
  | { type: "setPrice"; recipe: string; price: number }
  | { type: "withdraw"; recipe: string }
  | { type: "standingOrder"; grade: string; upTo: number }
  /** With no applicant, all are sent home. */
  | { type: "employ"; applicant?: number }
  | { type: "dismiss"; staff: number }
  | { type: "branchMenu"; district: string; recipe: string; sell: boolean }
  | { type: "closeBranch"; district: string };

export const SHOP_ACTIONS: ActionShapes<ShopAction> = {
  ...PREMISES_ACTIONS,
  work: {
    work: "string",
    grade: "string?",
    amount: "integer?",
    stat: [undefined, ...STATS],
    recipe: "string?",
    district: "string?",
    rival: "string?",
    order: "integer?",
  },
  setPrice: { recipe: "string", price: "integer" },
  withdraw: { recipe: "string" },
  standingOrder: { grade: "string", upTo: "integer" },
  employ: { applicant: "integer?" },
  dismiss: { staff: "integer" },
  branchMenu: { district: "string", recipe: "string", sell: "boolean" },
  closeBranch: { district: "string" },
  setSpecial: { recipe: "string?" },
  applySauce: { trait: "string", recipe: "string" },
  takeOrder: { order: "integer", take: "boolean" },
  placeDie: { die: "integer", use: (use) => dieUseSchema.optional().safeParse(use).success },
  trickDie: { die: "integer" },
  takeOpening: { dice: (dice) => z.int().array().safeParse(dice).success, opening: "string" },
  courtSite: { die: "integer", site: "string" },
  signSite: { site: "string" },
  buildTradition: { die: "integer", tradition: "string", replace: "string?" },
  planDay: { weekday: WEEKDAYS, errands: (errands) => errandSchema.array().safeParse(errands).success },
  standingRule: { rule: SWITCHED_RULES, on: "boolean" },
  renew: { work: "string", on: "boolean" },
  suggestWeek: {},
};
