import { type Entry, findEntry } from "../entries.js";
import { forkStream, openStream, randomInt } from "../random.js";
import { tableOf } from "../records.js";
import type { Errand } from "./actions.js";
import { draftCustomers, drawDesire } from "./market/customers.js";
import { isScouted, nextMoves } from "./market/rivalry.js";
import { removeRival } from "./market/rivals.js";
import { withOwnDetails } from "./owner/work.js";
import { fitPremisesToContent } from "./premises/restore.js";
import { homeMarket, PLAYER, rivalsIn, type ShopDraft, STREAMS } from "./state.js";
import { putOnMenu } from "./store/products.js";
import { planDayRefusal } from "./week/plan.js";

function fitWeek(shop: ShopDraft): void {
  const { content, shopState } = shop;
  const { week, standingRules, contest } = shopState;
  const has =
    (list: readonly Entry[]) =>
    (id: string): boolean =>
      findEntry(list, id) !== undefined;
  const orders = week.orders.filter(({ kind }) => has(content.orders)(kind));
  // Dice name an order by its place on the board.
  if (orders.length < week.orders.length)
    for (const die of week.dice) if (die.use?.on === "order") delete die.use;
  week.orders = orders;
  week.openings = week.openings.filter(has(content.openings));
  week.taken = week.taken.filter(has(content.openings));
  const { coming, held } = shopState.sites;
  shopState.sites = {
    ...shopState.sites,
    coming: coming.filter(has(content.sites)),
    held: held.filter(has(content.sites)),
  };
  const isTradition = has(content.traditions);
  shopState.traditions = {
    ...shopState.traditions,
    held: shopState.traditions.held.filter(isTradition),
    coming: shopState.traditions.coming.filter(isTradition),
    open: shopState.traditions.open.filter(({ id }) => isTradition(id)),
  };
  for (const plan of rivalsIn(homeMarket(shop)).flatMap(({ keeper }) => keeper?.plans ?? []))
    if (plan.what === "outlet" && plan.site && !has(content.sites)(plan.site.id)) delete plan.site;
  if (!has(content.trends)(shopState.trend ?? "")) delete shopState.trend;
  if (!has(content.dishTraits)(week.nextFad ?? "")) delete week.nextFad;
  if (week.fad && !has(content.dishTraits)(week.fad.trait)) delete week.fad;
  standingRules.renew = standingRules.renew.filter(has(content.work));
  shopState.sauces = shopState.sauces.filter(has(content.dishTraits));
  shopState.sauced = Object.fromEntries(
    Object.entries(shopState.sauced).filter(([, trait]) => has(content.dishTraits)(trait)),
  );
  shopState.techniques = shopState.techniques.filter(has(content.techniques));
  if (contest && !has(content.contests)(contest.id)) delete shopState.contest;
}

/** Lets go of whatever has been removed from the content since the save, so that play can go on. */
export function fitToContent(shop: ShopDraft): void {
  const { content, shopState } = shop;
  const { start } = content.shopRules;
  const or = (list: readonly Entry[], id: string, other = list[0]?.id ?? id): string =>
    findEntry(list, id) ? id : other;
  const stillKnown = ({ recipe }: { recipe: string }): boolean =>
    findEntry(content.recipes, recipe) !== undefined;

  shopState.character = or(content.characters, shopState.character);
  shopState.markets = shopState.markets.filter(
    ({ district }, index) => index === 0 || findEntry(content.districts, district),
  );
  shopState.recipes = shopState.recipes.filter(stillKnown);
  if (shopState.standingOrder)
    shopState.standingOrder.grade = or(content.grades, shopState.standingOrder.grade, start.grade);
  const isOffered = ({ work }: Errand): boolean => findEntry(content.work, work) !== undefined;
  const isPossible = ({ recipe }: Errand): boolean => recipe === undefined || stillKnown({ recipe });
  shopState.plan = shopState.plan
    .filter(isOffered)
    .map((errand) => withOwnDetails(shop, errand))
    .filter(isPossible);
  // Work on a recipe that is gone still counts towards today's limit.
  shopState.done = shopState.done
    .filter(isOffered)
    .map((errand) => (isPossible(errand) ? errand : { type: "work", work: errand.work }));
  if (shopState.weekPlan) {
    shopState.weekPlan = shopState.weekPlan.map((errands) =>
      errands.filter((errand) => !planDayRefusal(shop, [errand])),
    );
  }
  fitWeek(shop);
  for (const market of shopState.markets) {
    for (const vacancy of market.vacancies) {
      const { forSale } = vacancy;
      if (forSale)
        vacancy.forSale = { ...forSale, recipes: forSale.recipes.filter((recipe) => stillKnown({ recipe })) };
    }
    market.district = or(content.districts, market.district, start.district);
    for (const store of rivalsIn(market))
      if (!findEntry(content.rivals, store.owner)) removeRival(shop, market, store);
    for (const store of market.stores) {
      if (store.keeper) store.keeper.strategy = or(content.strategies, store.keeper.strategy);
      if (store.keeper) {
        store.keeper.plans = store.keeper.plans.filter(
          (plan) =>
            plan.what === "outlet" ||
            (plan.what === "launch" ? stillKnown(plan) : findEntry(content.work, plan.work)),
        );
      }
      if (store.special && !stillKnown(store.special)) delete store.special;
      if (!stillKnown({ recipe: store.lastSpecial ?? "" })) delete store.lastSpecial;
      store.products = store.products.filter(stillKnown);
      if (store.products.length > 0) continue;
      putOnMenu(shop, store, start.recipe, start.mastery);
      if (store.owner === PLAYER)
        shopState.recipes = shopState.recipes.filter(({ recipe }) => recipe !== start.recipe);
    }
  }
  fitPremisesToContent(shop);
}

/** Deals again what the player cannot see: the dice to come, desires, and rivals' cash and later answers. */
export function reshuffleShop({ content, shopState }: ShopDraft, seed: string): void {
  const { delay, reserve, replacedAfter } = content.shopRules.rivals;
  const dealer = openStream(seed, "shop");
  shopState.streams = tableOf(STREAMS, () => forkStream(dealer));
  shopState.markets.forEach(draftCustomers);
  const stream = shopState.streams.rivals;
  for (const { customers, stores, vacancies } of shopState.markets) {
    for (const customer of customers) customer.desire = drawDesire(stream);
    for (const vacancy of vacancies) vacancy.due = shopState.day + randomInt(stream, 1, replacedAfter.max);
    for (const store of stores) {
      const { purse, keeper } = store;
      const shown = nextMoves({ content, shopState }, store);
      if (isScouted({ content, shopState }, store)) continue;
      if (purse) purse.cash = purse.brokeDays > 0 ? 0 : randomInt(stream, 1, reserve);
      for (const grudge of keeper?.grudges ?? []) {
        if (shown.some((move) => move.what === "answer" && move.move === grudge.move)) continue;
        grudge.due = Math.max(
          (shown[0]?.due ?? shopState.day) + 1,
          grudge.on + randomInt(stream, delay.min, delay.max),
        );
      }
    }
  }
}
