import { PLAYER, type Shop, type Store } from "../state.js";
import type { Perk, Stat } from "../vocabulary.js";
import { fatigueTonight, statNow } from "./owner.js";

/** What research gives a store: it serves all the player's shops, and no rival's. */
export function perk({ content, shopState }: Shop, store: Store, line: Perk): number {
  return store.owner === PLAYER ? shopState.levels[line] * content.shopRules.research.gain[line] : 0;
}

export function costFactor(shop: Shop, store: Store): number {
  return Math.max(0, 1 - perk(shop, store, "management") / 100);
}

/** A factor of `percent` for each point by which whoever runs this store is above the average in a stat. */
export function knackOf({ content, shopState }: Shop, store: Store, stat: Stat, percent: number): number {
  const points = (store.keeper ?? shopState).stats[stat] - content.dice.averageStat;
  return Math.max(0, 1 + (points * percent) / 100);
}

/** The stat of whoever runs this store. The owner's is as it will be after the day's sleep. */
export function keeperStat(shop: Shop, store: Store, stat: Stat): number {
  return store.keeper ? store.keeper.stats[stat] : statNow(shop, stat, fatigueTonight(shop));
}
