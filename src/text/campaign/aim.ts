// The one next thing to do, which is always on the day screen.

import { isTonight, remindsOfNight } from "../../engine/campaign/outings/calendar.js";
import { recruitsOf } from "../../engine/campaign/outings/worlds.js";
import { findEntry } from "../../engine/entries.js";
import { best } from "../../engine/numbers.js";
import { keysOf } from "../../engine/records.js";
import { daysLeft, isJudged, yearOf } from "../../engine/shop/calendar.js";
import { gapToRival, seasonPrizeOn, yearTable } from "../../engine/shop/market/league.js";
import { warnings } from "../../engine/shop/owner/plan.js";
import { dealerHasCome } from "../../engine/shop/premises/dealer.js";
import { home, PLAYER } from "../../engine/shop/state.js";
import { runningContest } from "../../engine/shop/week/board.js";
import { contestTable } from "../../engine/shop/week/contests.js";
import { adviceFor } from "../shop/week/advice.js";
import type { CampaignContext } from "./context.js";

/** Something not yet tried is suggested until this day, and after that left to the player. */
const TIPS_UNTIL = {
  repeat: 3,
  stock: 30,
  lab: 10,
  launch: 60,
  shift: 60,
  travel: 28,
  hire: 45,
  invest: 120,
};
/** Customers a day lost to a slow kitchen that make a part-timer worth mentioning. */
const QUEUE = 8;
/** Times the starting cash that is worth a word about fittings. */
const IDLE_CASH = 3;

/** Days. */
const FAVOUR_SOON = 7;

/** Tips that are not urgent, and so alternate by day with the year's aim. */
const UNHURRIED: readonly string[] = ["shift", "launch", "hire", "invest"];

function tipFor({ campaign, shows }: CampaignContext): keyof typeof TIPS_UNTIL | undefined {
  const { shopState, campaignState } = campaign;
  const { open, trips, shift } = campaignState.outings;
  const { products, staff } = home(campaign);
  const untried: Record<keyof typeof TIPS_UNTIL, boolean> = {
    // The board, which opens with the special, sets a rule for stock.
    stock:
      shopState.day > campaign.content.weekRules.arrives.special &&
      !shopState.standingOrder &&
      !shopState.standingRules.stock,
    lab: shows("lab") && open.includes("lab") && trips.lab === 0,
    travel: shows("travel") && open.includes("travel") && trips.travel === 0,
    shift: shows("shifts") && shift.length === 0 && recruitsOf(campaign).some(({ inParty }) => !inParty),
    launch:
      shopState.day >= campaign.content.weekRules.shown.advice &&
      products.length === 1 &&
      shopState.recipes.length > 0,
    repeat: true,
    hire: shows("kitchen") && staff.length === 0 && (shopState.report?.turnedAway.kitchen ?? 0) >= QUEUE,
    invest:
      shows("fittings") &&
      dealerHasCome(campaign) &&
      shopState.cash >= campaign.content.shopRules.start.cash * IDLE_CASH &&
      // Advice is costly, so it is not worked out once this tip is over.
      shopState.day <= TIPS_UNTIL.invest &&
      !!adviceFor(campaign).fitting,
  };
  const due = keysOf(untried).filter((tip) => untried[tip] && shopState.day <= TIPS_UNTIL[tip]);
  return due.find((tip) => !UNHURRIED.includes(tip)) ?? due[shopState.day % (due.length + 1)];
}

function yearAim({ campaign, words, shows }: CampaignContext): string {
  const { days, judgedDays } = yearOf(campaign);
  const table = yearTable(campaign).rows;
  const [own, other] = [true, false].map((mine) => table.find(({ owner }) => (owner === PLAYER) === mine));
  const lead = (own?.revenue ?? 0) - (other?.revenue ?? 0);
  const left = daysLeft(campaign);
  const params = {
    rival: words.shop(other?.owner ?? PLAYER),
    gap: words.t.wonShort(Math.abs(lead)),
    left,
    from: days - judgedDays + 1,
  };
  if (!other || lead === 0) return words.t("aim.year", { days: judgedDays });
  const last = seasonPrizeOn(campaign);
  if (last !== undefined && shows("wall"))
    return words.t(`aim.season-${lead > 0 ? "ahead" : "behind"}`, { ...params, last });
  return words.t(`aim.${left <= judgedDays ? "final-" : ""}${lead > 0 ? "ahead" : "behind"}`, params);
}

export function aimOf(context: CampaignContext): string {
  const { campaign, t, shows } = context;
  const { content, shopState, campaignState } = campaign;
  if (shopState.day === 1) return t(shopState.done.length === 0 ? "aim.work" : "aim.close");
  if (isTonight(campaign) && remindsOfNight(campaign)) return t("aim.night");
  const neglected = warnings(campaign).find((warning) => warning === "hygiene" || warning === "fryer");
  if (neglected) return t(`aim.${neglected}`);
  // A race that is being lost comes before errands and contests.
  if (isJudged(campaign) && (gapToRival(campaign)?.won ?? 0) > 0) return yearAim(context);
  const asked = best(campaignState.favours, ({ due }) => -due);
  const favour = asked && findEntry(content.favours, asked.id);
  // A favour that is far off shares the line with everything else.
  if (favour && (asked.due - shopState.day <= FAVOUR_SOON || shopState.day % 2 === 0))
    return t("aim.favour", { goal: t.text(favour.goal), days: asked.due - shopState.day });
  const contest = runningContest(campaign);
  if (contest)
    return t("aim.contest", {
      contest: t.text(contest.name),
      place: contestTable(campaign).findIndex(({ owner }) => owner === PLAYER) + 1,
    });
  const tip = tipFor(context);
  return tip || !shows("race") ? t(`aim.${tip ?? "repeat"}`) : yearAim(context);
}
