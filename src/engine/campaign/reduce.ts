import { draftOf } from "../draft.js";
import { findEntry } from "../entries.js";
import { type Outcome, type Refusal, refuse, step } from "../game.js";
import type { RecruitMod } from "../recruits/index.js";
import type { ShopAction } from "../shop/actions.js";
import { legalShopActions } from "../shop/legal.js";
import { changeFatigue } from "../shop/owner/owner.js";
import { adoptPlan } from "../shop/owner/plan.js";
import { applyShopAction, shopRefusal } from "../shop/reduce.js";
import { openShop } from "../shop/start.js";
import { beginDay, finishDay, repeatDay, runDay, runWeek } from "./days.js";
import { canPlayOn, endIfClosing } from "./ending.js";
import { spendActions, spendRefusal, spendWisps } from "./outings/mountain-market.js";
import { comeHome, goOut, goOutRefusal, LINKS, outingActions, play, playActions } from "./outings/outing.js";
import { careActions, careFor, careRefusal } from "./outings/recruits.js";
import type { Away, CareAction } from "./outings/state.js";
import { noteFailure, pushFatigue, rewound } from "./push.js";
import { refreshStandingModifiers } from "./standing.js";
import { campaignStateSchema } from "./state.js";
import { choiceRefusal, choose, options } from "./story/conversation.js";
import { queueTriggeredEvents } from "./story/tell.js";
import { takeEffect } from "./terms.js";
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
import { startingDistricts, unlockKey } from "./unlocks.js";

/** The system that the owner is out in may still refuse an action of its own. */
function awayRefusal(campaign: Campaign, { to }: Away, action: CampaignAction): Refusal | undefined {
  if (action.type === "comeHome") return LINKS[to].detains?.(campaign);
  return action.system === to ? LINKS[to].forbids?.(campaign, action) : refuse("away");
}

export function refusalOf(campaign: Campaign, action: CampaignAction): Refusal | undefined {
  const { shopState, campaignState } = campaign;
  if (campaignState.ended)
    return action.type === "playOn" && canPlayOn(campaignState.ended) ? undefined : refuse("campaign-over");
  if (campaignState.outings.away) return awayRefusal(campaign, campaignState.outings.away, action);
  if (action.type === "push") return campaignState.failed ? undefined : refuse("nothing-to-push");
  if (action.system === "shop" && (action.type === "placeDie" || action.type === "trickDie"))
    return shopRefusal(campaign, action);
  if (action.type === "choose") return choiceRefusal(campaign, action.choice);
  if (campaignState.events.open) return refuse("event-waiting");
  if (action.system === "shop") return shopRefusal(campaign, action);
  if (shopState.applicants.length > 0) return refuse("applicants-waiting");
  if (action.system === "recruits") return careRefusal(campaign, action);
  if (action.system !== "campaign") return refuse("not-now");
  if (action.type === "goOut") return goOutRefusal(campaign, action);
  if (action.type === "spendWisps") return spendRefusal(campaign, action);
  return ["pickCharacter", "playOn", "comeHome"].includes(action.type) ? refuse("not-now") : undefined;
}

function applyStory(campaign: CampaignDraft, action: StoryAction): void {
  const { away } = campaign.campaignState.outings;
  if (action.type === "choose") choose(campaign, action.choice);
  else if (action.type === "playOn") {
    delete campaign.campaignState.ended;
    campaign.shopState.short = false;
    beginDay(campaign);
  } else if (action.type === "goOut") goOut(campaign, action, action.settle === true);
  else if (action.type === "spendWisps") spendWisps(campaign, action);
  else if (away) comeHome(campaign, away);
  else {
    // What is done by hand before a repeat is a one-off, unless there is no plan yet.
    if (action.type === "endDay" || campaign.shopState.plan.length === 0) adoptPlan(campaign);
    if (action.type === "endDay") finishDay(campaign);
    if (action.type === "repeatDay") repeatDay(campaign);
    if (action.type === "runDay") runDay(campaign);
    if (action.type === "runWeek") runWeek(campaign);
  }
}

function apply(campaign: CampaignDraft, action: CampaignAction): Refusal | undefined {
  const { away } = campaign.campaignState.outings;
  if (action.system === "shop") {
    const { system: _system, ...own } = action;
    applyShopAction(campaign, own);
  } else if (action.system === "campaign") applyStory(campaign, action);
  else if (action.system === "recruits") {
    careFor(campaign, action);
    refreshStandingModifiers(campaign);
  } else if (away) return play(campaign, away, action);
  return undefined;
}

