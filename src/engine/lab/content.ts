import type { Named, Text } from "../entries.js";
import type { Archetype, Changes, Dial, LabCondition, Portion, Power, Rarity, ROLES } from "./vocabulary.js";

export const STATES = ["air", "wall", "solid", "powder", "liquid", "gas"] as const;

export interface Material extends Named {
  state: (typeof STATES)[number];
  /** Air is 0, and gases are below it. */
  density: number;
  /** Percent of ticks on which a liquid spreads or a gas rises. */
  pace: number;
  /** Ticks until its reaction without a partner happens. */
  life?: number | undefined;
  /** Its main colour, then the shades that speckle it. */
  colours: number[];
  glyph: string;
}

export interface Reaction extends Named {
  /** A reaction with no family is housekeeping, such as fire dying: it never scores. */
  family?: Archetype | undefined;
  of: string[];
  /** Empty for what happens by itself when a material's life runs out. */
  with: string[];
  /** What `of` turns into, and what `with` does. Left out, that side is unchanged. */
  becomes?: string | undefined;
  leaves?: string | undefined;
  /** The radius, in pixels, of air that fills with the product. */
  burst: number;
  /** Percent, each tick that the two touch. */
  chance: number;
  chips: number;
  /** It happens only once something enables it. */
  dormant: boolean;
  colour: number;
  glyph: string;
}

export interface Vial extends Named, Portion {
  /** The first ante whose packs hold it. */
  ante: number;
}

export interface VialMod extends Named, Power {
  kind: "heat" | "purity" | "enchantment";
  price: number;
}

export interface Catalyst extends Named, Power {
  rarity: Rarity;
  role: (typeof ROLES)[number];
  archetypes: Archetype[];
  price: number;
  /** One sentence on when to take it. */
  note: Text;
  /** Rounds until it is used up. */
  lasts?: number | undefined;
}

export interface Voucher extends Named {
  changes: Changes;
  needs?: string | undefined;
}

export interface BossRule extends Named {
  changes: Changes;
  ante: number;
}

export interface Shape extends Named {
  about: Text;
  /** The bottom of the beaker at half size: each `#` is 2×2 pixels of wall. */
  walls: string[];
  /** The columns worth aiming at. */
  spots: number[];
}

export interface Deck extends Named {
  about: Text;
  vials: string[];
  beaker: string;
  changes?: Changes | undefined;
}

export interface Stake extends Named {
  changes?: Changes | undefined;
}

/** A special event between antes, and the only way to a legendary catalyst. */
export interface Visitor extends Named {
  text: Text;
  /** Percent. Without it the bargain is certain. */
  chance?: number | undefined;
  takes: {
    /** Percent of the money held, and the least that must be held. */
    money?: { percent: number; least: number } | undefined;
    /** The dearest ones. */
    catalysts?: number | undefined;
    /** At random. */
    vials?: number | undefined;
    /** For the rest of the run. */
    changes?: Changes | undefined;
  };
  success: Text;
  failure?: Text | undefined;
}

export interface Unlock extends Named {
  points: number;
  archetypes: Archetype[];
  vials: string[];
  decks: string[];
  beakers: string[];
}

export interface Achievement extends Named {
  on: "pour" | "roundEnd" | "win";
  when?: LabCondition | undefined;
}

export interface Lesson {
  vial: string;
  text: Text;
  /** Poured for the player first, at the spot furthest from their last pour. */
  prepare?: Portion[] | undefined;
  /** A pour that would not cause this reaction is refused. */
  expects?: string | undefined;
}

export const OFFER_KINDS = ["catalyst", "level", "mod", "beaker"] as const;

export interface LabRules {
  base: Record<Dial, number>;
  money: number;
  tickCap: number;
  /** The boss's target in each ante, and the same under the `steep` switch. */
  targets: number[];
  steepTargets: number[];
  /** Percent of the greedy bot's median score that the `targets` command makes each ante's target. */
  targetShares: number[];
  /** For each round of an ante: its share of the boss's target, in percent, and its pay. */
  rounds: { share: number; pay: number }[];
  /** The k-th ante of Endless multiplies the last target by (base + step × k) to the power k(k+1)/2. */
  endless: { base: number; step: number };
  interestStep: number;
  /** Percent of the target at which the `rescue` switch saves a round. */
  rescueShare: number;
  smallestDeck: number;
  prices: Record<
    "vialPack" | "levelPack" | "voucher" | "level" | "beaker" | "discard" | "rerollStep",
    number
  >;
  priceBands: Record<Rarity, { min: number; max: number }>;
  rarityOdds: Record<Rarity, number>;
  offerOdds: Record<(typeof OFFER_KINDS)[number], number>;
  /** The first ante in which the shop has each. */
  opens: Record<"rare" | "mod" | "beaker", number>;
  /** Percent of the vials in a pack that have a modifier. */
  modChance: number;
  visitorAntes: number[];
  points: Record<"round" | "discovery" | "run" | "win", number>;
  tutorial: { seed: string; lessons: Lesson[] };
}

export interface LabContent {
  labRules: LabRules;
  materials: Material[];
  reactions: Reaction[];
  vials: Vial[];
  vialMods: VialMod[];
  catalysts: Catalyst[];
  vouchers: Voucher[];
  bossRules: BossRule[];
  beakers: Shape[];
  decks: Deck[];
  stakes: Stake[];
  labVisitors: Visitor[];
  labUnlocks: Unlock[];
  labAchievements: Achievement[];
}
