import { signed } from "../../content/translator.js";
import type { Grade } from "../../engine/shop/content.js";
import { outlook } from "../../engine/shop/market/outlook.js";
import { home, homeMarket, type Market, ownStore, type PartTimer } from "../../engine/shop/state.js";
import { marketPrice, stockOf, unitPrice } from "../../engine/shop/store/stock.js";
import type { CampaignContext } from "../campaign/context.js";
import type { MenuItem } from "../menu-item.js";
import { bold, cell, clipSpans, dim, type Spans, warn } from "../spans.js";
import { profitFigure } from "./figures.js";

export function gradeLabel(
  { campaign, t }: CampaignContext,
  { id, name, quality }: Grade,
  fee: number,
): Spans {
  const eachWon = unitPrice(campaign, home(campaign), id, fee);
  return [cell(t.text(name), 12), dim(t("campaign.grade", { quality, eachWon }))];
}

export function fridgeFacts({ campaign, t }: CampaignContext): [stock: string, price: string] {
  const store = home(campaign);
  const price = marketPrice(campaign);
  const off = signed(Math.round((price / campaign.content.shopRules.stock.price - 1) * 100));
  return [
    t("campaign.fridge", { stock: stockOf(store), custom: store.averageDemand }),
    t("campaign.market-price", { priceWon: price, off }),
  ];
}

/** Cells between the name and the wage. The card below gives each trait in full. */
const TRAITS_WIDTH = 28;

export function personItem(
  { t, words, shows }: CampaignContext,
  { name, life, wage }: PartTimer,
  index: number,
  run: () => void,
): MenuItem {
  return {
    id: String(index),
    label: [
      cell(words.person(name), 20),
      clipSpans(
        shows("traits") && dim((life?.traits ?? []).map((id) => words.name("staffTraits", id)).join(", ")),
        TRAITS_WIDTH,
      ),
    ],
    right: t("campaign.monthly", { wageWon: wage }),
    run,
  };
}

export function managerOf({ t, words }: CampaignContext, market: Market): Spans {
  const { manager, keeper } = ownStore(market);
  return manager && keeper
    ? [words.person(manager.name), dim(` (${words.name("strategies", keeper.strategy)})`)]
    : warn(t("campaign.no-manager"));
}

export function forecast({ campaign, t, shows }: CampaignContext): Spans {
  const { share, sold, revenue, profit } = outlook(campaign, homeMarket(campaign), home(campaign));
  const figures = t("campaign.menu.forecast", {
    share: shows("shares") ? Math.round(share * 100) : 0,
    sold: Math.round(sold),
    revenue: t.wonShort(revenue),
  });
  return [figures, " ", bold(profitFigure(profit, t.wonShort))];
}
