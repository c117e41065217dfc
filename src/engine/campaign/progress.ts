// What the profile keeps of every campaign.

import type { Step } from "../game.js";
import { portraitOf } from "./picture.js";
import type { Portrait } from "./picture-state.js";
import type { CampaignContent, CampaignEvent, CampaignProgress, CampaignState } from "./types.js";
import { campaignOf } from "./types.js";
import { openedBy } from "./unlocks.js";

export function freshProgress(content: CampaignContent): CampaignProgress {
  return {
    recipes: [content.shopRules.start.recipe],
    events: [],
    endings: [],
    recruits: [],
    opened: [],
    portraits: [],
    records: {},
  };
}

/** So that the profile does not grow without end. */
const MOST_PORTRAITS = 24;

/** The same year that ends twice, from a copy of its save, is kept once. */
function withPortrait(kept: readonly Portrait[], portrait: Portrait): Portrait[] {
  const isSame = ({ seed, day, picture }: Portrait): boolean =>
    seed === portrait.seed && day === portrait.day && picture.owner === portrait.picture.owner;
  return [...kept.filter((each) => !isSame(each)), portrait].slice(-MOST_PORTRAITS);
}

export function recordProgress(
  content: CampaignContent,
  progress: CampaignProgress,
  { state, events }: Step<CampaignState, CampaignEvent>,
): CampaignProgress {
  const { shop, difficulty, seed } = state;
  const campaign = campaignOf(content, state);
  let next = progress;
  const add = (list: Exclude<keyof CampaignProgress, "records" | "portraits">, id: string): void => {
    if (!next[list].includes(id)) next = { ...next, [list]: [...next[list], id] };
  };
  if (campaign && events.some(({ type }) => type === "dayClosed"))
    for (const key of openedBy(campaign)) add("opened", key);
  for (const event of events) {
    if (event.type === "recipeLearned") add("recipes", event.recipe);
    if (event.type === "story") add("events", event.event);
    if (event.type === "deed" && event.what === "recruitJoined") add("recruits", event.cast.spirit ?? "");
    if (event.type !== "ended") continue;
    add("endings", event.ending);
    if (campaign) next = { ...next, portraits: withPortrait(next.portraits, portraitOf(campaign)) };
    // Only a first year counts: a second starts with the first one's money.
    const isFirstYear = shop !== undefined && !shop.short && shop.history.cash.length === shop.day;
    if (event.result === "bankrupt" || !isFirstYear) continue;
    if (shop.cash <= (next.records[difficulty]?.cash ?? Number.NEGATIVE_INFINITY)) continue;
    const record = { cash: shop.cash, character: shop.character, ending: event.ending, seed };
    next = { ...next, records: { ...next.records, [difficulty]: record } };
  }
  return next;
}
