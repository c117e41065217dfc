// An outing's offer and its homecoming, as phrases.

import type { Translator } from "../../content/translator.js";
import { isTonight } from "../../engine/campaign/outings/calendar.js";
import type { Outing } from "../../engine/campaign/outings/content.js";
import type { Haul } from "../../engine/campaign/outings/haul.js";
import { labAnte } from "../../engine/campaign/outings/lab.js";
import { nightSign } from "../../engine/campaign/outings/mountain-market.js";
import type { Offer } from "../../engine/campaign/outings/outing.js";
import { LINKS } from "../../engine/campaign/outings/outing.js";
import { baitsOnMenu, rosterOf } from "../../engine/campaign/outings/recruits.js";
import type { Deed, Plan } from "../../engine/campaign/outings/state.js";
import { citiesVisited, mainReaction } from "../../engine/campaign/outings/worlds.js";
import { foreseen } from "../../engine/campaign/terms.js";
import type { Campaign } from "../../engine/campaign/types.js";
import { findEntry } from "../../engine/entries.js";
import type { Params } from "../../engine/game.js";
import { sum } from "../../engine/numbers.js";
import { keysOf, tableOf } from "../../engine/records.js";
import { weekdayOf } from "../../engine/shop/calendar.js";
import { fatigueTonight, tirednessAt } from "../../engine/shop/owner/owner.js";
import { researchRefusal } from "../../engine/shop/owner/research.js";
import type { Modifiable } from "../../engine/shop/vocabulary.js";
import { LINES } from "../../engine/shop/vocabulary.js";
import { itinerary } from "../../engine/travel/itinerary.js";
import { cycle } from "../cycle.js";
import { type Idea, isShown } from "../guide.js";
import type { MenuItem } from "../menu-item.js";
import { forecastOf } from "../shop/week/grid.js";
import { bad, dim, good, type Spans, styled } from "../spans.js";
import { THEME } from "../theme.js";
import type { CampaignContext } from "./context.js";
import { describeEffects, describeStanding } from "./describe-effects.js";
import type { Wording } from "./wording.js";

export function placeName(words: Wording, campaign: Campaign, { to, where = "" }: Plan): string {
  if (to === "lab") return words.t("lab.ante", { ante: labAnte(campaign) });
  return words.name(to === "travel" ? "travelStages" : "nightStages", where);
}

/** For its menu entry: whether it can be done today, or when. */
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
  const { plan, done, stats, fatigue: now } = campaign.shopState;
  const added = sum(cost, ({ fatigue: by = 0 }) => by);
  if (to === "lab") {
    const after = tirednessAt(campaign, now + added);
    const isSpent = after === "weak" || after === "fainted";
    return [
      first,
      ...rest,
      ...(isSpent ? [bad(words.t("outing.leaves", { tiredness: words.t(`tiredness.${after}`) }))] : []),
    ];
  }
  const worksFirst = plan.length > 0 && done.length === 0;
  const rested = worksFirst ? (forecastOf(campaign).days[0]?.fatigue ?? 0) : fatigueTonight(campaign);
  const fatigue = rested + added;
  const morning = tirednessAt(campaign, fatigue);
  return [
    bad(words.t(worksFirst ? "outing.routine-first" : "outing.closes-day")),
    first && [dim(`${words.t("outing.next-morning")} `), first],
    ...rest,
    (morning === "weak" || morning === "fainted") &&
      bad(
        words.t("outing.wakes", {
          fatigue,
          stamina: stats.stamina,
          tiredness: words.t(`tiredness.${morning}`),
        }),
      ),
  ];
}

const REWARD_IDEAS: Partial<Record<keyof Haul[number], Idea>> = {
  wild: "birds",
  research: "research",
  learn: "mastery",
  sauce: "sauce",
  technique: "technique",
  vial: "vial",
  wisps: "wisps",
  awareness: "awareness",
};

/** Each effect of a haul has one term. */
export function ideaOfReward(effect: Haul[number]): Idea | undefined {
  const [term] = keysOf(effect);
  return term && REWARD_IDEAS[term];
}

