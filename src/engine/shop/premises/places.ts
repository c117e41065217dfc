// What is fitted, where there is room, and what kind of shop that makes.
import { entry } from "../../entries.js";
import { best, sum } from "../../numbers.js";
import type { ShopContent } from "../content.js";
import type { Shop } from "../state.js";
import type { Fitting } from "./content.js";
import type { Room } from "./vocabulary.js";

/** It rises with each contest, and further with each that is won. */
export function shopRank({ content, shopState }: Shop): number {
  const { win, entry: entered } = content.premisesRules.places;
  return sum(shopState.contestResults, ({ place }) => (place === 1 ? win : entered));
}

export function placesIn(shop: Shop, room: Room): number {
  const { start, opened } = shop.content.premisesRules.places;
  return start[room] + opened.slice(0, shopRank(shop)).filter((each) => each === room).length;
}

export function fitted({ content, shopState }: Shop): Fitting[] {
  return shopState.premises.fittings.map((id) => entry(content.fittings, id));
}

/** Those that take up its places. */
export function fittedIn(shop: Shop, room: Room): Fitting[] {
  return fitted(shop).filter((fitting) => fitting.room === room && !fitting.lease);
}

export function clash(a: Fitting, b: Fitting): boolean {
  return (
    (a.commits && b.commits && a.style !== b.style) || a.excludes.includes(b.id) || b.excludes.includes(a.id)
  );
}

/** The style with the most fittings, if it has enough. One that is committed to wins a tie. */
export function styleOf(content: ShopContent, fittings: readonly Fitting[]): string | undefined {
  const of = (style: string): Fitting[] => fittings.filter((fitting) => fitting.style === style);
  const enough = content.shopStyles.filter(({ id }) => of(id).length >= content.premisesRules.styleFrom);
  return best(enough, ({ id }) => of(id).length + (of(id).some(({ commits }) => commits) ? 0.5 : 0))?.id;
}
