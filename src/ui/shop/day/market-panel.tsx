import type { ReactElement } from "react";
import { sum } from "../../../engine/numbers.js";
import { league } from "../../../engine/shop/market/league.js";
import { standings } from "../../../engine/shop/market/share.js";
import { homeMarket, PLAYER } from "../../../engine/shop/state.js";
import { menuPrice } from "../../../engine/shop/store/store.js";
import { clip } from "../../../terminal/text.js";
import { bar, sparkline } from "../../../text/meters.js";
import { cell, dim, gold, spanWidth } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { useCampaign } from "../../campaign/context.js";
import { Line, useWidth } from "../../kit/line.js";
import { PANEL_EDGES, Panel } from "../../kit/panel.js";

const NAME_WIDTH = 17;
const FIGURES_WIDTH = 10;
/** The share that fills a bar. */
const FULL_BAR = 0.6;

export function marketRows(shops: number): number {
  return shops + 3;
}

export function MarketPanel(): ReactElement {
  const { campaign, t, words } = useCampaign();
  const { report, history } = campaign.shopState;
  const width = useWidth() - PANEL_EDGES;
  const rank = league(campaign).findIndex(({ owner }) => owner === PLAYER) + 1;
  const label = dim(t("campaign.market.profit"));
  return (
    <Panel title={t("campaign.market")} note={report && t("campaign.market.rank", { rank })}>
      {standings(campaign, homeMarket(campaign)).map(({ store: { owner, outlets }, share, dishes }) => {
        const count = outlets ? ` x${outlets.length + 1}` : "";
        const name = clip(words.shop(owner), NAME_WIDTH - count.length) + count;
        const price = sum(dishes, ({ weight, product }) => weight * product.price);
        return (
          <Line
            key={owner}
            text={[
              cell(owner === PLAYER ? gold(name) : name, NAME_WIDTH + 1),
              bar(
                share / FULL_BAR,
                width - NAME_WIDTH - FIGURES_WIDTH - 1,
                owner === PLAYER ? THEME.gold : THEME.dim,
              ),
              cell(`${Math.round(share * 100)}%`, 4, "right"),
              dim(cell(t.wonShort(menuPrice(campaign, price)), 6, "right")),
            ]}
          />
        );
      })}
      <Line
        text={[
          label,
          " ",
          report ? sparkline(history.profit.slice(spanWidth(label) + 1 - width), THEME.good) : dim("-"),
        ]}
      />
    </Panel>
  );
}
