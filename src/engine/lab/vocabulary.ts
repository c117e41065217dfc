// The closed set of things that content can ask of the Lab's rules.
import type { Range } from "../numbers.js";
import type { Condition, Effects } from "../terms.js";

/** Ways to build a run. Each is also a family of reactions. */
export const ARCHETYPES = [
  "burning",
  "blast",
  "heat",
  "corrosion",
  "growth",
  "layers",
  "economy",
  "variety",
] as const;
export type Archetype = (typeof ARCHETYPES)[number];

export const ROLES = ["enabler", "payoff", "bridge", "economy", "scaling", "utility"] as const;
export const RARITIES = ["common", "uncommon", "rare", "legendary"] as const;
export type Rarity = (typeof RARITIES)[number];

export const TRIGGERS = ["pour", "swap", "roundEnd", "reroll", "buy", "sell", "tool", "skip"] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** Numbers of the rules. A change adds to the starting value. */
export const DIALS = [
  "pours",
  "hand",
  "swaps",
  "slots",
  "shelf",
  "packSize",
  "amount",
  "rerollCost",
  "freeRerolls",
  "discount",
  "interestCap",
  "sparePay",
  "wage",
  "credit",
  "toll",
  "target",
  "rareOdds",
  "bossRules",
  "wind",
  "nozzle",
  "mouth",
  "tilt",
  "cutoff",
  "baseMult",
  "typeMult",
  "depthMult",
  "minTypes",
  "silence",
  "reactionChips",
  "typeCap",
  "moneyCap",
  "belt",
  "gemPower",
  "reach",
  "force",
  "climb",
  "sweep",
  "guards",
  "rack",
] as const;
export type Dial = (typeof DIALS)[number];

export const SWITCHES = [
  "tumble",
  "keep",
  "oracle",
  "peek",
  "blind",
  "noRepeat",
  "steep",
  "refund",
  "rescue",
  "mirror",
  "fleeting",
  "prospect",
  "roaming",
] as const;
export type Switch = (typeof SWITCHES)[number];

/** Pixels of a material. */
export interface Portion {
  material: string;
  amount: number;
}

export const STATES = ["air", "wall", "solid", "powder", "liquid", "gas"] as const;

export const STROKE_ACTS = ["fill", "flood", "replace", "stir", "blast", "flip"] as const;
export const STROKE_SHAPES = ["disc", "row", "column"] as const;

/** What a tool or a toy does to the pixels at a place. */
export interface Stroke {
  /** `fill` puts the material in open space, and `flood` in place of all but walls. `replace` puts it, or air, in place of the `states`. */
  act: (typeof STROKE_ACTS)[number];
  shape: (typeof STROKE_SHAPES)[number];
  /** A disc's radius or a line's length, in pixels. */
  size: number;
  material?: string | undefined;
  /** A second material, speckled through the first. */
  mixed?: string | undefined;
  states: (typeof STATES)[number][];
}

/** Changes that pile up in a list. */
export interface Tweaks {
  /** Wakes a dormant reaction. */
  enable: string;
  disable: string;
  /** The family still happens, but scores nothing. */
  mute: Archetype;
  alias: { family: Archetype; as: Archetype };
  boost: { family: Archetype; levels: number };
  burst: { reaction: string; by: number };
  product: { reaction: string; material: string };
  convert: { from: string; to: string };
  /** Makes a material just lighter than another. */
  float: { material: string; on: string };
  linger: { material: string; percent: number };
  more: { material: string; percent: number };
  /** In the beaker when a round starts. */
  deposit: Portion & { x: number };
  /** Follows each pour. */
  chaser: Portion;
  /** Mixed into each pour. */
  lace: Portion;
  /** Makes a material heavier than every liquid. */
  sink: string;
  /** Makes a powder flow. */
  liquefy: string;
  /** Gives a reaction a blast. */
  volatile: string;
  /** Gives a reaction shoots of this material. */
  rooting: { reaction: string; material: string };
  /** In the beaker in each round. With an `x` it is fixed there; without, the player puts it. */
  device: { id: string; x?: number | undefined };
  /** Done where each pour lands. */
  impact: Stroke;
  /** Done at each find as it is freed. */
  shatter: Stroke;
}
export type Tweak = keyof Tweaks;
export const TWEAKS = [
  "enable",
  "disable",
  "mute",
  "alias",
  "boost",
  "burst",
  "product",
  "convert",
  "float",
  "linger",
  "more",
  "deposit",
  "chaser",
  "lace",
  "sink",
  "liquefy",
  "volatile",
  "rooting",
  "device",
  "impact",
  "shatter",
] as const satisfies readonly Tweak[];

/** The rules in force: the starting values with every change applied. */
export type Laws = Record<Dial, number> & Record<Switch, boolean> & { [Key in Tweak]: Tweaks[Key][] };

/** What a catalyst, voucher, boss rule, deck, stake or vial modifier does for as long as it is there. */
export type Changes = { [Key in keyof Laws]?: Laws[Key] | undefined };

/** What can be counted when a trigger fires. */
export const MEASURES = [
  "types",
  "families",
  "depth",
  "layers",
  "materials",
  "height",
  "tilt",
  "seconds",
  "pourNumber",
  "poursLeft",
  "swapsLeft",
  "money",
  "catalysts",
  "emptySlots",
  "vials",
  "treated",
  "vouchers",
  "levels",
  "fresh",
  "ante",
  "stake",
  "digits",
  "finds",
  "freed",
  "tools",
  "devices",
  "thrown",
] as const;
export type Measure = (typeof MEASURES)[number];

export type ConditionArgs = Record<Measure, Range> & {
  family: Archetype;
  reaction: string;
  poured: string;
  holds: string;
  /** More than this much of the material is in the beaker. */
  over: Portion;
  boss: boolean;
};

/** What an effect is multiplied by. A measure's argument is how many of it count as one. */
export type PerArgs = Record<Measure, number> & {
  family: Archetype;
  cells: { family: Archetype; every: number };
  left: { material: string; every: number };
  inDeck: string;
};
export type Per = { [Term in keyof PerArgs]?: PerArgs[Term] | undefined };

export interface EffectArgs {
  chips: number;
  mult: number;
  times: number;
  /** Scores the family's chips once more. */
  echo: Archetype;
  money: number;
  /** Kept by the catalyst, and added to each later pour that reacts. */
  growChips: number;
  growMult: number;
  growTimes: number;
  /** Raises the catalyst's selling price. */
  worth: number;
  /** Raises the level of the reaction with the most pixels. */
  levelUp: number;
  pours: number;
  swaps: number;
  /** Puts copies of the poured vial in the deck. */
  copyVial: number;
  /** Gives tools at random, while there is room for them. */
  tools: number;
  /** Puts the poured vial back in the hand. */
  returnVial: number;
}

/** The effects that do something other than score or pay. */
export const PERKS = [
  "growChips",
  "growMult",
  "growTimes",
  "worth",
  "levelUp",
  "pours",
  "swaps",
  "copyVial",
  "tools",
  "returnVial",
] as const;
export type Perk = (typeof PERKS)[number];

export type LabCondition = Condition<ConditionArgs>;

export interface Rule {
  on: Trigger;
  when?: LabCondition | undefined;
  per?: Per | undefined;
  /** At most once a round. */
  once?: boolean | undefined;
  effects: Effects<EffectArgs>;
}

/** Something that bends the rules, fires on a trigger, or both. */
export interface Power {
  changes?: Changes | undefined;
  rule?: Rule | undefined;
}
