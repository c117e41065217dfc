// What a year's Mondays asked of a bot: how much a fresh look and the dice were worth, by the week's forecast.
import type { CampaignParts } from "../../engine/campaign/index.js";
import type { CampaignContent } from "../../engine/campaign/types.js";
import { best } from "../../engine/numbers.js";
import type { Errand } from "../../engine/shop/actions.js";
import { dayOfWeek, hasArrived, seasonOf } from "../../engine/shop/calendar.js";
import { outlook } from "../../engine/shop/market/outlook.js";
import { refreshPowers } from "../../engine/shop/premises/powers.js";
import { home, homeMarket, PLAYER, type Shop } from "../../engine/shop/state.js";
import { traitsOf } from "../../engine/shop/store/menu.js";
import { SEASONS } from "../../engine/shop/vocabulary.js";
import { filledPlan } from "../../engine/shop/week/fill.js";
import { forecastWeek, scratchShop } from "../../engine/shop/week/forecast.js";
import { takeOrder } from "../../engine/shop/week/orders.js";
import { dishFor } from "../../engine/shop/week/packing.js";
import { setSpecial } from "../../engine/shop/week/special.js";
import { weekAfter } from "../../engine/shop/week/suggest.js";
import type { Watcher } from "../study.js";

/** Last week's choices are stale if they earn under this part of a fresh look. */
const STALE = 0.85;

export interface Weeks {
  /** For each season, the weeks in which last week's choices were stale, and all the weeks measured. */
  stale: [stale: number, weeks: number][];
  /** Won of forecast profit that the dice placed and the openings taken on Mondays added, and what it was without them. */
  fromDice: number;
  withoutDice: number;
  /** The crowd that bought most, and the trait that the special had most often. */
  crowd: string;
  trait: string;
}

interface Choices {
  special: string | undefined;
  /** Places on the board. */
  orders: number[];
  plan: Errand[][];
}

/** An order is passed over if a rival has asked for it or no dish fits it, so that the old choice is no straw man. */
function profitRepeating(from: Shop, { special, orders, plan }: Choices): number {
  const shop = scratchShop(from);
  setSpecial(shop, special);
  shop.shopState.weekPlan = plan;
  const { dishes } = outlook(shop, homeMarket(shop), home(shop));
  shop.shopState.week.orders.forEach((order, place) => {
    const isOpen = order.bidder === undefined && dishFor(shop, PLAYER, dishes, order) !== undefined;
    takeOrder(shop, place, isOpen && orders.includes(place));
  });
  return forecastWeek(shop).profit;
}

function count(tally: Map<string, number>, key: string, by = 1): void {
  tally.set(key, (tally.get(key) ?? 0) + by);
}

export function watchWeeks(content: CampaignContent): Watcher<CampaignParts, Weeks> {
  const stale = SEASONS.map((): [number, number] => [0, 0]);
  const [crowds, traits] = [new Map<string, number>(), new Map<string, number>()];
  let [measured, fromDice, withoutDice] = [0, 0, 0];
  let last: Choices | undefined;

  function measure(decided: Shop): void {
    const shop = scratchShop(decided);
    const { week, standingRules } = shop.shopState;
    const isDiceWeek = week.taken.length > 0 || week.dice.some(({ use }) => use);
    Object.assign(standingRules, { stock: true, clean: true });
    const withDice = isDiceWeek ? weekAfter(shop, () => undefined).profit : undefined;
    Object.assign(week, { dice: [], taken: [] });
    refreshPowers(shop);
    const { plan, forecast } = filledPlan(shop);
    withoutDice += forecast.profit;
    fromDice += (withDice ?? forecast.profit) - forecast.profit;
    const season = stale[SEASONS.indexOf(seasonOf(shop))];
    if (last && season) {
      season[0] += Number(
        forecast.profit - profitRepeating(shop, last) >= Math.abs(forecast.profit) * (1 - STALE),
      );
      season[1]++;
    }
    const special = home(shop).special?.recipe;
    for (const trait of special === undefined ? [] : traitsOf(shop, special)) count(traits, trait);
    last = {
      special,
      plan,
      orders: week.orders.flatMap(({ takenBy }, place) => (takenBy === PLAYER ? place : [])),
    };
  }

  return {
    step({ type }, { events }, { shop: shopState }) {
      for (const event of events) {
        if (event.type === "dayClosed")
          for (const [crowd, sold] of Object.entries(event.report.crowds)) count(crowds, crowd, sold);
      }
      // A Monday's decisions are made by the time that its first hour is spent.
      const begins = ["work", "goOut", "endDay", "repeatDay", "runDay", "runWeek"].includes(type);
      if (!begins || !shopState || dayOfWeek(shopState.day) !== 0 || measured === shopState.day) return;
      measured = shopState.day;
      if (hasArrived({ content, shopState }, "orders")) measure({ content, shopState });
    },
    notes() {
      const commonest = (tally: Map<string, number>): string =>
        best([...tally], ([, times]) => times)?.[0] ?? "";
      return { stale, fromDice, withoutDice, crowd: commonest(crowds), trait: commonest(traits) };
    },
  };
}
