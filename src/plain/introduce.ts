import type { CampaignContext } from "../text/campaign/context.js";
import { cardLines, isCard, type Place, waitingAt } from "../text/campaign/introductions.js";
import type { Guide, Idea } from "../text/guide.js";
import { WIDE } from "./spoken.js";
import type { Talk } from "./talk.js";

export function sayNote(talk: Talk, { meet }: Guide, idea: Idea): void {
  meet(idea);
  talk.say(`${talk.t("introduction.new")}: ${talk.t(`idea.${idea}`)}`);
}

/** Those that this place could introduce, but for a chart and a page that are only ever drawn. */
export function waitingToBeSaid(context: CampaignContext, place: Place | undefined): Idea[] {
  return waitingAt(context, place).filter((idea) => idea !== "graph" && idea !== "outing");
}

/** Says the first idea that is waiting at this place, and gives the context that shows it. */
export function introduced(
  talk: Talk,
  now: () => CampaignContext,
  place: Place | undefined,
): CampaignContext {
  const context = now();
  const [idea] = waitingToBeSaid(context, place);
  if (!idea) return context;
  if (isCard(idea)) {
    context.meet(idea);
    talk.say(...cardLines(now(), idea, WIDE));
  } else sayNote(talk, context, idea);
  return now();
}
