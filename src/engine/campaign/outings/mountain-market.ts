// Spending wisps from the shop, and the sign that hangs over each night on the mountain.

import { findEntry } from "../../entries.js";
import { type Refusal, refuse } from "../../game.js";
import { afford } from "../../night/climb/actions.js";
import { reduceNight } from "../../night/reduce.js";
import { sum } from "../../numbers.js";
import { pick } from "../../random.js";
import { takeEffect } from "../terms.js";
import type { Campaign, CampaignDraft } from "../types.js";
import type { NightSign } from "./content.js";
import type { SpendWisps } from "./state.js";
import { keepStep, worldOf } from "./worlds.js";

export function wispsHeld({ campaignState }: Campaign): number {
  return campaignState.worlds.night?.state.night.wisps ?? 0;
}

export function traitRank({ campaignState }: Campaign, trait: string): number {
  return campaignState.worlds.night?.state.night.kit.traits[trait] ?? 0;
}

/** Points on the check that settles a night. */
export function trainingBonus(campaign: Campaign): number {
  const { traits, outingRules } = campaign.content;
  return sum(traits, ({ id }) => traitRank(campaign, id)) * outingRules.night.perTrait;
}

const learning = (campaign: Campaign, trait: string) =>
  reduceNight(campaign.content, worldOf(campaign, "night").state, { type: "learn", trait }, [], 0);

export function spendRefusal(campaign: Campaign, { ware: id, trait }: SpendWisps): Refusal | undefined {
  const { content, shopState, campaignState } = campaign;
  if (!campaignState.outings.open.includes("night")) return refuse("not-open");
  if (trait !== undefined && id === undefined) {
    const outcome = learning(campaign, trait);
    return outcome.ok ? undefined : outcome;
  }
  const ware = trait === undefined ? findEntry(content.wispWares, id ?? "") : undefined;
  if (!ware) return refuse("no-such-ware");
  const days = (campaignState.outings.waresReady[ware.id] ?? 0) - shopState.day;
  return days > 0 ? refuse("still-running", { days }) : afford(wispsHeld(campaign), ware.wisps);
}

export function spendWisps(campaign: CampaignDraft, { ware: id = "", trait }: SpendWisps): void {
  const { outings } = campaign.campaignState;
  const ware = findEntry(campaign.content.wispWares, id);
  const learnt = trait === undefined ? undefined : learning(campaign, trait);
  if (learnt?.ok) keepStep(campaign, "night", learnt);
  if (!ware) return;
  outings.waresReady = { ...outings.waresReady, [id]: campaign.shopState.day + ware.every };
  takeEffect(campaign, [{ wisps: -ware.wisps }, ...ware.effects], {});
}

/** Those that the wisps in hand could cover. */
export function spendActions(campaign: Campaign): SpendWisps[] {
  const { wispWares, traits } = campaign.content;
  const held = wispsHeld(campaign);
  const covered = traits.filter(
    ({ id, costs }) => (costs[traitRank(campaign, id)] ?? Number.POSITIVE_INFINITY) <= held,
  );
  return [
    ...wispWares.map(({ id }): SpendWisps => ({ type: "spendWisps", ware: id })),
    ...covered.map(({ id }): SpendWisps => ({ type: "spendWisps", trait: id })),
  ].filter((action) => !spendRefusal(campaign, action));
}

export function nightSign({ content, campaignState }: Campaign): NightSign | undefined {
  return findEntry(content.nightSigns, campaignState.outings.sign ?? "");
}

/** No two nights running have the same one. */
export function drawSign({ content, campaignState: { outings, events } }: CampaignDraft): void {
  const sign = pick(
    events.stream,
    content.nightSigns.filter(({ id }) => id !== outings.sign),
  );
  if (sign) outings.sign = sign.id;
}
