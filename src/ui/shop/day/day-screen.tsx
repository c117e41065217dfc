import type { ReactElement, ReactNode } from "react";
import { storyAction } from "../../../engine/campaign/reduce.js";
import { homeMarket } from "../../../engine/shop/state.js";
import { aimOf } from "../../../text/campaign/aim.js";
import type { CampaignContext } from "../../../text/campaign/context.js";
import type { News } from "../../../text/campaign/news.js";
import type { Worked } from "../../../text/shop/errands.js";
import { cashLine, clockLine } from "../../../text/shop/status.js";
import { styled } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { useCampaign } from "../../campaign/context.js";
import { type Bindings, useSize } from "../../display/hooks.js";
import { Line } from "../../kit/line.js";
import { Column, Row } from "../../kit/panel.js";
import { SCREEN_EDGES, Screen } from "../../kit/screen.js";
import { MarketPanel, marketRows } from "./market-panel.js";
import { ShopPanel } from "./shop-panel.js";
import { type Opened, TodayPanel } from "./today-panel.js";

const AIM_ROWS = 1;

interface DayProps {
  last: { worked: Worked; turn: number } | undefined;
  news: readonly News[];
  overlay: ReactNode;
  open(what: Opened): void;
}

/** The two ways to let days go by. They work on the report too. */
export function onwardKeys({ t, send }: CampaignContext): Bindings {
  return [
    {
      keys: ["shop.repeat"],
      label: t("campaign.key.repeat"),
      run: () => send(storyAction({ type: "repeatDay" })),
    },
    { keys: ["shop.week"], label: t("campaign.key.week"), run: () => send(storyAction({ type: "runWeek" })) },
  ];
}

export function DayScreen({ last, news, overlay, open }: DayProps): ReactElement {
  const context = useCampaign();
  const { campaign, t, words, send } = context;
  const { columns, rows } = useSize();
  const { day, fatigue, year } = campaign.content.shopRules;
  const left = columns >> 1;
  const height = rows - SCREEN_EDGES - AIM_ROWS;
  return (
    <Screen
      title={clockLine(context)}
      status={cashLine(context)}
      help={t("campaign.help", { ...day, ...fatigue, days: year.days, judged: year.judgedDays })}
      overlay={overlay}
      keys={[
        {
          keys: ["shop.end"],
          label: t("campaign.key.end"),
          run: () => send(storyAction({ type: "endDay" })),
        },
        ...(campaign.shopState.day > 1 ? onwardKeys(context) : []),
        { keys: ["escape", "q"], label: t("campaign.key.pause"), run: () => open({ at: "pause" }) },
        { keys: ["shop.menu"], label: t("campaign.key.menu"), run: () => open({ at: "menu" }) },
        { keys: ["shop.books"], label: t("campaign.key.books"), run: () => open({ at: "books" }) },
        {
          keys: ["shop.standing"],
          label: t("campaign.key.standing"),
          run: () => open({ at: "standingOrder" }),
        },
      ]}
    >
      <Row>
        <TodayPanel key={campaign.shopState.day} width={left} rows={height} last={last} open={open} />
        <Column width={columns - left}>
          <MarketPanel />
          <ShopPanel rows={height - marketRows(homeMarket(campaign).stores.length)} news={news} />
        </Column>
      </Row>
      <Line text={styled(` ◆ ${aimOf(words, campaign)}`, { colour: THEME.spirit })} />
    </Screen>
  );
}
