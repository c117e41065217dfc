// The trip: map, flight, shop, briefing, run and result, city after city.

import { findEntry } from "../entries.js";
import { type OutcomeOf, type Refusal, refuse, type Setup, step } from "../game.js";
import { SECOND } from "../time.js";
import { advance } from "./advance.js";
import type { Country, TravelContent } from "./content.js";
import { countryOf, firstStage, gateOf, itinerary, stageAfter } from "./itinerary.js";
import { finishRun, freshProgress } from "./progress.js";
import { basicKit, startRun } from "./run.js";
import { afterBuying, afterDiscarding, counterOf, kitOf, milesDue, purchaseRefusal } from "./shop.js";
import type {
  BetweenRuns,
  Phase,
  Road,
  TravelAction,
  TravelEvent,
  Traveller,
  TravelParts,
  TravelProgress,
  TravelState,
  WorldTour,
} from "./state.js";
import { firstLeg, nextLeg } from "./world.js";

type Outcome = OutcomeOf<TravelParts>;

const MOST_TICKS = 600 * SECOND;

const PHASES_OF: Record<TravelAction["type"], readonly Phase[]> = {
  depart: ["map"],
  visit: ["map", "briefing"],
  trial: ["map", "briefing"],
  "world-tour": ["map"],
  pack: ["briefing"],
  continue: ["map", "flight", "shop", "briefing", "cleared", "home"],
  buy: ["shop"],
  discard: ["shop"],
  run: ["running"],
  pause: ["running"],
  retry: ["running", "cleared", "failed"],
  "restart-country": ["running", "failed"],
  map: ["shop", "briefing", "running", "failed"],
};

/** The option `stage` starts on a day trip to that city, cleared before or not. */
export function startTrip(
  content: TravelContent,
  { seed, options, unlocks: given }: Setup<TravelProgress>,
): TravelState {
  const unlocks = { ...freshProgress(), ...given };
  const traveller = { ...basicKit(content), miles: 0, paid: {} };
  const records = Object.entries(unlocks.records);
  const outing = itinerary(content).find((stage) => stage === options.stage);
  return {
    seed,
    phase: outing ? "briefing" : "map",
    stage: outing ?? firstStage(content),
    tour: null,
    traveller,
    landed: traveller,
    dayTrip: outing !== undefined,
    road: "trip",
    world: null,
    packed: null,
    run: null,
    result: null,
    failures: 0,
    ghosts: Object.fromEntries(records.filter(([, record]) => record.seed === seed)),
    scores: Object.fromEntries(records.map(([stage, { score }]) => [stage, score])),
    souvenirs: unlocks.souvenirs,
    trials: unlocks.trials,
    worldTours: unlocks.worldTours,
  };
}

export function isOpen(content: TravelContent, state: TravelState, country: Country): boolean {
  const gate = gateOf(content, country);
  return gate === undefined || gate in state.scores;
}

function moved(
  state: TravelState,
  phase: BetweenRuns["phase"],
  changes: Partial<BetweenRuns> = {},
): BetweenRuns {
  return { ...state, phase, run: null, result: null, ...changes };
}

/** On tour, just before a city. There is no duty-free shop in the home country. */
function outside(content: TravelContent, state: TravelState, stage: string): TravelState {
  const abroad = gateOf(content, countryOf(content, stage)) !== undefined;
  return moved(state, abroad ? "shop" : "briefing", {
    stage,
    tour: stage,
    dayTrip: false,
    road: "trip",
    world: null,
  });
}

/** Lives refill on the way, and sneakers do not outlast a country. */
function enterCountry(content: TravelContent, state: TravelState, country: Country, flies: boolean): Outcome {
  const traveller: Traveller = { ...state.traveller, lives: content.travelRules.lives, sneakers: null };
  const there = outside(content, { ...state, traveller, landed: traveller }, firstStage(content, country));
  if (!flies || there.phase !== "shop") return step(there);
  return step(moved(there, "flight"), [{ type: "flight", country: country.id }]);
}

function startStage(content: TravelContent, state: TravelState): Outcome {
  const kit = kitOf(content, state);
  const { world, run } = state.world
    ? firstLeg(content, state.world.seed, kit)
    : { world: null, run: startRun(content, { ...state, kit }) };
  const { stage } = run;
  return step({ ...state, phase: "running", stage, world, run, result: null }, [{ type: "started", stage }]);
}

function dayTrip(state: TravelState, stage: string, road: Road, world: WorldTour | null = null): Outcome {
  return step(moved(state, "briefing", { stage, dayTrip: true, road, world }));
}

/** The world tour opens with the first country abroad. */
export function isWorldOpen(content: TravelContent, state: TravelState): boolean {
  return content.countries.slice(0, 2).every((country) => isOpen(content, state, country));
}

