import type { Named, Text } from "../entries.js";
import type { Effects } from "../terms.js";
import type {
  Archetype,
  Changes,
  Dial,
  EffectArgs,
  LabCondition,
  Portion,
  Power,
  Rarity,
  ROLES,
  STATES,
  Stroke,
} from "./vocabulary.js";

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
  /** What a blast breaks a solid into. Without it, the solid stands. */
  rubble?: string | undefined;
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
  /** The radius, in pixels, from which it throws matter. */
  blast: number;
  /** The length, in pixels, of the shoots that its product sends up. */
  climb: number;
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
  /** The art on its card is `lab.icon.<icon>`. */
  icon?: string | undefined;
  /** One of those that the first shop of a run chooses among. */
  showpiece?: boolean | undefined;
  /** Rounds until it is used up. */
  lasts?: number | undefined;
  /** It does what the catalyst in that place does. */
  copies?: (typeof NEIGHBOURS)[number] | undefined;
}

export const NEIGHBOURS = ["left", "right", "first"] as const;
export const DEVICE_KINDS = ["vent", "fan", "portal", "magnet", "creature", "hoop", "prism"] as const;

export interface DeviceSpec {
  kind: (typeof DEVICE_KINDS)[number];
  /** What a vent or a hoop gives, what a magnet draws, or a creature's body. */
  material?: string | undefined;
  /** Pixels that a vent gives in each pour, or that a hoop lets through unchanged. */
  amount: number;
  /** Pixels that a fan, a magnet, a prism or a creature reaches. */
  range: number;
}

export interface Device extends Named, DeviceSpec {
  /** The row that it hangs in until it is moved. Without it, it stands on what is below it. */
  hangs?: number | undefined;
  /** Its art in a doubled beaker is `lab.icon.<icon>`. */
  icon?: string | undefined;
  glyph: string;
  colour: number;
}

/** A marked thing on a board, which a reaction beside it frees. */
export interface Find extends Named {
  /** Multiplies the pour that frees it, and every later pour of the round. */
  times?: number | undefined;
  /** Once, as it is freed. */
  effects?: Effects<EffectArgs> | undefined;
  /** Its weight among the finds that a `$` can be. */
  odds: number;
  glyph: string;
  colour: number;
}

/** A small drawing that the deal builds over a gem. Its `*` marks the air just above the gem's setting. */
export interface Guard extends Pick<Drawing, "rows" | "fill"> {
  id: string;
  /** How it is got past. */
  note: Text;
  /** The first that has it. */
  ante: number;
  /** What it can set on the gem, and draws as `@`. The gem takes the family of that reaction. */
  brings: string[];
}

/** The bottom of a beaker at half size. docs/lab.md lists the signs. */
export interface Drawing {
  rows: string[];
  /** The materials that each letter can be, over those of `labRules.fill`. */
  fill: Record<string, string[]>;
  /** The devices that a `^` can be. */
  vents: string[];
}

export interface Board extends Named, Drawing {
  /** The first ante that deals it. */
  ante: number;
  /** Dealt only by a boss that names it. */
  arena: boolean;
}

export const TOPICS = ["finds", "density", "burial", "chains"] as const;

export interface Puzzle extends Named, Drawing {
  teaches: (typeof TOPICS)[number];
  hint: Text;
  /** The family of each gem, in reading order. A gem with none is freed by any reaction. */
  gems: Archetype[];
  /** Vials. Each is poured at most once. */
  hand: string[];
}

export const TRICKS = ["undo", "redeal", "lift", "twin"] as const;

/** Used once, in a round. It has exactly one of `stroke`, `primes`, `effects` and `trick`. */
export interface Tool extends Named {
  price: number;
  note: Text;
  icon?: string | undefined;
  stroke?: Stroke | undefined;
  /** Changes for the next pour. */
  primes?: Changes | undefined;
  effects?: Effects<EffectArgs> | undefined;
  trick?: (typeof TRICKS)[number] | undefined;
}

/** What skipping a round gives. */
export interface SkipReward extends Named {
  effects?: Effects<EffectArgs> | undefined;
  /** A catalyst of this rarity, at random. */
  catalyst?: Rarity | undefined;
  pack?: "vialPack" | "levelPack" | undefined;
}

export interface Voucher extends Named {
  changes: Changes;
  needs?: string | undefined;
}

export interface BossRule extends Named, Power {
  ante: number;
  /** The board that it is fought on. */
  board?: string | undefined;
  /** How to beat it. */
  note?: Text | undefined;
  /** Only in the last ante, which always has one. */
  finale: boolean;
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
  /** What to try after a loss. */
  advice?: Text | undefined;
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
  /** Laid on top of what was prepared. */
  find?: string | undefined;
}

export const OFFER_KINDS = ["catalyst", "level", "mod", "beaker"] as const;

/** What a newcomer's screens leave out at first. */
export const SHOWN_PARTS = [
  "chains",
  "ahead",
  "sweeps",
  "swaps",
  "packs",
  "services",
  "goods",
  "upkeep",
] as const;
export type ShownPart = (typeof SHOWN_PARTS)[number];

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
  /** What a sweep multiplies by, by the rank of its gem: the richest chain first. */
  sweeps: number[];
  /** Dollars for a round that is cleared with every gem freed. */
  sweepPay: number;
  /** A dollar for each of these multiples of the target that a round reaches. */
  overkill: number[];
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
  /** The find that a `*` is. */
  gem: string;
  /** What a loose gem becomes when the wrong family frees it. */
  crackedGem: string;
  /** `gems` is how many a board has, by ante. A move must be aimed `within` this many columns of one to free it. */
  sealed: { find: string; gems: number[]; sweep: number; within: number };
  /** From `ante`, a shop adds `sweep` to a gem of the next board. Its nth cut costs n times the `price`. */
  cut: { ante: number; price: number; sweep: number };
  /** `gems` is how many a board has, by ante. */
  guarded: { find: string; gems: number[]; sweep: number; guards: Guard[] };
  /** From this ante, each piece of wall has this chance, in percent, of being made of the letter. */
  frail: { letter: string; ante: number; chance: number };
  /** The materials that each letter of a drawing can be. */
  fill: Record<string, string[]>;
  /** The round of each ante, from 1, that is played in the run's own beaker. */
  ownRound: number;
  /** The antes that have that round while the beaker is still the deck's. */
  ownAntes: number[];
  /** Small drawings with a gem each. Three of them are stood in the run's own beaker. */
  mounds: string[][];
  visitorAntes: number[];
  points: Record<"round" | "discovery" | "run" | "win" | "puzzle", number>;
  /** `target` stands in for the first round's, which is played with no board. */
  tutorial: {
    seed: string;
    target: number;
    share: number;
    /** The first card of each of the first shops. Their rules need nothing explained. */
    catalysts: string[];
    shown: Record<ShownPart, number>;
    lessons: Lesson[];
  };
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
  boards: Board[];
  finds: Find[];
  devices: Device[];
  tools: Tool[];
  skipRewards: SkipReward[];
  puzzles: Puzzle[];
  labVisitors: Visitor[];
  labUnlocks: Unlock[];
  labAchievements: Achievement[];
}
