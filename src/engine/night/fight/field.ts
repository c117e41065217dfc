// One segment as it is played. Lengths are units (see space.ts), and times are ticks.
import * as z from "zod";
import { streamSchema, tableSchema } from "../../schema.js";
import { MISSILE_KINDS, RUSH_KINDS } from "../climb/content.js";
import { huntSchema } from "./hunt/state.js";
import { ALLY_ROLES, MASTERIES } from "./party/content.js";

const number = z.number();
const facing = z.literal([1, -1]);
const way = z.literal([-1, 0, 1]);
const body = { x: number, y: number, w: number, h: number, vx: number, vy: number };

export type Way = z.infer<typeof way>;

/** What a player presses. A direction holds until another is given. */
export interface Controls {
  walk?: Way | undefined;
  jump?: boolean | undefined;
  dash?: boolean | undefined;
  /** Lets the oil boil over, if it is hot enough. */
  boil?: boolean | undefined;
  /** A party member's signature move: 1 to 3, or 0 for whoever is best placed. */
  command?: number | undefined;
  /** Throws the cord at a soul. */
  bind?: boolean | undefined;
}

export const heroSchema = z.object({
  ...body,
  walk: way,
  facing,
  /** Ticks since the feet left the ground. */
  airborne: number,
  airJumps: number,
  /** These count down: early presses that are being kept, the dash, its safety, and its recharge. */
  jumpKept: number,
  dashKept: number,
  dashing: number,
  guard: number,
  dashIn: number,
  /** Stop has just been pressed, which in the air can be a plunge. */
  stopped: z.boolean().default(false),
  /** Ticks left of the bonus for dashing through a danger. */
  riposte: number.default(0),
  /** Recent kills. */
  frenzy: number.default(0),
});
export type Hero = z.infer<typeof heroSchema>;

const foeSchema = z.object({
  ...body,
  id: number,
  kind: z.string(),
  /** A boss's phase, or -1. */
  phase: z.int(),
  hp: number,
  fullHp: number,
  facing,
  /** Ticks on screen since it came or blinked. It is harmless, and drawn as a shadow, until it is ready. */
  seen: number,
  /** `warn` shows an attack; `rush` is a charge, leap or dive under way; `roar` is a boss between phases, and `dazed` one that is down. */
  mode: z.enum(["move", "warn", "rush", "roar", "dazed"]),
  timer: number,
  /** The attack being made, or the next one. */
  attack: z.int(),
  /** The rush that the warning announces: its velocity, its pull downwards and its length in ticks. */
  rushX: number,
  rushY: number,
  rushFall: number,
  rushFor: number,
  /** Ticks for which the present attack has been shown. */
  shown: number,
  /** Ticks with the hero behind it. */
  turning: number,
  /** Ticks left of burning and the damage of each beat; ticks left of chill and the percent that it slows. */
  burning: number,
  burn: number,
  chilled: number,
  chill: number,
  /** Ticks left of the flash from a blow, and the damage that the flash stands for. */
  hurt: number,
  lost: number,
  /** An elite's id, or "". */
  elite: z.string().default(""),
  /** One of a pack. */
  fry: z.boolean().default(false),
  /** Something else is shielding it. */
  warded: z.boolean().default(false),
  /** Percent added to its size. */
  grown: number.default(0),
  /** Ticks left of a hex, under which the hero's blows do more. */
  hexed: number.default(0),
  /** Ticks left of a barrier, in which nothing can touch it. */
  barrier: number.default(0),
});
export type Foe = z.infer<typeof foeSchema>;

/** All that can kill. Each has the message `night.cause.<cause>`. */
export const CAUSES = [...MISSILE_KINDS, ...RUSH_KINDS, "touch", "thorns"] as const;
export type Cause = (typeof CAUSES)[number];

