import { itinerary } from "../../../src/engine/travel/itinerary.js";
import { TripScenario, travelled } from "../../../src/gallery/trip.js";
import { content as builtIn } from "../content.js";

export const STAGES = itinerary(builtIn);

export const TRAVELLED = travelled(builtIn);

/** A trip on the built-in content, unless it is given other. */
export class Trip extends TripScenario {
  constructor({ content = builtIn, seed = "test", unlocks = TRAVELLED } = {}) {
    super(content, seed, unlocks);
  }
}

/** Fukuoka, at one steady speed, with nothing on it but this strip over and over. */
export function roadOf(strip, { speed = 32, rest = 0, stage = {}, rules = {}, pattern = {} } = {}) {
  const rows = strip.trim().split(/\s+/);
  const changes = {
    speed: { min: speed, max: speed },
    rest: { min: rest, max: rest },
    mix: { jump: 1 },
    itemsAt: [],
    pace: 0,
    gains: 100,
    slack: 20,
    finale: undefined,
  };
  return {
    ...builtIn,
    travelRules: { ...builtIn.travelRules, ...rules },
    travelTrials: [],
    patterns: [{ id: "only", type: "jump", strip: rows, ...pattern }],
    travelStages: builtIn.travelStages.map((one) => ({ ...one, ...changes, lessons: [], ...stage })),
  };
}
