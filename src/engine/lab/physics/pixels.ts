// How things that act between ticks (blasts, shoots, devices and tools) reach into the beaker.
import type { Chemistry } from "./chemistry.js";
import { AIR, cellAt, GAS, HEIGHT, LIQUID, POWDER, STILL, WALL, WIDTH } from "./grid.js";

export interface Point {
  x: number;
  y: number;
}

export interface Pixels {
  chemistry: Chemistry;
  /** For scans too hot for `at`. The low byte is the material. Never write to it. */
  readonly cells: Int32Array;
  /** The material number in a cell. */
  at(cell: number): number;
  /** `maker` is the reaction that is credited with the new pixel, or 0. */
  create(cell: number, material: number, maker: number): void;
  swap(first: number, second: number): void;
  /** Frees a find in this cell, as a reaction there would. */
  touch(cell: number, reaction: number): void;
}

export type Sight = Pick<Pixels, "chemistry" | "at">;

export const isInside = (x: number, y: number): boolean => x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT;

/** A wall or a solid. */
export function isFixed(pixels: Pixels, cell: number): boolean {
  const material = pixels.at(cell);
  return material !== AIR && pixels.chemistry.motion[material] === STILL;
}

/** A powder or a liquid. */
export function isLoose(pixels: Pixels, cell: number): boolean {
  const motion = pixels.chemistry.motion[pixels.at(cell)];
  return motion === POWDER || motion === LIQUID;
}

/** Air or a gas. */
export function isOpen(pixels: Sight, cell: number): boolean {
  const material = pixels.at(cell);
  return material === AIR || pixels.chemistry.motion[material] === GAS;
}

/** The first open cell at or above this one, unless a wall comes first. */
export function openAbove(pixels: Pixels, { x, y }: Point): number | undefined {
  for (let row = y; pixels.at(cellAt(x, row)) !== WALL; row--) {
    if (isOpen(pixels, cellAt(x, row))) return cellAt(x, row);
  }
  return undefined;
}

/** The points of a disc that lie inside the beaker, row by row from the top. */
export function discAround({ x, y }: Point, radius: number): Point[] {
  const points: Point[] = [];
  for (let down = -radius; down <= radius; down++) {
    for (let across = -radius; across <= radius; across++) {
      if (across * across + down * down <= radius * radius + radius && isInside(x + across, y + down))
        points.push({ x: x + across, y: y + down });
    }
  }
  return points;
}
