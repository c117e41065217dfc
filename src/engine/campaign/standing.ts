// Modifiers that last as long as their cause: the difficulty, outlets, the trend, the season, contests, keepsakes and recruits at work.

import { findEntry } from "../entries.js";
import { entriesOf } from "../records.js";
import { seasonOf } from "../shop/calendar.js";
import { fromOutlets } from "../shop/market/backing.js";
import { refreshPowers } from "../shop/premises/powers.js";
import { home, homeMarket, PLAYER, type Store } from "../shop/state.js";
import { runningContest, trendOf } from "../shop/week/board.js";
import { plaquesOf } from "../shop/week/contests.js";
import type { StandingModifiers } from "./outings/content.js";
import { heldPosts } from "./outings/posts.js";
import { atWork } from "./outings/recruits.js";
import type { Campaign, CampaignDraft } from "./types.js";

/** Percent of the usual pace at which this difficulty's backer moves. */
export function keennessOf({ content, campaignState }: Campaign): number {
  return findEntry(content.difficulties, campaignState.difficulty)?.backers ?? 100;
}

/** Replaces them all. They run to tomorrow, so that they hold while the next morning's orders are placed. */
export function refreshStandingModifiers(campaign: CampaignDraft): void {
  const { content, shopState, campaignState } = campaign;
  const add = (store: Store, from: string, standing: StandingModifiers = {}): void => {
    for (const [what, by] of entriesOf(standing))
      store.modifiers.push({ what, by, until: shopState.day + 1, from });
  };
  const level = findEntry(content.difficulties, campaignState.difficulty);
  for (const { stores } of shopState.markets) {
    for (const store of stores) {
      store.modifiers = store.modifiers.filter(({ from }) => from === undefined);
      add(store, campaignState.difficulty, store.owner === PLAYER ? level?.yours : level?.rivals);
    }
  }
  const contest = runningContest(campaign);
  for (const store of homeMarket(campaign).stores) {
    add(store, "outlets", fromOutlets(campaign, store, keennessOf(campaign)));
    add(store, "trend", trendOf(campaign)?.modifiers);
    add(store, "season", content.weekRules.seasons[seasonOf(campaign)]?.modifiers);
    if (contest) add(store, contest.id, contest.modifiers);
    for (let plaque = plaquesOf(campaign, store); plaque > 0; plaque--)
      add(store, "plaque", content.weekRules.contests.plaque);
  }
  for (const id of shopState.techniques)
    add(home(campaign), id, findEntry(content.techniques, id)?.modifiers);
  for (const id of campaignState.events.keepsakes)
    add(home(campaign), id, findEntry(content.keepsakes, id)?.modifiers);
  for (const id of atWork(campaign)) {
    add(home(campaign), id, content.outingRules.recruits.shift);
    add(home(campaign), id, findEntry(content.quirks, id)?.modifiers);
  }
  for (const { recruit, modifiers } of heldPosts(campaign)) add(home(campaign), recruit, modifiers);
  shopState.premises.recruits = atWork(campaign).length;
  refreshPowers(campaign);
}
