import type { Roll } from "../dice.js";
import type { Named, Sprite, Text } from "../entries.js";
import type { LabContent } from "../lab/content.js";
import type { NightContent } from "../night/reduce.js";
import type { Range } from "../numbers.js";
import type { RecruitMod } from "../recruits/index.js";
import type { ShopAction } from "../shop/actions.js";
import type { Cast } from "../shop/cast.js";
import type { ShopConditions } from "../shop/conditions.js";
import type { Character, Check, District, ShopContent } from "../shop/content.js";
import type { ShopEffects } from "../shop/effects.js";
import type { Warning } from "../shop/owner/plan.js";
import { type Mount, PERSON_NEWS, type Spot } from "../shop/premises/vocabulary.js";
import type { ShopEvent } from "../shop/report.js";
import type { ShopState } from "../shop/state.js";
import type { Condition, Effects } from "../terms.js";
import type { TravelContent } from "../travel/content.js";
import type { OutingContent, StandingModifiers } from "./outings/content.js";
import type { SpendWisps } from "./outings/state.js";
import {
  type CareAction,
  DEEDS,
  type Deed,
  type OutingAction,
  type OutingEvent,
  type PlayAction,
} from "./outings/state.js";
import type { OutingConditions, OutingEffects } from "./outings/terms.js";
import type { CampaignState } from "./state.js";
import type {
  Choice,
  Counter,
  EventRules,
  Keepsake,
  Prop,
  Result,
  StoryEvent,
  StoryScene,
} from "./story/content.js";
import type { Told } from "./story/state.js";

export type { CampaignProgress, CampaignState } from "./state.js";

export interface CampaignConditions extends ShopConditions, OutingConditions {
  /** All of these are set. */
  flag: string[];
  /** Any of these events has happened. */
  seen: string[];
  /** One of these shops is in the home district. It is then the event's rival. */
  rival: string[];
  difficulty: string[];
  counter: Record<string, Range>;
  keepsake: string[];
  /** Cash covers this percent of a day's takings. */
  afford: number;
}

export interface CampaignEffects extends ShopEffects, OutingEffects {
  flag: { name: string; days?: number | undefined }[];
  unflag: string[];
  favour: string;
  /** Cash: this percent of a day's takings. */
  takings: number;
  add: Record<string, number>;
  set: Record<string, number>;
  keepsake: string;
  /** The id of the ending that the run stops with. */
  end: string;
  if: { when: Story["condition"]; then?: Story["effects"] | undefined; else?: Story["effects"] | undefined };
  oneOf: { weight: number; effects: Story["effects"] }[];
}

/** What the game reports that an event can wait for. */
export const TRIGGERS = [
  "rivalLaunched",
  "rivalExpanded",
  "rivalBacked",
  "rivalBankrupt",
  "rivalArrived",
  "branchOpened",
  "fainted",
  "lastNight",
  ...DEEDS,
  ...PERSON_NEWS,
] as const;

export interface Story {
  condition: Condition<CampaignConditions>;
  effects: Effects<CampaignEffects>;
  check: Check;
  trigger: (typeof TRIGGERS)[number];
  cast: Cast;
}

export type CampaignStoryEvent = StoryEvent;
export type CampaignChoice = Choice;
export type CampaignResult = Result;

export interface Ending {
  id: string;
  /** How the run must have gone. */
  result: YearResult;
  when?: Story["condition"] | undefined;
  /** The highest of those that fit is told, and of equals the first. Packs' endings are listed first. */
  priority: number;
  face?: string | undefined;
  title: Text;
  text: Text;
}

export const YEAR_RESULTS = ["won", "survived", "bankrupt"] as const;
export type YearResult = (typeof YEAR_RESULTS)[number];

/** A line about what became of someone, told after the ending. */
export interface Epilogue {
  id: string;
  when?: Story["condition"] | undefined;
  text: Text;
}

