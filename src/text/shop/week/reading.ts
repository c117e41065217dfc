// When the board opens by itself, and how a week that stops for choices is still read as one report.
import type { CampaignContent, CampaignEvent, CampaignState } from "../../../engine/campaign/types.js";
import { dayOfWeek } from "../../../engine/shop/calendar.js";
import { findEvent, type Page, pagesOf } from "../../campaign/pages.js";

/** The last morning of these events is a Monday, or brings a new part of the week. */
export function opensBoard(events: readonly CampaignEvent[]): boolean {
  const morning = events.slice(events.findLastIndex(({ type }) => type === "dayOpened"));
  return morning.some(({ type }) => type === "weekOpened" || type === "partArrived");
}

/** For a game that has just been loaded. */
export function isUnplayedMonday({ shop }: CampaignState): boolean {
  return shop?.weekPlan !== undefined && shop.day > 1 && dayOfWeek(shop.day) === 0 && shop.done.length === 0;
}

function ledOnlyToChoice(events: readonly CampaignEvent[]): boolean {
  return (
    findEvent(events, "weekStopped")?.reason === "choice" &&
    !findEvent(events, "weekClosed") &&
    !opensBoard(events)
  );
}

/** What is still unread once the pages of `last` have been turned. */
export function heldAfter(
  content: CampaignContent,
  held: readonly CampaignEvent[],
  last: readonly CampaignEvent[],
): readonly CampaignEvent[] {
  const report = pagesOf(content, last).find((page) => page.kind === "report");
  if (!report) return held;
  return ledOnlyToChoice(last)
    ? [...held, ...report.events.filter(({ type }) => type !== "weekStopped")]
    : [];
}

export function pagesToRead(
  content: CampaignContent,
  events: readonly CampaignEvent[],
  held: readonly CampaignEvent[],
): Page[] {
  return pagesOf(content, events).flatMap((page): Page[] => {
    if (page.kind === "report")
      return ledOnlyToChoice(events) ? [] : [{ ...page, events: [...held, ...page.events] }];
    return page.kind === "outcome" && page.leadsOn ? [] : [page];
  });
}
