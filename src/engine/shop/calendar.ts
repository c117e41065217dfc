import type { Shop } from "./state.js";
import { type Season, WEEKDAYS, type Weekday, type WeekPart } from "./vocabulary.js";

export function dayOfYear({ content, shopState }: Shop, day: number = shopState.day): number {
  return ((day - 1) % content.shopRules.year.days) + 1;
}

/** Today included. */
export function daysLeft(shop: Shop): number {
  return yearOf(shop).days - dayOfYear(shop) + 1;
}

export function seasonOf(shop: Shop, day: number = dayOfYear(shop)): Season {
  const { seasons } = shop.content.shopRules.year;
  if (day >= seasons.winter) return "winter";
  if (day >= seasons.autumn) return "autumn";
  return day >= seasons.summer ? "summer" : "spring";
}

/** Day 1 is a Monday. */
export function weekdayOf(day: number): Weekday {
  return WEEKDAYS[(day - 1) % WEEKDAYS.length] ?? "mon";
}

/** 0 for a Monday. */
export function dayOfWeek(day: number): number {
  return (day - 1) % WEEKDAYS.length;
}

/** Today and the rest of its week. */
export function daysToSunday({ shopState: { day } }: Shop): number[] {
  return WEEKDAYS.slice(dayOfWeek(day)).map((_, ahead) => day + ahead);
}

/** How long the run is until it is judged, and how many of its last days count. */
export function yearOf({ content, shopState }: Shop): { days: number; judgedDays: number } {
  return shopState.short ? content.weekRules.short : content.shopRules.year;
}

export function isJudged(shop: Shop): boolean {
  return daysLeft(shop) <= yearOf(shop).judgedDays;
}

export function hasArrived({ content, shopState }: Shop, part: WeekPart): boolean {
  return shopState.day >= content.weekRules.arrives[part];
}
