// What shapes the hero: weapons, cards, items and traits.
import type { Text } from "../../../entries.js";
import type { Range } from "../../../numbers.js";
import { tableOf } from "../../../records.js";
import type { Condition, Effects } from "../../../terms.js";

export const PARTS = ["weapon", "hat", "robe", "shoes", "charm"] as const;
export type Part = (typeof PARTS)[number];

/** Each starts at 0, and effects add to it. docs/content/night.md gives the units. */
export const STATS = [
  ...[
    "damage",
    "might",
    "rate",
    "count",
    "pierce",
    "size",
    "reach",
    "crit",
    "burn",
    "chill",
    "chain",
    "homing",
  ],
  ...["shove", "execute", "giant", "kindle", "shatter", "poise", "aloft"],
  ...["stride", "riposte", "near", "far", "lone", "frenzy", "blinkers", "salvo", "reheat", "spill"],
  ...["twin", "stand", "lend", "hop", "burst", "parry", "interrupt", "steady", "stoke", "refresh"],
  ...["walk", "spring", "airJumps", "dashRate", "dashGuard", "dashRefund"],
  ...["glide", "bounce", "plunge", "restless", "dashLength", "dashCharges", "dashLift", "crowd"],
  ...["sluggish", "dread", "foresight"],
  ...["magnet", "exp", "wisps", "forage", "allyDamage", "allyGuard", "capture", "rerolls", "headStart"],
] as const;
export type Stat = (typeof STATS)[number];

/** Those that a weapon has for itself, and so all that a glaze can give. */
export const WEAPON_STATS: readonly Stat[] = [
  ...([
    "damage",
    "rate",
    "count",
    "pierce",
    "size",
    "reach",
    "crit",
    "burn",
    "chill",
    "chain",
    "homing",
  ] as const),
  ...(["shove", "execute", "giant", "kindle", "shatter", "poise", "aloft", "stride", "near", "far"] as const),
  ...([
    "frenzy",
    "blinkers",
    "salvo",
    "twin",
    "stand",
    "lend",
    "hop",
    "burst",
    "parry",
    "interrupt",
  ] as const),
  ...(["steady", "stoke", "refresh"] as const),
];

export type EffectArgs = Record<Stat, number> & { weapon: string };
export interface ConditionArgs {
  card: string;
  level: Range;
  /** Someone is fighting beside the hero. */
  party: boolean;
}

export const FORMS = [
  ...["bolt", "ring", "boomerang", "lob", "rain", "wave", "orbit"],
  ...["slash", "nova", "beam", "lightning", "patch", "mend"],
] as const;
export type Form = (typeof FORMS)[number];
/** The sorts of weapon that a stage can favour or hamper. */
export const FAMILIES = ["shot", "close", "falling"] as const;
export type Family = (typeof FAMILIES)[number];
export const FAMILY_OF: Record<Form, Family | undefined> = {
  ...tableOf(["bolt", "ring", "boomerang", "beam"], () => "shot" as const),
  ...tableOf(["orbit", "slash", "nova", "patch", "wave"], () => "close" as const),
  ...tableOf(["lob", "rain", "lightning"], () => "falling" as const),
  mend: undefined,
};
export const TRIGGERS = ["time", "dash", "jump", "land", "kill"] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** A way of striking, for the hero or a party member. */
export interface Weapon {
  id: string;
  name: Text;
  form: Form;
  look: string;
  on: Trigger;
  every: number;
  damage: number;
  count: number;
  /** Added to `count` by each rank after the first. */
  more: number;
  reach: number;
  speed: number;
  pierce: number;
  /** The radius of the burst where a shot ends. */
  blast: number;
  lasts: number;
  homing: boolean;
  /** It knocks enemy missiles out of the air. */
  parries: boolean;
  burn: number;
  chill: number;
  shove: number;
}

/** What changes the hero: a card, an item or a trait. Its effects apply once for each rank. */
export interface Boon {
  id: string;
  name: Text;
  about: Text;
  effects: Effects<EffectArgs>;
}

export const PLACES = ["weapon", "other"] as const;
export type Place = (typeof PLACES)[number];

/** Stats of which more is worse. */
export const DRAWBACKS: readonly Stat[] = ["restless", "blinkers", "crowd"];

/** The rarities that take no place, and come only to a grown hero. */
export const EXTRAS = ["garnish", "secret", "bargain"] as const;
export type Extra = (typeof EXTRAS)[number];

/** A glaze goes on one weapon, and its effects are that weapon's alone. */
export const RARITIES = ["common", "rare", "union", "pact", "garnish", "secret", "bargain", "glaze"] as const;
export interface Card extends Boon {
  rarity: (typeof RARITIES)[number];
  ranks: number;
  when?: Condition<ConditionArgs> | undefined;
  /** A weapon card. This card's weapon takes the place of that one's, and its ranks. */
  transforms?: string | undefined;
}

export interface Playable extends Boon {
  /** The default is the rules' own. */
  weapon?: string | undefined;
  /** The last page of the summit's ending. */
  ending: Text;
}

export interface Item extends Boon {
  part: Part;
  tier: number;
}

export interface Trait extends Boon {
  /** In wisps, one for each rank. */
  costs: number[];
}