function takeOver(
  content: CampaignContent,
  state: CampaignState,
  {
    character,
    difficulty = state.difficulty,
    short = state.short,
    district = content.shopRules.start.district,
  }: StoryAction & { type: "pickCharacter" },
): Outcome<CampaignState, CampaignEvent> {
  const level = findEntry(content.difficulties, difficulty);
  if (!findEntry(content.characters, character)) return refuse("no-such-character");
  if (!level) return refuse("no-such-difficulty");
  if (!startingDistricts(content).some(({ id }) => id === district)) return refuse("no-such-district");
  if (
    [unlockKey("characters", character), unlockKey("districts", district)].some((key) =>
      state.locked?.includes(key),
    )
  )
    return refuse("locked");
  const log: CampaignEvent[] = [{ type: "dayOpened", day: 1 }];
  const shop = openShop(content, state.seed, character, log, short, district);
  shop.cash = startingCash(content, difficulty);
  const campaignState = { ...draftOf(campaignStateSchema, state), difficulty, shop };
  delete campaignState.short;
  delete campaignState.locked;
  const draft = { content, shopState: shop, campaignState, log };
  takeEffect(draft, findEntry(content.characters, character)?.kit, {});
  refreshStandingModifiers(draft);
  return step(campaignState, log);
}

export function draftCampaign(from: Campaign, mods: readonly RecruitMod[] = []): CampaignDraft {
  const campaignState = draftOf(campaignStateSchema, from.campaignState);
  return {
    content: from.content,
    shopState: campaignState.shop ?? from.shopState,
    campaignState,
    log: [],
    mods,
  };
}

export function startingCash({ shopRules, difficulties }: CampaignContent, difficulty: string): number {
  return Math.round((shopRules.start.cash * (findEntry(difficulties, difficulty)?.cash ?? 100)) / 100);
}

export function reduce(
  content: CampaignContent,
  state: CampaignState,
  action: CampaignAction,
  mods: readonly RecruitMod[] = [],
): Outcome<CampaignState, CampaignEvent> {
  const campaign = campaignOf(content, state);
  if (!campaign)
    return action.type === "pickCharacter" ? takeOver(content, state, action) : refuse("pick-character");
  const refusal = refusalOf(campaign, action);
  if (refusal) return refusal;
  const attempt = action.type === "push" ? state.failed?.attempt : undefined;
  const draft = draftCampaign((attempt && campaignOf(content, rewound(state))) ?? campaign, mods);
  if (attempt) {
    draft.isPushed = true;
    apply(draft, attempt.type === "work" ? shopAction(attempt) : storyAction(attempt));
    changeFatigue(draft, pushFatigue(campaign));
  } else {
    const refused = apply(draft, action);
    if (refused) return refused;
  }
  noteFailure(draft, action, state);
  queueTriggeredEvents(draft);
  endIfClosing(draft);
  return step(draft.campaignState, draft.log);
}

export const shopAction = (action: ShopAction): CampaignAction => ({ system: "shop", ...action });
export const storyAction = (action: StoryAction): CampaignAction => ({ system: "campaign", ...action });
export const careAction = (action: CareAction): CampaignAction => ({ system: "recruits", ...action });

/** Each open owner, in the usual district and then in each other that is open. */
function firstActions(content: CampaignContent, { locked = [] }: CampaignState): CampaignAction[] {
  const owners = content.characters.filter(({ id }) => !locked.includes(unlockKey("characters", id)));
  return startingDistricts(content)
    .filter(({ id }) => !locked.includes(unlockKey("districts", id)))
    .flatMap(({ id: district }) =>
      owners.map(({ id }) =>
        storyAction({
          type: "pickCharacter",
          character: id,
          ...(district !== content.shopRules.start.district && { district }),
        }),
      ),
    );
}

export function legalActions(content: CampaignContent, state: CampaignState): CampaignAction[] {
  const campaign = campaignOf(content, state);
  if (!campaign) return firstActions(content, state);
  const story: StoryAction[] = [
    ...options(campaign).map((_, choice): StoryAction => ({ type: "choose", choice })),
    ...(["choose", "endDay", "repeatDay", "runDay", "runWeek", "push", "playOn", "comeHome"] as const).map(
      (type) => ({
        type,
      }),
    ),
  ];
  const own = story.map(storyAction).filter((action) => !refusalOf(campaign, action));
  const { away } = state.outings;
  if (state.ended) return own;
  // Dice and `push` are accepted here too, but a script that takes any listed answer must get past the event.
  if (state.events.open) return own.filter(({ type }) => type !== "push");
  if (away) return [...playActions(campaign, away.to), ...own];
  const shop = legalShopActions(campaign).map(shopAction);
  if (campaign.shopState.applicants.length > 0) return shop;
  return [
    ...own,
    ...shop,
    ...[...outingActions(campaign), ...spendActions(campaign)].map(storyAction),
    ...careActions(campaign).map(careAction),
  ];
}
