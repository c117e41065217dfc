import { entry, findEntry } from "../entries.js";
import { PIXEL } from "./body.js";
import type { TravelContent } from "./content.js";
import { thingsOn } from "./course.js";
import { goalOf, isDealt, itinerary } from "./itinerary.js";
import type { Piece, TravelState } from "./state.js";
import { layoutOf } from "./strip.js";
import { reduceTrip, startTrip } from "./trip.js";

/** Pixels of empty road before each showing. */
const BREATH = 48;

/** A run of nothing but this pattern, in the first city that deals it. */
export function showcase(content: TravelContent, id: string, seed: string): TravelState | undefined {
  const pattern = findEntry(content.patterns, id);
  const stage = pattern && itinerary(content).find((each) => isDealt(content, pattern, each));
  if (!pattern || stage === undefined) return undefined;
  const briefed = startTrip(content, { seed, options: { stage }, unlocks: { records: {}, souvenirs: [] } });
  const started = reduceTrip(content, briefed, { type: "continue" });
  if (!started.ok || started.state.phase !== "running") return undefined;
  const stride = BREATH + layoutOf(content.travelRules, pattern).length;
  const [good] = Object.keys(content.travelRules.pickups);
  const times = Math.floor(goalOf(entry(content.travelStages, stage)) / PIXEL / stride);
  const course = Array.from(
    { length: times },
    (_, nth): Piece => ({ pattern: id, at: BREATH + nth * stride, ...(good && { good }) }),
  );
  const tokens = thingsOn(content, course).filter(({ kind }) => kind === "mile").length;
  return { ...started.state, run: { ...started.state.run, course, tokens } };
}
