import * as z from "zod";
import { isRecord } from "../json.js";
import { streamSchema, tableSchema } from "../schema.js";
import { errandSchema } from "./actions.js";
import type { ShopContent } from "./content.js";
import { personNameSchema } from "./person.js";
import { LATELY } from "./post-mortem.js";
import { appealSchema, lifeSchema, premisesSchema } from "./premises/state.js";
import { reportSchema, type ShopEvent } from "./report.js";
import { CATEGORIES, LINES, MODIFIABLE, MOVES, PERKS, STATS, WEEKDAYS } from "./vocabulary.js";
import {
  contestResultSchema,
  contestSchema,
  NO_TALLY,
  sitesSchema,
  standingRulesSchema,
  TALLY,
  traditionsSchema,
  weekBooksSchema,
  weekSchema,
} from "./week/state.js";

export type { PersonName } from "./person.js";

const statsSchema = tableSchema(STATS, z.number());
const byId = z.record(z.string(), z.number()).readonly();

const lotSchema = z.object({
  amount: z.number(),
  quality: z.number(),
  /** Won a chicken. */
  cost: z.number(),
  /** The day it came in, or was last sorted. */
  since: z.int(),
});
export type Lot = z.infer<typeof lotSchema>;

const productSchema = z.object({
  recipe: z.string(),
  mastery: z.number(),
  price: z.number(),
  awareness: z.number(),
});
export type Product = z.infer<typeof productSchema>;

const partTimerSchema = z
  .object({
    name: personNameSchema,
    /** Percent off the owner's fatigue. */
    relief: z.number(),
    /** Won a month. */
    wage: z.number(),
    life: lifeSchema.optional(),
  })
  .readonly();
export type PartTimer = z.infer<typeof partTimerSchema>;

const modifierSchema = z
  .object({
    what: z.enum(MODIFIABLE),
    by: z.number(),
    /** The last day on which it counts. */
    until: z.int(),
    /** The difficulty, the recruit or the outlets that keep it running. */
    from: z.string().optional(),
  })
  .readonly();
export type Modifier = z.infer<typeof modifierSchema>;

const rivalPlanSchema = z.discriminatedUnion("what", [
  z.object({ what: z.literal("launch"), due: z.int(), recipe: z.string() }),
  z.object({
    what: z.literal("outlet"),
    due: z.int(),
    /** Premises that the player can still get first: their id, the won that they cost, and the pips given so far. */
    site: z.object({ id: z.string(), price: z.int(), pips: z.int() }).readonly().optional(),
  }),
  z.object({ what: z.literal("campaign"), due: z.int(), work: z.string() }),
]);
export type RivalPlan = z.infer<typeof rivalPlanSchema>;

/** A rival's owner or a branch's manager. One AI plays both. */
const keeperSchema = z.object({
  strategy: z.string(),
  stats: statsSchema,
  /** Moves it has noticed, to be answered when each is due. */
  grudges: z.array(
    z.object({
      move: z.enum(MOVES),
      by: z.string(),
      on: z.int(),
      due: z.int(),
      category: z.enum(CATEGORIES).optional(),
      /** The work that it noticed, if it was work. */
      work: z.string().optional(),
    }),
  ),
  /** Moves of its own or its backer's, announced and not yet made. */
  plans: z.array(rivalPlanSchema).default([]),
  /** The last days on which the player knows its books, and on which it keeps a truce. */
  scoutedUntil: z.int().optional(),
  truceUntil: z.int().optional(),
  /** A markup that replaces its strategy's for a while. */
  stance: z.object({ markup: z.number(), until: z.int() }).readonly().optional(),
});
export type Keeper = z.infer<typeof keeperSchema>;

const purseSchema = z.object({
  cash: z.int(),
  /** Days in a row that ended with no cash. */
  brokeDays: z.int(),
});
export type Purse = z.infer<typeof purseSchema>;

/** The player's first shop, a branch, or a rival: all obey the same market, costs and stock. */
const storeSchema = z.object({
  /** `PLAYER`, or the id of a rival. */
  owner: z.string(),
  products: z.array(productSchema),
  /** The special of the week. If its recipe is also on the menu, that product is the one sold. */
  special: productSchema.optional(),
  /** The recipe of last week's special, whose traits people have tired of. */
  lastSpecial: z.string().optional(),
  /** In the order of use: oldest first, behind any from the mountain. */
  stock: z.array(lotSchema),
  staff: z.array(partTimerSchema),
  hygiene: z.number(),
  fryer: z.number(),
  modifiers: z.array(modifierSchema),
  /** Won so far today, apart from trade: work paid for, stock thrown out, events, and recruits' meals. */
  ledger: z.object({
    work: z.number(),
    waste: z.number(),
    other: z.number(),
    meals: z.number().optional(),
    /** Leases and the like, which are no part of the day's profit. */
    purchases: z.number().optional(),
  }),
  /** On the player's shops only. */
  appeal: appealSchema.optional(),
  creditUsed: z.boolean(),
  /** The first day on which each piece of work with a cooldown can be done again. */
  readyOn: byId,
  /** Daily, with orders and outlets, oldest first, as far back as the year is judged. */
  revenue: z.array(z.number()).readonly(),
  tally: tableSchema(TALLY, z.number()).readonly().default(NO_TALLY),
  /** A running average of how many wanted to buy, to stock by. */
  averageDemand: z.number(),
  keeper: keeperSchema.optional(),
  manager: z
    .object({ name: personNameSchema, wage: z.number(), life: lifeSchema.optional() })
    .readonly()
    .optional(),
  /** A rival's own money. */
  purse: purseSchema.optional(),
  /** The day on which each outlet that a backer has given a rival opened. */
  outlets: z.array(z.int()).readonly().optional(),
});
export type Store = z.infer<typeof storeSchema>;

