// Outside money finds the home district's strongest rival, so that a lead won in spring must be defended.

import { entry } from "../../entries.js";
import { best, sum } from "../../numbers.js";
import { random } from "../../random.js";
import { dayOfYear } from "../calendar.js";
import type { Stake } from "../rules.js";
import { home, homeMarket, rivalsIn, type Shop, type ShopDraft, type Store } from "../state.js";
import { branches } from "../store/branches.js";
import { daysUntilReady } from "../store/store.js";
import type { Modifiable } from "../vocabulary.js";
import { announce, hasTruce } from "./keeper-moves.js";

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

/** What a backer's money adds to a rival's own shop, with each outlet. */
export function fromOutlets(shop: Shop, store: Store): Partial<Record<Modifiable, number>> {
  const count = store.outlets?.length ?? 0;
  const gives = count === 0 ? [] : Object.entries(shop.content.shopRules.backing.outletGives);
  return Object.fromEntries(gives.map(([what, by]) => [what, by * count]));
}

/** Announces one move a day at most, at no cost to the rival. `keenness` is a percent on every lead that a backer wants. */
export function backRival(shop: ShopDraft, keenness: number): void {
  const { content, shopState } = shop;
  const { backing, rivals } = content.shopRules;
  const store = strongestRival(shop);
  if (!store?.keeper) return;
  const [theirs, yours] = [takings(shop, store), takings(shop, home(shop))];
  const { ambition } = entry(content.strategies, store.keeper.strategy);
  const noticed = 100 + backing.perBranch * branches(shop).length;
  const drive =
    (keenness / 100) *
    (shopState.short ? content.weekRules.short.backers / 100 : 1) *
    (ambition / 100) *
    (noticed / 100);
  const day = dayOfYear(shop);
  const comes = ({ from, below }: Stake, chance: number): boolean =>
    day >= from && theirs * 100 < yours * below * drive && random(shopState.streams.rivals) * 100 < chance;
  const { keeper, outlets = [] } = store;
  const kept = { market: homeMarket(shop), store, keeper };
  const coming = keeper.plans.filter(({ what }) => what === "outlet").length;
  const next = backing.outlets[outlets.length + coming];
  // The last outlet has to show in the takings before another opens, unless it cannot be enough.
  const opens = shopState.day + backing.notice.outlet;
  const isFarBehind = theirs * 100 < yours * backing.hurriesBelow;
  const isSettled = isFarBehind || outlets.every((opened) => opens - opened >= rivals.fightsAfter);
  const isFree = coming < (isFarBehind ? 2 : 1) && day + backing.notice.outlet <= backing.lastOutlet;
  if (next && isSettled && isFree && comes(next, backing.outletChance)) {
    announce(shop, kept, { what: "outlet", due: opens });
    return;
  }
  for (const campaign of hasTruce(shop, store) ? [] : backing.campaigns) {
    const work = entry(content.work, campaign.work);
    const isPlanned = keeper.plans.some((plan) => plan.what === "campaign" && plan.work === work.id);
    if (
      isPlanned ||
      daysUntilReady(shop, store, work) > backing.notice.campaign ||
      !comes(campaign, campaign.chance)
    )
      continue;
    announce(shop, kept, { what: "campaign", work: work.id, due: shopState.day + backing.notice.campaign });
    return;
  }
}
