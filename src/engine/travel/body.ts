// How the runner moves and what the runner touches. Play, bots and the solver all go through here.
import type { ObstacleKind, TravelRules } from "./content.js";
import type { Body, Press } from "./state.js";

/** Positions count in parts of a pixel. At 1 km/h the runner covers one part a tick. */
export const PIXEL = 32;
export const METRE = 216;

export type ThingKind = ObstacleKind | "mile" | "item";

export interface Thing {
  kind: ThingKind;
  /** As drawn, in pixels: its left edge, its width, and for a pickup the height of its middle. */
  left: number;
  width: number;
  lift: number;
  /** The runner meets it while `x` is between these. */
  from: number;
  to: number;
  /** The good that an item is. */
  good?: string | undefined;
}

/** Half the height of a pickup, in pixels. */
const PICKUP_REACH = 2;

export function standing(rules: TravelRules, speed: number): Body {
  return { x: 0, speed, takeoff: -rules.jump.length * PIXEL, kept: 0, slide: 0, held: false };
}

export function isPickup({ kind }: Thing): boolean {
  return kind === "mile" || kind === "item";
}

export function landingOf(rules: TravelRules, { takeoff }: Pick<Body, "takeoff">): number {
  return takeoff + rules.jump.length * PIXEL;
}

export function inAir(rules: TravelRules, body: Pick<Body, "x" | "takeoff">): boolean {
  return body.x < landingOf(rules, body);
}

export function isSliding(rules: TravelRules, body: Body): boolean {
  return (body.held || body.slide > 0) && !inAir(rules, body);
}

export function heightAt({ jump }: TravelRules, takeoff: number, x: number): number {
  const length = jump.length * PIXEL;
  const along = x - takeoff;
  if (along <= 0 || along >= length) return 0;
  return Math.floor((4 * jump.height * PIXEL * along * (length - along)) / (length * length));
}

export function press(rules: TravelRules, body: Body, input: Press): void {
  if (input === "jump") {
    if (inAir(rules, body)) body.kept = rules.jump.keptTicks;
    else body.takeoff = body.x;
    // A button held through a jump gives one more slide and no more, in case its release was lost.
    body.slide = body.held ? rules.slide.ticks : 0;
  } else body.slide = input === "slide" ? rules.slide.ticks : 0;
  body.held = input === "hold";
}

/** One tick. Returns whether the runner was down for whatever part of it was on the ground. */
export function move(rules: TravelRules, body: Body): boolean {
  const down = body.held || body.slide > 0;
  body.x += body.speed;
  if (body.kept > 0) {
    body.kept--;
    if (!inAir(rules, body)) {
      body.takeoff = landingOf(rules, body);
      body.kept = 0;
    }
  }
  if (body.slide > 0 && !inAir(rules, body)) body.slide--;
  return down;
}

/** Over the whole of the tick just moved, so that the answer does not depend on where ticks fall. */
export function touches(rules: TravelRules, body: Body, down: boolean, thing: Thing): boolean {
  const first = Math.max(body.x - body.speed, thing.from);
  const last = Math.min(body.x, thing.to);
  if (first >= last) return false;
  if (thing.kind === "hanging") return !down || first < landingOf(rules, body);
  const before = heightAt(rules, body.takeoff, first);
  const after = heightAt(rules, body.takeoff, last);
  const lowest = Math.min(before, after);
  if (thing.kind !== "mile" && thing.kind !== "item")
    return lowest < rules.obstacles[thing.kind].height * PIXEL;
  // A sliding runner reaches as high as a standing one, so a slide left over never costs mileage.
  const reach = Math.max(before, after) + rules.runner.height * PIXEL;
  return lowest <= (thing.lift + PICKUP_REACH) * PIXEL && reach >= (thing.lift - PICKUP_REACH) * PIXEL;
}
