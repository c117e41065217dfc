// A saved campaign on today's content.

import { type Entry, findEntry } from "../entries.js";
import type { Parts } from "../game.js";
import { sortedJson } from "../json.js";
import { entriesOf } from "../records.js";
import { readState } from "../schema.js";
import { fitToContent } from "../shop/restore.js";
import { endIfClosing } from "./ending.js";
import type { Outing } from "./outings/content.js";
import type { World } from "./outings/state.js";
import { gameOf, recruitsOf } from "./outings/worlds.js";
import { campaignStateSchema } from "./state.js";
import { FIRST, isConversation, scriptOf } from "./story/script.js";
import {
  type Campaign,
  type CampaignContent,
  type CampaignState,
  campaignOf,
  NORMAL,
  type Story,
} from "./types.js";

function isGone(list: readonly Entry[], id: string | undefined): boolean {
  return id !== undefined && !findEntry(list, id);
}

/** Lets go of what has been removed from the content since the save. */
function fitOutings(campaign: Campaign): void {
  const { content, campaignState } = campaign;
  const { outings } = campaignState;
  campaignState.favours = campaignState.favours.filter(({ id }) => !isGone(content.favours, id));
  for (const list of ["vials", "packed"] as const)
    outings[list] = outings[list].filter((id) => !isGone(content.vials, id));
  outings.shift = outings.shift.filter((id) => !isGone(recruitsOf(campaign), id));
  // A trip whose city is gone has fallen back to the map, which a holiday never shows.
  const isStranded =
    campaignState.worlds.travel?.state.phase === "map" || isGone(content.travelStages, outings.away?.where);
  if (outings.away?.to === "travel" && isStranded) delete outings.away;
  if (!outings.away) return;
  outings.away.haul = outings.away.haul.filter((effect) => !namesRemoved(content, effect));
}

/** Whether saved effects name something that is gone. */
function namesRemoved(content: CampaignContent, effect: Story["effects"][number]): boolean {
  const { learn, recipe = learn?.recipe, vial, favour, keepsake, sauce, technique } = effect;
  return (
    isGone(content.recipes, recipe) ||
    isGone(content.vials, vial) ||
    isGone(content.dishTraits, sauce) ||
    isGone(content.techniques, technique) ||
    isGone(content.favours, favour) ||
    isGone(content.keepsakes, keepsake)
  );
}

function fitStory(content: CampaignContent, { events }: CampaignState): void {
  const { open } = events;
  events.keepsakes = events.keepsakes.filter((id) => !isGone(content.keepsakes, id));
  for (const { cast } of [...events.queue, ...(open ? [open] : [])]) {
    if (isGone(content.recipes, cast.recipe)) delete cast.recipe;
  }
  if (!open) return;
  if (open.told) open.told.effects = open.told.effects.filter((effect) => !namesRemoved(content, effect));
  const event = findEntry(content.events, open.event);
  if (!event || !isConversation(event) || !scriptOf(event).byKey.has(open.turn ?? FIRST)) delete events.open;
}

export function restore(content: CampaignContent, saved: unknown): CampaignState | undefined {
  const state = readState(campaignStateSchema, saved);
  if (!state) return undefined;
  const saw = state.failed && sortedJson(state.failed.before);
  const { shop } = state;
  for (const [to, world] of entriesOf<Outing, World<Parts>>(state.worlds))
    state.worlds = { ...state.worlds, [to]: { ...world, state: gameOf(to).restore(content, world.state) } };
  if (!findEntry(content.difficulties, state.difficulty)) state.difficulty = NORMAL;
  if (shop) fitToContent({ content, shopState: shop, log: [] });
  const campaign = campaignOf(content, state);
  if (campaign) fitOutings(campaign);
  fitStory(content, state);
  if (campaign) endIfClosing({ ...campaign, log: [] });
  // What is gone from the content may be what the failed check was about.
  const before = state.failed && restore(content, state.failed.before);
  const attempt = state.failed?.attempt;
  if (
    before &&
    (sortedJson(before) !== saw || (attempt?.type === "work" && !findEntry(content.work, attempt.work)))
  )
    delete state.failed;
  return state;
}
