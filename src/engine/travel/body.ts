// How the runner moves and what the runner touches. Play, bots and the solver all go through here.
import { findEdge, heightAt, heightOn, inAir, landingOf, launch, slopeAt } from "./arcs.js";
import type { TravelRules } from "./content.js";
import type { Body, Press } from "./state.js";
import { NO_EDGE, PIXEL, type Thing } from "./things.js";

/** Half the height of a pickup, in pixels. */
const PICKUP_REACH = 2;
/** Pixels between a floor and what hangs over it. */
export const CLEARANCE = 6;

export function standing(rules: TravelRules, terrain: readonly Thing[], speed: number): Body {
  const body: Body = {
    x: 0,
    speed,
    takeoff: -rules.jump.length * PIXEL,
    base: 0,
    arc: "jump",
    overshoot: 0,
    floor: 0,
    edge: NO_EDGE,
    onward: "fall",
    kept: 0,
    slide: 0,
    held: false,
  };
  findEdge(rules, terrain, body);
  return body;
}

export function isDown({ held, slide }: Body): boolean {
  return held || slide > 0;
}

export function isSliding(rules: TravelRules, body: Body): boolean {
  return isDown(body) && !inAir(rules, body);
}

/** Off the street by more than a jump: on a deck, on the way to or from one, or thrown by a spring. */
export function isAloft(rules: TravelRules, body: Body): boolean {
  return body.floor > 0 || (inAir(rules, body) && (body.base > 0 || body.arc === "spring"));
}

function jump(rules: TravelRules, terrain: readonly Thing[], body: Body, x: number): void {
  launch(rules, terrain, body, x, slopeAt(terrain, x) ? "ollie" : "jump");
}

export function press(rules: TravelRules, terrain: readonly Thing[], body: Body, input: Press): void {
  if (input === "jump") {
    if (inAir(rules, body)) body.kept = rules.jump.keptTicks;
    else jump(rules, terrain, body, body.x);
    // A button held through a jump gives one more slide and no more, in case its release was lost.
    body.slide = body.held ? rules.slide.ticks : 0;
  } else body.slide = input === "slide" ? rules.slide.ticks : 0;
  body.held = input === "hold";
}

/** One tick. Returns whether the runner was down for whatever part of it was on foot. */
export function move(rules: TravelRules, terrain: readonly Thing[], body: Body): boolean {
  const down = isDown(body);
  body.x += body.speed;
  if (body.kept > 0) {
    body.kept--;
    const landing = landingOf(rules, body);
    // A runner who meets the face of a block is judged there first, and jumps off it a tick later.
    const climbs = body.x - body.speed < landing && heightOn(rules, body, landing) < body.floor - PIXEL / 2;
    if (body.x >= landing && climbs) body.kept = 1;
    else if (body.x >= landing) {
      // What throws the runner as it is touched leaves no time for a jump.
      if (body.edge > landing) jump(rules, terrain, body, landing);
      body.kept = 0;
    }
  }
  while (body.x >= body.edge) launch(rules, terrain, body, body.edge, body.onward);
  if (body.slide > 0 && !inAir(rules, body)) body.slide--;
  return down;
}

/**
 * Over the whole of the tick just moved, so that the answer does not depend on where ticks fall. `extra` is
 * in pixels, and lengthens the runner's reach for a pickup.
 */
export function touches(rules: TravelRules, body: Body, down: boolean, thing: Thing, extra = 0): boolean {
  const first = Math.max(body.x - body.speed, thing.from);
  const last = Math.min(body.x, thing.to);
  if (first >= last) return false;
  const before = heightAt(rules, body, first);
  // Just short of the end, where a block has already put the runner on its top.
  const after = heightAt(rules, body, last - 1);
  const feet = Math.min(before, after) / PIXEL;
  // A sliding runner reaches as high as a standing one, so a slide left over never costs mileage.
  const head = Math.max(before, after) / PIXEL + rules.runner.height;
  const { kind, base, top, lift } = thing;
  if (kind === "mile" || kind === "item" || kind === "tailwind")
    return feet <= lift + PICKUP_REACH + extra && head >= lift - PICKUP_REACH - extra;
  if (kind !== "hanging") return feet < top && head > base;
  const ducks = down && feet <= base && first >= landingOf(rules, body);
  return !ducks && feet < top && head > base + CLEARANCE;
}
