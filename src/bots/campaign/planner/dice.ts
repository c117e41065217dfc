// The week's dice: shared out among crowds, tips, openings and landlords, with the rest kept for the checks that matter.

import { options } from "../../../engine/campaign/story/conversation.js";
import type { CampaignAction } from "../../../engine/campaign/types.js";
import { entry } from "../../../engine/entries.js";
import { best, sum } from "../../../engine/numbers.js";
import type { ShopAction } from "../../../engine/shop/actions.js";
import { daysToSunday, isJudged } from "../../../engine/shop/calendar.js";
import { AVERAGE_ROLL } from "../../../engine/shop/market/outlook.js";
import { pipsFor } from "../../../engine/shop/market/sites.js";
import { chanceOf } from "../../../engine/shop/owner/owner.js";
import { quote } from "../../../engine/shop/owner/work.js";
import { refreshPowers } from "../../../engine/shop/premises/powers.js";
import { PLAYER, type Shop } from "../../../engine/shop/state.js";
import type { Trick } from "../../../engine/shop/vocabulary.js";
import { judgeRoll } from "../../../engine/shop/week/dice.js";
import { filledPlan } from "../../../engine/shop/week/fill.js";
import { forecastWeek, scratchShop, type WeekForecast } from "../../../engine/shop/week/forecast.js";
import { waysToTake } from "../../../engine/shop/week/openings.js";
import { deliveryCheck, tipFor } from "../../../engine/shop/week/orders.js";
import type { DieUse } from "../../../engine/shop/week/state.js";
import type { Appraiser } from "../appraise.js";
import { pipsToCome, wantedSites } from "../sites.js";

/** Won that one more chicken sold is taken to bring. */
const A_SALE = 14_000;
/** A sale's takings, in times that. */
const REVENUE_TO_MARGIN = 1.7;
/** The part of a week's worth that a pip given early is taken to save, and how many times that a pip is worth when it cannot wait. */
const [A_PIP, URGENT] = [0.0004, 20];
/** The part of the pips to come that it dares to wait for. */
const SAFETY = 0.75;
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

/** One thing that some of the dice could do together. `dice` has a bit for each one's place. */
interface Offer {
  dice: number;
  gain: number;
  actions: ShopAction[];
}

const bitsOf = (dice: readonly number[]): number => sum(dice, (die) => 1 << die);

/** At most one offer of each use, with no die in two of them, for the most gain in all. */
function bestOffers(uses: readonly Offer[][]): ShopAction[] {
  let reached = new Map<number, Offer>([[0, { dice: 0, gain: 0, actions: [] }]]);
  for (const offers of uses) {
    const next = new Map(reached);
    for (const before of reached.values()) {
      for (const offer of offers) {
        const [dice, gain] = [before.dice | offer.dice, before.gain + offer.gain];
        if ((before.dice & offer.dice) === 0 && gain > (next.get(dice)?.gain ?? 0))
          next.set(dice, { dice, gain, actions: [...before.actions, ...offer.actions] });
      }
    }
    reached = next;
  }
  return best([...reached.values()], ({ gain }) => gain)?.actions ?? [];
}

/** What must be given today is worth any price, and the rest spares the dice of the weeks to come. */
function siteOffers(appraiser: Appraiser, worthOfPip: number): Offer[][] {
  const { campaign } = appraiser;
  const dice = freeDice(campaign);
  return wantedSites(appraiser).map((fight) => {
    const wanted = fight.needed - fight.pips;
    const today = Math.max(0, wanted - pipsToCome(campaign, fight) * SAFETY);
    return Array.from({ length: wanted > 0 ? (1 << dice.length) - 1 : 0 }, (_, set): Offer => {
      const given = dice.filter((_die, index) => (set + 1) & (1 << index));
      const pips = sum(given, ({ roll }) => pipsFor(campaign, roll));
      return {
        dice: bitsOf(given.map(({ die }) => die)),
        gain: (Math.min(pips, today) * URGENT + Math.min(pips, wanted)) * worthOfPip - given.length,
        actions: given.map(({ die }) => ({ type: "courtSite", die, site: fight.id })),
      };
    });
  });
}

export function placeDice(appraiser: Appraiser): ShopAction[] {
  const { campaign, aim } = appraiser;
  const { content, shopState } = campaign;
  const dice = freeDice(campaign);
  if (dice.length === 0) return [];
  const { plan, forecast } = filledPlan(campaign);
  const weight = isJudged(campaign) ? aim.judged : aim.early;
  const worthOf = ({ profit, revenue }: WeekForecast): number => profit + revenue * weight;
  const aSale = A_SALE * (1 + weight * REVENUE_TO_MARGIN);
  const placing = (use: DieUse, gain: (roll: number) => number): Offer[] =>
    dice.map(({ roll, die }) => ({
      dice: 1 << die,
      gain: gain(roll) - WORTH_PLACING,
      actions: [{ type: "placeDie", die, use }],
    }));
  const crowds = forecast.days.map(({ day, buyers, servings, sold }) =>
    placing(
      { on: "crowd", day },
      (roll) => (Math.min((buyers * (50 + roll)) / (50 + AVERAGE_ROLL), servings) - sold) * aSale,
    ),
  );
  const orders = shopState.week.orders.map((order, place) => {
    const chance = chanceOf(campaign, deliveryCheck(campaign, order));
    const usual = (tipFor(campaign, order, { success: true }) * chance) / 100;
    const gain = (roll: number): number =>
      (tipFor(campaign, order, judgeRoll(campaign, roll, chance)) - usual) * (1 + weight);
    return order.takenBy === PLAYER ? placing({ on: "order", order: place }, gain) : [];
  });
  const weekWith = (opening: string): number => {
    const scratch = scratchShop(campaign);
    scratch.shopState.weekPlan = plan;
    scratch.shopState.week.taken = [...shopState.week.taken, opening];
    refreshPowers(scratch);
    return worthOf(forecastWeek(scratch));
  };
  const openings = shopState.week.openings.map((id): Offer[] => {
    const opening = entry(content.openings, id);
    const ways = shopState.week.taken.includes(id) ? [] : waysToTake(campaign, opening);
    if (ways.length === 0) return [];
    const worth =
      appraiser.effects(opening.effects) + (opening.powers.length > 0 ? weekWith(id) - worthOf(forecast) : 0);
    return ways.map((way) => ({
      dice: bitsOf(way),
      gain: worth - WORTH_PLACING * way.length,
      actions: [{ type: "takeOpening", dice: way, opening: id }],
    }));
  });
  const uses = [...crowds, ...orders, ...openings].map((offers) => offers.filter(({ gain }) => gain > 0));
  return bestOffers([...uses, ...siteOffers(appraiser, Math.max(1, worthOf(forecast)) * A_PIP)]);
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
