import type { Shop } from "./state.js";
import { type Season, WEEKDAYS, type Weekday } from "./vocabulary.js";

export function dayOfYear({ content, shopState }: Shop): number {
  return ((shopState.day - 1) % content.shopRules.year.days) + 1;
}

/** Today included. */
export function daysLeft(shop: Shop): number {
  return shop.content.shopRules.year.days - dayOfYear(shop) + 1;
}

export function seasonOf(shop: Shop): Season {
  const { seasons } = shop.content.shopRules.year;
  const day = dayOfYear(shop);
  if (day >= seasons.winter) return "winter";
  if (day >= seasons.autumn) return "autumn";
  return day >= seasons.summer ? "summer" : "spring";
}

/** Day 1 is a Monday. */
export function weekdayOf(day: number): Weekday {
  return WEEKDAYS[(day - 1) % WEEKDAYS.length] ?? "mon";
}
