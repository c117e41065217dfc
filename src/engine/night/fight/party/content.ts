// The party's content. Lengths are pixels, and times are ticks.
import type { Named } from "../../../entries.js";
import type { Effects } from "../../../terms.js";

export const ALLY_ROLES = ["guard", "striker", "hexer", "gatherer"] as const;
export type AllyRole = (typeof ALLY_ROLES)[number];

/** What each of a member's conversations can add to its move. */
export const MASTERIES = ["damage", "guard", "haste"] as const;
export type Mastery = (typeof MASTERIES)[number];

/** docs/content/recruits.md says what each does. A lesser foe is any but a boss. */
export interface SignatureArgs {
  strike: string;
  smite: number;
  counter: number;
  reflect: number;
  burn: number;
  chill: number;
  hex: number;
  stun: number;
  push: number;
  gather: true;
  execute: number;
  devour: number;
  strip: true;
  clear: true;
  hush: true;
  ward: number;
  lift: number;
  dash: true;
  reload: true;
  rally: number;
  heal: number;
  fetch: number;
  rob: number;
}

/** The moments at which a move is well timed. */
export const OPENINGS = ["wind-up", "crowd", "missile", "close"] as const;
export type Opening = (typeof OPENINGS)[number];

/** The move that a party member makes on command. */
export interface Signature extends Named {
  every: number;
  /** Its effects touch what is this near the hero. */
  reach: number;
  opening: Opening;
  effects: Effects<SignatureArgs>;
  /** What each conversation adds to it, in place of the usual. */
  mastery?: Record<Mastery, Effects<SignatureArgs>> | undefined;
}

/** content/night/rules.yaml says what each number means. */
export interface BarrierRules {
  fromStep: number;
  at: number[];
  lasts: number;
  /** Percent off its bearer's speed. */
  slows: number;
  ready: number;
  crack: number;
  stun: number;
  wisps: number;
}

/** content/night/rules.yaml says what each number means. */
export interface AllyRules {
  power: number;
  leastPower: number;
  damagePerLevel: number;
  wound: number;
  levelsPerWound: number;
  guard: { post: number; wounds: number };
  striker: { leash: number };
  hexer: { lasts: number; damage: number };
  gatherer: { wisps: number };
  shares: Record<AllyRole, number>;
  openings: { lasts: number; crowd: number; near: number; close: number };
  timed: {
    damage: number;
    chain: number;
    follows: number;
    stretch: number;
    blow: number;
    foes: number;
    wait: number;
  };
  mastery: Record<Mastery, Signature["effects"]>;
}
