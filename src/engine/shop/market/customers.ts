import { callDice } from "../../dice.js";
import { draftOf } from "../../draft.js";
import type { Named } from "../../entries.js";
import { entry } from "../../entries.js";
import { pick, pickWeighted, randomInt, type Stream } from "../../random.js";
import { weekdayOf } from "../calendar.js";
import { keeperStat, perk } from "../owner/perks.js";
import {
  type Customer,
  customerSchema,
  home,
  type Market,
  type PersonName,
  type Shop,
  type ShopDraft,
  type Store,
} from "../state.js";
import { factor, modifier } from "../store/modifiers.js";
import { CATEGORIES } from "../vocabulary.js";

/** The individual customers' rule works out to a purchase this many days apart. */
export const INDIVIDUALS_BUY_EVERY = 5.7;

const customersSchema = customerSchema.array();

export function sameName(a: PersonName, b: PersonName): boolean {
  return a.family === b.family && a.given === b.given;
}

/** A Korean name, and if a few tries can find one, none of `taken`. */
export function drawName(
  { content, shopState }: ShopDraft,
  taken: readonly { name: PersonName }[],
): PersonName {
  const draw = (names: Named[]): string => pick(shopState.streams.people, names)?.id ?? "";
  for (let tries = 0; ; tries++) {
    const name = { family: draw(content.familyNames), given: draw(content.givenNames) };
    if (tries === 20 || !taken.some((other) => sameName(other.name, name))) return name;
  }
}

/** Somewhere between one purchase and the next. */
export function drawDesire(stream: Stream): number {
  return randomInt(stream, 0, 25);
}

export function populate(shop: ShopDraft, district: string): Customer[] {
  const { people, tastes } = entry(shop.content.districts, district);
  const stream = shop.shopState.streams.people;
  const customers: Customer[] = [];
  while (customers.length < Math.round((people * shop.content.shopRules.customers.individuals) / 100)) {
    const likes = pickWeighted(stream, CATEGORIES, (category) => tastes[category]) ?? CATEGORIES[0];
    customers.push({
      name: drawName(shop, customers),
      desire: drawDesire(stream),
      likes,
      regularOf: null,
    });
  }
  return customers;
}

/** Gives this market customers of its own, which rules may then change. */
export function draftCustomers(market: Market): void {
  market.customers = draftOf<readonly Customer[]>(customersSchema, market.customers);
}

/** Desire grows by a tenth of a roll, and is the chance of wanting chicken today. */
export function getsHungry({ shopState }: ShopDraft, customer: Customer): boolean {
  const stream = shopState.streams.customers;
  customer.desire = Math.min(100, customer.desire + Math.floor(callDice(stream) / 10));
  return callDice(stream) <= customer.desire;
}

/** How today compares with a usual day: the weekday, and events. */
export function demandToday(shop: Shop): number {
  return (
    (shop.content.shopRules.year.demand[weekdayOf(shop.shopState.day)] / 100) * factor(home(shop), "demand")
  );
}

/** The part of its visitors that a dirty shop or a worn fryer has not put off. */
export function undeterred({ content }: Shop, store: Store): number {
  const { hygiene, fryer, customers } = content.shopRules;
  const neglect =
    Math.max(0, hygiene.soundAbove - store.hygiene) + Math.max(0, fryer.warnBelow - store.fryer) / 2;
  return Math.max(0, 1 - (neglect * customers.putOff) / 100);
}

/** The numeric customers who come to a store on this roll, before crowds and cravings. */
export function numericVisitors(
  shop: Shop,
  market: Market,
  store: Store,
  share: number,
  roll: number,
): number {
  const pool = (entry(shop.content.districts, market.district).people - market.customers.length) * share;
  const usual = pool / shop.content.shopRules.customers.buysEvery;
  return ((usual * (50 + roll)) / 100) * demandToday(shop) * factor(store, "reach") * undeterred(shop, store);
}

export function satisfactionOf(shop: Shop, store: Store): number {
  return Math.max(
    0,
    keeperStat(shop, store, "service") + perk(shop, store, "service") + modifier(store, "service"),
  );
}

export function regularsOf(market: Market, store: Store): Customer[] {
  return market.customers.filter(({ regularOf }) => regularOf === store.owner);
}
