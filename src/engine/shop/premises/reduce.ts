import { findEntry } from "../../entries.js";
import { type Refusal, refuse } from "../../game.js";
import { applyToStore } from "../effects.js";
import { changeFatigue, fatigueFrom } from "../owner/owner.js";
import { home, ownStore, type Shop, type ShopDraft } from "../state.js";
import { branches, branchIn } from "../store/branches.js";
import type { PremisesAction } from "./actions.js";
import { callDealer, callPrice, dealerHasCome } from "./dealer.js";
import {
  buyFitting,
  buyRefusal,
  cashRefusal,
  displacedBy,
  extend,
  extendRefusal,
  fitsAfter,
  sellFitting,
  sellRefusal,
} from "./fittings.js";
import { grown } from "./people.js";
import { fittedIn } from "./places.js";

/** The key in a branch's `readyOn`. It cannot be the id of any work. */
const LOOK_IN = "(look in)";

function lookInRefusal(shop: Shop, district: string): Refusal | undefined {
  const { hours } = shop.content.premisesRules.lookIn;
  const market = branchIn(shop, district);
  if (!market) return refuse("no-such-branch");
  if (!ownStore(market).manager) return refuse("no-manager");
  const days = (ownStore(market).readyOn[LOOK_IN] ?? 0) - shop.shopState.day;
  if (days > 0) return refuse("still-running", { days });
  return hours > shop.shopState.hours ? refuse("no-hours", { hours }) : undefined;
}

function lookIn(shop: ShopDraft, district: string): void {
  const { hours, fatigue, every, growth, effects } = shop.content.premisesRules.lookIn;
  const market = branchIn(shop, district);
  if (!market) return;
  const store = ownStore(market);
  shop.shopState.hours -= hours;
  store.readyOn = { ...store.readyOn, [LOOK_IN]: shop.shopState.day + every };
  applyToStore(shop, store, effects);
  if (store.manager) store.manager = grown(shop, market, store.manager, growth);
  changeFatigue(shop, fatigueFrom(shop, hours * fatigue));
}

export function premisesRefusal(shop: Shop, action: PremisesAction): Refusal | undefined {
  const { offers, held } = shop.shopState.premises;
  switch (action.type) {
    case "buyFitting":
      return buyRefusal(shop, action.fitting, action.replace);
    case "sellFitting":
      return sellRefusal(shop, action.fitting);
    case "holdFitting":
      if (action.fitting === held) return refuse("not-now");
      return action.fitting === undefined || offers.includes(action.fitting)
        ? undefined
        : refuse("not-on-offer");
    case "callDealer":
      return dealerHasCome(shop) ? cashRefusal(shop, callPrice(shop)) : refuse("not-yet");
    case "extend":
      return dealerHasCome(shop) ? extendRefusal(shop, action.extension) : refuse("not-yet");
    case "assignPost": {
      const life = home(shop).staff[action.staff]?.life;
      if (!life) return refuse("no-such-person");
      if (!findEntry(shop.content.staffPosts, action.post)) return refuse("no-such-post");
      return life.post === action.post ? refuse("not-now") : undefined;
    }
    case "lookIn":
      return lookInRefusal(shop, action.district);
  }
}

/** For an action that `premisesRefusal` has passed. */
export function applyPremisesAction(shop: ShopDraft, action: PremisesAction): void {
  const { premises } = shop.shopState;
  switch (action.type) {
    case "buyFitting":
      buyFitting(shop, action.fitting, action.replace);
      break;
    case "sellFitting":
      sellFitting(shop, action.fitting);
      break;
    case "holdFitting":
      if (action.fitting === undefined) delete premises.held;
      else premises.held = action.fitting;
      break;
    case "callDealer":
      callDealer(shop);
      break;
    case "extend":
      extend(shop, action.extension);
      break;
    case "assignPost": {
      const { staff } = home(shop);
      const person = staff[action.staff];
      if (person?.life) staff[action.staff] = { ...person, life: { ...person.life, post: action.post } };
      break;
    }
    case "lookIn":
      lookIn(shop, action.district);
      break;
    default:
      action satisfies never;
  }
}

export type Buying = Extract<PremisesAction, { type: "buyFitting" | "extend" }>;

/** Each way to buy an offer, legal or not: into a free place, or in place of each fitting of its room. */
export function waysToBuy(shop: Shop, fitting: string): (Buying & { type: "buyFitting" })[] {
  const wanted = findEntry(shop.content.fittings, fitting);
  const others =
    !wanted || fitsAfter(shop, wanted, displacedBy(shop, wanted)) ? [] : fittedIn(shop, wanted.room);
  return [
    { type: "buyFitting", fitting },
    ...others.map(({ id }) => ({ type: "buyFitting" as const, fitting, replace: id })),
  ];
}

/** Legal or not. */
export function premisesActions(shop: Shop): PremisesAction[] {
  const { content, shopState } = shop;
  const { offers, fittings } = shopState.premises;
  return [
    ...offers.flatMap((fitting): PremisesAction[] => [
      ...waysToBuy(shop, fitting),
      { type: "holdFitting", fitting },
    ]),
    ...fittings.map((fitting): PremisesAction => ({ type: "sellFitting", fitting })),
    { type: "holdFitting" },
    { type: "callDealer" },
    ...content.extensions.map(({ id }): PremisesAction => ({ type: "extend", extension: id })),
    ...home(shop).staff.flatMap((_, staff) =>
      content.staffPosts.map(({ id }): PremisesAction => ({ type: "assignPost", staff, post: id })),
    ),
    ...branches(shop).map(({ district }): PremisesAction => ({ type: "lookIn", district })),
  ];
}
