// What a tool does to the pixels, before they settle.
import type { Stroke } from "../vocabulary.js";
import type { Debris } from "./debris.js";
import { AIR, cellAt, HEIGHT, noise, STRIDE, WALL, WIDTH } from "./grid.js";
import { discAround, isFixed, isInside, isLoose, isOpen, type Pixels, type Point } from "./pixels.js";

export type PlacedStroke = Stroke & Point;

/** The pixels that a stroke covers. A row is centred on its point, and a column goes down from it. */
export function areaOf(stroke: PlacedStroke): Point[] {
  const { shape, size, x, y } = stroke;
  if (shape === "disc") return discAround(stroke, size);
  return Array.from({ length: size * 2 }, (_, at) =>
    shape === "row"
      ? { x: x - (size >> 1) + (at >> 1), y: y + (at & 1) }
      : { x: x + (at & 1), y: y + (at >> 1) },
  ).filter((point) => isInside(point.x, point.y));
}

/** Turns each stretch of a column between walls upside down. What is solid stays where it is. */
export function tumble(pixels: Pixels): void {
  for (let x = 0; x < WIDTH; x++) {
    for (let top = cellAt(x, 0); top < cellAt(x, HEIGHT); top += STRIDE) {
      let end = top;
      while (!isFixed(pixels, end)) end += STRIDE;
      for (let upper = top, lower = end - STRIDE; upper < lower; upper += STRIDE, lower -= STRIDE)
        pixels.swap(upper, lower);
      top = end;
    }
  }
}

/** One pixel in this many is of a stroke's second material. */
const SPECKLE = 3;

/** `maker` is the reaction that is credited with what it puts in. */
export function applyStroke(pixels: Pixels, debris: Debris, stroke: PlacedStroke, maker = 0): void {
  const { numbers, materials } = pixels.chemistry;
  const cells = areaOf(stroke).map(({ x, y }) => cellAt(x, y));
  const material = numbers.get(stroke.material ?? "") ?? AIR;
  const second = numbers.get(stroke.mixed ?? "") ?? material;
  const put = (cell: number): void =>
    pixels.create(cell, (noise(cell, 0) >>> 8) % SPECKLE === 0 ? second : material, maker);
  const acts: Record<Stroke["act"], () => void> = {
    fill() {
      for (const cell of cells) if (isOpen(pixels, cell)) put(cell);
    },
    flood() {
      for (const cell of cells) if (pixels.at(cell) !== WALL) put(cell);
    },
    replace() {
      for (const cell of cells) {
        if (stroke.states.some((state) => state === materials[pixels.at(cell)]?.state)) put(cell);
      }
    },
    stir() {
      const loose = cells.filter((cell) => isLoose(pixels, cell));
      for (const [at, cell] of loose.entries())
        pixels.swap(cell, loose[(noise(cell, 0) >>> 8) % (at + 1)] as number);
    },
    blast: () => debris.blast(stroke, stroke.size, 0, 0),
    flip: () => tumble(pixels),
  };
  acts[stroke.act]();
}
