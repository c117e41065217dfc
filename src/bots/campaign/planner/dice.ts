// The week's dice: high ones on the days with kitchen to spare, low ones on tips and on the checks that matter.

import { options } from "../../../engine/campaign/story/conversation.js";
import type { CampaignAction } from "../../../engine/campaign/types.js";
import { entry } from "../../../engine/entries.js";
import { best, inRange } from "../../../engine/numbers.js";
import type { ShopAction } from "../../../engine/shop/actions.js";
import { daysToSunday } from "../../../engine/shop/calendar.js";
import { AVERAGE_ROLL } from "../../../engine/shop/market/outlook.js";
import { chanceOf } from "../../../engine/shop/owner/owner.js";
import { quote } from "../../../engine/shop/owner/work.js";
import { home, PLAYER, type Shop } from "../../../engine/shop/state.js";
import { addModifier } from "../../../engine/shop/store/modifiers.js";
import type { Trick } from "../../../engine/shop/vocabulary.js";
import type { Opening } from "../../../engine/shop/week/content.js";
import { judgeRoll } from "../../../engine/shop/week/dice.js";
import { filledPlan } from "../../../engine/shop/week/fill.js";
import { deliveryCheck, tipFor } from "../../../engine/shop/week/orders.js";
import type { DieUse } from "../../../engine/shop/week/state.js";
import { worthAfter } from "../../../engine/shop/week/suggest.js";
import type { Appraiser } from "../appraise.js";

/** Won that one more chicken sold is taken to bring. */
const A_SALE = 14_000;
/** Won that a die must gain on Monday, or it is kept for a check. */
const WORTH_PLACING = 70_000;

/** How much each trick wants a die of this roll. At 0 or less it is left alone. */
const WANTS: Record<Trick, (roll: number) => number> = {
  flip: (roll) => 35 - roll,
  split: (roll) => (roll <= 66 ? roll : 0),
  reroll: (roll) => 18 - Math.abs(roll - 48),
  copy: (roll) => roll,
  nudge: (roll) => (roll > 50 ? 100 - Math.abs(roll - 78) : 0),
};

function freeDice({ shopState }: Shop): { roll: number; die: number }[] {
  return shopState.week.dice.flatMap(({ roll, spent, use }, die) => (spent || use ? [] : { roll, die }));
}

export function playTrick({ campaign }: Appraiser): ShopAction[] {
  const wants = WANTS[entry(campaign.content.characters, campaign.shopState.character).trick];
  const top = best(freeDice(campaign), ({ roll }) => wants(roll));
  return top && wants(top.roll) > 0 ? [{ type: "trickDie", die: top.die }] : [];
}

function weekGain({ campaign }: Appraiser, effects: Opening["effects"]): number {
  const timed = effects
    .flatMap(({ modifier = [] }) => modifier)
    .filter(({ what }) => what === "special" || what === "packing");
  const withThem = (scratch: Shop): void => {
    for (const each of timed) addModifier(scratch, home(scratch), each);
  };
  return timed.length === 0 ? 0 : worthAfter(campaign, withThem) - worthAfter(campaign, () => undefined);
}

export function placeDice(appraiser: Appraiser): ShopAction[] {
  const { campaign } = appraiser;
  const dice = freeDice(campaign);
  if (dice.length === 0) return [];
  const crowds = filledPlan(campaign).forecast.days.map(({ day, buyers, servings, sold }) => ({
    use: { on: "crowd", day } satisfies DieUse,
    gain: (roll: number) =>
      (Math.min((buyers * (50 + roll)) / (50 + AVERAGE_ROLL), servings) - sold) * A_SALE,
  }));
  const orders = campaign.shopState.week.orders.flatMap((order, place) => {
    const chance = chanceOf(campaign, deliveryCheck(campaign, order));
    const usual = (tipFor(campaign, order, { success: true }) * chance) / 100;
    const gain = (roll: number): number => tipFor(campaign, order, judgeRoll(campaign, roll, chance)) - usual;
    return order.takenBy === PLAYER ? { use: { on: "order", order: place } satisfies DieUse, gain } : [];
  });
  const openings = campaign.shopState.week.openings.map((id) => {
    const { roll: range, effects } = entry(campaign.content.openings, id);
    // What works only on this week's special or orders is lost on an ordinary day, so the week is asked too.
    const worth = Math.max(appraiser.effects(effects), weekGain(appraiser, effects));
    return { use: id, gain: (roll: number) => (inRange(roll, range) ? worth : 0) };
  });
  const pairs = [...crowds, ...orders, ...openings]
    .flatMap(({ use, gain }) => dice.map(({ roll, die }) => ({ use, die, roll, gain: gain(roll) })))
    .filter(({ gain }) => gain > WORTH_PLACING)
    // Of dice that gain the same, the one nearest the middle is the least use elsewhere.
    .sort((a, b) => b.gain - a.gain || Math.abs(a.roll - 50) - Math.abs(b.roll - 50));
  const placed: typeof pairs = [];
  for (const pair of pairs)
    if (!placed.some(({ use, die }) => use === pair.use || die === pair.die)) placed.push(pair);
  return placed.map(({ die, use }) =>
    typeof use === "string" ? { type: "takeOpening", die, opening: use } : { type: "placeDie", die, use },
  );
}

/** A contract, a move against a rival and an event get a die that passes. At the weekend so does anything. */
export function dieForRoll({ campaign }: Appraiser, action: CampaignAction): ShopAction[] {
  const dice = freeDice(campaign);
  const hold = (chosen: { die: number } | undefined): ShopAction[] =>
    chosen ? [{ type: "placeDie", die: chosen.die, use: { on: "next" } }] : [];
  const passing = (chance = 0) =>
    hold(
      best(
        dice.filter(({ roll }) => roll <= chance),
        ({ roll }) => roll,
      ),
    );
  if (dice.length === 0) return [];
  if (action.system === "campaign" && action.type === "choose")
    return passing(options(campaign)[action.choice ?? -1]?.chance);
  if (action.system !== "shop" || action.type !== "work") return [];
  const work = entry(campaign.content.work, action.work);
  if (work.does === "research")
    return hold(
      best(
        dice.filter(({ roll }) => roll > 65),
        ({ roll }) => roll,
      ),
    );
  const matters =
    work.cooldown !== undefined || work.kind === "rivalry" || daysToSunday(campaign).length <= 2;
  return matters ? passing(quote(campaign, work, action).chance) : [];
}
