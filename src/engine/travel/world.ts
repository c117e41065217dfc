// The world tour: a short leg of each city in turn, round and round, on one clock and one set of lives.
import { SECOND } from "../time.js";
import type { TravelContent } from "./content.js";
import { countryOf, firstStage, itinerary } from "./itinerary.js";
import { startRun } from "./run.js";
import type { Kit, Run, WorldTour } from "./state.js";
import { METRE } from "./things.js";

/** A leg never gives less than this percent of a clean run's time. */
const LEAST_TIME = 50;

/** `spare` is the ticks carried over. Each leg adds less to the clock than the one before, so a tour must end. */
function startLeg(content: TravelContent, { seed, leg }: WorldTour, kit: Kit, spare: number): Run {
  const stages = itinerary(content);
  const stage = stages[leg % stages.length] ?? firstStage(content);
  const run = startRun(content, { stage, seed: `${seed}/${leg}`, kit, road: "world" });
  const { slack, tightens } = content.travelRules.world;
  const percent = Math.max(LEAST_TIME, 100 + slack - leg * tightens);
  return { ...run, limit: spare + Math.ceil((run.clean * percent) / 100) };
}

export function firstLeg(content: TravelContent, seed: string, kit: Kit): { world: WorldTour; run: Run } {
  const world = { seed, leg: 0 };
  return { world, run: startLeg(content, world, kit, content.travelRules.world.headStart * SECOND) };
}

/** The runner does not break stride: pace, the bag and a held button go on. A new country gives a life back. */
export function nextLeg(
  content: TravelContent,
  { seed, leg }: WorldTour,
  done: Run,
): { world: WorldTour; run: Run } {
  const world = { seed, leg: leg + 1 };
  const run = startLeg(content, world, done, done.limit - done.tick);
  const flew = countryOf(content, run.stage) !== countryOf(content, done.stage);
  const lives = Math.min(content.travelRules.lives, done.lives + Number(flew));
  const { pace, chain, dash, slower, body } = done;
  return { world, run: { ...run, lives, pace, chain, dash, slower, body: { ...run.body, held: body.held } } };
}

export function metresToured(content: TravelContent, { leg }: WorldTour, { body }: Run): number {
  return leg * content.travelRules.world.metres + Math.floor(body.x / METRE);
}
