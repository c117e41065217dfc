import { type ActionShapes, readAction } from "../action-shape.js";
import { type Game, step } from "../game.js";
import type { TravelContent } from "./content.js";
import { layCourse } from "./course.js";
import { itinerary } from "./itinerary.js";
import { recordProgress } from "./progress.js";
import { restoreTrip } from "./restore.js";
import type { TravelAction, TravelParts, TravelState } from "./state.js";
import { PRESSES, travelProgressSchema, travelStateSchema } from "./state.js";
import { reduceTrip, startTrip } from "./trip.js";
import { seenPieces, viewOf } from "./view.js";

const SHAPES: ActionShapes<TravelAction> = {
  depart: { country: "string" },
  visit: { stage: "string" },
  continue: {},
  buy: { good: "string" },
  discard: { good: "string" },
  run: { ticks: "integer", press: [undefined, ...PRESSES], slower: "boolean?" },
  pause: {},
  retry: {},
  "restart-country": {},
  map: {},
};

/** Giving up a run is accepted but not listed, so that a script that picks from the list reaches an end. */
const RUNNING: TravelAction[] = [
  { type: "run", ticks: 30 },
  { type: "run", ticks: 6 },
  { type: "run", ticks: 1 },
  ...PRESSES.map((press): TravelAction => ({ type: "run", ticks: 6, press })),
];

function legalActions(content: TravelContent, state: TravelState): TravelAction[] {
  if (state.phase === "running") return RUNNING;
  const candidates: TravelAction[] = [
    { type: "continue" },
    ...content.countries.map(({ id }): TravelAction => ({ type: "depart", country: id })),
    ...itinerary(content).map((stage): TravelAction => ({ type: "visit", stage })),
    ...content.travelGoods.map(({ id }): TravelAction => ({ type: "buy", good: id })),
    ...[...new Set(state.traveller.bag)].map((good): TravelAction => ({ type: "discard", good })),
    { type: "retry" },
    { type: "restart-country" },
    { type: "map" },
  ];
  return candidates.filter((action) => reduceTrip(content, state, action).ok);
}

export const travelGame: Game<TravelParts> = {
  mode: "travel",
  schema: travelStateSchema,
  progressSchema: travelProgressSchema,
  sections: ["travelRules", "countries", "travelStages", "patterns", "travelGoods", "souvenirs"],
  start: (content, setup) => step(startTrip(content, setup)),
  parseAction: (raw) => readAction(SHAPES, raw),
  reduce: reduceTrip,
  legalActions,
  view: viewOf,
  isOver: ({ phase }) => phase === "failed" || phase === "home",
  verdict: (_content, { phase, failures }) => (failures > 0 ? "lost" : phase === "home" ? "won" : undefined),
  reshuffle(content, state, seed) {
    if (!state.run) return { ...state, seed, ghosts: {} };
    const course = layCourse(content, state.stage, seed, seenPieces(content, state.run));
    return { ...state, seed, ghosts: {}, run: { ...state.run, course } };
  },
  summary: ({ scores, souvenirs }) => ({ cities: Object.keys(scores).length, souvenirs: souvenirs.length }),
  restore: restoreTrip,
  isSavePoint: (action, { state }) => action.type !== "run" || state.phase !== "running",
  freshProgress: () => ({ records: {}, souvenirs: [] }),
  recordProgress: (_content, progress, taken) => recordProgress(progress, taken),
};
