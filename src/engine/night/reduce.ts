// Night and recruiting, joined. Neither knows the other: this passes events one way and the party the other.
import { type ActionShapes, readAction } from "../action-shape.js";
import { findEntry } from "../entries.js";
import { type Outcome, type Refusal, refuse, type Step, step } from "../game.js";
import { sum } from "../numbers.js";
import { pickWeighted } from "../random.js";
import {
  addSupply,
  type BattleEvent,
  beginTrip,
  endTrip,
  hearBattle,
  passHours,
  priceOf,
  type RecruitContent,
  type RecruitEvent,
  type RecruitMod,
  ROSTER_SHAPES,
  type Roster,
  type RosterAction,
  recordBattle,
  reduceRoster,
  rosterActions,
  rosterRefusal,
  shareMoment,
} from "../recruits/index.js";
import { barriersOn } from "./barriers.js";
import { afford, CLIMB_SHAPES, type ClimbAction, climbActions, climbRefusal } from "./climb/actions.js";
import type { ClimbContent } from "./climb/content.js";
import { reduceClimb } from "./climb/reduce.js";
import type { ClimbEvent, Night, StageResult } from "./climb/state.js";
import { afterCatch, beginHunt, captorOf, type Hunter, withOdds } from "./hunt.js";
import { sendForMeals } from "./larder.js";
import { companionsOf } from "./party.js";
import type { NightState } from "./state.js";

export type NightContent = ClimbContent & RecruitContent;

/** `resume` changes nothing. It is saved, which clears the mark that a crash left. */
type OwnAction = { type: "buy"; supply: string; count?: number | undefined } | { type: "resume" };
export type NightAction = ClimbAction | RosterAction | OwnAction;
export type NightEvent = ClimbEvent | RecruitEvent | { type: "supply-gained"; supply: string };

export const MOST_BOUGHT = 999;

const SHAPES: ActionShapes<NightAction> = {
  ...CLIMB_SHAPES,
  ...ROSTER_SHAPES,
  buy: { supply: "string", count: "integer?" },
  resume: {},
};

export function parseNightAction(raw: unknown): NightAction | undefined {
  return readAction(SHAPES, raw);
}

const isRosterAction = (action: NightAction): action is RosterAction => action.type in ROSTER_SHAPES;

/** The roster with the wounds of the fight that is going on. */
export function rosterNow({ night, roster }: NightState): Roster {
  if (night.phase !== "fight") return roster;
  const recruits = roster.recruits.map((it) => ({
    ...it,
    hp: night.field.allies.find(({ id }) => id === it.id)?.hp ?? it.hp,
  }));
  return { ...roster, recruits };
}

/** In a fight, only a supply can be used, and only on someone who is there. A newcomer can be named. */
function careRefusal(content: NightContent, state: NightState, action: RosterAction): Refusal | undefined {
  const { night, roster } = state;
  if (night.phase === "fight") {
    const isThere =
      action.type === "use-supply" && night.field.allies.some(({ id }) => id === action.recruit);
    return isThere || action.type === "rename"
      ? rosterRefusal(content, rosterNow(state), action)
      : refuse("night-busy");
  }
  return rosterRefusal(content, roster, action) ?? afford(night.wisps, priceOf(content, roster, action));
}

export function nightRefusal(
  content: NightContent,
  state: NightState,
  action: NightAction,
): Refusal | undefined {
  const { night } = state;
  if (action.type === "resume") return undefined;
  if (isRosterAction(action)) return careRefusal(content, state, action);
  if (action.type !== "buy") return climbRefusal(content, night, action);
  const supply = findEntry(content.supplies, action.supply);
  if (!supply) return refuse("night-unknown", { id: action.supply });
  const { count = 1 } = action;
  if (count < 1 || count > MOST_BOUGHT) return refuse("recruits-count", { most: MOST_BOUGHT });
  return night.phase === "village" ? afford(night.wisps, supply.price * count) : refuse("not-now");
}

/** The supply for the worst hurt of those fighting: a meal for one who is down, and else what is not a meal first. */
export function firstAid(content: NightContent, state: NightState): NightAction | undefined {
  const hurt = (state.night.field?.allies ?? []).filter(({ hp, fullHp }) => hp < fullHp);
  const cures = content.supplies
    .filter(({ heals }) => heals > 0)
    .sort((a, b) => Number(a.meal) - Number(b.meal));
  return hurt
    .sort((a, b) => a.hp / a.fullHp - b.hp / b.fullHp)
    .flatMap(({ id: recruit }) =>
      cures.map(({ id: supply }) => ({ type: "use-supply", recruit, supply }) as const),
    )
    .find((action) => !careRefusal(content, state, action));
}

export function nightActions(content: NightContent, state: NightState): NightAction[] {
  const own = climbActions(content, state.night);
  const { night, roster } = state;
  if (night.phase === "fight") {
    const uses = night.field.allies.flatMap(({ id: recruit }) =>
      content.supplies.map(({ id: supply }) => ({ type: "use-supply", recruit, supply }) as const),
    );
    return [...own, ...uses.filter((action) => !nightRefusal(content, state, action))];
  }
  const cares = rosterActions(content, roster).filter((it) => priceOf(content, roster, it) <= night.wisps);
  const buys = content.supplies.map(({ id }) => ({ type: "buy", supply: id }) as const);
  const affordable = buys.filter((action) => !nightRefusal(content, state, action));
  return [...own, ...affordable, ...cares];
}