/** Includes the rewards that are known only after play: captures, and which sauce. Of the kinds that are new, only the first is named. */
export function rewardPhrases(context: CampaignContext, to: Outing, haul: Haul): Spans[] {
  const { campaign, t, words, shows } = context;
  const named = haul.filter((effect, at) => at === 0 || isShown(context, ideaOfReward(effect)));
  const unnamed =
    to === "night" ? "outing.captures" : to === "lab" && !mainReaction(campaign) && "outing.some-sauce";
  const isHeldBack = unnamed && !shows(to === "night" ? "recruits" : "sauce");
  return [
    ...describeEffects(words, named),
    unnamed && !isHeldBack && good(t(unnamed)),
    (isHeldBack || named.length < haul.length) && dim(t("outing.and-more")),
  ].filter(Boolean);
}

/** Nothing for a recruit's coming and going, which is told as news. */
export function deedLine(words: Wording, { what, cast }: Deed): string | undefined {
  if (what === "recruitJoined" || what === "recruitLeft") return undefined;
  return words.t(`deed.${what}`, {
    city: words.name("travelStages", cast.city ?? ""),
    stage: words.name("nightStages", cast.stage ?? ""),
    reaction: cast.reaction ? words.name("reactions", cast.reaction) : words.t("campaign.some-reaction"),
  });
}

/** The parts of the plan that have more than one value to choose from. */
export function dials(
  { campaign, t, words, shows }: CampaignContext,
  plan: Plan,
  change: (plan: Plan) => void,
): MenuItem[] {
  function dial<Part extends "where" | "line" | "vial">(
    part: Part,
    values: Plan[Part][],
    shown: string,
  ): MenuItem[] {
    const adjust = (by: number): void => change({ ...plan, [part]: cycle(values, plan[part], by) });
    return values.length < 2 ? [] : [{ id: part, label: t(`outing.${part}`), right: `← ${shown} →`, adjust }];
  }
  if (plan.to !== "lab") {
    const places = dial("where", LINKS[plan.to].places(campaign), placeName(words, campaign, plan));
    if (plan.to === "travel") return places;
    const { bait: packed, moon } = rosterOf(campaign);
    const { bait = packed ?? undefined } = plan;
    const baits = baitsOnMenu(campaign);
    const dish = bait ? words.name("recipes", bait) : t("recruits.bait.none");
    const shown = shows("seeking") ? `${t(`recruits.moon.${moon}`)} · ${dish}` : dish;
    const adjust = (by: number): void => change({ ...plan, bait: cycle(baits, bait ?? baits.at(-1), by) });
    const choice = { id: "bait", label: t("recruits.bait"), right: `← ${shown} →`, adjust };
    return baits.length > 0 && shows("bait") ? [...places, choice] : places;
  }
  const { vials, packed } = campaign.campaignState.outings;
  const { line = "recipe", vial } = plan;
  return [
    ...dial(
      "line",
      LINES.filter((each) => shows("lines") && !researchRefusal(campaign, each)),
      `${t(`line.${line}`)} ${campaign.shopState.progress[line]}%`,
    ),
    ...dial(
      "vial",
      [undefined, ...vials.filter((id) => shows("vial") && !packed.includes(id))],
      vial === undefined ? t("outing.no-vial") : words.name("vials", vial),
    ),
  ];
}

/** What this recruit's shift does to the shop, apart from its post. */
export function shiftPhrases(
  { campaign: { content }, words }: Pick<CampaignContext, "campaign" | "words">,
  id: string,
): Spans[] {
  const quirk = findEntry(content.quirks, id);
  const parts = [content.outingRules.recruits.shift, quirk?.modifiers ?? {}];
  const total = (what: Modifiable): number => sum(parts, (part) => part[what] ?? 0);
  const standing = tableOf(parts.flatMap((part) => keysOf(part)).filter(total), total);
  return [...describeStanding(words, standing), ...describeEffects(words, quirk?.daily)];
}

/** Where a message has a twin under `away.`, that is what an outing says instead. */
export function reworded(t: Translator): Translator {
  const say = (key: string, params?: Params): string =>
    t.find(`away.${key}`, params) ?? t.find(key, params) ?? key;
  return Object.assign(say, t);
}

/** The sign over the night, and what it adds to a failed check. */
export function signOf(
  { campaign, t, words }: CampaignContext,
  to: Outing,
): { text: string; failure: Spans[] } | undefined {
  const sign = to === "night" ? nightSign(campaign) : undefined;
  return (
    sign && {
      text: t("outing.sign", { name: t.text(sign.name), about: t.text(sign.about) }),
      failure: describeEffects(words, foreseen(campaign, sign.failure)),
    }
  );
}
