import * as z from "zod";
import type { Sprite, Text } from "../entries.js";
import { openStream } from "../random.js";
import { rollSchema, streamSchema } from "../schema.js";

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

const recruitSchema = z.object({
  /** Its type. There is only ever one of each. */
  id: z.string(),
  hp: z.number(),
  level: z.int().min(1),
  exp: z.number(),
  actions: z.array(z.string()),
  inParty: z.boolean(),
  /** Each behaviour's own state, by its id. */
  behaviours: z.record(z.string(), z.unknown()),
});
export type Recruit = z.infer<typeof recruitSchema>;

const fallen = { character: z.string(), defeated: z.int() };
/** What came of one type in a victory. `roll` is the one that succeeded, or else the nearest miss. */
const captureSchema = z.discriminatedUnion("result", [
  z.object({ ...fallen, result: z.enum(["joined", "missed"]), roll: rollSchema, rolls: z.int() }),
  z.object({ ...fallen, result: z.enum(["untameable", "have-one"]) }),
  z.object({ ...fallen, result: z.literal("forbidden"), condition: z.string() }),
]);
export type Capture = z.infer<typeof captureSchema>;

export const rosterSchema = z.object({
  /** Game hours since the roster began. Hour 0 is a midnight. */
  hour: z.number(),
  recruits: z.array(recruitSchema),
  /** Defeated in the battle that is going on. */
  fallen: z.array(z.string()),
  /** The last victory's. */
  captures: z.array(captureSchema),
  supplies: z.record(z.string(), z.number()),
  autoFeed: z.boolean(),
  dice: streamSchema,
});
export type Roster = z.infer<typeof rosterSchema>;

/** All that recruiting hears from a battle system. */
export type BattleEvent =
  { type: "character-defeated"; character: string } | { type: "victory" } | { type: "defeat" };

const recruit = z.string();
/** Night keeps the latest of these in its state. */
export const recruitEventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("recruit-joined"), recruit }),
  /** `reason` is the id of the behaviour that sent it away, or "released". */
  z.object({ type: z.literal("recruit-left"), recruit, reason: z.string() }),
  z.object({ type: z.literal("capture"), capture: captureSchema }),
  z.object({ type: z.literal("recruit-supplied"), recruit, supply: z.string() }),
  z.object({ type: z.literal("recruit-levelled"), recruit, level: z.int() }),
  /** Shown as the message `recruits.notice.<code>`. */
  z.object({
    type: z.literal("recruit-notice"),
    recruit,
    code: z.string(),
    params: z.record(z.string(), z.union([z.string(), z.number()])),
  }),
]);
export type RecruitEvent = z.infer<typeof recruitEventSchema>;
export type RecruitJoinedEvent = Extract<RecruitEvent, { type: "recruit-joined" }>;
export type RecruitLeftEvent = Extract<RecruitEvent, { type: "recruit-left" }>;

export function newRoster(seed: string, supplies: Record<string, number> = {}): Roster {
  const dice = openStream(seed, "capture");
  return { hour: 0, recruits: [], fallen: [], captures: [], supplies: { ...supplies }, autoFeed: true, dice };
}

export function partyOf(roster: Roster): Recruit[] {
  return roster.recruits.filter(({ inParty }) => inParty);
}