/** Leaving a cleared stage keeps its mileage and wear. Leaving a run under way counts as a failure. */
function settled(state: TravelState): TravelState {
  if (state.phase === "running" && state.run.tick > 0) return { ...state, failures: state.failures + 1 };
  if (state.phase !== "cleared" || state.dayTrip) return state;
  const { stage, result, traveller } = state;
  const due = milesDue(state);
  const paid = { ...traveller.paid, [stage]: (traveller.paid[stage] ?? 0) + due };
  return { ...state, traveller: { ...result.kit, miles: traveller.miles + due, paid } };
}

function shopped(state: TravelState, shopper: Traveller): TravelState {
  return state.dayTrip ? { ...state, packed: shopper } : { ...state, traveller: shopper };
}

function goOn(content: TravelContent, state: TravelState): Outcome {
  if (state.phase === "map")
    return state.tour ? step(outside(content, state, state.tour)) : refuse("not-now");
  if (state.phase === "flight") return step(moved(state, "shop"));
  if (state.phase === "shop") return step(moved(state, "briefing"));
  if (state.phase === "briefing") return startStage(content, state);
  if (state.phase === "home" || state.dayTrip) return step(moved(state, "map"));
  const stage = stageAfter(content, state.stage);
  if (stage === undefined) return step(moved(settled(state), "home", { tour: null }), [{ type: "home" }]);
  const country = countryOf(content, stage);
  if (country.stages[0] === stage) return enterCountry(content, settled(state), country, true);
  return step(outside(content, settled(state), stage));
}

function runOn(content: TravelContent, state: TravelState, action: TravelAction & { type: "run" }): Outcome {
  if (action.ticks < 0 || action.ticks > MOST_TICKS) return refuse("travel-bad-ticks", { most: MOST_TICKS });
  if (state.phase !== "running") return refuse("not-now");
  const { run, events } = advance(content, state.run, action.ticks, action.press);
  if (action.slower) run.slower = true;
  if (run.ending === null) return step({ ...state, run }, events);
  if (run.ending === "cleared" && state.world) {
    const next = nextLeg(content, state.world, run);
    const { stage } = next.run;
    const rest = runOn(
      content,
      { ...state, ...next, stage },
      { type: "run", ticks: action.ticks - (run.tick - state.run.tick) },
    );
    const crossed: TravelEvent = { type: "leg", stage, leg: next.world.leg };
    return rest.ok ? step(rest.state, [...events, crossed, ...rest.events]) : rest;
  }
  const finished = finishRun(content, state, { ...run, ending: run.ending });
  return step(finished.state, [...events, ...finished.events]);
}

const unknown = (word: string): Refusal => refuse("travel-unknown", { word });

export function reduceTrip(content: TravelContent, state: TravelState, action: TravelAction): Outcome {
  if (!PHASES_OF[action.type].includes(state.phase)) return refuse("not-now");
  switch (action.type) {
    case "depart": {
      const country = findEntry(content.countries, action.country);
      if (!country) return unknown(action.country);
      return isOpen(content, state, country)
        ? enterCountry(content, state, country, true)
        : refuse("travel-locked");
    }
    case "visit":
    case "trial":
      // A day trip's briefing can switch between its two courses.
      if (state.phase === "briefing" && (!state.dayTrip || action.stage !== state.stage))
        return refuse("not-now");
      if (!itinerary(content).includes(action.stage)) return unknown(action.stage);
      if (!(action.stage in state.scores)) return refuse("travel-not-cleared");
      if (action.type === "visit") return dayTrip(state, action.stage, "trip");
      return findEntry(content.travelTrials, action.stage)
        ? dayTrip(state, action.stage, "trial")
        : refuse("travel-no-trial");
    case "world-tour":
      if (!isWorldOpen(content, state)) return refuse("travel-locked");
      return dayTrip(state, firstStage(content), "world", { seed: action.seed ?? state.seed, leg: 0 });
    case "pack":
      if (!state.dayTrip) return refuse("not-now");
      return step(moved(state, "shop", { packed: counterOf(content, state).shopper }));
    case "continue":
      return goOn(content, state);
    case "buy": {
      const good = findEntry(content.travelGoods, action.good);
      if (!good) return unknown(action.good);
      const counter = counterOf(content, state);
      return (
        purchaseRefusal(content, counter, good) ??
        step(shopped(state, afterBuying(counter.shopper, good)), [{ type: "bought", good: good.id }])
      );
    }
    case "discard": {
      const good = findEntry(content.travelGoods, action.good);
      const left = good && afterDiscarding(counterOf(content, state).shopper, good, state.dayTrip);
      if (!left) return refuse("travel-not-in-bag");
      return step(shopped(state, left), [{ type: "discarded", good: action.good }]);
    }
    case "run":
      return runOn(content, state, action);
    case "pause":
      // A button's release may never arrive while the game is paused.
      return state.run?.body.held
        ? runOn(content, state, { type: "run", ticks: 0, press: "slide" })
        : step(state);
    case "retry":
      return startStage(content, state.phase === "running" ? settled(state) : state);
    case "restart-country": {
      if (state.dayTrip) return refuse("not-now");
      const again = { ...settled(state), traveller: state.landed };
      return enterCountry(content, again, countryOf(content, state.stage), false);
    }
    case "map":
      return step(moved(settled(state), "map"));
  }
}
