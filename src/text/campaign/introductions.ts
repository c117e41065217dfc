// Where and when each idea of the campaign is introduced, and the news that waits for it.
import { wispsHeld } from "../../engine/campaign/outings/mountain-market.js";
import { recruitsOf } from "../../engine/campaign/outings/worlds.js";
import type { Campaign, CampaignEvent } from "../../engine/campaign/types.js";
import { entry, findEntry } from "../../engine/entries.js";
import { isOneOf, keysOf } from "../../engine/records.js";
import { hasArrived } from "../../engine/shop/calendar.js";
import { siteFights } from "../../engine/shop/market/sites.js";
import type { Fitting } from "../../engine/shop/premises/content.js";
import { dealerHasCome } from "../../engine/shop/premises/dealer.js";
import { fitted } from "../../engine/shop/premises/places.js";
import { home, PLAYER } from "../../engine/shop/state.js";
import { known } from "../../engine/shop/store/products.js";
import { SHOWN, WEEK_PARTS, WEEKDAYS } from "../../engine/shop/vocabulary.js";
import { trendOf } from "../../engine/shop/week/board.js";
import { orderHours } from "../../engine/shop/week/orders.js";
import { possibleSpecials } from "../../engine/shop/week/special.js";
import type { Idea } from "../guide.js";
import { hasNoPlace, takesDice } from "../shop/premises/complications.js";
import { adviceFor } from "../shop/week/advice.js";
import { diceLeft } from "../shop/week/dice.js";
import { trendLines } from "../shop/week/standings.js";
import { prose, type Spans } from "../spans.js";
import { THEME } from "../theme.js";
import type { CampaignContext } from "./context.js";

/** The screens, pages and dialogs that can introduce something. */
export type Place =
  | "day"
  | "jobs"
  | "research"
  | "books"
  | "till"
  | "report"
  | "board"
  | "specials"
  | "site"
  | "dice"
  | "plan"
  | "rivals"
  | "standings"
  | "fit"
  | "menu"
  | "people"
  | "applicants"
  | "market"
  | "lab"
  | "travel"
  | "night"
  | "home";

interface Introduction {
  at: readonly Place[];
  /** It makes no sense before this one. */
  after?: Idea;
  /** This one says the same. */
  unless?: Idea;
  /** Besides its day in `weekRules.shown`, if it has one. */
  when?(campaign: Campaign, place: Place): unknown;
}

const hasDice = ({ shopState }: Campaign): boolean => shopState.week.dice.length > 0;

const hasCravingOccasion = (shop: Campaign): boolean =>
  shop.shopState.week.days.some(({ occasions }) =>
    occasions.some((id) => findEntry(shop.content.occasions, id)?.craves !== undefined),
  );

const offered = ({ content, shopState }: Campaign): Fitting[] =>
  shopState.premises.offers.map((id) => entry(content.fittings, id));

