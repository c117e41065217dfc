// Whom a shop's dishes draw, and what a customer does once inside.
import { entry } from "../../entries.js";
import { clamp } from "../../numbers.js";
import type { Recipe } from "../content.js";
import { knackOf } from "../owner/perks.js";
import { homeMarket, PLAYER, type Product, type Shop, type Store } from "../state.js";
import { CATEGORIES, type Category } from "../vocabulary.js";
import { type Appetite, type Turnout, traitBits } from "../week/board.js";
import { factor, modifier } from "./modifiers.js";
import { onSale } from "./products.js";
import { fairPrice, qualityIn } from "./store.js";

/** A product as customers see it today. */
export interface Dish {
  product: Product;
  recipe: Recipe;
  /** As `traitBits`. */
  traits: number;
  isSpecial: boolean;
  quality: number;
  fair: number;
  /** The chance that a visitor leaves with this. */
  bought: number;
  /** Its part of the shop's sales; the parts sum to 1 even where nothing sells. */
  weight: number;
}

export interface Menu {
  dishes: Dish[];
  /** Visitors from each crowd, where 1 is what the shop's share brings on an ordinary day. */
  draws: number[];
  /** Their sum, and the part of it that the special brings. */
  traffic: number;
  specialTraffic: number;
}

/** With the sauce that the player has added. */
export function traitsOf({ content, shopState }: Shop, recipe: string, owner: string = PLAYER): string[] {
  const { traits } = entry(content.recipes, recipe);
  const sauce = owner === PLAYER ? shopState.sauced[recipe] : undefined;
  return sauce === undefined ? traits : [...traits, sauce];
}

/** What a shop's fittings and people do to the fair price of a dish, as a factor. */
export function prestigeOf(shop: Shop, store: Store, recipe: string): number {
  let percent = 100 + modifier(store, "premium");
  for (const trait of traitsOf(shop, recipe, store.owner)) percent += store.appeal?.traits[trait] ?? 0;
  return Math.max(1, percent) / 100;
}

/** What changes a trait's draw in a store's special: being last week's, another shop's too, or the fad. */
export type Palate = Record<"repeated" | "shared" | "fad", { traits: number; percent: number }>;

export function palateOf(shop: Shop, store: Store): Palate {
  const { owner, lastSpecial } = store;
  const rules = shop.content.weekRules.special;
  const { fad } = shop.shopState.week;
  const bits = traitBits(shop.content);
  let shared = 0;
  for (const other of homeMarket(shop).stores)
    if (other.owner !== owner && other.special)
      shared |= bits(traitsOf(shop, other.special.recipe, other.owner));
  const part = (traits: number, what: keyof Palate, usual: number): Palate[keyof Palate] => ({
    traits,
    percent: Math.max(0, usual + modifier(store, what)),
  });
  const last = lastSpecial === undefined ? 0 : bits(traitsOf(shop, lastSpecial, owner));
  return {
    repeated: part(last, "repeated", rules.repeated),
    shared: part(shared, "shared", rules.shared),
    fad: part(fad ? bits([fad.trait]) : 0, "fad", 100),
  };
}

/** The cravings that a special meets, as `traitBits`, each counted for what is left of its draw. */
export function cravingsDrawn({ repeated, shared, fad }: Palate, met: number): number {
  let total = 0;
  for (let left = met; left !== 0; left &= left - 1) {
    const trait = left & -left;
    total +=
      (trait & repeated.traits ? repeated.percent / 100 : 1) *
      (trait & shared.traits ? shared.percent / 100 : 1) *
      (trait & fad.traits ? fad.percent / 100 : 1);
  }
  return total;
}

/** How many of the cravings these traits meet. Both are `traitBits`. */
export function cravingsMet(traits: number, craves: number): number {
  let count = 0;
  for (let met = traits & craves; met !== 0; met &= met - 1) count++;
  return count;
}

/** Certain up to the fair price, never at twice that, and a straight line between. */
export function buyChance(price: number, fair: number): number {
  return price <= fair ? 1 : clamp(2 - price / fair, 0, 1);
}

/** How one of a crowd takes to a dish. A fan is one who likes its category best. */
interface Appeal {
  pull: number;
  buys: number;
  fanPull: number;
  fanBuys: number;
}

function bargainOf(price: number, worth: number): number {
  return price * 2 <= worth ? 4 : (worth / price) * (worth / price);
}

/** A visitor is drawn to good value and to what they crave, and then decides on the price. */
function appealsOf({ content }: Shop, store: Store): (dish: Dish, turnout: Turnout) => Appeal {
  const { cravings, special } = content.weekRules;
  const { price: rules, customers } = content.shopRules;
  const premium = (cravings.premium + modifier(store, "craving")) / 100;
  return ({ product: { price }, traits, fair, isSpecial }, { crowd, craves }) => {
    const met = cravingsMet(traits, craves);
    const worth = fair * (crowd.purse / 100) * (1 + met * premium);
    const fanWorth = (worth * (100 + rules.fanPremium)) / 100;
    const draw = (1 + (met * cravings.pull) / 100) * (isSpecial ? special.pull : 1);
    const [buys, fanBuys] = [buyChance(price, worth), buyChance(price, fanWorth)];
    return {
      buys,
      fanBuys,
      pull: buys * bargainOf(price, worth) * draw,
      fanPull: fanBuys * bargainOf(price, fanWorth) * draw * customers.fanPull,
    };
  };
}

