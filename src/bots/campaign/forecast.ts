// The engine's outlook for the first shop, asked "what if".

import { isOneOf } from "../../engine/records.js";
import { type Following, followingOf, outlookFrom } from "../../engine/shop/market/outlook.js";
import { type Standing, standingsWith } from "../../engine/shop/market/share.js";
import { home, homeMarket, type Shop, type Store } from "../../engine/shop/state.js";
import { type Dish, dishesOf, tastesIn } from "../../engine/shop/store/menu.js";
import type { Timed } from "../../engine/shop/store/modifiers.js";
import { CATEGORIES, type Tastes } from "../../engine/shop/vocabulary.js";

/** An average day, or the difference between two. */
export interface Day {
  profit: number;
  /** Revenue, less the watched rival's. */
  lead: number;
  sold: number;
}

export type Change = Pick<Timed, "what" | "by">;

export function scaledDay({ profit, lead, sold }: Day, by: number): Day {
  return { profit: profit * by, lead: lead * by, sold: sold * by };
}

/** It swaps the first shop for a changed one to look, and always puts it back. */
export class Forecast {
  readonly store: Store;
  readonly day: Day;
  private readonly tastes: Tastes;
  private readonly menus: Dish[][];
  private readonly following: Following;
  private readonly watched: { index: number; following: Following } | undefined;

  /** `assumed` are modifiers to count as running. */
  constructor(
    private readonly shop: Shop,
    rival: Store | undefined,
    assumed: readonly Change[] = [],
  ) {
    const market = homeMarket(shop);
    this.store = withChanges(home(shop), assumed);
    this.tastes = tastesIn(shop, market);
    this.menus = market.stores.map((store, index) => (index === 0 ? [] : dishesOf(shop, store, this.tastes)));
    this.following = followingOf(market, this.store);
    this.watched = rival && { index: market.stores.indexOf(rival), following: followingOf(market, rival) };
    this.day = this.dayOf(this.store, false);
  }

  private dayOf(store: Store, tastesMoved: boolean): Day {
    const { shop, watched } = this;
    const market = homeMarket(shop);
    const real = home(shop);
    market.stores[0] = store;
    const tastes = tastesMoved ? tastesIn(shop, market) : this.tastes;
    const menus = market.stores.map((each, index) =>
      index === 0 || tastesMoved ? dishesOf(shop, each, tastes) : (this.menus[index] ?? []),
    );
    const all = standingsWith(shop, market, menus);
    const { profit, revenue, sold } = outlookFrom(shop, market, all[0] as Standing, this.following);
    const theirs = watched
      ? outlookFrom(shop, market, all[watched.index] as Standing, watched.following).revenue
      : 0;
    market.stores[0] = real;
    return { profit, lead: revenue - theirs, sold };
  }

  private gain(store: Store, tastesMoved: boolean): Day {
    const { profit, lead, sold } = this.dayOf(store, tastesMoved);
    return { profit: profit - this.day.profit, lead: lead - this.day.lead, sold: sold - this.day.sold };
  }

  /** What a day would gain with these parts of the store replaced. */
  gainWith(parts: Partial<Store>): Day {
    return this.gain({ ...this.store, ...parts }, false);
  }

  gainUnder(changes: readonly Change[]): Day {
    const tastesMoved = changes.some(({ what }) => isOneOf(CATEGORIES, what));
    return this.gain(withChanges(this.store, changes), tastesMoved);
  }
}

function withChanges(store: Store, changes: readonly Change[]): Store {
  const added = changes.map(({ what, by }) => ({ what, by, until: 0 }));
  return added.length === 0 ? store : { ...store, modifiers: store.modifiers.concat(added) };
}
