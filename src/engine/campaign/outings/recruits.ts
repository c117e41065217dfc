// Recruits at the shop: their meals, their shifts, and the bouts that bring new ones.

import { findEntry } from "../../entries.js";
import { type Refusal, refuse, type Step } from "../../game.js";
import { buildOf } from "../../night/climb/build.js";
import { errandWisps, type NightEvent } from "../../night/reduce.js";
import { HOURS_A_DAY } from "../../recruits/built-in.js";
import {
  addSupply,
  appetiteOf,
  baitsOf,
  hearBattle,
  hoursUnfed,
  moonAt,
  partyOf,
  passHours,
  type Recruit,
  type RecruitEvent,
  type Roster,
  reduceRoster,
  rosterActions,
  rosterRefusal,
  shareMoment,
} from "../../recruits/index.js";
import { home } from "../../shop/state.js";
import { modifier } from "../../shop/store/modifiers.js";
import { onMenu } from "../../shop/store/products.js";
import { stockOf, takeStock } from "../../shop/store/stock.js";
import { WEEKDAYS } from "../../shop/vocabulary.js";
import type { Campaign, CampaignDraft } from "../types.js";
import { noteDeed } from "./haul.js";
import type { CareAction } from "./state.js";
import { recruitsOf, setWorld, worldOf } from "./worlds.js";

/** With the shop's menu and the calendar's moon, which moves a quarter each week. */
export function rosterOf(campaign: Campaign): Roster {
  const { roster } = worldOf(campaign, "night").state;
  const menu = home(campaign).products.map(({ recipe }) => recipe);
  const bait = menu.find((dish) => dish === roster.bait) ?? null;
  return { ...roster, menu, bait, moon: moonAt(Math.floor((campaign.shopState.day - 1) / WEEKDAYS.length)) };
}

export function baitsOnMenu(campaign: Campaign): string[] {
  return baitsOf(campaign.content).filter((dish) => onMenu(home(campaign), dish));
}

export function setRoster(campaign: CampaignDraft, roster: Roster, earned = 0): void {
  const { state } = worldOf(campaign, "night");
  const night = earned ? { ...state.night, wisps: state.night.wisps + earned } : state.night;
  setWorld(campaign, "night", { state: { ...state, night, roster } });
}

/** Tells the story who came and who left. */
export function noteRecruitDeeds(campaign: CampaignDraft, events: readonly NightEvent[]): void {
  const { outings } = campaign.campaignState;
  for (const event of events) {
    if (event.type === "recruit-joined") noteDeed(campaign, "recruitJoined", { spirit: event.recruit });
    if (event.type !== "recruit-left") continue;
    outings.shift = outings.shift.filter((id) => id !== event.recruit);
    noteDeed(campaign, "recruitLeft", { spirit: event.recruit });
  }
}

export function keepRoster(campaign: CampaignDraft, { state, events }: Step<Roster, RecruitEvent>): void {
  setRoster(campaign, state, errandWisps(events));
  for (const event of events) {
    if (event.type !== "recruit-supplied" && event.type !== "recruit-returned")
      campaign.log.push({ type: "recruits", event });
  }
  noteRecruitDeeds(campaign, events);
}

export function hungry(campaign: Campaign): Recruit[] {
  const { hungryAfter } = campaign.content.recruitRules;
  const roster = campaign.campaignState.worlds.night?.state.roster;
  return roster?.recruits.filter((recruit) => hoursUnfed(roster, recruit) >= hungryAfter) ?? [];
}

/** On the shift and fed: nobody works on an empty stomach. */
export function atWork(campaign: Campaign): string[] {
  const { shift } = campaign.campaignState.outings;
  if (shift.length === 0) return shift;
  const idle = hungry(campaign);
  return shift.filter((id) => !idle.some((recruit) => recruit.id === id));
}

/** The roster as the shop sees it, where every chicken in stock is a meal. */
export function pantry(campaign: Campaign): Roster {
  return addSupply(rosterOf(campaign), campaign.content.outingRules.recruits.meal, stockOf(home(campaign)));
}

/** Moves chickens from stock until the roster holds this many meals, or the stock is gone. */
function setAside(campaign: CampaignDraft, meals: number): void {
  const { meal } = campaign.content.outingRules.recruits;
  const [roster, store] = [rosterOf(campaign), home(campaign)];
  const amount = Math.min(meals - (roster.supplies[meal] ?? 0), stockOf(store));
  if (amount <= 0) return;
  store.ledger.meals = (store.ledger.meals ?? 0) + takeStock(store, amount);
  setRoster(campaign, addSupply(roster, meal, amount));
}

