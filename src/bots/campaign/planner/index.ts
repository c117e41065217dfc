// Plays for the last season: it builds up early, and then spends as fast as trials of the rest of the
// year say its purse can bear.

import { OUTINGS } from "../../../engine/campaign/outings/content.js";
import type { Option } from "../../../engine/campaign/story/conversation.js";
import { daysOf, followUpsOf } from "../../../engine/campaign/story/script.js";
import type { Campaign, CampaignResult } from "../../../engine/campaign/types.js";
import { findEntry } from "../../../engine/entries.js";
import { sum } from "../../../engine/numbers.js";
import { daysLeft } from "../../../engine/shop/calendar.js";
import { STATS } from "../../../engine/shop/vocabulary.js";
import type { Aim, Appraiser } from "../appraise.js";
import { CUSHION, chanceAt, errandFor, taskAt, WAYS, type Ways } from "../errands.js";
import { betterPrices, choiceWorth, forgone, greedy, keepStocked, tasksOf } from "../greedy.js";
import { holiday } from "../outings.js";
import { bestPost, buyBest, buyingOn, lookInOnBranch } from "../premises.js";
import type { Style } from "../shopkeeper.js";
import { signWonSite } from "../sites.js";
import { buildBest } from "../traditions.js";
import { Branches } from "./branches.js";
import { bestSet, napBefore } from "./day.js";
import { dieForRoll, placeDice, playTrick } from "./dice.js";
import { branchMenu, dismissal, hire, launch, research, withdrawal } from "./menu.js";
import { RIVAL_WAYS } from "./rivalry.js";
import { bestGrade, buyAhead, freshnessRegained, gradeInUse } from "./stock.js";
import { playOut } from "./trials.js";
import { addSauce, readBoard } from "./week.js";

/** Won that it would pay for a won of lead in the judged days, keenest first. */
const PACES = [6, 3, 1.2, 0.4];
/** The pace that it builds for, until the first trial. */
const EXPECTED_PACE = 3;
/** The pace that a branch is expected to pay for. */
const BRANCH_PACE = 3;
/** Days before the year's end at which it tries the paces. */
const TRIALS_AT = [110, 45];
/** Days at the end in which it lets the purse run low. */
const LAST_WEEKS = 21;
/** A little lead is worth having at any time: it starves the rival. */
const EARLY = 0.05;
/** Links of an event's chain that it thinks through. */
const CHAIN_DEPTH = 3;

function aimAt(pace: number, { content, shopState }: Campaign): Aim {
  // A year that ends in debt is lost, whatever the revenue.
  const judged = shopState.cash > CUSHION * 2 ? pace : Math.min(pace, PACES.at(-1) ?? 0);
  return { early: EARLY, judged, farsighted: true, horizon: content.shopRules.year.days };
}

/** What a result sets in motion, taking the best choice at each link. */
function chainWorth(appraiser: Appraiser, result: CampaignResult | undefined, depth: number): number {
  return sum(depth === 0 ? [] : followUpsOf(result ?? {}), ({ event: id, share, ...timing }) => {
    const event = findEntry(appraiser.campaign.content.events, id);
    if (!event || daysOf(timing).min >= daysLeft(appraiser.campaign)) return 0;
    const choices = (event.choices ?? []).map((choice) =>
      optionWorth(appraiser, { choice, ...(choice.check && { chance: choice.check.chance }) }, depth - 1),
    );
    return (
      share *
      (appraiser.effects(event.effects) +
        chainWorth(appraiser, event, depth - 1) +
        (choices.length > 0 ? Math.max(...choices) : 0))
    );
  });
}

function optionWorth(
  appraiser: Appraiser,
  option: Pick<Option, "choice" | "chance">,
  depth: number = CHAIN_DEPTH,
): number {
  const { choice, chance = 100 } = option;
  const [success, failure] = [
    chainWorth(appraiser, choice.success, depth),
    chainWorth(appraiser, choice.failure, depth),
  ];
  return (
    choiceWorth(appraiser, option) +
    chainWorth(appraiser, choice, depth) +
    (success * chance + failure * (100 - chance)) / 100
  );
}

