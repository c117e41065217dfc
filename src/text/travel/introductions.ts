// Where and when Travel introduces each of its ideas. The lane has lessons of its own.
import type { Content } from "../../content/systems/index.js";
import { keysOf } from "../../engine/records.js";
import { counterOf } from "../../engine/travel/shop.js";
import type { TravelState } from "../../engine/travel/state.js";
import { isWorldOpen } from "../../engine/travel/trip.js";
import { type Guide, guideOf, type Idea } from "../guide.js";
import type { SettingsAccess } from "../setting-items.js";

const hasArrived = ({ scores }: TravelState): boolean => Object.keys(scores).length > 0;

/** Whoever has run a road without a first briefing's or a first day's note has played elsewhere. */
export function travelGuide(access: Omit<SettingsAccess, "t">, state: TravelState, isOuting: boolean): Guide {
  const { met } = access.settings;
  const isFresh =
    state.souvenirs.length === 0 &&
    !hasArrived(state) &&
    (state.phase === "map" || state.phase === "briefing");
  return guideOf(access, isFresh || met.includes("trip.run") || (isOuting && met.includes("work")));
}

interface Introduction {
  at: TravelState["phase"];
  when?(state: TravelState, content: Content): boolean;
}

const isTrip = ({ road }: TravelState): boolean => road === "trip";

/** Where several are due, the earliest here goes first. */
const INTRODUCTIONS = {
  "trip.run": { at: "briefing" },
  "trip.pack": { at: "briefing", when: ({ dayTrip }) => dayTrip },
  "trip.souvenirs": { at: "cleared", when: isTrip },
  "trip.challenges": { at: "cleared", when: isTrip },
  "trip.pace": { at: "cleared" },
  "trip.score": { at: "cleared", when: isTrip },
  "trip.splits": { at: "cleared" },
  "trip.miles": { at: "shop", when: ({ dayTrip }) => !dayTrip },
  "trip.tiers": {
    at: "shop",
    when: (state, content) => !state.dayTrip && counterOf(content, state).tier > 1,
  },
  "trip.days": { at: "map", when: hasArrived },
  "trip.trials": { at: "map", when: hasArrived },
  "trip.world": { at: "map", when: (state, content) => isWorldOpen(content, state) },
} satisfies Partial<Record<Idea, Introduction>>;

export function waitingOnTrip({ shows }: Guide, content: Content, state: TravelState): Idea[] {
  return keysOf(INTRODUCTIONS).filter((idea) => {
    const { at, when }: Introduction = INTRODUCTIONS[idea];
    return !shows(idea) && at === state.phase && (!when || when(state, content));
  });
}
