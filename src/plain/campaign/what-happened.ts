// What an action led to, in the order in which the screens would show it.
import type { CampaignEvent, CampaignStoryEvent } from "../../engine/campaign/types.js";
import { entry } from "../../engine/entries.js";
import { sum } from "../../engine/numbers.js";
import { weekdayOf } from "../../engine/shop/calendar.js";
import type { Cast } from "../../engine/shop/cast.js";
import { type Report, TURNED_AWAY } from "../../engine/shop/report.js";
import { PLAYER } from "../../engine/shop/state.js";
import { describeEffects } from "../../text/campaign/describe-effects.js";
import { newsOf } from "../../text/campaign/news.js";
import { findEvent, type Page, pagesOf } from "../../text/campaign/pages.js";
import { points } from "../../text/shop/figures.js";
import { moneyColumn, tradeColumn } from "../../text/shop/report.js";
import { joined, type Spans } from "../../text/spans.js";
import type { Running } from "../../ui/campaign/context.js";
import { kindOf, outcomeLines } from "../../ui/campaign/event-dialogs.js";
import { homecomingLines } from "../../ui/campaign/outings/homecoming-dialog.js";
import { byDay, stopLines } from "../../ui/shop/books/report-dialog.js";
import { workPhrases } from "../../ui/shop/day/work-result.js";
import { rolled, sentences, WIDE } from "../spoken.js";

export function storyLines({ t, words }: Running, event: CampaignStoryEvent, cast: Cast): Spans[] {
  return [
    `${words.story(event.title, cast)} (${kindOf(t, event)})`,
    words.story(event.text, cast),
    joined(describeEffects(words, event.effects, cast), ", "),
  ];
}

export function dayReport(running: Running, report: Report): Spans[] {
  const { t } = running;
  const title = t("report.title", { day: report.day, weekday: t(`weekday.${weekdayOf(report.day)}`) });
  return [
    title,
    sentences(t, tradeColumn(running, report, WIDE)),
    sentences(t, moneyColumn(running, report)),
  ];
}

function dayInBrief({ t }: Running, { day, sold, turnedAway, shares, profit }: Report): string {
  const lost = sum(TURNED_AWAY, (reason) => turnedAway[reason]);
  return t("plain.shop.day", { day, sold, lost, share: points(shares[PLAYER] ?? 0), profitWon: profit });
}

function workLines(running: Running, events: readonly CampaignEvent[]): Spans[] {
  const { t, words } = running;
  return events.flatMap((event) => {
    if (event.type === "skipped") return t("report.skipped", { work: words.name("work", event.errand.work) });
    if (event.type !== "worked") return [];
    const outcome = joined(workPhrases(running, event), ", ");
    return sentences(t, [words.errand(event.errand), rolled(t, event.roll ?? event.dice), outcome]);
  });
}

function pageLines(running: Running, page: Page, all: readonly CampaignEvent[]): Spans[] {
  const { campaign, t, words } = running;
  switch (page.kind) {
    case "scene":
      return storyLines(running, entry(campaign.content.events, page.scene.event), page.scene.cast);
    case "outcome":
      return [
        rolled(t, page.chose.roll),
        ...outcomeLines(
          words,
          page.chose,
          all.flatMap((event) => newsOf(words, event)),
          WIDE,
        ),
      ];
    case "home":
      return [
        t(`outing.${page.home.to}.home`),
        rolled(t, page.home.roll),
        ...homecomingLines(running, page.home, page.events, WIDE),
      ];
    default: {
      const reports = page.events.flatMap((event) => (event.type === "dayClosed" ? [event.report] : []));
      const [only] = reports.length === 1 ? reports : [];
      return [
        ...(only
          ? [...workLines(running, page.events), ...dayReport(running, only)]
          : reports.map((each) => dayInBrief(running, each))),
        ...byDay(running, page.events, only !== undefined, WIDE),
        ...stopLines(running, page.events, WIDE),
      ];
    }
  }
}

export function whatHappened(running: Running, events: readonly CampaignEvent[]): Spans[] {
  const pages = pagesOf(running.campaign.content, events);
  const told = pages.flatMap((page) => pageLines(running, page, events));
  if (findEvent(events, "dayClosed") || findEvent(events, "chose") || findEvent(events, "cameHome"))
    return told;
  const news = events.flatMap((event) => newsOf(running.words, event)).map(({ text }) => text);
  return [...workLines(running, events), ...news, ...told];
}
