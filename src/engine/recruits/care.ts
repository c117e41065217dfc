// Looking after recruits: the party, supplies, the clock, and what battles leave behind.
import type { ActionShapes } from "../action-shape.js";
import { findEntry } from "../entries.js";
import { notNowUnless, type Outcome, type Refusal, refuse, type Step, step } from "../game.js";
import { clamp } from "../numbers.js";
import { readState } from "../schema.js";
import { formOf, nextTalk, storyOf, wantsTreat } from "./bonds.js";
import { hoursUnfed } from "./built-in.js";
import type { RecruitContent } from "./content.js";
import { errandRefusal, runErrand } from "./errands.js";
import { actionsAt, fullHp, portionOf } from "./growth.js";
import { Household } from "./household.js";
import type { BondMoment, RecruitMod } from "./mods.js";
import { partyOf, type Recruit, type RecruitEvent, type Roster, rosterSchema } from "./state.js";
import { baitsOf } from "./trip.js";

type RecruitAction =
  | { type: "add-to-party"; recruit: string }
  | { type: "remove-from-party"; recruit: string }
  | { type: "release"; recruit: string }
  | { type: "use-supply"; recruit: string; supply: string }
  /** Buys its favourite dish, where there is no kitchen. */
  | { type: "treat"; recruit: string }
  | { type: "talk"; recruit: string; choice: number }
  /** An empty name gives it its own back. */
  | { type: "rename"; recruit: string; name: string }
  /** With no errand, it is called back. */
  | { type: "errand"; recruit: string; errand?: string | undefined };

export type RosterAction =
  | RecruitAction
  | { type: "auto-feed"; on: boolean }
  /** With no dish, the bait is put away. */
  | { type: "bait"; dish?: string | undefined };

export const ROSTER_SHAPES: ActionShapes<RosterAction> = {
  "add-to-party": { recruit: "string" },
  "remove-from-party": { recruit: "string" },
  release: { recruit: "string" },
  "use-supply": { recruit: "string", supply: "string" },
  treat: { recruit: "string" },
  talk: { recruit: "string", choice: "integer" },
  rename: { recruit: "string", name: "string" },
  errand: { recruit: "string", errand: "string?" },
  "auto-feed": { on: "boolean" },
  bait: { dish: "string?" },
};

/** In letters. */
export const LONGEST_NICKNAME = 14;

function isNickname(name: string): boolean {
  return [...name].length <= LONGEST_NICKNAME && !/[\p{C}\p{Zl}\p{Zp}]/u.test(name);
}

/** The wisps that an action costs, which whoever keeps the roster must take. Bait that is put away is refunded. */
export function priceOf({ recruitRules }: RecruitContent, roster: Roster, action: RosterAction): number {
  if (roster.menu) return 0;
  if (action.type === "treat") return recruitRules.dishPrice;
  if (action.type !== "bait") return 0;
  return (action.dish ? recruitRules.dishPrice : 0) - (roster.bait ? recruitRules.dishPrice : 0);
}

function supplyRefusal(
  content: RecruitContent,
  roster: Roster,
  recruit: Recruit,
  id: string,
): Refusal | undefined {
  const supply = findEntry(content.supplies, id);
  const held = supply && roster.supplies[supply.id];
  if (!supply || !held) return refuse("recruits-no-supply");
  const portion = portionOf(content, recruit, supply);
  if (held < portion) return refuse("recruits-portion", { portion });
  if (recruit.hp === 0 && !supply.meal) return refuse("recruits-needs-meal");
  const helps =
    (supply.meal && hoursUnfed(roster, recruit) > 0) ||
    (supply.heals > 0 && recruit.hp < fullHp(content, recruit)) ||
    (supply.exp > 0 && recruit.level < content.recruitRules.topLevel);
  return helps ? undefined : refuse("recruits-no-need");
}

function baitRefusal(content: RecruitContent, roster: Roster, dish: string | undefined): Refusal | undefined {
  if (roster.knots !== null) return refuse("recruits-on-trip");
  if (dish === undefined || dish === roster.bait) return notNowUnless((dish ?? null) !== roster.bait);
  if (!baitsOf(content).includes(dish)) return refuse("recruits-no-bait");
  return roster.menu?.includes(dish) === false ? refuse("recruits-off-menu") : undefined;
}

export function rosterRefusal(
  content: RecruitContent,
  roster: Roster,
  action: RosterAction,
): Refusal | undefined {
  if (action.type === "auto-feed") return undefined;
  if (action.type === "bait") return baitRefusal(content, roster, action.dish);
  const recruit = roster.recruits.find(({ id }) => id === action.recruit);
  if (!recruit) return refuse("recruits-unknown");
  const size = content.recruitRules.partySize;
  switch (action.type) {
    case "release":
      return undefined;
    case "remove-from-party":
      return notNowUnless(recruit.inParty);
    case "add-to-party":
      if (recruit.inParty) return refuse("not-now");
      return partyOf(roster).length >= size ? refuse("recruits-party-full", { size }) : undefined;
    case "use-supply":
      return supplyRefusal(content, roster, recruit, action.supply);
    case "treat":
      if (roster.menu || !findEntry(content.recruitable, recruit.id)?.dish) return refuse("not-now");
      if (roster.knots !== null) return refuse("recruits-on-trip");
      return wantsTreat(content, roster, recruit) ? undefined : refuse("recruits-treated");
    case "talk": {
      const talk = nextTalk(content, recruit);
      return talk
        ? notNowUnless(talk.choices[action.choice] !== undefined)
        : refuse("recruits-nothing-to-say");
    }
    case "rename":
      return isNickname(action.name) ? undefined : refuse("recruits-nickname", { most: LONGEST_NICKNAME });
    case "errand":
      return errandRefusal(content, roster, recruit, action.errand);
  }
}

