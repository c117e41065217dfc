// The premises that a backer has announced, which the player can win first with dice and money.
import { type Refusal, refuse } from "../../game.js";
import { dayOfWeek } from "../calendar.js";
import {
  home,
  homeMarket,
  type RivalPlan,
  rivalsIn,
  type Shop,
  type ShopDraft,
  type Store,
} from "../state.js";
import { factor } from "../store/modifiers.js";
import { WEEKDAYS } from "../vocabulary.js";
import type { Rising } from "../week/content.js";
import { dieRefusal, giveUpDie } from "../week/dice.js";

type OutletPlan = Extract<RivalPlan, { what: "outlet" }>;

export interface SiteFight {
  id: string;
  rival: Store;
  plan: OutletPlan;
  /** Won. */
  price: number;
  /** Given so far, and wanted in all before the landlord will sign. */
  pips: number;
  needed: number;
}

export function risen({ first, more }: Rising, times: number): number {
  return first + more * times;
}

/** A backer that has been beaten bids harder, until it has won one back. */
export function pipsNeeded({ content, shopState }: Shop): number {
  return risen(content.weekRules.sites.pips, shopState.sites.alarm);
}

/** What a landlord counts a roll as. */
export function pipsFor(shop: Shop, roll: number): number {
  return Math.round(roll * factor(home(shop), "pips"));
}

export function siteFights(shop: Shop): SiteFight[] {
  return rivalsIn(homeMarket(shop)).flatMap((rival) =>
    (rival.keeper?.plans ?? []).flatMap((plan) =>
      plan.what === "outlet" && plan.site ? { ...plan.site, rival, plan, needed: pipsNeeded(shop) } : [],
    ),
  );
}

/** Those after today on which the landlord can still be courted. */
export function mondaysLeft({ shopState: { day } }: Shop, { plan }: SiteFight): number {
  return Math.floor((plan.due - 1 - day + dayOfWeek(day)) / WEEKDAYS.length);
}

const fightFor = (shop: Shop, site: string): SiteFight | undefined =>
  siteFights(shop).find(({ id }) => id === site);

export function courtRefusal(shop: Shop, die: number, site: string): Refusal | undefined {
  const fight = fightFor(shop, site);
  if (!fight) return refuse("no-such-site");
  return dieRefusal(shop, die) ?? (fight.pips >= fight.needed ? refuse("landlord-won") : undefined);
}

export function courtSite(shop: ShopDraft, die: number, site: string): void {
  const fight = fightFor(shop, site);
  if (fight)
    fight.plan.site = {
      id: site,
      price: fight.price,
      pips: fight.pips + pipsFor(shop, giveUpDie(shop, die)),
    };
}

export function signRefusal(shop: Shop, site: string): Refusal | undefined {
  const fight = fightFor(shop, site);
  if (!fight) return refuse("no-such-site");
  if (fight.pips < fight.needed) return refuse("landlord-unsure", { pips: fight.needed - fight.pips });
  return fight.price > shop.shopState.cash ? refuse("no-cash", { neededWon: fight.price }) : undefined;
}

/** The outlet is the player's at once, and the rival never gets it. */
export function signSite(shop: ShopDraft, site: string): void {
  const { shopState, log } = shop;
  const fight = fightFor(shop, site);
  if (!fight?.rival.keeper) return;
  const { keeper, owner } = fight.rival;
  const { ledger } = home(shop);
  keeper.plans = keeper.plans.filter((plan) => plan !== fight.plan);
  shopState.cash -= fight.price;
  ledger.purchases = (ledger.purchases ?? 0) + fight.price;
  const { held, alarm } = shopState.sites;
  shopState.sites = { ...shopState.sites, held: [...held, site], alarm: alarm + 1 };
  log.push({ type: "siteSigned", site, from: owner });
}

export function loseSite({ shopState }: ShopDraft): void {
  shopState.sites = { ...shopState.sites, alarm: Math.max(0, shopState.sites.alarm - 1) };
}

/** A site that could be signed for today goes to the rival tomorrow. */
export function isLastCallForSite(shop: Shop): boolean {
  return siteFights(shop).some(
    ({ id, plan }) => plan.due === shop.shopState.day + 1 && !signRefusal(shop, id),
  );
}
