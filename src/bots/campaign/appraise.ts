// What things are worth to a shop, in won. Where the outlook can tell, it is asked.

import type { Campaign, Story } from "../../engine/campaign/types.js";
import { findEntry } from "../../engine/entries.js";
import { clamp, sum } from "../../engine/numbers.js";
import { daysLeft, weekdayOf, yearOf } from "../../engine/shop/calendar.js";
import { strongestRival } from "../../engine/shop/market/backing.js";
import { perk } from "../../engine/shop/owner/perks.js";
import { home, homeMarket, type Store } from "../../engine/shop/state.js";
import { adLead } from "../../engine/shop/store/books.js";
import type { Timed } from "../../engine/shop/store/modifiers.js";
import type { Modifiable } from "../../engine/shop/vocabulary.js";
import { weekSchema } from "../../engine/shop/week/state.js";
import { type Change, type Day, Forecast, scaledDay } from "./forecast.js";
import { effectsWorth } from "./worth.js";

/** What a bot cares for. */
export interface Aim {
  /** What a won of revenue counts for beyond its profit, before the days that decide the year and in them. */
  early: number;
  judged: number;
  /** It counts what the leading rival loses, and the awareness that sales bring. */
  farsighted: boolean;
  /** Days ahead that it looks when something pays for ever. */
  horizon: number;
}

/** Forecasts that move slowly, kept from one morning to the next. */
export type Notebook = Map<string, Day>;

// Won a day, guessed: a point on every check, of satisfaction, and a percent of wear or fatigue.
const CHECK_POINT = 2000;
const SERVICE_POINT = 400;
const TOIL_POINT = 300;
/** Awareness is forecast in steps of this many points. */
const AWARENESS_STEP = 500;
/** The kitchen that orders take on an average day, as a part of the counter's demand. */
const FOR_ORDERS = 0.12;
/** Percent more visitors that a special brings in an average week. */
const FROM_SPECIAL = 30;
const NO_WEEK = weekSchema.parse({});
/** Parts of a day's takings, guessed: one more die a week, and a percent on what orders pay. */
const [A_DIE, ORDER_POINT] = [0.015, 0.002];
const NOT_IN_OUTLOOK: readonly Modifiable[] = [
  "dice",
  "orderPay",
  "ads",
  "checks",
  "ingredientPrice",
  "service",
  "wear",
  "fatigue",
];

/** What turns this morning into an ordinary day: the rest of yesterday's routine done, and an average weekday. */
function ordinary(campaign: Campaign): Change[] {
  const { content, shopState } = campaign;
  const boxes = shopState.week.orders.length > 0 ? home(campaign).averageDemand * FOR_ORDERS : 0;
  const changes: Change[] = [
    { what: "kitchen", by: -boxes },
    { what: "reach", by: home(campaign).special ? FROM_SPECIAL : 0 },
    { what: "demand", by: 10_000 / content.shopRules.year.demand[weekdayOf(shopState.day)] - 100 },
  ];
  for (const { work } of shopState.plan) {
    if (shopState.done.some((errand) => errand.work === work)) continue;
    for (const { modifier = [] } of findEntry(content.work, work)?.success ?? [])
      changes.push(...modifier.filter(({ days }) => days === 1));
  }
  return changes;
}

/** Appraises one imagined moment. */
export class Appraiser {
  private nowForecast: Forecast | undefined;
  private usualForecast: Forecast | undefined;
  private point: number | undefined;

  constructor(
    readonly campaign: Campaign,
    readonly aim: Aim,
    private readonly notebook: Notebook = new Map(),
  ) {}

  private get watched(): Store | undefined {
    return this.aim.farsighted ? strongestRival(this.campaign) : undefined;
  }

  /** Today, as things stand. */
  get now(): Forecast {
    this.nowForecast ??= new Forecast(this.campaign, this.watched);
    return this.nowForecast;
  }

  /** For what lasts beyond today. */
  get usual(): Forecast {
    const { content, shopState } = this.campaign;
    this.usualForecast ??= new Forecast(
      { content, shopState: { ...shopState, week: NO_WEEK } },
      this.watched,
      ordinary(this.campaign),
    );
    return this.usualForecast;
  }

  /** The days that count for something that pays for ever. */
  get ahead(): number {
    return Math.min(this.aim.horizon, daysLeft(this.campaign));
  }

  noted(key: string, forecast: (usual: Forecast) => Day): Day {
    const day = this.notebook.get(key) ?? forecast(this.usual);
    this.notebook.set(key, day);
    return day;
  }

