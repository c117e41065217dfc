import type { Shop, Store } from "../state.js";
import type { Modifiable } from "../vocabulary.js";

export interface Timed {
  what: Modifiable;
  by: number;
  /** Today counts as the first. */
  days: number;
}

export function addModifier({ shopState }: Shop, store: Store, { what, by, days }: Timed): void {
  store.modifiers.push({ what, by, until: shopState.day + days - 1 });
}

export function modifier(store: Store, what: Modifiable): number {
  let total = 0;
  for (const each of store.modifiers) if (each.what === what) total += each.by;
  return total;
}

/** A modifier in percent, as a factor that never goes below 0. */
export function factor(store: Store, what: Modifiable): number {
  return Math.max(0, 1 + modifier(store, what) / 100);
}
