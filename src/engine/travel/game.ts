import { type ActionShapes, readAction } from "../action-shape.js";
import { type Game, step } from "../game.js";
import { findEdge } from "./arcs.js";
import type { TravelContent } from "./content.js";
import { surveyOf } from "./course.js";
import { itinerary } from "./itinerary.js";
import { freshProgress, recordProgress } from "./progress.js";
import { restoreTrip } from "./restore.js";
import { courseFor } from "./run.js";
import { counterOf } from "./shop.js";
import type { TravelAction, TravelParts, TravelState } from "./state.js";
import { PRESSES, travelProgressSchema, travelStateSchema } from "./state.js";
import { reduceTrip, startTrip } from "./trip.js";
import { seenPieces, viewOf } from "./view.js";

const SHAPES: ActionShapes<TravelAction> = {
  depart: { country: "string" },
  visit: { stage: "string" },
  trial: { stage: "string" },
  "world-tour": { seed: "string?" },
  pack: {},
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
  const { bag, sneakers } = counterOf(content, state).shopper;
  const candidates: TravelAction[] = [
    { type: "continue" },
    ...content.countries.map(({ id }): TravelAction => ({ type: "depart", country: id })),
    ...itinerary(content).map((stage): TravelAction => ({ type: "visit", stage })),
    ...content.travelGoods.map(({ id }): TravelAction => ({ type: "buy", good: id })),
    ...[...new Set(sneakers === null ? bag : [...bag, sneakers])].map(
      (good): TravelAction => ({ type: "discard", good }),
    ),
    { type: "retry" },
    { type: "restart-country" },
    { type: "map" },
    { type: "pack" },
    ...content.travelTrials.map(({ id }): TravelAction => ({ type: "trial", stage: id })),
    { type: "world-tour" },
  ];
  return candidates.filter((action) => reduceTrip(content, state, action).ok);
}

export const travelGame: Game<TravelParts> = {
  mode: "travel",
  schema: travelStateSchema,
  progressSchema: travelProgressSchema,
  sections: [
    "travelRules",
    "countries",
    "travelStages",
    "travelTrials",
    "patterns",
    "travelGoods",
    "souvenirs",
  ],
  sharing: { unlocks: [], of: ({ seed }) => ({ seed, options: {}, unlocks: {} }) },
  start: (content, setup) => step(startTrip(content, setup)),
  parseAction: (raw) => readAction(SHAPES, raw),
  reduce: reduceTrip,
  legalActions,
  view: viewOf,
  isOver: ({ phase }) => phase === "failed" || phase === "home",
  verdict: (_content, { phase, failures }) => (failures > 0 ? "lost" : phase === "home" ? "won" : undefined),
  reshuffle(content, state, seed) {
    const dealt = { seed, ghosts: {}, world: state.world && { ...state.world, seed } };
    if (!state.run || state.road === "trial") return { ...state, ...dealt };
    const course = courseFor(content, { ...state, seed }, seenPieces(content, state.run));
    const body = { ...state.run.body };
    if (body.floor === 0) findEdge(content.travelRules, surveyOf(content, course).terrain, body);
    return { ...state, ...dealt, run: { ...state.run, course, body } };
  },
  summary: ({ scores, souvenirs }) => ({ cities: Object.keys(scores).length, souvenirs: souvenirs.length }),
  restore: restoreTrip,
  isSavePoint: (action, { state }) => action.type !== "run" || state.phase !== "running",
  freshProgress,
  recordProgress,
};
