import { findEntry } from "../entries.js";
import { type Refusal, refuse } from "../game.js";
import type { ShopAction } from "./actions.js";
import { branchIn, branchMenuRefusal, closeBranch, setBranchMenu } from "./branches.js";
import { isOut } from "./owner.js";
import { onMenu, priceRefusal, withdraw, withdrawRefusal } from "./products.js";
import { letGo, takeOn } from "./staff.js";
import { type Draft, home, type Product, type Shop } from "./state.js";
import { errandRefusal, runErrand } from "./work.js";

export function shopRefusal(shop: Shop, action: ShopAction): Refusal | undefined {
  const { content, state } = shop;
  if (action.type === "employ") {
    if (state.applicants.length === 0) return refuse("not-now");
    return action.applicant === undefined || state.applicants[action.applicant]
      ? undefined
      : refuse("no-such-person");
  }
  if (state.applicants.length > 0) return refuse("applicants-waiting");
  if (isOut(shop)) return refuse("fainted");
  switch (action.type) {
    case "work":
      return errandRefusal(shop, action);
    case "setPrice":
      return priceRefusal(shop, action.recipe, action.price);
    case "withdraw":
      return withdrawRefusal(home(shop), action.recipe);
    case "standingOrder": {
      const { room } = content.shopRules.stock;
      if (!findEntry(content.grades, action.grade)) return refuse("no-such-grade");
      return action.upTo < 0 || action.upTo > room ? refuse("bad-level", { room }) : undefined;
    }
    case "dismiss":
      return home(shop).staff[action.staff] ? undefined : refuse("no-such-person");
    case "branchMenu":
      return branchMenuRefusal(shop, action.district, action.recipe, action.sell);
    case "closeBranch":
      return branchIn(shop, action.district) ? undefined : refuse("no-such-branch");
  }
}

type Appliers = { [Action in ShopAction as Action["type"]]: (shop: Draft, action: Action) => void };

const APPLY: Appliers = {
  work: runErrand,
  setPrice(shop, { recipe, price }) {
    (onMenu(home(shop), recipe) as Product).price = price;
  },
  withdraw: (shop, { recipe }) => withdraw(shop, recipe),
  standingOrder({ state }, { grade, upTo }) {
    if (upTo > 0) state.standingOrder = { grade, upTo };
    else delete state.standingOrder;
  },
  employ(shop, { applicant }) {
    const chosen = shop.state.applicants[applicant ?? -1];
    shop.state.applicants = [];
    if (chosen) takeOn(shop, chosen);
  },
  dismiss: (shop, { staff }) => letGo(shop, staff),
  branchMenu: (shop, { district, recipe, sell }) => setBranchMenu(shop, district, recipe, sell),
  closeBranch: (shop, { district }) => closeBranch(shop, district),
};

/** For an action that `shopRefusal` has passed. */
export function applyShopAction(shop: Draft, action: ShopAction): void {
  (APPLY[action.type] as (shop: Draft, action: ShopAction) => void)(shop, action);
}
