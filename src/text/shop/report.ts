// A day's report, and a week's digest, as lines.

import { isConversation } from "../../engine/campaign/story/script.js";
import type { CampaignEvent } from "../../engine/campaign/types.js";
import { findEntry } from "../../engine/entries.js";
import { sum } from "../../engine/numbers.js";
import type { Errand } from "../../engine/shop/actions.js";
import { dayOfWeek, weekdayOf } from "../../engine/shop/calendar.js";
import { COSTS, type Report, SCORES, TURNED_AWAY } from "../../engine/shop/report.js";
import { PLAYER } from "../../engine/shop/state.js";
import { clip } from "../../terminal/text.js";
import type { CampaignContext } from "../campaign/context.js";
import { describeEffects } from "../campaign/describe-effects.js";
import { effectsOf, KIND_COLOURS, textOf, titleOf } from "../campaign/events.js";
import { newsOf } from "../campaign/news.js";
import type { Wording } from "../campaign/wording.js";
import { passSign } from "../roll-sign.js";
import {
  bad,
  bold,
  cell,
  DOT,
  dim,
  flow,
  good,
  joined,
  prose,
  type Spans,
  spread,
  styled,
  warn,
} from "../spans.js";
import { THEME } from "../theme.js";
import { points, profitFigure, trend } from "./figures.js";
import { judgingLines } from "./week/standings.js";
import { summaryLines } from "./week/summary.js";

const MONEY_WIDTH = 31;
const DIGEST_DAYS = 7;
const GUTTER = 3;
/** Rolls this near either end of the D100 are remarked on. */
const QUIET = 30;

function regularsLines({ t, words }: CampaignContext, { regulars }: Report, width: number): Spans[] {
  const tones = { won: good, lost: bad, came: dim };
  const lines = (["won", "lost", "came"] as const).flatMap((what) => {
    const [first] = regulars[what];
    const more = regulars[what].length - 1;
    return first
      ? [tones[what](clip(t(`report.regulars-${what}`, { name: words.person(first), more }), width))]
      : [];
  });
  return lines.slice(0, 2);
}

/** The day's own D100, which is why sales miss the forecast. */
function footfallLines({ t }: CampaignContext, { footfall, turnedAway }: Report, width: number): Spans[] {
  if (footfall === undefined || turnedAway.shut > 0) return [];
  const crowd = footfall <= QUIET ? "quiet" : footfall > 100 - QUIET ? "busy" : "usual";
  const tone = { quiet: warn, usual: dim, busy: good }[crowd];
  return [tone(spread(t(`report.footfall-${crowd}`), t("report.footfall", { roll: footfall }), width))];
}

export function tradeColumn(context: CampaignContext, report: Report, width: number): Spans[] {
  const { t, words, shows } = context;
  const { sold, products, turnedAway, shares, shareMoved } = report;
  const count = (amount: number): string => t("campaign.chickens", { amount });
  const lost = TURNED_AWAY.filter((reason) => turnedAway[reason] > 0);
  const movers = SCORES.filter((score) => shareMoved[score] !== 0).map((score) => [
    dim(t(`score.${score}`)),
    " ",
    trend(shareMoved[score], points),
  ]);
  return [
    spread(bold(t("report.sold")), bold(count(sold)), width),
    ...(products.length > 1 ? products : []).map(({ recipe, sold: each }) =>
      spread(dim(`  ${words.name("recipes", recipe)}`), dim(count(each)), width),
    ),
    ...(shows("luck") ? footfallLines(context, report, width) : []),
    ...lost.map((reason) =>
      warn(
        spread(t(`report.lost-${reason}`), t("campaign.customers", { amount: turnedAway[reason] }), width),
      ),
    ),
    ...(shows("shares")
      ? [
          spread(t("report.share"), `${points(shares[PLAYER] ?? 0)}%`, width),
          ...flow(shows("scores") ? movers : [], " ", width - 2).map((line) => ["  ", line]),
        ]
      : []),
    ...(shows("regulars") ? regularsLines(context, report, width) : []),
  ];
}

