// What the profile keeps of every campaign.
import type { Step } from "../game.js";
import type { CampaignContent, CampaignEvent, CampaignProgress, CampaignState } from "./types.js";

export function freshProgress(content: CampaignContent): CampaignProgress {
  return { recipes: [content.shopRules.start.recipe], events: [], endings: [], recruits: [], records: {} };
}

export function recordProgress(
  progress: CampaignProgress,
  { state: { shop, difficulty, seed }, events }: Step<CampaignState, CampaignEvent>,
): CampaignProgress {
  let next = progress;
  const add = (list: Exclude<keyof CampaignProgress, "records">, id: string): void => {
    if (!next[list].includes(id)) next = { ...next, [list]: [...next[list], id] };
  };
  for (const event of events) {
    if (event.type === "recipeLearned") add("recipes", event.recipe);
    if (event.type === "story") add("events", event.event);
    if (event.type === "deed" && event.what === "recruitJoined") add("recruits", event.cast.spirit ?? "");
    if (event.type !== "ended") continue;
    add("endings", event.ending);
    // Only a first year counts: a second starts with the first one's money.
    const isFirstYear = shop !== undefined && !shop.short && shop.history.cash.length === shop.day;
    if (event.result === "bankrupt" || !isFirstYear) continue;
    if (shop.cash <= (next.records[difficulty]?.cash ?? Number.NEGATIVE_INFINITY)) continue;
    const record = { cash: shop.cash, character: shop.character, ending: event.ending, seed };
    next = { ...next, records: { ...next.records, [difficulty]: record } };
  }
  return next;
}
