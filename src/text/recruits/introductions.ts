// When the recruits' screen introduces each of its ideas.
import { keysOf } from "../../engine/records.js";
import { kinshipOf, partyOf } from "../../engine/recruits/index.js";
import type { Idea } from "../guide.js";
import { barriersAhead } from "./barriers.js";
import type { Keeper } from "./keeper.js";
import { strangersOf } from "./wild.js";

/** Someone must be left out of the party. */
function hasReserves({ content, roster }: Keeper): boolean {
  return roster.recruits.length > content.recruitRules.partySize;
}

function hasKin({ content, roster }: Keeper): boolean {
  return roster.recruits.some(({ id }) => kinshipOf(content, id, partyOf(roster))?.others);
}

/** Where several are due, the earliest here goes first. */
const IS_DUE = {
  party: () => true,
  shifts: ({ shifts }) => shifts !== undefined,
  meals: () => true,
  quirks: ({ shifts }) => shifts !== undefined,
  roles: () => true,
  signatures: () => true,
  bond: () => true,
  kindreds: (keeper) => hasKin(keeper) || hasReserves(keeper),
  barriers: (keeper) => keeper.shows("kindreds") && barriersAhead(keeper).length > 0,
  errands: hasReserves,
  seeking: ({ content, roster }) => roster.recruits.length > 1 && strangersOf(content, roster).length > 0,
} satisfies Partial<Record<Idea, (keeper: Keeper) => boolean>>;

export function waitingOnRecruits(keeper: Keeper): Idea[] {
  if (keeper.roster.recruits.length === 0) return [];
  return keysOf(IS_DUE).filter((idea) => !keeper.shows(idea) && IS_DUE[idea](keeper));
}
