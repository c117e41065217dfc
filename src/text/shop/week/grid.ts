// What the board and the plan share: a label, and then a cell for each day of the week.
import { dayOfWeek } from "../../../engine/shop/calendar.js";
import type { Shop, ShopState } from "../../../engine/shop/state.js";
import { WEEKDAYS } from "../../../engine/shop/vocabulary.js";
import { type DayForecast, forecastWeek, type WeekForecast } from "../../../engine/shop/week/forecast.js";
import type { CampaignContext } from "../../campaign/context.js";
import { bold, cell, clipSpans, dim, gold, type Spans, warn } from "../../spans.js";

export const DAY_WIDTH = 6;
export const LABEL_WIDTH = 34;

const forecasts = new WeakMap<ShopState, WeekForecast>();

/** Worked out once for each state, since every page asks. */
export function forecastOf(shop: Shop): WeekForecast {
  const forecast = forecasts.get(shop.shopState) ?? forecastWeek(shop);
  forecasts.set(shop.shopState, forecast);
  return forecast;
}

/** From Monday to Sunday. */
export function daysOfWeek({ shopState: { day } }: Shop): number[] {
  return WEEKDAYS.map((_, index) => day - dayOfWeek(day) + index);
}

export function gridRow(shop: Shop, label: Spans, cellOf: (day: number) => Spans): Spans {
  return [
    cell(clipSpans(label, LABEL_WIDTH), LABEL_WIDTH),
    daysOfWeek(shop).map((day) => cell(clipSpans(cellOf(day), DAY_WIDTH), DAY_WIDTH, "right")),
  ];
}

/** Days that are past are left blank. */
export function forecastRow(shop: Shop, label: Spans, cellOf: (day: DayForecast) => Spans): Spans {
  return gridRow(shop, label, (day) => {
    const forecast = forecastOf(shop).days.find((each) => each.day === day);
    return forecast && cellOf(forecast);
  });
}

export function weekdayName({ t }: Pick<CampaignContext, "t">, day: number): string {
  return t(`weekday.${WEEKDAYS[dayOfWeek(day)] ?? "mon"}`);
}

export function headerRow(context: CampaignContext, label: Spans): Spans {
  const today = context.campaign.shopState.day;
  return gridRow(context.campaign, label, (day) =>
    (day === today ? gold : day < today ? dim : bold)(weekdayName(context, day)),
  );
}

/** Those who would buy, over what the kitchen has left for them. A `!` marks a day that turns people away. */
export function trafficRows({ campaign, t, shows }: CampaignContext): Spans[] {
  if (!shows("kitchen")) return [];
  return [
    forecastRow(campaign, t("week.buyers"), ({ buyers, limit, die }) =>
      limit === "shut" ? warn(t("week.shut")) : (die === undefined ? bold : gold)(String(Math.round(buyers))),
    ),
    forecastRow(campaign, t("week.kitchen"), ({ servings, limit }) => {
      if (limit === "stock") return warn(t("week.no-stock"));
      return limit === "kitchen" ? warn(`!${Math.round(servings)}`) : dim(String(Math.round(servings)));
    }),
  ];
}
