import type { ReactElement } from "react";
import { atWork, hungry } from "../../../engine/campaign/outings/recruits.js";
import { recruitsOf } from "../../../engine/campaign/outings/worlds.js";
import { sum } from "../../../engine/numbers.js";
import { regularsOf } from "../../../engine/shop/market/customers.js";
import { outlook } from "../../../engine/shop/market/outlook.js";
import { fatigueTonight, happinessOf, tirednessAt } from "../../../engine/shop/owner/owner.js";
import { warnings } from "../../../engine/shop/owner/plan.js";
import { home, homeMarket } from "../../../engine/shop/state.js";
import { oldestAge, stockOf } from "../../../engine/shop/store/stock.js";
import { isOpen } from "../../../engine/shop/store/store.js";
import { clip } from "../../../terminal/text.js";
import type { News } from "../../../text/campaign/news.js";
import { bar } from "../../../text/meters.js";
import { profitFigure } from "../../../text/shop/figures.js";
import { bad, cell, DOT, dim, prose, type Spans, styled, warn } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { type Running, useRunning } from "../../campaign/context.js";
import { Lines, useWidth } from "../../kit/line.js";
import { PANEL_EDGES, Panel } from "../../kit/panel.js";

const LABEL_WIDTH = 10;
const TIREDNESS_COLOURS = {
  fresh: THEME.good,
  warning: THEME.warn,
  danger: THEME.bad,
  weak: THEME.bad,
  fainted: THEME.bad,
};

export function gauges({ campaign, t }: Running): Spans[] {
  const { shopState, content } = campaign;
  const store = home(campaign);
  const { buyers, servings, profit, dishes } = outlook(campaign, homeMarket(campaign), store);
  const stock = stockOf(store);
  const wild = sum(store.stock, ({ amount, quality }) =>
    quality === content.outingRules.night.quality ? amount : 0,
  );
  const tiredness = tirednessAt(campaign, shopState.fatigue);
  const row = (key: string, value: Spans): Spans => [
    cell(dim(t.unchecked(`campaign.shop.${key}`)), LABEL_WIDTH),
    value,
  ];
  const short = (figure: number, enough: boolean): Spans =>
    enough ? String(Math.round(figure)) : warn(`${Math.round(figure)}!`);
  const also = (key: string, value: Spans): Spans => [
    DOT,
    dim(t.unchecked(`campaign.shop.${key}`)),
    " ",
    value,
  ];
  const worn = (part: "hygiene" | "fryer"): Spans =>
    short(store[part], store[part] >= content.shopRules[part].soundAbove);
  return [
    row(
      "buyers",
      isOpen(campaign, store)
        ? [`~${Math.round(buyers)}`, also("kitchen", short(servings, servings >= buyers))]
        : bad(t("campaign.shop.shut")),
    ),
    row("stock", [
      short(stock, stock >= buyers),
      wild > 0
        ? also("wild", styled(String(wild), { colour: THEME.spirit }))
        : stock > 0 && also("oldest", t("campaign.days", { days: oldestAge(campaign, store) })),
    ]),
    row("quality", [
      String(Math.round(sum(dishes, ({ weight, quality }) => weight * quality))),
      also("expected", profitFigure(profit - store.ledger.work, t.wonShort)),
    ]),
    row("hygiene", [worn("hygiene"), also("fryer", worn("fryer"))]),
    row("fatigue", [
      bar(shopState.fatigue / shopState.stats.stamina, 5, TIREDNESS_COLOURS[tiredness]),
      ` ${shopState.fatigue}/${shopState.stats.stamina}`,
      tiredness !== "fresh" &&
        styled(` ${t(`tiredness.${tiredness}`)}`, { colour: TIREDNESS_COLOURS[tiredness] }),
      shopState.fatigue > 0 && dim(` ${t("campaign.shop.tonight", { fatigue: fatigueTonight(campaign) })}`),
    ]),
    row("happiness", [
      String(happinessOf(shopState.mood)),
      also("regulars", String(regularsOf(homeMarket(campaign), store).length)),
    ]),
  ];
}

/** What most needs saying: a warning, and then the news. */
export function bulletins({ campaign, t }: Running, news: readonly News[]): News[] {
  const { shopState, content } = campaign;
  const days = content.shopRules.money.bankruptAfter - shopState.brokeDays;
  const raised = warnings(campaign).filter((warning) => warning !== "lastDays");
  return [
    ...raised.map((warning) => ({
      text: `! ${t(`warning.${warning}`, { days })}`,
      colour: warning === "broke" ? THEME.bad : THEME.warn,
    })),
    ...news,
  ];
}

export function ShopPanel({ rows, news }: { rows: number; news: readonly News[] }): ReactElement {
  const running = useRunning();
  const { campaign, t, words } = running;
  const width = useWidth() - PANEL_EDGES;
  const listed = (key: string, names: string[]): Spans[] =>
    names.length === 0
      ? []
      : [
          [
            cell(dim(t.unchecked(`campaign.shop.${key}`)), LABEL_WIDTH),
            clip(names.join(", "), width - LABEL_WIDTH),
          ],
        ];
  const count = recruitsOf(campaign).length;
  const household = { count, working: atWork(campaign).length, hungry: hungry(campaign).length };
  const lines = [
    ...gauges(running),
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
  for (const { text, colour } of bulletins(running, news)) {
    const more = prose(text, width, colour);
    if (lines.length + more.length <= rows - 2) lines.push(...more);
  }
  return (
    <Panel title={t("campaign.shop")} height={rows}>
      <Lines lines={lines} />
    </Panel>
  );
}
