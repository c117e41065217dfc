// What the board asks on a Monday: the special, the orders, a purchase, a sauce and the prices.

import { shopAction } from "../../../engine/campaign/reduce.js";
import { entry } from "../../../engine/entries.js";
import { sum } from "../../../engine/numbers.js";
import type { ShopAction } from "../../../engine/shop/actions.js";
import { hasArrived } from "../../../engine/shop/calendar.js";
import type { Recipe } from "../../../engine/shop/content.js";
import { outlook } from "../../../engine/shop/market/outlook.js";
import { underbidPrice } from "../../../engine/shop/market/rivalry.js";
import { chanceOf } from "../../../engine/shop/owner/owner.js";
import { quote } from "../../../engine/shop/owner/work.js";
import { type Quote, suggestFitting } from "../../../engine/shop/premises/estimate.js";
import type { Shop } from "../../../engine/shop/state.js";
import { home, homeMarket, PLAYER } from "../../../engine/shop/state.js";
import { traitsOf } from "../../../engine/shop/store/menu.js";
import { known, onSale } from "../../../engine/shop/store/products.js";
import { fairPrice, qualityOf } from "../../../engine/shop/store/store.js";
import { WEEKDAYS } from "../../../engine/shop/vocabulary.js";
import { deliveryCheck, fineFor, tipFor } from "../../../engine/shop/week/orders.js";
import { dishFor } from "../../../engine/shop/week/packing.js";
import { specialAppeals } from "../../../engine/shop/week/special.js";
import type { Order } from "../../../engine/shop/week/state.js";
import { type Purchase, suggestPurchase } from "../../../engine/shop/week/suggest.js";
import type { CampaignContext } from "../../campaign/context.js";
import { describeEffects } from "../../campaign/describe-effects.js";
import type { MenuItem } from "../../menu-item.js";
import { bad, cell, DOT, dim, gold, good, joined, type Spans, styled, warn } from "../../spans.js";
import { THEME } from "../../theme.js";
import { errandItem, recipeFacts } from "../errands.js";
import { offerDice } from "./attempt.js";
import { occasionsOfWeek, traitWord } from "./board.js";
import { forecastOf, weekdayName } from "./grid.js";
import { threatItems } from "./rivals.js";

/** A choice with what there is to say of it. `about` is prose, and `facts` are phrases. */
export interface WeekItem extends MenuItem {
  about?: string | undefined;
  facts?: Spans[];
}

/** A choice that needs a list of its own. The list is made when it is opened. */
export interface Picker {
  title: string;
  items: WeekItem[];
}
export type OpenPicker = (picker: Picker) => void;

const NAME_WIDTH = 23;
const ROW_LABEL = 9;

export function actionItem(
  { send, whyNot }: CampaignContext,
  action: ShopAction,
): { refusal: string | undefined; run(): void } {
  return { refusal: whyNot(action), run: () => send(shopAction(action)) };
}

function traitList({ campaign, words }: CampaignContext, recipe: string): string {
  return traitsOf(campaign, recipe)
    .map((trait) => words.name("dishTraits", trait))
    .join(" ");
}

/** Won that a serving leaves at its fair price. */
function marginOn(shop: Shop, { id, extras }: Recipe): number {
  const mastery = known(shop).find(({ recipe }) => recipe === id)?.mastery ?? 0;
  return fairPrice(shop, id, qualityOf(shop, home(shop), mastery)) - extras - shop.shopState.marketPrice;
}

/** The most craved first. */
function specialItems(context: CampaignContext): WeekItem[] {
  const { campaign, t } = context;
  const { content, shopState } = campaign;
  return specialAppeals(campaign)
    .sort((a, b) => b.appeal - a.appeal)
    .map(({ recipe: id, appeal }) => {
      const recipe = entry(content.recipes, id);
      const fits = shopState.week.orders.filter(({ kind }) =>
        traitsOf(campaign, id).includes(entry(content.orders, kind).trait ?? ""),
      );
      return {
        id,
        label: [cell(t.text(recipe.name), NAME_WIDTH), dim(traitList(context, id))],
        right: [
          id === home(campaign).lastSpecial
            ? warn(t("week.tired"))
            : fits.length > 0 && good(t("week.fits", { count: fits.length })),
          cell(t.wonShort(Math.round(marginOn(campaign, recipe) / 100) * 100), 7, "right"),
          cell(dim(t("week.time", { time: recipe.time })), 9, "right"),
          cell(
            gold(t("week.draws", { percent: Math.round(appeal * content.weekRules.special.draw) })),
            5,
            "right",
          ),
        ],
        about: recipeFacts(context, recipe),
        ...actionItem(context, { type: "setSpecial", recipe: id }),
      };
    });
}

