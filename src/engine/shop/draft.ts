// The copy of a shop that an action may change. It shares with the state it came from whatever is only
// ever replaced (history, revenues, the report, the plan, a modifier, a part-timer, `readyOn`),
// and the customers, who are changed only after `ownCustomers`.
import { copyStream } from "../random.js";
import type { Keeper, Market, ShopState, Store } from "./state.js";
import type { Stats } from "./vocabulary.js";

// Every object is written out, because Node 20 reads the result of a spread several times more slowly. The
// contract tests freeze each state and compare it with a reloaded one, so a field missing here fails them.
function draftKeeper({ strategy, stats, grudges, stance }: Keeper): Keeper {
  const draft: Keeper = {
    strategy,
    stats: draftStats(stats),
    grudges: grudges.map((grudge) => ({ ...grudge })),
  };
  if (stance) draft.stance = stance;
  return draft;
}

function draftStats({ cook, management, service, tech, stamina }: Stats): Stats {
  return { cook, management, service, tech, stamina };
}

function draftStore(store: Store): Store {
  const { ledger, keeper, manager, purse, outlets } = store;
  const draft: Store = {
    owner: store.owner,
    products: store.products.map(({ recipe, mastery, price, awareness }) => ({
      recipe,
      mastery,
      price,
      awareness,
    })),
    stock: store.stock.map(({ amount, quality, cost, since }) => ({ amount, quality, cost, since })),
    staff: store.staff.slice(),
    hygiene: store.hygiene,
    fryer: store.fryer,
    modifiers: store.modifiers.slice(),
    ledger: { work: ledger.work, waste: ledger.waste, other: ledger.other },
    creditUsed: store.creditUsed,
    readyOn: store.readyOn,
    revenue: store.revenue,
    custom: store.custom,
  };
  if (ledger.meals !== undefined) draft.ledger.meals = ledger.meals;
  if (keeper) draft.keeper = draftKeeper(keeper);
  if (manager) draft.manager = manager;
  if (purse) draft.purse = { cash: purse.cash, brokeDays: purse.brokeDays };
  if (outlets) draft.outlets = outlets;
  return draft;
}

export function draftShop(state: ShopState): ShopState {
  const { levels, progress, streams, standingOrder, report } = state;
  const draft: ShopState = {
    day: state.day,
    hours: state.hours,
    cash: state.cash,
    brokeDays: state.brokeDays,
    character: state.character,
    stats: draftStats(state.stats),
    exp: draftStats(state.exp),
    fatigue: state.fatigue,
    mood: state.mood,
    outUntil: state.outUntil,
    markets: state.markets.map(({ district, stores, customers, vacancies }) => ({
      district,
      stores: stores.map(draftStore),
      customers,
      vacancies: vacancies.map(({ strategy, due }) => ({ strategy, due })),
    })),
    recipes: state.recipes.map(({ recipe, mastery }) => ({ recipe, mastery })),
    levels: { management: levels.management, advertising: levels.advertising, service: levels.service },
    progress: {
      recipe: progress.recipe,
      management: progress.management,
      advertising: progress.advertising,
      service: progress.service,
    },
    marketPrice: state.marketPrice,
    applicants: state.applicants.slice(),
    done: state.done.slice(),
    plan: state.plan,
    openingPrices: state.openingPrices,
    history: state.history,
    lately: state.lately,
    streams: {
      checks: copyStream(streams.checks),
      customers: copyStream(streams.customers),
      prices: copyStream(streams.prices),
      rivals: copyStream(streams.rivals),
      people: copyStream(streams.people),
      finds: copyStream(streams.finds),
    },
  };
  if (standingOrder) draft.standingOrder = standingOrder;
  if (report) draft.report = report;
  return draft;
}

export function ownCustomers(market: Market): void {
  market.customers = market.customers.map(({ name, desire, likes, regularOf }) => ({
    name,
    desire,
    likes,
    regularOf,
  }));
}
