// When the village opens each of its places to a newcomer, and the choice of a card gains each of its parts.
import { isGlaze } from "../../engine/night/climb/glazes.js";
import type { NightState } from "../../engine/night/state.js";
import { keysOf } from "../../engine/records.js";
import type { Guide, Idea } from "../guide.js";
import type { Keeper } from "../recruits/keeper.js";

export function hasNeverClimbed({ night, roster }: NightState): boolean {
  const owned = [night.cleared, night.met, roster.recruits, Object.keys(night.kit.traits)];
  return !night.last && night.deaths === 0 && owned.every(({ length }) => length === 0);
}

const hasClimbed = (state: NightState): boolean => !hasNeverClimbed(state);

/** Where several are due, the earliest here goes first. */
const IS_DUE = {
  climb: hasNeverClimbed,
  "village.recruits": ({ roster }) => roster.recruits.length > 0,
  "village.traits": hasClimbed,
  "village.food": ({ roster }) => roster.recruits.length > 0,
  "village.equipment": ({ night }) => Object.keys(night.kit.gear).length > 0,
  "village.practice": ({ night }) => night.met.length > 0,
} satisfies Partial<Record<Idea, (state: NightState) => boolean>>;

export function waitingInVillage({ shows }: Guide, state: NightState): Idea[] {
  return keysOf(IS_DUE).filter((idea) => !shows(idea) && IS_DUE[idea](state));
}

/** The list of stages gains one each time that it is opened. */
export function waitingAtStages({ shows }: Guide, state: NightState): Idea[] {
  const due: Idea[] = ["stages.strangers", "stages.bait"];
  if (state.roster.recruits.length > 0) due.push("stages.locals");
  return hasClimbed(state) ? due.filter((idea) => !shows(idea)) : [];
}

/** A glaze is an idea of its own, so its offer brings no other. */
export function waitingAtCards(
  { content, shows }: Keeper,
  { climb }: NightState["night"],
  offer: readonly string[],
): Idea[] {
  if (offer.every((id) => isGlaze(content, id))) return [];
  const due: Idea[] = ["cards.choice", "cards.places", "cards.ranks", "cards.unions", "cards.pass"];
  return (climb?.rerolls ? due.concat("cards.reroll") : due).filter((idea) => !shows(idea));
}
