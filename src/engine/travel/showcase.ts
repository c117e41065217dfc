import { entry, findEntry } from "../entries.js";
import type { TravelContent } from "./content.js";
import { goalOf, isDealt, itinerary } from "./itinerary.js";
import { freshProgress } from "./progress.js";
import { basicKit, startRun } from "./run.js";
import type { Piece, TravelState } from "./state.js";
import { layoutOf } from "./strip.js";
import { PIXEL } from "./things.js";
import { startTrip } from "./trip.js";

/** Pixels of empty road before each showing. */
const BREATH = 48;

/** A run of nothing but this pattern, in the first city that deals it. */
export function showcase(content: TravelContent, id: string, seed: string): TravelState | undefined {
  const pattern = findEntry(content.patterns, id);
  const stage = pattern && itinerary(content).find((each) => isDealt(content, pattern, each));
  if (!pattern || stage === undefined) return undefined;
  const stride = BREATH + layoutOf(content.travelRules, pattern).length;
  const [good] = Object.keys(content.travelRules.pickups);
  const times = Math.floor(goalOf(entry(content.travelStages, stage)) / PIXEL / stride);
  const course = Array.from(
    { length: times },
    (_, nth): Piece => ({ pattern: id, at: BREATH + nth * stride, ...(good && { good }) }),
  );
  const trip = startTrip(content, { seed, options: { stage }, unlocks: freshProgress() });
  const run = startRun(content, { stage, seed, kit: basicKit(content) }, course);
  return { ...trip, phase: "running", run, result: null };
}
