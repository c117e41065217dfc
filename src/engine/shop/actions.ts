import * as z from "zod";
import type { ActionShapes } from "../action-shape.js";
import { STATS } from "./vocabulary.js";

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
});
export type Errand = z.infer<typeof errandSchema>;

export type ShopAction =
  | Errand
  | { type: "setPrice"; recipe: string; price: number }
  | { type: "withdraw"; recipe: string }
  | { type: "standingOrder"; grade: string; upTo: number }
  /** With no applicant, all are sent home. */
  | { type: "employ"; applicant?: number }
  | { type: "dismiss"; staff: number }
  | { type: "branchMenu"; district: string; recipe: string; sell: boolean }
  | { type: "closeBranch"; district: string };

export const SHOP_ACTIONS: ActionShapes<ShopAction> = {
  work: {
    work: "string",
    grade: "string?",
    amount: "integer?",
    stat: [undefined, ...STATS],
    recipe: "string?",
    district: "string?",
  },
  setPrice: { recipe: "string", price: "integer" },
  withdraw: { recipe: "string" },
  standingOrder: { grade: "string", upTo: "integer" },
  employ: { applicant: "integer?" },
  dismiss: { staff: "integer" },
  branchMenu: { district: "string", recipe: "string", sell: "boolean" },
  closeBranch: { district: "string" },
};
