// Each new part of the game is explained by itself, and is left out of the morning's other news.
import type { CampaignContent, CampaignEvent } from "../../engine/campaign/types.js";
import { WEEK_PARTS, type WeekPart } from "../../engine/shop/vocabulary.js";
import { prose, type Spans } from "../spans.js";
import type { CampaignContext } from "./context.js";
import { newsOf } from "./news.js";

type Part = WeekPart | "fittings" | "sites" | "adverts";

export interface Introduction {
  part: Part;
  /** The news of its first morning that is about it. */
  events: CampaignEvent[];
}

const NEWS_OF: Record<Part, CampaignEvent["type"][]> = {
  special: ["partArrived", "recipeLearned"],
  orders: ["partArrived"],
  fittings: ["dealerCame"],
  dice: ["partArrived"],
  rivalry: ["partArrived"],
  sites: [],
  traditions: ["partArrived", "traditionsDealt"],
  adverts: [],
};

function partsOn({ weekRules, premisesRules, shopRules }: CampaignContent, day: number): Part[] {
  return [
    ...WEEK_PARTS.filter((part) => weekRules.arrives[part] === day),
    ...(premisesRules.dealer.from === day ? (["fittings"] as const) : []),
    ...(shopRules.backing.outlets[0]?.from === day ? (["sites"] as const) : []),
    ...(weekRules.shown.adverts === day ? (["adverts"] as const) : []),
  ];
}

export function introductionsIn(content: CampaignContent, events: readonly CampaignEvent[]): Introduction[] {
  return events.flatMap((opened, at) => {
    if (opened.type !== "dayOpened") return [];
    return partsOn(content, opened.day).map((part) => {
      const end = events.findIndex(({ type }, index) => index > at && ["worked", "dayClosed"].includes(type));
      const morning = events.slice(at, end < 0 ? undefined : end);
      const isAbout = (event: CampaignEvent): boolean =>
        NEWS_OF[part].includes(event.type) && (event.type !== "partArrived" || event.part === part);
      return { part, events: morning.filter(isAbout) };
    });
  });
}

export function withoutIntroductions(
  content: CampaignContent,
  events: readonly CampaignEvent[],
): CampaignEvent[] {
  const told = introductionsIn(content, events).flatMap((introduction) => introduction.events);
  const isArrival = told.some(({ type }) => type === "partArrived");
  return events.filter(
    (event) =>
      !told.includes(event) && !(isArrival && event.type === "weekStopped" && event.reason === "opened"),
  );
}

export function introductionLines(
  { t, words }: CampaignContext,
  { part, events }: Introduction,
  width: number,
): Spans[] {
  const news = events.flatMap((event) => newsOf(words, event));
  return [
    ...news.flatMap(({ text, colour }) => prose(text, width, colour)),
    ...(news.length > 0 ? [""] : []),
    ...prose(t(`introduction.${part}.about`), width),
  ];
}
