// The duty-free shop. It opens before each city abroad, and stocks more at each city of a country.
import { entry } from "../entries.js";
import { type Refusal, refuse } from "../game.js";
import type { Good, TravelContent } from "./content.js";
import { countryOf } from "./itinerary.js";
import { basicKit, goodsIn } from "./run.js";
import type { AfterRun, Kit, Traveller, TravelState } from "./state.js";

export interface Counter {
  shopper: Traveller;
  tier: number;
}

/** Who is shopping, and the highest tier on sale. A day trip is packed from every shelf, on an allowance. */
export function counterOf(
  content: TravelContent,
  { stage, dayTrip, packed, traveller }: TravelState,
): Counter {
  if (!dayTrip) return { shopper: traveller, tier: countryOf(content, stage).stages.indexOf(stage) + 1 };
  const shopper = packed ?? { ...basicKit(content), ...content.travelRules.packing, paid: {} };
  return { shopper, tier: Math.max(...content.travelGoods.map(({ tier }) => tier)) };
}

/** What the runner takes to the start line. */
export function kitOf(content: TravelContent, { dayTrip, packed, traveller }: TravelState): Kit {
  return dayTrip ? (packed ?? basicKit(content)) : traveller;
}

/** The miles that a cleared city adds to the wallet: what it has not paid already on this trip. */
export function milesDue({ dayTrip, traveller, stage, result }: AfterRun): number {
  return dayTrip ? 0 : Math.max(0, result.miles - (traveller.paid[stage] ?? 0));
}

export function purchaseRefusal(content: TravelContent, counter: Counter, good: Good): Refusal | undefined {
  const traveller = counter.shopper;
  const { kind, power, tier, price } = good;
  const { miles, slots, bag, sneakers } = traveller;
  if (tier > counter.tier) return refuse("travel-not-stocked", { tier });
  if (kind === "bag" || kind === "sneakers") {
    const worn = sneakers === null ? 0 : entry(content.travelGoods, sneakers).power;
    if ((kind === "bag" ? slots : worn) >= power) return refuse("travel-have-better");
  } else if (kind === "pass" && goodsIn(content, traveller, "pass").length > 0)
    return refuse("travel-one-pass");
  else if ((kind === "flask" || kind === "magnet") && goodsIn(content, traveller, kind).length > 0)
    return refuse("travel-one-each");
  else if (bag.length >= slots) return refuse("travel-bag-full");
  return price > miles ? refuse("travel-too-dear", { short: price - miles }) : undefined;
}

/** A lunchbox goes in the bag like the rest: buying one heals nothing. */
export function afterBuying(traveller: Traveller, good: Good): Traveller {
  const paid = { ...traveller, miles: traveller.miles - good.price };
  if (good.kind === "bag") return { ...paid, slots: good.power };
  if (good.kind === "sneakers") return { ...paid, sneakers: good.id };
  return { ...paid, bag: [...paid.bag, good.id] };
}

/** Undefined if the shopper has none. What was packed on an allowance goes back on the shelf for its price. */
export function afterDiscarding(traveller: Traveller, good: Good, refunds: boolean): Traveller | undefined {
  const { bag, sneakers } = traveller;
  const left = { ...traveller, miles: traveller.miles + (refunds ? good.price : 0) };
  if (refunds && sneakers === good.id) return { ...left, sneakers: null };
  return bag.includes(good.id) ? { ...left, bag: bag.toSpliced(bag.indexOf(good.id), 1) } : undefined;
}
