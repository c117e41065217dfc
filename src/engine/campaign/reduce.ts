import { findEntry } from "../entries.js";
import { type Outcome, type Refusal, refuse, step } from "../game.js";
import { copy } from "../json.js";
import type { ShopAction } from "../shop/actions.js";
import { legalShopActions } from "../shop/legal.js";
import { adoptPlan } from "../shop/plan.js";
import { applyShopAction, shopRefusal } from "../shop/reduce.js";
import { openShop } from "../shop/start.js";
import { beginDay, finishDay, overheard, repeatDay, runWeek } from "./days.js";
import { draftOf } from "./draft.js";
import { choiceRefusal, choose, options } from "./story.js";
import {
  type Campaign,
  type CampaignAction,
  type CampaignContent,
  type CampaignDraft,
  type CampaignEvent,
  type CampaignState,
  campaignOf,
  type StoryAction,
} from "./types.js";

export function refusalOf(campaign: Campaign, action: CampaignAction): Refusal | undefined {
  const { state, whole } = campaign;
  if (whole.ended)
    return action.type === "playOn" && whole.ended.result !== "bankrupt"
      ? undefined
      : refuse("campaign-over");
  if (action.type === "choose") return choiceRefusal(campaign, action.choice);
  if (whole.events.open) return refuse("event-waiting");
  if (action.system === "shop") return shopRefusal(campaign, action);
  if (state.applicants.length > 0) return refuse("applicants-waiting");
  return action.type === "pickCharacter" || action.type === "playOn" ? refuse("not-now") : undefined;
}

function apply(campaign: CampaignDraft, action: CampaignAction): void {
  if (action.system === "shop") {
    const { system: _system, ...own } = action;
    overheard(campaign, () => applyShopAction(campaign, own));
  } else if (action.type === "choose") overheard(campaign, () => choose(campaign, action.choice));
  else if (action.type === "playOn") {
    delete campaign.whole.ended;
    beginDay(campaign);
  } else {
    // What is done by hand before a repeat is a one-off, unless there is no plan yet.
    if (action.type === "endDay" || campaign.state.plan.length === 0) adoptPlan(campaign);
    if (action.type === "endDay") finishDay(campaign);
    if (action.type === "repeatDay") repeatDay(campaign);
    if (action.type === "runWeek") runWeek(campaign);
  }
}

export function reduce(
  content: CampaignContent,
  state: CampaignState,
  action: CampaignAction,
): Outcome<CampaignState, CampaignEvent> {
  const log: CampaignEvent[] = [];
  const campaign = campaignOf(content, state);
  if (!campaign) {
    if (action.type !== "pickCharacter") return refuse("pick-character");
    if (!findEntry(content.characters, action.character)) return refuse("no-such-character");
    return step({ ...copy(state), shop: openShop(content, state.seed, action.character, log) }, [
      { type: "dayOpened", day: 1 },
      ...log,
    ]);
  }
  const refusal = refusalOf(campaign, action);
  if (refusal) return refusal;
  const next = draftOf(state);
  apply({ ...(campaignOf(content, next) as Campaign), log }, action);
  return step(next, log);
}

export const shopAction = (action: ShopAction): CampaignAction => ({ system: "shop", ...action });
export const storyAction = (action: StoryAction): CampaignAction => ({ system: "campaign", ...action });

export function legalActions(content: CampaignContent, state: CampaignState): CampaignAction[] {
  const campaign = campaignOf(content, state);
  if (!campaign)
    return content.characters.map(({ id }) => storyAction({ type: "pickCharacter", character: id }));
  const story: StoryAction[] = [
    ...options(campaign).map((_, choice): StoryAction => ({ type: "choose", choice })),
    ...(["choose", "endDay", "repeatDay", "runWeek", "playOn"] as const).map((type) => ({ type })),
  ];
  const shop = state.ended || state.events.open ? [] : legalShopActions(campaign).map(shopAction);
  return [...story.map(storyAction).filter((action) => !refusalOf(campaign, action)), ...shop];
}
