import { tableOf } from "../records.js";
import { seasonOf, weekdayOf } from "../shop/calendar.js";
import { outletSchedule } from "../shop/market/backing.js";
import { regularsOf } from "../shop/market/customers.js";
import { league, outletsOf, yearTable } from "../shop/market/league.js";
import { outlook } from "../shop/market/outlook.js";
import { nextMoves } from "../shop/market/rivalry.js";
import { standings } from "../shop/market/share.js";
import { pipsNeeded } from "../shop/market/sites.js";
import { happinessOf, tirednessAt } from "../shop/owner/owner.js";
import { warnings } from "../shop/owner/plan.js";
import { placesIn, shopRank } from "../shop/premises/places.js";
import { ROOMS } from "../shop/premises/vocabulary.js";
import { home, homeMarket, ownStore, rivalsIn } from "../shop/state.js";
import { branches } from "../shop/store/branches.js";
import { marketPrice, oldestAge, stockOf } from "../shop/store/stock.js";
import { possibleSpecials } from "../shop/week/special.js";
import { wallPlaces } from "../shop/week/traditions.js";
import type { Outing } from "./outings/content.js";
import { labAnte } from "./outings/lab.js";
import { nightSign, wispsHeld } from "./outings/mountain-market.js";
import { atWork, hungry } from "./outings/recruits.js";
import { citiesVisited, gameOf, recruitsOf, stagesCleared, worldOf } from "./outings/worlds.js";
import { startingCash } from "./reduce.js";
import { keennessOf } from "./standing.js";
import { options } from "./story/conversation.js";
import { counterValue } from "./story/memory.js";
import { type Campaign, type CampaignContent, type CampaignState, campaignOf } from "./types.js";

function shopView(campaign: Campaign) {
  const { shopState } = campaign;
  const [market, store] = [homeMarket(campaign), home(campaign)];
  const { hours, character, stats, exp, fatigue, brokeDays, recipes, levels, progress } = shopState;
  const { applicants, done, plan } = shopState;
  const { buyers, servings, sold, revenue, profit } = outlook(campaign, market, store);
  return {
    ...{
      hours,
      character,
      stats,
      exp,
      fatigue,
      brokeDays,
      recipes,
      levels,
      progress,
      applicants,
      done,
      plan,
    },
    season: seasonOf(campaign),
    weekday: weekdayOf(shopState.day),
    tiredness: tirednessAt(campaign, shopState.fatigue),
    happiness: happinessOf(shopState.mood),
    stock: stockOf(store),
    stockAge: oldestAge(campaign, store),
    marketPrice: marketPrice(campaign),
    standingOrder: shopState.standingOrder ?? null,
    hygiene: store.hygiene,
    fryer: store.fryer,
    staff: store.staff,
    modifiers: store.modifiers,
    regulars: regularsOf(market, store).length,
    outlook: {
      buyers: Math.round(buyers),
      servings: Math.round(servings),
      sold: Math.round(sold),
      revenue: Math.round(revenue),
      profit: Math.round(profit),
    },
    market: standings(campaign, market).map(({ store: { owner }, share, dishes }) => ({
      owner,
      share: Math.round(share * 1000) / 10,
      products: dishes.map(({ product, quality, fair }) => ({
        ...product,
        quality: Math.round(quality),
        fairPrice: Math.round(fair),
      })),
    })),
    league: league(campaign),
    table: yearTable(campaign),
    short: shopState.short,
    special: store.special?.recipe ?? null,
    weekPlan: shopState.weekPlan ?? null,
    week: shopState.week,
    specials: possibleSpecials(campaign).map(({ recipe }) => recipe),
    trend: shopState.trend ?? null,
    sites: {
      held: shopState.sites.held,
      pips: pipsNeeded(campaign),
      schedule: outletSchedule(campaign, keennessOf(campaign)),
    },
    traditions: {
      held: shopState.traditions.held,
      open: shopState.traditions.open,
      nextDeal: shopState.traditions.nextDeal,
      places: wallPlaces(campaign),
    },
    contest: shopState.contest ?? null,
    rivals: rivalsIn(market).map((rival) => ({
      owner: rival.owner,
      outlets: outletsOf(campaign, rival),
      next: nextMoves(campaign, rival),
    })),
    branches: branches(campaign).map((branch) => ({
      district: branch.district,
      manager: ownStore(branch).manager ?? null,
    })),
    premises: {
      ...shopState.premises,
      rank: shopRank(campaign),
      places: tableOf(ROOMS, (room) => placesIn(campaign, room)),
    },
    warnings: warnings(campaign),
    report: shopState.report ?? null,
  };
}

function outingsView(campaign: Campaign) {
  const { open, labReady, vials, ticket, nextNight } = campaign.campaignState.outings;
  return {
    open,
    lab: { ante: labAnte(campaign), readyOn: labReady, vials },
    travel: { visited: citiesVisited(campaign), ticket: ticket ?? null },
    night: {
      on: open.includes("night") ? nextNight : null,
      cleared: stagesCleared(campaign),
      sign: nightSign(campaign)?.id ?? null,
      wisps: wispsHeld(campaign),
    },
    recruits: recruitsOf(campaign).map(({ id, level, hp, inParty }) => ({
      id,
      level,
      hp,
      inParty,
      working: atWork(campaign).includes(id),
      hungry: hungry(campaign).some((recruit) => recruit.id === id),
    })),
  };
}

export interface CampaignView {
  phase: "character" | "event" | "applicants" | "day" | "away" | "ended";
  difficulty: string;
  day: number;
  cash: number;
  shop?: ReturnType<typeof shopView>;
  outings?: ReturnType<typeof outingsView>;
  favours?: CampaignState["favours"];
  /** A check has just failed, and `push` would try it again. */
  canPush?: boolean;
  /** While the owner is out: that system's own view. */
  away?: { to: Outing; view: unknown };
  /** A turn with no choices has one that goes on. */
  event?: {
    id: string;
    turn?: string;
    choices: { open: boolean; chance: number | null; hidden?: boolean }[];
  };
  /** The counters that have names. */
  counters?: Record<string, number>;
  keepsakes?: readonly string[];
  ended?: CampaignState["ended"];
}

export function view(content: CampaignContent, campaignState: CampaignState): CampaignView {
  const campaign = campaignOf(content, campaignState);
  const { difficulty, favours } = campaignState;
  if (!campaign) return { phase: "character", difficulty, day: 1, cash: startingCash(content, difficulty) };
  const to = campaignState.outings.away?.to;
  const { day, cash, applicants } = campaign.shopState;
  const { open } = campaignState.events;
  const choices = options(campaign).map(({ isOpen, isShown, chance }) => ({
    open: isOpen,
    chance: isShown ? (chance ?? null) : null,
    ...(!isShown && { hidden: true }),
  }));
  return {
    phase: campaignState.ended
      ? "ended"
      : to
        ? "away"
        : open
          ? "event"
          : applicants.length > 0
            ? "applicants"
            : "day",
    difficulty,
    day,
    cash,
    shop: shopView(campaign),
    outings: outingsView(campaign),
    favours,
    canPush: campaignState.failed !== undefined,
    counters: tableOf(
      content.counters.flatMap(({ id, name }) => (name ? id : [])),
      (id) => counterValue(campaign, id),
    ),
    keepsakes: campaignState.events.keepsakes,
    ...(to && { away: { to, view: gameOf(to).view(content, worldOf(campaign, to).state) } }),
    ...(open && { event: { id: open.event, ...(open.turn && { turn: open.turn }), choices } }),
    ...(campaignState.ended && { ended: campaignState.ended }),
  };
}