/** Before the day's sales, so that a sell-out starves nobody. */
export function feedRecruits(campaign: CampaignDraft): void {
  const { content, campaignState, mods } = campaign;
  if (!campaignState.worlds.night) return;
  const roster = rosterOf(campaign);
  const { recruits, autoFeed } = roster;
  // The bench leaves the party's next meal alone, so that is set aside too.
  const kept = recruits.every(({ inParty }) => inParty) ? [] : partyOf(roster);
  if (autoFeed) setAside(campaign, appetiteOf(content, [...recruits, ...kept]));
  keepRoster(campaign, passHours(content, rosterOf(campaign), HOURS_A_DAY, mods));
}

export function bondOverShift(campaign: CampaignDraft): void {
  const { content, mods } = campaign;
  const working = atWork(campaign);
  if (working.length > 0)
    keepRoster(campaign, shareMoment(content, rosterOf(campaign), working, { type: "shift" }, mods));
}

export function partyRefusal({ campaignState }: Campaign, recruit: string): Refusal | undefined {
  return campaignState.outings.worked.includes(recruit) ? refuse("worked-today") : undefined;
}

/** Once the day's first hour is spent, whoever is on the shift has worked. */
function hasWorked({ content, shopState, campaignState }: Campaign, recruit: string): boolean {
  return campaignState.outings.shift.includes(recruit) && shopState.hours < content.shopRules.day.hours;
}

/** Whether it puts a recruit to night work. */
function leavesShift(action: CareAction): action is CareAction & { type: "add-to-party" | "errand" } {
  return action.type === "add-to-party" || (action.type === "errand" && action.errand !== undefined);
}

export function shiftPlaces(campaign: Campaign): number {
  return campaign.content.outingRules.recruits.shifts + modifier(home(campaign), "shifts");
}

export function careRefusal(campaign: Campaign, action: CareAction): Refusal | undefined {
  const { content, campaignState } = campaign;
  if (!campaignState.worlds.night) return refuse("not-now");
  if (action.type === "shift") {
    const { shift } = campaignState.outings;
    const shifts = shiftPlaces(campaign);
    if (!recruitsOf(campaign).some(({ id }) => id === action.recruit)) return refuse("recruits-unknown");
    if (shift.includes(action.recruit) === action.on) return refuse("not-now");
    return action.on && shift.length >= shifts ? refuse("shift-full", { most: shifts }) : undefined;
  }
  const tired =
    leavesShift(action) &&
    (hasWorked(campaign, action.recruit) ? refuse("worked-today") : partyRefusal(campaign, action.recruit));
  return tired || rosterRefusal(content, pantry(campaign), action);
}

export function careActions(campaign: Campaign): CareAction[] {
  if (recruitsOf(campaign).length === 0) return [];
  const { shift } = campaign.campaignState.outings;
  const shifts = recruitsOf(campaign).map(
    ({ id }): CareAction => ({ type: "shift", recruit: id, on: !shift.includes(id) }),
  );
  const all = [...shifts, ...rosterActions(campaign.content, pantry(campaign))];
  return all.filter((action) => !careRefusal(campaign, action));
}

/** A recruit is in the party, on the shift or on an errand, never two of them. */
export function careFor(campaign: CampaignDraft, action: CareAction): void {
  const { content, campaignState, mods } = campaign;
  const { outings } = campaignState;
  const ask = (own: Exclude<CareAction, { type: "shift" }>): void => {
    const outcome = reduceRoster(content, rosterOf(campaign), own, mods);
    if (outcome.ok) keepRoster(campaign, outcome);
  };
  if (action.type === "shift" && action.on) {
    outings.shift.push(action.recruit);
    ask({ type: "remove-from-party", recruit: action.recruit });
    ask({ type: "errand", recruit: action.recruit });
  } else if (action.type === "shift" || leavesShift(action)) {
    if (hasWorked(campaign, action.recruit)) outings.worked.push(action.recruit);
    outings.shift = outings.shift.filter((id) => id !== action.recruit);
  }
  if (action.type === "use-supply" && action.supply === content.outingRules.recruits.meal)
    setAside(campaign, appetiteOf(content, [{ id: action.recruit }]));
  if (action.type !== "shift") ask(action);
}

/** A bout is a battle with one fallen, so it is reported to recruiting as a fight on the mountain is. */
export function winBout(campaign: CampaignDraft, character: string): void {
  const { content, mods } = campaign;
  if (!findEntry(content.recruitable, character)) return;
  const { skills, night } = worldOf(campaign, "night").state;
  const bonus = content.outingRules.recruits.boutBonus + buildOf(content, night.kit).stats.capture;
  const bout = [{ type: "character-defeated", character }, { type: "victory" }] as const;
  keepRoster(campaign, hearBattle(content, rosterOf(campaign), bout, { skills, bonus, how: ["bout"] }, mods));
}
