import type { ReactElement } from "react";
import { atWork, hungry } from "../../../engine/campaign/outings/recruits.js";
import { recruitsOf } from "../../../engine/campaign/outings/worlds.js";
import { home } from "../../../engine/shop/state.js";
import { clip } from "../../../terminal/text.js";
import type { News } from "../../../text/campaign/news.js";
import { bulletins, gauges, LABEL_WIDTH } from "../../../text/shop/gauges.js";
import { cell, dim, prose, type Spans } from "../../../text/spans.js";
import { useCampaign } from "../../campaign/context.js";
import { Lines, useWidth } from "../../kit/line.js";
import { PANEL_EDGES, Panel } from "../../kit/panel.js";

export function ShopPanel({ rows, news }: { rows: number; news: readonly News[] }): ReactElement {
  const context = useCampaign();
  const { campaign, t, words } = context;
  const width = useWidth() - PANEL_EDGES;
  const listed = (key: "staff" | "recruits" | "plan", names: string[]): Spans[] =>
    names.length === 0
      ? []
      : [[cell(dim(t(`campaign.shop.${key}`)), LABEL_WIDTH), clip(names.join(", "), width - LABEL_WIDTH)]];
  const count = recruitsOf(campaign).length;
  const household = { count, working: atWork(campaign).length, hungry: hungry(campaign).length };
  const lines = [
    ...gauges(context),
    ...listed(
      "staff",
      home(campaign).staff.map(({ name }) => words.firstName(name)),
    ),
    ...listed("recruits", count > 0 ? [t("campaign.shop.household", household)] : []),
    ...listed(
      "plan",
      campaign.shopState.plan.map(({ work }) => words.name("work", work)),
    ),
    "",
  ];
  for (const { text, colour } of bulletins(context, news)) {
    const more = prose(text, width, colour);
    if (lines.length + more.length <= rows - 2) lines.push(...more);
  }
  return (
    <Panel title={t("campaign.shop")} height={rows}>
      <Lines lines={lines} />
    </Panel>
  );
}
