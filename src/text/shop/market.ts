import { sum } from "../../engine/numbers.js";
import { yearTable } from "../../engine/shop/market/league.js";
import { standings } from "../../engine/shop/market/share.js";
import { homeMarket, PLAYER } from "../../engine/shop/state.js";
import { menuPrice } from "../../engine/shop/store/store.js";
import { clip } from "../../terminal/text.js";
import type { CampaignContext } from "../campaign/context.js";
import { bar, sparkline } from "../meters.js";
import { cell, dim, gold, type Spans, spanWidth } from "../spans.js";
import { THEME } from "../theme.js";

const NAME_WIDTH = 17;
const FIGURES_WIDTH = 10;
/** The share that fills a bar. */
const FULL_BAR = 0.6;

/** One line for each shop of the home district. */
export function marketLines({ campaign, t, words, shows }: CampaignContext, width: number): Spans[] {
  return standings(campaign, homeMarket(campaign)).map(({ store: { owner, outlets }, share, dishes }) => {
    const count = outlets ? ` x${outlets.length + 1}` : "";
    const name = clip(words.shop(owner), NAME_WIDTH - count.length) + count;
    const price = sum(dishes, ({ weight, product }) => weight * product.price);
    return [
      cell(owner === PLAYER ? gold(name) : name, NAME_WIDTH + 1),
      bar(
        share / FULL_BAR,
        width - NAME_WIDTH - FIGURES_WIDTH - 1,
        owner === PLAYER ? THEME.gold : THEME.dim,
      ),
      cell(`${Math.round(share * 100)}%`, 4, "right"),
      shows("rivalsPrices") && dim(cell(t.wonShort(menuPrice(campaign, price)), 6, "right")),
    ];
  });
}

export function rankNote({ campaign, t }: CampaignContext): string | undefined {
  const rank = yearTable(campaign).rows.findIndex(({ owner }) => owner === PLAYER) + 1;
  return campaign.shopState.report && t("campaign.market.rank", { rank });
}

export function profitLine({ campaign, t }: CampaignContext, width: number): Spans {
  const { report, history } = campaign.shopState;
  const label = dim(t("campaign.market.profit"));
  return [
    label,
    " ",
    report ? sparkline(history.profit.slice(spanWidth(label) + 1 - width), THEME.good) : dim("-"),
  ];
}
