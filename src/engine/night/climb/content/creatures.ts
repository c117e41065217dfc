// Enemies, elites and bosses, and their attacks.
import type { Sprite, Text } from "../../../entries.js";

export const MOVES = ["walk", "cross", "hop", "fly", "hover", "shy", "stand", "weave", "follow"] as const;
export interface Move {
  kind: (typeof MOVES)[number];
  speed: number;
  /** The distance from the hero at which it stops. */
  keep: number;
  /** Of a hover or a hop. */
  height: number;
}

export function floats({ kind }: Move): boolean {
  return kind === "fly" || kind === "hover" || kind === "weave" || kind === "follow";
}

export const MISSILE_KINDS = [
  "shoot",
  "sweep",
  "lob",
  "ring",
  "rain",
  "erupt",
  "march",
  "beam",
  "slash",
  "drop",
  "flood",
] as const;
/** The enemy itself is what hits. */
export const RUSH_KINDS = ["charge", "leap", "dive"] as const;
export const BODY_KINDS = [...RUSH_KINDS, "blink"] as const;

interface Timed {
  /** How long it is shown before it can hit. */
  warn: number;
  /** The pause before the next attack. */
  rest: number;
  /** It waits until the hero is this near. */
  within: number;
}

export interface MissileAttack extends Timed {
  kind: (typeof MISSILE_KINDS)[number];
  look: string;
  count: number;
  speed: number;
  /** Between missiles: degrees for `shoot`, else pixels. */
  spread: number;
  /** Between one missile's start and the next. */
  stagger: number;
  /** Above the ground. */
  lift: number;
  /** The default is the size of the look. */
  width?: number | undefined;
  height?: number | undefined;
  lasts: number;
  bounces: number;
}

export interface BodyAttack extends Timed {
  kind: (typeof BODY_KINDS)[number];
  speed: number;
  distance: number;
}

export interface Summons extends Timed {
  kind: "summon";
  enemy: string;
  count: number;
}

export type Attack = MissileAttack | BodyAttack | Summons;

export interface Conduct {
  move: Move;
  /** Used in turn. */
  attacks: Attack[];
}

interface Creature {
  id: string;
  name: Text;
  /** How to deal with it: shown when it kills, and in the collection. */
  tip: Text;
  /** Without one it wears the figure that has its id. */
  sprite?: Sprite | undefined;
  hp: number;
  exp: number;
  wisps: number;
}

export const FORMATIONS = ["file", "wedge", "pincer", "arch", "row"] as const;
export type Formation = (typeof FORMATIONS)[number];

/** One of a swarm. */
export function comesInPacks({ pack }: Enemy): boolean {
  return pack > 1;
}

export interface Enemy extends Creature, Conduct {
  /** How many arrive together in an ambush, and in what shape. */
  pack: number;
  formation: Formation;
  /** If it is still standing after this long, it gets away. */
  leaves?: number | undefined;
  /** Percent of damage from the front that it turns aside. */
  guard: number;
  /** What it does as it falls. */
  dying?: MissileAttack | Summons | undefined;
}

/** What makes one enemy of an ambush an elite. */
export interface Elite {
  id: string;
  name: Text;
  tip: Text;
  /** Percent more speed, and percent faster between attacks. */
  speed: number;
  haste: number;
  /** Others within this distance are warded. */
  ward: number;
  /** Made every `rest`, whatever else it is doing. */
  pulse?: MissileAttack | undefined;
  dying?: MissileAttack | Summons | undefined;
}

/** The rule that sets one boss's fight apart. `dazes` is how long the boss is down when the player answers it. */
export interface Mechanics {
  throw: { dazes: number };
  tail: { dazes: number; every: number; enemy: string; count: number };
  doubles: { dazes: number; every: number; enemy: string; count: number; exposedBy: number };
  devour: { most: number; attack: MissileAttack };
  current: { every: number; speed: number };
  decree: { dazes: number; every: number; lasts: number; attack: MissileAttack };
  offering: { dazes: number; every: number; lasts: number; attack: MissileAttack };
}
export type Mechanic<Kind extends keyof Mechanics = keyof Mechanics> = {
  [K in Kind]: { kind: K } & Mechanics[K];
}[Kind];

export interface Boss extends Creature {
  mechanic?: Mechanic | undefined;
  /** `from` is the percent of health at which a phase begins, and `terrain` what the lair then becomes. */
  phases: (Conduct & { from: number; line: Text; terrain?: string | undefined })[];
  farewell: Text;
}
