// What sits in the beaker and works for a while in each pour.
import type { DeviceSpec } from "../content.js";
import { AIR, cellAt, columnOf, HEIGHT, rowOf, STRIDE, WIDTH } from "./grid.js";
import {
  discAround,
  isFixed,
  isInside,
  isLoose,
  isOpen,
  openAbove,
  type Pixels,
  type Point,
} from "./pixels.js";

export type PlacedDevice = DeviceSpec & Point;

/** The ticks of a pour in which devices work. A vent waits for the stream to arrive. */
const WORK = { ventsFrom: 24, until: 150 };
/** Rows to each side of a fan that its wind covers. */
const DRAUGHT = 3;
const PORTAL_RADIUS = 2;
const PORTAL_EXIT_ROW = 3;
const HOOP_RADIUS = 3;
/** Pixels that a prism moves a grain in each row, and those to each side of that line which it catches. */
const PRISM = { slope: 2, catch: 2 };
const SIDES = [-1, 1];

/** A fan blows towards the far side: 1 is to the right. */
export const facingOf = ({ x }: Point): number => (x < WIDTH / 2 ? 1 : -1);
/** Where what enters a portal comes out. */
export const exitOf = ({ x }: Point): Point => ({ x: WIDTH - 1 - x, y: PORTAL_EXIT_ROW });

/** One device in one pour. */
export interface Working {
  device: PlacedDevice;
  /** Where a creature is now. Undefined once it has gone home, and for the other kinds. */
  body?: number | undefined;
  /** Whether the pour must wait for it. */
  step(tick: number): boolean;
}

type Starter = (pixels: Pixels, device: PlacedDevice) => Working;

const numberOf = ({ chemistry }: Pixels, id: string | undefined): number =>
  chemistry.numbers.get(id ?? "") ?? AIR;

const vent: Starter = (pixels, device) => {
  const material = numberOf(pixels, device.material);
  let left = device.amount;
  return {
    device,
    step(tick) {
      for (let side = -1; side <= 1 && left > 0 && tick >= WORK.ventsFrom; side++) {
        // A small amount comes out a pixel at a time, so that it lasts.
        if (device.amount < 60 && (tick + side + 3) % 3 !== 0) continue;
        const cell = openAbove(pixels, { x: device.x + side, y: device.y });
        if (cell === undefined) continue;
        pixels.create(cell, material, 0);
        left--;
      }
      return left > 0;
    },
  };
};

const fan: Starter = (pixels, device) => {
  const way = facingOf(device);
  const far = Math.max(1, Math.min(WIDTH - 2, device.x + way * device.range));
  return {
    device,
    step() {
      // From the bottom, so that each grain of a stream has air under it by its turn.
      for (let y = Math.min(HEIGHT - 1, device.y + DRAUGHT); y >= Math.max(0, device.y - DRAUGHT); y--) {
        for (let x = far; (x - device.x) * way >= 0; x -= way) {
          const cell = cellAt(x, y);
          if (pixels.cells[cell] === AIR || isFixed(pixels, cell)) continue;
          // What rests has matter both under it and upwind of that.
          if (isLoose(pixels, cell) && !isOpen(pixels, cell + STRIDE) && !isOpen(pixels, cell + STRIDE - way))
            continue;
          if (pixels.at(cell + way) === AIR)
            pixels.swap(cell, cell + way * (pixels.at(cell + 2 * way) === AIR ? 2 : 1));
        }
      }
      return false;
    },
  };
};

const portal: Starter = (pixels, device) => {
  const cellsOf = (centre: Point): number[] =>
    discAround(centre, PORTAL_RADIUS).map(({ x, y }) => cellAt(x, y));
  const [mouth, exit] = [cellsOf(device), cellsOf(exitOf(device)).reverse()];
  return {
    device,
    step() {
      for (const cell of mouth) {
        const room = isLoose(pixels, cell) ? exit.find((other) => pixels.at(other) === AIR) : undefined;
        if (room !== undefined) pixels.swap(cell, room);
      }
      return false;
    },
  };
};

/** With a material it draws that out of anything loose. With none it bends whatever is falling. */
const magnet: Starter = (pixels, device) => {
  const material = numberOf(pixels, device.material);
  const distance = ({ x, y }: Point): number => Math.abs(x - device.x) + Math.abs(y - device.y);
  const nearestFirst = discAround(device, device.range).sort((a, b) => distance(a) - distance(b));
  const field = Int32Array.from(nearestFirst, ({ x, y }) => cellAt(x, y));
  return {
    device,
    step(tick) {
      if (material !== AIR && tick >= WORK.until / 2) return false;
      const { cells } = pixels;
      for (let at = 0; at < field.length; at++) {
        const cell = field[at] as number;
        const there = (cells[cell] as number) & 255;
        if (there === AIR || (material === AIR ? cells[cell + STRIDE] !== AIR : there !== material)) continue;
        const across = Math.sign(device.x - columnOf(cell));
        if (material === AIR) {
          if (isLoose(pixels, cell) && across !== 0 && cells[cell + across] === AIR)
            pixels.swap(cell, cell + across);
        } else {
          const rise = Math.sign(device.y - rowOf(cell)) * STRIDE;
          const next = [cell + across + rise, cell + across, cell + rise].find(
            (way) => !isFixed(pixels, way) && pixels.at(way) !== material,
          );
          if (next !== undefined) pixels.swap(cell, next);
        }
      }
      return false;
    },
  };
};

