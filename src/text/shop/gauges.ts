import type { KeysUnder, PlainKey } from "../../engine/messages.js";
import { sum } from "../../engine/numbers.js";
import { regularsOf } from "../../engine/shop/market/customers.js";
import { outlook } from "../../engine/shop/market/outlook.js";
import { fatigueTonight, happinessOf, tirednessAt } from "../../engine/shop/owner/owner.js";
import { warnings } from "../../engine/shop/owner/plan.js";
import { home, homeMarket } from "../../engine/shop/state.js";
import { oldestAge, stockOf } from "../../engine/shop/store/stock.js";
import { isOpen } from "../../engine/shop/store/store.js";
import { orderHours } from "../../engine/shop/week/orders.js";
import type { CampaignContext } from "../campaign/context.js";
import type { News } from "../campaign/news.js";
import { bar } from "../meters.js";
import { bad, cell, DOT, dim, type Spans, styled, warn } from "../spans.js";
import { THEME } from "../theme.js";
import { profitFigure } from "./figures.js";
import { forecastOf } from "./week/grid.js";

export const LABEL_WIDTH = 10;

const TIREDNESS_COLOURS = {
  fresh: THEME.good,
  warning: THEME.warn,
  danger: THEME.bad,
  weak: THEME.bad,
  fainted: THEME.bad,
};

type Gauge = KeysUnder<"campaign.shop.", PlainKey>;

export function gauges({ campaign, t, shows }: CampaignContext): Spans[] {
  const { shopState, content } = campaign;
  const store = home(campaign);
  const { buyers, servings, profit, dishes } = outlook(campaign, homeMarket(campaign), store);
  const stock = stockOf(store);
  const wild = sum(store.stock, ({ amount, quality }) =>
    quality === content.outingRules.night.quality ? amount : 0,
  );
  const tiredness = tirednessAt(campaign, shopState.fatigue);
  const row = (key: Gauge, value: Spans): Spans => [cell(dim(t(`campaign.shop.${key}`)), LABEL_WIDTH), value];
  const short = (figure: number, enough: boolean): Spans =>
    enough ? String(Math.round(figure)) : warn(`${Math.round(figure)}!`);
  const also = (key: Gauge, value: Spans): Spans => [DOT, dim(t(`campaign.shop.${key}`)), " ", value];
  // The plan's work for today has yet to be done.
  const planned =
    shows("routine") && shopState.weekPlan && servings < buyers
      ? forecastOf(campaign).days[0]?.servings
      : undefined;
  const kitchen =
    planned !== undefined && Math.round(planned) > Math.round(servings)
      ? `${Math.round(servings)} → ${Math.round(planned)}`
      : short(servings, servings >= buyers);
  const worn = (part: "hygiene" | "fryer"): Spans =>
    short(store[part], store[part] >= content.shopRules[part].soundAbove);
  return [
    shows("kitchen") &&
      row(
        "buyers",
        isOpen(campaign, store)
          ? [`~${Math.round(buyers)}`, also("kitchen", kitchen)]
          : bad(t("campaign.shop.shut")),
      ),
    shows("stock") &&
      row("stock", [
        short(stock, stock >= buyers),
        wild > 0
          ? also("wild", styled(String(wild), { colour: THEME.spirit }))
          : stock > 0 && also("oldest", t("campaign.days", { days: oldestAge(campaign, store) })),
      ]),
    row("quality", [
      String(Math.round(sum(dishes, ({ weight, quality }) => weight * quality))),
      shows("estimate") && also("expected", profitFigure(profit - store.ledger.work, t.wonShort)),
    ]),
    shows("wear") && row("hygiene", [worn("hygiene"), also("fryer", worn("fryer"))]),
    shows("fatigue") &&
      row("fatigue", [
        bar(shopState.fatigue / shopState.stats.stamina, 5, TIREDNESS_COLOURS[tiredness]),
        ` ${shopState.fatigue}/${shopState.stats.stamina}`,
        tiredness !== "fresh" &&
          styled(` ${t(`tiredness.${tiredness}`)}`, { colour: TIREDNESS_COLOURS[tiredness] }),
        shopState.fatigue > 0 && dim(` ${t("campaign.shop.tonight", { fatigue: fatigueTonight(campaign) })}`),
      ]),
    shows("mood") &&
      row("happiness", [
        String(happinessOf(shopState.mood)),
        shows("regulars") && also("regulars", String(regularsOf(homeMarket(campaign), store).length)),
      ]),
  ].filter(Boolean);
}

/** What most needs saying: a warning, and then the news. */
export function bulletins({ campaign, t, shows }: CampaignContext, news: readonly News[]): News[] {
  const { shopState, content } = campaign;
  const days = content.shopRules.money.bankruptAfter - shopState.brokeDays;
  const hours = orderHours(campaign, shopState.day);
  const raised = warnings(campaign).filter((warning) => warning !== "lastDays");
  return [
    ...raised.map((warning) => ({
      text: `! ${t(`warning.${warning}`, { days })}`,
      colour: warning === "broke" ? THEME.bad : THEME.warn,
    })),
    ...(hours > 0 && shows("deliveries") && shopState.done.length === 0
      ? [{ text: t("campaign.deliveries", { hours }), colour: THEME.dim }]
      : []),
    ...news,
  ];
}