export function rosterActions(content: RecruitContent, roster: Roster): RosterAction[] {
  const { supplies, errands = [] } = content;
  const each = roster.recruits.flatMap((it): RosterAction[] => {
    const recruit = it.id;
    const choices = nextTalk(content, it)?.choices ?? [];
    return [
      { type: it.inParty ? "remove-from-party" : "add-to-party", recruit },
      ...supplies.map(({ id: supply }) => ({ type: "use-supply", recruit, supply }) as const),
      { type: "release", recruit },
      { type: "treat", recruit },
      ...choices.map((_, choice) => ({ type: "talk", recruit, choice }) as const),
      ...errands.map(({ id: errand }) => ({ type: "errand", recruit, errand }) as const),
      { type: "errand", recruit },
    ];
  });
  const baits = baitsOf(content).map((dish): RosterAction => ({ type: "bait", dish }));
  const all: RosterAction[] = [
    ...each,
    { type: "auto-feed", on: !roster.autoFeed },
    ...baits,
    { type: "bait" },
  ];
  return all.filter((action) => !rosterRefusal(content, roster, action));
}

function talk({ content, events }: Household, recruit: Recruit, choice: number): void {
  events.push({ type: "recruit-talked", recruit: recruit.id, talk: recruit.answers.length, choice });
  recruit.answers = [...recruit.answers, choice];
  if (formOf(content, recruit)) events.push({ type: "recruit-transformed", recruit: recruit.id });
}

function careFor(home: Household, recruit: Recruit, action: RecruitAction): void {
  if (action.type === "release") home.remove(recruit, "released");
  else if (action.type === "use-supply") home.use(recruit, action.supply);
  else if (action.type === "talk") talk(home, recruit, action.choice);
  else if (action.type === "rename") {
    if (action.name.trim()) recruit.nickname = action.name.trim();
    else delete recruit.nickname;
  } else if (action.type === "treat") {
    const meal = home.content.supplies.find((supply) => supply.meal);
    if (meal) home.serve(recruit, meal, true);
  } else if (action.type === "errand") {
    recruit.errand = action.errand === undefined ? null : { id: action.errand, hours: 0, last: null };
    recruit.inParty = false;
  } else {
    recruit.inParty = action.type === "add-to-party";
    recruit.errand = null;
  }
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
  if (action.type === "bait") return step({ ...roster, bait: action.dish ?? null });
  const home = new Household(content, roster, mods);
  const recruit = home.find(action.recruit);
  if (recruit) careFor(home, recruit, action);
  return step(home.state, home.events);
}

/** Runs every behaviour and errand of every recruit, once an hour. */
export function passHours(
  content: RecruitContent,
  roster: Roster,
  hours: number,
  mods: readonly RecruitMod[] = [],
): Step<Roster, RecruitEvent> {
  const home = new Household(content, roster, mods);
  for (let hour = 0; hour < hours; hour++) {
    home.passHour();
    for (const recruit of home.state.recruits) if (recruit.errand) runErrand(home, recruit, recruit.errand);
  }
  return step(home.state, home.events);
}

/** Builds the bond of each of these, for a moment that only the roster's keeper can see, such as a shift. */
export function shareMoment(
  content: RecruitContent,
  roster: Roster,
  ids: readonly string[],
  moment: BondMoment,
  mods: readonly RecruitMod[] = [],
): Step<Roster, RecruitEvent> {
  const home = new Household(content, roster, mods);
  for (const recruit of home.state.recruits) if (ids.includes(recruit.id)) home.share(recruit, moment);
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

/** A saved roster on today's content: a type, supply, errand or dish that is gone is dropped. */
export function restoreRoster(content: RecruitContent, saved: unknown): Roster | undefined {
  const roster = readState(rosterSchema, saved);
  if (!roster) return undefined;
  const supplies = Object.entries(roster.supplies).filter(([id]) => findEntry(content.supplies, id));
  const recruits = roster.recruits
    .filter(({ id }) => findEntry(content.recruitable, id))
    .map(({ nickname, ...recruit }) => ({
      ...recruit,
      ...(nickname && isNickname(nickname) && { nickname }),
      hp: Math.min(recruit.hp, fullHp(content, recruit)),
      actions: actionsAt(content, recruit.id, recruit.level),
      answers: recruit.answers.slice(0, storyOf(content, recruit.id)?.talks.length ?? 0),
      errand: recruit.errand && findEntry(content.errands, recruit.errand.id) ? recruit.errand : null,
    }));
  const bait = baitsOf(content).find((dish) => dish === roster.bait) ?? null;
  return { ...roster, recruits, bait, supplies: Object.fromEntries(supplies) };
}
