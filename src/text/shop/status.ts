import { dayOfYear, seasonOf, weekdayOf } from "../../engine/shop/calendar.js";
import type { CampaignContext } from "../campaign/context.js";
import { bar } from "../meters.js";
import { bad, DOT, gold, type Spans, styled } from "../spans.js";
import { THEME } from "../theme.js";
import { trend } from "./figures.js";

export function dateLine({ campaign, t }: CampaignContext): string {
  const { day } = campaign.shopState;
  // Day 1 is 1 March, in a year with no leap day at its end.
  const date = new Date(Date.UTC(2001, 2, dayOfYear(campaign)));
  return t("campaign.date", {
    day,
    month: date.getUTCMonth() + 1,
    date: date.getUTCDate(),
    weekday: t(`weekday.${weekdayOf(day)}`),
    season: t(`season.${seasonOf(campaign)}`),
  });
}

export function clockLine(context: CampaignContext): Spans {
  const { campaign, t } = context;
  const { opensAt, hours: all } = campaign.content.shopRules.day;
  const { hours } = campaign.shopState;
  const time = `${String(opensAt + all - hours).padStart(2, "0")}:00`;
  const left = [" ", bar(hours / all, 6, THEME.gold), " ", t("campaign.hours-left", { hours })];
  return [dateLine(context), styled([DOT, time, left], { bold: false })];
}

export function cashLine({ campaign: { shopState }, t }: CampaignContext): Spans {
  const cash = Math.abs(shopState.cash) < 1e8 ? t.won(shopState.cash) : t.wonShort(shopState.cash);
  return [
    (shopState.cash > 0 ? gold : bad)(cash),
    shopState.report && [" ", trend(shopState.report.profit, t.wonShort)],
  ];
}