function specialItem(context: CampaignContext, pick: OpenPicker): WeekItem {
  const { campaign, t, words, whyNot } = context;
  const recipe = home(campaign).special?.recipe;
  const refusal = whyNot({ type: "setSpecial" });
  const step = (by: number): void => {
    const items = specialItems(context);
    const at = items.findIndex(({ id }) => id === recipe);
    items[(Math.max(at, by < 0 ? 0 : -1) + by + items.length) % items.length]?.run?.();
  };
  return {
    id: "special",
    label: [
      cell(t("week.special"), ROW_LABEL),
      recipe === undefined
        ? warn(t("week.no-special"))
        : [
            gold(words.name("recipes", recipe)),
            recipe === home(campaign).lastSpecial && warn(`  ${t("week.tired")}`),
          ],
    ],
    right: recipe !== undefined && [
      traitList(context, recipe),
      dim(`  ${t("week.time", { time: entry(campaign.content.recipes, recipe).time })}`),
    ],
    about: [
      t("week.special.about"),
      ...occasionsOfWeek(campaign).map(({ name, about }) => `${t.text(name)}: ${t.text(about)}`),
    ].join("\n"),
    refusal,
    run: () => pick({ title: t("week.special.pick"), items: specialItems(context) }),
    ...(refusal === undefined && { adjust: step }),
  };
}

/** How an order stands: what it would bring, or what is in its way. */
export function orderVerdict({ campaign, t, words }: CampaignContext, order: Order): Spans {
  const place = campaign.shopState.week.orders.indexOf(order);
  const forecast = forecastOf(campaign).orders.find((each) => each.order === place);
  if (forecast?.problem) return bad(t(`week.order.short-${forecast.problem}`, { packed: forecast.packed }));
  if (forecast) return good(t("week.order.brings", { profit: t.wonShort(forecast.profit) }));
  if (order.takenBy === PLAYER)
    return order.packed >= order.boxes ? good(t("week.order.done")) : bad(t("week.order.missed"));
  if (order.takenBy !== undefined) return dim(words.shop(order.takenBy));
  const { dishes } = outlook(campaign, homeMarket(campaign), home(campaign));
  const dish = dishFor(campaign, PLAYER, dishes, order);
  if (!dish) return warn(t("week.order.short-dish", { packed: 0 }));
  const each = order.price - dish.recipe.extras - campaign.shopState.marketPrice;
  return dim(t("week.order.about", { profit: t.wonShort(order.boxes * each) }));
}

function orderItem(context: CampaignContext, order: Order, place: number, pick: OpenPicker): WeekItem {
  const { campaign, t, words } = context;
  const { content } = campaign;
  const { name, ask, face, crowd, trait, quality, hours, reward } = entry(content.orders, order.kind);
  const check = deliveryCheck(campaign, order);
  const hasTrait = ({ recipe }: { recipe: string }): boolean =>
    traitsOf(campaign, recipe).includes(trait ?? "");
  const fitting = onSale(home(campaign)).some(hasTrait) ? undefined : known(campaign).find(hasTrait);
  const isTaken = order.takenBy === PLAYER;
  const underbid =
    order.bidder === undefined ? undefined : content.work.find(({ does }) => does === "underbid");
  const errand = underbid && ({ type: "work", work: underbid.id, order: place } as const);
  const { refusal, run } =
    underbid && errand
      ? errandItem(context, underbid, errand, "")
      : actionItem(context, { type: "takeOrder", order: place, take: !isTaken });
  const bid =
    underbid &&
    errand &&
    warn(
      t("week.order.underbid", {
        rival: words.shop(order.bidder ?? ""),
        chance: quote(campaign, underbid, errand).chance ?? 100,
        priceWon: underbidPrice(campaign, order),
      }),
    );
  return {
    id: `order ${place}`,
    label: [
      isTaken ? good("[x] ") : bid ? warn("[!] ") : dim("[ ] "),
      cell(weekdayName(context, order.day), ROW_LABEL - 4),
      cell(t.text(name), NAME_WIDTH),
      orderVerdict(context, order),
    ],
    right: [
      trait !== undefined && [traitWord(context, trait), " "],
      t("week.order.boxes", { boxes: order.boxes }),
    ],
    about: `${face === undefined ? words.name("crowds", crowd) : words.name("faces", face)}: "${t.text(ask)}"`,
    facts: [
      bid,
      fitting && gold(t("week.order.would-fit", { recipe: words.name("recipes", fitting.recipe) })),
      t("week.order.each", { priceWon: order.price }),
      quality !== undefined && warn(t("week.order.quality", { quality })),
      t("campaign.hours", { hours }),
      t("week.order.tip", {
        stat: t(`stat.${check.stat ?? "service"}`),
        chance: chanceOf(campaign, check),
        tip: t.wonShort(tipFor(campaign, order, { success: true })),
      }),
      ...describeEffects(words, reward),
      dim(t("week.order.fine", { fine: t.wonShort(fineFor(campaign, order)) })),
    ],
    refusal,
    // An underbid is rolled at once, so it is asked for twice.
    run: () =>
      underbid && errand ? offerDice(context, errandItem(context, underbid, errand, bid), pick) : run?.(),
  };
}