export function moneyColumn(
  { t }: CampaignContext,
  { revenue, orderRevenue, costs, other, branches, profit, purchases }: Report,
): Spans[] {
  // In digits, so that the column can be read down.
  const digits = (won: number): string => `${won < 0 ? "-" : ""}${t("won.exact", { amount: Math.abs(won) })}`;
  const row = (
    key: keyof Report["costs"] | "other" | "branches" | "orders" | "purchases",
    won: number,
  ): Spans[] => (won === 0 ? [] : [spread(dim(t(`report.${key}`)), digits(won), MONEY_WIDTH)]);
  return [
    spread(t("report.revenue"), digits(revenue), MONEY_WIDTH),
    ...row("orders", orderRevenue),
    ...COSTS.flatMap((cost) => row(cost, -costs[cost])),
    ...row("other", other),
    ...row(
      "branches",
      sum(branches, (branch) => branch.profit),
    ),
    bold(spread(t(profit < 0 ? "report.loss" : "report.profit"), profitFigure(profit, digits), MONEY_WIDTH)),
    ...row("purchases", -purchases),
  ];
}

export function reportLines(context: CampaignContext, report: Report, width: number): Spans[] {
  const leftWidth = width - MONEY_WIDTH - GUTTER;
  const [left, right] = [tradeColumn(context, report, leftWidth), moneyColumn(context, report)];
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) => [
    cell(left[row], leftWidth),
    styled(" │ ", { colour: THEME.faint }),
    right[row],
  ]);
}

/** The rolls of a repeated day, each against its chance. */
export function rollLines(
  { words, shows }: CampaignContext,
  events: readonly CampaignEvent[],
  width: number,
): Spans[] {
  const phrases = events.flatMap((event): Spans[] => {
    if (event.type !== "worked" || !shows("rolls")) return [];
    const { errand, roll, progress } = event;
    const checked =
      roll &&
      (roll.success
        ? good(`${roll.roll}${passSign(roll.roll, roll.chance)}${roll.chance}`)
        : bad(`${roll.roll}>${roll.chance}`));
    return [
      joined([words.name("work", errand.work), checked, progress !== undefined && good(`+${progress}`)], " "),
    ];
  });
  return flow(phrases, DOT, width);
}

/** A job whose roll was a critical or a fumble. */
export function extremePhrase(words: Wording, errand: Errand, extreme: "critical" | "fumble"): Spans {
  return (extreme === "critical" ? good : bad)(words.t(`report.${extreme}`, { work: words.errand(errand) }));
}

/** News, and in full each event that asked for no choice. */
export function happeningLines(
  context: CampaignContext,
  events: readonly CampaignEvent[],
  width: number,
): Spans[] {
  const { campaign, words, shows } = context;
  return events.flatMap((event) => {
    if (event.type === "contestEnded") return [];
    if (event.type === "worked" && event.roll?.extreme && shows("rolls")) {
      const { extreme } = event.roll;
      const effects = findEntry(campaign.content.work, event.errand.work)?.[extreme];
      return flow(
        [extremePhrase(words, event.errand, extreme), ...describeEffects(words, effects)],
        DOT,
        width,
      );
    }
    if (event.type !== "story")
      return newsOf(words, event).flatMap(({ text, colour }) => prose(text, width, colour));
    const story = findEntry(campaign.content.events, event.event);
    if (!story || isConversation(story)) return [];
    const title = styled(titleOf(words, event), {
      colour: KIND_COLOURS[story.kind],
      bold: true,
    });
    return [
      ...flow([title, ...effectsOf(context, event)], DOT, width),
      ...prose(textOf(words, event), width),
    ];
  });
}

