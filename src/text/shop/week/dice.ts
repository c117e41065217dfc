// The week's dice: where each is, and what it would do elsewhere.

import { entry } from "../../../engine/entries.js";
import { inRange } from "../../../engine/numbers.js";
import { AVERAGE_ROLL } from "../../../engine/shop/market/outlook.js";
import { chanceOf } from "../../../engine/shop/owner/owner.js";
import { progressOn } from "../../../engine/shop/owner/research.js";
import type { Shop } from "../../../engine/shop/state.js";
import type { Opening } from "../../../engine/shop/week/content.js";
import {
  criticalUpTo,
  dieOn,
  dieUses,
  judgeRoll,
  trickResult,
  tricksLeft,
} from "../../../engine/shop/week/dice.js";
import { deliveryCheck, tipFor } from "../../../engine/shop/week/orders.js";
import type { Die, DieUse } from "../../../engine/shop/week/state.js";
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
import { actionItem, type OpenPicker, type WeekItem } from "./choices.js";
import { forecastOf, weekdayName } from "./grid.js";

const OPENING_WIDTH = 29;
const PLACE_WIDTH = 32;

export function placeName(context: CampaignContext, use: DieUse): string {
  const { campaign, t, words } = context;
  if (use.on === "next") return t("week.die.next");
  if (use.on === "crowd") return t("week.die.crowd", { weekday: weekdayName(context, use.day) });
  if (use.on === "work") return `${weekdayName(context, use.day)} ${words.name("work", use.work)}`;
  const order = campaign.shopState.week.orders[use.order];
  return order ? `${weekdayName(context, order.day)} ${words.name("orders", order.kind)}` : "";
}

function checkResult({ campaign, t }: CampaignContext, roll: number, chance: number): Spans {
  const { success, extreme } = judgeRoll(campaign, roll, chance);
  const verdict = t(`dice.${extreme ?? (success ? "success" : "failure")}`);
  return success ? good(`≤${chance} ${verdict}`) : bad(`>${chance} ${verdict}`);
}

/** What this roll would come to there. */
function resultAt(context: CampaignContext, roll: number, use: DieUse): Spans {
  const { campaign, t } = context;
  if (use.on === "next") return undefined;
  if (use.on === "order") {
    const order = campaign.shopState.week.orders[use.order];
    return order && checkResult(context, roll, chanceOf(campaign, deliveryCheck(campaign, order)));
  }
  const day = forecastOf(campaign).days.find((each) => each.day === use.day);
  if (use.on === "crowd") {
    const buyers = Math.round(((day?.buyers ?? 0) * (50 + roll)) / (50 + (day?.die ?? AVERAGE_ROLL)));
    const kitchen = Math.round(day?.servings ?? 0);
    return (buyers > kitchen ? warn : dim)(t("week.die.buyers", { buyers, kitchen }));
  }
  const { check, line = "recipe" } = entry(campaign.content.work, use.work);
  if (check) return checkResult(context, roll, chanceOf(campaign, check));
  const recipe = day?.work.find(({ errand }) => errand.work === use.work)?.errand.recipe;
  return good(t("campaign.progress", { progress: progressOn(campaign, line, recipe, roll) }));
}

/** Each crowd and order, and each piece of work on the first day that has no die. What suits the roll comes first. */
function placesFor(
  context: CampaignContext,
  die: number,
  roll: number,
): { suited: WeekItem[]; others: WeekItem[] } {
  const { campaign, t } = context;
  const workOf = (use: DieUse) => (use.on === "work" ? entry(campaign.content.work, use.work) : undefined);
  const wantsHigh = (use: DieUse): boolean => use.on === "crowd" || workOf(use)?.does === "research";
  const isRoutine = (use: DieUse): number => Number(use.on === "work" && !workOf(use)?.cooldown);
  const open = dieUses(campaign).filter(
    (use) => use.on !== "next" && (use.on !== "work" || !dieOn(campaign, use)),
  );
  const uses = open
    .filter((use) => use.on !== "work" || open.find((other) => workOf(other) === workOf(use)) === use)
    .sort((a, b) => isRoutine(a) - isRoutine(b));
  const itemOf = (use: DieUse): WeekItem => {
    const other = dieOn(campaign, use);
    const order = use.on === "order" ? campaign.shopState.week.orders[use.order] : undefined;
    const work = workOf(use);
    const judged = work?.check && judgeRoll(campaign, roll, chanceOf(campaign, work.check));
    return {
      id: JSON.stringify(use),
      label: [cell(placeName(context, use), PLACE_WIDTH), resultAt(context, roll, use)],
      right: other
        ? gold(`[${other.roll}]`)
        : order &&
          t("week.die.tip", {
            tip: t.wonShort(
              tipFor(
                campaign,
                order,
                judgeRoll(campaign, roll, chanceOf(campaign, deliveryCheck(campaign, order))),
              ),
            ),
          }),
      about: t(`week.die.${work?.does === "research" ? "research" : use.on}.about`),
      facts: [
        other &&
          other !== campaign.shopState.week.dice[die] &&
          warn(t("week.die.displaces", { roll: other.roll })),
        ...describeEffects(
          context.words,
          judged
            ? [
                ...(work[judged.success ? "success" : "failure"] ?? []),
                ...((judged.extreme && work[judged.extreme]) ?? []),
              ]
            : [],
        ),
      ],
      ...actionItem(context, { type: "placeDie", die, use }),
    };
  };
  const isSuited = (use: DieUse): boolean => wantsHigh(use) === roll > AVERAGE_ROLL;
  return {
    suited: uses.filter(isSuited).map(itemOf),
    others: uses.filter((use) => !isSuited(use)).map(itemOf),
  };
}

