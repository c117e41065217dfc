// The growing tips of what climbs. Each leaves a stem behind it, leans towards a hold, and sometimes forks.
import { noise, STRIDE } from "./grid.js";
import { isFixed, type Pixels } from "./pixels.js";

interface Tip {
  cell: number;
  /** -1 or 1. */
  lean: number;
  /** Pixels that it has yet to grow. */
  left: number;
  material: number;
  maker: number;
}

const MOST_TIPS = 14;
/** Ticks from one seedling to the next. */
const SPACING = 6;
/** One step in this many forks. */
const FORKS = 6;

export class Shoots {
  private tips: Tip[] = [];
  private started = 0;
  private lastStart = -SPACING;

  constructor(private readonly pixels: Pixels) {}

  start(cell: number, length: number, material: number, maker: number, tick: number): void {
    if (this.started >= MOST_TIPS || tick - this.lastStart < SPACING) return;
    this.started++;
    this.lastStart = tick;
    this.tips.push({ cell, lean: noise(cell, tick) & 256 ? 1 : -1, left: length, material, maker });
  }

  /** Whether anything is still growing. A tip grows on every other tick. */
  step(tick: number): boolean {
    if (this.tips.length > 0 && tick % 2 === 0) this.tips = this.tips.flatMap((tip) => this.grow(tip, tick));
    return this.tips.length > 0;
  }

  private grow(tip: Tip, tick: number): Tip[] {
    const { pixels } = this;
    const { lean } = tip;
    const roll = noise(tip.cell, tick) >>> 8;
    const up = tip.cell - STRIDE;
    const holdsOn = isFixed(pixels, up + lean);
    const ways = holdsOn || roll & 1 ? [up, up + lean, up - lean] : [up + lean, up, up - lean];
    const cell = [...ways, tip.cell + lean].find((way) => !isFixed(pixels, way));
    if (cell === undefined) return [];
    pixels.create(cell, tip.material, tip.maker);
    // Pixels that meet only at a corner do not touch, and fire could not run along the stem.
    if (cell !== up && cell !== tip.cell + lean && !isFixed(pixels, up))
      pixels.create(up, tip.material, tip.maker);
    pixels.touch(cell, tip.maker);
    const grown = { ...tip, cell, left: tip.left - 1 };
    if (grown.left === 0) return [];
    if ((roll >> 1) % FORKS !== 0 || grown.left < 4 || this.started >= MOST_TIPS) return [grown];
    this.started++;
    return [grown, { ...grown, lean: -lean, left: grown.left >> 1 }];
  }
}
