// Night's content. Lengths are pixels and speeds pixels a second; times are ticks, though YAML gives milliseconds.
import type { Sprite, Text } from "../../entries.js";
import type { Range } from "../../numbers.js";
import type { Condition, Effects } from "../../terms.js";
import type { AllyRules, Signature } from "../fight/party/content.js";

export const PARTS = ["weapon", "hat", "robe", "shoes", "charm"] as const;
export type Part = (typeof PARTS)[number];

/** Each starts at 0, and effects add to it. docs/content/night.md gives the units. */
export const STATS = [
  ...["damage", "rate", "count", "pierce", "size", "reach", "crit", "burn", "chill", "chain", "homing"],
  ...["shove", "execute", "giant", "kindle", "shatter", "poise", "aloft"],
  ...["stride", "riposte", "near", "far", "lone", "frenzy", "blinkers"],
  ...["walk", "spring", "airJumps", "dashRate", "dashGuard", "dashRefund"],
  ...["glide", "bounce", "plunge", "restless", "dashLength", "dashCharges", "dashLift", "crowd"],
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

/** What changes the hero: a card, an item or a trait. Its effects apply once for each rank. */
export interface Boon {
  id: string;
  name: Text;
  about: Text;
  effects: Effects<EffectArgs>;
}

export const PLACES = ["weapon", "other"] as const;
export type Place = (typeof PLACES)[number];

export const RARITIES = ["common", "rare", "union", "pact"] as const;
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

/** A rule of the harder nights. Omen n has the first n of them. */
export interface Omen {
  id: string;
  name: Text;
  about: Text;
  /** More elites in each ambush; fewer places of each kind; fewer cards in an offer. */
  elites: number;
  fewerPlaces: number;
  fewerOffered: number;
  /** Pixels a second of wind in an ambush. */
  wind: number;
  /** The mountain's own attack in an ambush, every `rest`. */
  menace?: MissileAttack | undefined;
  /** For the enemies that come singly and have none of their own. */
  dying?: MissileAttack | undefined;
}

export const OUTCOMES = ["death", "return", "summit"] as const;

/** What a villager can know of the last climb. */
export interface GossipArgs {
  outcome: (typeof OUTCOMES)[number];
  by: string;
  boss: boolean;
  cause: string[];
  stage: string;
  dashReady: boolean;
  level: Range;
  deaths: Range;
}

export interface Villager {
  id: string;
  name: Text;
  lines: { when?: Condition<GossipArgs> | undefined; text: Text }[];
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
  /** All have come by then, however few have fallen. */
  lasts: number;
  enemies: Record<string, number>;
  /** The next wave comes as soon as no more than this many are left. */
  crowd: number;
  elites: number;
}

export interface Segment {
  name: Text;
  level: number;
  /** Those met along the path. */
  strays: string[];
  ambushes: Ambush[];
  chest: boolean;
}

export const HORIZONS = ["hills", "peaks", "shore", "roofs", "seabed"] as const;

export interface Scenery {
  /** Flat bands, from the top. */
  sky: number[];
  /** The sky once the last boss has fallen. */
  dawn?: number[] | undefined;
  horizon?: (typeof HORIZONS)[number] | undefined;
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
  /** The stage to which this is the alternative, at the same step of the climb. */
  beside?: string | undefined;
  /** The card that is lent to a hero who goes on to this stage without returning. */
  pact?: string | undefined;
  /** The damage a second, by `powerOf`, of an average build on coming here. */
  par?: number | undefined;
  miniboss?: string | undefined;
  /** The mountain's own attack in a hard room, every `rest`. */
  menace?: MissileAttack | undefined;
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
    /** How far a new level throws the lesser foes back. */
    shock: number;
  };
  /** The ground at both ends of a segment. */
  clearing: string;
  /** Screens of path before each ambush. */
  pathScreens: number;
  exp: { step: number; offset: number; grace: number; falloff: number; floor: number; early: number[] };
  /** Percent of health that an enemy gains with each level, and with the square of its level. */
  toughness: { linear: number; square: number };
  cards: {
    offered: number;
    weights: Record<"common" | "rare" | "union", number>;
    /** How many times likelier a card is if it is held, or is the other half of a held one. */
    favour: number;
    places: Record<Place, number>;
    /** The rank that a weapon needs before a union can transform it. */
    unionRank: number;
    /** Wisps for passing on a card, for each tier of the stage. */
    pass: number;
  };
  /** Percent of a plain enemy's health and spoils, and of the damage that reaches the warded. */
  elite: { hp: number; spoils: number; warded: number };
  /** No boss falls before `shortest`. From `tires` it weakens by itself, and falls by `longest`. */
  boss: { shortest: number; tires: number; longest: number; dazed: number };
  forks: {
    hard: { crowd: number; elites: number; wisps: number };
    /** A card's price is this times the stage's tier, and double if it is not common. */
    pedlar: { wares: number; price: number };
  };
  lesson: { patience: number; jump: MissileAttack; dash: MissileAttack; target: string };
  /** All percent. */
  strikes: { rank: number; crit: number; chain: number; chillCap: number; slowCap: number };
  allies: AllyRules;
  /** Percent: of the purse on going on, of it kept at a death, and of it kept at a death after going on. */
  purse: { onward: number; death: number; deathOnward: number };
  /** While this many foes are attacking, plain enemies wait their turn. */
  attackers: number;
  rewardChoices: number;
  supplyChance: number;
  /** Wisps to buy back an item, for each tier. */
  itemPrice: number;
  /** Percent for each omen: a harder night, opened by reaching the summit. */
  omen: { toughness: number; haste: number; wisps: number };
  stageHours: number;
  /** A stage that is cut short counts an hour for each of these that was played. */
  hourLasts: number;
  skills: string[];
  supplies: Record<string, number>;
}

export interface ClimbContent {
  nightRules: NightRules;
  nightStages: NightStage[];
  terrains: Terrain[];
  looks: { id: string; sprite: Sprite }[];
  figures: { id: string; sprite: Sprite }[];
  cardIcons: { id: string; sprite: Sprite }[];
  nightScenery: (Scenery & { id: string })[];
  enemies: Enemy[];
  bosses: Boss[];
  weapons: Weapon[];
  signatures: Signature[];
  cards: Card[];
  items: Item[];
  traits: Trait[];
  heroes: Playable[];
  elites: Elite[];
  omens: Omen[];
  villagers: Villager[];
}
