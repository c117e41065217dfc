import type { Shop } from "./state.js";
import { SEASONS, type Season, WEEKDAYS, type Weekday } from "./words.js";

export function dayOfYear({ content, state }: Shop): number {
  return ((state.day - 1) % content.shopRules.year.days) + 1;
}

export function seasonOf(shop: Shop): Season {
  const { seasons } = shop.content.shopRules.year;
  return SEASONS.findLast((season) => seasons[season] <= dayOfYear(shop)) ?? SEASONS[0];
}

/** Day 1 is a Monday. */
export function weekdayOf(day: number): Weekday {
  return WEEKDAYS[(day - 1) % WEEKDAYS.length] as Weekday;
}
