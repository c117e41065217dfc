import { SECOND } from "../../engine/time.js";
import { countryOf } from "../../engine/travel/itinerary.js";
import type { Run, TravelEvent, TravelState } from "../../engine/travel/state.js";
import { type Ear, named, type Sound, streakDegree, when } from "./happening.js";

/** The clock is heard for the last seconds. */
const HURRY = 5;

/** `streak` is as it stood just after this event. */
function soundOf(event: TravelEvent, streak: number): Sound {
  switch (event.type) {
    case "mile":
      return { ...named("travel", event), degree: streakDegree(streak) };
    case "pace":
      return { ...named("travel", event, event.source), degree: streakDegree(event.chain) };
    case "took-off":
      return named("travel", event, event.arc);
    case "failed":
      return named("travel", event, event.why);
    case "medal":
      return named("travel", event, event.medal);
    default:
      return named("travel", event, "kind" in event ? event.kind : undefined);
  }
}

function clockTicks(was: Run, now: Run): boolean {
  const secondsLeft = ({ limit, tick }: Run): number => Math.ceil((limit - tick) / SECOND);
  return !now.ending && secondsLeft(now) <= HURRY && secondsLeft(now) < secondsLeft(was);
}

export const travelEar: Ear<TravelState, TravelEvent> = {
  sounds({ before: { run: was }, after: { run: now }, events, isRealTime }) {
    const milesAfter = (at: number): number =>
      events.slice(at + 1).filter(({ type }) => type === "mile").length;
    return [
      ...when({ "travel.clock": isRealTime && !!was && !!now && clockTicks(was, now) }),
      ...events.map((event, at) => soundOf(event, (now?.tally.streak ?? 0) - milesAfter(at))),
    ];
  },
  tune(content, { phase, stage }) {
    if (phase === "map" || phase === "flight" || phase === "shop" || phase === "home") return "travel";
    return `travel.${countryOf(content, stage).id}.${stage}`;
  },
};
