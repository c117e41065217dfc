// What the player can see of a rival's next moves, and the work that is aimed at one.

import { entry } from "../../entries.js";
import { type Refusal, refuse } from "../../game.js";
import { best, clamp } from "../../numbers.js";
import type { Errand } from "../actions.js";
import { dayOfWeek, hasArrived } from "../calendar.js";
import type { Special } from "../owner/special-work.js";
import { drawLife } from "../premises/people.js";
import {
  home,
  homeMarket,
  type Keeper,
  PLAYER,
  type RivalPlan,
  rivalsIn,
  type Shop,
  type ShopDraft,
  type Store,
} from "../state.js";
import { knows, learn } from "../store/products.js";
import { staffRefusal, takeOn } from "../store/staff.js";
import { awarenessOf, changeAwareness, qualityOf } from "../store/store.js";
import type { Answer, Move, RivalWork } from "../vocabulary.js";
import type { Order } from "../week/state.js";
import { draftCustomers, regularsOf } from "./customers.js";
import { answerTo, hasTruce } from "./keeper-moves.js";
import type { Vacancy } from "./rivals.js";

/** Points that a difference in quality can move a cook-off by. */
const MOST_EDGE = 25;

export type RivalMove =
  | RivalPlan
  /** `by` made the move that it answers. */
  | { what: "answer"; due: number; answer: Answer; move: Move; by: string; work?: string | undefined };

export function isScouted({ shopState }: Shop, { keeper }: Store): boolean {
  return (keeper?.scoutedUntil ?? 0) >= shopState.day;
}

/** The soonest first. A rival that has not been scouted shows only its next move, and whatever its backer has announced. */
export function nextMoves(shop: Shop, store: Store): RivalMove[] {
  const { keeper } = store;
  if (!keeper) return [];
  const strategy = entry(shop.content.strategies, keeper.strategy);
  const answers = keeper.grudges.flatMap(({ move, by, due, work }): RivalMove[] => {
    const answer = answerTo(strategy, move);
    return answer ? [{ what: "answer", due, answer, move, by, ...(work !== undefined && { work }) }] : [];
  });
  return [...keeper.plans, ...answers]
    .sort((a, b) => a.due - b.due)
    .filter(({ what }, index) => index === 0 || what !== "answer" || isScouted(shop, store));
}

/** Bankrupt shops that can be bought up today. */
export function shopsForSale(shop: Shop): NonNullable<Vacancy["forSale"]>[] {
  return homeMarket(shop).vacancies.flatMap(({ forSale }) =>
    forSale && forSale.until >= shop.shopState.day ? [forSale] : [],
  );
}

/** Won a box once a rival has been underbid. */
export function underbidPrice({ content }: Shop, { price }: Order): number {
  return Math.round((price * (100 - content.weekRules.orders.underbid)) / 10_000) * 100;
}

/** The rival that an errand is aimed at. */
export function targetOf(shop: Shop, { rival, order }: Errand): Store | undefined {
  const owner = rival ?? shop.shopState.week.orders[order ?? -1]?.bidder;
  return rivalsIn(homeMarket(shop)).find((store) => store.owner === owner);
}

function bestQuality(shop: Shop, store: Store): number {
  return qualityOf(shop, store, Math.max(...store.products.map(({ mastery }) => mastery)));
}

interface Against {
  /** It would break a truce. */
  isHostile?: true;
  refusal?(shop: Shop, store: Store, errand: Errand): Refusal | undefined;
  edge?(shop: Shop, store: Store): number;
  run(shop: ShopDraft, store: Store, keeper: Keeper, passed: boolean, errand: Errand): void;
}

function against(detail: "rival" | "order", { isHostile, refusal, edge, run }: Against): Special {
  return {
    details: [detail],
    refusal(shop, errand) {
      const store = targetOf(shop, errand);
      if (!hasArrived(shop, "rivalry")) return refuse("not-yet");
      if (!store) return refuse(detail === "rival" ? "no-such-rival" : "no-such-bid");
      return isHostile && hasTruce(shop, store) ? refuse("truce") : refusal?.(shop, store, errand);
    },
    bonus(shop, errand) {
      const store = targetOf(shop, errand);
      if (!store) return 0;
      // The check is opposed, so that it is still a risk once the owner has mastered the stat.
      const stat = entry(shop.content.work, errand.work).check?.stat;
      const theirs = stat && store.keeper ? store.keeper.stats[stat] - shop.content.dice.averageStat : 0;
      return (
        -Math.round(theirs) +
        (isScouted(shop, store) ? shop.content.weekRules.rivalry.scoutedBonus : 0) +
        (edge?.(shop, store) ?? 0)
      );
    },
    run(shop, errand, _work, went) {
      const store = targetOf(shop, errand);
      if (store?.keeper) run(shop, store, store.keeper, went === "success", errand);
    },
  };
}

