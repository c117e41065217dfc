// How a keeper answers a move, days after it was made.
import { best, sum } from "../../numbers.js";
import { type Keeper, PLAYER, type ShopDraft } from "../state.js";
import { FULL_MASTERY } from "../store/products.js";
import type { Answer } from "../vocabulary.js";
import { answerTo, doWork, type Kept, launchAt, recipeToLaunch, setPrices } from "./keeper-moves.js";
import { outlook } from "./outlook.js";
import { standings } from "./share.js";

type Grudge = Keeper["grudges"][number];

/** The markups, in percent of the fair price, that a keeper thinks about. */
const MARKUPS = [80, 85, 90, 95, 100, 105, 110, 115, 120];

/** False if no price changes. */
function takeStance(shop: ShopDraft, { store, keeper, strategy }: Kept, markup: number): boolean {
  const prices = (at: number): string => {
    setPrices(shop, store, at);
    return store.products.map(({ price }) => price).join();
  };
  const before = prices(keeper.stance?.markup ?? strategy.markup);
  keeper.stance = { markup, until: shop.shopState.day + shop.content.shopRules.rivals.stanceDays };
  return prices(markup) !== before;
}

/** Each returns whether it did anything worth the news. */
const ANSWER: Record<Answer, (shop: ShopDraft, kept: Kept, grudge: Grudge) => boolean> = {
  undercut(shop, kept, { by }) {
    const { price, rivals } = shop.content.shopRules;
    const all = standings(shop, kept.market);
    const dishesOf = (owner: string) => all.find(({ store }) => store.owner === owner)?.dishes ?? [];
    const theirs = sum(dishesOf(by), ({ weight, product }) => weight * product.price);
    const fair = sum(dishesOf(kept.store.owner), (dish) => dish.weight * dish.fair);
    const now = kept.keeper.stance?.markup ?? kept.strategy.markup;
    const under = Math.min(
      Math.floor(((theirs - price.step) / fair) * 100),
      now - Math.ceil((price.step / fair) * 100),
    );
    return takeStance(shop, kept, Math.min(now, Math.max(rivals.lowestMarkup, under)));
  },
  // Whatever earns it most, even where that helps the player too.
  reprice(shop, kept) {
    const profitAt = (markup: number): number => {
      setPrices(shop, kept.store, markup);
      return outlook(shop, kept.market, kept.store).profit;
    };
    return takeStance(shop, kept, best(MARKUPS, profitAt) ?? kept.strategy.markup);
  },
  advertise: (shop, kept) => doWork(shop, kept, kept.strategy.campaign),
  improve(shop, { store }) {
    const improvable =
      store.owner === PLAYER ? [] : store.products.filter(({ mastery }) => mastery < FULL_MASTERY);
    for (const product of improvable) {
      product.mastery = Math.min(FULL_MASTERY, product.mastery + shop.content.shopRules.rivals.improveBy);
    }
    return improvable.length > 0;
  },
  launch(shop, kept, { category }) {
    // A launch that has been announced has its place on the menu.
    const isFree = !kept.keeper.plans.some(({ what }) => what === "launch");
    const recipe = isFree ? recipeToLaunch(shop, kept, category) : undefined;
    return recipe !== undefined && launchAt(shop, kept, recipe);
  },
};

export function answerGrudges(shop: ShopDraft, kept: Kept): void {
  const { market, store, keeper, strategy } = kept;
  const { day } = shop.shopState;
  const due = keeper.grudges.filter((grudge) => grudge.due <= day);
  keeper.grudges = keeper.grudges.filter((grudge) => grudge.due > day);
  for (const grudge of due) {
    const { move, by, on, work } = grudge;
    const answer = answerTo(strategy, move);
    if (!answer || !ANSWER[answer](shop, kept, grudge)) continue;
    shop.log.push({
      type: "rivalAnswered",
      district: market.district,
      rival: store.owner,
      answer,
      move,
      by,
      days: day - on,
      ...(work !== undefined && { work }),
    });
  }
}
