// What the story remembers, and what its text can say.
import { entry } from "../../entries.js";
import { clamp } from "../../numbers.js";
import { pick } from "../../random.js";
import { daysLeft, seasonOf } from "../../shop/calendar.js";
import { MEASURES } from "../../shop/conditions.js";
import type { Campaign } from "../types.js";
import type { Path } from "./script.js";
import type { Facts } from "./state.js";

export function isFlagSet({ campaignState, shopState }: Campaign, name: string): boolean {
  const until = campaignState.events.flags[name];
  return until === 0 || (until !== undefined && shopState.day <= until);
}

export function counterValue({ content, campaignState }: Campaign, id: string): number {
  const { min, max } = entry(content.counters, id);
  return clamp(campaignState.events.counters[id] ?? 0, min, max);
}

export function setCounter(
  { content, campaignState: { events } }: Campaign,
  id: string,
  value: number,
): void {
  const { min, max } = entry(content.counters, id);
  events.counters = { ...events.counters, [id]: clamp(value, min, max) };
}

/** A save from before events were counted knows only that one has happened. */
export function timesTold({ campaignState: { events } }: Campaign, event: string): number {
  return events.times[event] ?? (event in events.seen ? 1 : 0);
}

/** Won: this percent of a usual day's takings, to two figures so that it reads as a sum that someone named. */
export function takingsShare({ content, shopState }: Campaign, percent: number): number {
  const exact = (Math.max(content.eventRules.leastTakings, shopState.lately.revenue) * percent) / 100;
  return Math.round(Number(exact.toPrecision(2)));
}

export function factsOf(campaign: Campaign, times = 0): Facts {
  const { shopState, campaignState } = campaign;
  return {
    day: shopState.day,
    daysLeft: daysLeft(campaign) - 1,
    season: seasonOf(campaign),
    cash: shopState.cash,
    sold: MEASURES.sold(campaign),
    regulars: MEASURES.regulars(campaign),
    times,
    flags: Object.keys(campaignState.events.flags).filter((name) => isFlagSet(campaign, name)),
    counters: campaignState.events.counters,
  };
}

/** Any variant not yet read (`inOrder`, the first of them), or else the one read longest ago. */
export function drawVariant(
  { campaignState: { events } }: Campaign,
  key: string,
  count: number,
  inOrder = false,
): number {
  const read = (events.read[key] ?? []).filter((variant) => variant < count);
  const unread = Array.from({ length: count }, (_, variant) => variant).filter((it) => !read.includes(it));
  const drawn = (inOrder ? unread[0] : pick(events.stream, unread)) ?? read[0] ?? 0;
  events.read = { ...events.read, [key]: [...read.filter((variant) => variant !== drawn), drawn] };
  return drawn;
}

export function variantKey(event: string, path: Path): string {
  return [event, ...path].join(".");
}
