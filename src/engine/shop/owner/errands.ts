import type { Errand } from "../actions.js";
import type { Work } from "../content.js";
import { shopsForSale } from "../market/rivalry.js";
import { homeMarket, rivalsIn, type Shop } from "../state.js";
import { freeDistricts } from "../store/branches.js";
import { known } from "../store/products.js";
import { STATS } from "../vocabulary.js";

const ORDER_SIZES = [100, 250];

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
    case "scout":
    case "poach":
    case "cookOff":
    case "truce":
      return rivalsIn(homeMarket(shop)).map(({ owner }) => ({ ...errand, rival: owner }));
    case "underbid":
      return shop.shopState.week.orders.flatMap(({ bidder }, order) =>
        bidder === undefined ? [] : [{ ...errand, order }],
      );
    case "buyOut":
      return shopsForSale(shop).map(({ rival }) => ({ ...errand, rival }));
    default:
      return work.line === "recipe"
        ? [errand, ...known(shop).map(({ recipe }) => ({ ...errand, recipe }))]
        : [errand];
  }
}
