// The week's dice, and everything that wants them.

import { signed } from "../../../content/translator.js";
import { entry } from "../../../engine/entries.js";
import { best } from "../../../engine/numbers.js";
import { AVERAGE_ROLL } from "../../../engine/shop/market/outlook.js";
import { chanceOf } from "../../../engine/shop/owner/owner.js";
import { PLAYER, type Shop } from "../../../engine/shop/state.js";
import type { Opening } from "../../../engine/shop/week/content.js";
import { criticalUpTo, dieOn, judgeRoll, trickResult, tricksLeft } from "../../../engine/shop/week/dice.js";
import { termsOf, waysToTake } from "../../../engine/shop/week/openings.js";
import { deliveryCheck, tipFor } from "../../../engine/shop/week/orders.js";
import type { Die, Order } from "../../../engine/shop/week/state.js";
import type { CampaignContext } from "../../campaign/context.js";
import { describeEffects } from "../../campaign/describe-effects.js";
import {
  bad,
  bold,
  cell,
  clipSpans,
  DOT,
  dim,
  gold,
  good,
  joined,
  type Spans,
  styled,
  warn,
} from "../../spans.js";
import { THEME } from "../../theme.js";
import { actionItem } from "../action-item.js";
import { changeBy } from "./change.js";
import { dieChoices, PLACE_WIDTH, placeItem, placeName, resultAt } from "./die-places.js";
import { forecastOf } from "./grid.js";
import type { OpenPicker, WeekItem } from "./items.js";
import { givenBy, needOf } from "./openings.js";
import { siteItems } from "./sites.js";
import { traditionItems } from "./traditions.js";

/** Cells: what a use needs, its name, and its whole row. */
const [NEED_WIDTH, NAME_WIDTH, ROW_WIDTH] = [17, 23, 72];

function trickLine({ campaign, t }: CampaignContext): string {
  const { trick } = entry(campaign.content.characters, campaign.shopState.character);
  return t("week.trick", {
    name: t(`trick.${trick}`),
    about: t(`trick.${trick}.about`),
    left: tricksLeft(campaign),
  });
}

type Unspent = Die & { die: number };

function unspentDice({ shopState }: Shop): Unspent[] {
  return shopState.week.dice.flatMap((each, die) => (each.spent ? [] : { ...each, die }));
}

/** A die's roll, and where it would be taken from. */
function dieLabel(context: CampaignContext, { roll, use }: Die): Spans {
  return cell([cell(bold(`[${roll}]`), 5, "right"), use && dim(`  ${placeName(context, use)}`)], PLACE_WIDTH);
}

function wantLabel(need: Spans, name: Spans, rest?: Spans): Spans {
  const named = cell(clipSpans(name, NAME_WIDTH - 1), NAME_WIDTH);
  return clipSpans([cell(clipSpans(need, NEED_WIDTH - 1), NEED_WIDTH), named, rest], ROW_WIDTH);
}

function openingItem(context: CampaignContext, opening: Opening, pick: OpenPicker): WeekItem {
  const { campaign, t } = context;
  const { dice, taken } = campaign.shopState.week;
  const { id, name, about, powers, fitting } = opening;
  const gives = givenBy(context, opening);
  const facts = [...gives, powers.length > 0 && dim(t("week.opening.lasts"))].filter(Boolean);
  const ways = waysToTake(campaign, opening);
  const wayItem = (way: number[]): WeekItem => {
    const action = { type: "takeOpening", dice: way, opening: id } as const;
    const used = way.flatMap((die) => dice[die] ?? []);
    return {
      id: way.join(),
      label: bold(used.map(({ roll }) => roll).join(" + ")),
      right: changeBy(context, action),
      about: t.text(about),
      facts: [
        ...used.map(({ use }) => use && warn(t("week.die.leaves", { place: placeName(context, use) }))),
        ...facts,
      ],
      ...actionItem(context, action),
    };
  };
  const isTaken = taken.includes(id);
  const need = isTaken ? t("week.opening.taken") : needOf(context, termsOf(campaign, opening));
  return {
    id,
    label: wantLabel(
      gold(need),
      fitting === undefined ? t.text(name) : styled(t.text(name), { colour: THEME.sky }),
      joined(gives, DOT),
    ),
    spoken: `${t.text(name)}, ${need}`,
    about: t.text(about),
    facts,
    refusal: isTaken ? t("week.opening.have") : ways.length === 0 ? t("week.opening.no-fit") : undefined,
    run: () => pick({ title: t.text(name), items: ways.map(wayItem) }),
  };
}

function tipItem(context: CampaignContext, order: Order, pick: OpenPicker): WeekItem {
  const { campaign, t, words } = context;
  const use = { on: "order", order: campaign.shopState.week.orders.indexOf(order) } as const;
  const chance = chanceOf(campaign, deliveryCheck(campaign, order));
  const tipOn = (roll: number): string =>
    t("week.die.tip", { tip: t.wonShort(tipFor(campaign, order, judgeRoll(campaign, roll, chance))) });
  const placed = dieOn(campaign, use);
  const about = t("week.die.order.about", { chance, critical: criticalUpTo(campaign) });
  const facts = describeEffects(words, entry(campaign.content.orders, order.kind).reward);
  const items = unspentDice(campaign).map(
    (each): WeekItem => ({
      id: String(each.die),
      label: [dieLabel(context, each), resultAt(context, each.roll, use)],
      right: tipOn(each.roll),
      about,
      ...actionItem(context, { type: "placeDie", die: each.die, use }),
    }),
  );
  const need = t("week.need.roll", { dice: 1, min: 1, max: chance });
  return {
    id: `order ${use.order}`,
    label: wantLabel(
      placed ? bold(gold(`[${placed.roll}]`)) : gold(need),
      words.name("orders", order.kind),
      joined([good(tipOn(placed?.roll ?? chance)), ...facts], DOT),
    ),
    about,
    facts,
    refusal: items.length === 0 ? t("week.dice.gone") : undefined,
    run: () => pick({ title: placeName(context, use), items }),
  };
}

