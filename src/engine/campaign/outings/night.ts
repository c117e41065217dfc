// The mountain, on one night a week: a tired morning for ingredients and recruits.

import { entry, findEntry } from "../../entries.js";
import { type Refusal, refuse } from "../../game.js";
import { inStage } from "../../night/climb/actions.js";
import { buildOf } from "../../night/climb/build.js";
import type { NightStage } from "../../night/climb/content.js";
import { isOpen, stagesAfter, stepOf, stepsOf } from "../../night/climb/map.js";
import { type NightAction, reduceNight } from "../../night/reduce.js";
import type { NightState } from "../../night/state.js";
import {
  type BattleEvent,
  beginTrip,
  endTrip,
  hearBattle,
  type Recruit,
  recordBattle,
} from "../../recruits/index.js";
import { adoptPlan } from "../../shop/owner/plan.js";
import { workToPlan } from "../../shop/week/plan.js";
import { beginDay, isLastDay, tradeAndClose } from "../days.js";
import { takeEffect } from "../terms.js";
import type { Campaign, CampaignDraft } from "../types.js";
import { earn, type Haul, hasDone, noteDeed, scaled } from "./haul.js";
import type { Link } from "./link.js";
import { nightSign, trainingBonus } from "./mountain-market.js";
import { baitsOnMenu, keepRoster, noteRecruitDeeds, partyRefusal, rosterOf, setRoster } from "./recruits.js";
import type { Away } from "./state.js";
import { keepStep, recruitsOf, setWorld, stagesCleared, worldOf } from "./worlds.js";

/** The open stages, from the foot. The last is the default: the main road at the highest step. */
function places(campaign: Campaign): string[] {
  const { content } = campaign;
  const cleared = stagesCleared(campaign);
  const all = stepsOf(content).flatMap((step) => step.map(({ id }) => id).reverse());
  return all.filter((id) => cleared.includes(id) || isOpen(content, cleared, id));
}

function wispsOf({ content }: Campaign, where: string): Haul {
  return [{ wisps: content.outingRules.night.wisps * entry(content.nightStages, where).tier }];
}

function stageReward(campaign: Campaign, stage: string, omen = 0): Haul {
  const { night: rules, share } = campaign.content.outingRules;
  const { tier } = entry(campaign.content.nightStages, stage);
  const percent = 100 + rules.perTier * (tier - 1) + rules.perOmen * omen;
  return scaled(
    rules.reward,
    (percent * (stagesCleared(campaign).includes(stage) ? share.again : 100)) / 100,
  );
}

/** Those of the party who can stand. */
function alliesOf(campaign: Campaign): Recruit[] {
  return recruitsOf(campaign).filter(({ inParty, hp }) => inParty && hp > 0);
}

function changeNight(campaign: CampaignDraft, change: (state: NightState) => Partial<NightState>): void {
  const { state } = worldOf(campaign, "night");
  setWorld(campaign, "night", { state: { ...state, ...change(state) } });
}

/** The boss and this share of a stage's enemies fall to the dice, and each of them has its capture roll. */
function fallenIn({ segments, lair }: NightStage, percent: number): string[] {
  const met = segments.flatMap(({ ambushes }) => ambushes.flatMap(({ enemies }) => Object.entries(enemies)));
  const fallen = met.flatMap(([id, count]) =>
    Array.from({ length: Math.round((count * percent) / 100) }, () => id),
  );
  return [...fallen, lair.boss];
}

/** The same share of its segments each bind one stranger, those who came for the bait first. */
function boundIn(campaign: Campaign, stage: NightStage, fallen: string[]): string[] {
  const { recruitable, outingRules } = campaign.content;
  const { recruits, bait } = rosterOf(campaign);
  const strangers = [...new Set(fallen)]
    .flatMap((id) => findEntry(recruitable, id) ?? [])
    .filter(({ id, comes }) => comes !== "condition" && !findEntry(recruits, id))
    .sort((a, b) => Number(b.dish === bait) - Number(a.dish === bait));
  return strangers
    .slice(0, Math.ceil((stage.segments.length * outingRules.share.settled) / 100))
    .map(({ id }) => id);
}

function clearByDice(campaign: CampaignDraft, stage: NightStage): void {
  const { content, mods } = campaign;
  const { night: rules, share } = content.outingRules;
  const { night, skills } = worldOf(campaign, "night").state;
  const lessons = alliesOf(campaign).map(({ id, hp }) => ({ id, hp, exp: rules.exp * stage.tier }));
  keepRoster(campaign, recordBattle(content, rosterOf(campaign), lessons));
  const fallen = fallenIn(stage, share.settled);
  const battle: BattleEvent[] = [
    ...fallen.map((character) => ({ type: "character-defeated", character }) as const),
    ...boundIn(campaign, stage, fallen).map(
      (character) => ({ type: "character-bound", character, grip: 100 }) as const,
    ),
    { type: "victory" },
  ];
  const captor = { skills, bonus: buildOf(content, night.kit).stats.capture };
  const heard = hearBattle(content, beginTrip(rosterOf(campaign)), battle, captor, mods);
  keepRoster(campaign, { ...heard, state: endTrip(heard.state) });
  changeNight(campaign, () => ({
    night: {
      ...night,
      cleared: [...new Set([...night.cleared, stage.id])],
      omens: Math.max(night.omens, stagesAfter(content, stage.id).length > 0 ? 0 : 1),
    },
  }));
}

