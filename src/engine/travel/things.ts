// What stands on the lane. Everything that moves does so with the runner's place and not with the clock, so
// a thing is met over the same stretch at any speed, and one proof of a pattern serves every run.
import { clamp } from "../numbers.js";
import type { Feature, ObstacleKind } from "./content.js";

/** Positions count in parts of a pixel. At 1 km/h the runner covers one part a tick. */
export const PIXEL = 32;
export const METRE = 216;
/** A place beyond the end of every road. */
export const NO_EDGE = 2 ** 30;

export type PickupKind = "mile" | "item" | "tailwind";
/** A deck carries a runner who comes down on it. A block also stops one who runs into it. */
export type TerrainKind = "deck" | "block" | "spring" | "updraft" | "slope";
export type ThingKind = ObstacleKind | PickupKind | TerrainKind;

export interface Thing<Kind extends ThingKind = ThingKind> {
  kind: Kind;
  /** The city mechanic that it is part of. */
  feature: Feature | undefined;
  /** In pixels: its left edge and width where it is met, and for a pickup the height of its middle. */
  left: number;
  width: number;
  lift: number;
  /** In pixels above the street: what it stands on or hangs over, and its top. */
  base: number;
  top: number;
  /** The runner meets it while `x` is between these. */
  from: number;
  to: number;
  /** Mileage of a fork's low way, which a runner on the high way is not asked for. */
  lowWay: boolean;
  /** The good that an item is. */
  good: string | undefined;
}

const ROLES: Record<ThingKind, "obstacle" | "pickup" | "terrain"> = {
  low: "obstacle",
  tall: "obstacle",
  hanging: "obstacle",
  pit: "obstacle",
  mile: "pickup",
  item: "pickup",
  tailwind: "pickup",
  deck: "terrain",
  block: "terrain",
  spring: "terrain",
  updraft: "terrain",
  slope: "terrain",
};

export function isObstacle<T extends Thing>(thing: T): thing is T & Thing<ObstacleKind> {
  return ROLES[thing.kind] === "obstacle";
}

export function isPickup<T extends Thing>(thing: T): thing is T & Thing<PickupKind> {
  return ROLES[thing.kind] === "pickup";
}

export function isTerrain<T extends Thing>(thing: T): thing is T & Thing<TerrainKind> {
  return ROLES[thing.kind] === "terrain";
}

/** Pixels that traffic covers for each of the runner's. Above 0 it is oncoming. */
const TRAFFIC: Partial<Record<Feature, number>> = { bicycle: 1 / 2, cab: 1 / 2, tram: -1 / 4 };
/** Traffic is under way only within this many pixels of the runner, which keeps it inside its pattern. */
const UNDER_WAY = 48;
/** In pixels: how far a sign swings each way, and how far the runner goes in one swing. */
const SWING = { reach: 6, length: 42 };
/** In pixels of running: one beat of a gate, and how far ahead it makes its last move. */
const GATE = { beat: 20, settles: 26 };

/** Where a thing is, in pixels, when the runner is at the pixel `x`. */
export function placeOf({ feature, left, width }: Thing, x: number): { left: number; width: number } {
  if (feature === "sign") {
    const swings = (x - left - width / 2) / SWING.length + 0.5;
    const phase = 1 - Math.abs((((swings % 2) + 2) % 2) - 1);
    return { left: left + (width - 8) / 2 + (2 * phase - 1) * SWING.reach, width: 8 };
  }
  const speed = (feature && TRAFFIC[feature]) ?? 0;
  return { left: left + speed * clamp(left - x, -width - UNDER_WAY, UNDER_WAY), width: width * (1 + speed) };
}

/** How many more times a gate will move when the runner is at the pixel `x`. */
export function beatsLeft({ left }: Thing, x: number): number {
  return Math.max(0, Math.ceil((left - x - GATE.settles) / GATE.beat));
}

export function isRaised(gate: Thing, x: number): boolean {
  return (gate.kind === "hanging") === (beatsLeft(gate, x) % 2 === 0);
}

/** The pixel at which a gate's next beat would fall once it has settled. A dodge that begins there is on the beat. */
export function lastBeatOf({ left }: Thing): number {
  return left - GATE.settles + GATE.beat;
}
