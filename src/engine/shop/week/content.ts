import type { Named, Text } from "../../entries.js";
import type { Span } from "../../numbers.js";
import type { Condition, Effects } from "../../terms.js";
import type { ShopConditions } from "../conditions.js";
import type { ShopEffects } from "../effects.js";
import type { Empowered } from "../premises/content.js";
import type { Sky } from "../premises/vocabulary.js";
import type { ContestMeasure, Modifiable, Season, Shown, Stat, Weekday, WeekPart } from "../vocabulary.js";

/** A set of dish traits has to fit the bits of a small integer. */
export const MOST_TRAITS = 30;

/** Percent more or fewer people, by the id of their crowd. */
export type CrowdChanges = Record<string, number>;

/** Modifiers that hold for as long as their cause does. */
export type StandingModifiers = Partial<Record<Modifiable, number>>;

export interface Crowd extends Named {
  about: Text;
  /** Its weight among a district's people. */
  size: number;
  /** Percent of its usual number on each weekday. */
  days: Record<Weekday, number>;
  /** Percent of the fair price that it will pay. */
  purse: number;
  /** Dish traits. */
  craves: string[];
  /** The `lure` modifier draws it. */
  lured: boolean;
}

export interface Weather extends Named {
  /** How the shop's picture draws it. */
  sky: Sky;
  /** Its weight in each season. */
  seasons: Record<Season, number>;
  crowds: CrowdChanges;
}

/** A holiday, a match or a piece of local news. */
export interface Occasion extends Named {
  about: Text;
  kind: "holiday" | "match" | "news";
  /** The days of the year on which it falls. Without them it is drawn for a week, and falls on `weekdays`. */
  days?: Span | undefined;
  weekdays: Weekday[];
  seasons?: Season[] | undefined;
  weight: number;
  crowds: CrowdChanges;
  /** A trait that everyone craves while it lasts. */
  craves?: string | undefined;
  /** Percent on the price of chicken. */
  chicken: number;
}

/** What an order on the board is made from. */
export interface OrderKind extends Named {
  /** The customer's words on asking, on getting it, and on being let down. */
  ask: Text;
  thanks: Text;
  complaint: Text;
  face?: string | undefined;
  crowd: string;
  /** The boxes are of the special, which must have this trait; with none, of any dish. It must be of this quality. */
  trait?: string | undefined;
  quality?: number | undefined;
  /** Boxes, in percent of the shop's usual day. */
  size: number;
  /** Won a box. */
  price: number;
  /** Of the owner's, on the day that it is due. */
  hours: number;
  /** Of the check on delivery. */
  stat: Stat;
  weekdays: Weekday[];
  /** It is offered only for a day of this occasion. */
  occasion?: string | undefined;
  when?: Condition<ShopConditions> | undefined;
  weight: number;
  /** For passing the check, beside the tip. */
  reward?: Effects<ShopEffects> | undefined;
}

export interface Contest extends Named {
  about: Text;
  measure: ContestMeasure;
  /** `sold` counts only what is sold to this crowd, or with this trait. */
  crowd?: string | undefined;
  trait?: string | undefined;
  seasons?: Season[] | undefined;
  /** Its rule, which binds every shop in the home district for the week. */
  modifiers: StandingModifiers;
  bans: string[];
  crowds: CrowdChanges;
  prize: Effects<ShopEffects>;
}

/** Something that the right dice can be traded for. Its powers last to Sunday night. */
export interface Opening extends Empowered {
  /** How many it takes. Each must be in `roll`, their total in `sum`, and no two further apart than `within`. */
  dice: number;
  roll?: Span | undefined;
  sum?: Span | undefined;
  within?: number | undefined;
  /** It is on offer every week to a shop with this fitting, and to no other. */
  fitting?: string | undefined;
  /** At once. */
  effects: Effects<ShopEffects>;
}

/** Premises that a backer wants for an outlet. Its powers are for a player who gets there first. */
export type Site = Empowered;

/** A lasting rule that is built from dice. */
export type Tradition = Empowered;

/** How a season bends the week, for every shop in the home district. */
export interface SeasonRule {
  name: Text;
  modifiers: StandingModifiers;
}

/** What sets a year apart in the home district. */
export interface Trend extends Named {
  about: Text;
  crowds: CrowdChanges;
  /** By crowd, the traits that it craves instead of its usual ones. */
  craves: Record<string, string[]>;
  /** On every shop. */
  modifiers: StandingModifiers;
}

/** A way of working, learnt in a city and kept for good. */
export interface Technique extends Named {
  about: Text;
  city: string;
  modifiers: StandingModifiers;
}

/** An amount that starts at `first`, and is `more` the higher each time. */
export interface Rising {
  first: number;
  more: number;
}

/** content/shop/week.yaml says what each number means. */
export interface WeekRules {
  arrives: Record<WeekPart | "trend", number>;
  shown: Record<Shown, number>;
  board: {
    occasions: Span;
    weatherHolds: number;
    holidayNotice: number;
    fadCrowds: number;
    quietDay: number;
  };
  cravings: {
    premium: number;
    pull: number;
    menuDraw: number;
    baseDraw: number;
    lure: number;
    lureDays: number;
  };
  special: {
    dealt: number;
    draw: number;
    repeated: number;
    shared: number;
    perService: number;
    pull: number;
    gifts: number;
    markup: number;
  };
  orders: {
    offered: number;
    step: number;
    spread: number;
    time: number;
    fatigue: number;
    chance: number;
    perManagement: number;
    harder: number;
    kitchen: number;
    tip: number;
    fine: number;
    awareness: number;
    bidChance: number;
    underbid: number;
    cookable: number;
    restWeeks: number;
  };
  dice: {
    count: number;
    openings: number;
    critical: number;
    fumble: number;
    criticalMood: number;
    fumbleMood: number;
    pushFatigue: number;
    pushedMood: number;
  };
  plan: { stockDays: number };
  suggestion: {
    adWorth: number;
    researchWorth: number;
    revenueWorth: number;
    recipes: number;
    reserve: number;
    payback: number;
  };
  traditions: Record<"offered" | "weeks" | "slots" | "width" | "places" | "mostPlaces", number>;
  seasons: Partial<Record<Season, SeasonRule>>;
  sites: { price: Rising; pips: Rising };
  contests: { notice: number; plaque: StandingModifiers };
  rivalry: {
    scoutedDays: number;
    scoutedBonus: number;
    regulars: number;
    wager: number;
    setback: number;
    truceDays: number;
    forSaleDays: number;
  };
  short: { days: number; judgedDays: number; backers: number };
}

export interface WeekContent {
  weekRules: WeekRules;
  dishTraits: Named[];
  crowds: Crowd[];
  weathers: Weather[];
  occasions: Occasion[];
  orders: OrderKind[];
  contests: Contest[];
  openings: Opening[];
  sites: Site[];
  traditions: Tradition[];
  trends: Trend[];
  techniques: Technique[];
}
