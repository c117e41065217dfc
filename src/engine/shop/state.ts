import type { Stream } from "../random.js";
import type { Errand } from "./actions.js";
import type { ShopContent } from "./content.js";
import type { Lately } from "./post-mortem.js";
import type { Report, ShopEvent } from "./report.js";
import type { Category, Line, Modifiable, Move, Perk, Stats } from "./vocabulary.js";

export interface PersonName {
  family: string;
  given: string;
}

export interface Lot {
  amount: number;
  quality: number;
  /** Won a chicken. */
  cost: number;
  /** The day it came in, or was last sorted. */
  since: number;
}

export interface Product {
  recipe: string;
  mastery: number;
  price: number;
  awareness: number;
}

export interface PartTimer {
  name: PersonName;
  /** Percent off the owner's fatigue. */
  relief: number;
  /** Won a month. */
  wage: number;
}

export interface Modifier {
  what: Modifiable;
  by: number;
  /** The last day on which it counts. */
  until: number;
  /** The difficulty, the recruit or the outlets that keep it running. */
  from?: string;
}

/** A rival's owner or a branch's manager. One AI plays both. */
export interface Keeper {
  strategy: string;
  stats: Stats;
  /** Moves it has noticed, to be answered when each is due. */
  grudges: { move: Move; by: string; on: number; due: number; category?: Category }[];
  /** A markup that replaces its strategy's for a while. */
  stance?: { markup: number; until: number };
}

export interface Purse {
  cash: number;
  /** Days in a row that ended with no cash. */
  brokeDays: number;
}

/** The player's first shop, a branch, or a rival: all obey the same market, costs and stock. */
export interface Store {
  /** `PLAYER`, or the id of a rival. */
  owner: string;
  products: Product[];
  /** In the order of use: oldest first, behind any from the mountain. */
  stock: Lot[];
  staff: PartTimer[];
  hygiene: number;
  fryer: number;
  modifiers: Modifier[];
  /** Won so far today, apart from trade: work paid for, stock thrown out, events, and recruits' meals. */
  ledger: { work: number; waste: number; other: number; meals?: number };
  creditUsed: boolean;
  /** The first day on which each piece of work with a cooldown can be done again. */
  readyOn: Record<string, number>;
  /** Daily, oldest first, as far back as the year is judged. */
  revenue: number[];
  /** A running average of how many wanted to buy, to stock by. */
  custom: number;
  keeper?: Keeper;
  manager?: { name: PersonName; wage: number };
  /** A rival's own money. */
  purse?: Purse;
  /** The day on which each outlet that a backer has given a rival opened. */
  outlets?: readonly number[];
}

export interface Customer {
  name: PersonName;
  /** The percent chance of wanting chicken today. */
  desire: number;
  likes: Category;
  /** The owner of the shop whose regular this is. */
  regularOf: string | null;
}

export interface Market {
  district: string;
  /** The player's comes first. */
  stores: Store[];
  customers: Customer[];
  /** Rivals that went bankrupt, and when each one's place is taken. */
  vacancies: { strategy: string; due: number }[];
}

export const STREAMS = ["checks", "customers", "prices", "rivals", "people", "finds"] as const;
export const SERIES = ["profit", "revenue", "cash", "share", "sold"] as const;
export type Series = (typeof SERIES)[number];

export interface ShopState extends Purse {
  day: number;
  hours: number;
  character: string;
  stats: Stats;
  exp: Stats;
  fatigue: number;
  /** 0 to 100. Happiness is a curve over it. */
  mood: number;
  /** The last day that a faint takes. */
  outUntil: number;
  /** Home first, then one for each branch. */
  markets: Market[];
  /** Known and not on sale. */
  recipes: { recipe: string; mastery: number }[];
  levels: Record<Perk, number>;
  progress: Record<Line, number>;
  /** Won a chicken, before modifiers. */
  marketPrice: number;
  standingOrder?: { grade: string; upTo: number };
  applicants: PartTimer[];
  /** Today's work, and what "repeat" does. */
  done: Errand[];
  plan: Errand[];
  /** This morning's prices, to tell what rivals will notice. */
  openingPrices: Record<string, number>;
  /** At most a year of days, so that a save does not grow. */
  history: Record<Series, number[]>;
  report?: Report;
  lately: Lately;
  streams: Record<(typeof STREAMS)[number], Stream>;
}

/** What rules that only read are given. */
export interface Shop {
  content: ShopContent;
  shopState: ShopState;
}

/** A copy of the state that rules may change, and the log of what they did. */
export interface ShopDraft extends Shop {
  log: { push(event: ShopEvent): unknown };
}

export const PLAYER = "player";

export function homeMarket({ shopState }: Shop): Market {
  return shopState.markets[0] as Market;
}

export function ownStore(market: Market): Store {
  return market.stores[0] as Store;
}

export function home(shop: Shop): Store {
  return ownStore(homeMarket(shop));
}

export function rivalsIn(market: Market): Store[] {
  return market.stores.slice(1);
}

export function purseOf({ shopState }: Shop, store: Store): Purse {
  return store.purse ?? shopState;
}
