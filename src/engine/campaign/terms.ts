// The vocabulary of events: the shop's terms, and the story's own.
import type { Cast } from "../shop/cast.js";
import { SHOP_CONDITIONS } from "../shop/conditions.js";
import { SHOP_EFFECTS } from "../shop/effects.js";
import { home, type Store } from "../shop/state.js";
import { applyEffects, holds, type Terms, unmet } from "../terms.js";
import type { Campaign, CampaignConditions, CampaignDraft, CampaignEffects, Story } from "./types.js";

const CONDITIONS: Terms<Campaign & { cast: Cast }, CampaignConditions, boolean> = {
  ...SHOP_CONDITIONS,
  flag: ({ whole, state }, names) =>
    names.every((name) => {
      const until = whole.events.flags[name];
      return until === 0 || (until !== undefined && state.day <= until);
    }),
  seen: ({ whole }, ids) => ids.some((id) => whole.events.seen[id] !== undefined),
};

const EFFECTS: Terms<CampaignDraft & { cast: Cast; store: Store }, CampaignEffects, void> = {
  ...SHOP_EFFECTS,
  flag({ whole, state }, flags) {
    for (const { name, days } of flags)
      whole.events.flags[name] = days === undefined ? 0 : state.day + days - 1;
  },
  unflag({ whole }, names) {
    for (const name of names) delete whole.events.flags[name];
  },
};

export function conditionHolds(
  campaign: Campaign,
  condition: Story["condition"] | undefined,
  cast: Cast = {},
): boolean {
  return condition === undefined || holds(CONDITIONS, { ...campaign, cast }, condition);
}

export function unmetParts(
  campaign: Campaign,
  condition: Story["condition"] | undefined,
  cast: Cast = {},
): Story["condition"][] {
  return unmet(CONDITIONS, { ...campaign, cast }, condition);
}

export function takeEffect(campaign: CampaignDraft, effects: Story["effects"] | undefined, cast: Cast): void {
  applyEffects(EFFECTS, { ...campaign, cast, store: home(campaign) }, effects);
}
