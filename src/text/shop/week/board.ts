// The seven days ahead, and who will come on each.

import { entry } from "../../../engine/entries.js";
import { home, PLAYER } from "../../../engine/shop/state.js";
import { traitsOf } from "../../../engine/shop/store/menu.js";
import { factor } from "../../../engine/shop/store/modifiers.js";
import { onSale } from "../../../engine/shop/store/products.js";
import {
  boardDay,
  chickenPriceOn,
  occasionsOn,
  runningContest,
  trendOf,
  usualCravings,
} from "../../../engine/shop/week/board.js";
import type { Crowd, Occasion } from "../../../engine/shop/week/content.js";
import { contestTable } from "../../../engine/shop/week/contests.js";
import type { Order } from "../../../engine/shop/week/state.js";
import type { CampaignContext } from "../../campaign/context.js";
import { bad, bold, cell, dim, gold, good, joined, type Spans, styled } from "../../spans.js";
import { THEME } from "../../theme.js";
import {
  DAY_WIDTH,
  daysOfWeek,
  forecastOf,
  forecastRow,
  gridRow,
  headerRow,
  trafficRows,
  weekdayName,
} from "./grid.js";
import { contestCounts } from "./standings.js";

const STEPS = "▁▂▃▄▅▆▇█";
const CROWD_WIDTH = 9;
/** A price this part above or below the usual one is marked. */
const NOTABLE = 0.1;
const OCCASION_COLOURS = { holiday: THEME.gold, match: THEME.sky, news: THEME.spirit };

/** Starred if the special has it, plain if another dish on sale has, and dim if none has. */
export function traitWord({ campaign, words }: CampaignContext, trait: string, prefix = ""): Spans {
  const store = home(campaign);
  const name = prefix + words.name("dishTraits", trait);
  const has = ({ recipe }: { recipe: string }): boolean => traitsOf(campaign, recipe).includes(trait);
  if (store.special && has(store.special)) return bold(gold(`${name}*`));
  return onSale(store).some(has) ? name : dim(name);
}

export function cravingsOf(context: CampaignContext, crowd: Crowd): Spans {
  const { fad } = context.campaign.shopState.week;
  return joined(
    [
      ...usualCravings(context.campaign, crowd).map((trait) => traitWord(context, trait)),
      context.shows("cravings") && fad?.crowds.includes(crowd.id) && traitWord(context, fad.trait, "+"),
    ],
    " ",
  );
}

/** One that brings a craving comes early, since the special is chosen by it. */
export function occasionsOfWeek({ campaign: shop, shows }: CampaignContext): Occasion[] {
  const all = [...new Set(daysOfWeek(shop).flatMap((day) => occasionsOn(shop, day)))];
  return all.filter(({ craves }) => shows(craves === undefined ? "calendar" : "occasions"));
}

/** One that a rival asked for first has an introduction of its own. */
export function isOrderShown({ shows }: CampaignContext, { bidder }: Order): boolean {
  return shows(bidder === undefined ? "orders" : "underbid");
}

function chickenCell({ campaign, t }: CampaignContext, day: number): Spans {
  const price = chickenPriceOn(campaign, day) * factor(home(campaign), "ingredientPrice");
  const off = price / campaign.content.shopRules.stock.price - 1;
  return (off > NOTABLE ? bad : off < -NOTABLE ? good : dim)(
    t("week.hundreds", { amount: Math.round(price / 100) / 10 }),
  );
}

function contestScore({ campaign, t }: CampaignContext): Spans {
  const table = contestTable(campaign);
  const [own = 0, other = 0] = [true, false].map(
    (isOwn) => table.find(({ owner }) => (owner === PLAYER) === isOwn)?.score,
  );
  return (
    own + other > 0 && (own > other ? good : bad)(`  ${own} ${t("week.against", { theirs: String(other) })}`)
  );
}

/** Until then the board shows only the crowds. */
function asksForSpecial({ campaign, shows }: CampaignContext): boolean {
  return !shows("kitchen") && !home(campaign).special;
}

