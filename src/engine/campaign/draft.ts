import { copyAllBut, draftShop } from "../shop/draft.js";
import type { CampaignState } from "./types.js";

/** A copy that an action may change. It shares `worlds` and `events.seen`, which are only ever replaced. */
export function draftOf(state: CampaignState): CampaignState {
  const draft = copyAllBut(state, ["shop", "events", "worlds"]);
  draft.events = copyAllBut(state.events, ["seen"]);
  if (state.shop) draft.shop = draftShop(state.shop);
  return draft;
}
