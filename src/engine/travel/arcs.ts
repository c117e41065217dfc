// The runner's path. It is worked out whole at each takeoff: where the arc comes down, on what, and where
// the runner must leave that again. Ticks only move along it, so it is the same at any speed.
import type { Arc, TravelRules } from "./content.js";
import type { Body } from "./state.js";
import { NO_EDGE, PIXEL, type Thing } from "./things.js";

/** Pixels in which a runner scrambles up a block after running into it. */
const SCRAMBLE = 2;

type Launch = Pick<Body, "takeoff" | "base" | "arc">;

function shapeOf(rules: TravelRules, arc: Arc): { length: number; height: number } {
  return arc === "jump" || arc === "fall" ? rules.jump : rules.arcs[arc];
}

/** The height of an arc, which goes on down for ever. A fall is the second half of a jump. */
export function heightOn(rules: TravelRules, { takeoff, base, arc }: Launch, x: number): number {
  const along = x - takeoff;
  if (along <= 0) return base;
  const shape = shapeOf(rules, arc);
  const length = shape.length * PIXEL;
  const rest = arc === "fall" ? -along : length - along;
  return base + Math.floor((4 * shape.height * PIXEL * along * rest) / (length * length));
}

/** Where an arc comes down through this height, if it is ever above it. */
function descentTo(rules: TravelRules, { takeoff, base, arc }: Launch, level: number): number | undefined {
  const { length, height } = shapeOf(rules, arc);
  const rising = arc === "fall" ? 0 : 1;
  const drop = rising + (base - level) / (height * PIXEL);
  return drop < 0 ? undefined : takeoff + Math.ceil(((length * PIXEL) / 2) * (rising + Math.sqrt(drop)));
}

export function landingOf(rules: TravelRules, { takeoff, overshoot }: Body): number {
  return takeoff + rules.jump.length * PIXEL + overshoot;
}

export function inAir(rules: TravelRules, body: Body): boolean {
  return body.x < landingOf(rules, body);
}

export function heightAt(rules: TravelRules, body: Body, x: number): number {
  return x < landingOf(rules, body) ? heightOn(rules, body, x) : body.floor;
}

/** Sets where the runner next leaves the floor without a jump. `under` is undefined on the street. */
export function findEdge(rules: TravelRules, terrain: readonly Thing[], body: Body, under?: Thing): void {
  const landing = landingOf(rules, body);
  const leave = (x: number, onward: Arc): void => {
    if (x >= body.edge) return;
    body.edge = Math.max(x, landing);
    body.onward = onward;
  };
  body.edge = NO_EDGE;
  body.onward = "fall";
  if (under?.kind === "updraft") leave(landing, "steam");
  else if (under?.feature === "alligator") leave(landing, "bounce");
  else if (under) leave(under.to, "fall");
  if (under?.feature === "boat") leave(landing + rules.boatHolds * PIXEL, "fall");
  for (const { kind, base, top, from, to } of terrain) {
    if (to <= landing) continue;
    if (from >= body.edge) break;
    if (kind === "block" && top * PIXEL > body.floor) leave(from, "jump");
    if (kind === "spring" && base * PIXEL === body.floor) leave((from + to) >> 1, "spring");
  }
}

/** Where this thing ends the body's arc, if it does. */
function catchOf(
  rules: TravelRules,
  body: Body,
  { kind, feature, top, from, to }: Thing,
): number | undefined {
  const { takeoff } = body;
  const level = top * PIXEL;
  if (kind === "updraft") {
    const middle = (from + to) >> 1;
    return middle > takeoff && heightOn(rules, body, middle) >= level ? middle : undefined;
  }
  if (kind !== "deck" && kind !== "block") return undefined;
  // A boat that has gone under does not come up again.
  if (feature === "boat" && body.arc === "fall" && body.base === level) return undefined;
  if (kind === "block" && heightOn(rules, body, from) < level)
    return from > takeoff ? from : takeoff + SCRAMBLE * PIXEL;
  const x = descentTo(rules, body, level);
  return x !== undefined && x >= from && x < to ? x : undefined;
}

/** Starts an arc from the floor, at `takeoff`. `terrain` is in the order that the runner meets it. */
export function launch(
  rules: TravelRules,
  terrain: readonly Thing[],
  body: Body,
  takeoff: number,
  arc: Arc,
): void {
  body.takeoff = takeoff;
  body.base = body.floor;
  body.arc = arc;
  let landing = descentTo(rules, body, 0) ?? takeoff;
  let under: Thing | undefined;
  for (const thing of terrain) {
    if (thing.from > landing) break;
    const x = thing.to > takeoff ? catchOf(rules, body, thing) : undefined;
    if (x === undefined || x > landing || (x === landing && under && under.top > thing.top)) continue;
    landing = x;
    under = thing;
  }
  body.overshoot = landing - takeoff - rules.jump.length * PIXEL;
  body.floor = under?.kind === "updraft" ? heightOn(rules, body, landing) : (under?.top ?? 0) * PIXEL;
  findEdge(rules, terrain, body, under);
}

/** The slope that the runner is skating down at this place. */
export function slopeAt(terrain: readonly Thing[], x: number): Thing | undefined {
  return terrain.find(({ kind, from, to }) => kind === "slope" && from <= x && x < to);
}