  /** A daily gain for `days`, of which the part `kept` is left from each day to the next. */
  private over({ profit, lead }: Day, days: number, kept: number): number {
    const left = daysLeft(this.campaign);
    const span = (until: number): number => (kept === 1 ? until : (1 - kept ** until) / (1 - kept));
    const all = span(Math.min(days, left));
    const early = span(clamp(left - yearOf(this.campaign).judgedDays, 0, days));
    return profit * all + lead * (early * this.aim.early + (all - early) * this.aim.judged);
  }

  worth(gain: Day, days = 1): number {
    const direct = this.over(gain, days, 1);
    if (!this.aim.farsighted) return direct;
    this.point ??= this.awareness(1);
    const heard = gain.sold * this.campaign.content.shopRules.awareness.perSale;
    return direct + heard * Math.min(days, daysLeft(this.campaign)) * this.point;
  }

  awareness(points: number): number {
    const size = Math.max(1, Math.round(points / AWARENESS_STEP)) * AWARENESS_STEP;
    const gain = this.noted(`awareness ${size}`, (usual) =>
      usual.gainWith({
        products: usual.store.products.map((product, index) =>
          index === 0 ? { ...product, awareness: product.awareness + size } : product,
        ),
      }),
    );
    const kept = 1 - this.campaign.content.shopRules.awareness.fade / 100;
    return (this.over(gain, daysLeft(this.campaign), kept) * points) / size;
  }

  /** A point of mastery in one product, with the price that it allows. */
  mastery(recipe: string, days: number = daysLeft(this.campaign)): number {
    const gain = this.noted(`mastery ${recipe}`, (usual) =>
      usual.gainWith({
        products: usual.store.products.map((product) =>
          product.recipe === recipe
            ? { ...product, mastery: product.mastery + 10, price: product.price * 1.01 }
            : product,
        ),
      }),
    );
    return this.worth(scaledDay(gain, 1 / 10), days);
  }

  /** A point of quality in every product, with the prices that it allows. */
  quality(days: number): number {
    const gain = this.noted("quality", (usual) =>
      usual.gainWith({
        products: usual.store.products.map((product) => ({
          ...product,
          mastery: product.mastery - 9,
          price: product.price * 0.991,
        })),
      }),
    );
    return this.worth(scaledDay(gain, -1 / 3), days);
  }

  private advertising(won: number, days: number): number {
    const { campaign } = this;
    const store = home(campaign);
    const { wonPerPoint, fade } = campaign.content.shopRules.awareness;
    const lead = adLead(campaign, homeMarket(campaign), store);
    const more = won * (1 + perk(campaign, store, "advertising") / 100);
    // Where a rival is ahead, the same won takes as much off its lead.
    const gained = this.aim.farsighted ? more : Math.max(0, lead + more) - Math.max(0, lead);
    const held = Math.min(days, 100 / fade);
    return (this.awareness((gained / wonPerPoint) * held) * days) / held;
  }

  modifiers(timed: readonly Timed[]): number {
    const { campaign } = this;
    const { shopState } = campaign;
    const days = Math.min(daysLeft(campaign), Math.max(...timed.map((each) => each.days)));
    const total = (what: Modifiable): number => sum(timed, (each) => (each.what === what ? each.by : 0));
    if (total("closed") > 0) return -this.shutDay() * days;
    const seen = timed.filter(({ what }) => !NOT_IN_OUTLOOK.includes(what));
    const ads = total("ads");
    const unseen =
      (total("dice") * A_DIE + total("orderPay") * ORDER_POINT) * shopState.lately.revenue +
      total("checks") * CHECK_POINT -
      (total("ingredientPrice") / 100) * home(campaign).averageDemand * shopState.marketPrice +
      total("service") * SERVICE_POINT -
      (total("wear") + total("fatigue")) * TOIL_POINT;
    return (
      (seen.length === 0 ? 0 : this.worth((days === 1 ? this.now : this.usual).gainUnder(seen), days)) +
      (ads === 0 ? 0 : this.advertising(ads, days)) +
      unseen * days
    );
  }

  /** What is lost with the door shut for a day. The rent runs on. */
  shutDay(): number {
    const { rent, upkeep, month } = this.campaign.content.shopRules.money;
    const { profit, sold, lead } = this.now.day;
    // The rival's revenue is already taken off the lead, and it gains the customers as well.
    const lost = this.aim.farsighted ? this.campaign.shopState.lately.revenue * 1.3 : lead;
    return this.worth({ profit: profit + (rent + upkeep) / month, lead: lost, sold });
  }

  effects(effects: Story["effects"] | undefined): number {
    return effectsWorth(this, effects);
  }
}
