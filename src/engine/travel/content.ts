import type { Sprite, Text } from "../entries.js";
import type { Range, Span } from "../numbers.js";
import type { Condition } from "../terms.js";

export const PATTERN_TYPES = [
  "safe",
  "jump",
  "slide",
  "jumpSlide",
  "slideJump",
  "coinRoute",
  "itemRoute",
  "expert",
  "local",
  "fork",
  "finale",
] as const;
export type PatternType = (typeof PATTERN_TYPES)[number];

export const OBSTACLE_KINDS = ["low", "tall", "hanging", "pit"] as const;
export type ObstacleKind = (typeof OBSTACLE_KINDS)[number];

/** The mechanics that cities bring. */
export type Feature = HurtfulFeature | "roof" | "boat" | "spring" | "skateboard" | "rail";
export const HURTFUL_FEATURES = [
  "gate",
  "steps",
  "bicycle",
  "tram",
  "sign",
  "alligator",
  "cab",
  "steam",
] as const;
export type HurtfulFeature = (typeof HURTFUL_FEATURES)[number];

/** The ways of leaving the floor. Ghosts store an arc by its place in this list, so it only grows. */
export const ARCS = ["jump", "fall", "spring", "bounce", "steam", "ollie"] as const;
export type Arc = (typeof ARCS)[number];

export const MEDALS = ["gold", "silver", "bronze"] as const;
export type Medal = (typeof MEDALS)[number];

export const PICKUPS = ["lunchbox", "shield", "invincibility"] as const;
export type Pickup = (typeof PICKUPS)[number];

/** These work for one whole city from a slot of the bag, and are used up by its end. */
export const CITY_GOODS = ["pass", "flask", "magnet"] as const;

export const ITEM_KINDS = [...PICKUPS, ...CITY_GOODS, "sneakers", "bag"] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

/** Lengths are in pixels, times in ticks and speeds in km/h, which is 1/32 of a pixel a tick. */
export interface TravelRules {
  lives: number;
  /** How far ahead of the runner every terminal shows. */
  sight: number;
  runner: { width: number; height: number };
  /** A jump is an arc over the ground, so it covers the same length at any speed. */
  jump: { length: number; height: number; keptTicks: number };
  /** The arcs from a spring, an alligator's back, a steam vent and a skateboard. */
  arcs: Record<Exclude<Arc, "jump" | "fall">, { length: number; height: number }>;
  /** How far a runner gets along a boat before it goes under. */
  boatHolds: number;
  /** Gains are in metres an hour. */
  pace: {
    /** For each pixel run, pace loses one part in this many. */
    fades: number;
    /** For the first close call in a row, the second, and so on. The last repeats. */
    close: number[];
    /** A dodge is close if it would have failed with the obstacle this much nearer. */
    near: Record<ObstacleKind, number>;
    roll: number;
    /** How near to a landing a slide must be pressed to be a roll. */
    rollTicks: { before: number; after: number };
    streak: { every: number; gain: number };
    tailwind: number;
    /** For a dodge that begins `within` this many pixels of the beat after a gate's last move. */
    beat: { within: number; gain: number };
    /** For each tick of sliding on a skateboard. */
    tuck: number;
  };
  /** A pursuer starts `lead` behind, runs `faster` than the stage's speed, and `snatches` tokens. */
  chase: { lead: number; faster: number; snatches: number };
  /** What a day trip may be packed with. */
  packing: { slots: number; miles: number };
  /** A leg's time is a clean run's plus `slack` percent, less `tightens` for each leg before. `headStart` is in seconds. */
  world: { metres: number; slack: number; tightens: number; headStart: number };
  /** After `ticks` of sliding, speed falls by one every `dragTicks`. A tick of running undoes `rest` of sliding. */
  slide: { ticks: number; dragTicks: number; rest: number };
  /** `slowdown` is in percent. Speed comes back by one every `recoverTicks`. */
  hit: { slowdown: number; recoverTicks: number; mercyTicks: number };
  slowest: number;
  /** Speed added while invincible. */
  dash: number;
  /** `grace` is the part of each edge that is drawn but does not hurt. */
  obstacles: Record<Exclude<ObstacleKind, "hanging">, { height: number; grace: number }> & {
    hanging: { grace: number };
  };
  /** The clear ground before and after every strip. A pattern is proved from one edge of it to the other. */
  margin: number;
  /** The fewest ticks in which any input may fall. `mileage` is for a route that also collects everything. */
  windows: { usual: number; expert: number; mileage: number };
  /** What one token adds to the wallet. */
  milesPerToken: number;
  score: { clear: number; perSecond: number; perToken: number; perfect: number };
  /** The goods that an item route may hold, by weight. */
  pickups: Record<string, number>;
}

