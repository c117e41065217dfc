import type { Named, Sprite, Text } from "../entries.js";

export const ROLES = ["guard", "striker", "hexer", "gatherer"] as const;
export type Role = (typeof ROLES)[number];

/** What bonds and kindred add to a recruit, in percent. Only a battle system knows what they do. */
export const PERKS = ["damage", "guard", "haste", "burn", "chill", "execute", "wisps", "timing"] as const;
export type Perk = (typeof PERKS)[number];
export type Perks = Partial<Record<Perk, number>>;

/** What an answer in a conversation can teach. */
export const LESSONS = ["damage", "guard", "haste"] as const;
export type Lesson = (typeof LESSONS)[number];

/** `tempted`: only if it is bound, or for its dish. `condition`: only for its condition. */
export const WILLINGNESS = ["freely", "tempted", "condition"] as const;

export const MOONS = ["waxing-moon", "full-moon", "waning-moon", "new-moon"] as const;
export type Moon = (typeof MOONS)[number];

/** A type of character that can be captured. Its id is the one that battle systems report. */
export interface Recruitable extends Named {
  about: Text;
  portrait: Sprite;
  /** How it stands in a fight, if the enemy's own picture is too large to follow the hero. */
  figure?: Sprite | undefined;
  /** What its colours lean to in a rare one. */
  rareColour?: number | undefined;
  /** Percent, for each one defeated. */
  chance: number;
  /** Percent, for one that is bound with a full grip. */
  bound?: number | undefined;
  comes?: (typeof WILLINGNESS)[number] | undefined;
  /** Its favourite, which is also its bait. */
  dish?: string | undefined;
  /** A circumstance that raises its roll, as battles report them in `how`. */
  condition?: string | undefined;
  /** A riddle for the dish and the condition. */
  hint?: Text | undefined;
  hp: number;
  /** How many of a supply make one meal. The default is 1. */
  appetite?: number | undefined;
  role?: Role | undefined;
  kindred?: string | undefined;
  /** The place at which it fights best, as a battle system names it. */
  home?: string | undefined;
  /** What it can do in battle, and from which level. Only a battle system knows what the ids mean. */
  actions: { action: string; level: number }[];
  signature?: string | undefined;
}

/** Party members of one kindred each gain `perks` once for every other. */
export interface Kindred extends Named {
  perks: Perks;
}

export interface Talk {
  text: Text;
  choices: { label: Text; text: Text; teaches: Lesson }[];
}

/** The words of the recruit that has its id. */
export interface RecruitStory {
  id: string;
  /** What it says on joining, and as it makes a well-timed move. */
  greeting?: Text | undefined;
  cry?: Text | undefined;
  /** One for each heart. */
  talks: Talk[];
  farewell: Text;
  epilogue: { distant: Text; close: Text };
}

/** What the recruit that has its id becomes after its last conversation. */
export interface RecruitForm extends Named {
  sprite: Sprite;
}

/** Night work for one on the bench. It is done again each night until the recruit is called back. */
export interface Errand extends Named {
  about: Text;
  /** Percent, before the role and the bond. */
  chance: number;
  suits: Role;
  /** Hearts that the recruit needs. */
  hearts: number;
  supplies: Record<string, number>;
  wisps: number;
  exp: number;
  /** It is a favour to this kind, which then has its capture roll. */
  favours?: string | undefined;
}

/** Something that is used on a recruit. */
export interface Supply extends Named {
  about: Text;
  price: number;
  /** Its weight among drops. */
  drops: number;
  /** A meal ends hunger, and is the only thing that gets a fallen recruit up. */
  meal: boolean;
  /** Percent of full health. */
  heals: number;
  exp: number;
}

/** content/recruits/rules.yaml says what each number means. */
export interface RecruitRules {
  skill: string;
  joinHp: number;
  partySize: number;
  hungryAfter: number;
  leavesAfter: number;
  morning: number;
  expStep: number;
  hpPerLevel: number;
  topLevel: number;
  catchUp: { joins: number; victory: number };
  capture: {
    bait: number;
    condition: number;
    bound: number;
    miss: number;
    knots: number;
    rare: number;
    rareColour: number;
  };
  home: Perks;
  dishPrice: number;
  bond: {
    hearts: number[];
    points: {
      meal: number;
      victory: number;
      shift: number;
      errand: number;
      teamwork: number;
      wonOver: number;
      reunion: number;
    };
    mealEvery: number;
    lessons: Record<Lesson, number>;
    form: Perks;
  };
  errand: { least: number; suited: number; perHeart: number; wound: number };
}

export interface RecruitContent {
  recruitRules: RecruitRules;
  recruitable: Recruitable[];
  supplies: Supply[];
  kindreds: Kindred[];
  recruitStories: RecruitStory[];
  recruitForms: RecruitForm[];
  errands: Errand[];
}
