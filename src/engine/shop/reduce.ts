import { findEntry } from "../entries.js";
import { type Refusal, refuse } from "../game.js";
import type { ShopAction } from "./actions.js";
import { isOut } from "./owner/owner.js";
import { errandRefusal, runErrand } from "./owner/work.js";
import { isPremisesAction } from "./premises/actions.js";
import { refreshPowers } from "./premises/powers.js";
import { applyPremisesAction, premisesRefusal } from "./premises/reduce.js";
import { home, type Shop, type ShopDraft } from "./state.js";
import { branchIn, branchMenuRefusal, closeBranch, setBranchMenu } from "./store/branches.js";
import { onSale, priceRefusal, withdraw, withdrawRefusal } from "./store/products.js";
import { letGo, takeOn } from "./store/staff.js";
import { storeRoom } from "./store/stock.js";
import { applyWeekAction, weekRefusal } from "./week/reduce.js";
import { refitKitchen } from "./week/suggest.js";

export function shopRefusal(shop: Shop, action: ShopAction): Refusal | undefined {
  const { content, shopState } = shop;
  if (action.type === "employ") {
    if (shopState.applicants.length === 0) return refuse("not-now");
    return action.applicant === undefined || shopState.applicants[action.applicant]
      ? undefined
      : refuse("no-such-person");
  }
  if (action.type === "placeDie" || action.type === "trickDie") return weekRefusal(shop, action);
  if (shopState.applicants.length > 0) return refuse("applicants-waiting");
  if (isOut(shop)) return refuse("fainted");
  if (isPremisesAction(action)) return premisesRefusal(shop, action);
  switch (action.type) {
    case "work":
      return errandRefusal(shop, action);
    case "setPrice":
      return priceRefusal(shop, action.recipe, action.price);
    case "withdraw":
      return withdrawRefusal(home(shop), action.recipe);
    case "standingOrder": {
      const room = storeRoom(shop, home(shop));
      if (!findEntry(content.grades, action.grade)) return refuse("no-such-grade");
      return action.upTo < 0 || action.upTo > room ? refuse("bad-level", { room }) : undefined;
    }
    case "dismiss":
      return home(shop).staff[action.staff] ? undefined : refuse("no-such-person");
    case "branchMenu":
      return branchMenuRefusal(shop, action.district, action.recipe, action.sell);
    case "closeBranch":
      return branchIn(shop, action.district) ? undefined : refuse("no-such-branch");
    default:
      return weekRefusal(shop, action);
  }
}

/** For an action that `shopRefusal` has passed. */
export function applyShopAction(shop: ShopDraft, action: ShopAction): void {
  const { shopState } = shop;
  switch (action.type) {
    case "work":
      runErrand(shop, action);
      break;
    case "setPrice": {
      const product = onSale(home(shop)).find(({ recipe }) => recipe === action.recipe);
      if (product) product.price = action.price;
      break;
    }
    case "withdraw":
      withdraw(shop, action.recipe);
      break;
    case "standingOrder":
      if (action.upTo > 0) shopState.standingOrder = { grade: action.grade, upTo: action.upTo };
      else delete shopState.standingOrder;
      break;
    case "employ": {
      const chosen = shopState.applicants[action.applicant ?? -1];
      shopState.applicants = [];
      if (chosen) takeOn(shop, chosen);
      break;
    }
    case "dismiss":
      letGo(shop, action.staff);
      break;
    case "branchMenu":
      setBranchMenu(shop, action.district, action.recipe, action.sell);
      break;
    case "closeBranch":
      closeBranch(shop, action.district);
      break;
    default:
      if (isPremisesAction(action)) applyPremisesAction(shop, action);
      else applyWeekAction(shop, action);
  }
  refreshPowers(shop);
  if (action.type !== "work") refitKitchen(shop);
}
