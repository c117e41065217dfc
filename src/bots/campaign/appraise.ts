// What things are worth to a shop, in won. Where the outlook can tell, it is asked.
import type { Campaign, Story } from "../../engine/campaign/types.js";
import { sum } from "../../engine/numbers.js";
import { adLead } from "../../engine/shop/books.js";
import { dayOfYear } from "../../engine/shop/calendar.js";
import type { Timed } from "../../engine/shop/modifiers.js";
import { outlook } from "../../engine/shop/outlook.js";
import { home, homeMarket, type Store } from "../../engine/shop/state.js";

/** The year is won on revenue, so a won of it counts for this much beyond the profit it brings. */
const REVENUE_WEIGHT = 0.2;
/** Won for one of each, where the outlook cannot tell. */
const RULES_OF_THUMB = {
  hour: 25_000,
  fatigue: -1500,
  happiness: 1500,
  exp: 800,
  stat: 100_000,
  regular: 40_000,
  research: 4000,
  recipe: 500_000,
  manager: 3_000_000,
  upkeep: 2500,
  /** A point, for a day. */
  checks: 2000,
};

export function daysLeft(campaign: Campaign): number {
  return campaign.content.shopRules.year.days - dayOfYear(campaign) + 1;
}

/** Appraises one imagined morning. It changes the first shop to look, and always puts it back. */
export class Appraiser {
  readonly today: number;
  private awarenessPoint: number | undefined;

  constructor(readonly campaign: Campaign) {
    this.today = this.day();
  }

  private day(): number {
    const { profit, revenue } = outlook(this.campaign, homeMarket(this.campaign), home(this.campaign));
    return profit + revenue * REVENUE_WEIGHT;
  }

  /** What a day would gain with these parts of the store replaced. */
  gainWith(change: Partial<Store>): number {
    const store = home(this.campaign);
    const before = { ...store };
    Object.assign(store, change);
    const gain = this.day() - this.today;
    Object.assign(store, before);
    return gain;
  }

  private withModifiers(timed: readonly Timed[]): Partial<Store> {
    const { day } = this.campaign.state;
    return {
      modifiers: [
        ...home(this.campaign).modifiers,
        ...timed.map(({ what, by }) => ({ what, by, until: day })),
      ],
    };
  }

  awareness(points: number): number {
    const { products } = home(this.campaign);
    const lasts = Math.min(daysLeft(this.campaign), 100 / this.campaign.content.shopRules.awareness.fade);
    const more = products.map((product, index) =>
      index === 0 ? { ...product, awareness: product.awareness + 500 } : product,
    );
    this.awarenessPoint ??= (this.gainWith({ products: more }) / 500) * lasts;
    return points * this.awarenessPoint;
  }

  /** A point of mastery in one product, for the rest of the year. */
  mastery(recipe: string): number {
    const products = home(this.campaign).products.map((product) =>
      product.recipe === recipe
        ? { ...product, mastery: product.mastery + 10, price: product.price * 1.01 }
        : product,
    );
    return (this.gainWith({ products }) / 10) * daysLeft(this.campaign);
  }

  private modifiers(timed: readonly Timed[]): number {
    const { campaign } = this;
    const days = Math.min(daysLeft(campaign), Math.max(...timed.map((each) => each.days)));
    const total = (what: Timed["what"]): number => sum(timed, (each) => (each.what === what ? each.by : 0));
    if (total("closed") > 0) return -days * (this.today + campaign.content.shopRules.money.rent / 30);
    const lead = adLead(campaign, homeMarket(campaign), home(campaign));
    const gained = Math.max(0, lead + total("ads")) - Math.max(0, lead);
    const { custom } = home(campaign);
    const unseen =
      (gained === 0 ? 0 : this.awareness(gained / campaign.content.shopRules.awareness.wonPerPoint)) +
      total("checks") * RULES_OF_THUMB.checks -
      (total("ingredientPrice") / 100) * custom * campaign.state.marketPrice;
    return days * (this.gainWith(this.withModifiers(timed)) + unseen);
  }

  effects(effects: Story["effects"] | undefined): number {
    const { state } = this.campaign;
    const store = home(this.campaign);
    const total = (amounts: object | undefined): number =>
      sum(Object.values(amounts ?? {}) as number[], (by) => by);
    return sum(effects ?? [], (effect) => {
      const {
        cash = 0,
        stock = 0,
        hours = 0,
        fatigue = 0,
        happiness = 0,
        regulars = 0,
        hygiene = 0,
        fryer = 0,
      } = effect;
      const { awareness, mastery, modifier, rival } = effect;
      return (
        cash +
        stock * state.marketPrice +
        hours * RULES_OF_THUMB.hour +
        Math.max(fatigue, -state.fatigue) * RULES_OF_THUMB.fatigue +
        Math.min(happiness, 100 - state.mood) * RULES_OF_THUMB.happiness +
        regulars * RULES_OF_THUMB.regular +
        (Math.min(hygiene, 100 - store.hygiene) + Math.min(fryer, 100 - store.fryer)) *
          RULES_OF_THUMB.upkeep +
        total(effect.exp) * RULES_OF_THUMB.exp +
        total(effect.stat) * RULES_OF_THUMB.stat +
        total(effect.research) * RULES_OF_THUMB.research +
        (effect.recipe || effect.randomRecipe ? RULES_OF_THUMB.recipe : 0) +
        (effect.manager ? RULES_OF_THUMB.manager : 0) +
        (awareness ? this.awareness(awareness) : 0) +
        (mastery ? mastery * this.mastery(store.products[0]?.recipe ?? "") : 0) +
        (modifier ? this.modifiers(modifier) : 0) -
        // A rival's loss is shared with the other rival.
        (rival ? this.effects(rival.map(({ cash: _cash, ...felt }) => felt)) / 2 : 0)
      );
    });
  }
}