export function boardLines(context: CampaignContext): Spans[] {
  const { campaign, t, words } = context;
  const most = Math.max(1, ...forecastOf(campaign).days.flatMap(({ crowds }) => crowds));
  const occasions = occasionsOfWeek(context).map((occasion) => {
    const colour = OCCASION_COLOURS[occasion.kind];
    const label = [
      styled(t.text(occasion.name), { colour }),
      occasion.craves !== undefined && [" ", traitWord(context, occasion.craves, "+")],
    ];
    return gridRow(
      campaign,
      label,
      (day) => occasionsOn(campaign, day).includes(occasion) && styled("━".repeat(DAY_WIDTH - 1), { colour }),
    );
  });
  const crowds = campaign.content.crowds.map((crowd, index) =>
    forecastRow(campaign, [cell(t.text(crowd.name), CROWD_WIDTH), cravingsOf(context, crowd)], (day) => {
      const count = day.crowds[index] ?? 0;
      const step = STEPS.charAt(Math.round((count / most) * (STEPS.length - 1)));
      return [
        styled(step.repeat(2), { colour: THEME.sky }),
        cell((count * 2 > most ? bold : dim)(String(Math.round(count))), 3, "right"),
      ];
    }),
  );
  if (asksForSpecial(context)) return ["", headerRow(context, ""), ...occasions, ...crowds, ""];
  const [contest, trend] = [runningContest(campaign), trendOf(campaign)];
  return [
    ...(contest
      ? [
          [
            bold(gold(t.text(contest.name))),
            dim(`  ${t("week.contest.counts")}: `),
            gold(contestCounts(context, contest)),
            contestScore(context),
          ],
        ]
      : []),
    headerRow(
      context,
      trend &&
        context.shows("trend") &&
        context.shows("calendar") &&
        styled(t.text(trend.name), { colour: THEME.spirit }),
    ),
    ...(context.shows("calendar")
      ? [
          gridRow(campaign, dim(t("week.weather")), (day) =>
            words.name("weathers", boardDay(campaign, day)?.weather ?? ""),
          ),
        ]
      : []),
    ...occasions,
    ...crowds,
    ...trafficRows(context),
    ...(context.shows("chicken")
      ? [gridRow(campaign, dim(t("week.chicken")), (day) => chickenCell(context, day))]
      : []),
  ];
}

/** What the marks beside the cravings mean. */
export function boardLegend({ campaign, t, shows }: CampaignContext): Spans {
  return joined(
    [home(campaign).special && t("week.legend.special"), shows("cravings") && t("week.legend.craved")],
    "  ",
  );
}

/** The same board as sentences, for `--plain`. */
export function boardSentences(context: CampaignContext): Spans[] {
  const { campaign, t, words } = context;
  const { crowds, dishTraits } = campaign.content;
  const { fad } = campaign.shopState.week;
  const traitName = (id: string): string => t.text(entry(dishTraits, id).name);
  const cravings = crowds.map((crowd) =>
    t("week.craves", {
      crowd: t.text(crowd.name),
      traits: [
        ...usualCravings(campaign, crowd),
        ...(context.shows("cravings") && fad?.crowds.includes(crowd.id) ? [fad.trait] : []),
      ]
        .map(traitName)
        .join(", "),
    }),
  );
  const occasions = occasionsOfWeek(context).map(({ name, about, craves }) =>
    joined(
      [
        `${t.text(name)}: ${t.text(about)}`,
        craves !== undefined && t("week.all-crave", { trait: traitName(craves) }),
      ],
      " ",
    ),
  );
  const days = forecastOf(campaign).days.map(({ day, buyers, servings, crowds: counts }) =>
    t("week.day-spoken", {
      weekday: weekdayName(context, day),
      what: [
        words.name("weathers", boardDay(campaign, day)?.weather ?? ""),
        ...occasionsOn(campaign, day).map(({ name }) => t.text(name)),
      ]
        .filter(Boolean)
        .join(", "),
      buyers: Math.round(buyers),
      crowds: crowds.map(({ name }, index) => `${t.text(name)} ${Math.round(counts[index] ?? 0)}`).join(", "),
      kitchen: Math.round(servings),
      priceWon: chickenPriceOn(campaign, day),
    }),
  );
  const contest = runningContest(campaign);
  return [
    contest && `${t.text(contest.name)}. ${t("week.contest.counts")}: ${contestCounts(context, contest)}.`,
    cravings.join(" "),
    ...occasions,
    ...days,
  ];
}
