// Going out, playing there, and coming home: the same steps for the Lab, Travel and Night.
import type { Roll } from "../../dice.js";
import { type Refusal, refuse } from "../../game.js";
import { sum } from "../../numbers.js";
import type { Check } from "../../shop/content.js";
import { attempt, chanceOf, isOut } from "../../shop/owner/owner.js";
import { researchRefusal } from "../../shop/owner/research.js";
import { LINES } from "../../shop/vocabulary.js";
import { takeEffect } from "../terms.js";
import type { Campaign, CampaignDraft } from "../types.js";
import type { Outing } from "./content.js";
import { type Haul, scaled } from "./haul.js";
import { labLink } from "./lab.js";
import type { Link } from "./link.js";
import { nightLink } from "./night.js";
import type { Away, OutingAction, Plan, PlayAction } from "./state.js";
import { travelLink } from "./travel.js";
import { GAMES, worldOf } from "./worlds.js";

export const LINKS: Record<Outing, Link<object>> = { lab: labLink, travel: travelLink, night: nightLink };

/** What an outing would cost and bring, to be shown before the player commits. */
export interface Offer {
  plan: Plan;
  cost: Haul;
  /** For playing it, and for passing the check instead. */
  reward: Haul;
  settled: Haul;
  check: Check;
  chance: number;
}

/** For a plan whose place is one of the link's. */
export function offerOf(campaign: Campaign, wish: Plan): Offer {
  const link = LINKS[wish.to];
  const { outingRules } = campaign.content;
  const plan = link.fill(campaign, wish);
  const reward = link.reward(campaign, plan);
  const stat = link.stat?.(campaign);
  const check = { ...outingRules[plan.to].check, ...(stat && { stat }), chance: link.odds(campaign, plan) };
  return {
    plan,
    cost: link.cost(campaign, plan),
    reward,
    settled: [...scaled(reward, outingRules.share.settled), ...(link.inLieu?.(campaign, plan) ?? [])],
    check,
    chance: chanceOf(campaign, check),
  };
}

export function goOutRefusal(campaign: Campaign, wish: Plan): Refusal | undefined {
  const { shopState, campaignState } = campaign;
  const link = LINKS[wish.to];
  if (!campaignState.outings.open.includes(wish.to)) return refuse("not-open");
  if (isOut(campaign)) return refuse("fainted");
  const plan = link.fill(campaign, wish);
  const refusal = link.refusal(campaign, plan);
  // A night is paid for on the morning after.
  if (refusal || plan.to === "night") return refusal;
  const cost = link.cost(campaign, plan);
  const [hours, neededWon] = [sum(cost, ({ hours = 0 }) => -hours), sum(cost, ({ cash = 0 }) => -cash)];
  if (hours > shopState.hours) return refuse("no-hours", { hours });
  return neededWon > Math.max(0, shopState.cash) ? refuse("no-cash", { neededWon }) : undefined;
}

/** Every outing that can be taken now, both ways. */
export function outingActions(campaign: Campaign): OutingAction[] {
  const { open, vials, packed } = campaign.campaignState.outings;
  const plansFor = (to: Outing): Plan[] => {
    if (to !== "lab") return LINKS[to].places(campaign).map((where) => ({ to, where }));
    const lines = LINES.filter((line) => !researchRefusal(campaign, line)).map((line) => ({ to, line }));
    const shelf = vials.filter((vial) => !packed.includes(vial)).map((vial) => ({ to, vial }));
    return [...(lines.length > 0 ? lines : [{ to }]), ...shelf];
  };
  return open
    .flatMap(plansFor)
    .filter((plan) => !goOutRefusal(campaign, plan))
    .flatMap((plan): OutingAction[] => [
      { type: "goOut", ...plan, settle: true },
      { type: "goOut", ...plan },
    ]);
}

export function comeHome(campaign: CampaignDraft, away: Away, roll?: Roll): void {
  delete campaign.campaignState.outings.away;
  LINKS[away.to].comeHome(campaign, away, () => {
    campaign.log.push({ type: "cameHome", ...away, ...(roll && { roll }) });
    takeEffect(campaign, away.haul, {});
  });
}

export function goOut(campaign: CampaignDraft, wish: Plan, settle: boolean): void {
  const { campaignState, log } = campaign;
  const { plan, check } = offerOf(campaign, wish);
  const link = LINKS[plan.to];
  const away: Away = { ...plan, haul: [], deeds: [] };
  // As with work, the check is made at the chance that was shown, before the cost is felt.
  const roll = settle ? attempt(campaign, check) : undefined;
  campaignState.outings.trips[plan.to]++;
  log.push({ type: "wentOut", to: plan.to });
  link.setOut(campaign, away);
  if (campaignState.ended) return;
  campaignState.outings.away = away;
  if (roll) {
    link.settle(campaign, away, roll.success);
    comeHome(campaign, away, roll);
  } else link.enter?.(campaign, away);
}

export function play(campaign: CampaignDraft, away: Away, action: PlayAction): Refusal | undefined {
  const { system, ...own } = action;
  const went = LINKS[system].play(campaign, away, own);
  if (went !== "home") return went;
  comeHome(campaign, away);
  return undefined;
}

export function playActions(campaign: Campaign, system: Outing): PlayAction[] {
  const actions = legalIn(campaign, system).filter((action) => !LINKS[system].forbids?.(campaign, action));
  return actions.map((action) => ({ system, ...action }) as PlayAction);
}

function legalIn<To extends Outing>(campaign: Campaign, to: To): object[] {
  return GAMES[to].legalActions(campaign.content, worldOf(campaign, to).state);
}
