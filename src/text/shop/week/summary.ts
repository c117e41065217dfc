// The week at a glance while it runs, and what moved its profit once it is over.

import { signed } from "../../../content/translator.js";
import { mean, sum } from "../../../engine/numbers.js";
import { entriesOf } from "../../../engine/records.js";
import { dayOfWeek } from "../../../engine/shop/calendar.js";
import { strongestRival } from "../../../engine/shop/market/backing.js";
import { dealerHasCome } from "../../../engine/shop/premises/dealer.js";
import type { WeekSummary } from "../../../engine/shop/report.js";
import { home, PLAYER, type ShopState } from "../../../engine/shop/state.js";
import { WEEKDAYS } from "../../../engine/shop/vocabulary.js";
import { boardDay, occasionsOn } from "../../../engine/shop/week/board.js";
import { filledPlan } from "../../../engine/shop/week/fill.js";
import type { CampaignContext } from "../../campaign/context.js";
import {
  bad,
  bold,
  cell,
  DOT,
  dim,
  flow,
  gold,
  good,
  prose,
  type Spans,
  spanWidth,
  spread,
  styled,
  warn,
} from "../../spans.js";
import { THEME } from "../../theme.js";
import { profitFigure, trend } from "../figures.js";
import { diceLeft } from "./dice.js";
import { forecastOf, weekdayName } from "./grid.js";
import { comingUp } from "./standings.js";

/** Won. A smaller gain is not mentioned. */
const WORTH_REFITTING = 50_000;

function raceLines(
  { campaign, t, words, shows }: CampaignContext,
  { gap, gained }: NonNullable<WeekSummary["race"]>,
  width: number,
): Spans[] {
  const facts = { rival: words.shop(gap.rival), gap: t.wonShort(Math.abs(gap.won)) };
  const [largest] = gap.causes;
  const standing = flow(
    [
      bold(gap.won < 0 ? good(t("week.gap.ahead", facts)) : bad(t("week.gap.behind", facts))),
      (gained < 0 ? bad : good)(t("week.race", { change: signed(gained, t.wonShort) })),
      gap.won > 0 &&
        largest &&
        shows("gap") &&
        dim(t("week.race.cause", { cause: t(`gap.${largest.cause}`) })),
    ],
    DOT,
    width,
  );
  const isLosing = gap.won > 0 && gained < 0 && dealerHasCome(campaign) && shows("gap");
  return isLosing && largest
    ? [...standing, ...prose(t("gap.advice", { cause: largest.cause }), width, THEME.gold)]
    : standing;
}

/** The race first, since takings decide the year. Then what Monday's choices brought, and the profit, whose causes add up to its change. */
export function summaryLines(
  context: CampaignContext,
  { profit, revenue, before, movers, race, bets }: WeekSummary,
  width: number,
): Spans[] {
  const { t, shows } = context;
  const result = bold([t("week.result"), " ", profitFigure(profit, t.wonShort)]);
  const takings = dim(`${t("report.revenue")} ${t.wonShort(revenue)}`);
  const standing = race && shows("race") ? raceLines(context, race, width) : [];
  if (!shows("causes")) return [...standing, spread(result, takings, width)];
  const change =
    before === null
      ? dim(t("week.on-ordinary"))
      : [trend(profit - before, t.wonShort), dim(` ${t("week.on-last")}`)];
  const cause = (won: number, name: Spans): Spans => [cell(trend(won, t.wonShort), 10, "right"), "  ", name];
  const rest = before === null ? 0 : profit - before - sum(movers, ({ won }) => won);
  return [
    ...standing,
    ...flow(
      entriesOf(bets).flatMap(([bet, won]) =>
        won === 0 || !shows("bets") ? [] : [[dim(`${t(`week.bet.${bet}`)} `), profitFigure(won, t.wonShort)]],
      ),
      DOT,
      width,
    ),
    spread([result, "  ", change], takings, width),
    ...movers.map(({ factor, won }) => cause(won, t(`factor.${factor}`))),
    ...(rest === 0 ? [] : [cause(rest, dim(t("week.rest")))]),
  ];
}

