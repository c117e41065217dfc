import * as z from "zod";
import { openStream } from "../random.js";
import { rollSchema, streamSchema } from "../schema.js";
import { MOONS } from "./content.js";

const ids = z.array(z.string());
const bond = {
  bond: z.number().default(0),
  /** The choice that was made in each conversation so far. */
  answers: z.array(z.int().min(0)).readonly().default([]),
};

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
  ...bond,
  rare: z.boolean().default(false),
  /** What the player calls it. */
  nickname: z.string().optional(),
  /** The hour of the last meal that added to the bond. */
  treatedAt: z.number().nullable().default(null),
  /** `hours` are since it last set out, and `last` is the roll of the night before. */
  errand: z.object({ id: z.string(), hours: z.int(), last: rollSchema.nullable() }).nullable().default(null),
});
export type Recruit = z.infer<typeof recruitSchema>;

const fallen = { character: z.string(), defeated: z.int() };
/** What came of one type in a victory. `roll` is the one that succeeded, or else the nearest miss. */
const captureSchema = z.discriminatedUnion("result", [
  z.object({
    ...fallen,
    result: z.enum(["joined", "missed"]),
    roll: rollSchema,
    rolls: z.int(),
    /** The modifiers that changed that roll's chance. */
    changedBy: ids.default([]),
  }),
  z.object({ ...fallen, result: z.enum(["untameable", "have-one"]) }),
  z.object({ ...fallen, result: z.literal("forbidden"), condition: z.string() }),
]);
export type Capture = z.infer<typeof captureSchema>;

export const rosterSchema = z.object({
  /** Game hours since the roster began. Hour 0 is a midnight. */
  hour: z.number(),
  recruits: z.array(recruitSchema),
  /** Defeated in the battle that is going on. */
  fallen: ids,
  /** Those of them whose condition was met as they fell. */
  met: ids.default([]),
  /** The rolls that have been made in it already, for those who were bound. */
  bound: z.array(captureSchema).readonly().default([]),
  /** By kind: the rolls that it has slipped out of since it was last here. */
  misses: z.record(z.string(), z.int()).readonly().default({}),
  /** Kinds of which one was let go alive. */
  spared: ids.default([]),
  /** The last victory's. */
  captures: z.array(captureSchema),
  supplies: z.record(z.string(), z.number()),
  autoFeed: z.boolean(),
  bait: z.string().nullable().default(null),
  /** Something has rolled for the bait, which then lasts only until the end of the trip. */
  isBaitTasted: z.boolean().default(false),
  /** The dishes of the kitchen that feeds them. With no kitchen, any dish is for sale. */
  menu: ids.readonly().nullable().default(null),
  moon: z.enum(MOONS).default(MOONS[0]),
  /** Captures on the trip that is under way, if one is. */
  knots: z.int().nullable().default(null),
  /** The bonds of those who were let go, which they bring back if they return. */
  friends: z.record(z.string(), z.object(bond)).readonly().default({}),
  dice: streamSchema,
});
export type Roster = z.infer<typeof rosterSchema>;

/** All that recruiting hears from a battle system. `how` is the circumstances, in the system's own words. */
export type BattleEvent =
  | { type: "character-defeated"; character: string; how?: readonly string[] }
  | { type: "character-spared"; character: string }
  /** Sent once the fight over it is won, and rolled at once. `grip` is a percent. */
  | { type: "character-bound"; character: string; grip: number; how?: readonly string[]; rare?: boolean }
  | { type: "victory" }
  | { type: "defeat" };

const recruit = z.string();
/** Night keeps the latest of these in its state. */
export const recruitEventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("recruit-joined"), recruit, rare: z.literal(true).optional() }),
  /** `reason` is the id of the behaviour that sent it away, or "released". */
  z.object({ type: z.literal("recruit-left"), recruit, reason: z.string() }),
  z.object({ type: z.literal("capture"), capture: captureSchema }),
  z.object({ type: z.literal("recruit-supplied"), recruit, supply: z.string() }),
  z.object({ type: z.literal("recruit-levelled"), recruit, level: z.int() }),
  z.object({ type: z.literal("recruit-bonded"), recruit, hearts: z.int() }),
  z.object({ type: z.literal("recruit-talked"), recruit, talk: z.int(), choice: z.int() }),
  z.object({ type: z.literal("recruit-transformed"), recruit }),
  /** The module has no purse: whoever keeps the roster pays out `wisps`. */
  z.object({
    type: z.literal("recruit-returned"),
    recruit,
    errand: z.string(),
    success: z.boolean(),
    wisps: z.int(),
  }),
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
export type RecruitBondedEvent = Extract<RecruitEvent, { type: "recruit-bonded" }>;

export function newRoster(seed: string, supplies: Record<string, number> = {}): Roster {
  const dice = openStream(seed, "capture");
  const empty = { hour: 0, recruits: [], fallen: [], captures: [] };
  return rosterSchema.parse({ ...empty, supplies, autoFeed: true, dice });
}

export function newRecruit(fields: z.input<typeof recruitSchema>): Recruit {
  return recruitSchema.parse(fields);
}

export function partyOf(roster: Pick<Roster, "recruits">): Recruit[] {
  return roster.recruits.filter(({ inParty }) => inParty);
}