function openingsOf({ content, shopState }: Shop): Opening[] {
  return shopState.week.openings.map((id) => entry(content.openings, id));
}

/** A range is lit while a die that is left falls in it. */
export function openingLines({ campaign, t, words }: CampaignContext, width: number): Spans[] {
  return openingsOf(campaign).map(({ name, roll, effects }) => {
    const fits = campaign.shopState.week.dice.some((die) => !die.spent && inRange(die.roll, roll));
    const range = cell((fits ? gold : dim)(`${roll.min}-${roll.max}`), 6, "right");
    return clipSpans(
      [range, "  ", cell(t.text(name), OPENING_WIDTH), joined(describeEffects(words, effects), DOT)],
      width,
    );
  });
}

export function trickLine({ campaign, t }: CampaignContext): string {
  const { trick } = entry(campaign.content.characters, campaign.shopState.character);
  return t("week.trick", {
    name: t(`trick.${trick}`),
    about: t(`trick.${trick}.about`),
    left: tricksLeft(campaign),
  });
}

function dieChoices(context: CampaignContext, die: number, { roll, use }: Die): WeekItem[] {
  const { campaign, t } = context;
  const { trick } = entry(campaign.content.characters, campaign.shopState.character);
  const { suited, others } = placesFor(context, die, roll);
  const openings = openingsOf(campaign)
    .filter((opening) => inRange(roll, opening.roll))
    .map(
      ({ id, name, about, effects }): WeekItem => ({
        id,
        label: gold(t.text(name)),
        about: t.text(about),
        facts: describeEffects(context.words, effects),
        ...actionItem(context, { type: "takeOpening", die, opening: id }),
      }),
    );
  const [trickItem, ...inHand]: WeekItem[] = [
    {
      id: "trick",
      label: styled(
        [cell(t(`trick.${trick}`), PLACE_WIDTH), `${roll} → ${trickResult(trick, roll)?.join(", ") ?? "?"}`],
        { colour: THEME.spirit },
      ),
      about: trickLine(context),
      ...actionItem(context, { type: "trickDie", die }),
    },
    {
      id: "next",
      label: t("week.die.next"),
      about: t("week.die.next.about"),
      ...actionItem(context, { type: "placeDie", die, use: { on: "next" } }),
    },
    ...(use
      ? [
          {
            id: "back",
            label: t("week.die.back"),
            about: t("week.die.free.about"),
            ...actionItem(context, { type: "placeDie", die }),
          },
        ]
      : []),
  ];
  return [
    ...openings,
    ...(trickItem && tricksLeft(campaign) > 0 ? [trickItem] : []),
    ...suited,
    ...inHand,
    ...others,
  ];
}

export function diceItems(context: CampaignContext, pick: OpenPicker): WeekItem[] {
  const { campaign, t } = context;
  return campaign.shopState.week.dice.map((die, index) => {
    const { roll, use, spent } = die;
    const where = spent ? t("week.die.spent") : use ? placeName(context, use) : dim(t("week.die.free"));
    return {
      id: String(index),
      label: [
        cell(bold(String(roll)), 3, "right"),
        "  ",
        cell(where, PLACE_WIDTH),
        !spent && use && resultAt(context, roll, use),
      ],
      about:
        roll <= criticalUpTo(campaign)
          ? t("week.die.critical")
          : t(roll <= 50 ? "week.die.low" : "week.die.high"),
      refusal: spent ? t("refusal.die-spent") : undefined,
      run: () => pick({ title: t("week.die.where", { roll }), items: dieChoices(context, index, die) }),
    };
  });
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
