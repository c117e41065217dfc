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
import { carryOut } from "./keeper-moves.js";

/** Revenue over the days by which rivals judge how they are doing. */
export function takings({ content }: Shop, { revenue }: Store): number {
  return sum(revenue.slice(-content.shopRules.rivals.fightsAfter), (day) => day);
}

/** The one that a backer has chosen, or else the one that sells most. */
export function strongestRival(shop: Shop): Store | undefined {
  const rivals = rivalsIn(homeMarket(shop));
  return rivals.find(({ outlets }) => outlets) ?? best(rivals, (store) => takings(shop, store));
}

/** What a store's outlets add to it. */
export function fromOutlets({ content }: Shop, { outlets = [] }: Store): Partial<Record<Modifiable, number>> {
  if (outlets.length === 0) return {};
  const gives = Object.entries(content.shopRules.backing.outletGives);
  return Object.fromEntries(gives.map(([what, by]) => [what, by * outlets.length]));
}

/** One move a day at most, at no cost to the rival. `keenness` is a percent on every lead that a backer wants. */
export function backRival(shop: ShopDraft, keenness: number): void {
  const { content, shopState, log } = shop;
  const { backing, rivals } = content.shopRules;
  const store = strongestRival(shop);
  if (!store?.keeper) return;
  const [theirs, yours] = [takings(shop, store), takings(shop, home(shop))];
  const { ambition } = entry(content.strategies, store.keeper.strategy);
  const noticed = 100 + backing.perBranch * branches(shop).length;
  const drive = (keenness / 100) * (ambition / 100) * (noticed / 100);
  const day = dayOfYear(shop);
  const comes = ({ from, below }: Stake, chance: number): boolean =>
    day >= from && theirs * 100 < yours * below * drive && random(shopState.streams.rivals) * 100 < chance;
  const where = { district: homeMarket(shop).district, rival: store.owner };

  const { outlets = [] } = store;
  const next = backing.outlets[outlets.length];
  // The last outlet has to show in the takings before another is thought of.
  const isSettled = outlets.every((opened) => shopState.day - opened >= rivals.fightsAfter);
  if (next && isSettled && day <= backing.lastOutlet && comes(next, backing.outletChance)) {
    store.outlets = [...outlets, shopState.day];
    log.push({ type: "rivalExpanded", ...where, outlets: store.outlets.length });
    return;
  }
  for (const campaign of backing.campaigns) {
    const work = entry(content.work, campaign.work);
    if (daysUntilReady(shop, store, work) > 0 || !comes(campaign, campaign.chance)) continue;
    carryOut(shop, store, store.keeper, work);
    log.push({ type: "rivalBacked", ...where, work: work.id });
    return;
  }
}