const study: Ways = (appraiser, work) => {
  const chance = chanceAt(appraiser.campaign, work);
  const exp = (work.exp?.success ?? 0) * chance + (work.exp?.failure ?? 0) * (1 - chance);
  return STATS.map((stat) => ({
    errand: errandFor(work, { stat }),
    worth: appraiser.effects([{ exp: { [stat]: exp } }]),
  }));
};

const effects: Ways = (appraiser, work) => {
  const sorts = work.success?.some(({ cullOld }) => cullOld !== undefined);
  const ways = WAYS.effects(appraiser, work);
  return sorts
    ? ways.map(({ errand, worth }) => ({ errand, worth: worth + freshnessRegained(appraiser) }))
    : ways;
};

function styleAt(paceOf: (campaign: Campaign) => number, spendsDice: boolean): Style {
  const branches = new Branches(BRANCH_PACE);
  const buy = buyingOn();
  const ways = {
    ...WAYS,
    effects,
    study,
    hire,
    launch,
    research,
    order: buyAhead,
    branch: branches.open,
    ...RIVAL_WAYS,
  };
  return {
    outings: OUTINGS,
    aim: (campaign) => aimAt(paceOf(campaign), campaign),
    choice: optionWorth,
    arrange(appraiser, review) {
      const { campaign } = appraiser;
      const stocking = keepStocked(campaign, review ? bestGrade(appraiser) : gradeInUse(campaign));
      const due = stocking ?? signWonSite(appraiser);
      if (due || !review) return due;
      return (
        withdrawal(appraiser) ?? dismissal(appraiser) ?? branchMenu(appraiser) ?? branches.close(appraiser)
      );
    },
    week: [
      buy,
      buy,
      buy,
      bestPost,
      lookInOnBranch,
      ...(spendsDice
        ? [addSauce, readBoard, buildBest, playTrick, playTrick, buildBest, placeDice]
        : [addSauce, readBoard]),
    ],
    ...(spendsDice && { beforeRoll: dieForRoll }),
    agenda(morning) {
      const all = tasksOf(morning, OUTINGS, ways);
      const trip = holiday(morning, OUTINGS, forgone(all));
      const tasks = bestSet(morning.campaign, all);
      return (appraiser) => {
        if (trip) return trip;
        const nap =
          tasks.length > 0 &&
          napBefore(
            appraiser.campaign,
            sum(tasks, ({ hours }) => hours),
          );
        if (nap) return nap;
        for (let task = tasks.shift(); task; task = tasks.shift()) {
          // What costs money is looked at again, now that some may have been spent.
          const { work } = task;
          const again =
            appraiser !== morning && work && (work.cost > CUSHION / 10 || work.does)
              ? taskAt(appraiser, work, ways)
              : task;
          if (again) return again.action;
        }
        return undefined;
      };
    },
    prices: betterPrices,
  };
}

/** The keenest pace at which the rest of the year, played out, never runs the purse dry. */
function affordablePace(campaign: Campaign): number {
  const isSolvent = ({ shopState }: Campaign): boolean => shopState.cash > CUSHION * 2;
  const lasts = (pace: number): boolean => {
    const end = playOut(
      campaign,
      // A trial asks only whether the purse lasts, so it takes the quick way through each Monday.
      { ...styleAt(() => pace, false), week: greedy().week.filter((step) => step !== buyBest) },
      (now) => daysLeft(now) < LAST_WEEKS || isSolvent(now),
    );
    return end.campaignState.ended !== undefined && end.shopState.cash > 0;
  };
  return PACES.slice(0, -1).find(lasts) ?? PACES.at(-1) ?? 0;
}

export function planner({ spendsDice = true } = {}): Style {
  let pace = EXPECTED_PACE;
  let trials = TRIALS_AT;
  return styleAt((campaign) => {
    if (daysLeft(campaign) <= (trials[0] ?? 0)) {
      trials = trials.filter((left) => left < daysLeft(campaign));
      pace = affordablePace(campaign);
    }
    return pace;
  }, spendsDice);
}
