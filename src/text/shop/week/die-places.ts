import { entry } from "../../../engine/entries.js";
import { AVERAGE_ROLL } from "../../../engine/shop/market/outlook.js";
import { chanceOf } from "../../../engine/shop/owner/owner.js";
import { progressOn } from "../../../engine/shop/owner/research.js";
import { dieOn, dieUses, judgeRoll } from "../../../engine/shop/week/dice.js";
import { deliveryCheck, tipFor } from "../../../engine/shop/week/orders.js";
import type { Die, DieUse } from "../../../engine/shop/week/state.js";
import type { CampaignContext } from "../../campaign/context.js";
import { describeEffects } from "../../campaign/describe-effects.js";
import { passSign } from "../../roll-sign.js";
import { bad, cell, dim, gold, good, type Spans, warn } from "../../spans.js";
import { actionItem } from "../action-item.js";
import { changeBy } from "./change.js";
import { forecastOf, weekdayName } from "./grid.js";
import type { WeekItem } from "./items.js";

export const PLACE_WIDTH = 32;
const CROWD_WIDTH = 16;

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
  return success ? good(`${passSign(roll, chance)}${chance} ${verdict}`) : bad(`>${chance} ${verdict}`);
}

/** What this roll would come to there. */
export function resultAt(context: CampaignContext, roll: number, use: DieUse): Spans {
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

export function placeItem(context: CampaignContext, die: number, roll: number, use: DieUse): WeekItem {
  const { campaign, t } = context;
  const other = dieOn(campaign, use);
  const order = use.on === "order" ? campaign.shopState.week.orders[use.order] : undefined;
  const work = use.on === "work" ? entry(campaign.content.work, use.work) : undefined;
  const judged = work?.check && judgeRoll(campaign, roll, chanceOf(campaign, work.check));
  return {
    id: JSON.stringify(use),
    label: [
      cell(
        [placeName(context, use), other && gold(` [${other.roll}]`)],
        use.on === "crowd" ? CROWD_WIDTH : PLACE_WIDTH,
      ),
      resultAt(context, roll, use),
    ],
    right:
      use.on === "crowd"
        ? changeBy(context, { type: "placeDie", die, use })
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
    about:
      use.on === "order"
        ? t("week.die.low")
        : t(`week.die.${work?.does === "research" ? "research" : use.on}.about`),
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
}

/** Each crowd and order, and each piece of work on the first day that has no die. What suits the roll comes first. */
function placesFor(
  context: CampaignContext,
  die: number,
  roll: number,
): { suited: WeekItem[]; others: WeekItem[] } {
  const { campaign } = context;
  const workOf = (use: DieUse) => (use.on === "work" ? entry(campaign.content.work, use.work) : undefined);
  const wantsHigh = (use: DieUse): boolean => use.on === "crowd" || workOf(use)?.does === "research";
  const isRoutine = (use: DieUse): number => Number(use.on === "work" && !workOf(use)?.cooldown);
  const open = dieUses(campaign).filter(
    (use) => use.on !== "next" && (use.on !== "work" || !dieOn(campaign, use)),
  );
  const uses = open
    .filter((use) => use.on !== "work" || open.find((other) => workOf(other) === workOf(use)) === use)
    .sort((a, b) => isRoutine(a) - isRoutine(b));
  const itemOf = (use: DieUse): WeekItem => placeItem(context, die, roll, use);
  const isSuited = (use: DieUse): boolean => wantsHigh(use) === roll > AVERAGE_ROLL;
  return {
    suited: uses.filter(isSuited).map(itemOf),
    others: uses.filter((use) => !isSuited(use)).map(itemOf),
  };
}

export function dieChoices(context: CampaignContext, die: number, { roll, use }: Die): WeekItem[] {
  const { t } = context;
  const { suited, others } = placesFor(context, die, roll);
  const back = { id: "back", label: t("week.die.back"), about: t("week.die.free.about") };
  return [
    ...(use ? [{ ...back, ...actionItem(context, { type: "placeDie", die }) }] : []),
    ...suited,
    {
      id: "next",
      label: t("week.die.next"),
      about: t("week.die.next.about"),
      ...actionItem(context, { type: "placeDie", die, use: { on: "next" } }),
    },
    ...others,
  ];
}