/** Days across and figures down, to leave the room to the week's story. */
export function digestTable({ t }: CampaignContext, all: readonly Report[]): Spans[] {
  const reports = all.slice(-DIGEST_DAYS);
  const lost = ({ turnedAway }: Report): number => sum(TURNED_AWAY, (reason) => turnedAway[reason]);
  const row = (label: string, cellOf: (report: Report) => Spans): Spans => [
    cell(dim(label), 8),
    reports.map((report) => cell(cellOf(report), 9, "right")),
  ];
  return [
    row("", ({ day }) => dim(t(`weekday.${weekdayOf(day)}`))),
    row(t("report.sold"), ({ sold }) => String(sold)),
    row(t("report.lost"), (report) => (lost(report) * 5 > report.sold ? warn : dim)(String(lost(report)))),
    row(t("report.net"), ({ profit }) => profitFigure(profit, t.wonShort)),
  ];
}

/** The days that lost money, each under its largest cause. */
export function lossLines({ t, shows }: CampaignContext, all: readonly Report[], width: number): Spans[] {
  const reports = shows("losses") ? all.slice(-DIGEST_DAYS) : [];
  const causes = new Set(reports.flatMap(({ worst }) => worst?.factor ?? []));
  return [...causes].flatMap((cause) => {
    const days = reports
      .filter(({ worst }) => worst?.factor === cause)
      .map(({ day }) => t(`weekday.${weekdayOf(day)}`));
    return prose(
      t("report.losses", { days: days.join(", "), cause: t(`factor.${cause}`) }),
      width,
      THEME.dim,
    );
  });
}

/** The judging and the summary of any week that ended in these events. */
export function summariesIn(
  context: CampaignContext,
  events: readonly CampaignEvent[],
  width: number,
): Spans[] {
  return events.flatMap((event) => {
    if (event.type === "contestEnded") return judgingLines(context, event, width);
    return event.type === "weekClosed" ? summaryLines(context, event.summary, width) : [];
  });
}

/** Planned work that was not done, once for each reason. */
export function skippedLines(
  { t, words, shows }: CampaignContext,
  events: readonly CampaignEvent[],
  width: number,
): Spans[] {
  if (!shows("plan")) return [];
  const byReason = new Map<string, Set<string>>();
  for (const event of events) {
    if (event.type !== "skipped") continue;
    const why = t.refusal(event.why);
    byReason.set(why, (byReason.get(why) ?? new Set<string>()).add(words.name("work", event.errand.work)));
  }
  return [...byReason].flatMap(([why, works]) =>
    prose(`${t("week.not-done")}: ${[...works].join(", ")}. ${why}`, width, THEME.warn),
  );
}

/** What happened on a day that was played by itself, and then on the next morning. */
export function dayNewsLines(
  context: CampaignContext,
  events: readonly CampaignEvent[],
  width: number,
): Spans[] {
  const opened = events.findIndex(({ type }) => type === "dayOpened");
  const morning = opened < 0 ? [] : happeningLines(context, events.slice(opened), width);
  return [
    ...happeningLines(context, opened < 0 ? events : events.slice(0, opened), width),
    ...(morning.length > 0 ? ["", dim(`── ${context.t("report.next-morning")}`), ...morning] : []),
  ];
}

/** Why a week was cut short. */
export function stopLines(
  { campaign, t }: CampaignContext,
  events: readonly CampaignEvent[],
  width: number,
): Spans[] {
  const days = campaign.content.shopRules.money.bankruptAfter - campaign.shopState.brokeDays;
  return events.flatMap((event) => {
    if (event.type !== "weekStopped" || event.reason === "ended") return [];
    // A week that ran to its end was not cut short by Monday's choice.
    if (
      event.reason === "choice" &&
      events.some(({ type }) => type === "weekClosed") &&
      dayOfWeek(campaign.shopState.day) === 0
    )
      return [];
    return prose(t("report.stopped", { why: t(`warning.${event.reason}`, { days }) }), width, THEME.warn);
  });
}
