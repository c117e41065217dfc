// Each mode's types under names of their own, for users of the package.
import type { CampaignParts } from "./campaign/index.js";
import type { LabParts } from "./lab/state.js";
import type { NightParts } from "./night/game.js";
import type { TravelParts } from "./travel/state.js";

export interface PartsOf {
  campaign: CampaignParts;
  lab: LabParts;
  travel: TravelParts;
  night: NightParts;
}

export type CampaignContent = CampaignParts["content"];
export type CampaignState = CampaignParts["state"];
export type CampaignAction = CampaignParts["action"];
export type CampaignEvent = CampaignParts["event"];
export type CampaignView = CampaignParts["view"];
export type CampaignProgress = CampaignParts["progress"];

export type LabContent = LabParts["content"];
export type LabState = LabParts["state"];
export type LabAction = LabParts["action"];
export type LabEvent = LabParts["event"];
export type LabView = LabParts["view"];
export type LabProgress = LabParts["progress"];

export type TravelContent = TravelParts["content"];
export type TravelState = TravelParts["state"];
export type TravelAction = TravelParts["action"];
export type TravelEvent = TravelParts["event"];
export type TravelView = TravelParts["view"];
export type TravelProgress = TravelParts["progress"];

export type NightContent = NightParts["content"];
export type NightState = NightParts["state"];
export type NightAction = NightParts["action"];
export type NightEvent = NightParts["event"];
export type NightView = NightParts["view"];
export type NightProgress = NightParts["progress"];
