// A rival's day. A branch's manager has the very same one.

import { entry } from "../../entries.js";
import { random, randomInt } from "../../random.js";
import type { Work } from "../content.js";
import { home, homeMarket, type Market, PLAYER, purseOf, type ShopDraft, type Store } from "../state.js";
import { FULL_MASTERY, onMenu } from "../store/products.js";
import { drawPartTimer } from "../store/staff.js";
import { restock } from "../store/stock.js";
import { kitchenOf } from "../store/store.js";
import { boxesToday } from "../week/packing.js";
import { answerGrudges } from "./answers.js";
import { takings } from "./backing.js";
import {
  announce,
  carryOut,
  doWork,
  type Kept,
  launchAt,
  notice,
  recipeToLaunch,
  setPrices,
} from "./keeper-moves.js";
import { loseSite } from "./sites.js";

/** It hires once its average demand passes its kitchen by this much, and lets go below the other. */
const BUSY = 1.1;
const IDLE = 0.6;
const FAR_AHEAD = 1.1;

function restores(work: Work, part: "hygiene" | "fryer"): boolean {
  return work.success?.some((effect) => (effect[part] ?? 0) > 0) ?? false;
}

/** It has money in hand, and another shop has outsold it for weeks. */
function isLosingGround(shop: ShopDraft, { market, store }: Kept): boolean {
  const { fightsAfter, fightsWith } = shop.content.shopRules.rivals;
  if (store.revenue.length < fightsAfter || purseOf(shop, store).cash < fightsWith) return false;
  return market.stores.some((other) => takings(shop, other) > takings(shop, store) * FAR_AHEAD);
}

function followRoutine(shop: ShopDraft, kept: Kept): void {
  const { content, shopState } = shop;
  const { store, strategy } = kept;
  for (const part of ["hygiene", "fryer"] as const) {
    const work =
      store[part] < content.shopRules.rivals.tendBelow && content.work.find((each) => restores(each, part));
    if (work) doWork(shop, kept, work.id);
  }
  if (isLosingGround(shop, kept)) doWork(shop, kept, strategy.campaign);
  for (const [id, chance] of Object.entries(strategy.routine)) {
    if (random(shopState.streams.rivals) * 100 < chance) doWork(shop, kept, id);
  }
}

function staffUp(shop: ShopDraft, store: Store): void {
  const kitchen = kitchenOf(shop, { ...store, modifiers: [], fryer: 100 });
  const canHire = store.staff.length < shop.content.shopRules.staff.most && purseOf(shop, store).cash > 0;
  if (store.averageDemand > kitchen * BUSY && canHire) store.staff.push(drawPartTimer(shop, store));
  else if (store.averageDemand < kitchen * IDLE) store.staff.pop();
}

function practise(shop: ShopDraft, { store, strategy }: Kept): void {
  for (const product of store.products) {
    // A branch cooks from the owner's own book.
    const taught = store.owner === PLAYER ? onMenu(home(shop), product.recipe)?.mastery : undefined;
    product.mastery = taught ?? Math.min(FULL_MASTERY, product.mastery + strategy.practice);
  }
}

function launch(shop: ShopDraft, kept: Kept, recipe: string): void {
  const { category } = entry(shop.content.recipes, recipe);
  if (launchAt(shop, kept, recipe)) notice(shop, kept.market, kept.store, "launch", { category });
}

/** The home district's rivals say so first. */
function considerLaunch(shop: ShopDraft, kept: Kept): void {
  const { day, streams } = shop.shopState;
  const { min, max } = shop.content.shopRules.rivals.delay;
  if (random(streams.rivals) * 100 >= kept.strategy.launchChance) return;
  const recipe = kept.keeper.plans.some(({ what }) => what === "launch")
    ? undefined
    : recipeToLaunch(shop, kept);
  if (recipe === undefined) return;
  if (kept.market !== homeMarket(shop)) launch(shop, kept, recipe);
  else announce(shop, kept, { what: "launch", recipe, due: day + randomInt(streams.rivals, min, max) });
}

function carryOutPlans(shop: ShopDraft, kept: Kept): void {
  const { market, store, keeper } = kept;
  const { day } = shop.shopState;
  const where = { district: market.district, rival: store.owner };
  const due = keeper.plans.filter((plan) => plan.due <= day);
  keeper.plans = keeper.plans.filter((plan) => plan.due > day);
  for (const plan of due) {
    if (plan.what === "launch") launch(shop, kept, plan.recipe);
    else if (plan.what === "outlet") {
      store.outlets = [...(store.outlets ?? []), day];
      if (plan.site) loseSite(shop);
      shop.log.push({
        type: "rivalExpanded",
        ...where,
        outlets: store.outlets.length,
        ...(plan.site && { site: plan.site.id }),
      });
    } else {
      carryOut(shop, store, keeper, entry(shop.content.work, plan.work));
      shop.log.push({ type: "rivalBacked", ...where, work: plan.work });
    }
  }
}

/** Runs in the morning, so that the player sees today's prices and qualities before deciding. */
export function keepStore(shop: ShopDraft, market: Market, store: Store): void {
  const { content, shopState } = shop;
  const { keeper } = store;
  if (!keeper) return;
  const strategy = entry(content.strategies, keeper.strategy);
  const kept: Kept = { market, store, keeper, strategy };
  if (keeper.stance && keeper.stance.until < shopState.day) delete keeper.stance;

  restock(
    shop,
    store,
    strategy.grade,
    Math.ceil(store.averageDemand * content.shopRules.rivals.stockDays) + boxesToday(shop, store),
    0,
  );
  staffUp(shop, store);
  answerGrudges(shop, kept);
  carryOutPlans(shop, kept);
  considerLaunch(shop, kept);
  practise(shop, kept);
  followRoutine(shop, kept);
  setPrices(shop, store, keeper.stance?.markup ?? strategy.markup);
}