function play(campaign: CampaignDraft, away: Away, action: NightAction): Refusal | "home" | undefined {
  const { content, mods } = campaign;
  const { night: rules, share } = content.outingRules;
  const isPractice = worldOf(campaign, "night").state.night.climb?.practice;
  // The day's 24 hours have already passed for the recruits, so a stage adds none.
  const taken = reduceNight(content, worldOf(campaign, "night").state, action, mods, 0);
  if (!taken.ok) return taken;
  for (const event of taken.events) {
    if (event.type !== "stage-ended") continue;
    const { stage, cleared, omen } = event.result;
    const percent = (cleared ? 100 : share.failed) * (hasDone(away, "stageCleared") ? rules.onward / 100 : 1);
    earn(away, scaled(stageReward(campaign, stage, omen), percent));
    noteDeed(campaign, cleared ? "stageCleared" : "nightDied", { stage });
  }
  keepStep(campaign, "night", taken);
  noteRecruitDeeds(campaign, taken.events);
  return action.type === "return" && !isPractice ? "home" : undefined;
}

export const nightLink: Link<NightAction> = {
  places,
  fill: (campaign, { to, where = places(campaign).at(-1) ?? "", bait }) => ({
    to,
    where,
    ...(bait && { bait }),
  }),
  refusal(campaign, { where = "", bait }) {
    const days = campaign.campaignState.outings.nextNight - campaign.shopState.day;
    if (days !== 0) return refuse("not-tonight", { days });
    if (isLastDay(campaign)) return refuse("last-day");
    if (bait && !baitsOnMenu(campaign).includes(bait)) return refuse("recruits-off-menu");
    return places(campaign).includes(where) ? undefined : refuse("too-far");
  },
  cost: ({ content }) => content.outingRules.night.cost,
  reward: (campaign, { where = "" }) => stageReward(campaign, where),
  inLieu: (campaign, { where = "" }) => [
    ...wispsOf(campaign, where),
    ...(nightSign(campaign)?.success ?? []),
  ],
  stat: (campaign) => nightSign(campaign)?.stat,
  odds(campaign, { where = "" }) {
    const { check, harder, perAlly } = campaign.content.outingRules.night;
    const climbed = stepOf(campaign.content, where);
    return (
      check.chance -
      harder * climbed +
      perAlly * alliesOf(campaign).length +
      trainingBonus(campaign) +
      (nightSign(campaign)?.chance ?? 0)
    );
  },
  setOut(campaign, { bait }) {
    campaign.campaignState.outings.lastNight = campaign.shopState.day;
    // A week that stopped for the night has not done the day's work yet.
    if (campaign.shopState.done.length === 0 || campaign.shopState.weekPlan) workToPlan(campaign);
    else adoptPlan(campaign);
    if (!tradeAndClose(campaign)) return;
    const { skill } = campaign.content.recruitRules;
    changeNight(campaign, ({ skills }) => ({ skills: [...new Set([...skills, skill])], news: [] }));
    setRoster(campaign, { ...rosterOf(campaign), ...(bait && { bait }) });
  },
  settle(campaign, away, success) {
    const { nightStages, outingRules } = campaign.content;
    const { settled, failed } = outingRules.share;
    const stage = entry(nightStages, away.where ?? "");
    earn(away, scaled(stageReward(campaign, stage.id), success ? settled : failed));
    noteDeed(campaign, success ? "stageCleared" : "nightDied", { stage: stage.id });
    earn(away, nightSign(campaign)?.[success ? "success" : "failure"] ?? []);
    if (!success) return;
    earn(away, wispsOf(campaign, stage.id));
    clearByDice(campaign, stage);
  },
  forbids: (campaign, action) =>
    action.type === "add-to-party" || (action.type === "errand" && action.errand)
      ? partyRefusal(campaign, action.recruit)
      : undefined,
  play,
  detains(campaign) {
    const { night } = worldOf(campaign, "night").state;
    return inStage(night) || night.choice ? refuse("night-busy") : undefined;
  },
  comeHome(campaign, away, handOver) {
    if (worldOf(campaign, "night").state.night.climb) play(campaign, away, { type: "return" });
    beginDay(campaign, () => {
      takeEffect(campaign, campaign.content.outingRules.night.cost, {});
      handOver();
    });
  },
};
