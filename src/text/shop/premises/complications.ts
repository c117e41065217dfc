// What makes a fitting more than a simple purchase. A newcomer is offered such ones after their introduction.
import type { Fitting } from "../../../engine/shop/premises/content.js";
import { fittedIn, placesIn } from "../../../engine/shop/premises/places.js";
import type { Shop } from "../../../engine/shop/state.js";
import type { CampaignContext } from "../../campaign/context.js";

export function takesDice({ content }: Shop, { id }: Fitting): boolean {
  return content.openings.some(({ fitting }) => fitting === id);
}

export function hasNoPlace(shop: Shop, { room }: Fitting): boolean {
  return fittedIn(shop, room).length >= placesIn(shop, room);
}

/** How many of its complications have yet to be introduced. */
export function strangeness({ campaign, shows }: CampaignContext, fitting: Fitting): number {
  return [
    fitting.commits && !shows("exclusives"),
    takesDice(campaign, fitting) && !shows("diceFittings"),
    hasNoPlace(campaign, fitting) && !shows("places"),
  ].filter(Boolean).length;
}