/** The highest die in hand, on one of the days. */
function crowdItem(context: CampaignContext, pick: OpenPicker): WeekItem {
  const { campaign, t } = context;
  const top = best(
    unspentDice(campaign).filter(({ use }) => !use),
    ({ roll }) => roll,
  );
  const swell = top && Math.round(((50 + top.roll) / (50 + AVERAGE_ROLL) - 1) * 100);
  return {
    id: "crowd",
    label: wantLabel(
      gold(t("week.need.high")),
      t("week.die.a-crowd"),
      top &&
        swell !== undefined &&
        (swell > 0 ? good : bad)(t("week.die.swells", { roll: top.roll, by: signed(swell) })),
    ),
    about: t("week.die.a-crowd.about"),
    refusal: top ? undefined : t("week.dice.gone"),
    run() {
      if (!top) return;
      const items = forecastOf(campaign).days.map(({ day }) =>
        placeItem(context, top.die, top.roll, { on: "crowd", day }),
      );
      pick({ title: t("week.die.where", { roll: top.roll }), items });
    },
  };
}

function trickItem(context: CampaignContext, pick: OpenPicker): WeekItem {
  const { campaign, t, whyNot } = context;
  const { trick } = entry(campaign.content.characters, campaign.shopState.character);
  const items = unspentDice(campaign).map(
    (each): WeekItem => ({
      id: String(each.die),
      label: [dieLabel(context, each), `→ ${trickResult(trick, each.roll)?.join(", ") ?? "?"}`],
      about: trickLine(context),
      ...actionItem(context, { type: "trickDie", die: each.die }),
    }),
  );
  const left = t("week.trick.left", { left: tricksLeft(campaign) });
  return {
    id: "trick",
    label: styled(wantLabel(left, t(`trick.${trick}`), t(`trick.${trick}.about`)), { colour: THEME.spirit }),
    about: trickLine(context),
    refusal: items[0] ? whyNot({ type: "trickDie", die: Number(items[0].id) }) : t("week.dice.gone"),
    run: () => pick({ title: t(`trick.${trick}`), items }),
  };
}

/** Any die on any roll of the week, or back in the hand. */
function anyRollItem(context: CampaignContext, pick: OpenPicker): WeekItem {
  const { campaign, t } = context;
  const items = unspentDice(campaign).map((each): WeekItem => {
    const { die, roll, use } = each;
    return {
      id: String(die),
      label: [dieLabel(context, each), use && resultAt(context, roll, use)],
      about: t(
        roll <= criticalUpTo(campaign) ? "week.die.critical" : roll <= 50 ? "week.die.low" : "week.die.high",
      ),
      run: () => pick({ title: t("week.die.where", { roll }), items: dieChoices(context, die, each) }),
    };
  });
  return {
    id: "any",
    label: [cell(gold(t("week.need.any")), NEED_WIDTH), t("week.die.any")],
    about: t("week.die.free.about"),
    refusal: items.length === 0 ? t("week.dice.gone") : undefined,
    run: () => pick({ title: t("week.die.which"), items }),
  };
}

/** Everything that wants dice this week. */
export function diceItems(context: CampaignContext, pick: OpenPicker): WeekItem[] {
  const { campaign, shows } = context;
  const { content, shopState } = campaign;
  const { openings, orders } = shopState.week;
  const due = orders.filter(({ takenBy, day }) => takenBy === PLAYER && day >= shopState.day);
  return [
    crowdItem(context, pick),
    ...openings
      .map((id) => entry(content.openings, id))
      .filter(({ dice }) => shows(dice === 1 ? "openings" : "combinations"))
      .map((opening) => openingItem(context, opening, pick)),
    ...(shows("ranges") ? traditionItems(context, pick, NEED_WIDTH) : []),
    ...siteItems(context, pick, NEED_WIDTH),
    ...(shows("trick") ? [trickItem(context, pick)] : []),
    ...(shows("checks") ? due.map((order) => tipItem(context, order, pick)) : []),
    ...(shows("anyRoll") ? [anyRollItem(context, pick)] : []),
  ];
}

/** The dice in a row, three lines high. One that is placed has a double border, and one that is spent is empty. */
export function diceFaces({ campaign }: CampaignContext): Spans[] {
  const faces = campaign.shopState.week.dice.map(({ roll, spent, use }) => {
    const colour = spent ? THEME.faint : use ? THEME.gold : roll <= 50 ? THEME.sky : THEME.good;
    const [top, side, bottom] = use && !spent ? ["╔═════╗", "║", "╚═════╝"] : ["╭─────╮", "│", "╰─────╯"];
    const face = cell(
      [
        spent ? "" : bold(styled(String(roll).padStart(2, "0"), { colour: THEME.ink })),
        roll < 100 ? "  " : " ",
      ],
      5,
      "right",
    );
    return [top, [side, face, side], bottom].map((row) => [styled(row, { colour }), " "]);
  });
  return [0, 1, 2].map((row) => ["  ", faces.map((face) => face[row])]);
}

/** The dice that are left, in one line. */
export function diceLeft({ campaign }: CampaignContext): Spans {
  return campaign.shopState.week.dice
    .filter(({ spent }) => !spent)
    .map(({ roll, use }) => (use ? dim(`[${roll}]`) : gold(` ${roll} `)));
}
