// An outing's offer and its homecoming, as phrases.
import { isTonight } from "../../engine/campaign/outings/calendar.js";
import type { Outing } from "../../engine/campaign/outings/content.js";
import type { Haul } from "../../engine/campaign/outings/haul.js";
import { labAnte } from "../../engine/campaign/outings/lab.js";
import type { Offer } from "../../engine/campaign/outings/outing.js";
import type { Deed, Plan } from "../../engine/campaign/outings/state.js";
import { citiesVisited, mainReaction } from "../../engine/campaign/outings/worlds.js";
import type { Campaign } from "../../engine/campaign/types.js";
import { weekdayOf } from "../../engine/shop/calendar.js";
import { itinerary } from "../../engine/travel/itinerary.js";
import { bad, dim, good, type Spans, styled } from "../spans.js";
import { THEME } from "../theme.js";
import { describeEffects } from "./describe-effects.js";
import type { Wording } from "./wording.js";

export function placeName(words: Wording, campaign: Campaign, { to, where = "" }: Plan): string {
  if (to === "lab") return words.t("lab.ante", { ante: labAnte(campaign) });
  return words.name(to === "travel" ? "travelStages" : "nightStages", where);
}

/** For the right edge of its menu entry: whether it can be done today, or when. */
export function outingStatus({ t }: Wording, campaign: Campaign, to: Outing): Spans {
  const { content, shopState, campaignState } = campaign;
  const { labReady, nextNight } = campaignState.outings;
  if (to === "travel") return dim(`${citiesVisited(campaign).length}/${itinerary(content).length}`);
  if (to === "lab")
    return labReady > shopState.day
      ? dim(t("outing.in-days", { days: labReady - shopState.day }))
      : good(t("outing.ready"));
  if (isTonight(campaign)) return styled(t("outing.tonight"), { colour: THEME.spirit, bold: true });
  return dim(
    `${t(`weekday.${weekdayOf(nextNight)}`)} · ${t("outing.in-days", { days: nextNight - shopState.day })}`,
  );
}

export function costPhrases(words: Wording, campaign: Campaign, { plan: { to }, cost }: Offer): Spans[] {
  const [first, ...rest] = describeEffects(words, cost);
  if (to === "travel")
    return [
      first ?? good(words.t("outing.fare-paid")),
      ...rest,
      bad(words.t("outing.day-shut", { branches: campaign.shopState.markets.length - 1 })),
    ];
  if (to === "lab") return [first, ...rest];
  const { plan, done } = campaign.shopState;
  return [
    bad(words.t(plan.length > 0 && done.length === 0 ? "outing.routine-first" : "outing.closes-day")),
    first && [dim(`${words.t("outing.next-morning")} `), first],
    ...rest,
  ];
}

/** With what cannot be named before it is played. */
export function rewardPhrases(words: Wording, campaign: Campaign, to: Outing, haul: Haul): Spans[] {
  const unnamed =
    to === "night" ? "outing.captures" : to === "lab" && !mainReaction(campaign) && "outing.some-sauce";
  return [...describeEffects(words, haul), unnamed && good(words.t(unnamed))].filter(Boolean);
}

/** Nothing for a recruit's coming and going, which is told as news. */
export function deedLine(words: Wording, { what, cast }: Deed): string | undefined {
  const key = `deed.${what}`;
  if (!words.t.has(key)) return undefined;
  return words.t.unchecked(key, {
    city: words.name("travelStages", cast.city ?? ""),
    stage: words.name("nightStages", cast.stage ?? ""),
    reaction: cast.reaction ? words.name("reactions", cast.reaction) : words.t("campaign.some-reaction"),
  });
}
