// Takes whatever looks best now, by the outlook that the player sees too. It plans nothing.

import { OUTINGS, type Outing } from "../../engine/campaign/outings/content.js";
import type { Option } from "../../engine/campaign/story/conversation.js";
import type { Campaign } from "../../engine/campaign/types.js";
import { best, sum } from "../../engine/numbers.js";
import type { ShopAction } from "../../engine/shop/actions.js";
import { daysToSunday } from "../../engine/shop/calendar.js";
import { AVERAGE_ROLL, outlook } from "../../engine/shop/market/outlook.js";
import { home, homeMarket, PLAYER } from "../../engine/shop/state.js";
import { onSale } from "../../engine/shop/store/products.js";
import { storeRoom } from "../../engine/shop/store/stock.js";
import { kitchenOf } from "../../engine/shop/store/store.js";
import { appetiteIn } from "../../engine/shop/week/board.js";
import { boxTime, dishFor } from "../../engine/shop/week/packing.js";
import { specialAppeals } from "../../engine/shop/week/special.js";
import type { Aim, Appraiser } from "./appraise.js";
import { leavesFit, type Task, taskAt, WAYS } from "./errands.js";
import { holiday, labTask } from "./outings.js";
import { addSauce } from "./planner/week.js";
import { buyBest } from "./premises.js";
import type { Agenda, Style } from "./shopkeeper.js";
import { courtWithAll, signWonSite } from "./sites.js";
import { buildNearest } from "./traditions.js";

/** The year is won on revenue, so a won of it counts for more than the profit it brings, and far more in the judged days. */
const AIM: Aim = { early: 0.2, judged: 2.5, farsighted: false, horizon: 90 };
/** Days of custom that the standing order keeps in the fridge, and the step that it is set in. */
const STOCK_DAYS = 2;
const STOCK_STEP = 20;
/** The most of a day's kitchen that it gives to orders. */
const FOR_BOXES = 0.7;
/** Won a day: a smaller gain is not worth provoking the rivals for. */
const WORTH_REPRICING = 4000;
/** Won: an hour that earns less is slept. */
const WORTH_AN_HOUR = 5000;

export function choiceWorth(
  appraiser: Appraiser,
  { choice, chance = 100 }: Pick<Option, "choice" | "chance">,
): number {
  const [success, failure] = [
    appraiser.effects(choice.success?.effects),
    appraiser.effects(choice.failure?.effects),
  ];
  return appraiser.effects(choice.effects) + (success * chance + failure * (100 - chance)) / 100;
}

export function keepStocked(campaign: Campaign, grade: string): ShopAction | undefined {
  const { shopState } = campaign;
  const wanted = Math.ceil((home(campaign).averageDemand * STOCK_DAYS) / STOCK_STEP + 1) * STOCK_STEP;
  const upTo = Math.min(storeRoom(campaign, home(campaign)), wanted);
  if (!shopState.standingRules.stock) return { type: "standingRule", rule: "stock", on: true };
  const order = shopState.standingOrder;
  const enough = order?.grade === grade && Math.abs(upTo - order.upTo) <= STOCK_STEP;
  return enough ? undefined : { type: "standingOrder", grade, upTo };
}

/** Moves each price a step at a time, for as long as that pays. */
export function betterPrices(appraiser: Appraiser): ShopAction[] {
  const { step, max } = appraiser.campaign.content.shopRules.price;
  const store = home(appraiser.campaign);
  const before = onSale(store);
  let [products, reached] = [before, 0];
  for (const { recipe, price: from } of before) {
    for (const by of [step, -step]) {
      let price = from + by;
      for (; price >= 0 && price <= max; price += by) {
        const tried = products.map((each) => (each.recipe === recipe ? { ...each, price } : each));
        const worth = appraiser.worth(
          appraiser.now.gainWith({
            products: tried.slice(0, store.products.length),
            special: tried[store.products.length] ?? store.special,
          }),
        );
        if (worth - reached <= WORTH_REPRICING) break;
        [products, reached] = [tried, worth];
      }
      if (price !== from + by) break;
    }
  }
  return products.flatMap(({ recipe, price }, index): ShopAction[] =>
    price === before[index]?.price ? [] : [{ type: "setPrice", recipe, price }],
  );
}

