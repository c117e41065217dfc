// Looking after recruits: the party, supplies, the clock, and what battles leave behind.
import type { ActionShapes } from "../action-shape.js";
import { findEntry } from "../entries.js";
import { type Outcome, type Refusal, refuse, type Step, step } from "../game.js";
import { clamp } from "../numbers.js";
import { readState } from "../schema.js";
import { hoursUnfed } from "./built-in.js";
import { actionsAt, fullHp, Household } from "./household.js";
import type { RecruitMod } from "./mods.js";
import { partyOf, type RecruitContent, type RecruitEvent, type Roster, rosterSchema } from "./roster.js";

export type RosterAction =
  | { type: "add-to-party"; recruit: string }
  | { type: "remove-from-party"; recruit: string }
  | { type: "release"; recruit: string }
  | { type: "use-supply"; recruit: string; supply: string }
  | { type: "auto-feed"; on: boolean };

export const ROSTER_SHAPES: ActionShapes<RosterAction> = {
  "add-to-party": { recruit: "string" },
  "remove-from-party": { recruit: "string" },
  release: { recruit: "string" },
  "use-supply": { recruit: "string", supply: "string" },
  "auto-feed": { on: "boolean" },
};

export function rosterRefusal(
  content: RecruitContent,
  roster: Roster,
  action: RosterAction,
): Refusal | undefined {
  if (action.type === "auto-feed") return undefined;
  const recruit = roster.recruits.find(({ id }) => id === action.recruit);
  if (!recruit) return refuse("recruits-unknown");
  if (action.type === "release") return undefined;
  if (action.type === "remove-from-party") return recruit.inParty ? undefined : refuse("not-now");
  if (action.type === "add-to-party") {
    const size = content.recruitRules.partySize;
    if (recruit.inParty) return refuse("not-now");
    return partyOf(roster).length >= size ? refuse("recruits-party-full", { size }) : undefined;
  }
  const supply = findEntry(content.supplies, action.supply);
  if (!supply || !roster.supplies[supply.id]) return refuse("recruits-no-supply");
  if (recruit.hp === 0 && !supply.meal) return refuse("recruits-needs-meal");
  const helps =
    (supply.meal && hoursUnfed(roster, recruit) > 0) ||
    (supply.heals > 0 && recruit.hp < fullHp(content, recruit)) ||
    (supply.exp > 0 && recruit.level < content.recruitRules.topLevel);
  return helps ? undefined : refuse("recruits-no-need");
}

export function rosterActions(content: RecruitContent, roster: Roster): RosterAction[] {
  const each = roster.recruits.flatMap(({ id: recruit, inParty }): RosterAction[] => [
    { type: inParty ? "remove-from-party" : "add-to-party", recruit },
    ...content.supplies.map(({ id: supply }) => ({ type: "use-supply", recruit, supply }) as const),
    { type: "release", recruit },
  ]);
  const allowed = each.filter((action) => !rosterRefusal(content, roster, action));
  return [...allowed, { type: "auto-feed", on: !roster.autoFeed }];
}

export function reduceRoster(
  content: RecruitContent,
  roster: Roster,
  action: RosterAction,
  mods: readonly RecruitMod[] = [],
): Outcome<Roster, RecruitEvent> {
  const refusal = rosterRefusal(content, roster, action);
  if (refusal) return refusal;
  if (action.type === "auto-feed") return step({ ...roster, autoFeed: action.on });
  const home = new Household(content, roster, mods);
  const recruit = home.find(action.recruit);
  if (!recruit) return refuse("recruits-unknown");
  if (action.type === "release") home.remove(recruit, "released");
  else if (action.type === "use-supply") home.use(recruit, action.supply);
  else recruit.inParty = action.type === "add-to-party";
  return step(home.state, home.events);
}

/** Runs every behaviour of every recruit, once an hour. */
export function passHours(
  content: RecruitContent,
  roster: Roster,
  hours: number,
  mods: readonly RecruitMod[] = [],
): Step<Roster, RecruitEvent> {
  const home = new Household(content, roster, mods);
  for (let hour = 0; hour < hours; hour++) home.passHour();
  return step(home.state, home.events);
}

/** How a party member came out of a battle. */
export interface BattleRecord {
  id: string;
  hp: number;
  /** Gained in this battle. */
  exp: number;
}

export function recordBattle(
  content: RecruitContent,
  roster: Roster,
  records: readonly BattleRecord[],
): Step<Roster, RecruitEvent> {
  const home = new Household(content, roster, []);
  for (const { id, hp, exp } of records) {
    const recruit = home.find(id);
    if (!recruit) continue;
    recruit.hp = clamp(hp, 0, fullHp(content, recruit));
    home.teach(recruit, exp);
  }
  return step(home.state, home.events);
}

export function addSupply(roster: Roster, supply: string, count = 1): Roster {
  return { ...roster, supplies: { ...roster.supplies, [supply]: (roster.supplies[supply] ?? 0) + count } };
}

/** A saved roster on today's content: a type or a supply that is gone is dropped. */
export function restoreRoster(content: RecruitContent, saved: unknown): Roster | undefined {
  const roster = readState(rosterSchema, saved);
  if (!roster) return undefined;
  const supplies = Object.entries(roster.supplies).filter(([id]) => findEntry(content.supplies, id));
  const recruits = roster.recruits
    .filter(({ id }) => findEntry(content.recruitable, id))
    .map((recruit) => ({
      ...recruit,
      hp: Math.min(recruit.hp, fullHp(content, recruit)),
      actions: actionsAt(content, recruit.id, recruit.level),
    }));
  return { ...roster, recruits, supplies: Object.fromEntries(supplies) };
}
