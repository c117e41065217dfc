// Choosing the special: this week's dishes against what the town craves, has tired of and can get elsewhere.

import { entry } from "../../../engine/entries.js";
import { sum } from "../../../engine/numbers.js";
import { daysToSunday } from "../../../engine/shop/calendar.js";
import { home, homeMarket, rivalsIn, type Shop } from "../../../engine/shop/state.js";
import { cravingsDrawn, palateOf, prestigeOf, traitsOf } from "../../../engine/shop/store/menu.js";
import { fairPrice, qualityOf } from "../../../engine/shop/store/store.js";
import { WEEKDAYS } from "../../../engine/shop/vocabulary.js";
import { appetiteIn, comingHolidays, runningContest, traitBits } from "../../../engine/shop/week/board.js";
import { contestTraits } from "../../../engine/shop/week/contests.js";
import { scratchShop } from "../../../engine/shop/week/forecast.js";
import { possibleSpecials, setSpecial } from "../../../engine/shop/week/special.js";
import type { Order } from "../../../engine/shop/week/state.js";
import type { CampaignContext } from "../../campaign/context.js";
import {
  bad,
  bold,
  cell,
  clipSpans,
  dim,
  gold,
  good,
  type Spans,
  spanWidth,
  styled,
  warn,
} from "../../spans.js";
import { THEME } from "../../theme.js";
import { actionItem } from "../action-item.js";
import { recipeFacts } from "../errands.js";
import { isOrderShown } from "./board.js";
import { changeBy } from "./change.js";
import { forecastOf, headerRow, trafficRows, weekdayName } from "./grid.js";
import type { Picker, WeekItem } from "./items.js";

/** Cells: a menu's cursor and digit, a dish's name, its traits at most, its margin and its time. */
const [MARKER, NAME, TRAITS, MARGIN, TIME] = [4, 16, 46, 5, 5];

export function traitList({ campaign, words }: CampaignContext, recipe: string): string {
  return traitsOf(campaign, recipe)
    .map((trait) => words.name("dishTraits", trait))
    .join(" ");
}

/** Won that a serving leaves at its fair price. */
function marginOn(shop: Shop, recipe: string, mastery: number): number {
  const store = home(shop);
  const fair = fairPrice(shop, recipe, qualityOf(shop, store, mastery)) * prestigeOf(shop, store, recipe);
  return fair - entry(shop.content.recipes, recipe).extras - shop.shopState.marketPrice;
}

/** How many of the rest of the week's buyers crave each trait, before any special draws more. */
function cravers(shop: Shop): (trait: string) => number {
  const bare = scratchShop(shop);
  delete home(bare).special;
  const bits = traitBits(shop.content);
  const groups = forecastOf(bare).days.flatMap(({ day, crowds }) =>
    appetiteIn(shop, homeMarket(shop), day).crowds.map(({ craves }, at) => ({
      craves,
      count: crowds[at] ?? 0,
    })),
  );
  return (trait) => Math.round(sum(groups, ({ craves, count }) => (craves & bits([trait]) ? count : 0)));
}

/** What next week is known to crave, which a special with the same trait would spoil. */
function cravedNextWeek(shop: Shop): string[] {
  const { content, shopState } = shop;
  const monday = shopState.day + daysToSunday(shop).length;
  const contest = shopState.contest?.first === monday && entry(content.contests, shopState.contest.id);
  return [
    shopState.week.nextFad ?? [],
    ...comingHolidays(shop).map(
      ({ occasion, day }) => (day < monday + WEEKDAYS.length && occasion.craves) || [],
    ),
    contest ? contestTraits(shop, contest) : [],
  ].flat();
}

/** A fact about each trait that has one. */
interface TraitRow {
  label: string;
  cellOf(trait: string): Spans;
  /** The cells are figures or days, and not just marks. */
  isWorded?: true;
}

function traitRows(context: CampaignContext): TraitRow[] {
  const { campaign, t, words, shows } = context;
  const { content, shopState } = campaign;
  const { repeated, shared, fad } = palateOf(campaign, home(campaign));
  const share = (percent: number): Spans => (percent < 100 ? warn : good)(`${percent}%`);
  const { lastSpecial } = home(campaign);
  const marked = (label: string, traits: readonly string[], mark: Spans): TraitRow[] =>
    traits.length === 0 ? [] : [{ label, cellOf: (trait) => traits.includes(trait) && mark }];
  const count = cravers(campaign);
  const contest = runningContest(campaign);
  const traitOf = ({ kind }: Order): string | undefined => entry(content.orders, kind).trait;
  const orders = shopState.week.orders.filter(
    (order) => shows("needs") && traitOf(order) !== undefined && isOrderShown(context, order),
  );
  const orderRow = (label: string, tell: (order: Order) => string): TraitRow => ({
    label,
    cellOf(trait) {
      const order = orders.find((each) => traitOf(each) === trait);
      return order && good(tell(order));
    },
    isWorded: true,
  });
  return [
    { label: t("week.traits.craved"), cellOf: (trait) => bold(String(count(trait))), isWorded: true },
    ...marked(
      t("week.traits.tired"),
      lastSpecial === undefined || !shows("tired") ? [] : traitsOf(campaign, lastSpecial),
      share(repeated.percent),
    ),
    ...marked(
      t("week.traits.fad"),
      fad.percent === 100 || !shows("cravings") ? [] : [shopState.week.fad?.trait ?? ""],
      share(fad.percent),
    ),
    ...(shows("rivalsSpecials") ? rivalsIn(homeMarket(campaign)) : []).flatMap(({ owner, special }) =>
      marked(
        words.shop(owner),
        special ? traitsOf(campaign, special.recipe, owner) : [],
        share(shared.percent),
      ),
    ),
    ...(orders.length > 0
      ? [
          orderRow(t("week.traits.orders"), ({ day }) => weekdayName(context, day)),
          orderRow(t("week.traits.boxes"), ({ boxes }) => String(boxes)),
        ]
      : []),
    ...marked(t("week.traits.contest"), contest ? contestTraits(campaign, contest) : [], gold("!")),
    ...marked(
      t("week.traits.next"),
      shows("nextWeek") ? cravedNextWeek(campaign) : [],
      styled("+", { colour: THEME.spirit }),
    ),
  ];
}

