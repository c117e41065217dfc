// A holiday: a fare and a day for each city, with the first shop shut.
import { type Refusal, refuse } from "../../game.js";
import { home } from "../../shop/state.js";
import { addModifier } from "../../shop/store/modifiers.js";
import { countryOf, itinerary } from "../../travel/itinerary.js";
import type { TravelAction, TravelState } from "../../travel/state.js";
import { reduceTrip } from "../../travel/trip.js";
import { finishDay, isLastDay, openMorning, tradeAndClose } from "../days.js";
import { takeEffect } from "../terms.js";
import type { Campaign, CampaignDraft } from "../types.js";
import { earn, type Haul, hasDone, lesson, noteDeed, scaled } from "./haul.js";
import type { Link } from "./link.js";
import type { Away, Plan } from "./state.js";
import { citiesVisited, keepStep, setWorld, worldOf } from "./worlds.js";

function places(campaign: Campaign): string[] {
  const visited = citiesVisited(campaign);
  const next = itinerary(campaign.content).find((city) => !visited.includes(city));
  return next === undefined ? visited : [...visited, next];
}

function cost({ content, campaignState }: Campaign, { where = "" }: Plan): Haul {
  const rules = content.outingRules.travel;
  const fare = rules.countries[countryOf(content, where).id]?.fare ?? rules.fare;
  return [...(campaignState.outings.ticket === where ? [] : [{ cash: -fare }]), ...rules.cost];
}

function reward(campaign: Campaign, { where = "" }: Plan): Haul {
  const { content, campaignState } = campaign;
  const { travel: rules, share } = content.outingRules;
  const country = countryOf(content, where);
  const vial = country.stages.at(-1) === where ? rules.countries[country.id]?.vial : undefined;
  const regional = content.recipes.filter(({ city }) => city === where);
  return [
    ...lesson(campaign, regional, rules),
    ...content.techniques
      .filter(({ id, city }) => city === where && !campaign.shopState.techniques.includes(id))
      .map(({ id }) => ({ technique: id })),
    ...(vial === undefined || campaignState.outings.vials.includes(vial) ? [] : [{ vial }]),
    ...scaled(rules.reward, citiesVisited(campaign).includes(where) ? share.again : 100),
  ];
}

function shut(campaign: CampaignDraft): void {
  addModifier(campaign, home(campaign), { what: "closed", by: 1, days: 1 });
}

function arrive(campaign: CampaignDraft, away: Away, haul: Haul): void {
  delete campaign.campaignState.outings.ticket;
  earn(away, haul);
  noteDeed(campaign, "cityCleared", { city: away.where ?? "" });
}

/** A day off is worth a little even when the appointment is missed. */
function miss(campaign: CampaignDraft, away: Away): void {
  const { travel, share } = campaign.content.outingRules;
  earn(away, scaled(travel.reward, share.failed));
  noteDeed(campaign, "cityMissed", { city: away.where ?? "" });
}

/** The tour keeps its miles and its bag from one holiday to the next. Lives come back at home. */
function enter(campaign: CampaignDraft, { where = "" }: Away): void {
  const { content } = campaign;
  const { state } = worldOf(campaign, "travel");
  const traveller = { ...state.traveller, lives: content.travelRules.lives };
  const country = countryOf(content, where);
  const action: TravelAction =
    where in state.scores
      ? { type: "visit", stage: where }
      : country.stages[0] === where
        ? { type: "depart", country: country.id }
        : { type: "continue" };
  const taken = reduceTrip(content, { ...state, traveller, tour: where }, action);
  if (taken.ok) keepStep(campaign, "travel", taken);
}

function forbids(campaign: Campaign, { type }: TravelAction): Refusal | undefined {
  if (type === "restart-country" || type === "visit" || type === "trial") return refuse("not-now");
  if (type !== "retry") return undefined;
  const { away } = campaign.campaignState.outings;
  if (away && hasDone(away, "cityCleared")) return refuse("not-now");
  return isLastDay(campaign) ? refuse("last-day") : undefined;
}

function play(campaign: CampaignDraft, away: Away, action: TravelAction): Refusal | "home" | undefined {
  const before = worldOf(campaign, "travel").state;
  const due = reward(campaign, away);
  const taken = reduceTrip(campaign.content, before, action);
  if (!taken.ok) return taken;
  if (action.type === "map" || before.phase === "cleared") return "home";
  keepStep(campaign, "travel", taken);
  if (action.type === "retry") {
    if (!tradeAndClose(campaign)) return "home";
    openMorning(campaign);
    shut(campaign);
  }
  for (const { type } of taken.events) {
    if (type === "cleared") arrive(campaign, away, due);
    if (type === "failed") miss(campaign, away);
  }
  return undefined;
}

/** Back at the map, with the miles of a cleared city counted. */
function unpacked({ content }: Campaign, trip: TravelState): TravelState {
  const onward = trip.phase === "cleared" ? reduceTrip(content, trip, { type: "continue" }) : undefined;
  return { ...(onward?.ok ? onward.state : trip), phase: "map", run: null, result: null };
}

export const travelLink: Link<TravelAction> = {
  places,
  fill: (campaign, { to, where = places(campaign).at(-1) ?? "" }) => ({ to, where }),
  refusal(campaign, { where = "" }) {
    const { hours } = campaign.content.outingRules.travel;
    if (!places(campaign).includes(where)) return refuse("too-far");
    return campaign.shopState.hours < hours ? refuse("no-hours", { hours }) : undefined;
  },
  cost,
  reward,
  odds({ content }, { where = "" }) {
    const { check, harder } = content.outingRules.travel;
    return check.chance - harder * itinerary(content).indexOf(where);
  },
  setOut(campaign, away) {
    takeEffect(campaign, cost(campaign, away), {});
    campaign.campaignState.outings.ticket = away.where ?? "";
    shut(campaign);
  },
  enter,
  settle(campaign, away, success) {
    if (!success) {
      miss(campaign, away);
      return;
    }
    const { where = "" } = away;
    const { state, progress } = worldOf(campaign, "travel");
    const brought = campaign.content.souvenirs
      .filter(({ stage, challenge }) => stage === where && !challenge)
      .map(({ id }) => id);
    const withBrought = (owned: readonly string[]): string[] => [...new Set([...owned, ...brought])];
    arrive(campaign, away, scaled(reward(campaign, away), campaign.content.outingRules.share.settled));
    // A score of 0 opens the next city and is no record.
    setWorld(campaign, "travel", {
      state: { ...state, scores: { [where]: 0, ...state.scores }, souvenirs: withBrought(state.souvenirs) },
      progress: { ...progress, souvenirs: withBrought(progress.souvenirs) },
    });
  },
  forbids,
  play,
  comeHome(campaign, _away, handOver) {
    setWorld(campaign, "travel", { state: unpacked(campaign, worldOf(campaign, "travel").state) });
    handOver();
    if (!campaign.campaignState.ended) finishDay(campaign);
  },
};
