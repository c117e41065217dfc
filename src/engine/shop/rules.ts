import type { Span } from "../numbers.js";
import type { Line, Modifiable, Perk, Season, Stat, Tastes, Weekday } from "./vocabulary.js";

/** Hygiene and the fryer both run from 100 down to 0. */
export interface WearRules {
  daily: number;
  perSale: number;
  /** Each point below this costs `qualityLoss` quality. */
  soundAbove: number;
  qualityLoss: number;
  warnBelow: number;
}

/** When a backer will pay: from this day of the year, and with `below` only while the rival takes under that percent of what the player does. */
export interface Stake {
  from: number;
  below?: number | undefined;
}

/** The shop's numbers. content/shop/rules.yaml says what each means. */
export interface ShopRules {
  start: {
    cash: number;
    stock: number;
    recipe: string;
    mastery: number;
    awareness: number;
    district: string;
    grade: string;
  };
  day: { opensAt: number; hours: number; sleep: number };
  year: {
    days: number;
    judgedDays: number;
    seasons: Record<Season, number>;
    demand: Record<Weekday, number>;
  };
  stats: { max: number; expToGain: number; expOnSuccess: number };
  fatigue: { warning: number; danger: number; weak: number; fainted: number };
  mood: { rested: number; tired: number; profit: number; loss: number; fade: number; checkSwing: number };
  money: { rent: number; upkeep: number; upkeepPerManagement: number; bankruptAfter: number; month: number };
  price: {
    step: number;
    max: number;
    maxScore: number;
    fairAtZero: number;
    fairPerQuality: number;
    fanPremium: number;
  };
  stock: {
    price: number;
    swing: number;
    settle: number;
    room: number;
    haggle: number;
    standingFee: number;
    credit: number;
    freshDays: number;
    qualityLoss: number;
    oldAfter: number;
    dangerAfter: number;
  };
  kitchen: Record<"base" | "perStaff" | "perExtraProduct" | "perTech" | "worstFryer" | "menuSize", number>;
  hygiene: WearRules;
  fryer: WearRules;
  customers: {
    individuals: number;
    buysEvery: number;
    fanPull: number;
    loyalty: number;
    regularChance: number;
    letDown: number;
    putOff: number;
    seasons: Record<Season, Tastes>;
  };
  awareness: {
    perSale: number;
    dailyLoss: number;
    wonPerPoint: number;
    withoutLead: number;
    perShare: number;
    perRegular: number;
    fade: number;
  };
  staff: {
    most: number;
    mostRelief: number;
    relief: Span;
    baseWage: number;
    wagePerRelief: number;
    wageSpread: number;
    applicants: { success: number; failure: number };
  };
  research: {
    stats: Record<Line, Stat>;
    difficulty: Record<Perk, number[]>;
    gain: Record<Perk, number>;
    recipeDifficulty: number;
    foundMastery: number;
  };
  rivals: {
    perDistrict: number;
    delay: Span;
    replacedAfter: Span;
    cash: number;
    reserve: number;
    awareness: number;
    newcomerAwareness: number;
    stockDays: number;
    tendBelow: number;
    stanceDays: number;
    lowestMarkup: number;
    improveBy: number;
    fightsAfter: number;
    fightsWith: number;
  };
  backing: {
    outlets: Stake[];
    perBranch: number;
    outletChance: number;
    lastOutlet: number;
    reviews: { day: number; below: number[] }[];
    outletCounts: number;
    notice: { outlet: number; campaign: number };
    outletGives: Partial<Record<Modifiable, number>>;
    campaigns: (Stake & { work: string; chance: number })[];
  };
}
