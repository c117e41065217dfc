import type { Roll } from "../dice.js";
import type { Sprite, Text } from "../entries.js";
import type { Params } from "../game.js";
import { openStream, type Stream } from "../random.js";

/** A type of character that can be captured. Its id is the one that battle systems report. */
export interface Recruitable {
  id: string;
  name: Text;
  about: Text;
  portrait: Sprite;
  /** Percent, for each one defeated. */
  chance: number;
  hp: number;
  /** What it can do in battle, and from which level. Only a battle system knows what the ids mean. */
  actions: { action: string; level: number }[];
}

/** Something that is used on a recruit. */
export interface Supply {
  id: string;
  name: Text;
  about: Text;
  price: number;
  /** Its weight among drops. */
  drops: number;
  /** A meal ends hunger, and is the only thing that gets a fallen recruit up. */
  meal: boolean;
  /** Percent of full health. */
  heals: number;
  exp: number;
}

export interface RecruitRules {
  skill: string;
  joinHp: number;
  partySize: number;
  hungryAfter: number;
  leavesAfter: number;
  /** The hour of the day at which the hungry complain. */
  morning: number;
  /** A level costs this much EXP times the level before it. */
  expStep: number;
  hpPerLevel: number;
  topLevel: number;
}

export interface RecruitContent {
  recruitRules: RecruitRules;
  recruitable: Recruitable[];
  supplies: Supply[];
}

export interface Recruit {
  /** Its type. There is only ever one of each. */
  id: string;
  hp: number;
  level: number;
  exp: number;
  actions: string[];
  inParty: boolean;
  /** Each behaviour's own state, by its id. */
  behaviours: Record<string, unknown>;
}

/** What came of one type in a victory. `roll` is the one that succeeded, or else the nearest miss. */
export type Capture = { character: string; defeated: number } & (
  | { result: "joined" | "missed"; roll: Roll; rolls: number }
  | { result: "untameable" | "have-one" }
  | { result: "forbidden"; condition: string }
);

export interface Roster {
  /** Game hours since the roster began. Hour 0 is a midnight. */
  hour: number;
  recruits: Recruit[];
  /** Defeated in the battle that is going on. */
  fallen: string[];
  /** The last victory's. */
  captures: Capture[];
  supplies: Record<string, number>;
  autoFeed: boolean;
  dice: Stream;
}

/** All that recruiting hears from a battle system. */
export type BattleEvent =
  { type: "character-defeated"; character: string } | { type: "victory" } | { type: "defeat" };

export interface RecruitJoinedEvent {
  type: "recruit-joined";
  recruit: string;
}

export interface RecruitLeftEvent {
  type: "recruit-left";
  recruit: string;
  /** The id of the behaviour that sent it away, or "released". */
  reason: string;
}

export type RecruitEvent =
  | RecruitJoinedEvent
  | RecruitLeftEvent
  | { type: "capture"; capture: Capture }
  | { type: "recruit-supplied"; recruit: string; supply: string }
  | { type: "recruit-levelled"; recruit: string; level: number }
  /** Shown as the message `recruits.notice.<code>`. */
  | { type: "recruit-notice"; recruit: string; code: string; params: Params };

export function newRoster(seed: string, supplies: Record<string, number> = {}): Roster {
  const dice = openStream(seed, "capture");
  return { hour: 0, recruits: [], fallen: [], captures: [], supplies: { ...supplies }, autoFeed: true, dice };
}

export function partyOf(roster: Roster): Recruit[] {
  return roster.recruits.filter(({ inParty }) => inParty);
}
