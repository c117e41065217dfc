import type { Roll } from "../dice.js";
import type { Text } from "../entries.js";
import type { Choice, EventRules, Result, StoryEvent } from "../events/content.js";
import type { EventsState } from "../events/schedule.js";
import type { ShopAction } from "../shop/actions.js";
import type { Cast } from "../shop/cast.js";
import type { ShopConditions } from "../shop/conditions.js";
import type { Check, ShopContent } from "../shop/content.js";
import type { ShopEffects } from "../shop/effects.js";
import type { Warning } from "../shop/plan.js";
import type { ShopEvent } from "../shop/report.js";
import type { ShopState } from "../shop/state.js";
import type { Condition, Effects } from "../terms.js";

export interface CampaignConditions extends ShopConditions {
  /** All of these are set. */
  flag: string[];
  /** Any of these events has happened. */
  seen: string[];
}

export interface CampaignEffects extends ShopEffects {
  flag: { name: string; days?: number | undefined }[];
  unflag: string[];
}

/** What the shop reports that an event can wait for. */
export const TRIGGERS = [
  "rivalLaunched",
  "rivalBankrupt",
  "rivalArrived",
  "branchOpened",
  "fainted",
] as const;

export interface Story {
  condition: Condition<CampaignConditions>;
  effects: Effects<CampaignEffects>;
  check: Check;
  trigger: (typeof TRIGGERS)[number];
  cast: Cast;
}

export type CampaignStoryEvent = StoryEvent<Story>;
export type CampaignChoice = Choice<Story>;
export type CampaignResult = Result<Story>;

export interface Ending {
  id: string;
  /** How the run must have gone. */
  result: RunResult;
  when?: Story["condition"] | undefined;
  /** The highest of those that fit is told. */
  priority: number;
  title: Text;
  text: Text;
}

export const RUN_RESULTS = ["won", "survived", "bankrupt"] as const;
export type RunResult = (typeof RUN_RESULTS)[number];

export interface CampaignContent extends ShopContent {
  events: CampaignStoryEvent[];
  eventRules: EventRules;
  endings: Ending[];
}

export interface CampaignState {
  seed: string;
  /** Missing until an owner is chosen. */
  shop?: ShopState;
  events: EventsState<Story>;
  /** Set at a year's end, until the player plays on, and for good by bankruptcy. */
  ended?: { result: RunResult; ending: string };
}

export type StoryAction =
  | { type: "pickCharacter"; character: string }
  /** With no choice, it lets pass an event none of whose choices can be taken. */
  | { type: "choose"; choice?: number }
  | { type: "endDay" }
  | { type: "repeatDay" }
  | { type: "runWeek" }
  | { type: "playOn" };

export type CampaignAction = ({ system: "shop" } & ShopAction) | ({ system: "campaign" } & StoryAction);

export type CampaignEvent =
  | ShopEvent
  | { type: "dayOpened"; day: number }
  | { type: "story"; event: string; cast: Cast }
  | { type: "chose"; event: string; choice: number; cast: Cast; roll?: Roll }
  | { type: "weekStopped"; reason: Warning | "choice" | "research" | "ended" }
  | { type: "ended"; result: RunResult; ending: string };

export interface CampaignProgress {
  recipes: string[];
  events: string[];
  endings: string[];
}

/** A campaign in which the shop has opened. It is also what the shop's own rules take. */
export interface Campaign {
  content: CampaignContent;
  state: ShopState;
  whole: CampaignState;
}

export interface CampaignDraft extends Campaign {
  log: CampaignEvent[];
}

export function campaignOf(content: CampaignContent, whole: CampaignState): Campaign | undefined {
  return whole.shop && { content, state: whole.shop, whole };
}
