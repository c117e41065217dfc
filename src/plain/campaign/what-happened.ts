// What an action led to, in the order in which the screens would show it.

import type { CampaignEvent } from "../../engine/campaign/types.js";
import { entry } from "../../engine/entries.js";
import { sum } from "../../engine/numbers.js";
import { weekdayOf } from "../../engine/shop/calendar.js";
import { type Report, TURNED_AWAY } from "../../engine/shop/report.js";
import { PLAYER } from "../../engine/shop/state.js";
import type { CampaignContext } from "../../text/campaign/context.js";
import {
  effectsOf,
  kindOf,
  outcomeLines,
  type ToldTurn,
  textOf,
  titleOf,
} from "../../text/campaign/events.js";
import { familiarNews } from "../../text/campaign/familiar.js";
import { homecomingLines, newGainLines, waitingAtHome } from "../../text/campaign/homecoming.js";
import { placeOfReport } from "../../text/campaign/introductions.js";
import { newsOf } from "../../text/campaign/news.js";
import { findEvent, type Page, pagesOf } from "../../text/campaign/pages.js";
import { speakerLine, speakerOf } from "../../text/campaign/people.js";
import { workPhrases } from "../../text/shop/errands.js";
import { points } from "../../text/shop/figures.js";
import {
  dayNewsLines,
  moneyColumn,
  skippedLines,
  stopLines,
  summariesIn,
  tradeColumn,
} from "../../text/shop/report.js";
import { diaryOf } from "../../text/shop/week/diary.js";
import { joined, type Spans } from "../../text/spans.js";
import { introduced, sayNote } from "../introduce.js";
import { rolled, sentences, WIDE } from "../spoken.js";
import type { Talk } from "../talk.js";

export function storyLines(context: CampaignContext, at: ToldTurn): Spans[] {
  const { campaign, t, words } = context;
  const speaker = speakerOf(words, at);
  return [
    at.turn === undefined && `${titleOf(words, at)} (${kindOf(t, entry(campaign.content.events, at.event))})`,
    speaker && speakerLine(context, speaker, true),
    textOf(words, at),
    joined(effectsOf(context, at), ", "),
  ];
}

export function dayReport(context: CampaignContext, report: Report): Spans[] {
  const { t } = context;
  const title = t("report.title", { day: report.day, weekday: t(`weekday.${weekdayOf(report.day)}`) });
  return [
    title,
    sentences(t, tradeColumn(context, report, WIDE)),
    sentences(t, moneyColumn(context, report)),
  ];
}

function dayInBrief({ t }: CampaignContext, { day, sold, turnedAway, shares, profit }: Report): string {
  const lost = sum(TURNED_AWAY, (reason) => turnedAway[reason]);
  return t("plain.shop.day", { day, sold, lost, share: points(shares[PLAYER] ?? 0), profitWon: profit });
}

function workLines(context: CampaignContext, events: readonly CampaignEvent[]): Spans[] {
  const { t, words } = context;
  return events.flatMap((event) => {
    if (event.type !== "worked") return [];
    const outcome = joined(workPhrases(context, event), ", ");
    return sentences(t, [words.errand(event.errand), rolled(t, event.roll ?? event.dice), outcome]);
  });
}

function pageLines(context: CampaignContext, page: Page, all: readonly CampaignEvent[]): Spans[] {
  const { t, words } = context;
  switch (page.kind) {
    case "scene":
      return storyLines(context, page.scene);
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
        ...homecomingLines(context, page.home, page.events, WIDE),
      ];
    default: {
      const reports = page.events.flatMap((event) => (event.type === "dayClosed" ? [event.report] : []));
      const [only] = reports.length === 1 ? reports : [];
      return [
        ...(only
          ? [...workLines(context, page.events), ...dayReport(context, only)]
          : reports.map((each) => dayInBrief(context, each))),
        ...summariesIn(context, page.events, WIDE),
        ...skippedLines(context, page.events, WIDE),
        ...(only
          ? dayNewsLines(context, page.events, WIDE)
          : Object.values(diaryOf(context, page.events, WIDE)).flat(2)),
        ...stopLines(context, page.events, WIDE),
      ];
    }
  }
}

/** The gains that are new follow the rest, each with its note. */
function sayNewGains(
  talk: Talk,
  now: () => CampaignContext,
  { home, events }: Page & { kind: "home" },
): void {
  for (const idea of waitingAtHome(now(), home, events)) {
    talk.say(...newGainLines(now(), home, events, WIDE, idea));
    sayNote(talk, now(), idea);
  }
}

export function sayWhatHappened(talk: Talk, now: () => CampaignContext, all: readonly CampaignEvent[]): void {
  const events = familiarNews(now(), all);
  if (!findEvent(events, "dayClosed") && !findEvent(events, "chose") && !findEvent(events, "cameHome")) {
    const news = events.flatMap((event) => newsOf(now().words, event)).map(({ text }) => text);
    talk.say(...workLines(now(), events), ...news);
  }
  for (const page of pagesOf(talk.content, events)) {
    const context = introduced(talk, now, page.kind === "report" ? placeOfReport(page.events) : undefined);
    talk.say(...pageLines(context, page, events));
    if (page.kind === "home") sayNewGains(talk, now, page);
  }
}