const hazardSchema = z.object({
  ...body,
  id: number,
  /** The foe that made it: if that falls during the warning, so does this. */
  owner: number,
  by: z.string(),
  cause: z.enum(CAUSES),
  look: z.string(),
  fall: number,
  /** Ticks until it moves and can hit. */
  warn: number,
  shown: number,
  life: number,
  bounces: number,
});
export type Hazard = z.infer<typeof hazardSchema>;

const shotSchema = z.object({
  ...body,
  weapon: z.string(),
  /** The party member who made it, or "" for the hero. */
  ally: z.string(),
  /** Where the hero's was fired from, if not by hand: see posts.ts. */
  post: z.string().default(""),
  damage: number,
  age: number,
  life: number,
  pierce: number,
  /** Degrees: its place in an orbit, or the way that a slash faces. */
  angle: number,
  /** Foes that it has struck already. */
  struck: z.array(number).readonly(),
});
export type Shot = z.infer<typeof shotSchema>;

/** The trace of a burst, or of lightning or a spilt blow that jumped from (x, y) by (w, h). It does no harm itself. */
const flashSchema = z.object({
  kind: z.enum(["burst", "arc", "spill", "gulp", "shock"]),
  x: number,
  y: number,
  w: number,
  h: number,
  life: number,
  /** The hero's weapon that made it, or "". */
  weapon: z.string().default(""),
});
export type Flash = z.infer<typeof flashSchema>;

const pickupSchema = z.object({
  ...body,
  kind: z.enum(["wisp", "supply", "chest", "offering", "lure", "lantern"]),
  worth: number,
  /** Ticks until a wisp, an offering or a lure is gone. */
  life: number,
});
export type Pickup = z.infer<typeof pickupSchema>;

export const allySchema = z.object({
  ...body,
  /** An enemy's id, whose sprite it wears. */
  id: z.string(),
  hp: number,
  fullHp: number,
  level: number,
  actions: z.array(z.string()).readonly(),
  exp: number,
  facing,
  /** Ticks of safety after a wound. */
  hurt: number,
  /** Hundredths of a wound. */
  strain: number.default(0),
  role: z.enum(ALLY_ROLES).default("striker"),
  /** Its move, or "". Then the ticks until it can be made again, and those left of making it. */
  signature: z.string().default(""),
  readyIn: number.default(0),
  acting: number.default(0),
  /** Ticks left of an opening for its move. Then its last move's place in a chain, or 0 if it had no opening. */
  open: number.default(0),
  link: number.default(0),
  /** What each of its conversations has added to its move. */
  masteries: z.array(z.enum(MASTERIES)).readonly().default([]),
  kindred: z.string().default(""),
  /** In this segment: its damage, the missiles that it has stopped, the barriers that it has broken and the wisps that it has fetched. */
  tally: tableSchema(["dealt", "stopped", "broke", "fetched"], number.default(0)).prefault({}),
  /** Percent, from its bond and its kindred. */
  perks: tableSchema(
    ["damage", "guard", "haste", "burn", "chill", "execute", "wisps", "timing"],
    number.default(0),
  )
    .readonly()
    .prefault({}),
  /** Only for drawing it. */
  looks: z
    .object({ rare: z.boolean(), answers: z.array(number).readonly(), nickname: z.string().optional() })
    .readonly()
    .default({ rare: false, answers: [] }),
});
export type Ally = z.infer<typeof allySchema>;
/** A party member, as Night is given it. */
export type Companion = Pick<
  Ally,
  | "id"
  | "hp"
  | "fullHp"
  | "level"
  | "actions"
  | "role"
  | "signature"
  | "masteries"
  | "kindred"
  | "perks"
  | "looks"
>;

/** The ways through a segment. `path` is a stage's first, and its lair. */
export const FORKS = ["path", "shrine", "pedlar", "miniboss", "hard"] as const;
export type Fork = (typeof FORKS)[number];

export const LESSONS = ["walk", "stop", "jump", "dash", "strike", "bind"] as const;
export type Lesson = (typeof LESSONS)[number];

export const FORBIDDEN = ["jump", "dash", "stand"] as const;