/** The week's takings against the leading rival's usual ones, and its profit: what is in so far, and the forecast. */
export function forecastLine({ campaign, t }: CampaignContext, room = Number.POSITIVE_INFINITY): Spans {
  const { week, lastWeek, day } = campaign.shopState;
  const forecast = forecastOf(campaign);
  const branches = ((lastWeek?.factors.branches ?? 0) * forecast.days.length) / WEEKDAYS.length;
  const profit = Math.round(week.books.profit + forecast.profit + branches);
  const { revenue } = home(campaign);
  const takings =
    sum(revenue.slice(Math.max(0, revenue.length - dayOfWeek(day))), (won) => won) + forecast.takings;
  const lately = strongestRival(campaign)?.revenue.slice(-WEEKDAYS.length) ?? [];
  const theirs = Math.round(mean(lately, (won) => won) * (dayOfWeek(day) + forecast.days.length));
  const own = dim(`${t(theirs > 0 ? "week.yours" : "week.takings")} `);
  const race = (label: string): Spans => [
    bold((takings < theirs ? warn : good)(t.wonShort(takings))),
    theirs > 0 && dim(`  ${label} ${t.wonShort(theirs)}`),
  ];
  const [long, short] = [race(t("week.theirs")), race(t("week.theirs-short"))];
  const net = [dim(`  ${t("week.net")} `), bold(profitFigure(profit, t.wonShort))];
  const lines = [
    [own, long, net],
    [own, short, net],
    [short, net],
  ];
  return lines.find((line) => spanWidth(line) <= room) ?? [own, short];
}

/** For beside the day's menu. */
export function weekLines(context: CampaignContext, width: number): Spans[] {
  const { campaign, t, words, shows } = context;
  const { week } = campaign.shopState;
  const { special } = home(campaign);
  const days = forecastOf(campaign).days.map(({ day, buyers, limit }) => {
    const on = occasionsOn(campaign, day)
      .map(({ name }) => t.text(name))
      .join(", ");
    const weather = words.name("weathers", boardDay(campaign, day)?.weather ?? "");
    return spread(
      [
        cell(weekdayName(context, day), 4),
        shows("calendar") && [cell(dim(weather), 6), styled(on, { colour: THEME.spirit })],
      ],
      (limit ? warn : dim)(`~${Math.round(buyers)}`),
      width,
    );
  });
  const orders = week.orders
    .filter(({ takenBy, day }) => takenBy === PLAYER && day >= campaign.shopState.day)
    .map(({ kind, day, packed, boxes }) =>
      spread(
        [cell(weekdayName(context, day), 4), good(words.name("orders", kind))],
        `${packed}/${boxes}`,
        width,
      ),
    );
  return [
    ...(special ? [[dim(`${t("week.special")} `), gold(words.name("recipes", special.recipe))]] : []),
    ...days,
    ...orders,
    ...(shows("dice") && week.dice.some(({ spent }) => !spent)
      ? [[dim(`${t("week.tab.dice")} `), diceLeft(context)]]
      : []),
    ...comingUp(context),
  ];
}

const refits = new WeakMap<ShopState, boolean>();

/** What is wrong with the plan: orders that would be missed, work that would be skipped, and kitchen work that no longer suits the week. */
export function refitHint({ campaign, t, shows }: CampaignContext): Spans {
  const { shopState } = campaign;
  const isStale =
    !shopState.standingRules.kitchen &&
    (refits.get(shopState) ??
      filledPlan(campaign, "kitchen").forecast.profit - forecastOf(campaign).profit >= WORTH_REFITTING);
  refits.set(shopState, isStale);
  const count = forecastOf(campaign)
    .days.flatMap(({ work }) => work)
    .filter(({ skipped }) => skipped).length;
  const missed = forecastOf(campaign).orders.filter(({ problem }) => problem).length;
  // One at a time, since a heading has no room for two.
  if (missed > 0) return bad(t("week.misses", { count: missed }));
  if (!shows("plan")) return false;
  if (isStale) return [gold(t.key("shop.suggest")), " ", warn(t("week.refit"))];
  return count > 0 && bad(t("week.skips", { count }));
}
