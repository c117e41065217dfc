// The engine's outlook for the first shop, asked "what if".

import { isOneOf } from "../../engine/records.js";
import { type Following, followingOf, outlookFrom } from "../../engine/shop/market/outlook.js";
import { type Standing, standingsWith } from "../../engine/shop/market/share.js";
import { home, homeMarket, rivalsIn, type Shop, type Store } from "../../engine/shop/state.js";
import { type Menu, menuOf, prestigeOf } from "../../engine/shop/store/menu.js";
import type { Timed } from "../../engine/shop/store/modifiers.js";
import { fairPrice, menuPrice, qualityOf } from "../../engine/shop/store/store.js";
import { CATEGORIES } from "../../engine/shop/vocabulary.js";
import { type Appetite, appetiteIn, ordinaryAppetite } from "../../engine/shop/week/board.js";

/** An average day, or the difference between two. */
export interface Day {
  profit: number;
  /** Revenue, less the watched rival's. */
  lead: number;
  sold: number;
}

/** Won that a box which is not packed is taken to cost, with its part of the fine. */
const UNPACKED_BOX = 50_000;

export type Change = Pick<Timed, "what" | "by">;

export function scaledDay({ profit, lead, sold }: Day, by: number): Day {
  return { profit: profit * by, lead: lead * by, sold: sold * by };
}

/** It swaps the first shop for a changed one to look, and always puts it back. */
export class Forecast {
  readonly store: Store;
  readonly day: Day;
  private readonly appetite: Appetite;
  private readonly menus: Menu[];
  private readonly following: Following;
  private readonly watched: { index: number; following: Following } | undefined;

  /** With `assumed`, modifiers to count as running, it is of an ordinary day and not of today. */
  constructor(
    private readonly shop: Shop,
    rival: Store | undefined,
    private readonly assumed?: readonly Change[],
  ) {
    const market = homeMarket(shop);
    this.store = assumed ? withChanges(plainly(shop), assumed) : home(shop);
    this.appetite = this.appetiteNow();
    this.menus = rivalsIn(market).map((store) => menuOf(shop, store, this.appetite));
    this.following = followingOf(market, this.store);
    this.watched = rival && { index: market.stores.indexOf(rival), following: followingOf(market, rival) };
    this.day = this.dayOf(this.store, false);
  }

  private appetiteNow(): Appetite {
    return (this.assumed ? ordinaryAppetite : appetiteIn)(this.shop, homeMarket(this.shop));
  }

  private dayOf(store: Store, tastesMoved: boolean): Day {
    const { shop, watched } = this;
    const market = homeMarket(shop);
    const real = home(shop);
    market.stores[0] = store;
    const appetite = tastesMoved ? this.appetiteNow() : this.appetite;
    const menus = market.stores.map(
      (each, index) => (!tastesMoved && this.menus[index - 1]) || menuOf(shop, each, appetite),
    );
    const all = standingsWith(shop, market, menus);
    const { profit, revenue, sold, boxesShort } = outlookFrom(
      shop,
      market,
      all[0] as Standing,
      this.following,
    );
    const theirs = watched
      ? outlookFrom(shop, market, all[watched.index] as Standing, watched.following).revenue
      : 0;
    market.stores[0] = real;
    return { profit: profit - boxesShort * UNPACKED_BOX, lead: revenue - theirs, sold };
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

/** The first shop without what it does for this week alone: no special, and every price the fair one. */
function plainly(shop: Shop): Store {
  const { special: _special, ...store } = home(shop);
  const products = store.products.map((product) => ({
    ...product,
    price: menuPrice(
      shop,
      fairPrice(shop, product.recipe, qualityOf(shop, store, product.mastery)) *
        prestigeOf(shop, store, product.recipe),
    ),
  }));
  return { ...store, products };
}
