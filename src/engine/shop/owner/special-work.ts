// The rules of work that effects cannot express.

import { entry, findEntry } from "../../entries.js";
import { type Refusal, refuse } from "../../game.js";
import type { Errand } from "../actions.js";
import type { Work } from "../content.js";
import { notice } from "../market/keeper-moves.js";
import { RIVAL_SPECIALS } from "../market/rivalry.js";
import type { ShopEvent } from "../report.js";
import { home, homeMarket, type Shop, type ShopDraft } from "../state.js";
import { branchRefusal, openBranch } from "../store/branches.js";
import { launch, launchRefusal } from "../store/products.js";
import { interview, staffRefusal } from "../store/staff.js";
import { buyStock, orderRefusal, unitPrice } from "../store/stock.js";
import { gainExp } from "./owner.js";
import { research, researchRefusal } from "./research.js";

export type Worked = Extract<ShopEvent, { type: "worked" }>;

/** `went` is how its check went. */
export interface Special {
  /** The fields of the errand that it reads. */
  details: (keyof Errand)[];
  cost?(shop: Shop, errand: Errand): number;
  /** Points on its check. */
  bonus?(shop: Shop, errand: Errand): number;
  refusal(shop: Shop, errand: Errand, work: Work): Refusal | undefined;
  run(shop: ShopDraft, errand: Errand, work: Work, went: "success" | "failure", worked: Worked): void;
}

export const SPECIALS: Record<NonNullable<Work["does"]>, Special> = {
  ...RIVAL_SPECIALS,
  order: {
    details: ["grade", "amount"],
    cost: (shop, { grade = "", amount = 0 }) =>
      findEntry(shop.content.grades, grade) ? amount * unitPrice(shop, home(shop), grade) : 0,
    refusal(shop, { grade = "", amount = 0 }) {
      if (!findEntry(shop.content.grades, grade)) return refuse("no-such-grade");
      return orderRefusal(shop, home(shop), amount, unitPrice(shop, home(shop), grade));
    },
    run(shop, { grade = "", amount = 0 }, _work, went, worked) {
      const price = unitPrice(
        shop,
        home(shop),
        grade,
        went === "success" ? -shop.content.shopRules.stock.haggle : 0,
      );
      buyStock(shop, home(shop), grade, amount, price);
      worked.paid += amount * price;
    },
  },
  hire: { details: [], refusal: staffRefusal, run: (shop, _errand, _work, went) => interview(shop, went) },
  research: {
    details: ["recipe"],
    refusal: (shop, { recipe }, { line = "recipe" }) => researchRefusal(shop, line, recipe),
    run: (shop, { recipe }, { id, line = "recipe" }, _went, worked) =>
      void Object.assign(
        worked,
        research(shop, line, recipe, { on: "work", day: shop.shopState.day, work: id }),
      ),
  },
  study: {
    details: ["stat"],
    refusal: (_shop, { stat }) => (stat ? undefined : refuse("no-such-stat")),
    run: (shop, { stat }, { exp }, went) => stat && gainExp(shop, stat, exp?.[went] ?? 0),
  },
  launch: {
    details: ["recipe"],
    refusal: (shop, { recipe }) => launchRefusal(shop, recipe),
    run(shop, { recipe = "" }) {
      launch(shop, recipe);
      notice(shop, homeMarket(shop), home(shop), "launch", {
        category: entry(shop.content.recipes, recipe).category,
      });
    },
  },
  branch: {
    details: ["district"],
    cost: ({ content }, { district = "" }) => findEntry(content.districts, district)?.deposit ?? 0,
    refusal: (shop, { district }) => branchRefusal(shop, district),
    run(shop, { district = "" }, _work, _went, worked) {
      const { deposit } = entry(shop.content.districts, district);
      shop.shopState.cash -= deposit;
      worked.paid += deposit;
      openBranch(shop, district);
    },
  },
};
