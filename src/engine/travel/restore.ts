import { findEntry } from "../entries.js";
import { readState } from "../schema.js";
import type { TravelContent } from "./content.js";
import { surveyOf } from "./course.js";
import { firstStage, itinerary, stageOf, ticksToGo, timetable } from "./itinerary.js";
import { type Kit, type Run, type TravelState, travelStateSchema } from "./state.js";

/** Whether the road under a saved run is still the one it was on. */
function stillStands(content: TravelContent, run: Run): boolean {
  const known = ({ pattern, good }: Run["course"][number]): boolean =>
    !!findEntry(content.patterns, pattern) && (good === undefined || !!findEntry(content.travelGoods, good));
  return run.course.every(known) && run.tokens === surveyOf(content, run.course).tokens;
}

/** A run saved under other speeds goes on, with no less time than a clean run needs from there, and its slack. */
function retimed(content: TravelContent, run: Run): Run {
  const stage = stageOf(content, run);
  const { clean } = timetable(stage);
  if (run.clean === clean) return run;
  const needed = Math.ceil((ticksToGo(stage, run.body.x) * (100 + stage.slack)) / 100);
  return { ...run, clean, limit: Math.max(run.limit, run.tick + needed) };
}

/** Goods that are gone are dropped. A road that has changed starts again, and a stage that is gone, the map. */
export function restoreTrip(content: TravelContent, raw: unknown): TravelState | undefined {
  const saved = readState(travelStateSchema, raw);
  if (!saved) return undefined;
  const sold = (id: string | null): boolean => id !== null && !!findEntry(content.travelGoods, id);
  const kept = <K extends Kit>(kit: K): K => ({
    ...kit,
    bag: kit.bag.filter(sold),
    sneakers: sold(kit.sneakers) ? kit.sneakers : null,
  });
  const stages = itinerary(content);
  const tour = stages.find((stage) => stage === saved.tour) ?? null;
  const state = {
    ...saved,
    tour,
    traveller: kept(saved.traveller),
    landed: kept(saved.landed),
    packed: saved.packed && kept(saved.packed),
  };
  if (!stages.includes(state.stage))
    return { ...state, phase: "map", stage: firstStage(content), run: null, result: null };
  if (!state.run) return state;
  const stands = stillStands(content, state.run);
  if (state.phase === "running")
    return stands
      ? { ...state, run: kept(retimed(content, state.run)) }
      : { ...state, phase: "briefing", run: null };
  const run = kept(stands ? state.run : { ...state.run, course: [] });
  return { ...state, run, result: { ...state.result, kit: kept(state.result.kit) } };
}
