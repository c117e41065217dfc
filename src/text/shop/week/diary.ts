// What happened over several days, as paragraphs: the shop's business first, and then its stories.
import type { CampaignEvent } from "../../../engine/campaign/types.js";
import { weekdayOf } from "../../../engine/shop/calendar.js";
import type { CampaignContext } from "../../campaign/context.js";
import { newsOf } from "../../campaign/news.js";
import { cell, DOT, dim, distinctSpans, flow, good, prose, type Spans } from "../../spans.js";
import { THEME } from "../../theme.js";
import { extremePhrase, happeningLines } from "../report.js";

const DAY_WIDTH = 4;

interface Dated {
  event: CampaignEvent;
  day: number;
}

function dated(events: readonly CampaignEvent[], first: number): Dated[] {
  let day = first;
  return events.map((event) => {
    if (event.type === "dayOpened") day = event.day;
    return { event, day };
  });
}

function ordersLeft({ t, words }: CampaignContext, events: readonly CampaignEvent[], width: number): Spans[] {
  const orders = events.flatMap((event) =>
    event.type === "orderLost" ? words.name("orders", event.order.kind) : [],
  );
  return orders.length === 0
    ? []
    : prose(t("report.orders-left", { orders: orders.join(", ") }), width, THEME.dim);
}

/** What the plan's own dice did, which the figures have already counted. */
function routineLines(
  { words, shows }: CampaignContext,
  events: readonly CampaignEvent[],
  width: number,
): Spans[] {
  const phrases = events.flatMap((event): Spans[] => {
    if (event.type === "statUp") return newsOf(words, event).map(({ text }) => good(text.replace(/\.$/, "")));
    if (event.type !== "worked" || !event.roll?.extreme || !shows("rolls")) return [];
    return [extremePhrase(words, event.errand, event.roll.extreme)];
  });
  return flow(distinctSpans(phrases), DOT, width);
}

const TOLD_APART: CampaignEvent["type"][] = ["story", "orderLost", "worked", "statUp"];

export function diaryOf(
  context: CampaignContext,
  events: readonly CampaignEvent[],
  width: number,
): { business: Spans[][]; stories: Spans[][] } {
  const closed = events.find((event) => event.type === "dayClosed");
  const all = dated(events, closed?.report.day ?? 1);
  const paragraphs = (isTold: (event: CampaignEvent) => boolean): Spans[][] =>
    all
      .filter(({ event }) => isTold(event))
      .map(({ event, day }) =>
        happeningLines(context, [event], width - DAY_WIDTH).map((line, row) => [
          cell(row === 0 && dim(context.t(`weekday.${weekdayOf(day)}`)), DAY_WIDTH),
          line,
        ]),
      );
  const written = (each: Spans[][]): Spans[][] => each.filter((lines) => lines.length > 0);
  return {
    business: written([
      ...paragraphs(({ type }) => !TOLD_APART.includes(type)),
      ordersLeft(context, events, width),
      routineLines(context, events, width),
    ]),
    stories: written(paragraphs(({ type }) => type === "story")),
  };
}
