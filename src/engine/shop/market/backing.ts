// Outside money finds the home district's strongest rival, and opens outlets for it to a schedule that the player can read.

import { entry, findEntry } from "../../entries.js";
import { best, sum } from "../../numbers.js";
import { random, shuffled } from "../../random.js";
import { dayOfWeek, dayOfYear, yearOf } from "../calendar.js";
import { home, homeMarket, rivalsIn, type Shop, type ShopDraft, type Store } from "../state.js";
import { branches } from "../store/branches.js";
import { daysUntilReady } from "../store/store.js";
import { type Modifiable, WEEKDAYS } from "../vocabulary.js";
import { announce, hasTruce } from "./keeper-moves.js";
import { risen } from "./sites.js";

/** Revenue over the days by which rivals judge how they are doing. */
export function takings({ content }: Shop, { revenue }: Store): number {
  return sum(revenue.slice(-content.shopRules.rivals.fightsAfter), (day) => day);
}

/** The one that a backer has chosen, or else the one that sells most. */
export function strongestRival(shop: Shop): Store | undefined {
  const rivals = rivalsIn(homeMarket(shop));
  return (
    rivals.find(({ outlets, keeper }) => outlets ?? keeper?.plans.some(({ what }) => what === "outlet")) ??
    best(rivals, (store) => takings(shop, store))
  );
}

/** What a backer's money adds to its rival's own shop with each outlet, and with each that the player got first. `keenness` is a percent on it. */
export function fromOutlets(shop: Shop, store: Store, keenness: number): Partial<Record<Modifiable, number>> {
  const lost = shop.shopState.sites.held.length;
  const count = (store.outlets?.length ?? 0) + (lost > 0 && store === strongestRival(shop) ? lost : 0);
  const gives = count === 0 ? [] : Object.entries(shop.content.shopRules.backing.outletGives);
  return Object.fromEntries(gives.map(([what, by]) => [what, Math.round((by * count * keenness) / 100)]));
}

/** Percent of the usual, as a factor. `keenness` is the difficulty's. */
function driveOf({ content, shopState }: Shop, { keeper }: Store, keenness: number): number {
  const ambition = findEntry(content.strategies, keeper?.strategy ?? "")?.ambition ?? 100;
  return (keenness / 100) * (ambition / 100) * (shopState.short ? content.weekRules.short.backers / 100 : 1);
}

/** A backer's rival gets an outlet on this day unless the player signs first. */
export interface Scheduled {
  /** The days of the year on which it is announced, and on which it opens. */
  announced: number;
  opens: number;
  site: string | undefined;
  /** Won. */
  price: number;
}

/** A save from before the schedule has outlets that were never counted. */
function announcedSoFar({ shopState }: Shop, { outlets = [], keeper }: Store): number {
  const coming = keeper?.plans.filter(({ what }) => what === "outlet").length ?? 0;
  return shopState.sites.announced || outlets.length + coming;
}

/** The outlets that are still to be announced this year, each on a Monday. A keener backer brings them forward. */
export function outletSchedule(shop: Shop, keenness: number): Scheduled[] {
  const { content, shopState } = shop;
  const { outlets, notice, lastOutlet } = content.shopRules.backing;
  const store = strongestRival(shop);
  if (!store) return [];
  const drive = driveOf(shop, store, keenness);
  const newYear = shopState.day - dayOfYear(shop);
  const done = announcedSoFar(shop, store);
  let earliest = dayOfYear(shop);
  return outlets
    .slice(done)
    .map(({ from, below }, index): Scheduled => {
      const wanted = Math.max(earliest, index + done === 0 ? from : Math.round(from / Math.max(drive, 0.01)));
      const monday = wanted + ((WEEKDAYS.length - dayOfWeek(newYear + wanted)) % WEEKDAYS.length);
      const announced = below === undefined ? monday : Math.max(earliest, from);
      earliest = announced + WEEKDAYS.length;
      return {
        announced,
        opens: announced + notice.outlet,
        site: shopState.sites.coming[index],
        price: risen(content.weekRules.sites.price, done + index),
      };
    })
    .filter(({ opens }) => opens <= Math.min(lastOutlet, yearOf(shop).days));
}

export interface Review {
  /** Of the year. It may be today. */
  day: number;
  /** Percents of the player's takings. The rival is bought an outlet for each that it is under. */
  below: number[];
  /** How many that would be on today's takings. */
  bought: number;
}

export function nextReview(shop: Shop, rival: Store, keenness: number): Review | undefined {
  const review = shop.content.shopRules.backing.reviews.find(
    ({ day }) => day >= dayOfYear(shop) && day < yearOf(shop).days,
  );
  if (!review) return undefined;
  const [theirs, yours] = [takings(shop, rival), takings(shop, home(shop))];
  const below = review.below.map((percent) => Math.round((percent * keenness) / 100));
  return { day: review.day, below, bought: below.filter((percent) => theirs * 100 < yours * percent).length };
}

/** Announces whatever is due, at no cost to the rival. `keenness` is the difficulty's percent on the backer's drive. */
export function backRival(shop: ShopDraft, keenness: number): void {
  const { content, shopState } = shop;
  const { backing, rivals } = content.shopRules;
  const stream = shopState.streams.rivals;
  const store = strongestRival(shop);
  if (!store?.keeper) return;
  if (shopState.sites.announced === 0 && shopState.sites.coming.length === 0)
    shopState.sites = { ...shopState.sites, coming: shuffled(stream, content.sites).map(({ id }) => id) };
  const { keeper, outlets = [] } = store;
  const kept = { market: homeMarket(shop), store, keeper };
  const day = dayOfYear(shop);
  const [theirs, yours] = [takings(shop, store), takings(shop, home(shop))];
  const drive = driveOf(shop, store, keenness) * (1 + (backing.perBranch * branches(shop).length) / 100);
  const trails = (below: number | undefined): boolean =>
    below === undefined || theirs * 100 < yours * below * drive;
  const due = shopState.day + backing.notice.outlet;

  const [next] = outletSchedule(shop, keenness);
  const announced = announcedSoFar(shop, store);
  const below = backing.outlets[announced]?.below;
  // One that waits for a lead also waits for the last to show in the takings.
  const isWanted = (): boolean =>
    trails(below) &&
    keeper.plans.every(({ what }) => what !== "outlet") &&
    outlets.every((opened) => due - opened >= rivals.fightsAfter) &&
    random(stream) * 100 < backing.outletChance;
  if (next?.announced === day && (below === undefined || isWanted())) {
    const { site: id, price } = next;
    shopState.sites = {
      ...shopState.sites,
      announced: announced + 1,
      coming: shopState.sites.coming.slice(1),
    };
    announce(shop, kept, { what: "outlet", due, ...(id !== undefined && { site: { id, price, pips: 0 } }) });
  }
  const review = nextReview(shop, store, keenness);
  for (let left = review?.day === day ? review.bought : 0; left > 0; left--)
    announce(shop, kept, { what: "outlet", due });

  for (const { work: id, from, below: under, chance } of hasTruce(shop, store) ? [] : backing.campaigns) {
    const isPlanned = keeper.plans.some((plan) => plan.what === "campaign" && plan.work === id);
    const isReady = daysUntilReady(shop, store, entry(content.work, id)) <= backing.notice.campaign;
    if (isPlanned || !isReady || day < from || !trails(under) || random(stream) * 100 >= chance) continue;
    announce(shop, kept, { what: "campaign", work: id, due: shopState.day + backing.notice.campaign });
    return;
  }
}
