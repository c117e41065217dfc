// News, without that of whatever has yet to be introduced.
import type { CampaignEvent } from "../../engine/campaign/types.js";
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
  researched: "research",
};

function ideaOf(event: CampaignEvent): Idea | undefined {
  if (event.type === "partArrived") return event.part === "special" ? "crowds" : event.part;
  if (event.type === "orderLost" && event.order.bidder !== undefined) return "underbid";
  if (event.type === "person" && event.wish !== undefined) return "wishes";
  return event.type === "person" && event.recipe !== undefined ? "regulars" : NEWS_OF[event.type];
}

export function familiarNews(guide: Known, events: readonly CampaignEvent[]): CampaignEvent[] {
  const isUnmet = (event: CampaignEvent): boolean => !isShown(guide, ideaOf(event));
  const isArrival = events.some((event) => event.type === "partArrived" && isUnmet(event));
  return events.filter(
    (event) => !isUnmet(event) && !(isArrival && event.type === "weekStopped" && event.reason === "opened"),
  );
}
