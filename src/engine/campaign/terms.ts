// The vocabulary of events: the shop's terms, the outings', and the story's own.

import { entry } from "../entries.js";
import { inRange } from "../numbers.js";
import { pickWeighted } from "../random.js";
import { entriesOf } from "../records.js";
import type { Cast } from "../shop/cast.js";
import { SHOP_CONDITIONS } from "../shop/conditions.js";
import { SHOP_EFFECTS } from "../shop/effects.js";
import { home, homeMarket, type Store } from "../shop/state.js";
import { applyEffects, holds, type Terms, unmet } from "../terms.js";
import { OUTING_CONDITIONS, OUTING_EFFECTS } from "./outings/terms.js";
import { refreshStandingModifiers } from "./standing.js";
import { counterValue, isFlagSet, setCounter, takingsShare } from "./story/memory.js";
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
  flag: (campaign, names) => names.every((name) => isFlagSet(campaign, name)),
  counter: (campaign, ranges) =>
    entriesOf(ranges).every(([id, range]) => inRange(counterValue(campaign, id), range)),
  keepsake: ({ campaignState }, ids) => ids.some((id) => campaignState.events.keepsakes.includes(id)),
  afford: (campaign, percent) => campaign.shopState.cash >= takingsShare(campaign, percent),
  seen: ({ campaignState }, ids) => ids.some((id) => campaignState.events.seen[id] !== undefined),
};

type Target = CampaignDraft & { cast: Cast; store: Store; applied: Story["effects"] };

/** These are recorded as what they came to, and not as written. */
const WORKED_OUT = ["if", "oneOf", "takings", "add"];

function applyTo(target: Target, effects: Story["effects"] = []): void {
  for (const [term, argument] of effects.flatMap(Object.entries)) {
    if (!WORKED_OUT.includes(term)) target.applied.push({ [term]: argument });
    applyEffects(EFFECTS, target, [{ [term]: argument }]);
  }
}

const EFFECTS: Terms<Target, CampaignEffects, void> = {
  ...SHOP_EFFECTS,
  ...OUTING_EFFECTS,
  if: (target, branch) =>
    applyTo(target, conditionHolds(target, branch.when, target.cast) ? branch.then : branch.else),
  oneOf: (target, lots) =>
    applyTo(target, pickWeighted(target.campaignState.events.stream, lots, ({ weight }) => weight)?.effects),
  takings: (target, percent) => applyTo(target, [{ cash: takingsShare(target, percent) }]),
  add(target, amounts) {
    for (const [id, by] of entriesOf(amounts)) {
      const before = counterValue(target, id);
      setCounter(target, id, before + by);
      const moved = counterValue(target, id) - before;
      if (moved !== 0) target.applied.push({ add: { [id]: moved } });
    }
  },
  set(target, values) {
    for (const [id, value] of entriesOf(values)) setCounter(target, id, value);
  },
  keepsake(target, id) {
    const { events } = target.campaignState;
    if (!events.keepsakes.includes(id)) events.keepsakes = [...events.keepsakes, id];
    refreshStandingModifiers(target);
  },
  end({ campaignState }, ending) {
    campaignState.events.closing = { ending };
  },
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

/** Returns the effects as they applied. */
export function takeEffect(
  campaign: CampaignDraft,
  effects: Story["effects"] | undefined,
  cast: Cast,
): Story["effects"] {
  const target: Target = { ...campaign, cast, store: home(campaign), applied: [] };
  applyTo(target, effects);
  return target.applied;
}

/** The effects as they would apply now, for showing before a choice. Only `oneOf` is still open in them. */
export function foreseen(
  campaign: Campaign,
  effects: Story["effects"] = [],
  cast: Cast = {},
): Story["effects"] {
  return effects.flatMap(({ if: branch, oneOf, takings, ...plain }): Story["effects"] => [
    plain,
    ...(takings === undefined ? [] : [{ cash: takingsShare(campaign, takings) }]),
    ...foreseen(
      campaign,
      branch && (conditionHolds(campaign, branch.when, cast) ? branch.then : branch.else),
      cast,
    ),
    ...(oneOf
      ? [{ oneOf: oneOf.map((lot) => ({ ...lot, effects: foreseen(campaign, lot.effects, cast) })) }]
      : []),
  ]);
}
