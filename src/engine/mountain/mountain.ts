// Night and recruiting, joined. Neither knows the other: this passes events one way and the party the other.
import { type ActionShapes, readAction } from "../action-shape.js";
import { findEntry } from "../entries.js";
import { type Outcome, type Refusal, refuse, type Step, step } from "../game.js";
import { afford, NIGHT_SHAPES, type NightAction, nightActions, nightRefusal } from "../night/actions.js";
import { buildOf } from "../night/build.js";
import type { NightContent } from "../night/content.js";
import { reduceNight } from "../night/night.js";
import { ownStream } from "../night/offers.js";
import type { Companion, Night, NightEvent } from "../night/state.js";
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

export type MountainContent = NightContent & RecruitContent;

export interface Mountain {
  night: Night;
  roster: Roster;
  skills: readonly string[];
  /** What befell the recruits since the last segment began, for the screen after it. */
  news: readonly RecruitEvent[];
}

/** `resume` changes nothing. It is saved, which clears the mark that a crash left. */
type OwnAction = { type: "buy"; supply: string } | { type: "resume" };
export type MountainAction = NightAction | RosterAction | OwnAction;
export type MountainEvent = NightEvent | RecruitEvent | { type: "supply-gained"; supply: string };

const SHAPES: ActionShapes<MountainAction> = {
  ...NIGHT_SHAPES,
  ...ROSTER_SHAPES,
  buy: { supply: "string" },
  resume: {},
};

export function parseMountainAction(raw: unknown): MountainAction | undefined {
  return readAction(SHAPES, raw);
}

const isRosterAction = (action: MountainAction): action is RosterAction => action.type in ROSTER_SHAPES;

/** The party members who can fight. One at 0 HP sits out. */
function companionsOf(content: MountainContent, roster: Roster): Companion[] {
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

export function mountainRefusal(
  content: MountainContent,
  { night, roster }: Mountain,
  action: MountainAction,
): Refusal | undefined {
  if (action.type === "resume") return undefined;
  if (isRosterAction(action))
    return night.phase === "fight" ? refuse("night-busy") : rosterRefusal(content, roster, action);
  if (action.type !== "buy") return nightRefusal(content, night, action);
  const supply = findEntry(content.supplies, action.supply);
  if (!supply) return refuse("night-unknown", { id: action.supply });
  return night.phase === "village" ? afford(night, supply.price) : refuse("not-now");
}

export function mountainActions(content: MountainContent, state: Mountain): MountainAction[] {
  const own = nightActions(content, state.night);
  if (state.night.phase === "fight") return own;
  const buys = content.supplies.map(({ id }) => ({ type: "buy", supply: id }) as const);
  const affordable = buys.filter((action) => !mountainRefusal(content, state, action));
  return [...own, ...affordable, ...rosterActions(content, state.roster)];
}

const isBattleEvent = (event: NightEvent): event is NightEvent & BattleEvent =>
  event.type === "character-defeated" || event.type === "victory" || event.type === "defeat";

function relay(
  content: MountainContent,
  before: Mountain,
  { state: night, events: heard }: Step<Night, NightEvent>,
  mods: readonly RecruitMod[],
  stageHours: number,
): Step<Mountain, MountainEvent> {
  let { roster, news } = before;
  const events: MountainEvent[] = [];
  const take = (taken: Step<Roster, RecruitEvent>): void => {
    roster = taken.state;
    events.push(...taken.events);
    news = [...news, ...taken.events.filter(({ type }) => type !== "capture")];
  };
  for (const event of heard) {
    events.push(event);
    if (event.type === "segment-began") news = [];
    if (event.type === "stage-ended") take(passHours(content, roster, stageHours, mods));
    if (event.type === "supply-found") {
      const supply = pickWeighted(ownStream(night, "loot"), content.supplies, ({ drops }) => drops)?.id;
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

export function reduceMountain(
  content: MountainContent,
  state: Mountain,
  action: MountainAction,
  mods: readonly RecruitMod[] = [],
  stageHours: number = content.nightRules.stageHours,
): Outcome<Mountain, MountainEvent> {
  const refusal = mountainRefusal(content, state, action);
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
  const outcome = reduceNight(content, state.night, action, () => companionsOf(content, state.roster));
  return outcome.ok ? relay(content, state, outcome, mods, stageHours) : outcome;
}
