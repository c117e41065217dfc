// Night's content. Lengths are pixels and speeds pixels a second; times are ticks, though YAML gives milliseconds.
import type { Sprite, Text } from "../../entries.js";
import type { Range } from "../../numbers.js";
import type { Condition, Effects } from "../../terms.js";

export const PARTS = ["weapon", "hat", "robe", "shoes", "charm"] as const;
export type Part = (typeof PARTS)[number];

/** Each starts at 0, and effects add to it. docs/night.md gives the units. */
export const STATS = [
  ...["damage", "rate", "count", "pierce", "size", "reach", "crit", "burn", "chill", "chain", "homing"],
  ...["shove", "execute", "giant", "kindle", "shatter", "poise", "aloft"],
  ...["walk", "spring", "airJumps", "dashRate", "dashGuard", "dashRefund"],
  ...["sluggish", "dread", "foresight"],
  ...["magnet", "exp", "wisps", "forage", "allyDamage", "allyGuard", "capture", "rerolls", "headStart"],
] as const;
export type Stat = (typeof STATS)[number];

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
export const TRIGGERS = ["time", "dash", "jump", "land", "kill"] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** A way of striking, for the hero or a party member. */
export interface Weapon {
  id: string;
  name: Text;
  form: (typeof FORMS)[number];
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

export const MOVES = ["walk", "cross", "hop", "fly", "hover", "shy", "stand"] as const;
export interface Move {
  kind: (typeof MOVES)[number];
  speed: number;
  /** The distance from the hero at which it stops. */
  keep: number;
  /** Of a hover or a hop. */
  height: number;
}

export function floats({ kind }: Move): boolean {
  return kind === "fly" || kind === "hover";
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

export interface Enemy extends Creature, Conduct {
  /** Percent of damage from the front that it turns aside. */
  guard: number;
  /** What it does as it falls. */
  dying?: MissileAttack | Summons | undefined;
}

export interface Boss extends Creature {
  /** `from` is the percent of health at which a phase begins. */
  phases: (Conduct & { from: number; line: Text })[];
  farewell: Text;
}

/** What changes the hero: a card, an item or a trait. Its effects apply once for each rank. */
export interface Boon {
  id: string;
  name: Text;
  about: Text;
  effects: Effects<EffectArgs>;
}

export const RARITIES = ["common", "rare", "union"] as const;
export interface Card extends Boon {
  rarity: (typeof RARITIES)[number];
  ranks: number;
  when?: Condition<ConditionArgs> | undefined;
}

export interface Item extends Boon {
  part: Part;
  tier: number;
}

export interface Trait extends Boon {
  /** In wisps, one for each rank. */
  costs: number[];
}

/** One screen of ground, drawn in tiles. */
export interface Terrain {
  id: string;
  map: string[];
}

export interface Ambush {
  lasts: number;
  /** How many of each enemy arrive, spread over that time. */
  enemies: Record<string, number>;
}

export interface Segment {
  name: Text;
  level: number;
  /** Those met along the path. */
  strays: string[];
  ambushes: Ambush[];
  chest: boolean;
}

export interface Scenery {
  /** Flat bands, from the top. */
  sky: number[];
  /** The sky once the last boss has fallen. */
  dawn?: number[] | undefined;
  ridge: number;
  soil: number;
  turf: number;
  ledge: number;
  /** One glyph each for the surface and the soil, in the ASCII look. */
  glyphs: string;
  /** Looks: what hangs in the sky, what stands behind the path, and what drifts in the air. */
  moon: string;
  props: string[];
  weather: { glyph: string; colour: number; drift: number; fall: number };
}

export interface NightStage {
  id: string;
  name: Text;
  about: Text;
  /** Without it, the entry of `nightScenery` that has its id. */
  scenery?: Scenery | undefined;
  /** The look of the ground that kills. */
  thorns: string;
  paths: string[];
  arenas: string[];
  segments: Segment[];
  lair: { name: Text; level: number; terrain: string; boss: string };
  /** The tier of the items found here. */
  tier: number;
}

export interface NightRules {
  hero: {
    weapon: string;
    walk: number;
    jump: number;
    dash: { speed: number; lasts: number; guard: number; every: number };
    magnet: number;
  };
  /** The ground at both ends of a segment. */
  clearing: string;
  /** Screens of path before each ambush. */
  pathScreens: number;
  exp: { step: number; offset: number; grace: number; falloff: number; floor: number };
  /** Percent of health that an enemy gains with each level, and with the square of its level. */
  toughness: { linear: number; square: number };
  cards: { offered: number; weights: Record<Card["rarity"], number> };
  /** All percent. */
  strikes: { rank: number; crit: number; chain: number; chillCap: number; slowCap: number };
  allies: { damagePerLevel: number; wound: number; levelsPerWound: number };
  purse: { onward: number; death: number };
  rewardChoices: number;
  supplyChance: number;
  /** Wisps to buy back an item, for each tier. */
  itemPrice: number;
  /** Percent for each omen: a harder night, opened by reaching the summit. */
  omen: { toughness: number; haste: number; wisps: number };
  stageHours: number;
  skills: string[];
  supplies: Record<string, number>;
}

export interface ClimbContent {
  nightRules: NightRules;
  nightStages: NightStage[];
  terrains: Terrain[];
  looks: { id: string; sprite: Sprite }[];
  figures: { id: string; sprite: Sprite }[];
  nightScenery: (Scenery & { id: string })[];
  enemies: Enemy[];
  bosses: Boss[];
  weapons: Weapon[];
  cards: Card[];
  items: Item[];
  traits: Trait[];
}
