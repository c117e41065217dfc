import { entry } from "../entries.js";
import { heightAt, inAir, slopeAt } from "./arcs.js";
import { isSliding } from "./body.js";
import type { Feature, TravelContent } from "./content.js";
import { surveyOf } from "./course.js";
import { countryOf, cruiseAt, spareTicks, stageOf } from "./itinerary.js";
import { KM_H } from "./pace.js";
import type { Kit, Phase, Piece, Run, Traveller, TravelState } from "./state.js";
import { layoutOf } from "./strip.js";
import { isPickup, isTerrain, METRE, PIXEL, type Thing, type ThingKind } from "./things.js";

/** A thing in sight. For what moves, `distance` is to where it will be met. */
export interface Sighting {
  kind: ThingKind;
  distance: number;
  width: number;
  /** The height of a pickup's middle. */
  lift?: number;
  /** The height of the deck that an obstacle is on, unless it is on the street. */
  base?: number;
  /** The height of terrain. */
  top?: number;
  feature?: Feature;
}

/** Lengths are in pixels, and distances count from the middle of the runner. */
export interface LaneView extends Kit {
  tick: number;
  ticksLeft: number;
  metresLeft: number;
  /** The ticks that would be left on arrival, running from here with no pace. Below 0, the runner is behind. */
  spare: number;
  /** In km/h, which is 1/32 of a pixel a tick. `cruise` is the speed of an unhurt runner here. */
  speed: number;
  cruise: number;
  x: number;
  height: number;
  pose: "running" | "jumping" | "sliding";
  invincible: boolean;
  tokens: number;
  /** The km/h earned, and the close calls made in a row. */
  pace: number;
  chain: number;
  skating: boolean;
  /** Obstacles, mileage and items. */
  ahead: Sighting[];
  /** What can be stood on or throws the runner, and tailwinds. */
  terrain: Sighting[];
  /** The patterns that have come into sight, as a practised player would know them. */
  patterns: Pick<Piece, "pattern" | "at">[];
}

export interface TravelView {
  seed: string;
  phase: Phase;
  country: string;
  stage: string;
  road: TravelState["road"];
  world: TravelState["world"];
  traveller: Traveller;
  /** On a day trip, its bag and allowance. */
  packed: Traveller | null;
  /** The best ticks of each time trial. */
  trials: Record<string, number>;
  lane: LaneView | null;
  result: TravelState["result"];
  failures: number;
  scores: Record<string, number>;
  souvenirs: readonly string[];
}

/** The pieces of the course that the runner has passed or can see. */
export function seenPieces({ travelRules }: TravelContent, { course, body }: Run): Piece[] {
  return course.filter(({ at }) => at + travelRules.margin <= body.x / PIXEL + travelRules.sight);
}

function sightingOf(thing: Thing, x: number): Sighting {
  const { kind, feature, left, width, lift, base, top } = thing;
  const seen: Sighting = { kind, distance: left - x, width };
  if (isPickup(thing)) seen.lift = lift;
  else if (isTerrain(thing)) seen.top = top;
  else if (base > 0) seen.base = base;
  if (feature) seen.feature = feature;
  return seen;
}

export function laneView(content: TravelContent, run: Run): LaneView {
  const rules = content.travelRules;
  const { body, lives, slots, bag, sneakers, tick } = run;
  const stage = stageOf(content, run);
  const x = body.x / PIXEL;
  const { things, slopes } = surveyOf(content, run.course);
  const [ahead, terrain]: [Sighting[], Sighting[]] = [[], []];
  for (let index = run.passed, thing = things[index]; thing; thing = things[++index]) {
    if (thing.left >= x + rules.sight) break;
    if (thing.kind === "slope" || thing.to <= body.x || run.gone.includes(index)) continue;
    (isTerrain(thing) || thing.kind === "tailwind" ? terrain : ahead).push(sightingOf(thing, x));
  }
  return {
    lives,
    slots,
    bag,
    sneakers,
    tick,
    ticksLeft: run.limit - tick,
    metresLeft: Math.max(0, stage.metres - Math.floor(body.x / METRE)),
    spare: spareTicks(stage, run),
    speed: body.speed,
    cruise: cruiseAt(stage, body.x),
    x,
    height: heightAt(rules, body, body.x) / PIXEL,
    pose: inAir(rules, body) ? "jumping" : isSliding(rules, body) ? "sliding" : "running",
    invincible: run.dash > 0 || run.mercy > 0,
    tokens: run.tally.tokens,
    pace: Math.floor(run.pace / KM_H),
    chain: run.chain,
    skating: slopeAt(slopes, body.x) !== undefined,
    ahead,
    terrain,
    patterns: seenPieces(content, run)
      .slice(-4)
      .filter(({ pattern, at }) => at + layoutOf(rules, entry(content.patterns, pattern)).length > x)
      .map(({ pattern, at }) => ({ pattern, at })),
  };
}

export function viewOf(content: TravelContent, state: TravelState): TravelView {
  const { seed, phase, stage, road, world, traveller, run, result, failures, scores, souvenirs } = state;
  const lane = phase === "running" ? laneView(content, run) : null;
  const country = countryOf(content, stage).id;
  const packed = state.dayTrip && state.packed ? state.packed : null;
  const trials = Object.fromEntries(Object.entries(state.trials).map(([id, { ticks }]) => [id, ticks]));
  return {
    seed,
    phase,
    country,
    stage,
    road,
    world,
    traveller,
    packed,
    trials,
    lane,
    result,
    failures,
    scores,
    souvenirs,
  };
}
