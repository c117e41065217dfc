// Night and recruiting, joined. Neither knows the other: this passes events one way and the party the other.
import { type ActionShapes, readAction } from "../action-shape.js";
import { findEntry } from "../entries.js";
import { type Outcome, type Refusal, refuse, type Step, step } from "../game.js";
import { pickWeighted } from "../random.js";
import {
  addSupply,
  type BattleEvent,
  fullHp,
  hearBattle,
  partyOf,
  passHours,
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
} from "../recruits/index.js";
import { afford, CLIMB_SHAPES, type ClimbAction, climbActions, climbRefusal } from "./climb/actions.js";
import { buildOf } from "./climb/build.js";
import type { ClimbContent } from "./climb/content.js";
import { reduceClimb } from "./climb/reduce.js";
import type { ClimbEvent, Night } from "./climb/state.js";
import type { Companion } from "./fight/field.js";
import type { NightState } from "./state.js";

export type NightContent = ClimbContent & RecruitContent;

/** `resume` changes nothing. It is saved, which clears the mark that a crash left. */
type OwnAction = { type: "buy"; supply: string } | { type: "resume" };
export type NightAction = ClimbAction | RosterAction | OwnAction;
export type NightEvent = ClimbEvent | RecruitEvent | { type: "supply-gained"; supply: string };

const SHAPES: ActionShapes<NightAction> = {
  ...CLIMB_SHAPES,
  ...ROSTER_SHAPES,
  buy: { supply: "string" },
  resume: {},
};

export function parseNightAction(raw: unknown): NightAction | undefined {
  return readAction(SHAPES, raw);
}

const isRosterAction = (action: NightAction): action is RosterAction => action.type in ROSTER_SHAPES;

/** The party members who can fight. One at 0 HP sits out. */
function companionsOf(content: NightContent, roster: Roster): Companion[] {
  return partyOf(roster)
    .filter(({ id, hp }) => hp > 0 && findEntry(content.enemies, id))
    .map(({ id, hp, level, actions }) => ({
      id,
      hp,
      level,
      actions,
      fullHp: fullHp(content, { id, level }),
    }));
}

export function nightRefusal(
  content: NightContent,
  { night, roster }: NightState,
  action: NightAction,
): Refusal | undefined {
  if (action.type === "resume") return undefined;
  if (isRosterAction(action))
    return night.phase === "fight" ? refuse("night-busy") : rosterRefusal(content, roster, action);
  if (action.type !== "buy") return climbRefusal(content, night, action);
  const supply = findEntry(content.supplies, action.supply);
  if (!supply) return refuse("night-unknown", { id: action.supply });
  return night.phase === "village" ? afford(night.wisps, supply.price) : refuse("not-now");
}

export function nightActions(content: NightContent, state: NightState): NightAction[] {
  const own = climbActions(content, state.night);
  if (state.night.phase === "fight") return own;
  const buys = content.supplies.map(({ id }) => ({ type: "buy", supply: id }) as const);
  const affordable = buys.filter((action) => !nightRefusal(content, state, action));
  return [...own, ...affordable, ...rosterActions(content, state.roster)];
}

const isBattleEvent = (event: ClimbEvent): event is ClimbEvent & BattleEvent =>
  event.type === "character-defeated" || event.type === "victory" || event.type === "defeat";

function relay(
  content: NightContent,
  before: NightState,
  { state: night, events: heard }: Step<Night, ClimbEvent>,
  mods: readonly RecruitMod[],
  stageHours: number,
): Step<NightState, NightEvent> {
  let { roster, news } = before;
  const events: NightEvent[] = [];
  const take = (taken: Step<Roster, RecruitEvent>): void => {
    roster = taken.state;
    events.push(...taken.events);
    news = [...news, ...taken.events.filter(({ type }) => type !== "capture")];
  };
  for (const event of heard) {
    events.push(event);
    if (night.climb?.practice) continue;
    if (event.type === "segment-began") news = [];
    if (event.type === "stage-ended") take(passHours(content, roster, stageHours, mods));
    if (event.type === "supply-found") {
      const supply = pickWeighted(night.streams.loot, content.supplies, ({ drops }) => drops)?.id;
      if (supply) roster = addSupply(roster, supply);
      if (supply) events.push({ type: "supply-gained", supply });
    }
    if (!isBattleEvent(event)) continue;
    // Between segments the wounds have been recorded already, and perhaps treated since.
    if (event.type !== "character-defeated" && before.night.phase === "fight")
      take(recordBattle(content, roster, night.field?.allies ?? []));
    const captor = { skills: before.skills, bonus: buildOf(content, night.kit).stats.capture };
    take(hearBattle(content, roster, [event], captor, mods));
  }
  return step({ ...before, night, roster, news }, events);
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
    const wisps = state.night.wisps - (findEntry(content.supplies, action.supply)?.price ?? 0);
    const next = {
      ...state,
      night: { ...state.night, wisps },
      roster: addSupply(state.roster, action.supply),
    };
    return step(next, [{ type: "supply-gained", supply: action.supply }]);
  }
  if (isRosterAction(action)) {
    const outcome = reduceRoster(content, state.roster, action, mods);
    return outcome.ok ? step({ ...state, roster: outcome.state }, outcome.events) : outcome;
  }
  const outcome = reduceClimb(content, state.night, action, () => companionsOf(content, state.roster));
  return outcome.ok ? relay(content, state, outcome, mods, stageHours) : outcome;
}