/** Every task that pays this morning, the best for its hours first. */
export function tasksOf(appraiser: Appraiser, outings: readonly Outing[], ways: typeof WAYS): Task[] {
  const tasks = appraiser.campaign.content.work.map((work) => taskAt(appraiser, work, ways));
  return [...tasks, labTask(appraiser, outings)]
    .filter((task): task is Task => task !== undefined && task.worth > WORTH_AN_HOUR * task.hours)
    .sort((a, b) => b.worth / b.hours - a.worth / a.hours);
}

/** What is lost beyond the day's trade by spending the day away. */
export function forgone(tasks: readonly Task[]): number {
  return sum(tasks, ({ work, worth }) => (work?.kind === "cook" ? worth : 0));
}

/** Down the morning's list, looking once more at each task in case those before it have spoilt it. */
export function byTheHour(outings: readonly Outing[], ways: typeof WAYS = WAYS): Style["agenda"] {
  return (morning): Agenda => {
    const tasks = tasksOf(morning, outings, ways);
    const trip = holiday(morning, outings, forgone(tasks));
    return (appraiser) => {
      if (trip) return trip;
      for (let task = tasks.shift(); task; task = tasks.shift()) {
        if (!leavesFit(appraiser.campaign, task)) continue;
        if (appraiser === morning) return task.action;
        const again = task.work ? taskAt(appraiser, task.work, ways) : labTask(appraiser, outings);
        if (again && again.worth > WORTH_AN_HOUR * again.hours) return again.action;
      }
      return undefined;
    };
  };
}

/** The recipe that meets most cravings this week. */
function obviousSpecial({ campaign }: Appraiser): ShopAction[] {
  const top = best(specialAppeals(campaign), ({ appeal }) => appeal);
  return top ? [{ type: "setSpecial", recipe: top.recipe }] : [];
}

/** Those that it has a dish for, the best paid first, while the boxes leave the counter some of the kitchen. */
function fittingOrders({ campaign }: Appraiser): ShopAction[] {
  const { orders } = campaign.shopState.week;
  const store = home(campaign);
  const { dishes } = outlook(campaign, homeMarket(campaign), store);
  const load = new Map<number, number>();
  return orders
    .toSorted((a, b) => b.price - a.price)
    .flatMap((order): ShopAction[] => {
      const dish = order.bidder === undefined && dishFor(campaign, PLAYER, dishes, order);
      if (!dish) return [];
      const days = [order.day - 1, order.day];
      const each = (order.boxes * boxTime(campaign, store, dish)) / days.length;
      if (days.some((day) => (load.get(day) ?? 0) + each > kitchenOf(campaign, store) * FOR_BOXES)) return [];
      for (const day of days) load.set(day, (load.get(day) ?? 0) + each);
      return [{ type: "takeOrder", order: orders.indexOf(order), take: true }];
    });
}

/** The high dice that are left, the highest on the busiest day. */
function diceOnCrowds({ campaign }: Appraiser): ShopAction[] {
  const high = campaign.shopState.week.dice
    .flatMap(({ roll, spent }, die) => (spent || roll <= AVERAGE_ROLL ? [] : { roll, die }))
    .sort((a, b) => b.roll - a.roll);
  const heads = (day: number): number =>
    sum(appetiteIn(campaign, homeMarket(campaign), day).crowds, (turnout) => turnout.heads);
  const days = high.length === 0 ? [] : daysToSunday(campaign).sort((a, b) => heads(b) - heads(a));
  return high.flatMap(({ die }, place): ShopAction[] => {
    const day = days[place];
    return day === undefined ? [] : [{ type: "placeDie", die, use: { on: "crowd", day } }];
  });
}

export function greedy(outings: readonly Outing[] = OUTINGS): Style {
  return {
    outings,
    aim: () => AIM,
    choice: choiceWorth,
    arrange: (appraiser) =>
      keepStocked(appraiser.campaign, appraiser.campaign.content.shopRules.start.grade) ??
      signWonSite(appraiser),
    week: [buyBest, addSauce, obviousSpecial, fittingOrders, buildNearest, courtWithAll, diceOnCrowds],
    agenda: byTheHour(outings),
    prices: betterPrices,
  };
}
