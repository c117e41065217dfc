// The things that a day's hours could go to, each with what it would earn.

import { refusalOf, shopAction } from "../../engine/campaign/reduce.js";
import type { Campaign, CampaignAction } from "../../engine/campaign/types.js";
import { tableOf } from "../../engine/records.js";
import type { Errand } from "../../engine/shop/actions.js";
import type { Work } from "../../engine/shop/content.js";
import { errandsOf } from "../../engine/shop/owner/errands.js";
import { chanceOf, fatigueFrom, isAtLeast, tirednessAt } from "../../engine/shop/owner/owner.js";
import { FULL_PROGRESS, progressOn } from "../../engine/shop/owner/research.js";
import { workRefusal } from "../../engine/shop/owner/work.js";
import { home } from "../../engine/shop/state.js";
import { FULL_MASTERY } from "../../engine/shop/store/products.js";
import { stockOf } from "../../engine/shop/store/stock.js";
import { RIVAL_WORK } from "../../engine/shop/vocabulary.js";
import type { Appraiser } from "./appraise.js";
import { hireWorth, launchWorth, researchGain } from "./worth.js";

export interface Task {
  action: CampaignAction;
  hours: number;
  fatigue: number;
  /** Won, less what it costs. */
  worth: number;
  /** The work that it is, unless it is an outing. */
  work?: Work;
}

/** One way to do a piece of work, and what it brings before the work's own cost. */
export interface Way {
  errand: Errand;
  worth: number;
}

/** The ways worth a thought. */
export type Ways = (appraiser: Appraiser, work: Work) => Way[];

/** Won kept back from anything that pays only later. */
export const CUSHION = 2_000_000;
/** Won: work that costs more than this leaves the cushion whole. */
const DEAR = 500_000;
/** Won for each point of hygiene or fryer that is already costing quality. */
const WORN_POINT = 20_000;
const MIDDLING_ROLL = 55;

export const errandFor = (work: Work, details: Partial<Errand> = {}): Errand => ({
  type: "work",
  work: work.id,
  ...details,
});

export function daysAhead(appraiser: Appraiser): number {
  return appraiser.campaign.shopState.cash > CUSHION ? appraiser.ahead : 0;
}

export function chanceAt(campaign: Campaign, { check }: Work): number {
  return check ? chanceOf(campaign, check) / 100 : 1;
}

export function middlingProgress(campaign: Campaign, { line = "recipe" }: Work, recipe?: string): number {
  return progressOn(campaign, line, recipe, MIDDLING_ROLL);
}

const research: Ways = (appraiser, work) => {
  const { campaign } = appraiser;
  const { line = "recipe" } = work;
  const days = daysAhead(appraiser);
  const level = (middlingProgress(campaign, work) / FULL_PROGRESS) * researchGain(appraiser, line) * days;
  const practice = (line === "recipe" ? home(campaign).products : []).map(({ recipe, mastery }) => ({
    errand: errandFor(work, { recipe }),
    worth:
      Math.min(middlingProgress(campaign, work, recipe), FULL_MASTERY - mastery) *
      appraiser.mastery(recipe, days),
  }));
  return [{ errand: errandFor(work), worth: level }, ...practice];
};

const byEffects: Ways = (appraiser, work) => {
  const { campaign } = appraiser;
  if (work.cost > DEAR && campaign.shopState.cash - work.cost < CUSHION) return [];
  const chance = chanceAt(campaign, work);
  let worth = appraiser.effects(work.success) * chance + appraiser.effects(work.failure) * (1 - chance);
  for (const part of ["hygiene", "fryer"] as const) {
    if (work.success?.some((effect) => effect[part]))
      worth += Math.max(0, campaign.content.shopRules[part].soundAbove - home(campaign)[part]) * WORN_POINT;
  }
  return [{ errand: errandFor(work), worth }];
};

export const WAYS: Record<NonNullable<Work["does"]> | "effects", Ways> = {
  effects: byEffects,
  research,
  order({ campaign }, work) {
    const { content, shopState } = campaign;
    const store = home(campaign);
    if (stockOf(store) >= store.averageDemand) return [];
    return errandsOf(campaign, work)
      .filter(({ grade }) => grade === content.shopRules.start.grade)
      .map((errand) => ({
        errand,
        worth: Math.min(errand.amount ?? 0, store.averageDemand) * shopState.marketPrice,
      }));
  },
  launch: (appraiser, work) =>
    appraiser.campaign.shopState.recipes.map(({ recipe }) => ({
      errand: errandFor(work, { recipe }),
      worth: launchWorth(appraiser, recipe, daysAhead(appraiser)),
    })),
  hire: (appraiser, work) =>
    appraiser.campaign.shopState.plan.length === 0
      ? []
      : [{ errand: errandFor(work), worth: hireWorth(appraiser, daysAhead(appraiser)) }],
  study: (appraiser, work) => [
    {
      errand: errandFor(work, { stat: "cook" }),
      worth: appraiser.effects([{ exp: { cook: work.exp?.success ?? 0 } }]),
    },
  ],
  // These pay only in the long run.
  ...tableOf(["branch", ...RIVAL_WORK], () => () => []),
};

/** The best legal way to do this work, if any pays. */
export function taskAt(appraiser: Appraiser, work: Work, ways: typeof WAYS): Task | undefined {
  const { campaign } = appraiser;
  if (work.kind === "rest" || workRefusal(campaign, work)) return undefined;
  const paying = ways[work.does ?? "effects"](appraiser, work).filter(({ worth }) => worth > work.cost);
  for (const { errand, worth } of paying.sort((a, b) => b.worth - a.worth)) {
    const action = shopAction(errand);
    if (refusalOf(campaign, action)) continue;
    const fatigue = fatigueFrom(campaign, work.hours * work.fatigue);
    return { action, work, hours: work.hours, fatigue, worth: worth - work.cost };
  }
  return undefined;
}

/** There are the hours for it, and enough left to sleep it off. */
export function leavesFit(campaign: Campaign, { hours, fatigue }: Pick<Task, "hours" | "fatigue">): boolean {
  const { content, shopState } = campaign;
  const tonight = shopState.fatigue + fatigue - (shopState.hours - hours) * content.shopRules.day.sleep;
  const faints = tirednessAt(campaign, shopState.fatigue + fatigue) === "fainted";
  return (
    hours <= shopState.hours &&
    (fatigue <= 0 || !(faints || isAtLeast(tirednessAt(campaign, tonight), "warning")))
  );
}
