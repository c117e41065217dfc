import { entry } from "../entries.js";
import { heightAt, inAir, isSliding, METRE, PIXEL, type ThingKind } from "./body.js";
import type { TravelContent } from "./content.js";
import { thingsOn } from "./course.js";
import { countryOf, cruiseAt } from "./itinerary.js";
import type { Kit, Phase, Piece, Run, Traveller, TravelState } from "./state.js";
import { layoutOf } from "./strip.js";

/** Lengths are in pixels, and distances count from the middle of the runner. */
export interface LaneView extends Kit {
  tick: number;
  ticksLeft: number;
  metresLeft: number;
  /** In km/h, which is 1/32 of a pixel a tick. `cruise` is the speed of an unhurt runner here. */
  speed: number;
  cruise: number;
  x: number;
  height: number;
  pose: "running" | "jumping" | "sliding";
  invincible: boolean;
  tokens: number;
  ahead: { kind: ThingKind; distance: number; width: number; lift?: number }[];
  /** The patterns that have come into sight, as a practised player would know them. */
  patterns: Pick<Piece, "pattern" | "at">[];
}

export interface TravelView {
  seed: string;
  phase: Phase;
  country: string;
  stage: string;
  traveller: Traveller;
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

export function laneView(content: TravelContent, run: Run): LaneView {
  const rules = content.travelRules;
  const { body, lives, slots, bag, sneakers, tick } = run;
  const stage = entry(content.travelStages, run.stage);
  const x = body.x / PIXEL;
  const things = thingsOn(content, run.course);
  const ahead: LaneView["ahead"] = [];
  for (let index = run.passed, thing = things[index]; thing; thing = things[++index]) {
    const { kind, left, width, lift } = thing;
    if (left >= x + rules.sight) break;
    if (kind !== "mile" && kind !== "item") ahead.push({ kind, distance: left - x, width });
    else ahead.push({ kind, distance: left - x, width, lift });
    if (run.gone.includes(index)) ahead.pop();
  }
  return {
    lives,
    slots,
    bag,
    sneakers,
    tick,
    ticksLeft: run.limit - tick,
    metresLeft: Math.max(0, stage.metres - Math.floor(body.x / METRE)),
    speed: body.speed,
    cruise: cruiseAt(stage, body.x),
    x,
    height: heightAt(rules, body.takeoff, body.x) / PIXEL,
    pose: inAir(rules, body) ? "jumping" : isSliding(rules, body) ? "sliding" : "running",
    invincible: run.dash > 0 || run.mercy > 0,
    tokens: run.tally.tokens,
    ahead,
    patterns: seenPieces(content, run)
      .slice(-4)
      .filter(({ pattern, at }) => at + layoutOf(rules, entry(content.patterns, pattern)).length > x)
      .map(({ pattern, at }) => ({ pattern, at })),
  };
}

export function viewOf(content: TravelContent, state: TravelState): TravelView {
  const { seed, phase, stage, traveller, run, result, failures, scores, souvenirs } = state;
  const lane = phase === "running" ? laneView(content, run) : null;
  const country = countryOf(content, stage).id;
  return { seed, phase, country, stage, traveller, lane, result, failures, scores, souvenirs };
}
