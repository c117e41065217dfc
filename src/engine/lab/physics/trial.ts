import type { Archetype, Portion, Stroke } from "../vocabulary.js";
import type { Chemistry, ChemistryLaws } from "./chemistry.js";
import type { PlacedDevice } from "./devices.js";
import { AIR, arc, type Beaker, type Census, cellAt, HEIGHT, noise, WIDTH } from "./grid.js";
import { isOpen, type Point, type Sight } from "./pixels.js";
import type { PlacedStroke } from "./strokes.js";

/** All that decides the physics of one pour, and nothing that only decides its score. */
export interface Trial {
  beaker: Beaker;
  laws: ChemistryLaws;
  /** Poured one after another. */
  portions: Portion[];
  /** Spread evenly through them. */
  laced: Portion[];
  x: number;
  /** Steps of tilt, wind included; to the right is positive. */
  angle: number;
  /** The stream's width in pixels. */
  nozzle: number;
  /** Once settled, the contents turn over and fall again. */
  tumble: boolean;
  /** Reactions after this tick are not counted. */
  cutoff: number;
  tickCap: number;
  /** A second stream falls on the other side, and takes every other row of grains. */
  mirror: boolean;
  /** The finds that are still to be freed. */
  finds: readonly Lock[];
  /** Pixels around a find within which a reaction frees it. */
  reach: number;
  devices: readonly PlacedDevice[];
  /** Done where the stream lands, as it arrives, and at each find as it is freed. */
  impact: readonly Stroke[];
  shatter: readonly Stroke[];
  /** A tool's work, done before the first tick. */
  stroke?: PlacedStroke | undefined;
}

/** A find's top left pixel, and the families of reaction that free it. With no list, any reaction does. */
export interface Lock extends Point {
  families?: readonly Archetype[] | undefined;
  /** A material that must take part in that reaction. */
  reactant?: string | undefined;
}

/** A find is this many pixels wide and high. */
export const FIND_SIZE = 2;

/** A find that a pour has freed. */
export interface Freed extends Point {
  tick: number;
  /** The reaction that reached it. A tool's blast has none. */
  by?: string | undefined;
}

/** One type of reaction in one pour. */
export interface Made {
  id: string;
  cells: number;
  /** When and where it first happened. */
  tick: number;
  x: number;
  y: number;
  /** 1, or one more than its cause's. */
  depth: number;
  /** The earlier reaction whose product took part in it. */
  cause?: string | undefined;
}

export interface Result {
  beaker: Beaker;
  /** In the order in which they began. */
  made: Made[];
  freed: Freed[];
  /** Pixels that blasts threw. */
  thrown: number;
  ticks: number;
  census: Census;
}

/** The columns that grains enter by on this tick, and the tilt that they are given. */
export function streamOf(
  { x, nozzle, angle, mirror }: Trial,
  tick: number,
): { from: number; to: number; angle: number } {
  const mirrored = mirror && tick % 2 === 0;
  const from = (mirrored ? WIDTH - 1 - x : x) - (nozzle >> 1);
  return { from: Math.max(0, from), to: Math.min(WIDTH, from + nozzle), angle: mirrored ? -angle : angle };
}

/** Sideways speed for each step of tilt, in sixteenths of a pixel a tick. */
export const DRIFT = 5;

/** A tilted stream also fans out. */
export function driftOf(angle: number, grain: number): number {
  const fan = 1 + Math.abs(angle);
  return angle * DRIFT + ((noise(grain, 0) >>> 8) % (2 * fan + 1)) - fan;
}

/** The material of each grain, in the order in which they leave the vial. */
export function grainsOf({ portions, laced }: Trial, { numbers }: Chemistry): number[] {
  const grains: number[] = [];
  for (const { material, amount } of portions) {
    for (let left = amount; left > 0; left--) grains.push(numbers.get(material) ?? AIR);
  }
  for (const { material, amount } of laced) {
    const host = grains.length;
    for (let left = amount; left > 0; left--) {
      grains.splice(Math.floor((host * left) / (amount + 1)), 0, numbers.get(material) ?? AIR);
    }
  }
  return grains;
}

/** The column of the middle of the stream in each row, down to the first thing that it meets. */
export function pathOf({ x, angle }: Trial, sight: Sight): number[] {
  const path: number[] = [];
  for (let y = 0, column = x; y < HEIGHT; y++) {
    if (!isOpen(sight, cellAt(column, y))) break;
    path.push(column);
    const next = column + Math.sign(arc(angle * DRIFT, y + 1) - arc(angle * DRIFT, y));
    if (next >= 0 && next < WIDTH && sight.at(cellAt(next, y + 1)) === AIR) column = next;
  }
  return path;
}
