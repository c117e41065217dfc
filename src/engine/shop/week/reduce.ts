import { entry, findEntry } from "../../entries.js";
import { type Refusal, refuse } from "../../game.js";
import type { WeekAction } from "../actions.js";
import { weekdayOf } from "../calendar.js";
import { courtRefusal, courtSite, signRefusal, signSite, siteFights } from "../market/sites.js";
import { home, PLAYER, type Shop, type ShopDraft } from "../state.js";
import { known } from "../store/products.js";
import { SWITCHED_RULES } from "../vocabulary.js";
import { placeDie, placeDieRefusal, playTrick, releaseDice, trickRefusal } from "./dice.js";
import { openingRefusal, takeOpening, waysToTake } from "./openings.js";
import { takeOrder, takeOrderRefusal } from "./orders.js";
import { isContract, planDay, planDayRefusal } from "./plan.js";
import { applySauce, possibleSpecials, sauceRefusal, setSpecial, specialRefusal } from "./special.js";
import { suggestWeek } from "./suggest.js";
import { buildRefusal, buildTradition } from "./traditions.js";

export function weekRefusal(shop: Shop, action: WeekAction): Refusal | undefined {
  switch (action.type) {
    case "setSpecial":
      return specialRefusal(shop, action.recipe);
    case "applySauce":
      return sauceRefusal(shop, action.trait, action.recipe);
    case "takeOrder":
      return takeOrderRefusal(shop, action.order, action.take);
    case "placeDie":
      return placeDieRefusal(shop, action.die, action.use);
    case "trickDie":
      return trickRefusal(shop, action.die);
    case "takeOpening":
      return openingRefusal(shop, action.dice, action.opening);
    case "courtSite":
      return courtRefusal(shop, action.die, action.site);
    case "signSite":
      return signRefusal(shop, action.site);
    case "buildTradition":
      return buildRefusal(shop, action);
    case "planDay":
      return planDayRefusal(shop, action.errands);
    case "renew": {
      const work = findEntry(shop.content.work, action.work);
      if (!work) return refuse("no-such-work");
      return isContract(work) ? undefined : refuse("not-a-contract");
    }
    case "standingRule":
    case "suggestWeek":
      return undefined;
  }
}

/** For an action that `weekRefusal` has passed. */
export function applyWeekAction(shop: ShopDraft, action: WeekAction): void {
  const rules = shop.shopState.standingRules;
  switch (action.type) {
    case "setSpecial":
      setSpecial(shop, action.recipe);
      break;
    case "applySauce":
      applySauce(shop, action.trait, action.recipe);
      break;
    case "takeOrder":
      takeOrder(shop, action.order, action.take);
      break;
    case "placeDie":
      placeDie(shop, action.die, action.use);
      break;
    case "trickDie":
      playTrick(shop, action.die);
      break;
    case "takeOpening":
      takeOpening(shop, action.dice, action.opening);
      break;
    case "courtSite":
      courtSite(shop, action.die, action.site);
      break;
    case "signSite":
      signSite(shop, action.site);
      break;
    case "buildTradition":
      buildTradition(shop, action);
      break;
    case "planDay":
      planDay(shop, action.weekday, action.errands);
      break;
    case "standingRule":
      rules[action.rule] = action.on;
      break;
    case "renew":
      rules.renew = [
        ...rules.renew.filter((work) => work !== action.work),
        ...(action.on ? [action.work] : []),
      ];
      break;
    case "suggestWeek":
      suggestWeek(shop);
      break;
    default:
      action satisfies never;
  }
  releaseDice(shop);
}

function diceActions(shop: Shop): WeekAction[] {
  const { week, day, traditions } = shop.shopState;
  const [replace] = traditions.held;
  const sites = siteFights(shop).map(({ id }) => id);
  return [
    ...week.dice.flatMap(({ use }, die): WeekAction[] => [
      { type: "trickDie", die },
      ...sites.map((site): WeekAction => ({ type: "courtSite", die, site })),
      ...traditions.open.map(
        ({ id }): WeekAction => ({ type: "buildTradition", die, tradition: id, ...(replace && { replace }) }),
      ),
      use
        ? { type: "placeDie", die }
        : { type: "placeDie", die, use: die % 2 === 0 ? { on: "next" } : { on: "crowd", day } },
    ]),
    ...week.openings.flatMap((opening) =>
      waysToTake(shop, entry(shop.content.openings, opening)).map(
        (dice): WeekAction => ({ type: "takeOpening", dice, opening }),
      ),
    ),
    ...sites.map((site): WeekAction => ({ type: "signSite", site })),
  ];
}

/** A sample of the week's actions, legal or not. Any plan for a day and any place for a die is accepted. */
export function weekActions(shop: Shop): WeekAction[] {
  const { content, shopState } = shop;
  const { week, sauces, standingRules, day, plan } = shopState;
  const recipes = known(shop).map(({ recipe }) => recipe);
  const special = home(shop).special?.recipe;
  return [
    ...[undefined, ...possibleSpecials(shop).map(({ recipe }) => recipe)]
      .filter((recipe) => recipe !== special)
      .map((recipe): WeekAction => ({ type: "setSpecial", ...(recipe !== undefined && { recipe }) })),
    ...sauces.flatMap((trait) =>
      recipes.map((recipe): WeekAction => ({ type: "applySauce", trait, recipe })),
    ),
    ...week.orders.map(
      ({ takenBy }, order): WeekAction => ({ type: "takeOrder", order, take: takenBy !== PLAYER }),
    ),
    ...diceActions(shop),
    { type: "planDay", weekday: weekdayOf(day + 1), errands: [...plan] },
    ...SWITCHED_RULES.map((rule): WeekAction => ({ type: "standingRule", rule, on: !standingRules[rule] })),
    ...content.work
      .filter(isContract)
      .map(({ id }): WeekAction => ({ type: "renew", work: id, on: !standingRules.renew.includes(id) })),
    { type: "suggestWeek" },
  ];
}
