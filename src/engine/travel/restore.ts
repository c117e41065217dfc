import { findEntry } from "../entries.js";
import { isRecord } from "../json.js";
import type { TravelContent } from "./content.js";
import { thingsOn } from "./course.js";
import { itinerary, timetable } from "./itinerary.js";
import type { Kit, Run } from "./run.js";
import { PHASES, type TravelState } from "./state.js";

function isKit(kit: unknown): boolean {
  return (
    isRecord(kit) && Number.isInteger(kit.lives) && Number.isInteger(kit.slots) && Array.isArray(kit.bag)
  );
}

function isRun(run: unknown): boolean {
  if (!isRecord(run) || !isKit(run) || !isRecord(run.body) || !isRecord(run.tally)) return false;
  const lists = [run.course, run.gone, run.trace, run.dashesAt, run.tally.hits];
  return lists.every(Array.isArray) && [run.tick, run.body.x, run.body.speed].every(Number.isInteger);
}

function isState(saved: unknown): saved is TravelState {
  if (!isRecord(saved) || typeof saved.seed !== "string" || typeof saved.stage !== "string") return false;
  const { phase, run, result } = saved;
  const ended = phase === "cleared" || phase === "failed";
  return (
    PHASES.some((known) => known === phase) &&
    [saved.traveller, saved.landed].every(isKit) &&
    [saved.ghosts, saved.scores].every(isRecord) &&
    Array.isArray(saved.souvenirs) &&
    (ended || phase === "running" ? isRun(run) : run === null) &&
    (ended ? isRecord(result) && isKit(result.kit) : result === null)
  );
}

/** Whether the road under a saved run is still the one it was on. */
function stillStands(content: TravelContent, run: Run): boolean {
  const known = ({ pattern, good }: Run["course"][number]): boolean =>
    !!findEntry(content.patterns, pattern) && (good === undefined || !!findEntry(content.travelGoods, good));
  return (
    run.course.every(known) &&
    run.limit === timetable(content, run.stage).limit &&
    run.tokens === thingsOn(content, run.course).filter(({ kind }) => kind === "mile").length
  );
}

/** Goods that are gone are dropped. A stage that has changed starts again, and one that is gone, the map. */
export function restoreTrip(content: TravelContent, saved: unknown): TravelState | undefined {
  if (!isState(saved)) return undefined;
  const sold = (id: string | null): boolean => id !== null && !!findEntry(content.travelGoods, id);
  const kept = <K extends Kit>(kit: K): K => ({
    ...kit,
    bag: kit.bag.filter(sold),
    sneakers: sold(kit.sneakers) ? kit.sneakers : null,
  });
  const { run, result } = saved;
  const stages = itinerary(content);
  const tour = stages.find((stage) => stage === saved.tour) ?? null;
  const state = { ...saved, tour, traveller: kept(saved.traveller), landed: kept(saved.landed) };
  if (!stages.includes(state.stage))
    return { ...state, phase: "map", stage: stages[0] as string, run: null, result: null };
  if (run && !result && !stillStands(content, run)) return { ...state, phase: "briefing", run: null };
  return {
    ...state,
    run: run && kept(stillStands(content, run) ? run : { ...run, course: [] }),
    result: result && { ...result, kit: kept(result.kit) },
  };
}
