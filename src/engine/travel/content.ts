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
] as const;
export type PatternType = (typeof PATTERN_TYPES)[number];

export const OBSTACLE_KINDS = ["low", "tall", "hanging", "pit"] as const;
export type ObstacleKind = (typeof OBSTACLE_KINDS)[number];

export const PICKUPS = ["lunchbox", "shield", "invincibility"] as const;
export type Pickup = (typeof PICKUPS)[number];

export const ITEM_KINDS = [...PICKUPS, "pass", "sneakers", "bag"] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

/** Lengths are in pixels, times in ticks and speeds in km/h, which is 1/32 of a pixel a tick. */
export interface TravelRules {
  lives: number;
  /** How far ahead of the runner every terminal shows. */
  sight: number;
  runner: { width: number; height: number };
  /** A jump is an arc over the ground, so it covers the same length at any speed. */
  jump: { length: number; height: number; keptTicks: number };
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
  /** Top row first. */
  strip: string[];
}

export interface Lesson {
  pattern: string;
  times: number;
  text: Text;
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
  /** Percent added to a clean run's time to make the limit. */
  slack: number;
  /** Pixels of rest between patterns, beyond their margins. */
  rest: Span;
  /** A deck of pattern types, dealt again when it runs out. */
  mix: Partial<Record<PatternType, number>>;
  /** Where item routes go, in percent of the way. */
  itemsAt: number[];
  lessons: Lesson[];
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
  /** Seconds of invincibility, percent for a pass or sneakers, slots for a bag; 1 for the rest. */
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
  patterns: Pattern[];
  travelGoods: Good[];
  souvenirs: Souvenir[];
}
