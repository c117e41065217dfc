// The few things each week that a die of the right roll can be traded for.
import { entry } from "../../entries.js";
import { type Refusal, refuse } from "../../game.js";
import { inRange } from "../../numbers.js";
import { shuffled } from "../../random.js";
import { applyEffects } from "../../terms.js";
import { hasArrived } from "../calendar.js";
import { SHOP_EFFECTS } from "../effects.js";
import { strongestRival } from "../market/backing.js";
import { home, type Shop, type ShopDraft } from "../state.js";
import { undiscovered } from "../store/products.js";
import type { Opening } from "./content.js";
import { dieRefusal } from "./dice.js";

export function dealOpenings(shop: ShopDraft): string[] {
  const { content, shopState } = shop;
  if (!hasArrived(shop, "dice")) return [];
  const isEmpty = ({ effects }: Opening): boolean =>
    effects.some(
      ({ randomRecipe, sauce = "" }) =>
        (randomRecipe && undiscovered(shop).length === 0) || shopState.sauces.includes(sauce),
    );
  return shuffled(
    shopState.streams.prices,
    content.openings.filter((opening) => !isEmpty(opening)),
  )
    .slice(0, content.weekRules.dice.openings)
    .sort((a, b) => a.roll.min - b.roll.min)
    .map(({ id }) => id);
}

export function openingRefusal(shop: Shop, die: number, opening: string): Refusal | undefined {
  const { week } = shop.shopState;
  if (!week.openings.includes(opening)) return refuse("no-such-opening");
  const { roll } = entry(shop.content.openings, opening);
  return (
    dieRefusal(shop, die) ??
    (inRange(week.dice[die]?.roll ?? 0, roll) ? undefined : refuse("wrong-roll", { ...roll }))
  );
}

export function takeOpening(shop: ShopDraft, die: number, opening: string): void {
  const { week } = shop.shopState;
  const rival = strongestRival(shop)?.owner;
  week.dice = week.dice.map((each, index) => (index === die ? { roll: each.roll, spent: true } : each));
  week.openings = week.openings.filter((id) => id !== opening);
  applyEffects(
    SHOP_EFFECTS,
    { ...shop, store: home(shop), cast: rival === undefined ? {} : { rival } },
    entry(shop.content.openings, opening).effects,
  );
}
