// Spending the day's hours.

import { entry, findEntry } from "../../entries.js";
import { type Refusal, refuse } from "../../game.js";
import { isOneOf } from "../../records.js";
import { applyEffects, holds } from "../../terms.js";
import type { Errand } from "../actions.js";
import { SHOP_CONDITIONS } from "../conditions.js";
import type { Check, Work } from "../content.js";
import { SHOP_EFFECTS } from "../effects.js";
import { notice } from "../market/keeper-moves.js";
import type { ShopEvent } from "../report.js";
import { home, homeMarket, type Shop, type ShopDraft } from "../state.js";
import { branchRefusal, openBranch } from "../store/branches.js";
import { launch, launchRefusal } from "../store/products.js";
import { interview, staffRefusal } from "../store/staff.js";
import { buyStock, orderRefusal, unitPrice } from "../store/stock.js";
import { daysUntilReady, payForWork, startCooldown } from "../store/store.js";
import { attempt, chanceOf, changeFatigue, fatigueFrom, gainExp, isOut } from "./owner.js";
import { research, researchRefusal } from "./research.js";

type Worked = Extract<ShopEvent, { type: "worked" }>;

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

/** The rules of work that effects cannot express. `went` is how its check went. */
interface Special {
  /** The fields of the errand that it reads. */
  details: (keyof Errand)[];
  cost?(shop: Shop, errand: Errand): number;
  refusal(shop: Shop, errand: Errand, work: Work): Refusal | undefined;
  run(shop: ShopDraft, errand: Errand, work: Work, went: "success" | "failure", worked: Worked): void;
}

const SPECIALS: Record<NonNullable<Work["does"]>, Special> = {
  order: {
    details: ["grade", "amount"],
    cost: (shop, { grade = "", amount = 0 }) =>
      findEntry(shop.content.grades, grade) ? amount * unitPrice(shop, home(shop), grade) : 0,
    refusal(shop, { grade = "", amount = 0 }) {
      if (!findEntry(shop.content.grades, grade)) return refuse("no-such-grade");
      return orderRefusal(shop, home(shop), amount, unitPrice(shop, home(shop), grade));
    },
    run(shop, { grade = "", amount = 0 }, _work, went, worked) {
      const price = unitPrice(
        shop,
        home(shop),
        grade,
        went === "success" ? -shop.content.shopRules.stock.haggle : 0,
      );
      buyStock(shop, home(shop), grade, amount, price);
      worked.paid += amount * price;
    },
  },
  hire: { details: [], refusal: staffRefusal, run: (shop, _errand, _work, went) => interview(shop, went) },
  research: {
    details: ["recipe"],
    refusal: (shop, { recipe }, { line = "recipe" }) => researchRefusal(shop, line, recipe),
    run: (shop, { recipe }, { line = "recipe" }, _went, worked) =>
      void Object.assign(worked, research(shop, line, recipe)),
  },
  study: {
    details: ["stat"],
    refusal: (_shop, { stat }) => (stat ? undefined : refuse("no-such-stat")),
    run: (shop, { stat }, { exp }, went) => stat && gainExp(shop, stat, exp?.[went] ?? 0),
  },
  launch: {
    details: ["recipe"],
    refusal: (shop, { recipe }) => launchRefusal(shop, recipe),
    run(shop, { recipe = "" }) {
      launch(shop, recipe);
      notice(shop, homeMarket(shop), home(shop), "launch", entry(shop.content.recipes, recipe).category);
    },
  },
  branch: {
    details: ["district"],
    cost: ({ content }, { district = "" }) => findEntry(content.districts, district)?.deposit ?? 0,
    refusal: (shop, { district }) => branchRefusal(shop, district),
    run(shop, { district = "" }, _work, _went, worked) {
      const { deposit } = entry(shop.content.districts, district);
      shop.shopState.cash -= deposit;
      worked.paid += deposit;
      openBranch(shop, district);
    },
  },
};

/** Why this work cannot be done now, whatever its details. */
export function workRefusal(shop: Shop, work: Work): Refusal | undefined {
  const { shopState } = shop;
  if (isOut(shop)) return refuse("fainted");
  if (shopState.done.filter((errand) => errand.work === work.id).length >= work.timesADay)
    return refuse("done-today");
  const days = daysUntilReady(shop, home(shop), work);
  if (days > 0) return refuse("still-running", { days });
  if (work.hours > shopState.hours) return refuse("no-hours", { hours: work.hours });
  if (!holds(SHOP_CONDITIONS, shop, work.when)) return refuse("not-needed");
  return work.cost > Math.max(0, shopState.cash) ? refuse("no-cash", { neededWon: work.cost }) : undefined;
}

export function quote(shop: Shop, work: Work, errand: Errand): Quote {
  const special = work.does && SPECIALS[work.does];
  const cost = work.cost + (special?.cost?.(shop, errand) ?? 0);
  const check = work.check && work.does === "study" ? { ...work.check, stat: errand.stat } : work.check;
  // An order has its own rule, which allows credit.
  const unpaid =
    work.does !== "order" && cost > Math.max(0, shop.shopState.cash)
      ? refuse("no-cash", { neededWon: cost })
      : undefined;
  const refusal = workRefusal(shop, work) ?? special?.refusal(shop, errand, work) ?? unpaid;
  return {
    hours: work.hours,
    fatigue: fatigueFrom(shop, work.hours * work.fatigue),
    cost,
    ...(check && { check, chance: chanceOf(shop, check) }),
    ...(refusal && { refusal }),
  };
}

export function errandRefusal(shop: Shop, errand: Errand): Refusal | undefined {
  const work = findEntry(shop.content.work, errand.work);
  return work ? quote(shop, work, errand).refusal : refuse("no-such-work");
}

/** Without the fields that its work does not read. No rule has checked those, so they must not be saved. */
export function withOwnDetails({ content }: Shop, errand: Errand): Errand {
  const { does, line = "recipe" } = entry(content.work, errand.work);
  const details = does && line === "recipe" ? SPECIALS[does].details : [];
  const own = Object.entries(errand).filter(([field]) => isOneOf(details, field));
  return { type: "work", work: errand.work, ...Object.fromEntries(own) };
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
  if (check) worked.roll = attempt(shop, check);
  const went = worked.roll?.success === false ? "failure" : "success";
  if (work.does) SPECIALS[work.does].run(shop, errand, work, went, worked);
  applyEffects(SHOP_EFFECTS, { ...shop, store: home(shop), cast: {} }, work[went]);
  if (work.noticed) notice(shop, homeMarket(shop), home(shop), work.noticed);
  changeFatigue(shop, fatigue);
}
