// Why a year was lost, from the facts of its last weeks.

import { best } from "../numbers.js";
import { tableOf } from "../records.js";
import type { Report } from "./report.js";
import type { ShopState } from "./state.js";

export const LATELY = [
  "sold",
  "revenue",
  "goods",
  "fixed",
  "extra",
  "price",
  "stock",
  "kitchen",
  "shut",
] as const;

type Lately = ShopState["lately"];

export type Cause = "price" | "stock" | "kitchen" | "shut" | "margin" | "spending" | "share";

/** Days, roughly, that the averages look back. */
const MEMORY = 30;
// What is taken as the cause: this part of the customers lost, or of the revenue spent.
const MANY_LOST = 0.15;
const THIN_MARGIN = 0.65;
const HEAVY_SPENDING = 0.2;

export function withDay(
  { lately, day }: ShopState,
  { sold, revenue, costs, turnedAway, branches }: Report,
): Lately {
  const branchLosses = branches.reduce((lost, { profit }) => lost - Math.min(0, profit), 0);
  const today: Lately = {
    ...turnedAway,
    sold,
    revenue,
    goods: costs.ingredients,
    fixed: costs.rent + costs.upkeep,
    extra: costs.wages + costs.work + costs.fees + costs.waste + branchLosses,
  };
  return tableOf(LATELY, (what) => lately[what] + (today[what] - lately[what]) / Math.min(day, MEMORY));
}

export function causeOfLoss({ lately }: ShopState): Cause {
  const worst = best(["price", "stock", "kitchen", "shut"] as const, (reason) => lately[reason]) ?? "stock";
  if (lately.goods > lately.revenue * THIN_MARGIN) return "margin";
  if (lately[worst] > (lately.sold + lately[worst]) * MANY_LOST) return worst;
  return lately.extra > lately.revenue * HEAVY_SPENDING ? "spending" : "share";
}
