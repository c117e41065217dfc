// The vocabulary of events: the shop's terms, the outings', and the story's own.

import { entry } from "../entries.js";
import type { Cast } from "../shop/cast.js";
import { SHOP_CONDITIONS } from "../shop/conditions.js";
import { SHOP_EFFECTS } from "../shop/effects.js";
import { home, homeMarket, type Store } from "../shop/state.js";
import { applyEffects, holds, type Terms, unmet } from "../terms.js";
import { OUTING_CONDITIONS, OUTING_EFFECTS } from "./outings/terms.js";
import type { Campaign, CampaignConditions, CampaignDraft, CampaignEffects, Story } from "./types.js";

/** The first of these shops that is trading in the home district. */
export function rivalAmong(campaign: Campaign, ids: readonly string[]): string | undefined {
  return ids.find((id) => homeMarket(campaign).stores.some(({ owner }) => owner === id));
}

const CONDITIONS: Terms<Campaign & { cast: Cast }, CampaignConditions, boolean> = {
  ...SHOP_CONDITIONS,
  ...OUTING_CONDITIONS,
  // A rival that has just gone bankrupt is still what its event is about.
  rival: (scene, ids) => ids.includes(scene.cast.rival ?? "") || rivalAmong(scene, ids) !== undefined,
  difficulty: ({ campaignState }, ids) => ids.includes(campaignState.difficulty),
  flag: ({ campaignState, shopState }, names) =>
    names.every((name) => {
      const until = campaignState.events.flags[name];
      return until === 0 || (until !== undefined && shopState.day <= until);
    }),
  seen: ({ campaignState }, ids) => ids.some((id) => campaignState.events.seen[id] !== undefined),
};

const EFFECTS: Terms<CampaignDraft & { cast: Cast; store: Store }, CampaignEffects, void> = {
  ...SHOP_EFFECTS,
  ...OUTING_EFFECTS,
  favour({ content, shopState, campaignState }, id) {
    const due = shopState.day + entry(content.favours, id).days;
    campaignState.favours = [...campaignState.favours.filter((asked) => asked.id !== id), { id, due }];
  },
  flag({ campaignState, shopState }, flags) {
    for (const { name, days } of flags)
      campaignState.events.flags = {
        ...campaignState.events.flags,
        [name]: days === undefined ? 0 : shopState.day + days - 1,
      };
  },
  unflag({ campaignState }, names) {
    campaignState.events.flags = Object.fromEntries(
      Object.entries(campaignState.events.flags).filter(([name]) => !names.includes(name)),
    );
  },
};

export function conditionHolds(
  { content, shopState, campaignState }: Campaign,
  condition: Story["condition"] | undefined,
  cast: Cast = {},
): boolean {
  return condition === undefined || holds(CONDITIONS, { content, shopState, campaignState, cast }, condition);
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
