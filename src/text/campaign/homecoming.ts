// What an outing came to. A newcomer reads each new kind of reward on a page of its own.
import type { Haul } from "../../engine/campaign/outings/haul.js";
import type { CampaignEvent } from "../../engine/campaign/types.js";
import { type Idea, isShown } from "../guide.js";
import { happeningLines } from "../shop/report.js";
import { DOT, dim, flow, prose, type Spans } from "../spans.js";
import { THEME } from "../theme.js";
import type { CampaignContext } from "./context.js";
import { describeEffects } from "./describe-effects.js";
import { familiarNews } from "./familiar.js";
import { waitingAt } from "./introductions.js";
import { deedLine, ideaOfReward } from "./outings.js";

export type CameHome = Extract<CampaignEvent, { type: "cameHome" }>;

const TOLD_WITH: Partial<Record<CampaignEvent["type"], Idea>> = {
  researched: "research",
  recipeLearned: "mastery",
  mastered: "mastery",
  sauceBottled: "sauce",
  techniqueLearned: "technique",
  recruits: "recruits",
};

/** The outing's own events, and those of the morning after it. */
function split(events: readonly CampaignEvent[]): [CampaignEvent[], CampaignEvent[]] {
  const story = events.findIndex(({ type }) => type === "story");
  return story < 0 ? [[...events], []] : [events.slice(0, story), events.slice(story)];
}

/** A capture roll that failed. */
function missIn(event: CampaignEvent): { character: string; roll: { chance: number } } | undefined {
  const capture = event.type === "recruits" && event.event.type === "capture" && event.event.capture;
  return capture && capture.result === "missed" ? capture : undefined;
}

/** Most rolls of a night fail, so they share a sentence. */
function missedLines(
  { t, words }: CampaignContext,
  events: readonly CampaignEvent[],
  width: number,
): Spans[] {
  const missed = events.flatMap((event) => missIn(event) ?? []);
  if (missed.length === 0) return [];
  const names = [...new Set(missed.map(({ character }) => words.name("recruitable", character)))].join(", ");
  const chance = Math.max(...missed.map(({ roll }) => roll.chance));
  return prose(t("outing.got-away", { names, chance }), width, THEME.dim);
}

/** The rewards and the news that belong to an idea that is wanted, or to none. */
function gains(
  context: CampaignContext,
  { roll, haul, deeds }: CameHome,
  events: readonly CampaignEvent[],
  width: number,
  isWanted: (idea: Idea | undefined) => boolean,
): { rewards: Haul; news: Spans[] } {
  const { t, words } = context;
  // A played night has had its own capture screens, so only who stayed is told again.
  const joined = roll || !isWanted("recruits") ? [] : deeds.filter(({ what }) => what === "recruitJoined");
  const own = familiarNews(context, split(events)[0]).filter(({ type }) => isWanted(TOLD_WITH[type]));
  return {
    rewards: haul.filter((effect) => isWanted(ideaOfReward(effect))),
    news: [
      ...joined.flatMap(({ cast: { spirit = "" } }) =>
        prose(t("news.recruit-joined", { spirit: words.name("recruitable", spirit) }), width, THEME.spirit),
      ),
      ...happeningLines(
        context,
        own.filter((event) => event.type === "recruits" && !missIn(event)),
        width,
      ),
      ...missedLines(context, own, width),
      ...happeningLines(
        context,
        own.filter(({ type }) => type !== "recruits"),
        width,
      ),
    ],
  };
}

/** Only what belongs to this idea. */
export function newGainLines(
  context: CampaignContext,
  home: CameHome,
  events: readonly CampaignEvent[],
  width: number,
  idea: Idea,
): Spans[] {
  const { rewards, news } = gains(context, home, events, width, (each) => each === idea);
  return [...flow(describeEffects(context.words, rewards), DOT, width), ...news];
}

export function waitingAtHome(
  context: CampaignContext,
  home: CameHome,
  events: readonly CampaignEvent[],
): Idea[] {
  return waitingAt(context, "home").filter(
    (idea) => newGainLines(context, home, events, Number.POSITIVE_INFINITY, idea).length > 0,
  );
}

/** All of it but the gains that have yet to be introduced. */
export function homecomingLines(
  context: CampaignContext,
  home: CameHome,
  events: readonly CampaignEvent[],
  width: number,
): Spans[] {
  const { campaign, t, words } = context;
  const told = home.deeds.flatMap((deed) => deedLine(words, deed) ?? []);
  const late = home.to === "night" ? campaign.content.outingRules.night.cost : [];
  const { rewards, news } = gains(context, home, events, width, (idea) => isShown(context, idea));
  const morning = happeningLines(context, familiarNews(context, split(events)[1]), width);
  return [
    ...prose((told.length > 0 ? [...new Set(told)] : [t("deed.none")]).join(" "), width),
    "",
    ...flow(
      home.haul.length > 0 ? describeEffects(words, rewards) : [dim(t("outing.empty-handed"))],
      DOT,
      width,
    ),
    ...flow(describeEffects(words, late), DOT, width),
    ...(news.length > 0 ? ["", ...news] : []),
    ...(morning.length > 0 ? ["", dim(`── ${t("outing.this-morning")}`), ...morning] : []),
  ];
}
