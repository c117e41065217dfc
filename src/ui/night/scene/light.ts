// Light is gathered for a whole frame and then laid on the backdrop, so that any amount of it hides nothing that moves.
import { PX } from "../../../engine/night/fight/space.js";
import type { Colour } from "../../../terminal/colour.js";
import type { View } from "./view.js";

/** Of 256, the share of its colour that each step of light adds. Few steps keep a frame's changes few. */
const STEPS = { pixels: [0, 30, 60, 98, 144, 194], ascii: [0, 16, 34, 54, 76, 96] };
const TOP = STEPS.pixels.length - 1;

/** For each screen pixel, its brightness from 0 to 1 and the colour of its brightest light. Each frame reuses them. */
let [powers, hues] = [new Float32Array(0), new Int32Array(0)];

function add(pixel: number, hue: Colour, power: number): void {
  if (!(power > 0)) return;
  const before = powers[pixel] ?? 0;
  if (power > before) hues[pixel] = hue;
  powers[pixel] = power > before ? power + before / 5 : before + power / 5;
}

/** Places and lengths are the engine's units. */
export class Light {
  private readonly width: number;
  private readonly height: number;
  /** Screen pixels to a unit. */
  private readonly zoom: number;

  /** Multiplies whatever is lit by `shape` from now on. */
  strength = 1;

  constructor(private readonly view: View) {
    const { surface, scale } = view.scene;
    [this.width, this.height, this.zoom] = [surface.columns, 2 * surface.rows, scale / PX];
    const size = this.width * this.height;
    if (powers.length === size) powers.fill(0);
    else [powers, hues] = [new Float32Array(size), new Int32Array(size)];
  }

  /** Lights the box that reaches this far from (x, y), by each pixel's offset from there. */
  shape(
    x: number,
    y: number,
    across: number,
    up: number,
    hue: Colour,
    powerAt: (dx: number, dy: number) => number,
  ): void {
    const { width, height, zoom, view } = this;
    const [column, row] = [(x - view.scroll * PX) * zoom, (view.floor * PX - y) * zoom];
    const [left, right] = [
      Math.max(0, Math.floor(column - across * zoom)),
      Math.min(width, column + across * zoom),
    ];
    const bottom = Math.min(height, row + up * zoom);
    for (let down = Math.max(0, Math.floor(row - up * zoom)); down < bottom; down++) {
      for (let at = left; at < right; at++) {
        add(down * width + at, hue, this.strength * powerAt((at - column) / zoom, (row - down - 0.5) / zoom));
      }
    }
  }

  glow(x: number, y: number, radius: number, hue: Colour, power: number): void {
    this.shape(x, y, radius, radius, hue, (dx, dy) => power * (1 - Math.sqrt(dx * dx + dy * dy) / radius));
  }

  /** From (x, y) to a tail (tx, ty) away, where `taper` of its width and its light have gone. */
  streak(
    x: number,
    y: number,
    tx: number,
    ty: number,
    radius: number,
    hue: Colour,
    power: number,
    taper = 0.8,
  ): void {
    // Most of a frame's light is these, so this is `shape` written out, in screen pixels.
    const { width, height, zoom, view } = this;
    const column = (x - view.scroll * PX) * zoom;
    const row = (view.floor * PX - y) * zoom - 0.5;
    const across = tx * zoom;
    const downwards = -ty * zoom;
    const half = radius * zoom;
    const squared = Math.max(0.01, across * across + downwards * downwards);
    const left = Math.max(0, Math.ceil(column + Math.min(0, across) - half));
    const right = Math.min(width, column + Math.max(0, across) + half);
    const bottom = Math.min(height, row + Math.max(0, downwards) + half);
    for (let down = Math.max(0, Math.ceil(row + Math.min(0, downwards) - half)); down < bottom; down++) {
      for (let at = left; at < right; at++) {
        const along = Math.max(0, Math.min(1, ((at - column) * across + (down - row) * downwards) / squared));
        const aside = (at - column - along * across) ** 2 + (down - row - along * downwards) ** 2;
        add(down * width + at, hue, power * (1 - along * taper - aside / (half * half)));
      }
    }
  }

  /** A disc that is brightest at its rim, and dark from `depth` inside it. */
  ring(x: number, y: number, radius: number, depth: number, hue: Colour, power: number): void {
    this.shape(x, y, radius, radius, hue, (dx, dy) => {
      const inside = radius - Math.sqrt(dx * dx + dy * dy);
      return inside < 0 || inside > depth ? 0 : power * (1 - inside / depth) ** 2;
    });
  }

  /** A glow that puts out the others under it. */
  halo(x: number, y: number, radius: number, hue: Colour, power: number): void {
    const { width, height, zoom, view } = this;
    const [column, row, reach] = [
      (x - view.scroll * PX) * zoom,
      (view.floor * PX - y) * zoom,
      radius * zoom * 0.7,
    ];
    for (let down = Math.max(0, Math.floor(row - reach)); down < Math.min(height, row + reach); down++)
      for (let at = Math.max(0, Math.floor(column - reach)); at < Math.min(width, column + reach); at++)
        if ((at - column) ** 2 + (down + 0.5 - row) ** 2 < reach * reach) powers[down * width + at] = 0;
    this.glow(x, y, radius, hue, power);
  }

  /** Lays it on what has been painted, of whose own colour `kept` of 256 is left. */
  shine(kept: number): void {
    const { surface, ascii } = this.view.scene;
    const steps = STEPS[ascii ? "ascii" : "pixels"];
    surface.wash((colour, pixel) => {
      const step = steps[Math.min(TOP, Math.floor((powers[pixel] ?? 0) * TOP + 0.3))] ?? 0;
      const hue = hues[pixel] ?? 0;
      const left = (kept * (256 - step)) >> 8;
      const outer = (((colour & 0xff00ff) * left + (hue & 0xff00ff) * step) >>> 8) & 0xff00ff;
      return outer | ((((colour & 0xff00) * left + (hue & 0xff00) * step) >>> 8) & 0xff00);
    });
  }
}
