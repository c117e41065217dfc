// One idea, held to all year. Each is the greedy bot in everything else.

import { OUTINGS } from "../../engine/campaign/outings/content.js";
import { storyAction } from "../../engine/campaign/reduce.js";
import type { Choice } from "../../engine/campaign/story/content.js";
import { openStream, random } from "../../engine/random.js";
import { keysOf, tableOf } from "../../engine/records.js";
import type { ShopAction } from "../../engine/shop/actions.js";
import { weekdayOf } from "../../engine/shop/calendar.js";
import { errandsOf } from "../../engine/shop/owner/errands.js";
import { home, type Product, type Shop } from "../../engine/shop/state.js";
import { onSale } from "../../engine/shop/store/products.js";
import { fairPrice, menuPrice, qualityOf } from "../../engine/shop/store/store.js";
import { errandFor, WAYS, type Ways } from "./errands.js";
import { byTheHour, greedy } from "./greedy.js";
import type { Style } from "./shopkeeper.js";

/** Won: more than anything else could earn. */
const AT_ANY_COST = 1e9;

export function priced(priceOf: (shop: Shop, product: Product) => number): Style {
  return {
    ...greedy(),
    prices: ({ campaign }) =>
      onSale(home(campaign)).flatMap((product): ShopAction[] => {
        const price = menuPrice(campaign, priceOf(campaign, product));
        return price === product.price ? [] : [{ type: "setPrice", recipe: product.recipe, price }];
      }),
  };
}

/** `percent` of the fair price. */
export function markedUp(percent: number): Style {
  return priced(
    (shop, { recipe, mastery }) =>
      (fairPrice(shop, recipe, qualityOf(shop, home(shop), mastery)) * percent) / 100,
  );
}

const advertising: Ways = (_appraiser, work) =>
  work.kind === "advertise" ? [{ errand: errandFor(work), worth: AT_ANY_COST }] : [];

/** Does no other work. */
export function allAdvertising(): Style {
  return {
    ...greedy([]),
    agenda: byTheHour(
      [],
      tableOf(keysOf(WAYS), () => advertising),
    ),
  };
}

/** Buys every advert first, and spends the hours that are left as usual. */
export function everyAdvert(): Style {
  const effects: Ways = (appraiser, work) =>
    (work.kind === "advertise" ? advertising : WAYS.effects)(appraiser, work);
  return { ...greedy(), agenda: byTheHour(OUTINGS, { ...WAYS, effects }) };
}

export function allRest(): Style {
  return { ...greedy([]), week: [], agenda: () => () => undefined };
}

export function branchesAtOnce(): Style {
  const branch: Ways = ({ campaign }, work) =>
    errandsOf(campaign, work).map((errand) => ({ errand, worth: AT_ANY_COST }));
  return { ...greedy(), agenda: byTheHour(OUTINGS, { ...WAYS, branch }) };
}

/** Gives the answer that it has tried least, and among those any, to reach what only a poor choice leads to. */
export function curious(seed: string): Style {
  const stream = openStream(seed, "curious");
  const tries = new Map<Choice, number>();
  return {
    ...greedy(),
    // Ending the run would hide the rest of the year, so that is seldom tried.
    choice: (_appraiser, { choice }) =>
      random(stream) - (tries.get(choice) ?? 0) - (choice.effects?.some(({ end }) => end) ? 0.6 : 0),
    onChosen: ({ choice }) => tries.set(choice, (tries.get(choice) ?? 0) + 1),
  };
}

/** Answers every event with the first choice that is open. */
export function firstOption(): Style {
  return { ...greedy(), choice: () => 0 };
}

/** Works one day a week by hand and repeats it on the other six, as a player in a hurry does. */
export function weekly(): Style {
  const style = greedy();
  const byHand: Style["agenda"] = (morning) =>
    weekdayOf(morning.campaign.shopState.day) === "thu" || morning.campaign.shopState.plan.length === 0
      ? style.agenda(morning)
      : () => storyAction({ type: "repeatDay" });
  return { ...style, agenda: byHand };
}
