// What the board asks on a Monday: the special, the orders, a site, a purchase, a sauce and the prices.

import { shopAction } from "../../../engine/campaign/reduce.js";
import { entry } from "../../../engine/entries.js";
import { sum } from "../../../engine/numbers.js";
import { outlook } from "../../../engine/shop/market/outlook.js";
import { underbidPrice } from "../../../engine/shop/market/rivalry.js";
import { chanceOf } from "../../../engine/shop/owner/owner.js";
import { quote } from "../../../engine/shop/owner/work.js";
import { home, homeMarket, PLAYER, type Shop } from "../../../engine/shop/state.js";
import { traitsOf } from "../../../engine/shop/store/menu.js";
import { known } from "../../../engine/shop/store/products.js";
import { WEEKDAYS } from "../../../engine/shop/vocabulary.js";
import { deliveryCheck, fineFor, tipFor } from "../../../engine/shop/week/orders.js";
import { boxTime, dishFor } from "../../../engine/shop/week/packing.js";
import { possibleSpecials } from "../../../engine/shop/week/special.js";
import type { Order } from "../../../engine/shop/week/state.js";
import type { CampaignContext } from "../../campaign/context.js";
import { describeEffects } from "../../campaign/describe-effects.js";
import { bad, cell, DOT, dim, gold, good, joined, type Spans, styled, warn } from "../../spans.js";
import { THEME } from "../../theme.js";
import { actionItem } from "../action-item.js";
import { errandItem, recipeFacts } from "../errands.js";
import { advertsItem } from "./adverts.js";
import { adviceFor } from "./advice.js";
import { offerDice } from "./attempt.js";
import { isOrderShown, occasionsOfWeek, traitWord } from "./board.js";
import { forecastOf, weekdayName } from "./grid.js";
import { type OpenPicker, type Picker, ROW_LABEL, type WeekItem } from "./items.js";
import { siteItems } from "./sites.js";
import { specialPicker, traitList } from "./specials.js";

const NAME_WIDTH = 23;

function specialItem(context: CampaignContext, pick: OpenPicker): WeekItem {
  const { campaign, t, words, whyNot } = context;
  const recipe = home(campaign).special?.recipe;
  const refusal = whyNot({ type: "setSpecial" });
  return {
    id: "special",
    label: [
      cell(t("week.special"), ROW_LABEL),
      recipe === undefined
        ? warn(t("week.no-special"))
        : [
            gold(words.name("recipes", recipe)),
            recipe === home(campaign).lastSpecial &&
              (["tiring", "tired"] as const).some(context.shows) &&
              warn(`  ${t("week.tired")}`),
          ],
    ],
    right: recipe !== undefined && [
      traitList(context, recipe),
      context.shows("margins") &&
        dim(`  ${t("week.time", { time: entry(campaign.content.recipes, recipe).time })}`),
    ],
    about: [
      context.shows("dealt") && possibleSpecials(campaign).length < known(campaign).length
        ? t("week.special.dealt", { dealt: campaign.content.weekRules.special.dealt })
        : context.shows("special")
          ? t("week.special.about")
          : "",
      ...occasionsOfWeek(context).map(({ name, about }) => `${t.text(name)}: ${t.text(about)}`),
    ].join("\n"),
    refusal,
    run: () => pick(specialPicker(context)),
  };
}

/** How an order stands: what it asks of the kitchen, or what is in its way. */
function orderVerdict({ campaign, t, words, shows }: CampaignContext, order: Order): Spans {
  const { content, shopState } = campaign;
  const { trait, quality } = entry(content.orders, order.kind);
  const { days, orders } = forecastOf(campaign);
  const forecast = orders.find((each) => each.order === shopState.week.orders.indexOf(order));
  const hasTrait = ({ recipe }: { recipe: string }): boolean =>
    trait === undefined || traitsOf(campaign, recipe).includes(trait);
  const { special } = home(campaign);
  const lack = (): string => {
    if (trait === undefined || (special && hasTrait(special)))
      return t("week.order.quality", { quality: quality ?? 0 });
    return t(
      possibleSpecials(campaign).some(hasTrait) ? "week.order.other-special" : "week.order.short-dish",
    );
  };
  if (forecast?.problem === "dish") return bad(lack());
  if (forecast?.problem) return bad(t(`week.order.short-${forecast.problem}`, { packed: forecast.packed }));
  if (forecast) {
    const packing = days.filter(({ day }) => day === order.day || day === order.day - 1);
    const count = Math.round(sum(packing, ({ buyers, sold }) => buyers - sold));
    return count > 0 ? warn(t("week.order.crowds-out", { count })) : good(t("week.order.room"));
  }
  if (order.takenBy === PLAYER)
    return order.packed >= order.boxes ? good(t("week.order.done")) : bad(t("week.order.missed"));
  if (order.takenBy !== undefined) return dim(words.shop(order.takenBy));
  const { dishes } = outlook(campaign, homeMarket(campaign), home(campaign));
  const dish = dishFor(campaign, PLAYER, dishes, order);
  if (!dish) return dim(lack());
  if (!shows("kitchen")) return t("week.order.work");
  return t("week.order.load", {
    load: Math.ceil((order.boxes * boxTime(campaign, home(campaign), dish)) / 2),
  });
}

