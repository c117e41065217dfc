import type { Named, Text } from "../../entries.js";
import type { Archetype } from "../../lab/vocabulary.js";
import type { Check } from "../../shop/content.js";
import type { Stat } from "../../shop/vocabulary.js";
import type { StandingModifiers } from "../../shop/week/content.js";
import type { Story } from "../types.js";

export const OUTINGS = ["lab", "travel", "night"] as const;
export type Outing = (typeof OUTINGS)[number];

export type { StandingModifiers };

export interface LinkRules {
  cost: Story["effects"];
  /** For an ante, a city or a stage that is played and cleared. */
  reward: Story["effects"];
  check: Check;
  /** Points off the check for each ante, city or stage after the first. */
  harder: number;
}

/** content/campaign/outings.yaml says what each number means. */
export interface OutingRules {
  share: { settled: number; failed: number; again: number };
  lab: LinkRules & {
    every: number;
    research: number;
    sauces: Partial<Record<Archetype, string>>;
    mastery: number;
    practice: number;
  };
  travel: LinkRules & {
    hours: number;
    fare: number;
    countries: Record<string, { fare: number; vial?: string | undefined }>;
    mastery: number;
    practice: number;
  };
  night: LinkRules & {
    perTier: number;
    perOmen: number;
    onward: number;
    perAlly: number;
    perTrait: number;
    wisps: number;
    exp: number;
    quality: number;
    remindFor: number;
  };
  recruits: { shifts: number; shift: StandingModifiers; meal: string; boutBonus: number; perHeart: number };
}

/** What a recruit is like to work with. Its id is the recruit's. */
export interface Quirk extends Named {
  about: Text;
  modifiers: StandingModifiers;
  /** At the close of each day that it works. */
  daily: Story["effects"];
  /** Where it works. */
  post?: string | undefined;
}

export const AREAS = ["kitchen", "hall", "front", "yard", "roof"] as const;
export type Area = (typeof AREAS)[number];

/** A place for a recruit in the shop. It gives `modifiers` once however many stand there, more for a close bond. */
export interface Post extends Named {
  area: Area;
  modifiers: StandingModifiers;
}

/** Something for the shop that wisps buy. */
export interface WispWare extends Named {
  about: Text;
  wisps: number;
  /** Days before it can be had again. */
  every: number;
  effects: Story["effects"];
}

/** What a night on the mountain is like, for one who leaves it to the dice. */
export interface NightSign extends Named {
  about: Text;
  stat: Stat;
  /** Points on the check. */
  chance: number;
  success: Story["effects"];
  failure: Story["effects"];
}

export interface OutingContent {
  wispWares: WispWare[];
  nightSigns: NightSign[];
  outingRules: OutingRules;
  quirks: Quirk[];
  posts: Post[];
}