/** One of the people and spirits who come back through the year. */
export interface Face extends Named {
  /** The name in running text, if it is shorter. */
  called?: Text | undefined;
  portrait: Sprite;
}

export interface Favour {
  id: string;
  goal: Text;
  /** It is done by this deed, if `when` holds of it. */
  trigger: Deed["what"];
  when?: Story["condition"] | undefined;
  days: number;
  /** The events that follow. */
  done: string;
  missed?: string | undefined;
}

/** Something that the shop's picture shows while its condition holds. */
export interface Sight {
  id: string;
  prop: string;
  room: Spot;
  mount: Mount;
  when?: Story["condition"] | undefined;
}

export const NORMAL = "normal";

export interface Difficulty extends Named {
  about: Text;
  /** Percent of the usual starting cash. */
  cash: number;
  /** Percent of the usual pace at which a rival's backer pushes it, and of what each outlet gives. */
  backers: number;
  /** On each of the player's shops, and on each rival's, all year. */
  yours: StandingModifiers;
  rivals: StandingModifiers;
}

interface Opens {
  /** It is locked until this has held at the close of a day, in any game. */
  opens?: Story["condition"] | undefined;
}

/** The sections that belong to the campaign alone. */
export interface StoryContent extends ShopContent, OutingContent {
  /** A `kit` applies on the first morning. */
  characters: (Character & Opens & { kit?: Story["effects"] | undefined })[];
  /** Only the usual one and those with `opens` can be started in. */
  districts: (District & Opens)[];
  counters: Counter[];
  keepsakes: Keepsake[];
  props: Prop[];
  sights: Sight[];
  scenes: StoryScene[];
  events: CampaignStoryEvent[];
  eventRules: EventRules;
  endings: Ending[];
  epilogues: Epilogue[];
  faces: Face[];
  favours: Favour[];
  difficulties: Difficulty[];
}

export type CampaignContent = StoryContent & LabContent & TravelContent & NightContent;

export type StoryAction =
  | { type: "pickCharacter"; character: string; difficulty?: string; short?: boolean; district?: string }
  /** With no choice, it goes on from a turn that has none, or none that can be taken. */
  | { type: "choose"; choice?: number }
  | { type: "endDay" }
  | { type: "repeatDay" }
  | { type: "runWeek" }
  /** Does what is left of today's plan, and closes. */
  | { type: "runDay" }
  /** Tries the check that has just failed once more. */
  | { type: "push" }
  | { type: "playOn" }
  | SpendWisps
  | OutingAction;

export type CampaignAction =
  | ({ system: "shop" } & ShopAction)
  | ({ system: "campaign" } & StoryAction)
  | ({ system: "recruits" } & CareAction)
  | PlayAction;

export type CampaignEvent =
  | ShopEvent
  | OutingEvent
  | { type: "favourEnded"; favour: string; done: boolean }
  | { type: "dayOpened"; day: number }
  | { type: "story"; event: string; cast: Cast; told: Told }
  | { type: "turn"; event: string; turn: string; cast: Cast; told: Told }
  /** `told` has the choice itself, and then the outcome of its check. */
  | { type: "chose"; event: string; turn?: string; choice: number; cast: Cast; roll?: Roll; told: Told[] }
  | { type: "weekStopped"; reason: Warning | "choice" | "research" | "night" | "site" | "opened" | "ended" }
  | { type: "ended"; result: YearResult; ending: string };

/** A campaign in which the shop has opened. It is also what the shop's own rules take. */
export interface Campaign {
  content: CampaignContent;
  shopState: ShopState;
  campaignState: CampaignState;
}

export interface CampaignDraft extends Campaign {
  log: CampaignEvent[];
  mods?: readonly RecruitMod[];
  isPushed?: boolean;
}

export function campaignOf(content: CampaignContent, campaignState: CampaignState): Campaign | undefined {
  return campaignState.shop && { content, shopState: campaignState.shop, campaignState };
}
