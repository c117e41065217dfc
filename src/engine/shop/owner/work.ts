// Spending the day's hours.

import { entry, findEntry } from "../../entries.js";
import { type Refusal, refuse } from "../../game.js";
import { applyEffects, holds } from "../../terms.js";
import type { Errand } from "../actions.js";
import { SHOP_CONDITIONS } from "../conditions.js";
import type { Check, Work } from "../content.js";
import { SHOP_EFFECTS } from "../effects.js";
import { notice } from "../market/keeper-moves.js";
import { targetOf } from "../market/rivalry.js";
import { home, homeMarket, type Shop, type ShopDraft } from "../state.js";
import { daysUntilReady, payForWork, startCooldown } from "../store/store.js";
import { runningContest } from "../week/board.js";
import { attempt, chanceOf, changeFatigue, fatigueFrom, isOut } from "./owner.js";
import { SPECIALS, type Worked } from "./special-work.js";

/** What an errand would take, to be shown before it is done. */
export interface Quote {
  hours: number;
  fatigue: number;
  /** Won, before any haggle. */
  cost: number;
  check?: Check;
  chance?: number;
  refusal?: Refusal;
}

/** Why this work cannot be done now, whatever its details. */
export function workRefusal(shop: Shop, work: Work): Refusal | undefined {
  const { shopState } = shop;
  if (isOut(shop)) return refuse("fainted");
  if (shopState.done.filter((errand) => errand.work === work.id).length >= work.timesADay)
    return refuse("done-today");
  if (runningContest(shop)?.bans.includes(work.id)) return refuse("contest-rule");
  const days = daysUntilReady(shop, home(shop), work);
  if (days > 0) return refuse("still-running", { days });
  if (work.hours > shopState.hours) return refuse("no-hours", { hours: work.hours });
  if (!holds(SHOP_CONDITIONS, shop, work.when)) return refuse("not-needed");
  return work.cost > Math.max(0, shopState.cash) ? refuse("no-cash", { neededWon: work.cost }) : undefined;
}

function costOf(shop: Shop, work: Work, errand: Errand): number {
  return work.cost + ((work.does && SPECIALS[work.does].cost?.(shop, errand)) ?? 0);
}

function refusalAt(shop: Shop, work: Work, errand: Errand): Refusal | undefined {
  const refusal = workRefusal(shop, work) ?? (work.does && SPECIALS[work.does].refusal(shop, errand, work));
  // An order has its own rule, which allows credit.
  if (refusal || work.does === "order") return refusal;
  const cost = costOf(shop, work, errand);
  return cost > Math.max(0, shop.shopState.cash) ? refuse("no-cash", { neededWon: cost }) : undefined;
}

export function quote(shop: Shop, work: Work, errand: Errand): Quote {
  const special = work.does && SPECIALS[work.does];
  const check = work.check && {
    stat: work.does === "study" ? errand.stat : work.check.stat,
    chance: work.check.chance + (special?.bonus?.(shop, errand) ?? 0),
  };
  const refusal = refusalAt(shop, work, errand);
  return {
    hours: work.hours,
    fatigue: fatigueFrom(shop, work.hours * work.fatigue),
    cost: costOf(shop, work, errand),
    ...(check && { check, chance: chanceOf(shop, check) }),
    ...(refusal && { refusal }),
  };
}

export function errandRefusal(shop: Shop, errand: Errand): Refusal | undefined {
  const work = findEntry(shop.content.work, errand.work);
  return work
    ? refusalAt(shop, work, work.does ? withOwnDetails(shop, errand) : errand)
    : refuse("no-such-work");
}

/** Without the fields that its work does not read. No rule has checked those, so they must not be saved. */
export function withOwnDetails({ content }: Shop, errand: Errand): Errand {
  const { does, line = "recipe" } = entry(content.work, errand.work);
  const details = does && line === "recipe" ? SPECIALS[does].details : [];
  const own: Errand = { type: "work", work: errand.work };
  for (const field of details) if (field in errand) Object.assign(own, { [field]: errand[field] });
  return own;
}

/** The check is made first, at the chance that was shown, and the fatigue comes after. */
export function runErrand(shop: ShopDraft, asked: Errand): void {
  const errand = withOwnDetails(shop, asked);
  const { shopState, log } = shop;
  const work = entry(shop.content.work, errand.work);
  const { hours, fatigue, check } = quote(shop, work, errand);
  const worked: Worked = { type: "worked", errand, paid: work.cost };
  log.push(worked);
  shopState.hours -= hours;
  payForWork(shop, home(shop), work);
  startCooldown(shop, home(shop), work);
  shopState.done.push(errand);
  if (check) worked.roll = attempt(shop, check, { on: "work", day: shopState.day, work: work.id });
  const rival = targetOf(shop, errand)?.owner;
  const went = worked.roll?.success === false ? "failure" : "success";
  if (work.does) SPECIALS[work.does].run(shop, errand, work, went, worked);
  const scene = { ...shop, store: home(shop), cast: rival === undefined ? {} : { rival } };
  applyEffects(SHOP_EFFECTS, scene, work[went]);
  if (worked.roll?.extreme) applyEffects(SHOP_EFFECTS, scene, work[worked.roll.extreme]);
  if (work.noticed)
    notice(shop, homeMarket(shop), home(shop), work.noticed, { work: work.id, target: rival });
  changeFatigue(shop, fatigue);
}
