// The copy of a shop that an action may change. Most of a shop's bulk changes once a day at most, so a
// draft shares it with the state it came from: history, revenues and the report are only ever replaced,
// and customers are changed only after `ownCustomers`.
import { copy } from "../json.js";
import type { Market, ShopState, Store } from "./state.js";

/** `copy`, but for the parts named in `shared`. */
export function copyAllBut<T extends object>(value: T, shared: readonly (keyof T)[]): T {
  const result = { ...value };
  for (const key in result) {
    const part = result[key];
    if (typeof part === "object" && !shared.includes(key)) result[key] = copy(part);
  }
  return result;
}

function draftStore(store: Store): Store {
  const draft = copyAllBut(store, ["revenue", "products", "stock", "modifiers", "staff"]);
  draft.products = store.products.map((product) => ({ ...product }));
  draft.stock = store.stock.map((lot) => ({ ...lot }));
  draft.modifiers = store.modifiers.map((modifier) => ({ ...modifier }));
  draft.staff = store.staff.map((partTimer) => ({ ...partTimer }));
  return draft;
}

export function draftShop(state: ShopState): ShopState {
  const draft = copyAllBut(state, ["markets", "history", "report", "lately", "plan", "done", "recipes"]);
  draft.history = { ...state.history };
  draft.plan = [...state.plan];
  draft.done = [...state.done];
  draft.recipes = state.recipes.map((recipe) => ({ ...recipe }));
  draft.markets = state.markets.map((market) => ({
    ...market,
    stores: market.stores.map(draftStore),
    vacancies: copy(market.vacancies),
  }));
  return draft;
}

export function ownCustomers(market: Market): void {
  market.customers = market.customers.map((customer) => ({ ...customer }));
}
