// The standings and their parts, the gap to the leader, and the season's contest.

import { signed } from "../../../content/translator.js";
import type { CampaignEvent } from "../../../engine/campaign/types.js";
import { findEntry } from "../../../engine/entries.js";
import { seasonOf, yearOf } from "../../../engine/shop/calendar.js";
import { gapToRival, seasonPrizeOn, yearTable } from "../../../engine/shop/market/league.js";
import { PLAYER } from "../../../engine/shop/state.js";
import { comingHolidays, runningContest, trendOf } from "../../../engine/shop/week/board.js";
import type { Contest, CrowdChanges } from "../../../engine/shop/week/content.js";
import { contestTable } from "../../../engine/shop/week/contests.js";
import type { CampaignContext } from "../../campaign/context.js";
import { describeEffects, describeStanding } from "../../campaign/describe-effects.js";
import type { Wording } from "../../campaign/wording.js";
import { bar } from "../../meters.js";
import {
  bad,
  bold,
  cell,
  DOT,
  dim,
  flow,
  gold,
  good,
  heading,
  prose,
  type Spans,
  spread,
  styled,
  warn,
} from "../../spans.js";
import { THEME } from "../../theme.js";
import { weekNews } from "./news.js";
import { scheduleLines } from "./sites.js";
import { wallLines } from "./traditions.js";

const PARTS = ["counter", "orders", "outlets"] as const;
/** Each part has its own glyph, so that the bar can be read without colour. */
const LOOKS = { counter: ["█", THEME.gold], orders: ["▓", THEME.good], outlets: ["▒", THEME.sky] } as const;
const [NAME_WIDTH, FIGURE_WIDTH, BAR_LINE] = [20, 9, 76];

/** Which days the table counts, and whether they decide the year. */
export function tableCaption({ campaign, t, shows }: CampaignContext): string {
  const { from, isJudged } = yearTable(campaign);
  const { days, judgedDays } = yearOf(campaign);
  const last = seasonPrizeOn(campaign);
  if (isJudged) return t("week.table.judged", { from, to: days });
  const year = { from: days - judgedDays + 1 };
  return last === undefined || !shows("wall")
    ? t("week.table.form", year)
    : t("week.table.season", { ...year, last });
}

export function tableLines(context: CampaignContext, width: number): Spans[] {
  const { campaign, t, words } = context;
  const { rows } = yearTable(campaign);
  const room = width - NAME_WIDTH - FIGURE_WIDTH * (PARTS.length + 1);
  const top = rows[0]?.revenue || 1;
  const figure = (spans: Spans): Spans => cell(spans, FIGURE_WIDTH, "right");
  return [
    [
      cell("", NAME_WIDTH + room),
      PARTS.map((part) => figure(styled(t(`week.part.${part}`), { colour: LOOKS[part][1] }))),
      figure(dim(t("report.total"))),
    ],
    ...rows.map((row, index) => [
      cell((row.owner === PLAYER ? gold : dim)(`${index + 1} ${words.shop(row.owner)}`), NAME_WIDTH),
      cell(
        PARTS.map((part) =>
          styled(LOOKS[part][0].repeat(Math.floor((Math.max(0, row[part]) / top) * room)), {
            colour: LOOKS[part][1],
          }),
        ),
        room,
      ),
      PARTS.map((part) => figure(t.wonShort(row[part]))),
      figure(bold(t.wonShort(row.revenue))),
    ]),
  ];
}

/** The lead or the gap, and then the causes that add up to it, each from the player's side. */
export function gapPhrases({
  campaign,
  t,
  words,
}: CampaignContext): { title: Spans; causes: [name: string, won: Spans][] } | undefined {
  const gap = gapToRival(campaign);
  if (!gap || gap.causes.length === 0) return undefined;
  const facts = { rival: words.shop(gap.rival), gap: t.wonShort(Math.abs(gap.won)) };
  return {
    title: bold(gap.won < 0 ? good(t("week.gap.ahead", facts)) : bad(t("week.gap.behind", facts))),
    causes: gap.causes.map(({ cause, won }) => [
      t(`gap.${cause}`),
      (won > 0 ? bad : good)(signed(-won, t.wonShort)),
    ]),
  };
}

export function gapLines(context: CampaignContext, width: number): Spans[] {
  const gap = gapPhrases(context);
  return gap ? [gap.title, ...gap.causes.map(([name, won]) => spread(dim(`  ${name}`), won, width))] : [];
}

function crowdChanges(words: Wording, changes: CrowdChanges): string[] {
  return Object.entries(changes).map(([crowd, by]) => `${words.name("crowds", crowd)} ${signed(by)}%`);
}

/** What a contest counts. */
export function contestCounts({ t, words }: CampaignContext, { measure, crowd, trait }: Contest): string {
  if (measure !== "sold" || (crowd ?? trait) === undefined) return t(`contest.${measure}`);
  return t("contest.sold-with", {
    what: crowd === undefined ? words.name("dishTraits", trait ?? "") : words.name("crowds", crowd),
  });
}

