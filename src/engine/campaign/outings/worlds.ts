// The Lab, Travel and Night as a campaign keeps them.

import type { Game, Step, Typed } from "../../game.js";
import { labGame } from "../../lab/game.js";
import { resultOf } from "../../lab/run.js";
import { nightGame } from "../../night/game.js";
import type { Recruit } from "../../recruits/index.js";
import { travelGame } from "../../travel/game.js";
import { itinerary } from "../../travel/itinerary.js";
import type { Campaign, CampaignDraft, CampaignEvent } from "../types.js";
import type { Outing } from "./content.js";
import type { OutingParts, World } from "./state.js";

export const GAMES: { [To in Outing]: Game<OutingParts[To]> } = {
  lab: labGame,
  travel: travelGame,
  night: nightGame,
};

/** For code that passes a system its own state and actions without looking into them. */
export const gameOf = (to: Outing): Game => GAMES[to];

type WorldOf<To extends Outing> = World<OutingParts[To]>;

/** A new run of the system, on a seed that follows from the campaign's. */
export function freshWorld<To extends Outing>(
  { content, campaignState }: Campaign,
  to: To,
  progress: OutingParts[To]["progress"] = GAMES[to].freshProgress(content),
): WorldOf<To> {
  const seed = `${campaignState.seed}-${campaignState.outings.deeds.labLost + 1}`;
  const setup = { seed: to === "lab" ? seed : campaignState.seed, options: {}, unlocks: progress };
  const { state } = GAMES[to].start(content, setup);
  // The first night on the mountain teaches the skill that the arcade's hero starts with.
  return { state: to === "night" ? { ...state, skills: [] } : state, progress };
}

export function worldOf<To extends Outing>(campaign: Campaign, to: To): WorldOf<To> {
  return (campaign.campaignState.worlds[to] as WorldOf<To> | undefined) ?? freshWorld(campaign, to);
}

export function setWorld<To extends Outing>(
  campaign: CampaignDraft,
  to: To,
  change: Partial<WorldOf<To>>,
): void {
  campaign.campaignState.worlds = {
    ...campaign.campaignState.worlds,
    [to]: { ...worldOf(campaign, to), ...change },
  };
}

/** Keeps a step that the player took there, with the records it set. */
export function keepStep<To extends Outing>(
  campaign: CampaignDraft,
  system: To,
  taken: Step<OutingParts[To]["state"], OutingParts[To]["event"]>,
): void {
  const progress = GAMES[system].recordProgress(campaign.content, worldOf(campaign, system).progress, taken);
  setWorld(campaign, system, { state: taken.state, progress });
  for (const event of taken.events) campaign.log.push({ type: "played", system, event });
}

/** What the other system itself said, among a step's events. */
export function playedIn(events: readonly CampaignEvent[]): Typed[] {
  return events.flatMap((event) => (event.type === "played" ? [event.event] : []));
}

export function recruitsOf({ campaignState }: Campaign): readonly Recruit[] {
  return campaignState.worlds.night?.state.roster.recruits ?? [];
}

/** In the order of the trip. */
export function citiesVisited({ content, campaignState }: Campaign): string[] {
  const scores = campaignState.worlds.travel?.state.scores;
  return scores ? itinerary(content).filter((city) => city in scores) : [];
}

/** In the order of the climb. */
export function stagesCleared({ content, campaignState }: Campaign): string[] {
  const cleared = campaignState.worlds.night?.state.night.cleared ?? [];
  return content.nightStages.map(({ id }) => id).filter((id) => cleared.includes(id));
}

export function mainReaction({ content, campaignState }: Campaign): string | undefined {
  return campaignState.worlds.lab && resultOf(content, campaignState.worlds.lab.state).mainReaction;
}