/** An outlet is put off and a campaign called off. */
function setBack(shop: ShopDraft, store: Store, keeper: Keeper): void {
  const { district } = homeMarket(shop);
  for (const plan of keeper.plans) {
    if (plan.what === "outlet") plan.due += shop.content.weekRules.rivalry.setback;
    if (plan.what !== "launch")
      shop.log.push({ type: "rivalSetBack", district, rival: store.owner, plan: { ...plan } });
    if (plan.what === "campaign")
      store.readyOn = { ...store.readyOn, [plan.work]: plan.due + shop.content.weekRules.rivalry.setback };
  }
  keeper.plans = keeper.plans.filter(({ what }) => what !== "campaign");
}

export const RIVAL_SPECIALS: Record<RivalWork, Special> = {
  scout: against("rival", {
    run(shop, store, keeper, passed) {
      keeper.scoutedUntil = shop.shopState.day + shop.content.weekRules.rivalry.scoutedDays;
      const unknown = store.products.find(({ recipe }) => !knows(shop, recipe));
      if (passed && unknown) learn(shop, unknown.recipe, 0);
    },
  }),
  underbid: against("order", {
    isHostile: true,
    refusal: ({ shopState }) => (dayOfWeek(shopState.day) === 0 ? undefined : refuse("orders-closed")),
    run(shop, _store, _keeper, passed, errand) {
      const order = shop.shopState.week.orders[errand.order ?? -1];
      if (!order || !passed) return;
      order.price = underbidPrice(shop, order);
      order.takenBy = PLAYER;
      delete order.bidder;
    },
  }),
  poach: against("rival", {
    isHostile: true,
    run(shop, store, _keeper, passed) {
      if (!passed) return;
      const market = homeMarket(shop);
      draftCustomers(market);
      for (const regular of regularsOf(market, store).slice(0, shop.content.weekRules.rivalry.regulars))
        regular.regularOf = PLAYER;
      const poached = best(store.staff, ({ relief }) => relief);
      if (!poached || staffRefusal(shop)) return;
      store.staff = store.staff.filter((other) => other !== poached);
      takeOn(shop, { ...poached, life: drawLife(shop, shop.shopState.streams.people, false) });
    },
  }),
  cookOff: against("rival", {
    isHostile: true,
    edge: (shop, store) =>
      clamp(Math.round(bestQuality(shop, home(shop)) - bestQuality(shop, store)), -MOST_EDGE, MOST_EDGE),
    run(shop, store, keeper, passed) {
      const [winner, loser] = passed ? [home(shop), store] : [store, home(shop)];
      const won = Math.round((awarenessOf(loser) * shop.content.weekRules.rivalry.wager) / 100);
      changeAwareness(loser, -won);
      changeAwareness(winner, won);
      shop.log.push({ type: "cookedOff", against: store.owner, awareness: passed ? won : -won });
      if (passed) setBack(shop, store, keeper);
    },
  }),
  truce: against("rival", {
    refusal: (shop, store) => (hasTruce(shop, store) ? refuse("truce") : undefined),
    run({ content, shopState }, store, keeper, passed) {
      if (!passed) return;
      keeper.truceUntil = shopState.day + content.weekRules.rivalry.truceDays;
      keeper.grudges = keeper.grudges.filter(({ by }) => by !== PLAYER);
      keeper.plans = keeper.plans.filter(({ what }) => what !== "campaign");
      delete keeper.stance;
      for (const order of shopState.week.orders) if (order.bidder === store.owner) delete order.bidder;
    },
  }),
  buyOut: {
    details: ["rival"],
    refusal: (shop, { rival }) =>
      shopsForSale(shop).some((sale) => sale.rival === rival) ? undefined : refuse("not-for-sale"),
    run(shop, { rival }) {
      const { content, shopState } = shop;
      const vacancy = homeMarket(shop).vacancies.find(
        ({ forSale }) => forSale && forSale.rival === rival && forSale.until >= shopState.day,
      );
      if (!vacancy?.forSale) return;
      for (const recipe of vacancy.forSale.recipes)
        learn(shop, recipe, content.shopRules.research.foundMastery);
      // A newcomer has to find other premises, which takes as long as it ever can.
      const closed = vacancy.forSale.until - content.weekRules.rivalry.forSaleDays;
      vacancy.due = closed + content.shopRules.rivals.replacedAfter.max;
      delete vacancy.forSale;
    },
  },
};
