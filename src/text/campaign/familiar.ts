// News and effects, without those that name something that has yet to be introduced.
import type { CampaignEvent, Story } from "../../engine/campaign/types.js";
import { keysOf } from "../../engine/records.js";
import type { Timed } from "../../engine/shop/store/modifiers.js";
import { type Guide, type Idea, isShown } from "../guide.js";

type Known = Pick<Guide, "shows">;

const NEWS_OF: Partial<Record<CampaignEvent["type"], Idea>> = {
  recipeLearned: "crowds",
  trendBegan: "trend",
  orderLost: "orders",
  sauceBottled: "sauce",
  dealerCame: "fittings",
  rivalPlanned: "rivalry",
  rivalAnswered: "rivalry",
  traditionsDealt: "traditions",
  contestAnnounced: "contest",
  statUp: "exp",
};

function ideaOf(event: CampaignEvent): Idea | undefined {
  if (event.type === "partArrived") return event.part === "special" ? "crowds" : event.part;
  if (event.type === "person" && event.wish !== undefined) return "wishes";
  return event.type === "person" && event.recipe !== undefined ? "regulars" : NEWS_OF[event.type];
}

/** Leaves out the news of whatever has yet to be introduced. */
export function familiarNews(guide: Known, events: readonly CampaignEvent[]): CampaignEvent[] {
  const isUnmet = (event: CampaignEvent): boolean => !isShown(guide, ideaOf(event));
  const isArrival = events.some((event) => event.type === "partArrived" && isUnmet(event));
  return events.filter(
    (event) => !isUnmet(event) && !(isArrival && event.type === "weekStopped" && event.reason === "opened"),
  );
}

type Effect = Story["effects"][number];

const EFFECT_OF: Partial<Record<keyof Effect, Idea>> = {
  stock: "stock",
  cullOld: "stock",
  cullDangerous: "stock",
  hygiene: "wear",
  fryer: "wear",
  awareness: "awareness",
  fatigue: "fatigue",
  happiness: "mood",
  exp: "exp",
  regulars: "regulars",
};

const MODIFIER_OF: Partial<Record<Timed["what"], Idea>> = {
  checks: "rolls",
  fatigue: "fatigue",
  kitchen: "kitchen",
  dice: "dice",
};

/** One term or one modifier, with the idea that it names. */
interface Part {
  effect: Effect;
  idea: Idea | undefined;
}

function partsOf(effects: readonly Effect[]): Part[] {
  return effects.flatMap((effect) =>
    keysOf(effect).flatMap((term): Part | Part[] =>
      term === "modifier"
        ? (effect.modifier ?? []).map((each) => ({
            effect: { modifier: [each] },
            idea: MODIFIER_OF[each.what],
          }))
        : { effect: { [term]: effect[term] }, idea: term === "open" ? effect.open : EFFECT_OF[term] },
    ),
  );
}

/** For what has happened without a choice. The stakes of an event's choices are always told whole. */
export function familiarEffects(guide: Known, effects: readonly Effect[] = []): Effect[] {
  return partsOf(effects).flatMap(({ effect, idea }) => (isShown(guide, idea) ? effect : []));
}

export function isFamiliar(guide: Known, effects: readonly Effect[] = []): boolean {
  return partsOf(effects).every(({ idea }) => isShown(guide, idea));
}

/** For a piece of work, which may name one idea that is new: else it could seem to do nothing. */
export function withOneNew(guide: Known, effects: readonly Effect[] = []): Effect[] {
  const first = partsOf(effects).find(({ idea }) => !isShown(guide, idea))?.idea;
  return familiarEffects({ shows: (idea) => idea === first || guide.shows(idea) }, effects);
}