/** Some dish that is on sale could fill it, if it were cooked well enough. */
function isOnOffer(shop: Shop, order: Order): boolean {
  const { dishes } = outlook(shop, homeMarket(shop), home(shop));
  const perfect = dishes.map((dish) => ({ ...dish, quality: Number.POSITIVE_INFINITY }));
  return dishFor(shop, PLAYER, perfect, order) !== undefined;
}

function orderItem(context: CampaignContext, order: Order, place: number, pick: OpenPicker): WeekItem {
  const { campaign, t, words } = context;
  const { content } = campaign;
  const { name, ask, face, crowd, trait, quality, hours, reward } = entry(content.orders, order.kind);
  const check = deliveryCheck(campaign, order);
  const isTaken = order.takenBy === PLAYER;
  const underbid =
    order.bidder === undefined ? undefined : content.work.find(({ does }) => does === "underbid");
  const errand = underbid && ({ type: "work", work: underbid.id, order: place } as const);
  const { refusal, run } =
    underbid && errand
      ? errandItem(context, underbid, errand, "")
      : actionItem(context, { type: "takeOrder", order: place, take: !isTaken });
  // Quality can still be cooked up on the day, but a trait cannot.
  const lacksTrait = !isTaken && trait !== undefined && !isOnOffer(campaign, order);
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
      t("week.order.boxes", { boxes: order.boxes, price: t.wonShort(order.price) }),
    ],
    about: `${face === undefined ? words.name("crowds", crowd) : words.name("faces", face)}: "${t.text(ask)}"`,
    facts: [
      bid,
      ...(context.shows("tips") ? describeEffects(words, reward) : []),
      quality !== undefined && warn(t("week.order.quality", { quality })),
      context.shows("plan") && t("campaign.hours", { hours }),
      context.shows("tips") &&
        t("week.order.tip", {
          stat: t(`stat.${check.stat ?? "service"}`),
          chance: chanceOf(campaign, check),
          tip: t.wonShort(tipFor(campaign, order, { success: true })),
        }),
      dim(t("week.order.fine", { fine: t.wonShort(fineFor(campaign, order)) })),
    ],
    refusal:
      refusal ??
      (lacksTrait ? t("week.order.special-first", { trait: words.name("dishTraits", trait) }) : undefined),
    // An underbid is rolled at once, so it is asked for twice.
    run: () =>
      underbid && errand ? offerDice(context, errandItem(context, underbid, errand, bid), pick) : run?.(),
  };
}

/** The screens that the board leads to. */
export type OpenDesk = (desk: "menu" | "fit" | "people") => void;

function purchaseItem(context: CampaignContext, open: OpenDesk): WeekItem[] {
  const { campaign, t, words } = context;
  const { purchase, fitting } = adviceFor(campaign);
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

/** The dishes that can be this week's special come first. */
function saucePicker(context: CampaignContext, trait: string): Picker {
  const { campaign, t, words } = context;
  const { sauced } = campaign.shopState;
  const recipes = new Set([...possibleSpecials(campaign), ...known(campaign)].map(({ recipe }) => recipe));
  return {
    title: t("effect.sauce", { trait: words.name("dishTraits", trait) }),
    initial: [home(campaign).special?.recipe, ...recipes].find(
      (recipe) => recipe !== undefined && !traitsOf(campaign, recipe).includes(trait),
    ),
    items: [...recipes].map((recipe) => ({
      id: recipe,
      label: [cell(words.name("recipes", recipe), NAME_WIDTH), dim(traitList(context, recipe))],
      right:
        recipe in sauced &&
        warn(t("week.sauce.replaces", { trait: words.name("dishTraits", sauced[recipe] ?? "") })),
      about: recipeFacts(context, entry(campaign.content.recipes, recipe)),
      ...actionItem(context, { type: "applySauce", trait, recipe }),
    })),
  };
}

function sauceItem(context: CampaignContext, pick: OpenPicker): WeekItem {
  const { campaign, t, words } = context;
  const about = t("week.sauce.about");
  const jars = campaign.shopState.sauces.map((trait) => ({
    id: trait,
    label: styled(words.name("dishTraits", trait), { colour: THEME.spirit }),
    about,
    run: () => pick(saucePicker(context, trait)),
  }));
  return {
    id: "sauce",
    label: [
      cell(t("week.sauce"), ROW_LABEL),
      joined(
        jars.map(({ label }) => label),
        " ",
      ),
    ],
    about,
    run: () => (jars.length === 1 ? jars[0]?.run() : pick({ title: t("week.sauce"), items: jars })),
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
  const { campaign, shows } = context;
  const { week, sauces } = campaign.shopState;
  return [
    specialItem(context, pick),
    ...week.orders.flatMap((order, place) =>
      isOrderShown(context, order) ? orderItem(context, order, place, pick) : [],
    ),
    ...siteItems(context, pick, ROW_LABEL),
    ...(shows("prices") ? [pricesItem(context, () => open("menu"))] : []),
    ...(shows("adverts") ? [advertsItem(context, pick)] : []),
    ...(sauces.length > 0 && shows("sauce") ? [sauceItem(context, pick)] : []),
    // Last, because it comes and goes, and must not move the others' digits.
    ...(shows("advice") ? purchaseItem(context, open) : []),
  ];
}
