// The duty-free shop. It opens before each city abroad, and stocks more at each city of a country.
import { entry } from "../entries.js";
import { type Refusal, refuse } from "../game.js";
import type { Good, TravelContent } from "./content.js";
import { countryOf } from "./itinerary.js";
import { goodsIn } from "./run.js";
import type { Traveller } from "./state.js";

export function tierAt(content: TravelContent, stage: string): number {
  return countryOf(content, stage).stages.indexOf(stage) + 1;
}

export function purchaseRefusal(
  content: TravelContent,
  stage: string,
  traveller: Traveller,
  good: Good,
): Refusal | undefined {
  const { kind, power, tier, price } = good;
  const { miles, slots, bag, sneakers } = traveller;
  if (tier > tierAt(content, stage)) return refuse("travel-not-stocked", { tier });
  if (kind === "bag" || kind === "sneakers") {
    const worn = sneakers === null ? 0 : entry(content.travelGoods, sneakers).power;
    if ((kind === "bag" ? slots : worn) >= power) return refuse("travel-have-better");
  } else if (kind === "pass" && goodsIn(content, traveller, "pass").length > 0)
    return refuse("travel-one-pass");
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
