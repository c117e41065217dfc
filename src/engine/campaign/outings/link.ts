import type { Refusal } from "../../game.js";
import type { Stat } from "../../shop/vocabulary.js";
import type { Campaign, CampaignDraft } from "../types.js";
import type { Haul } from "./haul.js";
import type { Away, Plan } from "./state.js";

/** What ties one of the other systems to the shop. A plan has been through `fill` before the rest see it. */
export interface Link<Action> {
  /** The cities or stages that can be chosen now, the next new one last. */
  places(campaign: Campaign): string[];
  /** The plan with what it left out decided. */
  fill(campaign: Campaign, plan: Plan): Plan;
  refusal(campaign: Campaign, plan: Plan): Refusal | undefined;
  cost(campaign: Campaign, plan: Plan): Haul;
  /** What playing it and clearing it, with nothing to spare, would bring. */
  reward(campaign: Campaign, plan: Plan): Haul;
  /** What passing the check brings in place of things that play would have picked up. */
  inLieu?(campaign: Campaign, plan: Plan): Haul;
  /** Points on the check, before the owner's stat. */
  odds(campaign: Campaign, plan: Plan): number;
  /** The stat of the check, where it is not always the same. */
  stat?(campaign: Campaign): Stat | undefined;
  /** Pays the cost and leaves the shop. */
  setOut(campaign: CampaignDraft, away: Away): void;
  /** Readies the system for the player's hands. */
  enter?(campaign: CampaignDraft, away: Away): void;
  /** Moves the system on as the check went, in place of play. */
  settle(campaign: CampaignDraft, away: Away, success: boolean): void;
  /** Why the campaign forbids an action that the system itself might allow. */
  forbids?(campaign: Campaign, action: Action): Refusal | undefined;
  /** "home" when the action ends the outing. */
  play(campaign: CampaignDraft, away: Away, action: Action): Refusal | "home" | undefined;
  /** Why the owner cannot turn for home just now. */
  detains?(campaign: Campaign): Refusal | undefined;
  /** Leaves the system ready for next time, calls `handOver` when the haul reaches the shop, and lets time pass. */
  comeHome(campaign: CampaignDraft, away: Away, handOver: () => void): void;
}
