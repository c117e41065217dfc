import { findEntry } from "../entries.js";
import type { LabContent } from "./content.js";
import { COACHED_UNTIL, freshProgress } from "./progress.js";
import { begin, freshState } from "./run.js";
import { freshHeld } from "./shop/shop.js";
import type { LabState } from "./state.js";

/** A first round with this catalyst in its slot and everything unlocked, for a writer to try it in. */
export function showcase(content: LabContent, id: string, seed: string): LabState | undefined {
  if (!findEntry(content.catalysts, id)) return undefined;
  // As for one who has played before: a newcomer's tips would take the rows that show the catalyst.
  const unlocks = { ...freshProgress(), everything: true, bestAnte: COACHED_UNTIL };
  const state = freshState(content, seed, unlocks);
  // Held before the table is laid, so that it changes this round's hand and beaker too.
  state.catalysts.push(freshHeld(id));
  begin({ content, state, events: [] }, state.deck, state.stake);
  return state;
}
