import { SECOND } from "../../engine/time.js";
import { countryOf } from "../../engine/travel/itinerary.js";
import type { Run, TravelEvent, TravelState } from "../../engine/travel/state.js";
import { type Ear, named, type Sound, when } from "./happening.js";

/** A streak climbs this many degrees, and then goes round the top octave. */
const STREAK = { climb: 10, round: 5 };
/** The clock is heard for the last seconds. */
const HURRY = 5;

export function streakDegree(streak: number): number {
  const place = Math.max(0, streak - 1);
  return place < STREAK.climb ? place : STREAK.climb - STREAK.round + (place % STREAK.round);
}

function soundOf(event: TravelEvent, run: Run | null): Sound {
  if (event.type === "mile") return { id: "travel.mile", degree: streakDegree(run?.tally.streak ?? 0) };
  return named("travel", event, "kind" in event ? event.kind : "why" in event ? event.why : undefined);
}

/** What the runner does is in the state, and has no event. */
function moves(was: Run, now: Run): Sound[] {
  const secondsLeft = ({ limit, tick }: Run): number => Math.ceil((limit - tick) / SECOND);
  const isSliding = ({ body }: Run): boolean => body.slide > 0 || body.held;
  return when({
    "travel.jump": now.body.takeoff > was.body.takeoff,
    "travel.slide": isSliding(now) && !isSliding(was),
    "travel.clock": !now.ending && secondsLeft(now) <= HURRY && secondsLeft(now) < secondsLeft(was),
  });
}

export const travelEar: Ear<TravelState, TravelEvent> = {
  sounds: ({ before, after, events, isRealTime }) => [
    ...(isRealTime && before.run && after.run ? moves(before.run, after.run) : []),
    ...events.map((event) => soundOf(event, after.run)),
  ],
  tune(content, { phase, stage }) {
    if (phase === "map" || phase === "flight" || phase === "shop" || phase === "home") return "travel";
    return `travel.${countryOf(content, stage).id}.${stage}`;
  },
};
