// What events can ask about the other systems, and do to them.

import { findEntry } from "../../entries.js";
import type { Archetype } from "../../lab/vocabulary.js";
import { inRange, type Range } from "../../numbers.js";
import { grantRecruit, heartsOf } from "../../recruits/index.js";
import type { Cast } from "../../shop/cast.js";
import { home } from "../../shop/state.js";
import { addModifier } from "../../shop/store/modifiers.js";
import { changeMastery, knows, learn } from "../../shop/store/products.js";
import { roomIn } from "../../shop/store/stock.js";
import { inRanges, type Terms } from "../../terms.js";
import type { Campaign, CampaignDraft } from "../types.js";
import type { Outing } from "./content.js";
import { atWork, hungry, keepRoster, rosterOf, winBout } from "./recruits.js";
import { citiesVisited, recruitsOf, setWorld, stagesCleared, worldOf } from "./worlds.js";

export const OUTING_MEASURES = {
  antes: ({ campaignState }) => campaignState.outings.deeds.labCleared,
  labWins: ({ campaignState }) => campaignState.outings.deeds.labWon,
  cities: (campaign) => citiesVisited(campaign).length,
  nights: ({ campaignState }) => campaignState.outings.trips.night,
  stages: (campaign) => stagesCleared(campaign).length,
  deaths: ({ campaignState }) => campaignState.outings.deeds.nightDied,
  recruits: (campaign) => recruitsOf(campaign).length,
  onShift: (campaign) => atWork(campaign).length,
  hungry: (campaign) => hungry(campaign).length,
} satisfies Record<string, (campaign: Campaign) => number>;

export type OutingMeasure = keyof typeof OUTING_MEASURES;

export interface OutingConditions extends Record<OutingMeasure, Range> {
  open: Outing[];
  visited: string[];
  cleared: string[];
  hasRecruit: string[];
  working: string[];
  /** The hearts of one recruit. One that is not here has none. */
  bond: { spirit: string; hearts: Range };
  /** What the event is about. */
  city: string[];
  stage: string[];
  spirit: string[];
  family: Archetype[];
}

type Scene = Campaign & { cast: Cast };

const among =
  (held: (scene: Scene) => readonly (string | undefined)[]) =>
  (scene: Scene, wanted: readonly string[]): boolean =>
    held(scene).some((id) => id !== undefined && wanted.includes(id));

export const OUTING_CONDITIONS: Terms<Scene, OutingConditions, boolean> = {
  ...inRanges(OUTING_MEASURES),
  open: among(({ campaignState }) => campaignState.outings.open),
  visited: among((scene) => citiesVisited(scene)),
  cleared: among((scene) => stagesCleared(scene)),
  hasRecruit: among((scene) => recruitsOf(scene).map(({ id }) => id)),
  working: among((scene) => atWork(scene)),
  bond(scene, { spirit, hearts }) {
    const recruit = recruitsOf(scene).find(({ id }) => id === spirit);
    return inRange(recruit ? heartsOf(scene.content, recruit) : 0, hearts);
  },
  city: among(({ cast }) => [cast.city]),
  stage: among(({ cast }) => [cast.stage]),
  spirit: among(({ cast }) => [cast.spirit]),
  family: among(({ content, cast }) => [findEntry(content.reactions, cast.reaction ?? "")?.family]),
};

export interface OutingEffects {
  open: Outing;
  /** Chickens from the mountain. */
  wild: number;
  wisps: number;
  vial: string;
  /** The recipe at this mastery, or this much more mastery of it. */
  learn: { recipe: string; mastery: number };
  /** The loser of a bout. */
  capture: string;
  /** It joins with no roll. */
  recruit: string;
}

export const OUTING_EFFECTS: Terms<CampaignDraft, OutingEffects, void> = {
  open({ shopState, campaignState: { outings }, log }, to) {
    if (outings.open.includes(to)) return;
    outings.open.push(to);
    if (to === "night") Object.assign(outings, { nextNight: shopState.day, lastNight: shopState.day });
    log.push({ type: "opened", to });
  },
  wild(campaign, wanted) {
    const { content, shopState } = campaign;
    const amount = Math.min(wanted, roomIn(campaign, home(campaign)));
    const lot = { amount, quality: content.outingRules.night.quality, cost: 0, since: shopState.day };
    // They go in the fryer first, while they are at their best.
    if (amount > 0) home(campaign).stock.unshift(lot);
    const { lure: by, lureDays: days } = content.weekRules.cravings;
    // A second haul renews the lure and does not double it.
    home(campaign).modifiers = home(campaign).modifiers.filter(
      (held) => held.what !== "lure" || held.from !== undefined || held.by !== by,
    );
    addModifier(campaign, home(campaign), { what: "lure", by, days });
  },
  wisps(campaign, by) {
    const { state } = worldOf(campaign, "night");
    const night = { ...state.night, wisps: Math.max(0, state.night.wisps + by) };
    setWorld(campaign, "night", { state: { ...state, night } });
  },
  vial({ campaignState: { outings } }, id) {
    if (!outings.vials.includes(id)) outings.vials.push(id);
  },
  learn(campaign, { recipe, mastery }) {
    if (knows(campaign, recipe)) changeMastery(campaign, recipe, mastery);
    else learn(campaign, recipe, mastery);
  },
  capture: (campaign, id) => winBout(campaign, id),
  recruit: (campaign, id) =>
    keepRoster(campaign, grantRecruit(campaign.content, rosterOf(campaign), id, campaign.mods)),
};
