// What is noted of one bot's year.

import type { CampaignParts } from "../../engine/campaign/index.js";
import type { CampaignAction, CampaignContent, Ending } from "../../engine/campaign/types.js";
import { league } from "../../engine/shop/market/league.js";
import { PLAYER } from "../../engine/shop/state.js";
import type { Watcher } from "../study.js";
import { type FitOut, watchFitOut } from "./fit-out.js";
import { type Weeks, watchWeeks } from "./weeks.js";

export interface Year {
  character: string;
  result: Ending["result"];
  ending: string;
  /** Won: cash at the end, less cash at the start. */
  earned: number;
  /** Won: the least in hand at the close of a day in the first month. */
  leanest: number;
  /** Won spent on work and fees in the judged days. */
  lateSpending: number;
  /** Revenue in the judged days, as a share of the best rival's. */
  standing: number;
  /** In the home district. */
  rivals: { bankrupt: number; replaced: number; outlets: number };
  /** How often each piece of work, outing and other action was taken. */
  actions: Record<string, number>;
  events: string[];
  weeks: Weeks;
  fitOut: FitOut;
}

function nameOf(action: CampaignAction): string {
  if (action.system === "shop" && action.type === "work") return action.work;
  return action.system === "campaign" && action.type === "goOut" ? action.to : action.type;
}

export function watchYear(content: CampaignContent): Watcher<CampaignParts, Year> {
  const { year, money } = content.shopRules;
  const rivals = { bankrupt: 0, replaced: 0, outlets: 0 };
  const actions: Year["actions"] = {};
  const weeks = watchWeeks(content);
  const fitOut = watchFitOut(content);
  let [opening, leanest, lateSpending] = [0, Number.POSITIVE_INFINITY, 0];
  return {
    step(action, taken, before) {
      weeks.step(action, taken, before);
      fitOut.step(action, taken, before);
      const {
        state: { shop },
        events,
      } = taken;
      const name = nameOf(action);
      actions[name] = (actions[name] ?? 0) + 1;
      if (!before.shop) opening = shop?.cash ?? 0;
      for (const event of events) {
        if (event.type === "dayClosed") {
          const { day, costs } = event.report;
          if (day <= money.month) leanest = Math.min(leanest, shop?.history.cash[day - 1] ?? 0);
          if (day > year.days - year.judgedDays) lateSpending += costs.work + costs.fees;
        }
        if (!("rival" in event) || event.district !== shop?.markets[0]?.district) continue;
        if (event.type === "rivalBankrupt") rivals.bankrupt++;
        if (event.type === "rivalArrived") rivals.replaced++;
        if (event.type === "rivalExpanded") rivals.outlets++;
      }
    },
    notes(last) {
      const { shop, ended, events } = last;
      if (!shop || !ended) throw new Error("The year has not ended");
      const table = league({ content, shopState: shop });
      const takenBy = (own: boolean): number =>
        table.find(({ owner }) => (owner === PLAYER) === own)?.revenue ?? 0;
      return {
        character: shop.character,
        ...ended,
        earned: shop.cash - opening,
        leanest,
        lateSpending,
        standing: takenBy(true) / Math.max(1, takenBy(false)),
        rivals,
        actions,
        weeks: weeks.notes(last),
        fitOut: fitOut.notes(last),
        events: Object.keys(events.seen),
      };
    },
  };
}
