import { signed } from "../../../content/translator.js";
import type { ShopAction } from "../../../engine/shop/actions.js";
import { applyShopAction, shopRefusal } from "../../../engine/shop/reduce.js";
import { forecastWeek, scratchShop } from "../../../engine/shop/week/forecast.js";
import type { CampaignContext } from "../../campaign/context.js";
import { bad, dim, good, type Spans } from "../../spans.js";
import { forecastOf } from "./grid.js";

/** Won. The forecast is not that exact. */
const STEP = 10_000;

/** What an action would do to this week's takings and profit. Nothing, if the week would not feel it. */
export function changeBy({ campaign, t }: CampaignContext, action: ShopAction): Spans {
  if (shopRefusal(campaign, action)) return undefined;
  const scratch = scratchShop(campaign);
  applyShopAction(scratch, action);
  // The branches are only counted, for the takings.
  scratch.shopState.markets.push(...campaign.shopState.markets.slice(1));
  const [now, then] = [forecastOf(campaign), forecastWeek(scratch)];
  const [takings = 0, profit = 0] = [then.takings - now.takings, then.profit - now.profit].map(
    (won) => Math.round(won / STEP) * STEP + 0,
  );
  const figure = (won: number): Spans => (won < 0 ? bad : good)(signed(won, t.wonShort));
  return (
    (takings !== 0 || profit !== 0) && [
      dim(`${t("week.takings")} `),
      figure(takings),
      dim(`  ${t("week.net")} `),
      figure(profit),
    ]
  );
}