/** For one visitor, the chance of leaving with each dish. */
export function chancesFor(
  shop: Shop,
  store: Store,
  dishes: readonly Dish[],
  turnout: Turnout,
  taste: Category,
): number[] {
  const appealOf = appealsOf(shop, store);
  let total = 0;
  const chances = dishes.map((dish) => {
    const { pull, buys, fanPull, fanBuys } = appealOf(dish, turnout);
    const isFan = dish.recipe.category === taste;
    total += isFan ? fanPull : pull;
    return isFan ? fanPull * fanBuys : pull * buys;
  });
  return chances.map((chance) => (total === 0 ? 0 : chance / total));
}

function dishesOn(shop: Shop, store: Store): Dish[] {
  const qualityAt = qualityIn(shop, store);
  const bits = traitBits(shop.content);
  return onSale(store).map((product) => {
    const quality = qualityAt(product.mastery);
    return {
      product,
      recipe: entry(shop.content.recipes, product.recipe),
      traits: bits(traitsOf(shop, product.recipe, store.owner)),
      isSpecial: product.recipe === store.special?.recipe,
      quality,
      fair: fairPrice(shop, product.recipe, quality) * prestigeOf(shop, store, product.recipe),
      bought: 0,
      weight: 0,
    };
  });
}

/**
 * `chancesFor`, summed over every crowd and taste. It is written apart, with no list made for each
 * visitor, because bots ask for it a hundred thousand times a year.
 */
export function menuOf(shop: Shop, store: Store, { tastes, crowds }: Appetite): Menu {
  const { cravings, special } = shop.content.weekRules;
  const appealOf = appealsOf(shop, store);
  const dishes = dishesOn(shop, store);
  const categories = dishes.map(({ recipe }) => CATEGORIES.indexOf(recipe.category));
  const likings = [tastes.fried, tastes.sauced, tastes.roasted, tastes.foreign];
  const specialDraw =
    (special.draw / 100) * factor(store, "special") * knackOf(shop, store, "service", special.perService);
  const palate = store.special && crowds.length > 0 ? palateOf(shop, store) : undefined;
  const menu: Menu = { dishes, draws: [], traffic: 0, specialTraffic: 0 };
  for (const turnout of crowds) {
    const fans = [0, 0, 0, 0];
    let [pulls, tempting, drawn] = [0, 0, 0];
    const appeals = dishes.map((dish, index) => {
      const appeal = appealOf(dish, turnout);
      const category = categories[index] ?? 0;
      pulls += appeal.pull;
      fans[category] = (fans[category] ?? 0) + appeal.fanPull - appeal.pull;
      // A dish that most would not pay for draws nobody.
      if (appeal.buys >= 0.5) tempting |= dish.traits;
      if (dish.isSpecial && palate)
        drawn = cravingsDrawn(palate, dish.traits & turnout.craves) * specialDraw * appeal.buys;
      return appeal;
    });
    const heads =
      turnout.heads *
      (turnout.crowd.lured ? factor(store, "lure") : 1) *
      Math.max(0, 1 + (store.appeal?.crowds[turnout.crowd.id] ?? 0) / 100);
    const draw =
      heads * ((cravings.baseDraw + cravingsMet(tempting, turnout.craves) * cravings.menuDraw) / 100 + drawn);
    menu.draws.push(draw);
    menu.traffic += draw;
    menu.specialTraffic += heads * drawn;
    let everyone = 0;
    const byTaste = fans.map((extra, taste) => {
      const part = pulls + extra > 0 ? (likings[taste] ?? 0) / (pulls + extra) : 0;
      everyone += part;
      return part;
    });
    appeals.forEach(({ pull, buys, fanPull, fanBuys }, index) => {
      const own = byTaste[categories[index] ?? 0] ?? 0;
      const dish = dishes[index];
      if (dish) dish.bought += draw * (pull * buys * (everyone - own) + fanPull * fanBuys * own);
    });
  }
  let sales = 0;
  for (const dish of dishes) {
    dish.bought = menu.traffic === 0 ? 0 : dish.bought / menu.traffic;
    sales += dish.bought;
  }
  for (const dish of dishes) dish.weight = sales === 0 ? 1 / dishes.length : dish.bought / sales;
  return menu;
}

/** The fair price as the player is told it, to the nearest ₩100. */
export function quotedFairPrice({ fair }: Pick<Dish, "fair">): number {
  return Math.round(fair / 100) * 100;
}
