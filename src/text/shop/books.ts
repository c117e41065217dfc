import { entry } from "../../engine/entries.js";
import { sum } from "../../engine/numbers.js";
import { dayOfYear, yearOf } from "../../engine/shop/calendar.js";
import { regularsOf, satisfactionOf } from "../../engine/shop/market/customers.js";
import { yearTable } from "../../engine/shop/market/league.js";
import { standings } from "../../engine/shop/market/share.js";
import { happinessOf } from "../../engine/shop/owner/owner.js";
import { FULL_PROGRESS } from "../../engine/shop/owner/research.js";
import { SCORES } from "../../engine/shop/report.js";
import { home, homeMarket, PLAYER } from "../../engine/shop/state.js";
import { adsOf } from "../../engine/shop/store/books.js";
import { awarenessOf } from "../../engine/shop/store/store.js";
import { CATEGORIES, PERKS, STATS } from "../../engine/shop/vocabulary.js";
import { tastesIn } from "../../engine/shop/week/board.js";
import type { CampaignContext } from "../campaign/context.js";
import { describeModifier } from "../campaign/describe-effects.js";
import { bar } from "../meters.js";
import { bad, bold, cell, DOT, dim, flow, gold, joined, prose, type Spans } from "../spans.js";
import { THEME } from "../theme.js";

export function leagueLines({ campaign, t, words }: CampaignContext, barWidth: number): Spans[] {
  const { rows: table, from, isJudged } = yearTable(campaign);
  const top = table[0]?.revenue || 1;
  return [
    dim(t("books.league", { days: isJudged ? yearOf(campaign).judgedDays : dayOfYear(campaign) - from })),
    ...table.map(({ owner, revenue }, index) => [
      cell((owner === PLAYER ? gold : dim)(`${index + 1} ${words.shop(owner)}`), 20),
      bar(revenue / top, barWidth, owner === PLAYER ? THEME.gold : THEME.dim),
      cell(t.wonShort(revenue), 9, "right"),
    ]),
  ];
}

/** What draws buyers to each shop. */
function shopLines({ campaign, t, words, shows }: CampaignContext, width: number): Spans[] {
  return standings(campaign, homeMarket(campaign)).flatMap(({ store, scores, dishes }) => {
    const pull = {
      awareness: Math.round(awarenessOf(store)),
      ads: t.wonShort(Math.round(adsOf(campaign, store))),
    };
    const prices = dishes.map(({ recipe, product }) => `${t.text(recipe.name)} ${t.wonShort(product.price)}`);
    const facts = [
      ...(shows("awareness") ? [dim(t("books.pull", pull))] : []),
      joined(
        SCORES.map((score) => [dim(t(`score.${score}`)), ` ${Math.round(scores[score])}`]),
        DOT,
      ),
      ...flow(prices, DOT, width - 2),
    ];
    return [
      [
        bold(words.shop(store.owner)),
        store.keeper && dim(` (${words.name("strategies", store.keeper.strategy)})`),
        store.purse && store.purse.brokeDays > 0 && bad(` ${t("books.struggling")}`),
      ],
      ...facts.map((line) => ["  ", line]),
    ];
  });
}

export function marketPage(context: CampaignContext, width: number): Spans[] {
  const { campaign, t, shows } = context;
  const league = leagueLines(context, width - 30);
  if (!shows("scores")) return league;
  const tastes = tastesIn(campaign, homeMarket(campaign));
  const shares = CATEGORIES.map((each) => `${t(`category.${each}`)} ${Math.round(tastes[each] * 100)}%`);
  return [
    ...league,
    "",
    ...shopLines(context, width),
    "",
    ...(shows("tastes") ? flow([dim(t("books.tastes")), ...shares], "  ", width) : []),
    ...prose(t("books.scores"), width, THEME.dim),
  ];
}

export function ownerPage({ campaign, t, words, shows }: CampaignContext, width: number): Spans[] {
  const { shopState, content } = campaign;
  const { name, title } = entry(content.characters, shopState.character);
  const { stats: rules, research } = content.shopRules;
  const running = home(campaign)
    .modifiers.filter(({ from }) => from === undefined || shows("fitted"))
    .map(({ what, by, until, from }) =>
      describeModifier(words, { what, by, ...(from === undefined && { days: until - shopState.day + 1 }) }),
    );
  const lines = PERKS.filter(
    (line) => shows("luxuries") || shopState.levels[line] + shopState.progress[line] > 0,
  );
  return [
    [bold(t.text(name)), dim(`  ${t.text(title)}`)],
    ...STATS.map((stat) => [
      cell(t(`stat.${stat}`), 13),
      bar(shopState.stats[stat] / rules.max, 20, THEME.gold),
      cell(String(shopState.stats[stat]), 4, "right"),
      shows("exp") && dim(`  EXP ${shopState.exp[stat]}/${rules.expToGain}`),
    ]),
    shows("mood") &&
      dim(t("books.happiness", { happiness: happinessOf(shopState.mood), points: shopState.mood })),
    "",
    ...(lines.length > 0 ? [dim(t("kind.research"))] : []),
    ...lines.map((line) => [
      cell(t(`line.${line}`), 13),
      bar(shopState.progress[line] / FULL_PROGRESS, 8, THEME.sky),
      ` ${shopState.levels[line]}/${research.difficulty[line].length}  `,
      dim(t(`line.${line}.gain`, { gain: shopState.levels[line] * research.gain[line] })),
    ]),
    "",
    ...(running.length > 0 ? [dim(t("books.running")), ...flow(running, DOT, width)] : []),
  ];
}

export function regularsPage({ campaign, t, words }: CampaignContext, width: number): Spans[] {
  const regulars = regularsOf(homeMarket(campaign), home(campaign));
  const about = t("books.regulars.about", {
    count: regulars.length,
    satisfaction: Math.round(satisfactionOf(campaign, home(campaign))),
  });
  return [
    ...prose(about, width, THEME.dim),
    ...CATEGORIES.flatMap((category) => {
      const fans = regulars.filter(({ likes }) => likes === category).map(({ name }) => words.person(name));
      return fans.length === 0
        ? []
        : ["", gold(t("books.fans", { category: t(`category.${category}`) })), ...flow(fans, ", ", width)];
    }),
  ];
}

export function yearTotals({ campaign: { shopState }, t }: CampaignContext): string {
  const total = (days: number[]): number => sum(days, (amount) => amount);
  const { sold, revenue, profit } = shopState.history;
  return t("ending.totals", {
    days: sold.length,
    sold: total(sold),
    revenue: t.wonShort(total(revenue)),
    profit: t.wonShort(total(profit)),
  });
}