function traitCells({ campaign, t }: CampaignContext, cellOf: (trait: string) => Spans): Spans {
  const cells = campaign.content.dishTraits.map(({ id, name }) =>
    cell(cellOf(id), Math.max(spanWidth(t.text(name)), MARKER - 1) + 1, "right"),
  );
  return cell(clipSpans(cells, TRAITS), TRAITS);
}

function withSpecial(context: CampaignContext, recipe: string): CampaignContext {
  const scratch = scratchShop(context.campaign);
  setSpecial(scratch, recipe);
  return { ...context, campaign: { ...context.campaign, shopState: scratch.shopState } };
}

/** How many of the orders that have been taken would have no dish to fill them. */
function ordersLost({ campaign }: CampaignContext): number {
  return forecastOf(campaign).orders.filter(({ problem }) => problem === "dish").length;
}

/** The week's buyers and kitchen with this as the special, and what that changes, before any new order. */
function weekWith(context: CampaignContext, recipe: string): Spans[] {
  const tried = withSpecial(context, recipe);
  const count = ordersLost(tried);
  const label =
    count > 0
      ? bad(context.t("week.misses", { count }))
      : changeBy(context, { type: "setSpecial", recipe }) || gold(context.words.name("recipes", recipe));
  return context.shows("kitchen") ? [headerRow(tried, label), ...trafficRows(tried)] : ["", label];
}

/** In the order of the recipe book, since no one figure ranks them. */
export function specialPicker(context: CampaignContext): Picker {
  const { campaign, t, words } = context;
  const { content } = campaign;
  const palate = palateOf(campaign, home(campaign));
  const rows = traitRows(context);
  const { special, lastSpecial } = home(campaign);
  // A flavour is marked as weak only for a reason that has been introduced.
  const isWeak = (trait: string): boolean =>
    context.shows("rivalsSpecials")
      ? cravingsDrawn(palate, traitBits(content)([trait])) < 1
      : context.shows("tired") &&
        lastSpecial !== undefined &&
        traitsOf(campaign, lastSpecial).includes(trait);
  const figures = (margin: Spans, time: Spans): Spans =>
    context.shows("margins") && [cell(margin, MARGIN, "right"), cell(time, TIME, "right")];
  // Until the figures come, the names have their cells.
  const name = context.shows("margins") ? NAME : NAME + MARGIN;
  const items = possibleSpecials(campaign).map(({ recipe: id, mastery }): WeekItem => {
    const recipe = entry(content.recipes, id);
    const margin = Math.round(marginOn(campaign, id, mastery) / 100) * 100;
    const markOf = (trait: string): Spans =>
      traitsOf(campaign, id).includes(trait) && (isWeak(trait) ? warn("○") : good("●"));
    return {
      id,
      label: [
        cell(clipSpans(t.text(recipe.name), name), name),
        traitCells(context, markOf),
        figures(t("week.hundreds", { amount: margin / 1000 }), String(recipe.time)),
      ],
      spoken: t("week.special.spoken", {
        recipe: t.text(recipe.name),
        traits: traitList(context, id),
        marginWon: margin,
        time: recipe.time,
      }),
      about: recipeFacts(context, recipe),
      preview: () => weekWith(context, id),
      ...actionItem(context, { type: "setSpecial", recipe: id }),
    };
  });
  const label = (text: Spans): Spans => cell(clipSpans(text, MARKER + name), MARKER + name);
  return {
    title: t("week.special.pick"),
    introduces: { at: "specials", remade: specialPicker },
    ...(context.shows("tired") && {
      legend: t(context.shows("margins") ? "week.special.legend" : "week.special.marks"),
    }),
    lines: [
      [
        label(""),
        traitCells(context, (trait) => words.name("dishTraits", trait)),
        figures(dim(t("week.traits.margin")), dim(t("week.traits.time"))),
      ],
      ...rows.map((row) => [label(dim(row.label)), traitCells(context, row.cellOf)]),
    ],
    spoken: rows.map(({ label: heading, cellOf, isWorded }) => [
      `${heading}: `,
      content.dishTraits
        .filter(({ id }) => cellOf(id))
        .map((trait, at) => [at > 0 && ", ", t.text(trait.name), isWorded && [" ", cellOf(trait.id)]]),
    ]),
    // The town has tired of last week's, so Enter alone does not keep it.
    initial:
      special?.recipe === lastSpecial ? items.find(({ id }) => id !== lastSpecial)?.id : special?.recipe,
    items,
  };
}