/** The judging, for the top of the week's report. */
export function judgingLines(
  context: CampaignContext,
  ended: Extract<CampaignEvent, { type: "contestEnded" }>,
  width: number,
): Spans[] {
  const { campaign, t, words } = context;
  const contest = findEntry(campaign.content.contests, ended.contest);
  const scores = Object.entries(ended.scores);
  const top = Math.max(1, ...Object.values(ended.scores));
  const prize =
    ended.winner === PLAYER
      ? [
          ...describeEffects(words, contest?.prize),
          ...describeStanding(words, campaign.content.weekRules.contests.plaque),
          good(t("week.tradition.place")),
        ]
      : [];
  return [
    heading(
      `${t("week.contest.result")}: ${words.name("contests", ended.contest)}`,
      width,
      contest && contestCounts(context, contest),
    ),
    ...scores.map(([owner, score], index) => [
      cell((owner === PLAYER ? gold : dim)(`${index + 1} ${words.shop(owner)}`), NAME_WIDTH),
      bar(
        score / top,
        Math.min(width, BAR_LINE) - NAME_WIDTH - FIGURE_WIDTH,
        owner === PLAYER ? THEME.gold : THEME.dim,
      ),
      cell(String(score), FIGURE_WIDTH, "right"),
    ]),
    ...weekNews(words, ended).flatMap(({ text, colour }) => prose(text, width, colour)),
    ...flow(prize, DOT, width),
    "",
  ];
}

export function contestLines(context: CampaignContext, width: number): Spans[] {
  const { campaign, t, words } = context;
  const { content, shopState } = campaign;
  const contest = findEntry(content.contests, shopState.contest?.id ?? "");
  if (!context.shows("terms")) return [];
  if (!contest || !shopState.contest)
    return [
      heading(t("week.contest"), width),
      ...prose(t("week.contest.none", { weeks: content.weekRules.contests.notice }), width, THEME.dim),
    ];
  const isRunning = runningContest(campaign) !== undefined;
  const crowds = crowdChanges(words, contest.crowds);
  const bans = contest.bans.map((work) => warn(t("week.contest.ban", { work: words.name("work", work) })));
  const scores = contestTable(campaign).map(({ owner, score }) =>
    (owner === PLAYER ? gold : dim)(`${words.shop(owner)} ${score}`),
  );
  const listed = (label: string, [first, ...rest]: Spans[]): Spans[] =>
    first ? flow([[dim(`${label}: `), first], ...rest], DOT, width) : [];
  return [
    heading(
      t.text(contest.name),
      width,
      isRunning
        ? t("week.contest.now")
        : t("week.in-days", { days: shopState.contest.first - shopState.day }),
    ),
    ...prose(t.text(contest.about), width),
    ...listed(t("week.contest.counts"), [bold(contestCounts(context, contest))]),
    ...listed(t("week.contest.rule"), [...describeStanding(words, contest.modifiers), ...crowds, ...bans]),
    ...listed(t("week.contest.prize"), [
      ...describeEffects(words, contest.prize),
      ...describeStanding(words, content.weekRules.contests.plaque),
      good(t("week.tradition.place")),
    ]),
    ...(isRunning ? listed(t("week.contest.scores"), scores) : []),
  ];
}

/** The contest and the holidays that are on their way, as phrases. */
export function comingUp({ campaign, t, words, shows }: CampaignContext): Spans[] {
  const { contest, day: today } = campaign.shopState;
  const when = (day: number): string =>
    day <= today ? t("week.contest.now") : t("week.in-days", { days: day - today });
  return [
    ...(contest && shows("contest")
      ? [[gold(words.name("contests", contest.id)), dim(` ${when(contest.first)}`)]]
      : []),
    ...(shows("calendar") ? comingHolidays(campaign) : []).map(({ occasion, day }) => [
      t.text(occasion.name),
      dim(` ${when(day)}`),
    ]),
  ];
}

export function seasonLines({ campaign, t, words }: CampaignContext, width: number): Spans[] {
  const rule = campaign.content.weekRules.seasons[seasonOf(campaign)];
  return rule
    ? ["", heading(t.text(rule.name), width), ...flow(describeStanding(words, rule.modifiers), DOT, width)]
    : [];
}

export function trendLines({ campaign, t, words, shows }: CampaignContext, width: number): Spans[] {
  const trend = trendOf(campaign);
  if (!trend || !shows("trend")) return [];
  const cravings = Object.entries(trend.craves).map(([crowd, traits]) =>
    t("week.now-craves", {
      crowd: words.name("crowds", crowd),
      traits: traits.map((trait) => words.name("dishTraits", trait)).join(", "),
    }),
  );
  const changes = [
    ...crowdChanges(words, trend.crowds),
    ...cravings,
    ...describeStanding(words, trend.modifiers),
  ];
  return [
    "",
    heading(t.text(trend.name), width),
    ...prose(t.text(trend.about), width),
    ...flow(changes, DOT, width),
  ];
}

export function standingsLines(context: CampaignContext, width: number): Spans[] {
  const { campaign, t } = context;
  const gap = context.shows("gap") && gapPhrases(context);
  const contest = contestLines(context, width);
  const isAnnounced = contest.length > 0 && !!campaign.shopState.contest;
  const holidays = (context.shows("calendar") ? comingHolidays(campaign) : []).map(
    ({ occasion: { name, about }, day }) =>
      `${t("week.in-days", { days: day - campaign.shopState.day })}: ${t.text(name)}. ${t.text(about)}`,
  );
  return [
    ...prose(tableCaption(context), width),
    ...tableLines(context, width),
    ...(gap
      ? [
          gap.title,
          ...flow(
            gap.causes.map(([name, won]) => [dim(name), " ", won]),
            DOT,
            width,
          ),
          "",
        ]
      : []),
    // A contest that has been announced must not be below the fold.
    ...(isAnnounced ? [...contest, ""] : []),
    ...wallLines(context, width),
    ...scheduleLines(context, width),
    "",
    ...(isAnnounced ? [] : contest),
    ...seasonLines(context, width),
    ...trendLines(context, width),
    ...(holidays.length > 0 ? ["", ...holidays.flatMap((holiday) => prose(holiday, width))] : []),
  ];
}