export interface Pattern {
  id: string;
  type: PatternType;
  /** The first and last stage that deal it. Left out, that end is open. */
  from?: string | undefined;
  until?: string | undefined;
  /** The speed up to which it is proved, if that is less than pace can reach. Nobody runs it faster. */
  fastest?: number | undefined;
  /** It is ridden on a skateboard. */
  downhill?: boolean | undefined;
  /** Top row first. */
  strip: string[];
}

export interface Lesson {
  pattern: string;
  times: number;
  text: Text;
  /** A hit here costs nothing. */
  safe: boolean;
}

/** How a country's last city ends. On a ride, pace does not fade. */
export interface Finale {
  kind: "ride" | "chase";
  /** The km/h of pace that it gives as it begins. */
  boost: number;
  text: Text;
  patterns: string[];
}

/** A city's time trial. Its id is the stage's. */
export interface Trial {
  id: string;
  /** In seconds. */
  medals: Record<Medal, number>;
  patterns: string[];
}

export interface TravelStage {
  id: string;
  name: Text;
  appointment: Text;
  story: Text;
  arrival: Text;
  late: Text;
  metres: number;
  speed: Span;
  /** The most speed that pace can add. */
  pace: number;
  /** Percent of the usual gains of pace. Early cities give more, so that a beginner's few show. */
  gains: number;
  /** Percent added to a clean run's time to make the limit. */
  slack: number;
  /** Pixels of rest between patterns, beyond their margins. */
  rest: Span;
  /** A deck of pattern types, dealt again when it runs out. */
  mix: Partial<Record<PatternType, number>>;
  /** Where item routes go, in percent of the way. */
  itemsAt: number[];
  lessons: Lesson[];
  /** What is done here and nowhere before, in a line. */
  knack?: Text | undefined;
  finale?: Finale | undefined;
}

export interface Country {
  id: string;
  name: Text;
  stages: string[];
  /** What the cabin crew say on the way there. */
  landing?: Text | undefined;
  /** Regional names and looks. */
  items: Partial<Record<ItemKind, { name: Text; art: Sprite }>>;
}

export interface Good {
  id: string;
  kind: ItemKind;
  /** `{item}` is the regional name of its kind. */
  name: Text;
  /** The first of a country's shops to stock it. */
  tier: number;
  price: number;
  /** Seconds of invincibility, percent for a pass, a flask or sneakers, pixels for a magnet, slots for a bag; 1 for the rest. */
  power: number;
}

/**
 * What a challenge can ask about a cleared stage. `mileage` is in percent of all there was, `streak` counts
 * tokens in a row, and `early` is in seconds ahead of a clean run.
 */
export const FACTS = ["hits", "lives", "mileage", "streak", "smashed", "itemsUsed", "early"] as const;
export type ChallengeTerms = Record<(typeof FACTS)[number], Range>;

export interface Souvenir {
  id: string;
  stage: string;
  name: Text;
  about: Text;
  art: Sprite;
  /** Without one, it is given for the clear. */
  challenge?: { name: Text; text: Text; when: Condition<ChallengeTerms> } | undefined;
}

export interface TravelContent {
  travelRules: TravelRules;
  countries: Country[];
  travelStages: TravelStage[];
  travelTrials: Trial[];
  patterns: Pattern[];
  travelGoods: Good[];
  souvenirs: Souvenir[];
}