/** Where several are due, the earliest here goes first. The first sight of a page is an idea in itself. */
const INTRODUCTIONS = {
  work: { at: ["day"] },
  till: { at: ["till"] },
  week: { at: ["report"] },
  table: { at: ["standings", "books"] },
  pricing: { at: ["menu"] },
  crowds: { at: ["board"], when: (shop) => hasArrived(shop, "special") },
  special: { at: ["specials"] },
  orders: { at: ["board"], when: (shop) => hasArrived(shop, "orders") },
  trend: { at: ["day", "board", "standings"], after: "orders", when: trendOf },
  cravings: { at: ["board"], after: "crowds", when: (shop) => hasArrived(shop, "orders") },
  tired: { at: ["specials"], when: (shop) => home(shop).lastSpecial },
  needs: { at: ["specials"], after: "orders" },
  tiring: { at: ["board"], after: "crowds", unless: "tired", when: (shop) => home(shop).lastSpecial },
  occasions: { at: ["board"], after: "cravings", when: hasCravingOccasion },
  dice: { at: ["board"], when: hasDice },
  sites: { at: ["board"], after: "dice", when: (shop) => siteFights(shop).length > 0 },
  contest: { at: ["board"], after: "standings", when: ({ shopState }) => shopState.contest },
  traditions: { at: ["board"], after: "dice", when: (shop) => hasArrived(shop, "traditions") },
  lab: { at: ["day"], when: ({ campaignState }) => campaignState.outings.open.includes("lab") },
  night: { at: ["day"], when: ({ campaignState }) => campaignState.outings.open.includes("night") },
  travel: { at: ["day"], when: ({ campaignState }) => campaignState.outings.open.includes("travel") },
  fittings: { at: ["day", "board"], when: dealerHasCome },
  rivalry: { at: ["board"], when: (shop) => hasArrived(shop, "rivalry") },

  outing: { at: ["lab", "travel", "night"] },
  settling: { at: ["lab", "travel", "night"] },
  birds: { at: ["home"] },
  research: { at: ["home", "research"] },
  mastery: { at: ["home", "menu"], when: (shop) => hasArrived(shop, "orders") },
  sauce: { at: ["home", "board"], when: ({ shopState }) => shopState.sauces.length > 0 },
  technique: { at: ["home"] },
  vial: { at: ["home", "lab"], when: ({ campaignState }) => campaignState.outings.vials.length > 0 },
  recruits: { at: ["home", "day"], when: (campaign) => recruitsOf(campaign).length > 0 },
  wisps: { at: ["home", "day"], when: (campaign) => wispsHeld(campaign) > 0 },
  lines: { at: ["lab"], when: ({ campaignState }) => campaignState.outings.trips.lab > 0 },
  bait: { at: ["night"], when: ({ campaignState }) => campaignState.outings.trips.night > 0 },

  deliveries: { at: ["day"], when: (shop) => orderHours(shop, shop.shopState.day) > 0 },
  rolls: {
    at: ["jobs", "day"],
    when: ({ shopState }, place) => place === "jobs" || shopState.done.length > 0,
  },
  fatigue: { at: ["day"], when: ({ shopState }) => shopState.fatigue > 0 },
  push: { at: ["day"], after: "fatigue", when: ({ campaignState }) => campaignState.failed },
  kitchen: {
    at: ["board", "day"],
    after: "crowds",
    when: (shop) => home(shop).special || hasArrived(shop, "orders"),
  },
  routine: { at: ["day"], after: "kitchen", when: ({ shopState }) => shopState.weekPlan },
  tips: {
    at: ["board"],
    after: "orders",
    when: ({ shopState }) => shopState.week.orders.some(({ takenBy }) => takenBy === PLAYER),
  },
  underbid: {
    at: ["board"],
    after: "rivalry",
    when: ({ shopState }) => shopState.week.orders.some(({ bidder }) => bidder !== undefined),
  },
  race: { at: ["report", "day"] },
  wear: { at: ["day"] },
  stock: { at: ["day"] },
  shares: { at: ["day", "till"] },
  mood: { at: ["day"] },
  estimate: { at: ["day"], after: "till" },
  luck: { at: ["till"], when: ({ shopState }) => shopState.report?.sold },
  regulars: { at: ["day", "till"] },
  causes: { at: ["report"] },
  bets: { at: ["report"], after: "causes", when: (shop) => home(shop).lastSpecial },
  losses: {
    at: ["report"],
    after: "causes",
    when: ({ shopState }) => shopState.history.profit.slice(-WEEKDAYS.length).some((won) => won < 0),
  },
  graph: { at: ["day"], after: "shares" },
  exp: { at: ["day"], after: "fatigue" },
  dealt: {
    at: ["specials", "board"],
    after: "cravings",
    when: (shop) => possibleSpecials(shop).length < known(shop).length,
  },
  plan: { at: ["board"], after: "kitchen" },
  forecast: { at: ["board"], after: "race" },
  standings: { at: ["board"], after: "forecast" },
  prices: { at: ["board"], after: "kitchen" },
  calendar: { at: ["board"] },
  advice: { at: ["board"], after: "fittings", when: (shop) => Object.values(adviceFor(shop)).some(Boolean) },
  adverts: { at: ["board"] },
  chicken: { at: ["board"] },
  margins: { at: ["specials"] },
  nextWeek: { at: ["specials"], after: "calendar" },
  rivalsSpecials: { at: ["specials"], after: "margins" },

  swell: { at: ["dice"] },
  ranges: { at: ["dice"], after: "traditions" },
  openings: { at: ["dice"] },
  checks: { at: ["dice"], after: "tips" },
  anyRoll: { at: ["dice"], after: "openings" },
  combinations: { at: ["dice"] },
  trick: { at: ["dice"], after: "combinations" },
  landlord: { at: ["site"] },
  perks: { at: ["site", "board"], after: "sites", when: (shop) => siteFights(shop).length > 0 },
  backer: { at: ["board"], after: "perks" },
  gap: { at: ["standings"], after: "table" },
  terms: { at: ["standings"], after: "contest" },
  schedule: { at: ["standings"], after: "backer" },
  wall: { at: ["standings"], after: "traditions" },
  review: { at: ["standings"], after: "schedule" },
  planning: { at: ["plan"] },
  sleep: { at: ["plan"] },
  luxuries: { at: ["plan", "day"] },
  rules: { at: ["plan"] },
  notice: { at: ["rivals"] },
  scouting: { at: ["rivals"] },
  moves: { at: ["rivals"] },
  scores: { at: ["books", "till"], after: "shares" },
  awareness: { at: ["books", "rivals", "home"], after: "shares" },
  tastes: { at: ["books"], after: "scores" },

  buying: { at: ["fit"] },
  builder: { at: ["fit"] },
  places: {
    at: ["fit"],
    when: (shop) =>
      offered(shop).some((fitting) => hasNoPlace(shop, fitting)) ||
      shop.shopState.day >= shop.content.weekRules.shown.rank,
  },
  fitted: { at: ["fit"], when: (shop) => fitted(shop).length > 0 },
  styles: { at: ["fit"], when: (shop) => offered(shop).some(({ style }) => style) },
  exclusives: { at: ["fit"], after: "styles", when: (shop) => offered(shop).some(({ commits }) => commits) },
  holding: { at: ["fit"] },
  calling: { at: ["fit"] },
  diceFittings: {
    at: ["fit"],
    after: "openings",
    when: (shop) => offered(shop).some((fitting) => takesDice(shop, fitting)),
  },
  rank: { at: ["fit"], after: "places" },
  judged: { at: ["fit"], after: "race" },
  launching: { at: ["menu"], when: ({ shopState }) => shopState.recipes.length > 0 },
  rivalsPrices: { at: ["menu", "day"], after: "shares" },
  hiring: { at: ["applicants"] },
  posts: { at: ["people"], when: (shop) => home(shop).staff.length > 0 },
  traits: {
    at: ["applicants", "people"],
    when: (shop, place) => place === "applicants" || home(shop).staff.length > 0,
  },
  growth: { at: ["people"], after: "posts" },
  wishes: {
    at: ["people"],
    after: "growth",
    when: (shop) => home(shop).staff.some(({ life }) => life?.wish),
  },
  wares: { at: ["market"] },
  training: { at: ["market"] },
} satisfies Partial<Record<Idea, Introduction>>;

