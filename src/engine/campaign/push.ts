// Pushing a failed check: the game goes back to just before it, and it is rolled again for a price.
import { draftOf } from "../draft.js";
import { fatigueFrom } from "../shop/owner/owner.js";
import { campaignStateSchema } from "./state.js";
import type { Campaign, CampaignAction, CampaignDraft, CampaignState } from "./types.js";

export function pushFatigue(campaign: Campaign): number {
  return fatigueFrom(campaign, campaign.content.weekRules.dice.pushFatigue);
}

/** Remembers a check of work or of a choice that has failed. Any action but one with the dice forgets it. */
export function noteFailure(
  { campaignState, log, isPushed }: CampaignDraft,
  action: CampaignAction,
  before: CampaignState,
): void {
  if (action.system === "shop" && (action.type === "placeDie" || action.type === "trickDie")) return;
  delete campaignState.failed;
  const [first] = log;
  if (isPushed || (first?.type !== "worked" && first?.type !== "chose") || first.roll?.success !== false)
    return;
  const { failed: _earlier, ...run } = before;
  if (first.type === "chose")
    campaignState.failed = { attempt: { type: "choose", choice: first.choice }, before: run };
  else if (action.type === "work") campaignState.failed = { attempt: first.errand, before: run };
}

/** The game before the failed check, with the dice as they are now, so that the new roll is a new one. */
export function rewound(state: CampaignState): CampaignState {
  const before = draftOf(campaignStateSchema, state.failed?.before ?? state);
  const now = draftOf(campaignStateSchema, state).shop;
  if (before.shop && now) {
    before.shop.streams.checks = now.streams.checks;
    before.shop.week.dice = now.week.dice;
    before.shop.week.tricksUsed = now.week.tricksUsed;
  }
  return before;
}
