import type { Errand, ShopAction } from "./actions.js";
import type { Work } from "./content.js";
import { shopRefusal } from "./reduce.js";
import { home, ownStore, type Shop } from "./state.js";
import { branches, freeDistricts } from "./store/branches.js";
import { known, onMenu } from "./store/products.js";
import { STATS } from "./vocabulary.js";

// The values that are listed of each range. Any legal value is accepted.
const ORDER_SIZES = [100, 250];
const STANDING_LEVELS = [0, 100];
const PRICE_STEPS = [-1, 1];

/** The ways to do one piece of work, legal or not. */
export function errandsOf(shop: Shop, work: Work): Errand[] {
  const errand: Errand = { type: "work", work: work.id };
  switch (work.does) {
    case "order": {
      const sizes = [shop.content.shopRules.stock.credit, ...ORDER_SIZES];
      return shop.content.grades.flatMap(({ id }) =>
        sizes.map((amount) => ({ ...errand, grade: id, amount })),
      );
    }
    case "study":
      return STATS.map((stat) => ({ ...errand, stat }));
    case "launch":
      return shop.shopState.recipes.map(({ recipe }) => ({ ...errand, recipe }));
    case "branch":
      return freeDistricts(shop).map(({ id }) => ({ ...errand, district: id }));
    default:
      return work.line === "recipe"
        ? [errand, ...known(shop).map(({ recipe }) => ({ ...errand, recipe }))]
        : [errand];
  }
}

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
    ...content.work.flatMap((work) => errandsOf(shop, work)),
    ...products.flatMap(({ recipe, price: now }) =>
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