/** Its body is a pixel of a solid. The reactions of that solid do the eating, so this only walks. */
const creature: Starter = (pixels, device) => {
  const material = numberOf(pixels, device.material);
  const { pairs } = pixels.chemistry;
  const isFood = (cell: number): boolean =>
    pairs[(((pixels.cells[cell] as number) & 255) << 8) | material] !== 0;
  const range = discAround(device, device.range).map(({ x, y }) => cellAt(x, y));
  const trail = new Set<number>();
  const gap = (a: number, b: number): number =>
    Math.abs(columnOf(a) - columnOf(b)) + Math.abs(rowOf(a) - rowOf(b));
  function nearestFood(from: number): number | undefined {
    let nearest: number | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (const cell of range) {
      if (!isFood(cell) || gap(cell, from) >= least) continue;
      nearest = cell;
      least = gap(cell, from);
    }
    return nearest;
  }
  function walk(from: number, food: number): number | undefined {
    // It never retraces a step between two bites, which takes it over a wall that is in its way.
    trail.add(from);
    const ways = [from - STRIDE, from - 1, from + 1, from + STRIDE].filter(
      (way) => !isFixed(pixels, way) && !trail.has(way),
    );
    const [next] = ways.sort((a, b) => gap(a, food) - gap(b, food));
    if (next !== undefined) pixels.swap(from, next);
    return next;
  }
  const working: Working = {
    device,
    step(tick) {
      if (tick === WORK.ventsFrom) {
        working.body = openAbove(pixels, device);
        if (working.body !== undefined) pixels.create(working.body, material, 0);
      }
      const { body } = working;
      if (body === undefined || tick % 2 === 1) return tick < WORK.ventsFrom || body !== undefined;
      const food = nearestFood(body);
      const waits = food === undefined ? tick < WORK.until / 2 : gap(food, body) === 1;
      if (waits) trail.clear();
      const next = waits ? body : food === undefined ? undefined : walk(body, food);
      working.body = tick < WORK.until ? next : undefined;
      if (working.body === undefined) pixels.create(next ?? body, AIR, 0);
      return working.body !== undefined;
    },
  };
  return working;
};

/** What falls through it becomes its material, but for the first `amount` grains, which do the vial's own work. */
const hoop: Starter = (pixels, device) => {
  const material = numberOf(pixels, device.material);
  let passed = 0;
  return {
    device,
    step() {
      for (
        let x = Math.max(0, device.x - HOOP_RADIUS);
        x <= Math.min(WIDTH - 1, device.x + HOOP_RADIUS);
        x++
      ) {
        const cell = cellAt(x, device.y);
        if (isLoose(pixels, cell) && pixels.at(cell) !== material && ++passed > device.amount)
          pixels.create(cell, material, 0);
      }
      return false;
    },
  };
};

/** It parts what falls on it into two streams, which come down `range` pixels to each side. */
const prism: Starter = (pixels, device) => ({
  device,
  step(tick) {
    for (let down = 0; down * PRISM.slope < device.range && device.y + down < HEIGHT; down++) {
      // From the outside in, so that no grain is moved twice.
      for (
        let out = down * PRISM.slope + PRISM.catch;
        out >= Math.max(0, down * PRISM.slope - PRISM.catch);
        out--
      ) {
        for (const way of out === 0 ? [tick % 2 === 0 ? 1 : -1] : SIDES) {
          const [x, y] = [device.x + way * out, device.y + down];
          const [from, to] = [cellAt(x, y), cellAt(x + way * PRISM.slope, y)];
          if (
            isInside(x, y) &&
            isLoose(pixels, from) &&
            pixels.at(to) === AIR &&
            pixels.at(from + STRIDE) === AIR
          )
            pixels.swap(from, to);
        }
      }
    }
    return false;
  },
});

const STARTERS: Record<DeviceSpec["kind"], Starter> = { vent, fan, portal, magnet, creature, hoop, prism };

export const startDevice: Starter = (pixels, device) => STARTERS[device.kind](pixels, device);

/** Whether the pour must wait for any of them. */
export function stepDevices(devices: readonly Working[], tick: number): boolean {
  let waiting = false;
  if (tick <= WORK.until) for (const working of devices) waiting = working.step(tick) || waiting;
  return waiting;
}