const isBattleEvent = (event: ClimbEvent): event is ClimbEvent & BattleEvent =>
  event.type === "character-defeated" ||
  event.type === "character-spared" ||
  event.type === "character-bound" ||
  event.type === "victory" ||
  event.type === "defeat";

function hoursOf({ nightRules }: NightContent, { cleared, ticks }: StageResult, whole: number): number {
  return cleared ? whole : Math.min(whole, Math.floor(ticks / nightRules.hourLasts));
}

/** What the errands among these events have earned. */
export function errandWisps(events: readonly NightEvent[]): number {
  return sum(events, (event) => (event.type === "recruit-returned" ? event.wisps : 0));
}

function care(
  content: NightContent,
  state: NightState,
  action: RosterAction,
  mods: readonly RecruitMod[],
): Outcome<NightState, NightEvent> {
  const outcome = reduceRoster(content, rosterNow(state), action, mods);
  if (!outcome.ok) return outcome;
  const roster = outcome.state;
  let night: Night = { ...state.night, wisps: state.night.wisps - priceOf(content, state.roster, action) };
  if (night.phase === "fight") {
    const fed = companionsOf(content, roster, night.climb.stage);
    const allies = night.field.allies.map((ally) => ({ ...ally, ...fed.find(({ id }) => id === ally.id) }));
    night = { ...night, field: { ...night.field, allies } };
  }
  return step({ ...state, night, roster }, outcome.events);
}

function relay(
  content: NightContent,
  before: NightState,
  { state: after, events: heard }: Step<Night, ClimbEvent>,
  mods: readonly RecruitMod[],
  stageHours: number,
): Step<NightState, NightEvent> {
  let { roster, news } = before;
  if (!before.night.climb && after.climb && !after.climb.practice) roster = beginTrip(roster);
  if (before.night.climb?.practice === false && !after.climb) roster = endTrip(roster);
  if (after.phase === "village" || after.climb.practice)
    return step({ ...before, night: after, roster }, heard);
  let night = after;
  const events: NightEvent[] = [];
  const hunter = (): Hunter => ({ content, night, roster, skills: before.skills, mods });
  const take = (taken: Step<Roster, RecruitEvent>): void => {
    roster = taken.state;
    events.push(...taken.events);
    if (taken.events.length > 0) news = [...news, ...taken.events.filter(({ type }) => type !== "capture")];
  };
  for (const event of heard) {
    events.push(event);
    if (event.type === "segment-began") {
      news = [];
      const barriers = { ...night.field.barriers, kindreds: barriersOn(content, event.stage, roster.moon) };
      night = { ...night, field: { ...night.field, hunt: beginHunt(hunter()), barriers } };
    }
    if (event.type === "stage-ended") {
      const hours = hoursOf(content, event.result, stageHours);
      const meals = sendForMeals(content, roster, hours, night.wisps);
      night = { ...night, wisps: night.wisps - meals.cost };
      take(step(meals.roster, meals.events));
      take(passHours(content, roster, hours, mods));
    }
    if (event.type === "supply-found") {
      const supply = pickWeighted(night.streams.loot, content.supplies, ({ drops }) => drops)?.id;
      if (supply) roster = addSupply(roster, supply);
      if (supply) events.push({ type: "supply-gained", supply });
    }
    if (event.type === "commanded" && event.link > 0)
      take(shareMoment(content, roster, [event.ally], { type: "teamwork" }, mods));
    if (!isBattleEvent(event)) continue;
    // Between segments the wounds have been recorded already, and perhaps treated since.
    if ((event.type === "victory" || event.type === "defeat") && before.night.phase === "fight")
      take(recordBattle(content, roster, night.field.allies));
    const bound = event.type === "character-bound" ? event.character : undefined;
    take(hearBattle(content, roster, [event], captorOf(hunter(), bound), mods));
    if (bound === undefined || !findEntry(roster.recruits, bound)) continue;
    const brought = reduceRoster(content, roster, { type: "add-to-party", recruit: bound }, mods);
    if (brought.ok) take(brought);
    night = { ...night, field: afterCatch(hunter()) };
  }
  if (night.field.hunt?.quarry) night = { ...night, field: withOdds(hunter()) };
  const earned = errandWisps(events);
  return step(
    { ...before, night: earned ? { ...night, wisps: night.wisps + earned } : night, roster, news },
    events,
  );
}

export function reduceNight(
  content: NightContent,
  state: NightState,
  action: NightAction,
  mods: readonly RecruitMod[] = [],
  stageHours: number = content.nightRules.stageHours,
): Outcome<NightState, NightEvent> {
  const refusal = nightRefusal(content, state, action);
  if (refusal) return refusal;
  if (action.type === "resume") return step(state);
  if (action.type === "buy") {
    const { count = 1 } = action;
    const wisps = state.night.wisps - count * (findEntry(content.supplies, action.supply)?.price ?? 0);
    const next = {
      ...state,
      night: { ...state.night, wisps },
      roster: addSupply(state.roster, action.supply, count),
    };
    return step(next, [{ type: "supply-gained", supply: action.supply }]);
  }
  if (isRosterAction(action)) return care(content, state, action, mods);
  const outcome = reduceClimb(content, state.night, action, (stage) =>
    companionsOf(content, state.roster, stage),
  );
  return outcome.ok ? relay(content, state, outcome, mods, stageHours) : outcome;
}