/** The screens that the board leads to. */
export type OpenDesk = (desk: "menu" | "fit" | "people") => void;

/** Kept until money or a day moves, since the search is slow and a Monday's small changes seldom alter it. */
let advised: { key: string; purchase: Purchase | undefined; fitting: Quote | undefined } | undefined;

function purchaseItem(context: CampaignContext, open: OpenDesk): WeekItem[] {
  const { campaign, t, words } = context;
  const { day, cash, done } = campaign.shopState;
  const key = JSON.stringify([
    campaign.campaignState.seed,
    day,
    cash,
    done.length,
    home(campaign).staff.length,
  ]);
  if (advised?.key !== key) {
    const purchase = suggestPurchase(campaign);
    advised = { key, purchase, fitting: purchase ? undefined : suggestFitting(campaign) };
  }
  const { purchase, fitting } = advised;
  const label = (name: string, weekly: number): Spans => [
    cell(t("week.buy"), ROW_LABEL),
    name,
    "  ",
    good(t("week.buy.worth", { weekly: t.wonShort(Math.round(weekly)) })),
  ];
  if (purchase) {
    const { errand, weekly } = purchase;
    const name =
      errand.recipe === undefined
        ? words.errand(errand)
        : t("week.buy.launch", { recipe: words.name("recipes", errand.recipe) });
    return [
      {
        ...errandItem(context, entry(campaign.content.work, errand.work), errand, label(name, weekly)),
        id: "purchase",
      },
    ];
  }
  if (!fitting) return [];
  const { action, price, profit } = fitting;
  const name = action.type === "buyFitting" ? words.name("fittings", action.fitting) : t("week.buy.extend");
  return [
    {
      id: "purchase",
      label: label(`${name}…`, profit * WEEKDAYS.length),
      right: t.wonShort(price),
      about: t("desk.fit.about"),
      run: () => open("fit"),
    },
  ];
}

function sauceItem(context: CampaignContext, trait: string, pick: OpenPicker): WeekItem {
  const { campaign, t, words } = context;
  const name = words.name("dishTraits", trait);
  const items = (): WeekItem[] =>
    known(campaign).map(({ recipe }) => ({
      id: recipe,
      label: [cell(words.name("recipes", recipe), NAME_WIDTH), dim(traitList(context, recipe))],
      right:
        recipe in campaign.shopState.sauced &&
        warn(
          t("week.sauce.replaces", {
            trait: words.name("dishTraits", campaign.shopState.sauced[recipe] ?? ""),
          }),
        ),
      about: recipeFacts(context, entry(campaign.content.recipes, recipe)),
      ...actionItem(context, { type: "applySauce", trait, recipe }),
    }));
  return {
    id: `sauce ${trait}`,
    label: [cell(t("week.sauce"), ROW_LABEL), styled(name, { colour: THEME.spirit })],
    about: t("week.sauce.about"),
    run: () => pick({ title: t("effect.sauce", { trait: name }), items: items() }),
  };
}

function pricesItem(context: CampaignContext, openMenu: () => void): WeekItem {
  const { campaign, t, send } = context;
  const { dishes } = outlook(campaign, homeMarket(campaign), home(campaign));
  const [price, fair] = [
    sum(dishes, ({ weight, product }) => weight * product.price),
    sum(dishes, (dish) => dish.weight * dish.fair),
  ];
  const shift = (by: number): void => {
    for (const { product } of dishes)
      send(
        shopAction({
          type: "setPrice",
          recipe: product.recipe,
          price: product.price + by * campaign.content.shopRules.price.step,
        }),
      );
  };
  return {
    id: "prices",
    label: [
      cell(t("week.prices"), ROW_LABEL),
      joined(
        [
          t.wonShort(Math.round(price / 100) * 100),
          dim(t("week.of-fair", { percent: Math.round((price / fair) * 100) })),
        ],
        DOT,
      ),
    ],
    about: t("week.prices.about"),
    run: openMenu,
    adjust: shift,
  };
}

export function boardItems(context: CampaignContext, pick: OpenPicker, open: OpenDesk): WeekItem[] {
  const { campaign } = context;
  const { week, sauces } = campaign.shopState;
  return [
    ...(hasArrived(campaign, "special") ? [specialItem(context, pick)] : []),
    ...week.orders.map((order, place) => orderItem(context, order, place, pick)),
    ...purchaseItem(context, open),
    ...threatItems(context, pick, ROW_LABEL),
    pricesItem(context, () => open("menu")),
    ...sauces.map((trait) => sauceItem(context, trait, pick)),
  ];
}
