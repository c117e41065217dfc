import type { ShopAction } from "./actions.js";
import { errandsOf } from "./owner/errands.js";
import { workRefusal } from "./owner/work.js";
import { premisesActions } from "./premises/reduce.js";
import { shopRefusal } from "./reduce.js";
import { home, ownStore, type Shop } from "./state.js";
import { branches } from "./store/branches.js";
import { onMenu, onSale } from "./store/products.js";
import { weekActions } from "./week/reduce.js";

// The values that are listed of each range. Any legal value is accepted.
const STANDING_LEVELS = [0, 100];
const PRICE_STEPS = [-1, 1];

export function legalShopActions(shop: Shop): ShopAction[] {
  const { content, shopState } = shop;
  if (shopState.applicants.length > 0) {
    return [
      ...shopState.applicants.map((_, applicant): ShopAction => ({ type: "employ", applicant })),
      { type: "employ" },
    ];
  }
  const { products, staff } = home(shop);
  const { start, price } = content.shopRules;
  const levels = STANDING_LEVELS.filter((upTo) => upTo !== (shopState.standingOrder?.upTo ?? 0));
  const candidates: ShopAction[] = [
    ...premisesActions(shop),
    ...content.work.filter((work) => !workRefusal(shop, work)).flatMap((work) => errandsOf(shop, work)),
    ...weekActions(shop),
    ...onSale(home(shop)).flatMap(({ recipe, price: now }) =>
      PRICE_STEPS.map((steps): ShopAction => ({ type: "setPrice", recipe, price: now + steps * price.step })),
    ),
    ...products.map(({ recipe }): ShopAction => ({ type: "withdraw", recipe })),
    ...levels.map((upTo): ShopAction => ({ type: "standingOrder", grade: start.grade, upTo })),
    ...staff.map((_, index): ShopAction => ({ type: "dismiss", staff: index })),
    ...branches(shop).flatMap((market): ShopAction[] => [
      ...products.map(
        ({ recipe }): ShopAction => ({
          type: "branchMenu",
          district: market.district,
          recipe,
          sell: !onMenu(ownStore(market), recipe),
        }),
      ),
      { type: "closeBranch", district: market.district },
    ]),
  ];
  return candidates.filter((action) => !shopRefusal(shop, action));
}