/** Format 1 called `averageDemand` `custom`. */
const savedStoreSchema = z.preprocess(
  (saved) => (isRecord(saved) ? { averageDemand: saved.custom, ...saved } : saved),
  storeSchema,
);

export const customerSchema = z.object({
  name: personNameSchema,
  /** The percent chance of wanting chicken today. */
  desire: z.number(),
  likes: z.enum(CATEGORIES),
  /** The owner of the shop whose regular this is. */
  regularOf: z.string().nullable(),
});
export type Customer = z.infer<typeof customerSchema>;

const marketSchema = z.object({
  district: z.string(),
  /** The player's comes first. */
  stores: z.array(savedStoreSchema).min(1),
  /** Changed only after `draftCustomers`, because most actions leave them alone. */
  customers: z.array(customerSchema).readonly(),
  /** Rivals that went bankrupt, and when each one's place is taken. */
  vacancies: z.array(
    z.object({
      strategy: z.string(),
      due: z.int(),
      /** What is left of the shop, until it is bought or the sale ends. */
      forSale: z
        .object({ rival: z.string(), recipes: z.array(z.string()), until: z.int() })
        .readonly()
        .optional(),
    }),
  ),
});
export type Market = z.infer<typeof marketSchema>;

export const STREAMS = ["checks", "customers", "prices", "rivals", "people", "finds"] as const;
export const SERIES = ["profit", "revenue", "cash", "share", "sold"] as const;
export type Series = (typeof SERIES)[number];

export const shopStateSchema = z.object({
  ...purseSchema.shape,
  day: z.int(),
  hours: z.number(),
  character: z.string(),
  stats: statsSchema,
  exp: statsSchema,
  fatigue: z.number(),
  /** 0 to 100. Happiness is a curve over it. */
  mood: z.number(),
  /** The last day that a faint takes. */
  outUntil: z.int(),
  /** Home first, then one for each branch. */
  markets: z.array(marketSchema).min(1),
  /** Known and not on sale. */
  recipes: z.array(z.object({ recipe: z.string(), mastery: z.number() })),
  levels: tableSchema(PERKS, z.int()),
  progress: tableSchema(LINES, z.number()),
  /** Won a chicken, before modifiers. */
  marketPrice: z.number(),
  standingOrder: z.object({ grade: z.string(), upTo: z.int() }).optional(),
  applicants: z.array(partTimerSchema),
  /** Today's work, and what "repeat" does. */
  done: z.array(errandSchema.readonly()),
  plan: z.array(errandSchema).readonly(),
  /** The work for each day from Monday to Sunday. Until there is one, a week repeats `plan`. */
  weekPlan: z.array(z.array(errandSchema)).length(WEEKDAYS.length).readonly().optional(),
  standingRules: standingRulesSchema.prefault({}),
  week: weekSchema.prefault({}),
  premises: premisesSchema.prefault({}),
  lastWeek: weekBooksSchema.optional(),
  /** The Monday on which each kind of order was last offered. */
  offered: byId.default({}),
  /** The last Monday on which each recipe was dealt as a possible special. */
  dealt: byId.default({}),
  /** The id of what sets this year apart. */
  trend: z.string().optional(),
  sites: sitesSchema.prefault({}),
  traditions: traditionsSchema.prefault({}),
  /** How many seasons have ended with the player ahead in the standings. */
  seasonsLed: z.int().default(0),
  /** Traits that the Lab has bottled, and the one that has been added to each recipe. */
  sauces: z.array(z.string()).readonly().default([]),
  sauced: z.record(z.string(), z.string()).readonly().default({}),
  techniques: z.array(z.string()).readonly().default([]),
  contest: contestSchema.optional(),
  contestResults: z.array(contestResultSchema).readonly().default([]),
  /** The run is judged after one season. */
  short: z.boolean().default(false),
  /** This morning's prices, to tell what rivals will notice. */
  openingPrices: byId,
  /** At most a year of days, so that a save does not grow. */
  history: tableSchema(SERIES, z.array(z.number())).readonly(),
  report: reportSchema.readonly().optional(),
  /** Running daily averages: chickens, won, and customers turned away for each reason. */
  lately: tableSchema(LATELY, z.number()).readonly(),
  streams: tableSchema(STREAMS, streamSchema),
});
export type ShopState = z.infer<typeof shopStateSchema>;

/** What rules that only read are given. */
export interface Shop {
  content: ShopContent;
  shopState: ShopState;
}

/** A copy of the state that rules may change, and the log of what they did. */
export interface ShopDraft extends Shop {
  log: { push(event: ShopEvent): unknown };
  /** The action is the second try of a failed check. */
  isPushed?: boolean;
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