export const FIRST_ROUND = { falls: 0, ticks: 0, health: 100, since: 0 };

export const fieldSchema = z.object({
  /** Terrain ids, one for each screen. */
  route: z.array(z.string()).readonly(),
  level: number,
  tick: number,
  /** The left edge of the view. It only goes forward. */
  camera: number,
  /** The next column of tiles whose strays and thorns have not been placed. */
  revealed: number,
  /** The ambushes that are over. */
  ambushes: number,
  /** While the way is shut. */
  ambush: z
    .object({
      /** Who is still to come, last first. */
      waiting: z.array(z.string()).readonly(),
      /** The longest wait between two packs, and the tick at which the next is due. */
      gap: number,
      next: number,
      total: number,
      crowd: number.default(0),
      singles: number.nullable().default(null),
      /** Elites still to come. */
      elites: number.default(0),
      /** The tick at which the mountain wakes, that of its next attack, and those that it has sent. */
      waking: z
        .object({ at: number, next: number, sent: number.default(0) })
        .nullable()
        .default(null),
      /** Where the hero has been standing, and since when. */
      post: z.object({ x: number, since: number }).readonly().default({ x: 0, since: 0 }),
      /** The tick at which the next lure is due. */
      lureAt: number.default(0),
    })
    .nullable(),
  fork: z.enum(FORKS).default("path"),
  /** Pixels a second by which the hero is pushed, and what that is about to become. */
  wind: number.default(0),
  windNext: number.default(0),
  /** A boss's mechanic: the tick at which it next acts, and a number that each kind keeps for itself. */
  mechanic: z.object({ at: number, mark: number }).prefault({ at: 0, mark: 0 }),
  /**
   * The times that the boss has been floored, the ticks that those rounds took, the percents of its health that all
   * its rounds began with, and the tick at which this one began, or null while it is floored.
   */
  rounds: z
    .object({ falls: number, ticks: number, health: number, since: number.nullable() })
    .readonly()
    .default(FIRST_ROUND),
  /** While the oil is boiling over: where its wave began, its age, and the foes that it has passed. */
  boil: z
    .object({ x: number, age: number, struck: z.array(number) })
    .nullable()
    .default(null),
  decree: z
    .object({ forbids: z.enum(FORBIDDEN), startsIn: number, left: number })
    .nullable()
    .default(null),
  /** On a first climb. `tried`: the move was made since the last attack. */
  lesson: z
    .object({ step: z.enum(LESSONS), since: number, tried: z.boolean() })
    .nullable()
    .default(null),
  nextId: number,
  hero: heroSchema,
  foes: z.array(foeSchema),
  hazards: z.array(hazardSchema),
  shots: z.array(shotSchema),
  flashes: z.array(flashSchema),
  pickups: z.array(pickupSchema),
  allies: z.array(allySchema),
  /** Null where nothing can be recruited. */
  hunt: huntSchema.nullable().default(null),
  /** The kindreds that break each ambush's barriers, how many it has raised, and the one for that which is up, or "". */
  barriers: z
    .object({ kindreds: z.array(z.string()).readonly(), raised: number, breaker: z.string() })
    .prefault({ kindreds: [], raised: 0, breaker: "" }),
  /** Where the last dash left a stand, and the tick at which it goes. */
  stand: z.object({ x: number, y: number, until: number }).readonly().nullable().default(null),
  /** The times that packs have come down the path since the last ambush. */
  comings: number.default(0),
  /** The small fry that this dash has trampled. */
  trampled: number.default(0),
  /** Lanterns taken since the hero left the ground. */
  lanterns: number.default(0),
  /** The stage's damage when this segment began. */
  dealtBefore: number.default(0),
  /** The tick at which each weapon is ready again. */
  ready: z.record(z.string(), number),
  /** Fills by the critical chance with each blow. */
  critMeter: number,
  chance: streamSchema,
});
export type Field = z.infer<typeof fieldSchema>;