/** The ideas that this screen could introduce now, in order. */
export function waitingAt({ campaign, shows, hasEnded }: CampaignContext, place: Place | undefined): Idea[] {
  const { shown } = campaign.content.weekRules;
  return keysOf(INTRODUCTIONS).filter((idea) => {
    const { at, after, unless, when }: Introduction = INTRODUCTIONS[idea];
    if (shows(idea) || !isOneOf(at, place) || (after && !shows(after))) return false;
    if (unless && shows(unless)) return false;
    // What an outing has brought is for its homecoming to say.
    if (place === "home") return true;
    return (
      (hasEnded || !isOneOf(SHOWN, idea) || campaign.shopState.day >= shown[idea]) &&
      (!when || when(campaign, place))
    );
  });
}

/** The day's lists of work. Research has no checks, and an idea of its own. */
export function placeOfList(kind: string | undefined): Place | undefined {
  if (kind === undefined || kind === "out") return undefined;
  return kind === "research" ? kind : "jobs";
}

/** A few days that stop short of Sunday have neither a till nor the week's result. */
export function placeOfReport(events: readonly CampaignEvent[]): Place | undefined {
  if (events.some(({ type }) => type === "weekClosed")) return "report";
  return events.filter(({ type }) => type === "dayClosed").length === 1 ? "till" : undefined;
}

/** These get a card that must be closed. The rest get a note, which is never in the way. */
const CARDS = ["orders", "fittings", "dice", "sites", "traditions", "trend"] as const;
export type Card = (typeof CARDS)[number];

export function isCard(idea: Idea | undefined): idea is Card {
  return idea !== undefined && isOneOf(CARDS, idea);
}

export function cardLines(context: CampaignContext, card: Card, width: number): Spans[] {
  const { t } = context;
  const news = isOneOf(WEEK_PARTS, card)
    ? [...prose(t(`news.arrived.${card}`), width, THEME.spirit), ""]
    : [];
  return [
    ...news,
    ...(card === "dice" ? [diceLeft(context), ""] : []),
    ...prose(t(`idea.${card}`), width),
    ...(card === "trend" ? trendLines(context, width) : []),
  ];
}
