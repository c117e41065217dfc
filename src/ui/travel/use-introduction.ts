import type { TravelState } from "../../engine/travel/state.js";
import type { Guide } from "../../text/guide.js";
import { travelGuide, waitingOnTrip } from "../../text/travel/introductions.js";
import { useApp } from "../host.js";
import { type NewIdea, useNewIdea } from "../kit/new-idea.js";
import { useOuting } from "../outing.js";

/** What a screen of a trip may show, and the one idea that it gains as it opens. */
export function useTripIdea(state: TravelState): Pick<Guide, "shows"> & { introduction: NewIdea } {
  const app = useApp();
  const guide = travelGuide(app, state, useOuting() !== undefined);
  const waiting = waitingOnTrip(guide, app.content, state);
  return { shows: guide.shows, introduction: useNewIdea({ ...guide, waiting, beat: state.phase }) };
}
