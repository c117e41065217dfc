// The few things each week that the right dice can be traded for.
import { entry } from "../../entries.js";
import { type Refusal, refuse } from "../../game.js";
import { inRange, sum } from "../../numbers.js";
import { shuffled } from "../../random.js";
import { applyEffects } from "../../terms.js";
import { hasArrived } from "../calendar.js";
import { SHOP_EFFECTS } from "../effects.js";
import { strongestRival } from "../market/backing.js";
import { home, type Shop, type ShopDraft } from "../state.js";
import { modifier } from "../store/modifiers.js";
import { undiscovered } from "../store/products.js";
import type { Opening } from "./content.js";
import { dieRefusal, giveUpDie, widened } from "./dice.js";

/** For a Monday morning, while `week` is still the last one. Half take one die and half more, and none was last week's. The fittings' own come last. */
export function dealOpenings(shop: ShopDraft): string[] {
  const { content, shopState } = shop;
  if (!hasArrived(shop, "dice")) return [];
  const isEmpty = ({ effects }: Opening): boolean =>
    effects.some(
      ({ randomRecipe, sauce = "" }) =>
        (randomRecipe && undiscovered(shop).length === 0) || shopState.sauces.includes(sauce),
    );
  const open = shuffled(
    shopState.streams.prices,
    content.openings.filter(
      (opening) =>
        opening.fitting === undefined && !isEmpty(opening) && !shopState.week.openings.includes(opening.id),
    ),
  );
  const wanted = Math.max(0, content.weekRules.dice.openings + modifier(home(shop), "openings"));
  const large = open.filter(({ dice }) => dice > 1).slice(0, Math.floor(wanted / 2));
  const small = open.filter(({ dice }) => dice === 1).slice(0, wanted - large.length);
  const own = content.openings.filter(({ fitting }) => shopState.premises.fittings.includes(fitting ?? ""));
  return [...small, ...large, ...own].map(({ id }) => id);
}

/** What it asks of the dice, with the shop's leeway. */
export function termsOf(shop: Shop, opening: Opening): Opening {
  const { roll, sum: total, within } = opening;
  return {
    ...opening,
    roll: roll && widened(shop, roll),
    sum: total && widened(shop, total, opening.dice * 100),
    within: within === undefined ? within : within + modifier(home(shop), "leeway"),
  };
}

function accepts({ dice, roll, sum: total, within = 100 }: Opening, rolls: readonly number[]): boolean {
  return (
    rolls.length === dice &&
    rolls.every((each) => !roll || inRange(each, roll)) &&
    (!total ||
      inRange(
        sum(rolls, (each) => each),
        total,
      )) &&
    Math.max(...rolls) - Math.min(...rolls) <= within
  );
}

/** Every set of the unspent dice that it would take, by their places. */
export function waysToTake(shop: Shop, opening: Opening): number[][] {
  const { week } = shop.shopState;
  const terms = termsOf(shop, opening);
  let sets: number[][] = [[]];
  week.dice.forEach(({ spent }, die) => {
    if (!spent)
      sets = sets.concat(sets.filter((set) => set.length < opening.dice).map((set) => [...set, die]));
  });
  return sets.filter((set) =>
    accepts(
      terms,
      set.map((die) => week.dice[die]?.roll ?? 0),
    ),
  );
}

export function openingRefusal(shop: Shop, dice: readonly number[], opening: string): Refusal | undefined {
  const { week } = shop.shopState;
  if (!week.openings.includes(opening) || week.taken.includes(opening)) return refuse("no-such-opening");
  const unfit = dice.map((die) => dieRefusal(shop, die)).find(Boolean);
  const rolls = [...new Set(dice)].map((die) => week.dice[die]?.roll ?? 0);
  return (
    unfit ??
    (accepts(termsOf(shop, entry(shop.content.openings, opening)), rolls) ? undefined : refuse("wrong-roll"))
  );
}

export function takeOpening(shop: ShopDraft, dice: readonly number[], opening: string): void {
  const { week } = shop.shopState;
  const rival = strongestRival(shop)?.owner;
  for (const die of dice) giveUpDie(shop, die);
  week.taken = [...week.taken, opening];
  applyEffects(
    SHOP_EFFECTS,
    { ...shop, store: home(shop), cast: rival === undefined ? {} : { rival } },
    entry(shop.content.openings, opening).effects,
  );
}
